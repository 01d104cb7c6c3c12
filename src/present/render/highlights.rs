//! What a picture of a step points out, whatever it is drawn on.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Reveal, Style};
use crate::proof::{Link, Step, Term};
use crate::puzzle::{Candidate, Cell, Constraint, House, Position, Puzzle};
use crate::techniques::{Family, catalogue};

/// The part that a candidate or a filled cell plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Cause,
    Accent,
}

/// A filled cell, and the empty cells, in one of its houses or a move away, that it closes to its digit.
pub(super) struct Sight {
    pub from: usize,
    /// Along a row, column or diagonal.
    pub straight: bool,
    pub closed: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Highlights<'a> {
    pub pencil_marks: bool,
    pub houses: &'a [House],
    pub cells: &'a [Cell],
    pub roles: BTreeMap<Candidate, Role>,
    pub sights: Vec<Sight>,
    pub links: &'a [Link],
    pub struck: &'a [Candidate],
    /// The sets or colours that the words name, each with its letter.
    pub sets: Vec<(&'static str, Vec<Cell>)>,
    /// Whether the strong links bear the numbers of the lines that tell them.
    pub has_numbers: bool,
    /// The constraints that the step reads, alone or in a total.
    pub constraints: Vec<usize>,
    /// The cells of those that are cages, and so are outlined already.
    pub clued: Vec<Cell>,
    /// The innies and the outies.
    pub overhang: [&'a [Cell]; 2],
    pub unmarked: &'a [[Cell; 2]],
    pub placements: &'a [Candidate],
    pub is_mistaken: bool,
    pub eliminations: &'a [Candidate],
}

impl<'a> Highlights<'a> {
    pub fn none(style: Style) -> Self {
        Self { pencil_marks: style.pencil_marks == Some(true), ..Self::default() }
    }

    pub fn of(puzzle: &Puzzle, before: &Position, step: &'a Step, style: Style) -> Self {
        let pattern = &step.pattern;
        let pencil_marks = style.pencil_marks.unwrap_or_else(|| needs_pencil_marks(puzzle, before, step));
        let mut shown = Self { pencil_marks, is_mistaken: style.is_mistaken, ..Self::default() };
        match style.reveal {
            Reveal::Nothing => return shown,
            Reveal::Look if pattern.houses.is_empty() => return Self { cells: &pattern.cells, ..shown },
            Reveal::Look => return Self { houses: &pattern.houses[..1], ..shown },
            Reveal::Pattern => {}
            Reveal::Everything => {
                (shown.placements, shown.eliminations) = (&step.placements, &step.eliminations)
            }
        }
        let nodes = pattern.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
        // What the links only lead to, and the step removes, is their result and no cause.
        let is_result = |node| {
            step.eliminations.contains(node) && pattern.links.iter().all(|link| !link.from.contains(node))
        };
        let nodes = nodes.filter(|&node| !pattern.struck.contains(node) && !is_result(node));
        let causes = nodes.chain(&pattern.causes).chain(&pattern.blockers).map(|&cause| (cause, Role::Cause));
        shown.roles = causes.chain(pattern.accents.iter().map(|&accent| (accent, Role::Accent))).collect();
        if pattern.links.is_empty() {
            // Ringing the digit that is about to be placed would give the result away.
            shown.roles.retain(|candidate, _| !step.placements.contains(candidate));
        }
        let cells_of =
            |letter| pattern.letters.iter().filter(|tag| tag.1 == letter).map(|tag| tag.0).collect();
        let sets = pattern
            .letters
            .iter()
            .map(|tag| tag.1)
            .unique()
            .map(|letter| (letter, cells_of(letter)))
            .collect_vec();
        for idle in idle_in_sets(before, step, &sets, &shown.roles) {
            shown.roles.remove(&idle);
        }
        let terms = step.uses.totals.iter().flat_map(|total| total.add.iter().chain(&total.subtract));
        let terms =
            terms.filter_map(|&term| if let Term::Constraint(index) = term { Some(index) } else { None });
        let clued = step.uses.constraints.iter().filter_map(|&index| puzzle.constraints().get(index));
        let clued = clued.filter(|constraint| matches!(constraint, Constraint::Cage { .. }));
        Self {
            houses: &pattern.houses,
            cells: if style.reveal == Reveal::Pattern && points_at_answer(before, step) {
                &[]
            } else {
                &pattern.cells
            },
            sights: sights(before, step),
            links: &pattern.links,
            struck: &pattern.struck,
            sets,
            has_numbers: has_link_numbers(step),
            clued: clued.flat_map(|constraint| constraint.extent(puzzle.size())).collect(),
            constraints: step.uses.constraints.iter().copied().chain(terms).collect(),
            overhang: [&pattern.overhang[0], &pattern.overhang[1]],
            unmarked: &step.uses.unmarked,
            ..shown
        }
    }

    /// The digit placed in a cell, if it can be written large without hiding anything.
    pub fn written(&self, cell: Cell) -> Option<u8> {
        let busy = !self.links.is_empty() || self.roles.keys().any(|candidate| candidate.cell == cell);
        self.placements.iter().find(|placed| placed.cell == cell && !busy).map(|placed| placed.digit)
    }

    /// Whether a candidate plays any part.
    pub fn mentions(&self, candidate: Candidate) -> bool {
        self.roles.contains_key(&candidate)
            || self.eliminations.contains(&candidate)
            || self.placements.contains(&candidate)
    }

    /// The cells of the pattern that belong to no named set.
    pub fn loose_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|cell| !self.sets.iter().any(|(_, cells)| cells.contains(cell)))
    }

    pub fn closes(&self, cell: usize) -> bool {
        self.sights.iter().any(|sight| sight.closed.contains(&cell))
    }
}

/// Whether the words number the strong links, and so the picture does.
pub(crate) fn has_link_numbers(step: &Step) -> bool {
    let pattern = &step.pattern;
    pattern.reasoning.is_none()
        && pattern.links.windows(2).all(|pair| pair[0].strong != pair[1].strong)
        && pattern.links.iter().filter(|link| link.strong).count() > 2
}

/// Whether the step seeks a cell in a house, so that shading its cells would show which.
pub(super) fn points_at_answer(before: &Position, step: &Step) -> bool {
    let has_one_gap = |&house: &House| {
        before.layout.cells_of(house).iter().filter(|&&cell| before.values[cell] == 0).count() == 1
    };
    let seeks_a_cell =
        !step.uses.places.is_empty() || matches!(&step.pattern.houses[..], [only] if has_one_gap(only));
    seeks_a_cell && step.placements.iter().any(|placed| step.pattern.cells.contains(&placed.cell))
}

/// An almost locked set acts through the digits that it shares with the rest of the pattern, or takes
/// from other cells. Its other candidates only fill it, and its outline says enough of them.
fn idle_in_sets(
    before: &Position,
    step: &Step,
    sets: &[(&str, Vec<Cell>)],
    roles: &BTreeMap<Candidate, Role>,
) -> Vec<Candidate> {
    if catalogue::by_id(step.technique).is_none_or(|technique| technique.family == Family::Colouring) {
        return vec![];
    }
    let sees = |a: &Candidate, b: &Candidate| before.layout.sees(before.index(a.cell), before.index(b.cell));
    let nodes = step.pattern.links.iter().flat_map(|link| link.from.iter().chain(&link.to)).collect_vec();
    let acts = |candidate: &Candidate, cells: &[Cell]| {
        let alike = |other: &&Candidate| other.digit == candidate.digit;
        let (inside, outside): (Vec<_>, Vec<_>) =
            roles.keys().filter(alike).partition(|other| cells.contains(&other.cell));
        let partners = outside.into_iter().filter(|_| nodes.is_empty());
        partners
            .chain(step.eliminations.iter().filter(alike))
            .any(|target| inside.iter().all(|own| sees(own, target)))
    };
    let is_idle = |candidate: &&Candidate| {
        let mut own = sets.iter().filter(|(_, cells)| cells.contains(&candidate.cell)).peekable();
        own.peek().is_some() && !nodes.contains(candidate) && !own.any(|(_, cells)| acts(candidate, cells))
    };
    roles.keys().filter(is_idle).copied().collect()
}

/// A placement can do without pencil marks if the filled cells alone account for all that it reads.
pub(crate) fn needs_pencil_marks(puzzle: &Puzzle, before: &Position, step: &Step) -> bool {
    if step.placements.is_empty() || !step.pattern.links.is_empty() || step.assumes_unique {
        return true;
    }
    let layout = &before.layout;
    let unexplained = |cell: usize, digit: u8| {
        before.values[cell] == 0
            && !before.candidates[cell].has(digit)
            && layout.peers[cell].iter().all(|&peer| before.values[peer] != digit)
    };
    // A sum with one empty cell reads only the filled ones.
    if catalogue::by_id(step.technique).is_some_and(|technique| technique.is_arithmetic()) {
        return false;
    }
    let uses = &step.uses;
    let marked = uses.constraints.iter().filter_map(|&index| puzzle.constraints().get(index));
    let marked = marked.flat_map(|mark| mark.extent(layout.size));
    let overhang = step.pattern.overhang.iter().flatten();
    let mut cells =
        uses.cells.iter().chain(uses.unmarked.as_flattened()).chain(overhang).copied().chain(marked);
    cells.any(|cell| (1..=layout.size as u8).any(|digit| unexplained(before.index(cell), digit)))
        || uses
            .places
            .iter()
            .any(|place| layout.cells_of(place.house).iter().any(|&c| unexplained(c, place.digit)))
}

/// How each blocker closes the cells that the words say it does.
fn sights(before: &Position, step: &Step) -> Vec<Sight> {
    let layout = &before.layout;
    let mut sights = vec![];
    for blocker in &step.pattern.blockers {
        let from = before.index(blocker.cell);
        let mut open = step.pattern.blocked.clone();
        let shared = |house: usize, cell: &usize| layout.houses_of[*cell].contains(&house);
        let mut houses = layout.houses_of[from].clone();
        houses.sort_by_key(|&house| open.iter().filter(|cell| !shared(house, cell)).count());
        for house in houses {
            let closed: Vec<usize> = open.extract_if(.., |cell| shared(house, cell)).collect();
            if !closed.is_empty() {
                let straight =
                    matches!(layout.house(house), House::Row(_) | House::Column(_) | House::Diagonal(_));
                sights.push(Sight { from, straight, closed });
            }
        }
        open.retain(|&cell| layout.sees(from, cell));
        if !open.is_empty() {
            sights.push(Sight { from, straight: false, closed: open });
        }
    }
    sights
}
