//! The time limit, cancelling, and news of progress.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::proof::Rating;
use crate::techniques::{DONE, Flow};

/// How far a long solve has got.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// The cells that are still to be filled.
    pub empty_cells: usize,
    /// The hardest step so far.
    pub rating: Rating,
}

/// Hears of progress many times a second during the slow searches.
#[derive(Clone)]
pub(crate) struct Listener(pub Arc<dyn Fn(Progress) + Send + Sync>);

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Listener")
    }
}

/// Asked now and then during a solve whether to go on.
#[derive(Clone, Default)]
pub(crate) struct Watch<'a> {
    pub deadline: Option<Instant>,
    listener: Option<&'a Listener>,
    cancel: Option<&'a Arc<AtomicBool>>,
    pub progress: Progress,
    /// How many threads a long search may use.
    pub threads: usize,
}

impl<'a> Watch<'a> {
    /// Starts the clock, if there is a limit.
    pub fn new(
        limit: Option<Duration>,
        listener: Option<&'a Listener>,
        cancel: Option<&'a Arc<AtomicBool>>,
    ) -> Self {
        let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { deadline, listener, cancel, progress: Progress::default(), threads: 1 }
    }

    /// A watch that allows half of the time that is left.
    pub fn halved(&self) -> Self {
        let halfway = |deadline: Instant| deadline - deadline.saturating_duration_since(Instant::now()) / 2;
        Self { deadline: self.deadline.map(halfway), ..self.clone() }
    }

    /// A watch that allows a moment more, in which to put what was found into words.
    pub fn with_grace(&self) -> Self {
        Self { deadline: self.deadline.map(|deadline| deadline + Duration::from_millis(250)), ..self.clone() }
    }

    #[inline]
    pub fn is_out_of_time(&self) -> bool {
        self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The same question, for a search that may hold on to nothing borrowed.
    pub fn stop_signal(&self) -> impl Fn() -> bool + Send + 'static {
        let (deadline, cancel) = (self.deadline, self.cancel.cloned());
        move || Watch { deadline, cancel: cancel.as_ref(), ..Watch::default() }.is_out_of_time()
    }

    pub fn pulse(&self) -> Flow {
        if let Some(Listener(tell)) = self.listener {
            tell(self.progress);
        }
        if self.is_out_of_time() { ControlFlow::Break(()) } else { DONE }
    }
}
