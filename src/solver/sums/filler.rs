//! Tries digits one by one in a few cells with a sum, of which only some see each other.

use std::ops::ControlFlow;

use crate::puzzle::Layout;
use crate::puzzle::digits::Digits;

/// More cells than this are too many to try.
pub const MOST_TRIED: usize = 5;

pub struct Filler<'r> {
    weights: &'r [i64],
    total: i64,
    /// For each cell, a bit for each earlier one that it sees.
    seen: [u8; MOST_TRIED],
}

/// The least and the most that the cells from each one on can add.
type Reach = [(i64, i64); MOST_TRIED + 1];
type Visit<'v> = &'v mut dyn FnMut(&[u8]) -> ControlFlow<()>;

impl<'r> Filler<'r> {
    pub fn new(layout: &Layout, cells: &[usize], weights: &'r [i64], total: i64) -> Option<Self> {
        let mut seen = [0; MOST_TRIED];
        for (index, seen) in seen.get_mut(..cells.len())?.iter_mut().enumerate() {
            (0..index).for_each(|other| *seen |= u8::from(layout.sees(cells[index], cells[other])) << other);
        }
        Some(Self { weights, total, seen })
    }

    /// Takes from the options each digit that is in no filling, where cells that see each other can cause that.
    pub fn narrow(&self, options: &mut [Digits]) {
        let mut used = [Digits::NONE; MOST_TRIED];
        for cell in (0..options.len()).filter(|_| self.seen != [0; MOST_TRIED]) {
            for digit in options[cell].iter() {
                options[cell] = Digits::only(digit);
                if !used[cell].has(digit) {
                    let _ = self.each_filling(options, &mut |filling| {
                        used.iter_mut().zip(filling).for_each(|(used, &digit)| *used = used.with(digit));
                        ControlFlow::Break(())
                    });
                }
            }
            options[cell] = used[cell];
        }
    }

    pub fn each_filling(&self, options: &[Digits], visit: Visit) -> ControlFlow<()> {
        let mut reach: Reach = Default::default();
        for cell in (0..options.len()).rev() {
            let (low, high) = ends(self.weights[cell], options[cell]);
            reach[cell] = (reach[cell + 1].0 + low, reach[cell + 1].1 + high);
        }
        self.extend((options, &reach), (0, self.total), &mut [0; MOST_TRIED], visit)
    }

    fn extend(
        &self,
        limits @ (options, reach): (&[Digits], &Reach),
        (next, left): (usize, i64),
        filling: &mut [u8; MOST_TRIED],
        visit: Visit,
    ) -> ControlFlow<()> {
        let Some(&own) = options.get(next) else {
            return if left == 0 { visit(&filling[..next]) } else { ControlFlow::Continue(()) };
        };
        let seen = (0..next).filter(|earlier| self.seen[next] >> earlier & 1 == 1);
        for digit in seen.fold(own, |free, earlier| free.without(filling[earlier])).iter() {
            let (left, (least, most)) = (left - self.weights[next] * i64::from(digit), reach[next + 1]);
            if least <= left && left <= most {
                filling[next] = digit;
                self.extend(limits, (next + 1, left), filling, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// The least and the most that a cell adds.
#[inline]
pub fn ends(weight: i64, digits: Digits) -> (i64, i64) {
    let (a, b) = (weight * i64::from(digits.lowest()), weight * i64::from(digits.highest()));
    (a.min(b), a.max(b))
}
