//! One search in a pipeline, and the pipelines that a solve can run.

use std::borrow::Cow;

use super::{Effect, Flow, Grid, Ladder, Rating, Technique, Techniques, Visitor};
use crate::puzzle::Boxes;
use crate::solver::grid::Rules;
use crate::solver::sums::Sort;

type Finder<const W: usize> = fn(&Grid<W>, &mut dyn Visitor<W>) -> Flow;

/// The puzzles that a rung is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    /// Even or odd cells.
    Restrictions,
    /// Cells that see each other without sharing a house.
    Moves,
    Signs,
    Marks,
    SignsOrMarks,
    /// Those, or a rule on many cells.
    Clues,
    /// Cages, totals or arrows.
    Sums,
    /// Those, or an X or a V.
    AnyTotal,
    /// The first, or a renban.
    SumsOrRuns,
    Runs,
    Sandwiches,
    Jigsaw,
    /// With a rule on many cells, or with none. Only a trial follows such a rule.
    Wide,
    Pairwise,
    /// Up to 9x9, with no sign, mark or sum. Elsewhere the search is too slow to be worth its name.
    Small,
    /// Classic grids up to 9x9. On any other, nested trials take over, which are far quicker.
    Classic,
}

/// One search in a pipeline.
#[derive(Clone)]
pub(crate) struct Rung<const W: usize> {
    /// The rating of its easiest find.
    pub rating: Rating,
    pub technique: &'static Technique,
    /// What else the same search finds.
    others: &'static [&'static Technique],
    pub find: Finder<W>,
    scope: Scope,
    is_last_resort: bool,
    /// Techniques whose ideas its finds are built from, and which must be allowed too.
    pub built_on: &'static [&'static Technique],
}

pub(super) const fn rung<const W: usize>(
    tenths: u8,
    technique: &'static Technique,
    find: Finder<W>,
) -> Rung<W> {
    Rung {
        rating: Rating(tenths),
        technique,
        others: &[],
        find,
        scope: Scope::All,
        is_last_resort: false,
        built_on: &[],
    }
}

/// One search that finds several techniques.
pub(super) const fn shared<const W: usize>(
    tenths: u8,
    techniques: &'static [&'static Technique],
    find: Finder<W>,
) -> Rung<W> {
    Rung { others: techniques.split_at(1).1, ..rung(tenths, techniques[0], find) }
}

impl<const W: usize> Rung<W> {
    pub(super) const fn only(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub(super) const fn building_on(self, built_on: &'static [&'static Technique]) -> Self {
        Self { built_on, ..self }
    }

    /// For a search whose finds read badly, and which an earlier rung covers where they read well.
    pub(super) const fn last_resort(self) -> Self {
        Self { is_last_resort: true, ..self }
    }

    pub fn is_last_resort(&self) -> bool {
        self.is_last_resort
    }

    pub fn techniques(&self) -> impl Iterator<Item = &'static Technique> + use<W> {
        std::iter::once(self.technique).chain(self.others.iter().copied())
    }

    pub fn technique_of(&self, effect: &Effect<W>) -> &'static Technique {
        effect.technique.unwrap_or(self.technique)
    }

    pub fn rating_of(&self, effect: &Effect<W>) -> Rating {
        effect.rating.unwrap_or(self.rating)
    }

    #[inline]
    pub fn suits(&self, rules: &Rules) -> bool {
        match self.scope {
            Scope::All => true,
            Scope::Restrictions => !rules.restrictions.is_empty(),
            Scope::Moves => rules.puzzle.layout().has_peers_beyond_houses(),
            Scope::Signs => rules.ties.has_signs,
            Scope::Marks => rules.ties.has_marks,
            Scope::SignsOrMarks => !rules.ties.is_empty(),
            Scope::Clues => !rules.ties.is_empty() || rules.sums.has_wide(),
            Scope::Classic => rules.puzzle.size() <= 9 && rules.puzzle.is_classic(),
            Scope::Small => rules.puzzle.size() <= 9 && rules.ties.is_empty() && !rules.sums.has_wide(),
            Scope::Sums => rules.sums.has_any(&[Sort::Sum, Sort::Arrow, Sort::Full]),
            Scope::AnyTotal => rules.sums.has_any(&[Sort::Sum, Sort::Arrow, Sort::Mark]),
            Scope::SumsOrRuns => rules.sums.has_any(&[Sort::Sum, Sort::Arrow, Sort::Full, Sort::Run]),
            Scope::Runs => rules.sums.has_any(&[Sort::Run]),
            Scope::Sandwiches => rules.sums.has_any(&[Sort::Sandwich]),
            Scope::Jigsaw => matches!(rules.puzzle.layout().boxes, Boxes::Jigsaw(_)),
            Scope::Wide => rules.sums.has_wide(),
            Scope::Pairwise => !rules.sums.has_wide(),
        }
    }
}

impl<const W: usize> Ladder<W> {
    /// The start of [`Self::SE`], until a rung is rated above `ceiling`.
    pub fn se_up_to(ceiling: Rating) -> &'static [Rung<W>] {
        &Self::SE[..Self::SE.iter().take_while(|rung| rung.rating <= ceiling).count()]
    }

    /// One pipeline's rungs. A choice of techniques means the same in both pipelines, so with one
    /// the other pipeline's own rungs follow, for when these are stuck.
    pub fn reaching(rungs: &'static [Rung<W>], allowed: &Techniques) -> Cow<'static, [Rung<W>]> {
        if allowed.is_all() {
            return Cow::Borrowed(rungs);
        }
        let is_new = |other: &&Rung<W>| rungs.iter().all(|rung| rung.technique != other.technique);
        rungs.iter().chain(Self::TEACH.iter().chain(Self::SE).filter(is_new)).cloned().collect()
    }
}
