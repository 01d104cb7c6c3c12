//! The kinds of puzzle, and the marks that each draws on a solution.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::{GenerateError, GenerateErrorKind, lines};
use crate::message;
use crate::puzzle::{Constraint, Layout, Mark};
use crate::techniques::{Family, Technique};

/// A family of puzzles with the same rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Rows, columns and boxes.
    #[default]
    Classic,
    /// A sign on every border within a box, and no givens.
    GreaterThan,
    /// Differences between some left and right neighbours.
    Difference,
    /// Differences, where a 1 also says which side is greater, and no givens.
    #[cfg_attr(feature = "cli", value(alias = "duplex-difference"))]
    Duplex,
    /// Some signs, and no boxes.
    Futoshiki,
    /// A mark between all neighbours that differ by 1.
    Consecutive,
    /// A white dot between all neighbours that differ by 1, a black one for a double.
    Kropki,
    /// An X between all neighbours that add up to 10, a V for 5.
    Xv,
    /// Digits rise along thermometers.
    #[cfg_attr(feature = "cli", value(aliases = ["thermometer", "thermometers"]))]
    Thermo,
    /// Both long diagonals are houses.
    #[cfg_attr(feature = "cli", value(aliases = ["diagonals", "x"]))]
    Diagonal,
    /// Irregular regions in place of boxes.
    Jigsaw,
    /// Some cells are marked as even, and some as odd.
    #[cfg_attr(feature = "cli", value(alias = "odd-even"))]
    EvenOdd,
    /// Cells that are a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Cages with their sums, and no givens.
    Killer,
    /// The digits along an arrow add up to its circle.
    #[cfg_attr(feature = "cli", value(alias = "arrows"))]
    Arrow,
    /// Neighbours along a line differ by at least 5, in a 9x9 grid.
    #[cfg_attr(feature = "cli", value(aliases = ["whispers", "german-whispers"]))]
    Whisper,
    /// Each line holds consecutive digits, in any order.
    Renban,
    /// Each line reads the same from both ends.
    Palindrome,
    /// For each row and column, the sum between its lowest and its highest digit.
    Sandwich,
}

/// What is drawn in one place: one constraint, or the two of a directed difference.
pub(super) type Drawn = Vec<Constraint>;

impl Kind {
    /// The kinds that can call for a technique, the most fitting first. None if every kind can.
    pub(super) fn calling_for(technique: &Technique) -> Option<&'static [Self]> {
        use Kind::*;
        Some(match (technique.id, technique.family) {
            ("ratio-pair", _) => &[Kropki],
            ("sum-pair", _) => &[Xv],
            ("unmarked-pair", _) => &[Consecutive, Kropki, Xv],
            ("difference-pair", _) => &[Difference, Duplex, Consecutive, Kropki],
            ("arrow-range", _) => &[Arrow],
            ("whisper-pair" | "whisper-sides", _) => &[Whisper],
            ("renban-range" | "renban-digit", _) => &[Renban],
            ("palindrome-twins", _) => &[Palindrome],
            ("sandwich-ends" | "sandwich-filling", _) => &[Sandwich],
            ("sum-last-cell" | "sum-combinations" | "sum-digit", _) => &[Killer, Arrow],
            (_, Family::Sums) => &[Killer],
            (_, Family::Leftovers) => &[Jigsaw],
            (_, Family::Marks) => &[Difference, Duplex, Consecutive, Kropki, Xv],
            // With every sign drawn, counting nearly always does the work of a run.
            ("sign-run", _) => &[Futoshiki, GreaterThan, Thermo, Duplex],
            (_, Family::Signs) => &[GreaterThan, Futoshiki, Thermo, Duplex],
            ("wider-knock-on", _) => &[
                GreaterThan,
                Difference,
                Duplex,
                Futoshiki,
                Consecutive,
                Kropki,
                Xv,
                Thermo,
                Killer,
                Arrow,
                Whisper,
                Renban,
            ],
            (_, Family::Fillings) => {
                &[GreaterThan, Difference, Duplex, Futoshiki, Consecutive, Kropki, Xv, Thermo]
            }
            (_, Family::Restrictions) => &[EvenOdd],
            (_, Family::Moves) => &[AntiKnight, AntiKing, Killer, Renban],
            _ => return None,
        })
    }

    /// The kind that was asked for if the technique works on it, or without one the most fitting.
    pub(crate) fn suiting(technique: &Technique, asked: Option<Self>) -> Result<Self, GenerateError> {
        match (Self::calling_for(technique), asked) {
            (Some(kinds), Some(kind)) if !kinds.contains(&kind) => {
                let kinds = kinds.iter().map(|kind| kind.id()).join(", ");
                let reason = message!("generate-wrong-marks", kind = kind.id(), id = technique.id, kinds);
                Err(GenerateError::new(GenerateErrorKind::Technique, reason))
            }
            (kinds, _) => Ok(asked.or(kinds.map(|kinds| kinds[0])).unwrap_or_default()),
        }
    }

    pub(crate) fn id(self) -> String {
        serde_json::to_value(self).ok().and_then(|id| id.as_str().map(str::to_owned)).unwrap_or_default()
    }

    pub(super) fn has_marks(self) -> bool {
        !matches!(self, Self::Classic | Self::Diagonal | Self::Jigsaw | Self::AntiKnight | Self::AntiKing)
    }

    pub(super) fn has_lines(self) -> bool {
        matches!(self, Self::Thermo | Self::Arrow | Self::Whisper | Self::Renban | Self::Palindrome)
    }

    /// Whether its puzzles show only the marks that they need.
    pub(super) fn is_sparse(self) -> bool {
        matches!(self, Self::Difference | Self::Duplex | Self::Futoshiki)
    }

    /// The marks whose absence is a clue too.
    fn complete_marks(self) -> &'static [Mark] {
        match self {
            Self::Consecutive => &[Mark::Difference(1)],
            Self::Kropki => &[Mark::Difference(1), Mark::Ratio(2)],
            Self::Xv => &[Mark::Sum(5), Mark::Sum(10)],
            _ => &[],
        }
    }

    /// The rule that is drawn nowhere. `is_complete` says whether every mark is shown.
    pub(super) fn rule(self, is_complete: bool) -> Option<Constraint> {
        let marks = self.complete_marks().iter().map(Mark::to_string).collect_vec();
        match self {
            Self::Diagonal => Some(Constraint::Diagonals),
            Self::AntiKnight => Some(Constraint::AntiKnight),
            Self::AntiKing => Some(Constraint::AntiKing),
            _ => (is_complete && !marks.is_empty()).then_some(Constraint::AllMarked { marks }),
        }
    }

    /// The borders on which it may draw a mark.
    pub(super) fn borders(self, layout: &Layout) -> impl Iterator<Item = (usize, usize)> {
        layout.neighbours().filter(move |&(a, b)| match self {
            Self::GreaterThan => layout.box_of(a) == layout.box_of(b),
            Self::Difference | Self::Duplex => b == a + 1,
            _ => self.has_marks(),
        })
    }

    /// Every mark that this kind may show on a solution.
    pub(super) fn marks(self, layout: &Layout, solution: &[u8], dice: &mut Dice) -> Vec<Drawn> {
        match self {
            Self::Thermo => return lines::thermometers(layout, solution, dice),
            Self::Sandwich => return lines::sandwiches(layout, solution),
            // Each cell is a cage, until they are joined.
            Self::Killer => {
                let cage = |(cell, &digit): (usize, &u8)| {
                    vec![Constraint::Cage { cells: vec![layout.cell(cell)], sum: Some(digit.into()) }]
                };
                return solution.iter().enumerate().map(cage).collect();
            }
            _ if self.has_lines() => return lines::of_kind(self, layout, solution, dice),
            _ => {}
        }
        if self == Self::EvenOdd {
            let shade = |index: usize| match (layout.cell(index), solution[index] % 2) {
                (cell, 0) => vec![Constraint::Even { cell }],
                (cell, _) => vec![Constraint::Odd { cell }],
            };
            return dice.shuffled(0..solution.len()).into_iter().map(shade).collect();
        }
        let drawn = |(a, b): (usize, usize)| {
            let (x, y) = (solution[a], solution[b]);
            let cells = [a, b].map(|cell| layout.cell(cell));
            let sign = Mark::Greater.between(if x > y { cells } else { [cells[1], cells[0]] });
            let difference = Mark::Difference(x.abs_diff(y)).between(cells);
            Some(match self {
                Self::GreaterThan | Self::Futoshiki => vec![sign],
                Self::Duplex if x.abs_diff(y) == 1 => vec![difference, sign],
                Self::Difference | Self::Duplex => vec![difference],
                _ => vec![self.complete_marks().iter().find(|mark| mark.holds(x, y))?.between(cells)],
            })
        };
        self.borders(layout).filter_map(drawn).collect()
    }
}
