//! The least help that gets a player going: mistakes first, else the next step.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::mistake::Mistake;
use super::next::{Open, all_open, to_next_digit};
use super::rungs;
use crate::jobs::explain::{FORMAT, steps};
use crate::jobs::options::Options;
use crate::jobs::status::Status;
use crate::proof::Step;
use crate::puzzle::digits::grid_string;
use crate::puzzle::{Candidate, House, Position, Puzzle};
use crate::solver::engine::{End, at_width};
use crate::solver::exact::{self, Solutions};

/// How much a hint gives away. In JSON it is the number of the rung, 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Depth {
    /// Where to look.
    Where = 1,
    /// Which technique.
    Technique,
    /// The pattern.
    Pattern,
    /// The reason and the result, through to the next digit.
    Reason,
}

impl From<Depth> for u8 {
    fn from(depth: Depth) -> u8 {
        depth as u8
    }
}

impl TryFrom<u8> for Depth {
    type Error = &'static str;

    fn try_from(rung: u8) -> Result<Self, Self::Error> {
        let rungs = [Self::Where, Self::Technique, Self::Pattern, Self::Reason];
        rungs.into_iter().find(|&depth| depth as u8 == rung).ok_or("the depth of a hint is 1, 2, 3 or 4")
    }
}

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintKind {
    /// An entry is wrong, or a true digit has been rubbed out.
    Mistake,
    /// All is right so far, and there is a next step.
    Step,
    /// The grid is full and right.
    Solved,
}

/// A hint. It holds nothing from a deeper rung than was asked for.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// `Answered`, or `Solved` for a finished grid; anything else says why there is no hint.
    pub status: Status,
    /// What the hint is about, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<HintKind>,
    /// The rung.
    pub depth: Depth,
    /// The hint in words.
    pub text: String,
    /// Each wrong entry with the digit entered, then each cell with the true digit that was rubbed out.
    pub mistakes: Vec<Candidate>,
    /// Where to look for the next step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub house: Option<House>,
    /// From the second rung: the id of the next step's technique.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<&'static str>,
    #[serde(flatten)]
    shown: Option<Working>,
    /// The same as `shown`, kept at every rung for the picture.
    #[serde(skip)]
    pub(crate) proof: Option<Working>,
}

/// Steps, and the position that they start from.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Working {
    format: u32,
    pub puzzle: Puzzle,
    pub solution: String,
    /// The steps do not follow one another: each starts from `puzzle`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub alternatives: bool,
    pub steps: Vec<Step>,
}

impl Hint {
    /// At the fourth rung, the steps; else none.
    pub fn steps(&self) -> &[Step] {
        self.shown.as_ref().map_or(&[], |proof| &proof.steps)
    }

    fn new(status: Status, kind: Option<HintKind>, depth: Depth, text: String) -> Self {
        Self {
            status,
            kind,
            depth,
            text,
            mistakes: vec![],
            house: None,
            technique: None,
            shown: None,
            proof: None,
        }
    }

    fn with_proof(self, puzzle: Puzzle, solution: &[u8], steps: Vec<Step>, alternatives: bool) -> Self {
        let proof =
            Some(Working { format: FORMAT, puzzle, solution: grid_string(solution), alternatives, steps });
        Self { shown: proof.clone().filter(|_| self.depth == Depth::Reason), proof, ..self }
    }
}

/// Mistakes first; otherwise the next step of the solve's own path, followed through to the next digit.
///
/// ```
/// use whydoku::{Attempt, Depth, HintKind};
///
/// let puzzle: whydoku::Puzzle = "12.43.1221.34321".parse()?;
/// let mut attempt = Attempt::default();
/// attempt.entries = vec![0, 0, 4];
/// let hint = whydoku::hint(&puzzle, &attempt, Depth::Where, &Default::default());
/// assert_eq!(hint.kind, Some(HintKind::Mistake));
/// assert_eq!(hint.mistakes[0].cell.to_string(), "r1c3");
/// # Ok::<(), whydoku::ReadError>(())
/// ```
pub fn hint(puzzle: &Puzzle, attempt: &Attempt, depth: Depth, options: &Options) -> Hint {
    help(puzzle, attempt, depth, false, options)
}

/// Mistakes first; otherwise every step that is open now, the most useful first.
pub fn open_steps(puzzle: &Puzzle, attempt: &Attempt, options: &Options) -> Hint {
    help(puzzle, attempt, Depth::Reason, true, options)
}

fn help(puzzle: &Puzzle, attempt: &Attempt, depth: Depth, all: bool, options: &Options) -> Hint {
    let speaker = options.speaker(puzzle.layout());
    let plain =
        |status: Status| Hint::new(status, None, depth, speaker.say(&format!("hint-{}", status.id()), &[]));
    let watch = &mut options.watch();
    let solution = match exact::solve_until(puzzle, puzzle.givens(), watch) {
        Some(Solutions::One(solution)) => solution,
        Some(Solutions::None) => return plain(Status::NoSolution),
        Some(Solutions::Several(_)) => return plain(Status::MultipleSolutions),
        None => return plain(Status::TimedOut),
    };
    let checked = attempt.check(puzzle, &solution);
    if !(checked.wrong_entries.is_empty() && checked.rubbed_out.is_empty()) {
        let Mistake { mistakes, text, start, steps } =
            Mistake::of(checked, depth == Depth::Reason, options, watch);
        let hint = Hint { mistakes, ..Hint::new(Status::Answered, Some(HintKind::Mistake), depth, text) };
        return hint.with_proof(start, &solution, steps, false);
    }
    let (position, now) = (Position::start(&checked.marked), checked.marked);
    if position.values == solution {
        return Hint { kind: Some(HintKind::Solved), ..plain(Status::Solved) }.with_proof(
            now,
            &solution,
            vec![],
            false,
        );
    }
    let found = if all {
        let (mut narrator, grace) = (options.narrator(&now), watch.with_grace());
        let finish = |Open { deduction, finishes, also }| {
            let step =
                (!grace.is_out_of_time()).then(|| steps::finish(&now, &position, deduction, &mut narrator));
            step.map(|step| Step { finishes: Some(finishes), also, ..step }).ok_or(End::OutOfTime)
        };
        at_width!(puzzle.size(), all_open(puzzle, &position, options, watch))
            .and_then(|open| open.into_iter().map(finish).collect())
    } else {
        at_width!(puzzle.size(), to_next_digit(puzzle, &position, options, watch))
            .map(|deductions| steps::finish_all(&now, position, deductions, options))
    };
    let steps: Vec<Step> = match found {
        Ok(steps) => steps,
        Err(End::OutOfTime) => return plain(Status::TimedOut),
        Err(_) => return plain(Status::Stuck),
    };
    let text = if all {
        speaker.say(
            "hint-all",
            &[
                ("count", steps.len().into()),
                ("finishing", steps.iter().filter(|step| step.finishes == Some(true)).count().into()),
            ],
        )
    } else {
        rungs::of_steps(&now, &steps, depth, options)
    };
    let house = steps.first().and_then(|first| rungs::where_to_look(&now, first));
    let technique = steps.first().map(|first| first.technique).filter(|_| depth >= Depth::Technique);
    Hint { house, technique, ..Hint::new(Status::Answered, Some(HintKind::Step), depth, text) }
        .with_proof(now, &solution, steps, all)
}
