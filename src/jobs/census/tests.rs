//! The expected figures are those of Toh (2007) and of Burgers, Smith and Varga (2014).

use itertools::Itertools;

use super::*;
use crate::puzzle::Puzzle;
use crate::solver::exact::solve;

#[test]
fn blocks_are_counted_as_published() {
    for (rows, columns, expected) in [
        (2, 2, [16, 14, 4, 8, 2]),
        (2, 3, [128, 98, 44, 16, 6]),
        (3, 2, [128, 98, 44, 16, 6]),
        (3, 3, [4_096, 2_398, 4_800, 40, 26]),
    ] {
        let found = count_blocks(rows, columns).unwrap();
        assert_eq!(
            [found.orientations, found.acyclic, found.most_fillings, found.one_filling, found.cycles],
            expected
        );
    }
    let nine = count_blocks(3, 3).unwrap();
    assert_eq!((nine.with_most_fillings, nine.blocks_by_fillings[&261]), (2, 16));
    assert_eq!(nine.blocks_by_fillings.range(1_001..).map(|(_, blocks)| blocks).sum::<u64>(), 34);
}

#[test]
fn every_order_of_digits_fills_exactly_one_block() {
    for (rows, columns) in [(1, 7), (2, 4), (2, 5), (3, 3)] {
        let counts = count_blocks(rows, columns).unwrap().blocks_by_fillings;
        let total: u64 = counts.iter().map(|(fillings, blocks)| fillings * blocks).sum();
        assert_eq!(total, (1..=(rows * columns) as u64).product::<u64>());
    }
}

#[test]
fn the_three_classes_of_2x2_blocks_differ_in_what_is_diagonal_to_1() {
    let classes = count_blocks(2, 2).unwrap().class_list;
    assert_eq!(
        classes.iter().map(|class| (class.fillings, class.size)).collect_vec(),
        [(1, 8), (2, 4), (4, 2)]
    );
    for digits in (1..=4).permutations(4) {
        let diagonal = digits[3 - digits.iter().position(|&digit| digit == 1).unwrap()];
        assert!([(1, 3), (2, 4), (4, 2)].contains(&(Block::of_digits(2, 2, &digits).fillings(), diagonal)));
    }
}

#[test]
fn shidoku_is_counted_as_published() {
    let found = count_shidoku();
    assert_eq!((found.latin_squares, found.grids, found.grids_with_first_box_fixed), (576, 288, 12));
    assert_eq!((found.fewest_clues, found.fewest_clue_puzzles, found.greater_than_puzzles), (4, 25_728, 224));
    let types =
        found.board_types.iter().map(|t| format!("{} {} {}", t.classes.join(","), t.grids, t.solutions));
    assert_eq!(
        types.collect_vec(),
        ["I,I 32 1", "I,II 64 1", "I,III 64 1", "II,III 64 1", "II,II 32 2", "III,III 32 4"]
    );
    assert!(
        greater_than_puzzles().chain(four_clue_puzzles()).all(|puzzle| solve(&puzzle).unique().is_some())
    );
}

#[test]
fn the_figures_of_the_thesis_have_one_solution_and_three() {
    let right = "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...";
    let left = "..32......76...41..14..9..5..8.3...2...742...5...6.1..1..4..32..25...84.......9..";
    fn count(puzzle: &Puzzle) -> usize {
        let crate::Solutions::Several([a, b]) = solve(puzzle) else {
            return solve(puzzle).unique().iter().len();
        };
        let cell = a.iter().zip(&b).position(|(a, b)| a != b).unwrap();
        let with = |digit| [&puzzle.givens()[..cell], &[digit], &puzzle.givens()[cell + 1..]].concat();
        (1..=9).map(|digit| count(&puzzle.with_givens(with(digit)))).sum()
    }
    assert_eq!([right, left].map(|givens| count(&givens.parse().unwrap())), [1, 3]);
}

#[test]
fn a_typed_block_is_read_and_analysed() {
    let block: Block = ". > . < .\nv   ^   v\n. < . > .".parse().unwrap();
    assert_eq!(block.to_string(), "></v^v/<>");
    assert_eq!(block.drawing().parse(), Ok(block));
    assert_eq!((block.minimal_cells(), block.maximal_cells()), (vec![1, 3, 5], vec![0, 2, 4]));
    assert_eq!((block.cycle(), block.fillings()), (None, 44));
    let ring: Block = ">/^v/<".parse().unwrap();
    assert_eq!((ring.cycle(), ring.fillings(), ring.hasse_lines()), (Some(vec![0, 1, 3, 2]), 0, None));
    // Rising rows and columns make a standard Young tableau, which the hook length formula counts.
    assert_eq!(Block { rows: 5, columns: 5, pattern: 0 }.fillings(), 701_149_020);
    for text in ["", "></v^/<>", "></v^v", "v/<", "1 > 2", &"<".repeat(99)] {
        assert!(text.parse::<Block>().is_err(), "{text}");
    }
}
