//! Lessons that are not about one technique: the mathematics of signs, subtraction, and revision.

mod blocks;
mod subtraction;

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::exercise::Exercise;
use super::handout::{Block, Figure};
use super::lesson::Lesson;
use super::stock::Syllabus;
use super::{Material, rules};
use crate::techniques::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Topic {
    Cycles,
    HasseDiagrams,
    Fillings,
    Subtraction,
    Revision,
}

impl Topic {
    pub fn lesson(self, lesson: &Lesson, known: &[&'static Technique]) -> Result<Material, String> {
        let (name, goal) = match self {
            Self::Cycles => ("Cycles", "Tell from its signs whether a block can be filled."),
            Self::HasseDiagrams => ("Hasse diagrams", "Draw the order that a block's signs make."),
            Self::Fillings => ("Counting fillings", "Count the ways to fill a block, without missing any."),
            Self::Subtraction => ("Differences", "Find a difference, and find the numbers that have one."),
            Self::Revision => {
                ("Putting it together", "Choose the right step yourself, and finish whole puzzles.")
            }
        };
        let mut out = Material::titled(lesson.heading(name));
        out.ask([Block::heading("Goal"), Block::paragraph(lesson.goal.as_deref().unwrap_or(goal))]);
        let rng = &mut Pcg32::seed_from_u64(lesson.request.seed);
        match self {
            Self::Cycles => blocks::cycles(&mut out, rng),
            Self::HasseDiagrams => blocks::hasse_diagrams(&mut out, rng),
            Self::Fillings => blocks::fillings(&mut out, rng),
            Self::Subtraction => {
                subtraction::exercises(&mut out, lesson.request.size.unwrap_or(9).clamp(4, 9) as u8, rng)
            }
            Self::Revision => revision(&mut out, lesson, known)?,
        }
        Ok(out)
    }
}

/// Sets a picture with a slip in it, and its correction.
fn spot_the_mistake(out: &mut Material, [question, answer]: [Figure; 2], per_page: usize) {
    out.ask([Block::heading("Spot the mistake"), Block::Beside { figure: question, lines: 2, per_page }]);
    out.answer([Block::heading("Spot the mistake"), Block::Beside { figure: answer, lines: 0, per_page }]);
}

fn revision(out: &mut Material, lesson: &Lesson, known: &[&'static Technique]) -> Result<(), String> {
    let last = known.last().ok_or("revision needs an earlier lesson on a technique")?;
    let syllabus = Syllabus::new(last, Some(known));
    let puzzles = lesson.generator(&lesson.request)?.puzzles_within(20_000);
    let solvable = puzzles.filter(|puzzle| syllabus.solve(puzzle, true).1).take(lesson.puzzles.max(1));
    let exercises = solvable
        .flat_map(|puzzle| Exercise::new(&puzzle))
        .sorted_by_key(|one| (one.level, one.puzzle.blank_count()))
        .collect_vec();
    let first =
        exercises.first().ok_or("no puzzle was found that the earlier lessons solve; ask for more givens")?;
    out.ask([Block::Paragraph(rules::in_words(&[&first.puzzle], lesson.symbols))]);
    lesson.set_puzzles(out, "Each puzzle has one solution, and takes only steps that you know.", &exercises);
    Ok(())
}
