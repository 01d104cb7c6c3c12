//! Runs a pipeline of techniques over a grid: one chosen step at a time for a person to follow
//! ([`stepper`]), or in waves for a rating ([`waves`]).

mod deduction;
#[cfg(vectors)]
pub(crate) mod sprint;
pub(crate) mod stepper;
mod watch;
pub(crate) mod waves;

pub(crate) use deduction::Deduction;
pub use watch::Progress;
pub(crate) use watch::{Listener, Watch};

use crate::solver::grid::Rules;
use crate::techniques::Rung;
use crate::techniques::{Technique, Techniques};

/// Calls a function that is generic over the width of a cell set, at the width for this size.
macro_rules! at_width {
    ($size:expr, $function:ident($($argument:expr),* $(,)?)) => {
        if $crate::solver::grid::is_narrow($size) {
            $function::<{ $crate::solver::grid::NARROW }>($($argument),*)
        } else {
            $function::<{ $crate::solver::grid::WIDE }>($($argument),*)
        }
    };
}
pub(crate) use at_width;

/// Which techniques a solve may use.
#[derive(Clone, Copy)]
pub(crate) struct Permit<'a> {
    pub techniques: &'a Techniques,
    pub uniqueness: bool,
}

impl Permit<'_> {
    pub const EVERYTHING: Permit<'static> = Permit { techniques: &Techniques::ALL, uniqueness: true };

    #[inline]
    pub fn allows(self, technique: &Technique) -> bool {
        self.techniques.has(technique) && (self.uniqueness || !technique.assumes_unique())
    }

    #[inline]
    pub fn opens<const W: usize>(self, rung: &Rung<W>, rules: &Rules) -> bool {
        rung.suits(rules)
            && rung.techniques().any(|technique| self.allows(technique))
            && rung.built_on.iter().all(|technique| self.allows(technique))
    }

    /// Whether a rung's easiest finds might all be forbidden, so that it must report harder ones.
    pub fn splits<const W: usize>(self, rung: &Rung<W>) -> bool {
        !rung.techniques().all(|technique| self.allows(technique))
    }
}

/// Why a run of a pipeline ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// Every cell is filled.
    Filled,
    /// No permitted technique applies.
    Stuck,
    /// The puzzle turned out not to have exactly one solution.
    Faulty,
    OutOfTime,
}
