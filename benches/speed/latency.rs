//! How long a person waits for one answer from the library, and how short `why` is.

use std::path::Path;
use std::time::Instant;

use whydoku::{Attempt, Depth, Explanation, Options, Puzzle};

use crate::puzzles::nine_by_nine;
use crate::timing::median;

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64() * 1e3, result)
}

/// The entries after the first `count` steps.
fn attempt(explanation: &Explanation, count: usize) -> Attempt {
    let mut attempt = Attempt::default();
    attempt.entries = explanation.puzzle.givens().to_vec();
    for placed in explanation.steps[..count].iter().flat_map(|step| &step.placements) {
        attempt.entries[(placed.cell.row() - 1) * 9 + placed.cell.column() - 1] = placed.digit;
    }
    attempt
}

pub fn report(file: &Path) {
    let puzzles: Vec<Puzzle> = nine_by_nine(file).take(200).collect();
    let options = Options::default();
    let (mut explains, mut hints, mut shares) = (vec![], vec![], vec![]);
    for (index, puzzle) in puzzles.iter().enumerate() {
        let (time, explanation) = milliseconds(|| whydoku::explain(puzzle, &options));
        explains.push(time);
        // A prime stride picks a different moment of each solve.
        let Some(moment) = (index * 37).checked_rem(explanation.steps.len()) else { continue };
        let attempt = attempt(&explanation, moment);
        hints.push(milliseconds(|| whydoku::hint(puzzle, &attempt, Depth::Reason, &options)).0);
        if let Some(placed) = explanation.steps[moment].placements.first() {
            let question = placed.cell.to_string().parse().expect("a cell is a question");
            let answer = whydoku::why(puzzle, question, &options).expect("the cell is in the grid");
            shares.push(answer.steps.len() as f64 / (moment + 1) as f64);
        }
    }
    let slowest = explains.iter().copied().fold(0.0, f64::max);
    println!(
        "{} ({} puzzles): explain {:.1} ms, slowest {slowest:.0} ms; hint {:.2} ms; why is {:.2} of the solve",
        file.file_name().unwrap_or_default().display(),
        puzzles.len(),
        median(explains),
        median(hints),
        median(shares),
    );
}
