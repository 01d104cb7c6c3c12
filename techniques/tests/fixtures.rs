//! Every technique has an example, a near miss and words.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::Value;

use crate::jobs::explain::steps;
use crate::jobs::options::Options;
use crate::proof::Rating;
use crate::proof::check;
use crate::puzzle::{Cell, Position, Puzzle};
use crate::solver::exact;
use crate::solver::examples::{self, Moment};
use crate::techniques::catalogue;
use crate::wording::Voice;
use crate::wording::about_technique;

fn ids() -> impl Iterator<Item = &'static str> {
    catalogue::entries().into_iter().map(|entry| entry.technique.id)
}

/// The position with one thing undone: `r1c2` empties that cell, `r1c2=4` gives it back its 4.
pub fn undo(puzzle: &Puzzle, moment: &Moment, undone: &str) -> (Puzzle, Position) {
    let (mut givens, mut moment) = (puzzle.givens().to_vec(), moment.clone());
    if let Some((cell, digit)) = undone.split_once('=') {
        for entry in moment.removed.iter_mut().filter(|entry| entry.starts_with(&format!("{cell}="))) {
            *entry = format!("{cell}={}", entry[cell.len() + 1..].replace(digit, ""));
        }
    } else {
        let cell = undone.parse::<Cell>().unwrap().index(puzzle.size());
        givens[cell] = 0;
        moment.position.replace_range(cell..=cell, ".");
    }
    let puzzle = puzzle.with_givens(givens);
    let position = moment.position(&puzzle).unwrap();
    (puzzle, position)
}

#[test]
fn every_technique_has_an_idea_and_a_true_example() {
    for id in ids() {
        assert!(about_technique(Default::default(), id, "idea").is_some(), "{id} has no idea");
        let (puzzle, position, find) = examples::example(id).unwrap_or_else(|| panic!("{id} has no example"));
        let solutions = exact::solve(&puzzle);
        let solution = solutions.unique().unwrap_or_else(|| panic!("{id} has a faulty puzzle"));
        assert!(solution.iter().zip(&position.candidates).all(|(&digit, set)| set.has(digit)), "{id}");
        assert!(
            find.eliminations.iter().all(|gone| solution[position.index(gone.cell)] != gone.digit),
            "{id}"
        );
        let is_proved =
            check::forces(&puzzle, &position, &find.uses, find.placement.as_slice(), &find.eliminations);
        assert!(is_proved || find.technique.assumes_unique(), "{id}");
    }
}

#[test]
fn no_technique_fires_on_its_near_miss() {
    for id in ids() {
        let (puzzle, _, find) = examples::example(id).unwrap();
        let example =
            serde_json::from_str::<Value>(examples::fixture(id).unwrap()).unwrap()["example"].take();
        let moment = serde_json::from_value(example.clone()).unwrap();
        let (puzzle, position) = undo(&puzzle, &moment, example["near-miss"].as_str().unwrap());
        for other in examples::finds(&puzzle, &position, id, find.rating.max(Rating(1))) {
            assert!((other.placement, &other.eliminations) != (find.placement, &find.eliminations), "{id}");
        }
    }
}

#[test]
fn words() {
    for id in ids() {
        let (puzzle, position, find) = examples::example(id).unwrap();
        let mut text = String::new();
        for voice in [Voice::Child, Voice::Beginner, Voice::Expert] {
            let options = Options { voice, ..Options::default() };
            let step = steps::finish(&puzzle, &position, find.clone(), &mut options.narrator(&puzzle));
            writeln!(text, "{voice:?}: {}", step.text).unwrap();
        }
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(id, text);
        });
    }
}

#[test]
fn a_picture_tags_each_set_with_the_letter_that_the_words_give_it() {
    for (id, letters) in
        [("als-xz", "AB"), ("als-chain", "ABCD"), ("death-blossom", "ABC"), ("multi-colouring", "ABCD")]
    {
        let tags = examples::example(id).unwrap().2.pattern.letters;
        assert_eq!(tags.iter().map(|(_, letter)| letter).dedup().join(""), letters, "{id}");
    }
}
