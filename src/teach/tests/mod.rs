#[cfg(feature = "pdf")]
mod cards;
mod pages;

use super::stock::{Stock, Syllabus};
use super::{Course, LessonPlan, Purpose, TeachErrorKind, Worksheet, plan};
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
    let technique = plan::technique("naked-pair").unwrap();
    let known =
        ["unique-missing-candidate", "hidden-single", "naked-single"].map(|id| plan::technique(id).unwrap());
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

fn titled(title: &str) -> crate::Document {
    Worksheet { title: Some(title.into()), ..Worksheet::default() }.of(&[small()]).unwrap().joined()
}

#[test]
fn a_title_stays_text() {
    let document = titled("<b>*5B*</b>");
    assert!(document.html().contains("<h1>&lt;b&gt;*5B*&lt;/b&gt;</h1>"));
    assert!(document.markdown().starts_with("# &lt;b&gt;\\*5B\\*&lt;/b&gt;\n"));
}

#[cfg(feature = "pdf")]
#[test]
fn a_pdf_has_a_page_for_the_sheet_and_one_for_the_key() {
    let pdf = titled("Klasse 5ü").pdf(crate::Paper::LETTER).unwrap();
    let text = String::from_utf8_lossy(&pdf).replace(' ', "");
    assert!(text.starts_with("%PDF-"));
    assert_eq!(text.matches("/MediaBox[00612792]").count(), 2);
    let missing = crate::DocumentError::MissingCharacters("\u{378}".into());
    assert_eq!(titled("Klasse 5ü \u{378}").pdf(crate::Paper::A4), Err(missing));
}

#[test]
fn a_puzzle_without_one_answer_is_refused() {
    let fault = Worksheet::default().of(&[small().with_givens(vec![0; 16])]).unwrap_err();
    assert_eq!(fault.kind(), TeachErrorKind::FaultyPuzzle);
    assert_eq!(fault.to_string(), "puzzle 1 has more than one solution");
}

#[test]
fn a_lesson_is_data_with_an_answer_for_every_question() {
    let mut plan = LessonPlan::default();
    plan.request.size = Some(6);
    let lesson = plan.on("hidden-single").unwrap();
    for section in &lesson.sections {
        let is_read = matches!(section.purpose, Purpose::Goal | Purpose::Rules | Purpose::Example);
        assert_eq!(section.answers.len(), if is_read { 0 } else { section.figures.len() });
    }
    let json = serde_json::json!(lesson);
    assert_eq!(json["sections"][2]["figures"][0]["picture"]["step"]["technique"], "hidden-single");
}

#[test]
fn every_topic_is_put_into_words() {
    let topics = ["cycles", "hasse-diagrams", "fillings", "subtraction"]
        .map(|id| format!("[[lesson]]\ntopic = '{id}'\n"));
    let course: Course = format!("title = 'x'\n{}", topics.concat()).parse().unwrap();
    let lessons: Vec<_> = course.lessons(&Request::default(), None).map(Result::unwrap).collect();
    let text = course.material(&lessons).joined().markdown();
    assert_eq!(text.matches("## Spot the mistake").count(), 8);
    assert!(text.contains("2 have 0, 8 have 1, 4 have 2, 2 have 4"), "{text}");
}

#[test]
fn a_fault_in_a_course_names_its_lesson() {
    assert!(
        Course::BUILT_IN
            .iter()
            .all(|name| Course::built_in(name, Default::default()).unwrap().parse::<Course>().is_ok())
    );
    let text = "title = 'x'\n[[lesson]]\ntopic = 'cycles'\n[[lesson]]\ntechnique = 'fish'";
    let fault = text.parse::<Course>().unwrap_err().to_string();
    assert!(fault.starts_with("lesson 2: fish is a family; choose one of x-wing"), "{fault}");
}

#[test]
fn puzzles_that_share_a_solution_in_disguise_are_reported() {
    let made: Vec<_> = crate::Generator::new(&Request::default()).unwrap().puzzles().take(2).collect();
    let solution = crate::solve(&made[0]).unique().unwrap().to_vec();
    let relabelled =
        solution.iter().enumerate().map(|(cell, digit)| if cell % 10 == 0 { 0 } else { 10 - digit });
    let puzzles = [made[0].clone(), made[1].clone(), made[0].with_givens(relabelled.collect())];
    let material = Worksheet::default().of(&puzzles).unwrap();
    let notes: Vec<_> = material.notes().iter().map(ToString::to_string).collect();
    assert_eq!(notes, ["puzzles 1, 3 have the same solution, perhaps in disguise"]);
}

fn lesson_for_children(id: &str) -> super::Lesson {
    let mut plan =
        LessonPlan { voice: crate::Voice::Child, symbols: crate::Symbols::Colours, ..LessonPlan::default() };
    plan.request.size = Some(4);
    plan.on(id).unwrap()
}

#[test]
fn a_mistake_does_not_look_like_an_answer_and_its_key_says_why() {
    for id in ["unique-missing-candidate", "hidden-single", "naked-single"] {
        let lesson = lesson_for_children(id);
        let section = |purpose| lesson.sections.iter().find(|one| one.purpose == purpose).unwrap();
        let svg = |figures: &[crate::Figure]| figures[0].picture.as_ref().unwrap().svg();
        let (mistake, green) = (section(Purpose::Mistake), "#08692e");
        assert!(!svg(&mistake.figures).contains(green) && svg(&mistake.figures).contains(">?<"));
        assert!(svg(&mistake.answers).contains(green));
        let key = mistake.answers[0].words.as_ref().unwrap().to_string();
        assert!(key.lines().next().unwrap().contains(" cannot go in the marked space: "), "{key}");
        // The example shows its question before its answer, and each task names what to look for.
        let example = &section(Purpose::Example).figures;
        assert!(!svg(example).contains(green) && svg(&example[1..]).contains(green));
        assert!(
            section(Purpose::Practice).figures.iter().all(|task| task
                .words
                .as_ref()
                .unwrap()
                .to_string()
                .ends_with('?'))
        );
        // Only where the question is about that cell is it shaded.
        assert_eq!(svg(&section(Purpose::Finish).figures).contains("#e6f0ff"), id == "naked-single");
    }
}

#[test]
fn the_circle_reaches_the_counts_of_the_paper() {
    let key = |id| LessonPlan::default().on(id).unwrap().material().apart()[1].markdown();
    for (id, counts) in [
        ("cycles", &["= 14.", "= 98.", "2398 of"][..]),
        ("hasse-diagrams", &["8 for 2x2, 16 for 2x3 and 40 for 3x3"]),
        ("linear-extensions", &["4 linear extensions for 2x2, 44 for 2x3 and 4800 for 3x3"]),
        ("shidoku", &["24 × 12 = 288", "counted, 4 have the same", "64 of type (II, III)", "288 − 64 = 224"]),
    ] {
        let key = key(id);
        assert!(counts.iter().all(|count| key.contains(count)), "{key}");
    }
}

#[test]
fn a_book_leaves_out_faults_and_repeated_solutions_and_says_so() {
    let made: Vec<_> = crate::Generator::new(&Request::default()).unwrap().puzzles().take(2).collect();
    let solution = crate::solve(&made[0]).unique().unwrap().to_vec();
    let relabelled =
        solution.iter().enumerate().map(|(cell, digit)| if cell % 10 == 0 { 0 } else { 10 - digit });
    let more = [made[0].with_givens(relabelled.collect()), made[0].with_givens(vec![0; 81])];
    let book = super::Book { collection: Some("mine.txt".into()), ..Default::default() };
    let edition = book.of(made.iter().cloned().chain(more)).unwrap();
    let notes: Vec<_> = edition.notes.iter().map(ToString::to_string).collect();
    assert!(
        notes[0].contains("has the same solution as") && notes[1].ends_with("has more than one solution")
    );
    assert_eq!((edition.puzzles.len(), notes.len(), edition.has_faults), (2, 2, true));
}
