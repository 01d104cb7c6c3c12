//! A lesson on the partial order that a block's signs make.

use itertools::Itertools;
use rand_pcg::Pcg32;

use super::blocks::{blocks, names, picture, rules, some_fillings};
use crate::jobs::census::Block;
use crate::message;
use crate::messages::Message;
use crate::present::Figure;
use crate::teach::{Purpose, Section};

/// A shortest way down the signs from one cell to another, in a block that has no cycle.
fn chain(block: Block, from: usize, to: usize) -> Option<Vec<usize>> {
    if from == to {
        return Some(vec![to]);
    }
    let ways = block.signs().filter(|sign| sign.0 == from).filter_map(|(_, next)| chain(block, next, to));
    Some([vec![from], ways.min_by_key(Vec::len)?].concat())
}

/// Two cells that are not neighbours, and can be compared or not.
fn two_cells(block: Block, are_comparable: bool) -> Option<[usize; 2]> {
    let pairs = (0..block.cell_count()).array_combinations();
    let apart = pairs.filter(|&[a, b]| block.cell(a).distance(block.cell(b)) > 1);
    let length = |&[a, b]: &[usize; 2]| chain(block, a, b).or(chain(block, b, a)).map(|cells| cells.len());
    apart.filter(|pair| length(pair).is_some() == are_comparable).max_by_key(length)
}

/// Which of two cells is greater, or a filling for each way round.
fn compared(block: Block, [a, b]: [usize; 2]) -> Figure {
    if let Some(way) = chain(block, a, b).or(chain(block, b, a)) {
        let (high, low) = (block.cell(way[0]), block.cell(way[way.len() - 1]));
        let words = message!("orders-comparable", chain = names(block, &way, " > "), high, low);
        return picture(block, &way, &[]).saying(words);
    }
    let all = some_fillings(block, usize::MAX);
    let [first, second] =
        [true, false].map(|wanted| all.iter().find(|digits| (digits[a] > digits[b]) == wanted));
    let other =
        second.into_iter().flat_map(|digits| digits.chunks(block.columns)).map(|row| row.iter().join(""));
    let words =
        message!("orders-incomparable", a = block.cell(a), b = block.cell(b), other = { other }.join("/"));
    picture(block, &[a, b], first.map_or(&[], |digits| digits)).saying(words)
}

/// The least and the most that the cell with the fewest choices can be.
fn bounded(block: Block) -> Option<[Figure; 2]> {
    let cells = || 0..block.cell_count();
    let below = |cell| cells().filter(|&other| other != cell && chain(block, cell, other).is_some()).count();
    let above = |cell| cells().filter(|&other| other != cell && chain(block, other, cell).is_some()).count();
    let cell = cells().max_by_key(|&cell| below(cell) * above(cell))?;
    let (below, above, count) = (below(cell), above(cell), block.cell_count());
    let answer = message!("orders-bounds", below, above, least = below + 1, most = count - above, count);
    Some(
        [message!("orders-bound", cell = block.cell(cell)), answer]
            .map(|words| picture(block, &[cell], &[]).saying(words)),
    )
}

pub(super) fn partial_orders(rng: &mut Pcg32) -> Vec<Section> {
    let wanted =
        [(2, 3, true), (2, 3, false), (2, 3, false), (2, 3, true), (3, 3, true), (3, 3, false), (2, 3, true)];
    let fits =
        |block: Block, wanted| (2..=200).contains(&block.fillings()) && two_cells(block, wanted).is_some();
    let found = blocks(rng, &wanted, fits).into_iter().zip(wanted);
    let found =
        found.filter_map(|(block, (.., wanted))| Some((block, two_cells(block, wanted)?))).collect_vec();
    let asked = |id: &'static str| {
        move |&(block, [a, b]): &(Block, [usize; 2])| {
            let question = message!(id, a = block.cell(a), b = block.cell(b));
            [picture(block, &[a, b], &[]).saying(question), compared(block, [a, b])]
        }
    };
    let narrow =
        blocks(rng, &[(2, 3, 3), (3, 3, 20)], |block, least| (least..2 * least).contains(&block.fillings()));
    vec![
        rules("orders-term").saying(message!("orders-term-comparable")),
        Section::new(Purpose::Example)
            .showing(found[..2].iter().map(|&(block, cells)| compared(block, cells))),
        Section::new(Purpose::Write)
            .headed(message!("orders-task"))
            .asking(found[2..6].iter().map(asked("orders-which"))),
        Section::new(Purpose::Write)
            .headed(message!("orders-bound-task"))
            .asking(narrow.into_iter().filter_map(bounded)),
        Section::new(Purpose::Mistake).asking(found[6..].iter().map(asked("orders-slip"))),
        Section::new(Purpose::Justify).asking_in_words([["orders-why", "orders-because"].map(Message::new)]),
        Section::new(Purpose::Explore)
            .asking_in_words([["orders-divisors", "orders-divisors-answer"].map(Message::new)]),
    ]
}
