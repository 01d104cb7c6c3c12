//! How a supposition passes through a rule on many cells.

use itertools::Itertools;

use super::frame::Watched;
use super::trail::{Cause, Literal, Trail};
use crate::puzzle::digits::Digits;
use crate::solver::sums;
use crate::techniques::Flow;

impl Trail<'_, '_> {
    /// For each empty cell of a rule, what it keeps if they have these digits.
    fn supported(&self, wide: &Watched, digits: impl Fn(usize) -> Digits) -> Vec<Digits> {
        let (frame, mut options) =
            (self.net.frame, wide.empty.iter().map(|&cell| digits(cell)).collect_vec());
        frame.memo.narrow(wide.topic, frame.layout.size, &mut options, |options| {
            let index = |cell: usize| wide.empty.iter().position(|&empty| empty == cell);
            let state =
                |cell| index(cell).map_or_else(|| Digits::only(frame.value(cell)), |index| options[index]);
            for (&cell, kept) in wide.rule.cells.iter().zip(sums::supported(&wide.rule, frame.layout, state))
            {
                index(cell).inspect(|&index| options[index] = kept);
            }
        });
        options
    }

    /// Strikes the candidates that a rule has no way left to use. If it has none at all, one cell
    /// running out shows that.
    pub(super) fn exclude_unsupported(&mut self, index: usize) -> Flow {
        let (net, wide) = (self.net, &self.net.frame.wides[index]);
        let kept = self.supported(wide, |cell| self.digits_left(cell));
        let emptied = wide
            .empty
            .iter()
            .filter(|_| kept[0].is_empty())
            .min_by_key(|&&cell| self.digits_left(cell).size());
        let mut struck = vec![];
        for (&cell, &kept) in
            wide.empty.iter().zip(&kept).filter(|(cell, _)| emptied.is_none_or(|only| only == *cell))
        {
            let lost = self.digits_left(cell) - kept;
            if lost.any() {
                struck.extend(net.in_cell(cell).iter().filter(|&&id| lost.has(net.node(id).digit)));
            }
        }
        struck.sort_unstable();
        struck.into_iter().try_for_each(|id| self.push(Literal::new(id, false), Cause::Wide(index as u16)))
    }

    /// The earlier entries that struck a rule's other cells, but for the cells that the entry at
    /// `position` can do without.
    pub(super) fn wide_parents(&self, position: usize, index: usize) -> Vec<usize> {
        let (net, wide) = (self.net, &self.net.frame.wides[index]);
        let (target, digit) = net.pair(self.entries()[position].0.id());
        let strikes = |cell: usize| {
            let earlier = move |&id| {
                Some((
                    self.position(Literal::new(id, false)).filter(|&at| at < position)?,
                    net.node(id).digit,
                ))
            };
            net.in_cell(cell).iter().filter_map(earlier)
        };
        let others =
            wide.empty.iter().copied().filter(|&cell| cell != target && strikes(cell).next().is_some());
        let mut needed = others.sorted_by_key(|&cell| strikes(cell).max()).collect_vec();
        // With one cell struck there is nothing to spare, or the candidate would have gone before.
        for place in (0..needed.len()).rev().filter(|_| wide.empty.len() > 2) {
            let spared = needed.remove(place);
            let digits = |cell: usize| {
                let all: Digits = net.in_cell(cell).iter().map(|&id| net.node(id).digit).collect();
                match () {
                    () if cell == target => Digits::only(digit),
                    () if needed.contains(&cell) => all - strikes(cell).map(|(_, digit)| digit).collect(),
                    () => all,
                }
            };
            if needed.is_empty() || self.supported(wide, digits)[0].any() {
                needed.insert(place, spared);
            }
        }
        needed.into_iter().flat_map(strikes).map(|(at, _)| at).collect()
    }
}
