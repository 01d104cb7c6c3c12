//! How much a reader has to follow.

use std::ops::RangeInclusive;
use std::path::Path;

use whydoku::{Explanation, Options, Record, Step};

use crate::latency::milliseconds;
use crate::puzzles::records;
use crate::timing::median;

const BASICS: [&str; 11] = [
    "unique-missing-candidate",
    "hidden-single",
    "naked-single",
    "pointing",
    "claiming",
    "naked-pair",
    "naked-triple",
    "naked-quad",
    "hidden-pair",
    "hidden-triple",
    "hidden-quad",
];

fn advanced(explanation: &Explanation) -> impl Iterator<Item = &Step> {
    explanation.steps.iter().filter(|step| !BASICS.contains(&step.technique))
}

/// The puzzles need a column `rating`.
pub fn classic(file: &Path) {
    let records: Vec<Record> = records(file).collect();
    let rating = |record: &Record| record.field("rating")?.parse().ok();
    let rated = |band: RangeInclusive<f64>| {
        records
            .iter()
            .filter(move |record| band.contains(&rating(record).expect("each puzzle has a rating")))
            .map(|record| &record.puzzle)
    };
    let mut options = Options::default();
    for band in [7.0..=7.9, 8.0..=9.0] {
        let (mut times, mut largest, mut steps) = (vec![], vec![], 0);
        for puzzle in rated(band.clone()) {
            let (time, explanation) = milliseconds(|| whydoku::explain(puzzle, &options));
            let facts = advanced(&explanation).map(|step| step.uses.cells.len() + step.uses.places.len());
            largest.push(facts.max().unwrap_or(0) as f64);
            steps += advanced(&explanation).count();
            times.push(time);
        }
        println!(
            "rated {band:?} ({}): {:.2} advanced steps, the largest of {} facts; {:.0} ms",
            times.len(),
            steps as f64 / times.len() as f64,
            median(largest),
            median(times),
        );
    }
    options.shortest = true;
    let counts: Vec<_> =
        rated(4.2..=7.3).map(|puzzle| advanced(&whydoku::explain(puzzle, &options)).count()).collect();
    let in_one = counts.iter().filter(|&&count| count <= 1).count();
    println!("rated 4.2..=7.3, shortest: {in_one} of {} in one advanced step", counts.len());
}

pub fn variants(file: &Path) {
    let puzzles: Vec<Record> = records(file).collect();
    let (mut droughts, mut trials) = (vec![], 0);
    for Record { puzzle, .. } in &puzzles {
        let steps = whydoku::explain(puzzle, &Options::default()).steps;
        droughts.extend(steps.split(|step| !step.placements.is_empty()).map(<[Step]>::len).max());
        trials += usize::from(steps.iter().any(|step| step.technique == "trial"));
    }
    println!(
        "{} ({}): {} go more than 12 steps without a digit, {} at worst; {trials} need a trial",
        file.file_name().unwrap_or_default().display(),
        puzzles.len(),
        droughts.iter().filter(|&&steps| steps > 12).count(),
        droughts.iter().max().unwrap_or(&0),
    );
}
