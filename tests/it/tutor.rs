use serde_json::json;
use whydoku::{Attempt, Candidate, Depth, HintKind, Options, Puzzle, Solutions, Status};

use crate::common::{MISPRINT, THESIS, generated, of_every_kind, verified, whydoku, whydoku_json};

fn solution(puzzle: &Puzzle) -> Vec<u8> {
    let Solutions::One(solution) = whydoku::solve(puzzle) else {
        panic!("a generated puzzle has one solution")
    };
    solution
}

fn index(puzzle: &Puzzle, one: &Candidate) -> usize {
    (one.cell.row() - 1) * puzzle.size() + one.cell.column() - 1
}

/// Every seventh cell entered, as by a player who did not take the easiest way.
fn scattered(solution: &[u8]) -> Attempt {
    let mut attempt = Attempt::default();
    attempt.entries =
        solution.iter().enumerate().map(|(cell, &digit)| if cell % 7 == 3 { digit } else { 0 }).collect();
    attempt
}

#[test]
fn following_the_hints_solves_every_kind() {
    for puzzle in of_every_kind() {
        let solution = solution(&puzzle);
        let mut attempt = scattered(&solution);
        loop {
            let hint = whydoku::hint(&puzzle, &attempt, Depth::Reason, &Options::default());
            verified(&hint);
            if hint.kind == Some(HintKind::Solved) {
                break;
            }
            let placed = hint.steps().last().unwrap().placements[0];
            assert_eq!(std::mem::replace(&mut attempt.entries[index(&puzzle, &placed)], placed.digit), 0);
            assert_eq!(placed.digit, solution[index(&puzzle, &placed)]);
        }
    }
}

#[test]
fn a_planted_mistake_is_named_and_proved() {
    for puzzle in of_every_kind() {
        let (solution, size) = (solution(&puzzle), puzzle.size() as u8);
        for cell in (0..solution.len()).filter(|&cell| puzzle.givens()[cell] == 0).step_by(9) {
            let (mut entered, mut rubbed) = (scattered(&solution), scattered(&solution));
            entered.entries[cell] = solution[cell] % size + 1;
            rubbed.entries[cell] = 0;
            rubbed.marks = vec![vec![]; cell];
            rubbed.marks.push((1..=size).filter(|&digit| digit != solution[cell]).collect());
            for (attempt, digit) in [(&entered, entered.entries[cell]), (&rubbed, solution[cell])] {
                let hint = whydoku::hint(&puzzle, attempt, Depth::Reason, &Options::default());
                assert_eq!(hint.kind, Some(HintKind::Mistake));
                assert_eq!(
                    hint.mistakes.iter().map(|one| (index(&puzzle, one), one.digit)).collect::<Vec<_>>(),
                    [(cell, digit)]
                );
                verified(&hint);
            }
            rubbed.partial_marks = true;
            assert_eq!(
                whydoku::hint(&puzzle, &rubbed, Depth::Where, &Options::default()).kind,
                Some(HintKind::Step)
            );
        }
    }
}

#[test]
fn a_hint_never_repeats_what_the_marks_show() {
    let puzzle = &generated(json!({"needs": "pointing"}), 1)[0];
    let mut attempt = Attempt::default();
    (attempt.entries, attempt.marks) = (vec![0; 81], vec![(1..=9).collect(); 81]);
    loop {
        let hint = whydoku::hint(puzzle, &attempt, Depth::Reason, &Options::default());
        let first = &hint.steps()[0];
        if let Some(placed) = first.placements.first() {
            attempt.entries[index(puzzle, placed)] = placed.digit;
            continue;
        }
        first
            .eliminations
            .iter()
            .for_each(|gone| attempt.marks[index(puzzle, gone)].retain(|&digit| digit != gone.digit));
        let next = whydoku::hint(puzzle, &attempt, Depth::Reason, &Options::default());
        assert!(
            next.steps()
                .iter()
                .flat_map(|step| &step.eliminations)
                .all(|gone| !first.eliminations.contains(gone))
        );
        assert!(verified(&next) > 0);
        break;
    }
}

#[test]
fn no_rung_leaks_a_later_one() {
    let rung = |depth: &str, format: &str| whydoku(&["hint", THESIS, "--depth", depth, "--format", format]).1;
    for format in ["text", "json"] {
        assert!(!rung("1", format).to_lowercase().contains("hidden"));
        assert!(rung("2", format).contains("Hidden Single") && !rung("2", format).contains("can 3 go"));
        assert!(rung("3", format).contains("can 3 go") && !rung("3", format).contains("r9c4"));
        assert!(rung("4", format).contains("r9c4"));
    }
    assert!(!rung("3", "json").contains("solution"));
    insta::assert_snapshot!("rungs", ["1", "2", "3", "4"].map(|depth| rung(depth, "text")).join("\n"));
}

#[test]
fn all_open_steps_start_with_the_obvious_and_each_holds_alone() {
    let (_, hint) = whydoku_json(&["hint", THESIS, "--all"]);
    let steps = hint["steps"].as_array().unwrap();
    assert_eq!(steps[0]["technique"], "hidden-single");
    assert!(steps.iter().any(|step| step["rating"].as_f64() > Some(3.0)));
    assert_eq!(verified(&hint), steps.len());
}

#[test]
fn a_faulty_puzzle_has_no_hint() {
    let (status, hint) = whydoku_json(&["hint", MISPRINT]);
    assert_eq!((status, &hint["status"]), (1, &json!("multiple-solutions")));
}

#[test]
fn why_is_much_shorter_than_the_solve_up_to_the_cell() {
    let mut shares = vec![];
    for puzzle in generated(json!({"level": "easy"}), 4) {
        let steps = whydoku::explain(&puzzle, &Options::default()).steps;
        for (before, placed) in steps
            .iter()
            .enumerate()
            .filter_map(|(before, step)| Some((before, *step.placements.first()?)))
            .step_by(5)
        {
            let answer =
                whydoku::why(&puzzle, placed.cell.to_string().parse().unwrap(), &Options::default()).unwrap();
            assert_eq!(
                (answer.status, &answer.steps.last().unwrap().placements[..]),
                (Status::Answered, &[placed][..])
            );
            shares.push(verified(&answer) as f64 / (before + 1) as f64);
        }
    }
    shares.sort_by(f64::total_cmp);
    assert!(shares[shares.len() / 2] < 0.5, "{shares:?}");
}

#[test]
fn why_rules_a_digit_out_and_refuses_what_is_off_the_grid() {
    let answer = |question| whydoku_json(&["why", THESIS, question]).1;
    assert_eq!(answer("r1c1=6")["answer"], "r1c1 cannot be 6, because row 1 has 6 in r1c8.");
    assert_eq!(answer("A4")["answer"], "r1c4 is 2: that is a given.");
    assert!(verified(&answer("r1c1=5")) > 0);
    for question in ["r10c1", "r1c1=10", "r1c1=0", "here"] {
        assert_eq!(whydoku(&["why", THESIS, question]).0, 2, "{question}");
    }
}

#[test]
fn a_childs_mistake_is_pointed_at_and_not_counted_out() {
    for depth in ["1", "4"] {
        let flags = ["--voice", "child", "--symbols", "colours", "--depth", depth];
        let said =
            whydoku(&[&["hint", "12.43.1221.34321", "--position", "12443.1221.34321"], &flags[..]].concat())
                .1;
        assert!(said.starts_with("Oops! The yellow with a question mark") && said.contains("★?"), "{said}");
        assert!(!said.contains("row 1"), "{said}");
    }
}

#[test]
fn the_picture_of_a_childs_lost_mark_does_not_give_it_away() {
    let (puzzle, mut attempt, mut options): (Puzzle, _, _) =
        ("12.43.1221.34321".parse().unwrap(), Attempt::default(), Options::default());
    (attempt.marks, options.voice) = (vec![vec![], vec![], vec![4]], whydoku::Voice::Child);
    let pictures = whydoku::hint(&puzzle, &attempt, Depth::Where, &options).pictures(&puzzle, &options);
    assert_eq!(pictures.len(), 1);
    assert_eq!(pictures[0].step().unwrap().placements, []);
}
