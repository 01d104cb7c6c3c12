use rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use super::*;
use crate::proof::check::is_solution;
use crate::solver::exact::{Solutions, solve};

fn puzzle(json: Value) -> Puzzle {
    Puzzle::from_json(json).unwrap()
}

fn a_solution(puzzle: &Puzzle) -> Vec<u8> {
    match solve(puzzle) {
        Solutions::One(grid) | Solutions::Several([grid, _]) => grid,
        Solutions::None => panic!("no solution"),
    }
}

fn assert_disguises_agree(puzzle: &Puzzle, solution: &[u8], rng: &mut impl Rng) {
    let expected = key(puzzle);
    for _ in 0..3 {
        let disguise = Disguise::random(puzzle, rng);
        let other = disguise.apply(puzzle);
        assert_eq!(key(&other), expected);
        assert!(is_solution(&other, &disguise.grid(solution)));
    }
}

#[test]
fn classic_grids_from_empty_to_full_have_one_form() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 4), (5, 5)] {
        let size = rows * columns;
        let empty = puzzle(json!({"size": size, "box": [rows, columns]}));
        // Shifted rows make a grid with very many symmetries of its own.
        let shifted = |cell: usize| cell / size % rows * columns + cell / size / rows + cell % size;
        let regular: Vec<u8> = (0..size * size).map(|cell| (shifted(cell) % size + 1) as u8).collect();
        for full in [regular, a_solution(&empty)] {
            for percent in [0, 2, 10, 30, 97, 100] {
                let givens =
                    full.iter().map(|&d| if rng.next_u32() % 100 < percent { d } else { 0 }).collect();
                assert_disguises_agree(&empty.with_givens(givens), &full, &mut rng);
            }
        }
    }
}

#[test]
fn variants_have_one_form() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(2);
    let mut marks = vec![""; 16];
    (marks[0], marks[6]) = ("12", "234");
    for json in [
        json!({"size": 4, "candidates": marks}),
        json!({"givens": ".1....2.........", "regions": "1112132233424344"}),
        json!({"givens": ".1....2.........", "constraints": [{"type": "diagonals"}]}),
        json!({"size": 6, "constraints": [{"type": "greater", "cells": ["r1c1", "r1c2"]},
            {"type": "difference", "cells": ["r3c2", "r3c1"], "value": 2},
            {"type": "thermo", "cells": ["r5c5", "r4c4", "r4c3"]}]}),
        json!({"size": 5, "constraints": [{"type": "ratio", "cells": ["r1c1", "r1c2"], "value": 2}]}),
    ] {
        let puzzle = puzzle(json);
        (0..8).for_each(|_| assert_disguises_agree(&puzzle, &a_solution(&puzzle), &mut rng));
    }
}

#[test]
fn different_puzzles_keep_different_keys() {
    let keys = ["1...............", "12..............", "1.2.............", "1.....1........."]
        .map(|givens| key(&puzzle(json!({ "givens": givens }))));
    assert_eq!(keys.iter().collect::<std::collections::HashSet<_>>().len(), 4);
}
