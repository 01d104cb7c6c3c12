//! A lesson on the subtraction behind a difference mark.

use itertools::Itertools;
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::spot_the_mistake;
use crate::present::render::Fragment;
use crate::puzzle::Mark;
use crate::teach::Material;
use crate::teach::handout::{Block, Figure};

pub(super) fn exercises(out: &mut Material, size: u8, rng: &mut Pcg32) {
    let domino = |digits: [u8; 2], difference: Option<u8>| {
        let marks = Vec::from_iter(difference.map(|value| (Mark::Difference(value), [0, 1])));
        let fragment =
            Fragment { rows: 1, columns: 2, digits: &digits, marks: &marks, shaded: &[], names: false };
        let shown = |digit: u8| if digit == 0 { "?".to_owned() } else { digit.to_string() };
        Figure::new(
            fragment.draw(),
            format!("[{}] ({}) [{}]", shown(digits[0]), shown(difference.unwrap_or(0)), shown(digits[1])),
        )
    };
    let mut pairs = (1..=size).cartesian_product(1..=size).filter(|(a, b)| a != b).collect_vec();
    pairs.sort_by_cached_key(|_| rng.next_u32());
    // The smallest grid has too few pairs for each to come only once.
    let pairs = pairs.into_iter().cycle().take(17).collect_vec();
    let (whole, partial) = pairs[1..].split_at(8);
    let solved = |&(a, b): &(u8, u8)| {
        domino([a, b], Some(a.abs_diff(b))).saying(format!("{} − {} = {}", a.max(b), a.min(b), a.abs_diff(b)))
    };
    let partners = |&(a, b): &(u8, u8)| {
        let all = (1..=size).filter(|other| other.abs_diff(a) == a.abs_diff(b)).join(" or ");
        domino([a, 0], Some(a.abs_diff(b))).saying(all)
    };
    let lettered = |figures: Vec<Figure>, first: char| {
        let figures = figures.into_iter().zip(first..).map(|(figure, letter)| figure.labelled(letter));
        Block::Rows { figures: figures.collect(), columns: 4, height: 56.0 }
    };
    let differences = [size - 1, size - 2, 1];
    let listed = |difference: u8| {
        (1..=size - difference).map(|low| format!("{low} and {}", low + difference)).join("; ")
    };
    out.ask([
        Block::paragraph(format!("The cells hold numbers from 1 to {size}. The number between two cells is their difference: the greater minus the smaller. The greater may be on either side.")),
        Block::Rows { figures: vec![solved(&pairs[0]), solved(&(pairs[0].1, pairs[0].0))], columns: 4, height: 56.0 },
        Block::heading("Find the difference"),
        lettered(whole.iter().map(|&(a, b)| domino([a, b], None).saying("\n____ − ____ = ____")).collect(), 'A'),
        Block::heading("What can go in the empty cell?"),
        Block::paragraph("Count up and count down. Sometimes both give an answer."),
        lettered(partial.iter().map(|pair| partners(pair).saying("")).collect(), 'I'),
        Block::heading("List every pair"),
    ]);
    out.answer([
        lettered(whole.iter().map(solved).collect(), 'A'),
        lettered(partial.iter().map(partners).collect(), 'I'),
    ]);
    for difference in differences {
        out.ask([
            Block::paragraph(format!("Which pairs have a difference of {difference}?")),
            Block::Lines(1),
        ]);
        out.answer([Block::paragraph(format!("A difference of {difference}: {}.", listed(difference)))]);
    }
    // Counting both ends is the usual slip.
    let (low, high) = (1, size - 1);
    let counted = (low..=high).join(", ");
    let question = format!("A friend counted {counted} and wrote the difference {high}. What went wrong?");
    let answer =
        format!("Count the jumps from {low} to {high}, not the numbers: {high} − {low} = {}.", high - low);
    let figures = [
        domino([low, high], Some(high)).saying(question),
        domino([low, high], Some(high - low)).saying(answer),
    ];
    spot_the_mistake(out, figures, 10);
}
