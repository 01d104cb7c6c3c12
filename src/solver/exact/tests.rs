use rand_core::{Rng, SeedableRng};
use serde_json::json;

use super::*;
use crate::proof::check::is_solution;
use crate::puzzle::Boxes;
use crate::puzzle::{Cell, Mark};

fn puzzle(json: serde_json::Value) -> Puzzle {
    Puzzle::from_json(json).unwrap()
}

fn grids(solutions: &Solutions) -> &[Vec<u8>] {
    match solutions {
        Solutions::None => &[],
        Solutions::One(grid) => std::slice::from_ref(grid),
        Solutions::Several(grids) => grids,
    }
}

/// Holds all the searches to one verdict, and gives the number of solutions, up to two.
fn count(puzzle: &Puzzle) -> usize {
    let verdict = solve(puzzle);
    let network = Network::new(puzzle);
    let (mut searched, mut learnt) = (Solutions::None, Solutions::None);
    let mut finished = true;
    if let Some(start) = network.start(puzzle, puzzle.givens()) {
        finished = search::search(&network, &start, &mut searched, 6, &|| false);
        learning::search(&network, &start, &mut learnt, || false);
    }
    assert_eq!(grids(&verdict).len(), grids(&learnt).len());
    assert!(!finished || grids(&searched).len() == grids(&learnt).len());
    for grid in [&verdict, &searched, &learnt].into_iter().flat_map(grids) {
        assert!(is_solution(puzzle, grid));
    }
    grids(&verdict).len()
}

#[test]
fn every_empty_grid_has_several_solutions() {
    for size in [3, 4, 5, 6, 9, 12, 16, 25] {
        let empty = puzzle(json!({ "size": size }));
        let found = solve(&empty);
        assert!(found.are_several() && grids(&found).iter().all(|grid| is_solution(&empty, grid)), "{size}");
    }
}

#[test]
fn candidates_narrow_the_solutions() {
    // Figure 1.2 of Toh (2007), left, has three solutions.
    let givens = "..32......76...41..14..9..5..8.3...2...742...5...6.1..1..4..32..25...84.......9..";
    let first = "953214768276853419814679235748531692691742583532968174169485327325197846487326951";
    let mut marks: Vec<String> = first.chars().map(String::from).collect();
    assert_eq!(count(&puzzle(json!({ "givens": givens }))), 2);
    assert_eq!(count(&puzzle(json!({ "givens": givens, "candidates": marks }))), 1);
    marks[0] = "58".into();
    assert_eq!(count(&puzzle(json!({ "givens": givens, "candidates": marks }))), 0);
}

#[test]
fn the_searches_agree_on_random_puzzles() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let mut verdicts = [0; 3];
    for round in 0..300 {
        let size = [9, 6, 9, 5, 4][round % 5];
        let empty = puzzle(json!({ "size": size }));
        let full = grids(&solve(&empty))[0].clone();
        let mut givens: Vec<u8> =
            full.iter().map(|&d| if rng.next_u32() % 100 < 45 { d } else { 0 }).collect();
        if round % 3 == 0 {
            givens[rng.next_u32() as usize % full.len()] = 1;
        }
        let marked = empty.layout().neighbours().filter(|_| round % 5 != 0 && rng.next_u32() % 6 == 0);
        let marks = marked.map(|(a, b)| {
            let (high, low) = if full[a] > full[b] { (a, b) } else { (b, a) };
            let marks =
                [Mark::Greater, Mark::Difference(full[high] - full[low]), Mark::Sum(full[a] + full[b])];
            marks[a % 3].between([high, low].map(|cell| Cell::at(cell, size)))
        });
        verdicts[count(&Puzzle::new(size, Boxes::usual(size), givens, marks.collect()).unwrap())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}
