//! Lessons that are not about one technique: a child's first steps, the mathematics of signs and differences,
//! combinations and revision.

mod blocks;
mod colours;
mod combinations;
mod differences;
mod orders;
mod shidoku;
mod subtraction;

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::exercise::Exercise;
use super::stock::Syllabus;
use super::{Lesson, LessonPlan, Section, TeachError, TeachErrorKind};
use crate::jobs::generate::{Generator, Request};
use crate::message;
use crate::messages::Message;
use crate::puzzle::{Puzzle, house_total};
use crate::techniques::Technique;
use crate::wording::rules;
use colours::Playbox;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Topic {
    FourColours,
    Rows,
    ColumnsAndBoxes,
    CutAndStick,
    Checking,
    Cycles,
    PartialOrders,
    HasseDiagrams,
    #[serde(alias = "fillings")]
    LinearExtensions,
    Shidoku,
    Subtraction,
    DifferencePairs,
    Duplex,
    CombinationTable,
    Revision,
}

fn size(plan: &LessonPlan) -> u8 {
    plan.request.size.unwrap_or(9).clamp(4, 9) as u8
}

impl Topic {
    pub fn name(self, plan: &LessonPlan) -> Message {
        let id = match self {
            Self::FourColours => "topic-colours",
            Self::Rows => "topic-rows",
            Self::ColumnsAndBoxes => "topic-columns",
            Self::CutAndStick => "topic-cut",
            Self::Checking => "topic-checking",
            Self::Cycles => "topic-cycles",
            Self::PartialOrders => "topic-orders",
            Self::HasseDiagrams => "topic-hasse",
            Self::LinearExtensions => "topic-fillings",
            Self::Shidoku => "topic-shidoku",
            Self::Subtraction => "topic-subtraction",
            Self::DifferencePairs => "topic-pairs",
            Self::Duplex => "topic-duplex",
            Self::Revision => "topic-revision",
            Self::CombinationTable => "topic-combinations",
        };
        message!(id, size = size(plan))
    }

    pub fn name_on_screen(self, plan: &LessonPlan) -> Message {
        if self == Self::CutAndStick { message!("topic-whole-grid") } else { self.name(plan) }
    }

    /// The id of the message that says what it is for, if it is whole puzzles and nothing else.
    pub fn goal_of_puzzles(self) -> Option<&'static str> {
        match self {
            Self::CutAndStick => Some("goal-whole-grid"),
            Self::Revision => Some("goal-revision"),
            _ => None,
        }
    }

    pub fn lesson(self, plan: &LessonPlan, known: &[&'static Technique]) -> Result<Lesson, TeachError> {
        let rng = &mut Pcg32::seed_from_u64(plan.request.seed);
        let size = size(plan);
        let playbox = || Playbox::new(plan);
        let (goal, mut sections) = match self {
            Self::FourColours => ("goal-colours", playbox().four_colours()),
            Self::Rows => ("goal-rows", playbox().houses(&[[1, 4]])),
            Self::ColumnsAndBoxes => ("goal-columns", playbox().houses(&[[4, 1], [2, 2]])),
            Self::CutAndStick => ("goal-cut", playbox().cut_and_stick()?),
            Self::Checking => ("goal-checking", playbox().checking()),
            Self::Cycles => ("goal-cycles", blocks::cycles(rng)),
            Self::PartialOrders => ("goal-orders", orders::partial_orders(rng)),
            Self::HasseDiagrams => ("goal-hasse", blocks::hasse_diagrams(rng)),
            Self::LinearExtensions => ("goal-fillings", blocks::fillings(rng)),
            Self::Shidoku => ("goal-shidoku", shidoku::counting(rng)),
            Self::Subtraction => ("goal-subtraction", subtraction::exercises(size, rng)),
            Self::DifferencePairs => ("goal-pairs", differences::pairs(rng)),
            Self::Duplex => ("goal-duplex", differences::duplex(rng)),
            Self::CombinationTable => {
                let title = plan.heading(self.name(plan));
                let mut sections = combinations::table(size.into());
                let how = message!("combinations-how", size, total = house_total(size.into()) as usize);
                sections.insert(0, plan.goal_or(how).headed(message!("combinations-reading")));
                return Ok(Lesson::new(plan, title, sections));
            }
            Self::Revision => ("goal-revision", vec![revision(plan, known)?]),
        };
        sections.insert(0, plan.goal_or(message!(goal)));
        Ok(Lesson::new(plan, plan.heading(self.name(plan)), sections))
    }
}

/// Up to `count` puzzles that the known techniques solve, and at least one.
pub(super) fn solvable(
    request: &Request,
    known: &[&'static Technique],
    count: usize,
    fuel: usize,
) -> Result<Vec<Puzzle>, TeachError> {
    let last = known.last().ok_or(TeachErrorKind::CourseFile.because(message!("revision-too-early")))?;
    let (syllabus, puzzles) =
        (Syllabus::new(last, Some(known)), Generator::new(request)?.puzzles_within(fuel));
    let found = puzzles.filter(|puzzle| syllabus.solve(puzzle, true).1).take(count.max(1)).collect_vec();
    if found.is_empty() {
        return Err(TeachErrorKind::Request.because(message!("revision-no-puzzles")));
    }
    Ok(found)
}

fn easiest_first(puzzles: &[Puzzle]) -> Vec<Exercise> {
    puzzles
        .iter()
        .flat_map(Exercise::new)
        .sorted_by_key(|one| (one.level, one.puzzle.blank_count()))
        .collect()
}

fn revision(plan: &LessonPlan, known: &[&'static Technique]) -> Result<Section, TeachError> {
    plan.check()?;
    let exercises = easiest_first(&solvable(&plan.request, known, plan.puzzles, 20_000)?);
    let rules = rules::in_words(&exercises.iter().map(|one| &one.puzzle).collect_vec(), plan.symbols);
    Ok(plan.whole_puzzles(&exercises).saying(rules).saying(message!("puzzles-known")))
}
