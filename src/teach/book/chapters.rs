//! What each chapter of a book must teach, so that its puzzles can all be solved.

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::Book;
use crate::jobs::grade::Level;
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;
use crate::solver::engine::Deduction;
use crate::teach::exercise::Exercise;
use crate::teach::stock::{Moment, disguise_moment, solve_with, taken_in};
use crate::techniques::{Family, Technique, Techniques, catalogue};

pub(super) struct Chapter<'a> {
    pub level: Level,
    /// The number of its first puzzle.
    pub first: usize,
    pub exercises: &'a [Exercise],
    /// An example of each technique that is new in it, or else of the hardest that it uses.
    pub examples: Vec<Moment>,
    pub has_new: bool,
    /// The techniques of earlier chapters that it uses.
    pub recalled: Vec<&'static Technique>,
    /// One for each puzzle, with only the techniques so far.
    pub hints: Vec<Message>,
}

fn solve(puzzle: &Puzzle, known: &[&'static Technique]) -> (Vec<Deduction>, bool) {
    solve_with(puzzle, &Techniques::only(known.iter().copied()), true)
}

/// The techniques of some steps, in the order in which they are taught.
fn used_in<'a>(steps: impl IntoIterator<Item = &'a Deduction>) -> Vec<&'static Technique> {
    let used = steps.into_iter().map(|step| step.technique).unique_by(|technique| technique.id).collect_vec();
    catalogue::entries().iter().map(|entry| entry.technique).filter(|one| used.contains(one)).collect()
}

/// Adds as few techniques as will solve one more puzzle. Every reader should know the singles that turn up.
fn learn(puzzle: &Puzzle, known: &mut Vec<&'static Technique>) {
    if solve(puzzle, known).1 {
        return;
    }
    let new =
        used_in(&solve_with(puzzle, &Techniques::ALL, true).0).into_iter().filter(|one| !known.contains(one));
    let new = new.collect_vec();
    known.extend(&new);
    for spare in new.into_iter().rev().filter(|one| one.family != Family::Singles) {
        let others = known.iter().copied().filter(|&one| one != spare).collect_vec();
        if solve(puzzle, &others).1 {
            *known = others;
        }
    }
}

/// Where the puzzle sticks, and the digit that comes of it.
fn hint(exercise: &Exercise, options: &Options) -> Message {
    let Some((stuck, steps)) = exercise.hint(options) else { return message!("book-no-hint") };
    let Some(next) = steps.iter().flat_map(|step| &step.placements).next() else { return stuck };
    let digit = options.speaker(exercise.puzzle.layout()).digit(next.digit);
    stuck.then(message!("book-next-digit", digit, row = next.cell.row(), column = next.cell.column()))
}

pub(super) fn of<'a>(exercises: &'a [Exercise], book: &Book) -> Vec<Chapter<'a>> {
    let (mut known, mut taught, mut first) = (vec![], vec![], 1);
    let mut rng = Pcg32::seed_from_u64(book.seed.unwrap_or(1));
    let chapter = |own: &'a [Exercise]| {
        own.iter().for_each(|one| learn(&one.puzzle, &mut known));
        let solves = own.iter().map(|one| solve(&one.puzzle, &known).0).collect_vec();
        let used = used_in(solves.iter().flatten()).into_iter();
        let (recalled, new): (Vec<_>, Vec<_>) = used.partition(|one| taught.contains(one));
        let example = |technique: &&'static Technique| {
            let moments =
                own.iter().zip(&solves).flat_map(|(one, steps)| taken_in(&one.puzzle, steps, technique.id));
            let plainest = moments.min_by_key(|Moment { deduction, .. }| {
                (deduction.rating, deduction.pattern.links.len(), deduction.uses.count())
            });
            // In disguise it gives away nothing of the puzzle that it comes from.
            Some(disguise_moment(&plainest?, &mut vec![], &mut rng))
        };
        let examples =
            new.iter().chain(recalled.last().filter(|_| new.is_empty())).filter_map(example).collect();
        taught.extend(&new);
        let (allow, language) = (Techniques::only(taught.iter().copied()), book.language.unwrap_or_default());
        let options = Options { allow, language, ..Options::default() };
        let hints = own.iter().filter(|_| !book.no_hints).map(|one| hint(one, &options)).collect();
        let (level, has_new) = (own[0].level.unwrap_or(Level::Extreme), !new.is_empty());
        first += own.len();
        Chapter { level, first: first - own.len(), exercises: own, examples, has_new, recalled, hints }
    };
    exercises.chunk_by(|a, b| a.level == b.level).map(chapter).collect()
}
