//! What each chapter of a book must teach, so that its puzzles can all be solved.

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::Book;
use crate::jobs::grade::Level;
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::puzzle::{Position, Puzzle};
use crate::solver::engine::Deduction;
use crate::solver::examples;
use crate::solver::grid::is_narrow;
use crate::teach::exercise::Exercise;
use crate::teach::stock::{Moment, disguise_moment, solve_with, taken_in};
use crate::techniques::{Family, Stage, Technique, Techniques, catalogue};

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

/// Adds as few techniques as will solve one more puzzle, and gives its steps. Every reader should know the
/// singles that turn up.
fn learn(puzzle: &Puzzle, known: &mut Vec<&'static Technique>) -> Vec<Deduction> {
    // A forcing chain or a trial can stand in for anything, but slowly, and teaches the reader less.
    let is_gentle = |known: &[&Technique]| known.iter().all(|one| one.stage < Stage::Forcing);
    if let Some((steps, true)) = is_gentle(known).then(|| solve(puzzle, known)) {
        return steps;
    }
    let mut steps = solve_with(puzzle, &Techniques::ALL, true).0;
    let new = used_in(&steps).into_iter().filter(|one| !known.contains(one)).collect_vec();
    known.extend(&new);
    for spare in new.into_iter().rev().filter(|one| one.family != Family::Singles) {
        let others = known.iter().copied().filter(|&one| one != spare).collect_vec();
        // A reader should not be sent to a chain for what a pair would do.
        let is_among_hardest = others.iter().all(|one| one.stage <= spare.stage);
        if let Some((without, true)) =
            (is_among_hardest && is_gentle(&others)).then(|| solve(puzzle, &others))
        {
            (*known, steps) = (others, without);
        }
    }
    steps
}

/// Whether a step reads a candidate as gone that no filled cell rules out.
fn leans_on_earlier(position: &Position, step: &Deduction) -> bool {
    step.relied().any(|(cell, digits)| {
        position.values[cell] == 0 && digits.iter().any(|digit| !position.is_blocked(cell, digit))
    })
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
        let solves = own.iter().map(|one| learn(&one.puzzle, &mut known)).collect_vec();
        let used = used_in(solves.iter().flatten()).into_iter();
        let (recalled, new): (Vec<_>, Vec<_>) = used.partition(|one| taught.contains(one));
        let example = |technique: &&'static Technique| {
            // The catalogue's own is chosen for its clarity, and gives away nothing in the book.
            let is_alike = |puzzle: &Puzzle| {
                [puzzle, &own[0].puzzle].iter().all(|one| one.is_classic() && one.size() == 9)
            };
            if let Some((puzzle, position, deduction)) =
                examples::example(technique.id).filter(|one| is_alike(&one.0))
            {
                return Some(Moment { puzzle, position, deduction });
            }
            let moments =
                own.iter().zip(&solves).flat_map(|(one, steps)| taken_in(&one.puzzle, steps, technique.id));
            let plainest = moments.min_by_key(|Moment { position, deduction, .. }| {
                (
                    leans_on_earlier(position, deduction),
                    deduction.rating,
                    deduction.pattern.links.len(),
                    deduction.uses.count(),
                )
            });
            // In disguise it gives away less of the puzzle that it comes from.
            let can_be_found_again =
                |moment: &Moment| is_narrow(moment.puzzle.size()) && technique.stage < Stage::Forcing;
            plainest.map(|one| {
                if can_be_found_again(&one) { disguise_moment(&one, &mut vec![], &mut rng) } else { one }
            })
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
