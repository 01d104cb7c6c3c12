//! The one line of progress. It appears on a terminal for any command that is not done at once.

use std::io::{self, IsTerminal};
use std::sync::{LazyLock, Once};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Said;
use crate::Message;

pub(super) const DELAY: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(150);

static LINE: LazyLock<ProgressBar> =
    LazyLock::new(|| ProgressBar::hidden().with_style(style("{spinner} {elapsed}  {wide_msg}")));

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

pub(super) fn is_watched() -> bool {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());
    *IS_TERMINAL
}

pub(super) fn start() {
    let show = || {
        thread::sleep(DELAY);
        LINE.set_draw_target(ProgressDrawTarget::stderr());
        LINE.enable_steady_tick(TICK);
    };
    if is_watched() {
        LINE.reset_elapsed();
        let _only_a_courtesy = thread::Builder::new().spawn(show);
    }
}

/// Clears the line for good.
pub(super) fn stop() {
    if is_watched() {
        LINE.finish_and_clear();
    }
}

/// Shows how many pieces of work are done, of about how many.
pub(super) fn count(done: usize, total: Option<usize>) {
    static STYLED: Once = Once::new();
    if is_watched() && total != Some(1) {
        let with_bar = "{spinner} {elapsed}  {bar:20} {pos}/{len}  {wide_msg}";
        STYLED.call_once(|| {
            LINE.set_style(style(total.map_or("{spinner} {elapsed}  {pos}  {wide_msg}", |_| with_bar)))
        });
        total.into_iter().for_each(|total| LINE.set_length(total as u64));
        LINE.set_position(done as u64);
    }
}

/// Says what is being worked on.
pub(super) fn say(what: &Message) {
    LINE.set_message(what.said());
}

/// Takes the line away while something else is written to the terminal.
pub(super) fn suspend<T>(write: impl FnOnce() -> T) -> T {
    if is_watched() { LINE.suspend(write) } else { write() }
}
