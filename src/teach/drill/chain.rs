//! Whether a learner's cells make one chain. The search lists only the shortest chain for each conclusion.

use itertools::Itertools;

use super::instance::{Cells, Conclusion};
use crate::proof::Uses;
use crate::puzzle::Position;

/// Marking half the grid must not hold the judge up.
const MOST_LINKS_TRIED: usize = 20_000;

/// A cell and one of its candidates.
type Node = (usize, u8);

struct Walk<'a> {
    position: &'a Position,
    /// Each pair of which one is true, both ways round.
    links: Vec<[Node; 2]>,
    targets: Vec<Node>,
    cells: Cells,
    fuel: usize,
}

/// Whether the two-way `facts` join into a chain through every marked cell, whose ends remove all that is claimed.
pub(super) fn is_chain(position: &Position, facts: &Uses, marked: &Cells, claimed: &[Conclusion]) -> bool {
    let of_cells = facts
        .cells
        .iter()
        .map(|&cell| position.index(cell))
        .map(|cell| position.candidates[cell].iter().map(|digit| (cell, digit)).collect_vec());
    let of_places = facts.places.iter().map(|place| {
        let cells = position.layout.cells_of(place.house).iter();
        cells
            .filter(|&&cell| position.candidates[cell].has(place.digit))
            .map(|&cell| (cell, place.digit))
            .collect_vec()
    });
    let pairs = of_cells.chain(of_places).filter_map(|nodes| nodes.into_iter().collect_tuple());
    let links = pairs.flat_map(|(one, other)| [[one, other], [other, one]]).unique().collect_vec();
    let targets =
        claimed.iter().map(|one| (position.index(one.candidate.cell), one.candidate.digit)).collect_vec();
    let cells =
        marked.iter().copied().filter(|cell| targets.iter().all(|target| target.0 != *cell)).collect();
    let mut walk = Walk { position, links: links.clone(), targets, cells, fuel: MOST_LINKS_TRIED };
    links.into_iter().any(|link| walk.removes_all(link[0]) && walk.goes_on(&mut link.to_vec()))
}

impl Walk<'_> {
    fn excludes(&self, (cell, digit): Node, (other, its): Node) -> bool {
        if cell == other {
            digit != its
        } else {
            digit == its && self.position.layout.peers[cell].contains(&other)
        }
    }

    fn removes_all(&self, end: Node) -> bool {
        self.targets.iter().all(|&target| self.excludes(end, target))
    }

    fn goes_on(&mut self, path: &mut Vec<Node>) -> bool {
        let end = path[path.len() - 1];
        if self.removes_all(end) && self.cells.iter().all(|cell| path.iter().any(|node| node.0 == *cell)) {
            return true;
        }
        for index in 0..self.links.len() {
            let link = self.links[index];
            if self.fuel > 0 && self.excludes(end, link[0]) && !link.iter().any(|node| path.contains(node)) {
                self.fuel -= 1;
                path.extend(link);
                if self.goes_on(path) {
                    return true;
                }
                path.truncate(path.len() - 2);
            }
        }
        false
    }
}
