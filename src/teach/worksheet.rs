//! Pages of puzzles, and their key.

use std::cmp::Reverse;

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::exercise::{Exercise, answer_rows};
use super::handout::{Block, Handout};
use super::stock::upright;
use super::{Material, rules};
use crate::jobs::grade;
use crate::jobs::options::Options;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Basis, Mark, Puzzle};

#[derive(Clone, Debug, Default)]
pub(crate) struct Worksheet {
    pub title: String,
    pub symbols: Symbols,
    /// By default, as many as leave room to write.
    pub per_page: Option<usize>,
    pub hints: bool,
    pub tiles: bool,
    /// For a class set, the pupils among whom the puzzles are shared. A name may be empty.
    pub pupils: Vec<String>,
}

impl Worksheet {
    pub fn of(&self, puzzles: &[Puzzle]) -> Result<Material, String> {
        let names = if self.pupils.is_empty() { &[String::new()][..] } else { &self.pupils };
        let each = puzzles.len() / names.len();
        if each == 0 {
            return Err(format!("{} puzzles are too few for {} sheets", puzzles.len(), names.len()));
        }
        let check = |(index, puzzle): (usize, &Puzzle)| {
            let name = puzzle.id().map_or((index + 1).to_string(), |id| id.escape_debug().to_string());
            Exercise::new(puzzle)
                .map_err(|fault| format!("puzzle {name} {fault}; `whydoku explain` shows why"))
        };
        let exercises: Vec<Exercise> = puzzles.iter().enumerate().map(check).try_collect()?;
        let (mut blocks, mut answers) = (vec![], vec![]);
        for (sheet, (name, share)) in names.iter().zip(exercises.chunks(each)).enumerate() {
            blocks.push(Block::Title { text: self.title.clone(), name_line: Some(name.clone()) });
            let mut number = sheet * each;
            let family = |exercise: &&Exercise| rules::family(&exercise.puzzle, self.symbols);
            for (_, alike) in &share.iter().chunk_by(family) {
                let (alike, mut figures) = (alike.collect_vec(), vec![]);
                for exercise in &alike {
                    number += 1;
                    let hint = self.hints.then(|| exercise.first_hint(self.symbols)).flatten();
                    let grid =
                        exercise.question(&number.to_string(), self.symbols).saying(hint.unwrap_or_default());
                    let tiles = self.tiles.then(|| exercise.tiles(&grid, self.symbols));
                    figures.extend([grid].into_iter().chain(tiles));
                    answers.push(exercise.answer(&number.to_string(), self.symbols).saying(name));
                }
                let per_page = self.per_page.unwrap_or_else(|| self.roomy(&alike[0].puzzle).min(alike.len()));
                let per_page = per_page.max(1) * (1 + usize::from(self.tiles));
                let rules = rules::in_words(&alike.iter().map(|one| &one.puzzle).collect_vec(), self.symbols);
                blocks.extend([Block::Paragraph(rules), Block::Sheet { figures, per_page }]);
            }
        }
        let key_title = format!("Answers: {}", self.title);
        Ok(Material {
            notes: vec![],
            sheets: Handout { title: self.title.clone(), blocks },
            key: Handout { blocks: vec![Block::title(&key_title), answer_rows(answers)], title: key_title },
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
}

/// Up to `count` puzzles of one level, as close in effort as the pool allows. If the pool has too few, the
/// rest are those puzzles rearranged, and the second value says how many.
pub(crate) fn class_set(pool: &[Puzzle], count: usize, seed: u64) -> (Vec<Puzzle>, usize) {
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
