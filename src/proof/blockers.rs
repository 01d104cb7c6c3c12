//! Which placed digits keep a digit out of a cell.

use crate::puzzle::digits::Digits;
use crate::puzzle::{Position, Sight};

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

/// What keeps some digits out of a cell.
pub(crate) struct Exclusion {
    /// Few of its houses, each with the digits that it holds.
    pub houses: Vec<(usize, Digits)>,
    /// The filled cells that it sees in some other way.
    pub peers: Vec<(usize, Sight)>,
    /// The digits that no placed digit keeps out.
    pub lost: Digits,
}

pub(crate) fn excluding(position: &Position, cell: usize, digits: Digits) -> Exclusion {
    let layout = &position.layout;
    let held =
        |house: usize| layout.houses[house].iter().map(|&other| position.values[other]).collect::<Digits>();
    let (mut houses, mut peers, mut lost) = (vec![], vec![], digits);
    while let Some((house, share)) = (layout.houses_of[cell].iter().rev())
        .map(|&house| (house, held(house) & lost))
        .filter(|(_, share)| share.any())
        .max_by_key(|(_, share)| share.size())
    {
        lost -= share;
        houses.push((house, share));
    }
    for &(peer, sight) in layout.peers_beyond_houses(cell) {
        if lost.has(position.values[peer]) {
            lost = lost.without(position.values[peer]);
            peers.push((peer, sight));
        }
    }
    Exclusion { houses, peers, lost }
}
