//! Giving cells different digits.

use crate::puzzle::MAX_SIZE;
use crate::puzzle::digits::Digits;

/// For each digit, the index of the cell that has it.
type Holders = [u8; MAX_SIZE + 1];

/// Finds a cell a digit, moving others aside if it must.
fn seat(
    options: &[Digits],
    cell: usize,
    holders: &mut Holders,
    taken: &mut Digits,
    tried: &mut Digits,
) -> bool {
    let free = options[cell] - *taken;
    if free.any() {
        holders[usize::from(free.lowest())] = cell as u8;
        *taken = taken.with(free.lowest());
        return true;
    }
    options[cell].iter().any(|digit| {
        !std::mem::replace(tried, tried.with(digit)).has(digit)
            && seat(options, holders[usize::from(digit)].into(), holders, taken, tried)
            && {
                holders[usize::from(digit)] = cell as u8;
                true
            }
    })
}

fn matching(options: &[Digits]) -> Option<(Holders, Digits)> {
    let (mut holders, mut taken) = ([0; MAX_SIZE + 1], Digits::NONE);
    let is_whole =
        (0..options.len()).all(|cell| seat(options, cell, &mut holders, &mut taken, &mut { Digits::NONE }));
    is_whole.then_some((holders, taken))
}

fn within(options: &[Digits], digits: Digits) -> [Digits; MAX_SIZE] {
    let mut narrowed = [Digits::NONE; MAX_SIZE];
    narrowed.iter_mut().zip(options).for_each(|(narrowed, &own)| *narrowed = own & digits);
    narrowed
}

/// Whether the cells can take different ones of these digits.
pub fn can_hold(options: &[Digits], digits: Digits) -> bool {
    matching(&within(options, digits)[..options.len()]).is_some()
}

/// Adds to `used` each candidate that is in some way of doing so, with as many digits as cells.
pub fn mark_used(options: &[Digits], digits: Digits, used: &mut [Digits]) {
    if options.iter().zip(&*used).all(|(&own, &used)| (own & digits).is_within(used)) {
        return;
    }
    let narrowed = &within(options, digits)[..options.len()];
    let Some((holders, _)) = matching(narrowed) else { return };
    // A cell can take another's digit if a round of such moves comes back to its own.
    let (holder, mut reach) =
        (|digit: u8| usize::from(holders[usize::from(digit)]), [Digits::NONE; MAX_SIZE + 1]);
    digits.iter().for_each(|digit| reach[usize::from(digit)] = narrowed[holder(digit)]);
    for via in digits.iter() {
        let onward = reach[usize::from(via)];
        for from in digits.iter().map(usize::from) {
            if reach[from].has(via) {
                reach[from] |= onward;
            }
        }
    }
    for own in digits.iter() {
        let returning = narrowed[holder(own)].iter().filter(|&other| reach[usize::from(other)].has(own));
        used[holder(own)] |= returning.collect();
    }
}

/// The different digits with the least sum that the cells can take, or with the greatest.
pub fn extreme(options: &[Digits], is_high: bool) -> Option<Digits> {
    // With cells and digits changed round, taking each digit that can still be seated is best.
    let mut cells_for = [Digits::NONE; MAX_SIZE + 1];
    for (cell, digits) in options.iter().enumerate() {
        digits.iter().for_each(|digit| cells_for[usize::from(digit)] |= Digits::only(cell as u8));
    }
    let (mut holders, mut taken, mut chosen) = ([0; MAX_SIZE + 1], Digits::NONE, Digits::NONE);
    let mut rest = options.iter().fold(Digits::NONE, |all, &digits| all | digits);
    while chosen.size() < options.len() && rest.any() {
        let digit = if is_high { rest.highest() } else { rest.lowest() };
        rest = rest.without(digit);
        if seat(&cells_for, digit.into(), &mut holders, &mut taken, &mut { Digits::NONE }) {
            chosen = chosen.with(digit);
        }
    }
    (chosen.size() == options.len()).then_some(chosen)
}

/// Each set of `count` of the digits that adds up to `total`.
pub fn combinations(digits: Digits, count: usize, total: i64) -> Vec<Digits> {
    fn extend(chosen: Digits, mut rest: Digits, count: i64, total: i64, found: &mut Vec<Digits>) {
        if count == 0 {
            return found.extend((total == 0).then_some(chosen));
        }
        while rest.size() as i64 >= count {
            let (low, high, steps) =
                (i64::from(rest.lowest()), i64::from(rest.highest()), (count - 1) * (count - 2) / 2);
            if low * count + steps + count - 1 > total {
                break;
            }
            rest = rest.without(low as u8);
            if low + high * (count - 1) - steps >= total {
                extend(chosen.with(low as u8), rest, count - 1, total - low, found);
            }
        }
    }
    let mut found = vec![];
    extend(Digits::NONE, digits, count as i64, total, &mut found);
    found
}
