//! The sums that many cells can make, found part by part.

use itertools::Itertools;

use super::Rest;
use super::filler::ends;
use crate::puzzle::digits::Digits;

/// Cells of one box are known to differ only up to this many.
const LARGEST_PART: usize = 3;

/// A set of sums, as bits counted from the least that its cells can make.
type Lifts = u128;

/// One cell, or a few of one box that each count once.
struct Part<'p> {
    rest: &'p Rest<'p>,
    members: &'p [usize],
}

impl Part<'_> {
    /// Visits the ways to fill all members but the last: the digits, their lift, and what the last may be.
    #[inline]
    fn each_start(&self, mut visit: impl FnMut([u8; 2], u32, Digits)) {
        let options = |member: usize| self.rest.options[self.members[member]];
        let (last, low) = (options(self.members.len() - 1), options(0).lowest());
        for first in options(0).iter() {
            if self.members.len() == 2 {
                visit([first, 0], (first - low).into(), last.without(first));
                continue;
            }
            for second in options(1).without(first).iter() {
                let lift = first - low + second - options(1).lowest();
                visit([first, second], lift.into(), last.without(first).without(second));
            }
        }
    }

    fn last_lowest(&self) -> u8 {
        self.rest.options[self.members[self.members.len() - 1]].lowest()
    }

    fn lifts(&self) -> Lifts {
        if let &[cell] = self.members {
            return lifts_of(self.rest, cell)
                .fold(0, |all, (_, lift)| all | 1_u128.unbounded_shl(lift as u32));
        }
        let (mut all, low) = (0, self.last_lowest());
        self.each_start(|_, lift, last| all |= Lifts::from(last.0 >> low) << lift);
        all
    }

    /// Notes the digits with which it makes one of the `wanted` lifts.
    fn keep(&self, wanted: Lifts, kept: &mut [Digits]) {
        if let &[cell] = self.members {
            let fits = |&(_, lift): &(u8, i64)| wanted.unbounded_shr(lift as u32) & 1 == 1;
            return kept[cell] = lifts_of(self.rest, cell).filter(fits).map(|(digit, _)| digit).collect();
        }
        let (low, count) = (self.last_lowest(), self.members.len());
        self.each_start(|start, lift, last| {
            let fitting = last & Digits(((wanted >> lift) as u32) << low);
            if fitting.any() {
                (0..count - 1).for_each(|member| kept[self.members[member]] |= Digits::only(start[member]));
                kept[self.members[count - 1]] |= fitting;
            }
        });
    }
}

/// Each digit of a cell, with how much more than the least it adds.
fn lifts_of(rest: &Rest, cell: usize) -> impl Iterator<Item = (u8, i64)> {
    let (weight, options) = (rest.weights[cell], rest.options[cell]);
    let low = ends(weight, options).0;
    options.iter().map(move |digit| (digit, weight * i64::from(digit) - low))
}

fn bits(mut set: Lifts) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The candidates whose remainder the other cells can make.
pub(super) fn supported(rest: &Rest) -> Vec<Digits> {
    let (cells, ends) = (0..rest.cells.len(), |cell: usize| ends(rest.weights[cell], rest.options[cell]));
    let (least, most) =
        cells.clone().map(ends).fold((0, 0), |(least, most), (low, high)| (least + low, most + high));
    let (spare, mut kept) = (rest.total - least, vec![Digits::NONE; cells.len()]);
    if rest.options.iter().any(|digits| digits.is_empty()) || !(least..=most).contains(&rest.total) {
        return kept;
    } else if spare >= Lifts::BITS.into() {
        let fits = |cell, lift| lift <= spare && spare - lift <= most - least - (ends(cell).1 - ends(cell).0);
        let kept =
            |cell| lifts_of(rest, cell).filter(move |&(_, lift)| fits(cell, lift)).map(|(digit, _)| digit);
        return cells.map(|cell| kept(cell).collect()).collect();
    }
    let key = |&cell: &usize| rest.layout.box_of(rest.cells[cell]).filter(|_| rest.weights[cell] == 1);
    let sorted = cells.sorted_by_key(key).collect_vec();
    let groups = sorted.chunk_by(|a, b| key(a).is_some() && key(a) == key(b));
    let parts =
        groups.flat_map(|group| group.chunks(if group.len() > LARGEST_PART { 1 } else { LARGEST_PART }));
    // Each part, with its own sums and those of the parts before it.
    let mut reached: Lifts = 1;
    let with_sums = |members| {
        let part = Part { rest, members };
        let (own, before) = (part.lifts(), reached);
        reached = bits(own).fold(0, |all, lift| all | before << lift);
        (part, own, before)
    };
    let mut wanted: Lifts = 1 << spare;
    for (part, own, before) in parts.map(with_sums).collect_vec().into_iter().rev() {
        let (mut used, mut earlier) = (0, 0);
        for lift in bits(own).filter(|lift| wanted >> lift & before != 0) {
            (used, earlier) = (used | 1 << lift, earlier | wanted >> lift & before);
        }
        part.keep(used, &mut kept);
        wanted = earlier;
    }
    kept
}
