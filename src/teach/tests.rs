use super::course::{self, BUILT_IN, Course};
use super::stock::{Stock, Syllabus};
use super::worksheet::Worksheet;
use super::{markup, pages};
use crate::jobs::generate::Request;
use crate::jobs::options::Options;
use crate::jobs::status::Status;
use crate::puzzle::Puzzle;
use crate::techniques::Techniques;

fn small() -> Puzzle {
    "12.43.1221.34321".parse().unwrap()
}

#[test]
fn practice_needs_the_technique_and_nothing_untaught() {
    let technique = course::technique("naked-pair").unwrap();
    let known = ["unique-missing-candidate", "hidden-single", "naked-single"]
        .map(|id| course::technique(id).unwrap());
    let stock = Stock::gather(&Syllabus::new(technique, Some(&known)), &Request::default(), 3, 6).unwrap();
    assert_eq!(stock.puzzles.len(), 3);
    for exercise in &stock.puzzles {
        let status = |allow: &str| {
            let options = Options { allow: allow.parse::<Techniques>().unwrap(), ..Options::default() };
            crate::explain(&exercise.puzzle, &options).status
        };
        assert_eq!([status("singles"), status("singles,naked-pair")], [Status::Stuck, Status::Solved]);
    }
    assert!(stock.moments.iter().all(|moment| moment.deduction.technique == technique));
}

#[test]
fn a_title_stays_text() {
    let sheet = Worksheet { title: "<b>*5B*</b>".into(), ..Worksheet::default() };
    let handout = sheet.of(&[small()]).unwrap().joined();
    assert!(markup::html(&handout).contains("<h1>&lt;b&gt;*5B*&lt;/b&gt;</h1>"));
    assert!(markup::markdown(&handout, &[]).starts_with("# &lt;b&gt;\\*5B\\*&lt;/b&gt;\n"));
}

#[test]
fn characters_that_the_font_lacks_are_named() {
    let sheet = Worksheet { title: "Klasse 5ü 数".into(), ..Worksheet::default() };
    let fault = pages::check_characters(&sheet.of(&[small()]).unwrap().sheets).unwrap_err();
    assert!(fault.starts_with("the PDF font has no 数;"), "{fault}");
}

#[test]
fn a_puzzle_without_one_answer_is_refused() {
    let fault = Worksheet::default().of(&[small().with_givens(vec![0; 16])]).err().unwrap();
    assert!(fault.contains("has more than one solution"), "{fault}");
}

#[test]
fn a_fault_in_a_course_names_its_lesson() {
    assert!(BUILT_IN.iter().all(|(_, text)| Course::read(text).is_ok()));
    let text = "title = 'x'\n[[lesson]]\ntopic = 'cycles'\n[[lesson]]\ntechnique = 'fish'";
    let fault = Course::read(text).err().unwrap();
    assert!(fault.starts_with("lesson 2: fish is a family; choose one of x-wing"), "{fault}");
}
