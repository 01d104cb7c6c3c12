//! Why a find is true: its facts, the phrase that words it and the parts of its picture.

use super::{Digits, Phrase};
use crate::proof::{Link, Pairs, Pattern, Place, Swap, Uses};
use crate::puzzle::{Candidate, Cell, House, Puzzle};
use crate::solver::grid::Tie;

/// Collects the reason for one find. Cells and houses are given as indices.
///
/// A picture needs no more than the facts: unless a technique says otherwise, it outlines the
/// houses of the place facts and circles the candidates of all cell and place facts.
pub(crate) struct Reason<'a> {
    puzzle: &'a Puzzle,
    pub uses: Uses,
    pub pattern: Pattern,
    /// Candidates whose absence the reasoning may stand on. An earlier step that removed one of
    /// them is needed.
    pub relies: Vec<(usize, Digits)>,
    /// The same, for what only one of its eliminations stands on. A find that says this may lose
    /// the eliminations that nothing needs, so its words must follow those that it keeps.
    pub relies_for: Vec<(Candidate, usize, Digits)>,
    pub theme: Option<Theme>,
    /// Among the finds of one technique, a lower number is shown first.
    pub order: usize,
}

/// One idea that several finds may share. They are then told as one step, with a line for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    /// Words the whole step. Each find's own message has a `part` for its line.
    pub phrase: Phrase,
    /// Whether the finds must also join up, each sharing a cell or its removed digits with another.
    pub is_connected: bool,
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl<'a> Reason<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            uses: Uses::default(),
            pattern: Pattern::default(),
            relies: vec![],
            relies_for: vec![],
            theme: None,
            order: 0,
        }
    }

    fn cell(&self, cell: usize) -> Cell {
        self.puzzle.layout().cell(cell)
    }

    fn house(&self, house: usize) -> House {
        self.puzzle.layout().house(house)
    }

    /// Each of the digits in each of the cells.
    pub fn candidates(&self, cells: impl IntoIterator<Item = usize>, digits: Digits) -> Vec<Candidate> {
        let of = |cell| digits.iter().map(move |digit| Candidate { cell, digit });
        cells.into_iter().flat_map(|cell| of(self.cell(cell))).collect()
    }

    pub fn say(&mut self, phrase: Phrase) {
        self.pattern.phrase = phrase;
    }

    /// The fact that each of these cells holds one of its candidates.
    pub fn use_cells(&mut self, cells: impl IntoIterator<Item = usize>) {
        for cell in cells {
            self.use_cell_without(cell, Digits::up_to(self.puzzle.size()));
        }
    }

    /// A cell fact that stands on the absence of these digits only.
    pub fn use_cell_without(&mut self, cell: usize, absent: Digits) {
        let name = self.cell(cell);
        add(&mut self.uses.cells, name);
        self.rely(cell, absent);
    }

    /// The fact that the digit goes in one of its places in the house.
    pub fn use_place(&mut self, house: usize, digit: u8) {
        self.use_place_without(house, digit, self.puzzle.layout().houses[house].iter().copied());
    }

    /// A place fact that stands on the digit's absence from these cells only.
    pub fn use_place_without(&mut self, house: usize, digit: u8, absent: impl IntoIterator<Item = usize>) {
        let place = Place { house: self.house(house), digit };
        add(&mut self.uses.places, place);
        self.relies.extend(absent.into_iter().map(|cell| (cell, Digits::only(digit))));
    }

    /// The fact that the pair rule with this index holds. Say with [`Reason::rely`] which absences
    /// matter to it.
    pub fn use_relation(&mut self, rule: usize) {
        let rule = &self.puzzle.rules()[rule];
        match (rule.cited_as(), rule.as_pair()) {
            (Some(constraint), _) => self.use_constraint(constraint),
            (None, Some(unmarked)) => {
                let cells = unmarked.cells.map(|cell| self.cell(cell));
                add(&mut self.uses.unmarked, cells);
            }
            (None, None) => {}
        }
    }

    pub fn use_constraint(&mut self, index: usize) {
        add(&mut self.uses.constraints, index);
    }

    pub fn use_tie(&mut self, tie: &Tie) {
        tie.relations.iter().for_each(|&relation| self.use_relation(relation));
    }

    /// The reasoning stands on the absence of those of these digits that the cell has lost.
    pub fn rely(&mut self, cell: usize, absent: Digits) {
        self.relies.push((cell, absent));
    }

    /// The removal of `digit` from `from` stands on the absence of these digits from `cell`.
    pub fn rely_for(&mut self, (from, digit): (usize, u8), cell: usize, absent: Digits) {
        self.relies_for.push((Candidate { cell: self.cell(from), digit }, cell, absent));
    }

    /// Cells of a deadly pattern, in each of which these two digits could change places.
    pub fn deadly(&mut self, cells: impl IntoIterator<Item = usize>, pair: Digits) {
        for cell in cells {
            let swap = Swap { cell: self.cell(cell), digits: [pair.lowest(), pair.highest()] };
            self.pattern.deadly.push(swap);
        }
    }

    /// Outlines a house. The first is where a hint says to look.
    pub fn outline(&mut self, house: usize) {
        let house = self.house(house);
        add(&mut self.pattern.houses, house);
    }

    /// Shades cells as part of the pattern.
    pub fn shade(&mut self, cells: impl IntoIterator<Item = usize>) {
        for cell in cells {
            let cell = self.cell(cell);
            add(&mut self.pattern.cells, cell);
        }
    }

    /// Circles those of the digits that the cells have.
    pub fn circle(&mut self, cells: impl IntoIterator<Item = usize>, digits: Digits) {
        self.pattern.causes.extend(self.candidates(cells, digits));
    }

    /// Marks candidates as causes of a second kind.
    pub fn accent(&mut self, cells: impl IntoIterator<Item = usize>, digits: Digits) {
        self.pattern.accents.extend(self.candidates(cells, digits));
    }

    /// Tags cells with the letter that the words call them by.
    pub fn letter(&mut self, cells: impl IntoIterator<Item = usize>, letter: &'static str) {
        for cell in cells {
            let cell = self.cell(cell);
            add(&mut self.pattern.letters, (cell, letter));
        }
    }

    /// Adds the next link of a chain between two single candidates.
    pub fn link(&mut self, from: (usize, u8), to: (usize, u8), strong: bool) {
        let [from, to] = [from, to].map(|(cell, digit)| self.candidates([cell], Digits::only(digit)));
        self.pattern.links.push(Link::new(from, to, strong));
    }

    /// Shows the pairs that a tie allows when the step is taken.
    pub fn show_pairs(&mut self, tie: &Tie) {
        let cells = [tie.cell, tie.other].map(|cell| self.cell(cell));
        self.pattern.pairs.push(Pairs { cells, digits: vec![] });
        self.shade([tie.cell, tie.other]);
    }

    /// Outlines a house and shows the order of its signs.
    pub fn show_order(&mut self, house: usize) {
        self.outline(house);
        self.pattern.ordered_house = Some(self.house(house));
    }
}
