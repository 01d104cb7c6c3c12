//! Pages of puzzles, and their key.

use std::cmp::Reverse;

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::exercise::Exercise;
use super::stock::upright;
use super::{Material, TeachError, TeachErrorKind};
use crate::jobs::grade;
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::present::handout::{Block, Handout};
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Basis, Mark, Puzzle};
use crate::solver::canonical;
use crate::solver::exact::Solutions;
use crate::wording::rules;

/// How to print puzzles. Start from `Worksheet::default()` and set what you need.
///
/// ```
/// let mut sheet = whydoku::Worksheet::default();
/// sheet.title = Some("Friday".into());
/// let [sheets, key] = sheet.of(&["12.43.1221.34321".parse()?])?.apart();
/// assert!(sheets.markdown().starts_with("# Friday") && key.markdown().starts_with("# Answers"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Worksheet {
    /// The heading; by default "Sudoku".
    pub title: Option<String>,
    /// What stands for the digits.
    pub symbols: Symbols,
    /// Puzzles on a page, up to 12; by default, as many as leave room to write.
    pub per_page: Option<usize>,
    /// Whether each puzzle has a hint, for the place where a solver sticks.
    pub hints: bool,
    /// Whether each puzzle has tiles to cut out.
    pub tiles: bool,
    /// For a class set, the pupils among whom the puzzles are shared. A name may be empty.
    pub pupils: Vec<String>,
}

impl Worksheet {
    /// The sheets and the key. Every puzzle must have one solution.
    pub fn of(&self, puzzles: &[Puzzle]) -> Result<Material, TeachError> {
        let names = if self.pupils.is_empty() { &[String::new()][..] } else { &self.pupils };
        let each = puzzles.len() / names.len();
        if each == 0 {
            let reason = message!("sheet-too-few", puzzles = puzzles.len(), sheets = names.len());
            return Err(TeachErrorKind::Request.because(reason));
        }
        let check = |(puzzle, number): (&Puzzle, usize)| {
            Exercise::new(puzzle).map_err(|solutions| {
                let name = puzzle.id().map_or(number.to_string(), |id| id.escape_debug().to_string());
                let id = if matches!(solutions, Solutions::None) {
                    "sheet-no-solution"
                } else {
                    "sheet-several-solutions"
                };
                TeachErrorKind::FaultyPuzzle.because(message!(id, name))
            })
        };
        let exercises: Vec<Exercise> =
            puzzles[..each * names.len()].iter().zip(1..).map(check).try_collect()?;
        let title = self.title.clone().unwrap_or_else(|| message!("sheet-title").to_string());
        let (mut blocks, mut answers) = (vec![], vec![]);
        for (name, share) in names.iter().zip(exercises.chunks(each)) {
            blocks.push(Block::Title { text: title.clone(), name_line: Some(name.clone()) });
            let family = |one| rules::family(one, self.symbols);
            for (_, alike) in &share.iter().chunk_by(|&exercise| family(&exercise.puzzle)) {
                let (alike, mut figures) = (alike.collect_vec(), vec![]);
                for exercise in &alike {
                    let number = answers.len() + 1;
                    let [question, answer] = exercise.figures(number, self.symbols);
                    figures.push(question.saying(self.hints.then(|| exercise.hint(self.symbols)).flatten()));
                    figures.extend(self.tiles.then(|| exercise.tiles(number, self.symbols)));
                    answers.push(answer.saying(Message::verbatim(name)));
                }
                let per_page = self.per_page.unwrap_or_else(|| self.roomy(&alike[0].puzzle).min(alike.len()));
                let per_page = per_page.clamp(1, 12) * (1 + usize::from(self.tiles));
                let rules = rules::in_words(&alike.iter().map(|one| &one.puzzle).collect_vec(), self.symbols);
                blocks.extend([Block::paragraph(rules), Block::sheet(&figures, per_page)]);
            }
        }
        let left_over = puzzles.len() - exercises.len();
        let key_title = message!("key-of-sheet", title = &title).to_string();
        let key = [Block::title(&key_title)].into_iter().chain(Block::answers(&answers)).collect();
        Ok(Material {
            notes: shared_solutions(&exercises)
                .chain((left_over > 0).then(|| message!("note-left-over", count = left_over)))
                .collect(),
            sheets: Handout { title, blocks },
            key: Handout { blocks: key, title: key_title },
        })
    }

    fn roomy(&self, puzzle: &Puzzle) -> usize {
        let is_drawn = matches!(self.symbols, Symbols::Colours | Symbols::Shapes);
        match puzzle.size() {
            size if self.tiles || size > 12 => 1,
            10.. => 2,
            7.. if is_drawn => 2,
            7.. if puzzle.reads_values() => 4,
            _ if is_drawn => 4,
            _ => 6,
        }
    }

    /// Up to `count` puzzles of one level, as close in effort as the pool allows. If the pool has too few, the
    /// rest are those puzzles rearranged, and the second value says how many.
    pub fn class_set(pool: &[Puzzle], count: usize, seed: u64) -> (Vec<Puzzle>, usize) {
        let graded = pool.iter().enumerate().filter_map(|(index, puzzle)| {
            let grade = grade::grade(puzzle, &Options::default()).grade?;
            Some((grade.level, (index, grade.effort.unwrap_or(f64::from(grade.rating.0)))))
        });
        let by_level = graded.into_group_map().into_iter();
        let commonest = by_level.max_by_key(|(level, alike)| (alike.len(), Reverse(*level)));
        let mut ranked = commonest.map(|(_, alike)| alike).unwrap_or_default();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        let spread = |run: &[(usize, f64)]| run[run.len() - 1].1 - run[0].1;
        let closest = ranked.windows(count.max(1)).min_by(|a, b| spread(a).total_cmp(&spread(b)));
        let chosen = closest.unwrap_or(&ranked).iter().map(|&(index, _)| index).sorted();
        let chosen = chosen.map(|index| pool[index].clone()).collect_vec();

        let mut rng = Pcg32::seed_from_u64(seed);
        let disguise = |(turn, puzzle): (usize, &Puzzle)| {
            let mut moved = upright(puzzle, &mut rng).apply(puzzle);
            moved.id = moved.id.map(|id| format!("{id}-{}", 1 + turn / chosen.len()));
            moved
        };
        let disguises = chosen.iter().cycle().take(20 * count).enumerate().map(disguise);
        let look = |puzzle: &Puzzle| {
            let marks = puzzle.relations().map(|one| match one.basis {
                Basis::Marked { mark: Mark::Greater, .. } => one.cells,
                _ => [one.cells[0].min(one.cells[1]), one.cells[0].max(one.cells[1])],
            });
            (puzzle.givens().to_vec(), marks.sorted().collect_vec())
        };
        let added = chosen.iter().cloned().chain(disguises).unique_by(look).skip(chosen.len());
        let added = added.take(count - chosen.len()).collect_vec();
        let rearranged = added.len();
        ([chosen, added].concat(), rearranged)
    }
}

/// A note for each group of puzzles whose solutions are one grid in disguise.
fn shared_solutions(exercises: &[Exercise]) -> impl Iterator<Item = Message> {
    let keys = exercises
        .iter()
        .zip(1_usize..)
        .filter_map(|(one, number)| Some((canonical::solution_key(&one.puzzle, &one.solution)?, number)));
    let groups = keys.into_group_map().into_values().filter(|numbers| numbers.len() > 1).sorted();
    groups.map(|numbers| message!("note-shared-solution", numbers = numbers.iter().join(", ")))
}
