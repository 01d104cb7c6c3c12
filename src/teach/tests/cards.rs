//! Lessons on a screen.

use itertools::Itertools;

use crate::{Card, Course, Language, Options, Status, Unit};

fn units(name: &str, language: Language) -> Vec<Unit> {
    let mut course: Course = Course::built_in(name, language).unwrap().parse().unwrap();
    course.language = language;
    course.units()
}

fn told(card: &Card) -> String {
    let choices = card.quiz.iter().flat_map(|quiz| &quiz.choices);
    let (wrong, right): (Vec<_>, Vec<_>) = choices.partition(|one| one.objection.is_some());
    let quiz = wrong.first().and_then(|one| {
        let right = right.iter().map(|one| &one.name).join(", ");
        Some(format!("\n  ✓ {right}\n  ✗ {}: {}", one.name, one.objection.as_ref()?))
    });
    let answer = card.answer.iter().flat_map(|one| &one.words).map(|words| format!("\n  = {words}")).join("");
    format!("{}: {}{}{answer}", card.heading, card.words.iter().join(" "), quiz.unwrap_or_default())
}

#[test]
fn cards_read_as_a_teacher_would_say_them() {
    let some = [
        ("colours", &[0, 1, 3, 4, 6, 8][..]),
        ("classic", &[0, 3]),
        ("greater-than", &[0, 1]),
        ("subtraction", &[0]),
    ];
    let lessons = some.into_iter().flat_map(|(name, chosen)| {
        let units = units(name, Language::English);
        chosen.iter().map(move |&index| {
            let cards = units[index].cards().unwrap();
            let cards = cards.iter().dedup_by(|a, b| a.words == b.words && a.quiz.is_some());
            format!("# {}\n{}", units[index].title, cards.map(told).join("\n"))
        })
    });
    insta::assert_snapshot!("cards", lessons.collect_vec().join("\n\n"));
}

#[test]
fn every_card_has_something_to_read_and_every_quiz_can_be_won() {
    for (name, language) in Course::BUILT_IN.iter().cartesian_product([Language::English, Language::Chinese])
    {
        for unit in units(name, language) {
            for card in unit.cards().unwrap() {
                let text = told(&card);
                assert!(card.words.len() + card.figures.len() + card.table.len() > 0, "{name}: {text}");
                assert!(
                    !["___", "Say:", "{", "Cut ", "Ring the"].iter().any(|paper| text.contains(paper)),
                    "{text}"
                );
                let mut pictures = card.figures.iter().chain(&card.answer).flat_map(|one| &one.picture);
                assert!(pictures.all(|picture| picture.svg().contains("<title>")), "{text}");
                let can_be_won = |quiz: &crate::Quiz| quiz.choices.iter().any(|one| one.objection.is_none());
                assert!(card.quiz.iter().all(can_be_won), "{text}");
            }
        }
    }
}

#[test]
fn a_childs_lessons_close_with_small_puzzles_that_singles_solve() {
    let singles = Options { allow: "singles".parse().unwrap(), ..Options::default() };
    for unit in units("colours", Language::English).iter().filter(|unit| unit.has_puzzle) {
        let puzzle = unit.puzzle(1).unwrap().unwrap_or_else(|| panic!("{}", unit.title));
        assert_eq!((puzzle.size(), crate::grade_rating(&puzzle, &singles).status), (4, Status::Solved));
        assert!(!serde_json::json!(puzzle).to_string().contains("solution"));
    }
}

#[test]
fn a_sentence_keeps_its_remarks_and_its_inner_chain() {
    let words = "So 1. Then 2.\n(1) Not 4.\n[ Suppose 4. Then 5.\n]\n(2) Done.";
    let parts = crate::teach::sentences::sentences(words).collect_vec();
    assert_eq!(parts, ["So 1.", "Then 2.", "(1) Not 4.\n[ Suppose 4. Then 5.\n]", "(2) Done."]);
}
