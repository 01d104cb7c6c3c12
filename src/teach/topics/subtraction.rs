//! A lesson on the subtraction behind a difference mark.

use itertools::Itertools;
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::message;
use crate::messages::Message;
use crate::present::render::MarkedPair;
use crate::present::{Figure, Subject};
use crate::puzzle::Mark;
use crate::puzzle::symbols::Symbols;
use crate::teach::rules::fact;
use crate::teach::{Choice, Purpose, Quiz, Section};

fn domino(digits: [u8; 2], difference: Option<u8>) -> Figure {
    Figure::new(Subject::Pair {
        pair: MarkedPair::new(digits, difference.map(Mark::Difference)),
        symbols: Symbols::Digits,
    })
}

pub(super) fn exercises(size: u8, rng: &mut Pcg32) -> Vec<Section> {
    let mut pairs = (1..=size).cartesian_product(1..=size).filter(|(a, b)| a != b).collect_vec();
    pairs.sort_by_cached_key(|_| rng.next_u32());
    // The smallest grid has too few pairs for each to come only once.
    let pairs = pairs.into_iter().cycle().take(17).collect_vec();
    let ((left, right), (whole, partial)) = (pairs[0], pairs[1..].split_at(8));
    let solved = |a: u8, b: u8| {
        domino([a, b], Some(a.abs_diff(b))).saying(fact(Mark::Difference(a.abs_diff(b)), [a, b]))
    };
    let subtract = |&(a, b): &(u8, u8)| {
        let (low, high) = (a.min(b), a.max(b));
        let choice = |jumps: u8| {
            let objection = message!("quiz-other-difference", low, high, jumps, reached = low + jumps);
            Choice::new(Message::verbatim(jumps), low + jumps == high, objection)
        };
        let task = [domino([a, b], None).saying(message!("subtraction-blank")), solved(a, b)];
        (task, Quiz::among((1..size).map(choice)))
    };
    let complete = |&(a, b): &(u8, u8)| {
        let all = (1..=size).filter(|other| other.abs_diff(a) == a.abs_diff(b)).collect_vec();
        let question = domino([a, 0], Some(a.abs_diff(b)));
        let answer =
            message!("subtraction-partners", count = all.len(), low = all[0], high = all[all.len() - 1]);
        let choice = |other: u8| {
            let (low, high, difference) = (a.min(other), a.max(other), a.abs_diff(b));
            let objection = message!("quiz-other-partner", low, high, found = high - low, difference);
            Choice::new(Message::verbatim(other), all.contains(&other), objection)
        };
        ([question.clone(), question.saying(answer)], Quiz::among((1..=size).map(choice)))
    };
    let list = |difference: u8| {
        let pairs = (1..=size - difference).map(|low| format!("({low}, {})", low + difference)).join(", ");
        [message!("subtraction-list", difference), message!("subtraction-listed", difference, pairs)]
            .map(Figure::of_words)
    };
    // Counting both ends is the usual slip.
    let (low, high) = (1, size - 1);
    let slip = [
        domino([low, high], Some(high)).saying(message!(
            "subtraction-slip",
            counted = (low..=high).join(", "),
            high
        )),
        domino([low, high], Some(high - low)).saying(message!(
            "subtraction-slip-answer",
            low,
            high,
            difference = high - low
        )),
    ];
    vec![
        Section::new(Purpose::Example)
            .saying(message!("subtraction-rule", size))
            .showing([solved(left, right), solved(right, left)]),
        Section::new(Purpose::Practice)
            .headed(message!("subtraction-find"))
            .on_screen(message!("card-difference"))
            .quizzing(whole.iter().map(subtract)),
        Section::new(Purpose::Practice)
            .headed(message!("subtraction-complete"))
            .saying(message!("subtraction-both-ways"))
            .quizzing(partial.iter().map(complete)),
        Section::new(Purpose::Write)
            .headed(message!("subtraction-pairs"))
            .asking([size - 1, size - 2, 1].map(list)),
        Section::new(Purpose::Mistake).asking([slip]),
    ]
}
