//! Malay, Chinese, and a user's own messages.

mod complete;
mod outline;
mod own_file;
mod spoken;

use assert_cmd::Command;
use whydoku::Language;

const SHIDOKU: &str = "12.43.1221.34321";

fn translated() -> impl Iterator<Item = Language> {
    Language::BUILT_IN.iter().copied().filter(|&language| language != Language::English)
}

/// The exit status, the standard output and the standard error.
fn run(arguments: &[&str], language: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    let output =
        command.args(arguments).args(["--language", language]).env_remove("COLUMNS").output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}
