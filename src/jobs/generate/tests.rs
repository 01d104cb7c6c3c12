use itertools::Itertools;

use super::*;
use crate::puzzle::digits::grid_string;
use crate::solver::canonical;
use crate::techniques::catalogue;
use crate::{Level, Status, Techniques, explain, solve};

fn made(request: Request, count: usize) -> Vec<Puzzle> {
    let puzzles = Generator::new(&request).unwrap().puzzles().take(count).collect_vec();
    assert_eq!(puzzles.len(), count, "{request:?}");
    for puzzle in &puzzles {
        assert_eq!(solve(puzzle).unique().map(grid_string).unwrap(), puzzle.extra["solution"], "{request:?}");
    }
    puzzles
}

fn given_count(puzzle: &Puzzle) -> usize {
    puzzle.givens().iter().filter(|&&digit| digit != 0).count()
}

#[test]
fn a_puzzle_is_solved_with_the_technique_that_it_needs_and_stuck_without() {
    let order = catalogue::entries().iter().map(|entry| entry.technique).collect_vec();
    let last = order.iter().position(|technique| technique.id == "xy-wing").unwrap();
    for (index, technique) in order.iter().enumerate() {
        let is_for_marks = Kind::calling_for(technique).is_some();
        let is_scarce =
            ["mark-single", "whisper-sides"].contains(&technique.id) || RARE.contains(&technique.id);
        if index > last && !is_for_marks || is_scarce {
            continue;
        }
        // In a small house, a knock-on nearly always does what the list of fillings would.
        let is_small =
            is_for_marks && !["house-fillings", "wider-knock-on", "killer-pair"].contains(&technique.id);
        let (needs, size) = (Some(technique.id.into()), is_small.then_some(6));
        let puzzle = made(Request { needs, size, ..Request::default() }, 1).remove(0);
        for (allowed, status) in [(index + 1, Status::Solved), (index, Status::Stuck)] {
            let allow = Techniques::only(
                order[..allowed]
                    .iter()
                    .chain(order.iter().filter(|later| technique.relies_on(later)))
                    .copied(),
            );
            assert_eq!(
                explain(&puzzle, &Options { allow, ..Options::default() }).status,
                status,
                "{}",
                technique.id
            );
        }
    }
}

#[test]
fn puzzles_have_the_level_that_was_asked_for() {
    use Kind::*;
    let small =
        [GreaterThan, Difference, Duplex, Futoshiki, Consecutive, Kropki, Xv, Thermo, Diagonal, Jigsaw];
    let small = small.into_iter().map(|kind| (kind, 6, 4));
    for (kind, size, levels) in small.chain([(Classic, 4, 3), (Classic, 9, 6), (Classic, 12, 3)]) {
        for &level in &Level::ALL[..levels] {
            let request =
                Request { kind: Some(kind), size: Some(size), level: Some(level), ..Request::default() };
            let graded = crate::grade(&made(request, 1)[0], &Options::default());
            assert_eq!(graded.grade.unwrap().level, level, "{kind:?} {size}");
        }
    }
}

#[test]
fn greater_than_and_duplex_puzzles_have_no_givens() {
    for (kind, size) in [Kind::GreaterThan, Kind::Duplex].into_iter().cartesian_product([4, 6, 9]) {
        assert_eq!(
            given_count(&made(Request { kind: Some(kind), size: Some(size), ..Request::default() }, 1)[0]),
            0
        );
    }
}

#[test]
fn symmetry_and_counts_are_kept() {
    for puzzle in made(Request { symmetry: Symmetry::HalfTurn, givens: Some(31), ..Request::default() }, 3) {
        let pattern = puzzle.givens().iter().map(|&digit| digit != 0);
        assert!(pattern.clone().eq(pattern.rev()));
        assert_eq!(given_count(&puzzle), 31);
    }
    for (kind, givens) in [(Kind::Difference, None), (Kind::Futoshiki, Some(0)), (Kind::Kropki, None)] {
        let request =
            Request { kind: Some(kind), size: Some(4), marks: Some(7), givens, ..Request::default() };
        assert_eq!(made(request, 1)[0].constraints().len(), 7);
    }
}

#[test]
fn a_small_family_runs_out_and_never_repeats() {
    // There are 13 different 4x4 puzzles with four givens.
    let request = Request { size: Some(4), givens: Some(4), ..Request::default() };
    let keys =
        Generator::new(&request).unwrap().puzzles().map(|puzzle| canonical::key(&puzzle)).collect_vec();
    assert!(keys.iter().all_unique());
    assert_eq!(keys.len(), 13);
}

#[test]
fn what_the_refusals_say_of_4x4_grids_is_true() {
    let hidden_singles = Options { allow: "hidden-single".parse().unwrap(), ..Options::default() };
    // Every 4x4 grid is one of these two in disguise.
    for full in ["1234341221434321", "1234341223414123"].map(|grid| grid.parse::<Puzzle>().unwrap()) {
        for kept in 0..1_u32 << 16 {
            let givens =
                full.givens().iter().enumerate().map(|(cell, &digit)| digit * (kept >> cell & 1) as u8);
            assert_ne!(
                grade::grade_rating(&full.with_givens(givens.collect()), &hidden_singles).status,
                Status::Stuck
            );
        }
    }
    let request = Request { kind: Some(Kind::GreaterThan), size: Some(4), ..Request::default() };
    let plan = Plan::new(&request).unwrap();
    let drafts = (0..20_000).filter_map(|index| draft::Draft::random(&plan, &mut Dice::new(0, index)));
    let drafts = drafts.unique_by(|draft| draft.solution.clone()).collect_vec();
    assert_eq!(drafts.len(), 288);
    let grades =
        drafts.iter().filter_map(|draft| grade::grade_rating(&draft.puzzle, &Options::default()).grade);
    assert!(grades.into_iter().all(|grade| grade.level <= Level::Mild));
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    for (request, words) in [
        (r#"{"size": 4, "needs": "swordfish"}"#, "smaller pattern"),
        (r#"{"size": 4, "needs": "xy-wing"}"#, "singles solve"),
        (r#"{"size": 4, "level": "extreme"}"#, "singles solve"),
        (r#"{"kind": "classic", "needs": "minimal-cell"}"#, "greater-than"),
        (r#"{"needs": "x-wing", "level": "starter"}"#, "difficult"),
        (r#"{"needs": "luck"}"#, "not a technique"),
        (r#"{"size": 7}"#, "no boxes fit"),
        (r#"{"size": 9, "box": [2, 3]}"#, "does not fit"),
        (r#"{"givens": 16}"#, "17"),
        (r#"{"size": 6, "givens": 15, "symmetry": "half-turn"}"#, "symmetry"),
        (r#"{"kind": "difference", "givens": 0}"#, "reversing"),
        (r#"{"kind": "greater-than", "marks": 109}"#, "108"),
    ] {
        let refusal = Generator::new(&serde_json::from_str(request).unwrap()).unwrap_err().to_string();
        assert!(refusal.contains(words), "{request}: {refusal}");
    }
}

#[test]
fn different_requests_share_no_solution() {
    let levels = [Level::Easy, Level::Mild, Level::Difficult]
        .map(|level| Request { level: Some(level), ..Request::default() });
    let others = [
        Request::default(),
        Request { needs: Some("pointing".into()), ..Request::default() },
        Request { symmetry: Symmetry::HalfTurn, ..Request::default() },
        Request { givens: Some(30), ..Request::default() },
        Request { kind: Some(Kind::Thermo), ..Request::default() },
    ];
    let puzzles = levels.into_iter().chain(others).flat_map(|request| made(request, 4));
    assert!(puzzles.map(|puzzle| puzzle.extra["solution"].to_string()).all_unique());
}

#[test]
fn a_technique_that_random_grids_seldom_need_is_found() {
    for id in ["als-xz", "jellyfish"] {
        let puzzle = made(Request { needs: Some(id.into()), ..Request::default() }, 1).remove(0);
        let order = catalogue::entries().into_iter().map(|entry| entry.technique);
        let order = order.take_while_inclusive(|technique| technique.id != id).collect_vec();
        let status = |count: usize| {
            let allow = Techniques::only(order[..count].iter().copied());
            explain(&puzzle, &Options { allow, ..Options::default() }).status
        };
        assert_eq!([status(order.len() - 1), status(order.len())], [Status::Stuck, Status::Solved], "{id}");
    }
}

#[test]
fn the_manual_lists_the_rare_techniques_and_a_search_warns_of_them() {
    for id in RARE {
        assert!(include_str!("../../../docs/generating.md").contains(&format!("`{id}`")), "{id}");
        assert!(
            Generator::new(&Request { needs: Some(id.to_string()), ..Request::default() })
                .unwrap()
                .caution()
                .is_some()
        );
    }
}
