//! Lays out every kind of page, and checks what a reader would see at a glance.

use itertools::Itertools;

use crate::present::handout::pages;
use crate::present::render::Scene;
use crate::teach::{Book, Course, Edition, Lesson, LessonPlan, Worksheet};
use crate::{
    Document, Generator, Kind, Language, Options, Paper, Puzzle, Request, Slides, Symbols, Walkthrough,
};

/// What an office printer cannot reach.
const MARGIN: f32 = 24.0;

fn laid_out(document: &Document, paper: Paper) -> Vec<Scene> {
    let pages = document.on_paper(|handout| pages::lay_out(handout, paper).0);
    for (page, number) in pages.iter().zip(1..) {
        assert_eq!(page.faults(MARGIN), [""; 0], "page {number} on {paper}: {}", text(page));
    }
    pages
}

fn shown(slides: &Slides) -> Vec<Scene> {
    let pages = slides.settings().iter().map(|setting| setting.scene()).collect_vec();
    for page in &pages {
        assert_eq!((page.width / page.height, page.faults(10.0)), (16.0 / 9.0, vec![]), "{}", text(page));
    }
    pages
}

fn text(page: &Scene) -> String {
    page.extents().into_iter().filter_map(|one| one.text).map(|(text, _)| text).join(" ")
}

fn smallest_type(page: &Scene) -> f32 {
    page.extents().into_iter().filter_map(|one| one.text).map(|(_, size)| size).fold(f32::MAX, f32::min)
}

/// The left, top, right and bottom of each picture that is larger than a badge.
fn grids(page: &Scene) -> Vec<[f32; 4]> {
    let pictures = page.extents().into_iter().filter(|one| one.text.is_none()).map(|one| one.edges);
    pictures.filter(|[_, top, _, bottom]| bottom - top > 50.0).collect()
}

fn puzzles(kind: Kind, size: usize, count: usize) -> Vec<Puzzle> {
    let request = Request { kind: Some(kind), size: Some(size), ..Request::default() };
    Generator::new(&request).unwrap().puzzles().take(count).collect()
}

fn course(name: &str, language: Language) -> (Course, Vec<Lesson>) {
    let mut course: Course = Course::built_in(name, language).unwrap().parse().unwrap();
    course.language = language;
    let lessons = course.lessons(&Request::default(), None).map(Result::unwrap).collect();
    (course, lessons)
}

fn book(choices: &str) -> (Edition, Vec<Scene>) {
    let book = choices.parse::<Book>().unwrap().with_new_puzzles();
    let made = |(request, count)| Generator::new(&request).unwrap().puzzles().take(count);
    let edition = book.of(book.requests().unwrap().into_iter().flat_map(made)).unwrap();
    let pages = laid_out(&edition.document, book.trim());
    (edition, pages)
}

#[test]
fn a_worksheet_fits_any_paper_with_any_number_to_a_page() {
    let puzzles = puzzles(Kind::Classic, 6, 12);
    for (per_page, paper) in (1..=12).zip(["a4", "letter", "a5", "11x8.5"].iter().cycle()) {
        let title = Some("A title that goes on and on, and on. ".repeat(per_page));
        let sheet = Worksheet {
            per_page: Some(per_page),
            title,
            hints: per_page < 7,
            tiles: per_page == 2,
            ..Worksheet::default()
        };
        let [sheets, key] =
            sheet.of(&puzzles).unwrap().apart().map(|one| laid_out(&one, paper.parse().unwrap()));
        assert_eq!((sheets.len(), key.len()), (12_usize.div_ceil(per_page), 1));
    }
}

#[test]
fn two_grids_of_signs_are_stacked_and_a_lone_answer_fills_its_page() {
    let signs =
        laid_out(&Worksheet::default().of(&puzzles(Kind::GreaterThan, 9, 2)).unwrap().joined(), Paper::A4);
    let [upper, lower] = grids(&signs[0])[..] else { panic!("two grids") };
    assert!(upper[3] < lower[1] && upper[2] - upper[0] > 270.0);
    let untitled = Worksheet { title: Some(" ".into()), ..Worksheet::default() };
    let key = &laid_out(&untitled.of(&puzzles(Kind::Classic, 9, 1)).unwrap().joined(), Paper::A4)[1];
    assert!(grids(key)[0][2] - grids(key)[0][0] > 450.0);
    assert!(text(key).contains("Answers") && !text(key).contains("Answers:"));
}

#[test]
fn lessons_fit_their_pages_and_slides_and_leave_no_page_half_empty() {
    let topics =
        ["cycles", "partial-orders", "hasse-diagrams", "linear-extensions", "shidoku", "subtraction"];
    let techniques = ["naked-pair", "minimal-cell", "required-digit", "sum-last-cell", "combination-table"];
    for id in topics.into_iter().chain(["difference-pairs", "duplex"]).chain(techniques) {
        let mut plan = LessonPlan { puzzles: 2, ..LessonPlan::default() };
        plan.request.size = Some(6);
        let lesson = plan.on(id).unwrap();
        for page in laid_out(&lesson.material().joined(), Paper::A4) {
            let above_foot =
                page.extents().iter().map(|one| one.edges[3]).filter(|&low| low < 795.0).fold(0.0, f32::max);
            assert!(above_foot > 0.5 * page.height, "{id}: {}", text(&page));
        }
        laid_out(&lesson.material().joined(), "a5".parse().unwrap());
        let slides = shown(&lesson.slides()).iter().map(text).collect_vec();
        assert!(slides[1].starts_with("Plan for 90 minutes 0–") && slides[1].contains("–90 min"), "{id}");
        let questions: usize = lesson.sections.iter().map(|section| section.answers.len()).sum();
        let is_answered = |two: &&[String]| {
            two[1]
                .split_once(" (answer)")
                .is_some_and(|(heading, _)| two[0].starts_with(heading) && !two[0].contains("(answer)"))
        };
        assert_eq!(slides.windows(2).filter(is_answered).count(), questions, "{id}");
    }
}

#[test]
fn a_long_explanation_runs_over_pages_and_slides_and_loses_no_word() {
    let (puzzle, position, _) = crate::solver::examples::example("cell-forcing-chain").unwrap();
    let options = Options::default();
    let solve = Walkthrough::new(crate::explain(&puzzle.with_givens(position.values), &options), &options);
    let longest =
        solve.explanation().steps.iter().map(|step| step.text.clone()).max_by_key(String::len).unwrap();
    let solve = solve.only_key_steps();
    for pages in [shown(&solve.slides(None)), laid_out(&solve.clone().into(), "a5".parse().unwrap())] {
        let all = pages.iter().map(text).collect::<String>();
        let mut letters = all.chars();
        assert!(longest.chars().filter(|one| !one.is_whitespace()).all(|letter| letters.contains(&letter)));
    }
}

#[test]
fn a_class_of_children_gets_large_type_one_task_a_page_and_their_own_sheets() {
    for language in [Language::English, Language::Malay] {
        let (course, lessons) = course("colours", language);
        let pupils = (1..=28).map(|number| format!("Nur Aisyah binti Abdullah {number}")).collect_vec();
        let material = course.material_for(&lessons, &Request::default(), &pupils).unwrap();
        let [sheets, key] = material.apart();
        assert_eq!((lessons.len(), course.symbols), (10, Symbols::Outlines));
        let own = sheets.pictures().into_iter().rev().take(28).map(|one| one.puzzle().unwrap().clone());
        assert!(own.map(|one| crate::solve(&one).unique().unwrap().to_vec()).all_unique());
        assert!(!sheets.markdown().contains("-candidate-") && !sheets.html().contains("#e03131"));
        let [sheets, key] = [sheets, key].map(|one| laid_out(&one, Paper::A4));
        assert!(sheets.iter().all(|page| smallest_type(page) >= 16.0));
        assert!(sheets[1..].iter().all(|page| text(page).len() < 200));
        let is_named = |(page, name): (&Scene, &String)| text(page).contains(name) && grids(page).len() == 1;
        assert!(sheets[sheets.len() - 28..].iter().zip(&pupils).all(is_named));
        assert_eq!(grids(&key[key.len() - 1]).len(), 28);
        shown(&course.slides(&lessons));
    }
}

#[test]
fn a_book_has_facing_pages_and_refers_both_ways() {
    let (edition, pages) = book("count = 7\nlevels = ['easy', 'mild', 'difficult']\nanswers-per-page = 4");
    let texts = pages.iter().map(text).collect_vec();
    let page_of = |words: &str| (4..=texts.len()).find(|&page| texts[page - 1].contains(words)).unwrap();
    assert!(pages.len().is_multiple_of(2) && !texts.concat().contains("Date"));
    for (title, opening) in [
        ("Easy", "Chapter 1: Easy Puzzles 1 to 3"),
        ("Mild", "Puzzles 4 to 5"),
        ("Difficult", "Puzzles 6 to 7"),
    ] {
        assert_eq!(page_of(opening) % 2, 1, "{title}");
        assert!(texts[2].contains(&format!("{}", page_of(opening))));
    }
    let (puzzle, hints, answers) = (page_of("Hint p."), page_of("Each hint is"), page_of("Answers 1"));
    assert!(texts[puzzle - 1].contains(&format!("Hint p. {hints}  ·  Answer p. {answers}")));
    assert!([hints, answers].iter().all(|page| texts[page - 1].contains(&format!("p. {puzzle}"))));
    let middle =
        |page: usize| grids(&pages[page - 1]).iter().map(|grid| grid[0].midpoint(grid[2])).next().unwrap();
    assert!(((middle(puzzle) - middle(puzzle + 1)).abs() - 18.0).abs() < 0.5);
    assert_eq!(middle(puzzle) > middle(puzzle + 1), puzzle % 2 == 1);
    assert_eq!([answers, answers + 1].map(|page| grids(&pages[page - 1]).len()), [4, 3]);
    assert!(edition.notes.is_empty() && !edition.has_faults);
}

#[test]
fn a_book_fits_any_trim_size_and_large_print_is_large() {
    for paper in ["4x6", "5x8", "a5", "8.5x11", "9x6"] {
        book(&format!(
            "paper = '{paper}'\nsize = 6\ncount = 5\nkind = 'greater-than'\nlevels = ['easy']\nauthor = 'Anon'"
        ));
    }
    book("size = 12\ncount = 1\nlevels = ['easy']");
    for paper in ["6x9", "letter"] {
        let pages = book(&format!("paper = '{paper}'\nlarge-print = true\ncount = 2\nlevels = ['mild']")).1;
        assert!(pages.iter().all(|page| smallest_type(page) >= 16.0), "{paper}");
    }
}
