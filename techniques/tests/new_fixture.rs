//! Writes a technique's fixture; see docs/contributing.md.

use itertools::Itertools;
use serde_json::json;

use super::fixtures::undo;
use super::random::{self, KINDS};
use crate::proof::Rating;
use crate::puzzle::digits::grid_string;
use crate::puzzle::{Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Permit, Watch};
use crate::solver::examples::{self, Moment};
use crate::solver::grid::{Grid, NARROW, Rules};
use crate::techniques::catalogue;

/// The first position of a solve, with no easier routine step open, that shows the technique.
fn example(puzzle: &Puzzle, id: &str) -> Option<serde_json::Value> {
    let (rules, technique) = (Rules::new(puzzle), catalogue::by_id(id).expect("a technique's id"));
    let mut stepper = Stepper::<NARROW>::teaching(Grid::new(&rules), Permit::EVERYTHING);
    let mut position = Position::start(puzzle);
    while stepper.step(&mut Watch::default()).is_ok() {
        let next = stepper.taken.last()?;
        if (next.technique == technique || !next.technique.is_routine())
            && let Some(find) = examples::finds(puzzle, &position, id, Rating(0)).next()
        {
            let plain = Position::start(&puzzle.with_givens(position.values.clone()));
            let cells = (0..plain.values.len()).map(|cell| (cell, puzzle.layout().cell(cell)));
            let lost =
                cells.clone().map(|(cell, name)| (name, plain.candidates[cell] - position.candidates[cell]));
            let lost = lost.filter(|(_, digits)| digits.any()).collect_vec();
            let removed = lost.iter().map(|(name, digits)| format!("{name}={digits}")).collect_vec();
            let moment = Moment { position: grid_string(&position.values), removed };
            let struck = lost
                .iter()
                .flat_map(|(name, digits)| digits.iter().map(move |digit| format!("{name}={digit}")));
            let filled =
                cells.filter(|&(cell, _)| position.values[cell] != 0).map(|(_, name)| name.to_string());
            let spoils = |undone: &String| {
                let (puzzle, position) = undo(puzzle, &moment, undone);
                examples::finds(&puzzle, &position, id, find.rating).all(|other| !other.has_effect_of(&find))
            };
            if let Some(near_miss) = struck.chain(filled).find(spoils) {
                return Some(
                    json!({"position": moment.position, "removed": moment.removed, "near-miss": near_miss}),
                );
            }
        }
        next.change(&mut position);
    }
    None
}

#[test]
#[ignore = "writes the fixtures of the techniques that TECHNIQUES lists"]
fn new_fixture() {
    for id in std::env::var("TECHNIQUES").unwrap().split(',') {
        let given = std::env::var("PUZZLE").ok().map(|text| text.parse::<Puzzle>().unwrap());
        let sizes = |kind| if kind == random::Kind::Classic { 9 } else { 6 };
        // Where a classic grid shows the technique, that is the plainest example.
        let draws =
            (0..300).cartesian_product([random::Kind::Classic]).chain((0..5000).cartesian_product(KINDS));
        let random = draws.map(|(seed, kind)| random::puzzle(kind, sizes(kind), 0, seed).0);
        let found = given.into_iter().chain(random).find_map(|puzzle| Some((example(&puzzle, id)?, puzzle)));
        let (example, mut puzzle) = found.expect("no puzzle shows it; give one in PUZZLE");
        puzzle.id = None;
        puzzle.extra.insert("example".into(), example);
        let path = format!("{}/fixtures/techniques/{id}.json", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, json!(puzzle).to_string() + "\n").unwrap();
    }
}
