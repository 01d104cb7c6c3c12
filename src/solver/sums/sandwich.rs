//! Where the ends of a sandwich can be.

use itertools::Itertools;

use super::Rest;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Layout, Wide, house_total};

/// One choice of cells for the lowest and the highest digit of a line.
pub(crate) struct Placing<'l> {
    /// As places along the line, with the digits that each can be.
    pub ends: [(usize, Digits); 2],
    pub inside: Rest<'l>,
    pub outside: Rest<'l>,
}

/// The lowest and the highest digit.
pub(crate) fn crusts(size: usize) -> Digits {
    Digits::only(1).with(size as u8)
}

/// The placings whose other cells can make their totals. `options` has a filled cell's digit too.
pub(crate) fn placings<'l>(rule: &Wide, layout: &'l Layout, options: &[Digits]) -> Vec<Placing<'l>> {
    let (size, total) = (layout.size, rule.total());
    let (crusts, others) = (crusts(size), house_total(size) - 1 - size as i64);
    let placing = |[first, second]: [usize; 2]| {
        let beside = |other: usize| match (options[other] & crusts).single() {
            Some(taken) => crusts.without(taken),
            None => options[other] & crusts,
        };
        let ends = [(first, options[first] & beside(second)), (second, options[second] & beside(first))];
        ends.iter().all(|(_, digits)| digits.any()).then_some(())?;
        let part = |places: Vec<usize>, total| {
            let (cells, options) =
                places.into_iter().map(|place| (rule.cells[place], options[place] - crusts)).unzip();
            Some(Rest::of_line(layout, cells, options, total)).filter(|rest| !rest.is_broken())
        };
        let inside = part((first + 1..second).collect(), total)?;
        Some(Placing {
            ends,
            inside,
            outside: part((0..first).chain(second + 1..size).collect(), others - total)?,
        })
    };
    (0..size).array_combinations().filter_map(placing).collect()
}

/// For each cell of the line, its candidates that some placing uses.
pub(crate) fn supported(rule: &Wide, placings: &[Placing]) -> Vec<Digits> {
    let mut used = vec![Digits::NONE; rule.cells.len()];
    for Placing { ends, inside, outside } in placings {
        let [(first, _), (second, _)] = *ends;
        ends.iter().for_each(|&(place, digits)| used[place] |= digits);
        let places = (first + 1..second).chain(0..first).chain(second + 1..used.len());
        places
            .zip([inside.supported(), outside.supported()].concat())
            .for_each(|(place, digits)| used[place] |= digits);
    }
    used
}
