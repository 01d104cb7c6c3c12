//! How long the command takes to read a picture and give a hint, and how much memory it needs.

use std::path::Path;
use std::process::Command;

use crate::timing::{WHYDOKU, race};

pub fn report(file: &Path) {
    let hint = |mut command: Command| {
        command.arg("hint").arg(file);
        command
    };
    let [seconds] = race([&|| hint(Command::new(WHYDOKU))]);
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%M", WHYDOKU]);
    let kilobytes = hint(timed)
        .output()
        .ok()
        .and_then(|output| String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<u64>().ok());
    let memory = kilobytes.map_or("no /usr/bin/time".into(), |kilobytes| format!("{} MB", kilobytes / 1000));
    println!("{}: hint in {:.0} ms, {memory}", file.file_name().unwrap_or_default().display(), seconds * 1e3);
}
