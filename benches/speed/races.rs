//! The command against its peers, on one thread.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use whydoku::{Options, Puzzle};

use crate::timing::{WHYDOKU, command, race};

/// Each band's name, its ratings in tenths, and how many puzzles to time so that start-up is noise.
const BANDS: [(&str, std::ops::RangeInclusive<u32>, usize); 3] =
    [("below 6.2", 0..=61, 20_000), ("6.2 to 7.9", 62..=79, 2_000), ("8.0 to 9.3", 80..=93, 200)];

fn line(puzzle: &Puzzle) -> String {
    puzzle.givens().iter().map(|&digit| char::from(b".123456789"[usize::from(digit)])).collect()
}

/// Rates `band.txt` in a folder.
fn skfr_in(folder: &Path, skfr: &Path) -> Command {
    let mut peer = command(skfr.canonicalize().expect("skfr exists"), "-iband");
    peer.current_dir(folder);
    peer
}

/// Each puzzle as a line, with its rating in tenths and whether singles solve it.
fn rated(file: Option<&Path>) -> Vec<(String, u32, bool)> {
    let made = || command("qqwing", "--generate 3000 --one-line").output().expect("qqwing runs").stdout;
    let text = file.map_or_else(made, |file| fs::read(file).expect("the puzzles can be read"));
    let mut singles = Options::default();
    singles.allow = "singles".parse().expect("a family");
    let rate = |puzzle: Puzzle| {
        let rating = whydoku::grade_rating(&puzzle, &Options::default()).grade?.rating.value();
        Some((
            line(&puzzle),
            (rating * 10.0).round() as u32,
            whydoku::grade(&puzzle, &singles).status == whydoku::Status::Solved,
        ))
    };
    whydoku::read_puzzles(&text).flatten().filter(|puzzle| puzzle.size() == 9).filter_map(rate).collect()
}

pub fn grading(file: Option<&Path>, skfr: Option<&Path>) {
    let (puzzles, folder) = (rated(file), tempfile::tempdir().expect("a scratch folder"));
    let path = folder.path().join("band.txt");
    let write = |count: usize, keep: &dyn Fn(u32, bool) -> bool| {
        let lines =
            puzzles.iter().filter(|puzzle| keep(puzzle.1, puzzle.2)).map(|puzzle| format!("{}\n", puzzle.0));
        let lines: Vec<String> = lines.collect();
        fs::write(&path, lines.iter().cycle().take(count).cloned().collect::<String>())
            .expect("the band can be written");
        lines.len()
    };
    let grade = |flags: &str| {
        let mut grade = command(WHYDOKU, &format!("grade {flags}"));
        grade.arg(&path);
        grade
    };
    let one_thread = || grade("--scale rating --threads 1");
    let show = |name: &str, distinct: usize, count: usize, peer: &str, [ours, theirs]: [f64; 2]| {
        let each = |seconds: f64| seconds * 1e6 / count as f64;
        println!(
            "{name} ({distinct} puzzles): {:.0} µs each, {peer} {:.0} µs, ratio {:.1}",
            each(ours),
            each(theirs),
            theirs / ours
        );
    };

    let distinct = write(50_000, &|_, by_singles| by_singles);
    let qqwing = || {
        let mut qqwing = command("qqwing", "--solve --stats --one-line");
        qqwing.stdin(File::open(&path).expect("the band exists"));
        qqwing
    };
    show("singles", distinct, 50_000, "qqwing", race([&one_thread, &qqwing]));
    for (skfr, (name, ratings, count)) in skfr.into_iter().cycle().zip(BANDS) {
        let distinct = write(count, &|rating, _| ratings.contains(&rating));
        let portable = || {
            let mut portable = one_thread();
            portable.env("WHYDOKU_PORTABLE", "1");
            portable
        };
        let [ours, portable, theirs] = race([&one_thread, &portable, &|| skfr_in(folder.path(), skfr)]);
        show(name, distinct, count, "skfr", [ours, theirs]);
        println!("  without vector instructions: ratio {:.1}", theirs / portable);
    }
    write(20_000, &|rating, _| rating <= 93);
    let [one, two] = race([&one_thread, &|| grade("--scale rating --threads 2")]);
    println!("two threads against one: {:.2}", one / two);
    write(2_000, &|rating, _| rating <= 40);
    println!(
        "--scale all, rated up to 4.0: {:.0} puzzles a second",
        2_000.0 / race([&|| grade("--scale all --threads 1")])[0]
    );
}

pub fn hardest(file: &Path, skfr: Option<&Path>) {
    let text = fs::read(file).expect("the puzzles can be read");
    let lines: Vec<String> = whydoku::read_puzzles(&text).flatten().map(|puzzle| line(&puzzle)).collect();
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("band.txt");
    fs::write(&path, lines.join("\n") + "\n").expect("the band can be written");
    let grade = |threads: usize, input: &str| {
        command(WHYDOKU, &format!("grade --scale rating --threads {threads} {input}"))
    };
    let all = || {
        let mut all = grade(1, "");
        all.arg(&path);
        all
    };
    if let Some(skfr) = skfr {
        let [ours, theirs] =
            race([&all, &|| skfr_in(folder.path(), skfr)]).map(|seconds| seconds * 1e3 / lines.len() as f64);
        println!(
            "above 9.3 ({} puzzles): {ours:.0} ms each, skfr {theirs:.0} ms, ratio {:.1}",
            lines.len(),
            theirs / ours
        );
    }
    if let Some(last) = lines.last() {
        let [one, two] = race([&|| grade(1, last), &|| grade(2, last)]);
        println!("the last of them alone: {one:.2} s, and {:.2} times as fast on two threads", one / two);
    }
}

pub fn generating() {
    const COUNT: usize = 100;
    let ours = |flags: &str, count: usize| {
        command(WHYDOKU, &format!("generate {flags} --count {count} --seed 1 --threads 1"))
    };
    for (level, difficulty) in [("easy", "easy"), ("mild", "intermediate")] {
        let qqwing = || command("qqwing", &format!("--generate {COUNT} --difficulty {difficulty}"));
        let [ours, theirs] = race([&|| ours(&format!("--level {level}"), COUNT), &qqwing])
            .map(|seconds| seconds * 1e3 / COUNT as f64);
        println!(
            "generate {level}: {ours:.2} ms each, qqwing {difficulty} {theirs:.1} ms, ratio {:.0}",
            theirs / ours
        );
    }
    for kind in ["greater-than", "difference"] {
        println!(
            "generate 9x9 {kind}: {:.0} ms each",
            race([&|| ours(&format!("--kind {kind}"), 10)])[0] * 100.0
        );
    }
}

pub fn teaching() {
    for name in ["colours", "classic", "greater-than", "difference", "killer"] {
        let [seconds] = race([&|| command(WHYDOKU, &format!("course {name} --format pdf"))]);
        println!("course {name}: {seconds:.1} s");
    }
}
