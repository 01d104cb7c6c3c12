//! Which placed digits keep a digit out of a cell.

use crate::puzzle::Position;
use crate::puzzle::digits::Digits;

/// Few filled cells that between them keep a digit out of `cells`, and those of `cells` that none
/// of them sees.
pub(crate) fn blocking(position: &Position, digit: u8, cells: &[usize]) -> (Vec<usize>, Vec<usize>) {
    let holders: Vec<usize> =
        (0..position.values.len()).filter(|&cell| position.values[cell] == digit).collect();
    let (mut chosen, mut rest) = (vec![], cells.to_vec());
    loop {
        let seen = |holder: usize| rest.iter().filter(|&&cell| position.layout.sees(holder, cell)).count();
        let Some(&best) =
            holders.iter().rev().filter(|&&holder| seen(holder) > 0).max_by_key(|&&holder| seen(holder))
        else {
            chosen.sort_unstable();
            return (chosen, rest);
        };
        rest.retain(|&cell| !position.layout.sees(best, cell));
        chosen.push(best);
    }
}

/// Few houses of a cell that between them hold `digits`, each with its share, and the digits that
/// none of them holds.
pub(crate) fn excluding(position: &Position, cell: usize, digits: Digits) -> (Vec<(usize, Digits)>, Digits) {
    let layout = &position.layout;
    let held =
        |house: usize| layout.houses[house].iter().map(|&other| position.values[other]).collect::<Digits>();
    let (mut chosen, mut rest) = (vec![], digits);
    loop {
        let shares = layout.houses_of[cell].iter().rev().map(|&house| (house, held(house) & rest));
        let Some((house, share)) =
            shares.filter(|(_, share)| share.any()).max_by_key(|(_, share)| share.size())
        else {
            return (chosen, rest);
        };
        rest -= share;
        chosen.push((house, share));
    }
}
