//! Runs work on a thread of its own, so that Python's other threads go on and Ctrl-C is heard.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Deep trials recurse, so a worker gets as much stack as a main thread.
pub const STACK_BYTES: usize = 8 << 20;
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// Set when nobody waits for the result any more.
pub type Cancel = Arc<AtomicBool>;

/// The result of `work`, or what a signal handler raised meanwhile. Then the work is cancelled but not
/// waited for, since some searches cannot be cut short.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Cancel) -> T + Send + 'static,
) -> PyResult<T> {
    let (cancel, (sender, mut receiver)) = (Cancel::default(), mpsc::sync_channel(1));
    let flag = cancel.clone();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || drop(sender.send(work(flag))))?;
    loop {
        // A receiver can be lent to another thread only exclusively.
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(BETWEEN_SIGNAL_CHECKS)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| cancel.store(true, Ordering::Relaxed))?;
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("whydoku failed; please report this as a bug"));
            }
        }
    }
}
