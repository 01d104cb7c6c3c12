//! Timing whole commands.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 3;

pub const WHYDOKU: &str = env!("CARGO_BIN_EXE_whydoku");

pub fn command(program: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments.split_whitespace());
    command
}

/// The best wall-clock seconds of each command. They take turns, so a busy spell slows them alike.
pub fn race<const N: usize>(runners: [&dyn Fn() -> Command; N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..ROUNDS {
        for (runner, best) in runners.iter().zip(&mut best) {
            let mut command = runner();
            let started = Instant::now();
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
            *best = best.min(started.elapsed().as_secs_f64());
            let status = status.unwrap_or_else(|fault| panic!("{command:?}: {fault}"));
            assert!(status.success() || command.get_program() != WHYDOKU, "{command:?} failed");
        }
    }
    best
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
