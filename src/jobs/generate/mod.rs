//! New puzzles, made to order.
//!
//! Work comes in numbered attempts. Each has its own random stream, so attempts may run on any
//! number of threads and still give the same puzzles.

mod cages;
mod climb;
mod dice;
mod draft;
mod effort;
mod error;
mod goal;
mod grids;
mod hunt;
mod kind;
mod lines;
mod nearness;
mod plan;
mod request;
mod sieve;
#[cfg(test)]
mod tests;

pub use error::{GenerateError, GenerateErrorKind};
pub use kind::Kind;
pub use request::{Request, Symmetry};
pub use sieve::{Draw, Sieve};

use crate::jobs::grade;
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;
use dice::Dice;
use goal::Goal;
use plan::Plan;

/// The techniques for which a search often takes over ten seconds. docs/generating.md lists them too.
const RARE: &[&str] = &[
    "sum-parity",
    "unique-rectangle-5",
    "avoidable-rectangle-2",
    "discontinuous-loop",
    "continuous-loop",
    "grouped-discontinuous-loop",
    "grouped-continuous-loop",
    "aligned-triplet-exclusion",
];

/// Makes the puzzles of one request. It needs no threads and no clock.
///
/// ```
/// use whydoku::{Generator, Level, Options, Request};
///
/// let mut request = Request::default();
/// request.size = Some(6);
/// request.level = Some(Level::Easy);
/// for puzzle in Generator::new(&request)?.puzzles().take(3) {
///     assert_eq!(whydoku::grade(&puzzle, &Options::default()).grade.unwrap().level, Level::Easy);
/// }
/// # Ok::<(), whydoku::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator(Plan);

impl Generator {
    /// Checks a request. One that no puzzle can meet is refused with the reason.
    pub fn new(request: &Request) -> Result<Self, GenerateError> {
        Plan::new(request).map(Self)
    }

    /// One bounded try, which depends only on the request and `index`. Two tries may give the same
    /// puzzle. The puzzle has one solution, and carries it and its level as `solution` and `label`.
    pub fn attempt(&self, index: u64) -> Option<Puzzle> {
        self.attempt_within(index, &mut { usize::MAX })
    }

    fn attempt_within(&self, index: u64, fuel: &mut usize) -> Option<Puzzle> {
        let dice = &mut Dice::new(self.0.stream, index);
        let mut draft = hunt::attempt(&self.0, dice, fuel)?;
        if let Some(range) = &self.0.effort {
            draft = effort::within(range, draft, &self.0, dice)?;
        }
        let mut puzzle = draft.puzzle;
        let level = match self.0.goal.settled_level() {
            Some(level) => level,
            None => grade::grade_rating(&puzzle, &Options::default()).grade?.level,
        };
        puzzle.extra.insert("solution".into(), crate::puzzle::digits::grid_string(&draft.solution).into());
        puzzle.extra.insert("label".into(), level.id().into());
        self.0.level.is_none_or(|wanted| wanted == level).then_some(puzzle)
    }

    /// The puzzles of attempts 0, 1, 2 and so on, with ids, and no two the same in disguise. They end
    /// only when thousands of attempts in a row bring nothing new.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> + use<> {
        self.puzzles_within(usize::MAX)
    }

    /// The same, until `fuel` drafts have been judged: a limit that no clock or machine changes.
    pub(crate) fn puzzles_within(&self, mut fuel: usize) -> impl Iterator<Item = Puzzle> + use<> {
        let (generator, mut sieve) = (self.clone(), self.sieve());
        let attempts = (0..).map_while(move |index| {
            (fuel > 0 && sieve.shortfall().is_none())
                .then(|| sieve.pass(Draw::new(generator.attempt_within(index, &mut fuel))))
        });
        attempts.flatten()
    }

    /// An [`attempt`](Self::attempt), ready for a [`Sieve`]. Draws may be made on any number of threads.
    pub fn draw(&self, index: u64) -> Draw {
        Draw::new(self.attempt(index))
    }

    /// What turns draws 0, 1, 2 and so on into [`puzzles`](Self::puzzles).
    pub fn sieve(&self) -> Sieve {
        Sieve::new(self.0.seed)
    }

    /// A warning, if such puzzles are known to be rare.
    pub fn caution(&self) -> Option<Message> {
        let Goal::Needs(needs) = &self.0.goal else { return None };
        RARE.contains(&needs.technique.id).then(|| message!("generate-rare", id = needs.technique.id))
    }
}
