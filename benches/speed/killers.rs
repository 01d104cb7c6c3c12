//! Explaining killers, against pencilmark.

use std::path::Path;

use whydoku::{Format, Options, Puzzle, Record};

use crate::latency::milliseconds;
use crate::puzzles::nine_by_nine;
use crate::timing::{WHYDOKU, command, median, race};

/// The peer takes seconds over each, so it gets only so many, evenly spread.
const RACED: usize = 10;

pub fn report(file: &Path, python: Option<&Path>) {
    let puzzles: Vec<Puzzle> = nine_by_nine(file).collect();
    let time = |puzzle| milliseconds(|| whydoku::explain(puzzle, &Options::default())).0;
    let times: Vec<f64> = puzzles.iter().map(time).collect();
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!("explain {} killers: {:.1} ms, slowest {slowest:.0} ms", times.len(), median(times));
    let [making] = race([&|| command(WHYDOKU, "generate --kind killer --count 10 --seed 1 --threads 1")]);
    println!("generate 9x9 killer: {:.0} ms each", making * 100.0);

    let (Some(python), folder) = (python, tempfile::tempdir().expect("a scratch folder")) else { return };
    let (path, mut ratios) = (folder.path().join("killer.txt"), vec![]);
    for puzzle in puzzles.iter().step_by(puzzles.len().div_ceil(RACED)) {
        let Ok(link) = Record::from(puzzle.clone()).write(Format::Sudokuwiki) else { continue };
        std::fs::write(&path, link.split("bd=").last().unwrap_or_default()).expect("it can be written");
        let ours = || command(WHYDOKU, &format!("explain {} --format json", link.trim()));
        let theirs = || {
            let mut peer = command(python, "-m pencilmark rate --json --steps --explain teach");
            peer.arg(&path);
            peer
        };
        let [ours, theirs] = race([&ours, &theirs]);
        println!("  {:.0} ms, pencilmark {:.0} ms", ours * 1e3, theirs * 1e3);
        ratios.push(theirs / ours);
    }
    println!("against pencilmark, on {}: median ratio {:.0}", ratios.len(), median(ratios));
}
