//! Speed, as ratios to peers in the same run. See docs/benchmarks.md.
//!
//! `cargo bench -- [--skfr PATH] [--puzzles FILE] [--hard FILE] [--published FILE]… [--killers FILE]
//! [--pencilmark PYTHON] [--photo FILE]… [--only NAME]`

mod killers;
mod latency;
mod paths;
mod photos;
mod puzzles;
mod races;
mod timing;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
struct Args {
    /// The skfr program, for the rating race
    #[arg(long)]
    skfr: Option<PathBuf>,
    /// Classic 9x9 puzzles to grade, in any format [default: 3,000 made by qqwing]
    #[arg(long)]
    puzzles: Option<PathBuf>,
    /// Classic 9x9 puzzles rated above 9.3
    #[arg(long)]
    hard: Option<PathBuf>,
    /// Published puzzles to explain, hint and ask about; the 9x9 ones are used
    #[arg(long)]
    published: Vec<PathBuf>,
    /// Killers to explain; the 9x9 ones are used
    #[arg(long)]
    killers: Option<PathBuf>,
    /// A Python that has pencilmark, for the killer race
    #[arg(long)]
    pencilmark: Option<PathBuf>,
    /// Photos or screenshots to read
    #[arg(long)]
    photo: Vec<PathBuf>,
    /// Run one part: grade, hard, generate, course, latency, killers, photos or paths
    #[arg(long)]
    only: Option<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    let wants = |part: &str| args.only.as_deref().is_none_or(|only| only == part);
    if wants("grade") {
        races::grading(args.puzzles.as_deref(), args.skfr.as_deref());
    }
    if wants("hard") {
        args.hard.iter().for_each(|file| races::hardest(file, args.skfr.as_deref()));
    }
    if wants("generate") {
        races::generating();
    }
    if wants("course") {
        races::teaching();
    }
    if wants("latency") {
        args.published.iter().for_each(|file| latency::report(file));
    }
    if wants("killers") {
        args.killers.iter().for_each(|file| killers::report(file, args.pencilmark.as_deref()));
    }
    if wants("photos") {
        args.photo.iter().for_each(|file| photos::report(file));
    }
    if wants("paths") {
        args.puzzles.iter().for_each(|file| paths::classic(file));
        args.published.iter().for_each(|file| paths::variants(file));
    }
}
