use itertools::Itertools;

use super::*;
use crate::techniques::{Stage, catalogue};
use crate::{Course, Language, Unit, Voice};

fn judged(drill: &Drill, claim: &Claim) -> Verdict {
    drill.judge(claim, &Options::default()).unwrap()
}

fn example(id: &str) -> Drill {
    let (puzzle, position, deduction) = examples::example(id).unwrap();
    Drill::at(&Moment { puzzle, position, deduction })
}

fn open_candidates(drill: &Drill) -> impl Iterator<Item = Candidate> {
    let of_cell = |(cell, marks): (usize, &Vec<u8>)| {
        marks.iter().map(|&digit| Candidate { cell: drill.puzzle.layout().cell(cell), digit }).collect_vec()
    };
    drill.marks.iter().enumerate().flat_map(of_cell)
}

fn quick_techniques() -> impl Iterator<Item = &'static str> {
    let quick = catalogue::entries()
        .into_iter()
        .filter(|entry| entry.in_teach && entry.technique.stage < Stage::Forcing);
    quick.map(|entry| entry.technique.id).filter(|id| examples::example(id).is_some())
}

#[test]
fn every_instance_is_accepted() {
    for drill in quick_techniques().map(example) {
        let position = drill.position().unwrap();
        for find in examples::finds(&drill.puzzle, &position, &drill.technique, Rating(u8::MAX)).take(4) {
            let claim = Instance::new(&drill.puzzle, &position, find).claim(&position);
            assert_eq!(judged(&drill, &claim).judgement, Judgement::Right, "{}: {claim:?}", drill.technique);
        }
    }
}

#[test]
fn a_false_conclusion_is_wrong_whatever_its_pattern() {
    for drill in quick_techniques().map(example) {
        let (solutions, right) = (crate::solve(&drill.puzzle), drill.answer().unwrap());
        let is_true =
            |one: &Candidate| solutions.unique().unwrap()[one.cell.index(drill.puzzle.size())] == one.digit;
        let (true_ones, false_ones): (Vec<_>, Vec<_>) = open_candidates(&drill).partition(is_true);
        let removal = Claim { eliminations: true_ones[..1].to_vec(), ..right.clone() };
        let placement = Claim { placements: false_ones[..1].to_vec(), ..Claim::default() };
        for claim in [removal, placement] {
            assert_eq!(judged(&drill, &claim).judgement, Judgement::Wrong, "{}: {claim:?}", drill.technique);
        }
    }
}

#[test]
fn a_chain_that_the_search_does_not_list_is_accepted_unless_it_has_a_cell_to_spare() {
    let mut drill = example("xy-wing");
    let mut claim = drill.answer().unwrap();
    drill.technique = "xy-chain".into();
    assert_eq!(judged(&drill, &claim).judgement, Judgement::Right);
    let spare = open_candidates(&drill).map(|one| one.cell).find(|cell| {
        !claim.pattern.contains(cell) && claim.eliminations.iter().all(|gone| gone.cell != *cell)
    });
    claim.pattern.extend(spare);
    assert_ne!(judged(&drill, &claim).judgement, Judgement::Right);
}

#[test]
fn each_shortfall_is_told_in_its_own_words() {
    let told = |id: &str, voice| {
        let (drill, options) = (example(id), Options { voice, ..Options::default() });
        let (right, brief) = (drill.answer().unwrap(), drill.brief(&options).unwrap());
        let is_apart =
            |one: &Candidate| !right.pattern.contains(&one.cell) && !right.eliminations.contains(one);
        let digit = right.eliminations.iter().chain(&right.placements).map(|one| one.digit).next();
        let stray =
            open_candidates(&drill).filter(is_apart).filter(|one| Some(one.digit) == digit).last().unwrap();
        let claims = match brief.removes {
            true => vec![
                ("one removal", Claim { eliminations: right.eliminations[..1].to_vec(), ..right.clone() }),
                ("no removal", Claim { eliminations: vec![], ..right.clone() }),
                ("no pattern", Claim { pattern: vec![], ..right.clone() }),
                (
                    "a cell to spare",
                    Claim { pattern: [&right.pattern[..], &[stray.cell]].concat(), ..right.clone() },
                ),
                ("a stray removal", Claim { eliminations: vec![stray], ..right.clone() }),
                (
                    "half a pattern",
                    Claim {
                        eliminations: vec![stray],
                        pattern: right.pattern[..1].to_vec(),
                        ..right.clone()
                    },
                ),
            ],
            false => vec![("a stray digit", Claim { placements: vec![stray], ..Claim::default() })],
        };
        let claims = [("nothing", Claim::default()), ("right", right.clone())].into_iter().chain(claims);
        let verdict = |(name, claim): (&str, Claim)| {
            let Verdict { judgement, text, cells, .. } = drill.judge(&claim, &options).unwrap();
            format!("{name}: {judgement:?}. {text} [{}]", cells.iter().join(" "))
        };
        let slides =
            drill.worked(&options).unwrap().into_iter().map(|slide| format!("> {}", slide.words.unwrap()));
        [format!("# {id}"), brief.task, brief.hints.iter().map(|one| &one.text).join(" / ")]
            .into_iter()
            .chain(slides)
            .chain(claims.map(verdict))
            .join("\n")
    };
    let ids = [
        "hidden-single",
        "naked-single",
        "pointing",
        "naked-pair",
        "x-wing",
        "xy-chain",
        "sum-range",
        "minimal-cell",
    ];
    let all =
        ids.map(|id| told(id, Voice::Beginner)).into_iter().chain([told("hidden-single", Voice::Child)]);
    insta::assert_snapshot!("verdicts", all.collect_vec().join("\n\n"));
}

#[test]
fn every_unit_of_every_course_has_words_and_fresh_drills() {
    for name in Course::BUILT_IN {
        let course: Course = Course::built_in(name, Language::English).unwrap().parse().unwrap();
        for unit in course.units().iter().filter(|unit| unit.technique.is_some()) {
            let drills = [1, 2].map(|seed| unit.drill(seed).unwrap());
            assert!(
                unit.spotting.is_some() && serde_json::json!(drills[0]) != serde_json::json!(drills[1]),
                "{name}: {}",
                unit.title
            );
            let kept: Drill = serde_json::from_value(serde_json::json!(drills[0])).unwrap();
            assert_eq!(
                judged(&kept, &drills[0].answer().unwrap()).judgement,
                Judgement::Right,
                "{}",
                unit.title
            );
        }
    }
}

#[test]
fn every_technique_says_how_to_spot_it() {
    for entry in catalogue::entries() {
        assert!(
            Unit::on(entry.technique.id, &Options::default()).unwrap().spotting.is_some(),
            "{}",
            entry.technique.id
        );
    }
}

#[test]
fn a_closing_puzzle_needs_its_technique() {
    let puzzle = Unit::on("pointing", &Options::default()).unwrap().puzzle(1).unwrap().unwrap();
    let status = |allow: &str| {
        crate::grade_rating(&puzzle, &Options { allow: allow.parse().unwrap(), ..Options::default() }).status
    };
    assert_eq!(
        [status("singles"), status("singles,pointing")],
        [crate::Status::Stuck, crate::Status::Solved]
    );
}

#[test]
fn a_drill_or_a_claim_that_was_tampered_with_is_refused() {
    let (drill, options) = (example("pointing"), Options::default());
    let outside = Claim { pattern: vec!["r12c1".parse().unwrap()], ..Claim::default() };
    assert!(drill.judge(&outside, &options).is_err());
    assert!(Drill { marks: vec![], ..drill.clone() }.brief(&options).is_err());
    assert!(Drill { technique: "luck".into(), ..drill }.answer().is_err());
}

#[test]
fn every_x_chain_of_three_links_is_accepted() {
    let (unit, mut accepted) = (Unit::on("x-chain", &Options::default()).unwrap(), 0);
    for drill in (1..=10).map(|seed| unit.drill(seed).unwrap()) {
        let position = drill.position().unwrap();
        let layout = &position.layout;
        for digit in 1..=9 {
            let has = |&cell: &usize| drill.marks[cell].contains(&digit);
            let pairs =
                layout.houses.iter().filter_map(|house| house.iter().copied().filter(has).collect_tuple());
            let links = pairs.flat_map(|(a, b)| [[a, b], [b, a]]).unique().collect_vec();
            for path in
                links.iter().permutations(3).map(|links| links.into_iter().flatten().copied().collect_vec())
            {
                let sees = |a: usize, b: usize| layout.peers[a].contains(&b);
                let is_chain = path.iter().all_unique() && sees(path[1], path[2]) && sees(path[3], path[4]);
                let mut targets =
                    (0..81).filter(has).filter(|&cell| sees(cell, path[0]) && sees(cell, path[5]));
                let Some(target) = targets.find(|cell| is_chain && !path.contains(cell)) else { continue };
                let claim = Claim {
                    pattern: path.iter().map(|&cell| layout.cell(cell)).collect(),
                    eliminations: vec![Candidate { cell: layout.cell(target), digit }],
                    placements: vec![],
                };
                assert_eq!(judged(&drill, &claim).judgement, Judgement::Right, "{claim:?}");
                accepted += 1;
            }
        }
    }
    assert!(accepted >= 4, "{accepted}");
}
