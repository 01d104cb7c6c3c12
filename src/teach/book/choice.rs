//! Chooses a book's puzzles, and puts them in order.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use itertools::{Either, Itertools};

use super::Book;
use crate::jobs::grade::{self, Level};
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;
use crate::solver::canonical;
use crate::solver::exact::{self, Solutions};
use crate::teach::exercise::{self, Exercise};
use crate::teach::{TeachError, TeachErrorKind};

pub(super) struct Choice {
    /// By level, and then by effort.
    pub exercises: Vec<Exercise>,
    pub notes: Vec<Message>,
    pub has_faults: bool,
}

/// A count shared evenly among levels, easiest first.
pub(super) fn shares(levels: &[Level], count: usize) -> impl Iterator<Item = (Level, usize)> + use<> {
    let levels = levels.iter().copied().sorted().dedup().collect_vec();
    let parts = levels.len();
    let share = move |(index, level)| (level, count / parts + usize::from(index < count % parts));
    levels.into_iter().enumerate().map(share).filter(|&(_, share)| share > 0)
}

pub(super) fn of(book: &Book, puzzles: impl IntoIterator<Item = Puzzle>) -> Result<Choice, TeachError> {
    let (mut chosen, mut notes, mut has_faults) = (vec![], vec![], false);
    let mut room: HashMap<_, _> =
        book.count.into_iter().flat_map(|count| shares(&book.levels, count)).collect();
    let (mut solutions, mut other_levels) = (HashMap::new(), 0_usize);
    for (puzzle, number) in puzzles.into_iter().zip(1_usize..) {
        let solution = match exact::solve(&puzzle) {
            Solutions::One(solution) => solution,
            faulty => {
                notes.push(message!("book-left-out", cause = exercise::fault(&puzzle, number, &faulty)));
                has_faults = true;
                continue;
            }
        };
        let grade = grade::grade(&puzzle, &Options::default()).grade;
        let is_wanted = |level| book.levels.is_empty() || book.levels.contains(&level);
        let Some(grade) = grade.filter(|grade| is_wanted(grade.level)) else {
            other_levels += 1;
            continue;
        };
        if !room.is_empty() && room.get(&grade.level).is_none_or(|&left| left == 0) {
            continue;
        }
        let name = puzzle.id().map_or(number.to_string(), |id| id.escape_debug().to_string());
        let key =
            canonical::solution_key(&puzzle, &solution).map_or(Either::Right(solution.clone()), Either::Left);
        match solutions.entry(key) {
            Entry::Occupied(first) => {
                let cause = message!("book-same-solution", name, first = first.get());
                notes.extend(book.collection.is_some().then(|| message!("book-left-out", cause)));
                continue;
            }
            Entry::Vacant(place) => _ = place.insert(name),
        }
        room.entry(grade.level).and_modify(|left| *left -= 1);
        let effort = grade.effort.unwrap_or(f64::from(grade.rating.0));
        chosen.push((effort, Exercise::graded(puzzle, solution, Some(&grade))));
        if chosen.len() > Book::MOST_PUZZLES {
            return Err(TeachErrorKind::Request.because(message!("book-too-many", most = Book::MOST_PUZZLES)));
        }
        if book.count == Some(chosen.len()) {
            break;
        }
    }
    notes.extend(
        (other_levels > 0 && book.count.is_none())
            .then(|| message!("book-other-levels", count = other_levels)),
    );
    if chosen.is_empty() {
        let why = notes.into_iter().take(1).fold(message!("book-empty"), Message::above);
        return Err(TeachErrorKind::Request.because(why));
    }
    if let Some(wanted) = book.count.filter(|&wanted| chosen.len() < wanted) {
        notes.push(message!("book-too-few", found = chosen.len(), wanted));
        let short = room.into_iter().sorted().filter(|&(_, left)| left > 0);
        notes.extend(short.map(|(level, count)| message!("book-level-short", level = level.id(), count)));
        has_faults = true;
    }
    chosen.sort_by(|(a, first), (b, second)| first.level.cmp(&second.level).then(a.total_cmp(b)));
    Ok(Choice { exercises: chosen.into_iter().map(|(_, exercise)| exercise).collect(), notes, has_faults })
}
