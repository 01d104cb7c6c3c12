//! Lessons that are not about one technique: the mathematics of signs, subtraction, combinations and revision.

mod blocks;
mod combinations;
mod subtraction;

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::exercise::Exercise;
use super::stock::Syllabus;
use super::{Lesson, LessonPlan, Section, TeachError, TeachErrorKind};
use crate::jobs::generate::Generator;
use crate::message;
use crate::puzzle::house_total;
use crate::techniques::Technique;
use crate::wording::rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Topic {
    Cycles,
    HasseDiagrams,
    Fillings,
    Subtraction,
    CombinationTable,
    Revision,
}

impl Topic {
    pub fn lesson(self, plan: &LessonPlan, known: &[&'static Technique]) -> Result<Lesson, TeachError> {
        let rng = &mut Pcg32::seed_from_u64(plan.request.seed);
        let size = plan.request.size.unwrap_or(9).clamp(4, 9) as u8;
        let (name, goal, mut sections) = match self {
            Self::Cycles => ("topic-cycles", "goal-cycles", blocks::cycles(rng)),
            Self::HasseDiagrams => ("topic-hasse", "goal-hasse", blocks::hasse_diagrams(rng)),
            Self::Fillings => ("topic-fillings", "goal-fillings", blocks::fillings(rng)),
            Self::Subtraction => ("topic-subtraction", "goal-subtraction", subtraction::exercises(size, rng)),
            Self::CombinationTable => {
                let title = plan.heading(message!("topic-combinations", size));
                let mut sections = combinations::table(size.into());
                let how = message!("combinations-how", size, total = house_total(size.into()) as usize);
                sections.insert(0, plan.goal_or(how).headed(message!("combinations-reading")));
                return Ok(Lesson::new(title, sections));
            }
            Self::Revision => ("topic-revision", "goal-revision", vec![revision(plan, known)?]),
        };
        sections.insert(0, plan.goal_or(message!(goal)));
        Ok(Lesson::new(plan.heading(message!(name)), sections))
    }
}

fn revision(plan: &LessonPlan, known: &[&'static Technique]) -> Result<Section, TeachError> {
    plan.check()?;
    let last = known.last().ok_or(TeachErrorKind::CourseFile.because(message!("revision-too-early")))?;
    let syllabus = Syllabus::new(last, Some(known));
    let puzzles = Generator::new(&plan.request)?.puzzles_within(20_000);
    let solvable = puzzles.filter(|puzzle| syllabus.solve(puzzle, true).1).take(plan.puzzles.max(1));
    let exercises = solvable.flat_map(|puzzle| Exercise::new(&puzzle));
    let exercises = exercises.sorted_by_key(|one| (one.level, one.puzzle.blank_count())).collect_vec();
    if exercises.is_empty() {
        return Err(TeachErrorKind::Request.because(message!("revision-no-puzzles")));
    }
    let rules = rules::in_words(&exercises.iter().map(|one| &one.puzzle).collect_vec(), plan.symbols);
    Ok(plan.whole_puzzles(&exercises).saying(rules).saying(message!("puzzles-known")))
}
