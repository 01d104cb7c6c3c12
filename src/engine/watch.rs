//! The time limit, and news of progress.

use std::ops::ControlFlow;
use std::time::Instant;

use crate::options::{Listener, Options, Progress};
use crate::techniques::{DONE, Flow};

/// Asked now and then during a solve whether to go on.
#[derive(Default)]
pub(crate) struct Watch<'a> {
    deadline: Option<Instant>,
    listener: Option<&'a Listener>,
    pub progress: Progress,
}

impl<'a> Watch<'a> {
    /// Starts the clock, if there is a limit.
    pub fn new(options: &'a Options) -> Self {
        let deadline = options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { deadline, listener: options.progress.as_ref(), progress: Progress::default() }
    }

    #[inline]
    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn pulse(&self) -> Flow {
        if let Some(Listener(tell)) = self.listener {
            tell(self.progress);
        }
        if self.is_out_of_time() { ControlFlow::Break(()) } else { DONE }
    }
}
