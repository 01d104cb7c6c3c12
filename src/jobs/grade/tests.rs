use itertools::Itertools;
use rand_core::SeedableRng;

use super::*;
use crate::solver::canonical::Disguise;
use crate::{Generator, Kind, Request};

fn made(kind: Kind, size: usize, level: Level) -> impl Iterator<Item = Puzzle> {
    let request = Request { kind: Some(kind), size: Some(size), level: Some(level), ..Request::default() };
    Generator::new(&request).unwrap().puzzles()
}

fn graded(puzzle: &Puzzle) -> Grade {
    grade(puzzle, &Options::default()).grade.unwrap()
}

#[test]
fn effort_and_level_are_the_same_in_any_disguise() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let kinds =
        [Kind::Classic, Kind::GreaterThan, Kind::Difference, Kind::Jigsaw, Kind::Futoshiki, Kind::Diagonal];
    let shapes = kinds.map(|kind| (kind, 6)).into_iter().chain([(Kind::Classic, 9)]);
    for ((kind, size), level) in shapes.cartesian_product([Level::Easy, Level::Mild, Level::Fiendish]) {
        for puzzle in made(kind, size, level).take(2) {
            let disguise = Disguise::random(&puzzle, &mut rng);
            let (own, other) = (graded(&puzzle), graded(&disguise.apply(&puzzle)));
            assert_eq!((own.effort, own.rating), (other.effort, other.rating), "{kind:?} {size}");
            assert!(own.stars.is_some() && (own.stars, own.minutes) == (other.stars, other.minutes));
            // Minimal cells are looked for before maximal ones, so flipping every sign changes the search.
            assert!(
                own.level == other.level || puzzle.reads_values() && disguise.reverses(),
                "{kind:?} {size}"
            );
        }
    }
}

#[test]
fn mean_effort_rises_with_the_level() {
    let total =
        |level| made(Kind::Classic, 9, level).take(12).map(|one| graded(&one).effort.unwrap()).sum::<f64>();
    let totals = Level::ALL.map(total);
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn a_full_grid_takes_no_effort() {
    let grade = graded(&"1234341221434321".parse().unwrap());
    assert_eq!((grade.effort, grade.minutes), (Some(0.0), Some([0, 0])));
}

#[test]
fn the_report_finds_the_one_hard_step() {
    let request = Request { needs: Some("xy-wing".into()), ..Request::default() };
    let puzzle = Generator::new(&request).unwrap().puzzles().next().unwrap();
    let report = report::Report::new(&puzzle, &graded(&puzzle), &Options::default());
    assert_eq!(report.course.len(), report.blanks);
    let wing = report.bottlenecks.iter().find(|moment| moment.technique == "xy-wing").unwrap();
    assert!(wing.dry && wing.placed == report.hardest_after);
    let unavoidable = report.unavoidable.unwrap();
    assert!(unavoidable.contains(&"xy-wing") && !unavoidable.contains(&"unique-missing-candidate"));
}

#[test]
fn a_publishers_level_is_the_first_whose_limits_hold() {
    let quick = graded(&made(Kind::Classic, 9, Level::Starter).next().unwrap()).effort.unwrap();
    let text = format!(
        "[[level]]\nname = 'Quick'\nmax-effort = {quick:?}\n[[level]]\nname = 'Plain'\nallow = ['singles']"
    );
    let scheme = text.parse::<crate::collection::Levels>().unwrap();
    for (level, name) in
        [(Level::Starter, Some("Quick")), (Level::Easy, Some("Plain")), (Level::Difficult, None)]
    {
        let puzzle = made(Kind::Classic, 9, level).next().unwrap();
        assert_eq!(scheme.entry(&puzzle, grade(&puzzle, &Options::default())).level, name);
    }
    let unknown = "[[level]]\nname = 'A'\nallow = ['luck']".parse::<crate::collection::Levels>();
    assert!(unknown.is_err_and(|why| why.message().contains("luck")));
}
