//! The examples at the end of each `--help`.

use clap::Command;
use itertools::Itertools;

use crate::message;

const OVERVIEW: &[&str] = &[
    "explain ...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...",
    "hint puzzle.txt --position my-grid.txt",
    "why puzzle.txt r5c3",
    "grade puzzle.txt",
    "generate --level easy --count 10 --seed 1",
    "worksheet --level easy --count 6 -o sheet.pdf",
];

const EXAMPLES: &[&str] = &[
    "explain ...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...",
    "explain puzzle.txt --voice expert",
    "explain puzzle.txt -o steps.html",
    "explain puzzle.txt --key-steps --slides -o slides.pdf",
    "explain puzzle.txt --language zh",
    "explain RG..B.....R....Y --voice child",
    "hint puzzle.txt --position my-grid.txt",
    "hint puzzle.txt --position my-grid.txt --depth 4",
    "hint screenshot.png",
    "why puzzle.txt r5c3",
    "why puzzle.txt r5c3=4",
    "grade puzzle.txt --chart shape.svg",
    "grade book.csv --sort --duplicates --check-labels -o graded.csv",
    "grade puzzle.txt -o grade.html",
    "grade book.csv --reason -o graded.csv",
    "grade archive.csv --learn Difficulty --save-levels house.toml",
    "grade new.csv --levels house.toml",
    "grade millions.txt --scale rating --format json",
    "generate --level easy --count 100 --symmetry half-turn -o easy.csv",
    "generate --level easy,mild --effort 300..500 --count 20 -o twenty.xlsx",
    "generate --needs x-wing",
    "generate --kind greater-than --size 6 --format json",
    "schedule --start 2027-01-04 -o january.xlsx --pictures january",
    "schedule stock.xlsx --start 2027-02-01 --avoid january.xlsx -o february.xlsx",
    "schedule --print-days -o days.toml",
    "press january.xlsx -o pictures",
    "press puzzle.txt -o pictures --picture-format pdf --width 120",
    "worksheet --level easy --count 6 -o sheet.pdf",
    "worksheet --needs pointing --hints --key answers.pdf -o sheet.pdf",
    "worksheet --children --tiles -o colours.pdf",
    "worksheet --kind greater-than --size 6 --class 28 -o class.pdf",
    "worksheet puzzles.txt --per-page 12 -o pages.pdf",
    "lesson naked-pair -o lesson.pdf",
    "lesson minimal-cell --size 6 --key answers.pdf -o lesson.pdf",
    "lesson hidden-single --size 4 --symbols colours --voice child -o lesson.html",
    "lesson partial-orders --slides -o slides.html",
    "course colours --language ms --class 28 --key guide.pdf -o pupils.pdf",
    "course greater-than --key guide.pdf -o pupils.pdf",
    "course classic --source -o mine.toml",
    "course mine.toml -o mine.pdf",
    "book --title Sudoku --author Anonymous -o book.pdf",
    "book puzzles.txt --large-print -o large.pdf",
    "book --level easy,mild --count 200 --paper a5 --source -o book.toml",
    "techniques",
    "techniques x-wing",
    "convert puzzle.sdk --to line",
    "solve puzzle.txt",
    "verify steps.json",
    "census blocks --box 2x3",
    "census shidoku",
    "messages -o ta.ftl",
    "completions bash -o whydoku.bash",
    "man -o whydoku.1",
];

fn of(name: &str) -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().copied().filter(move |example| example.split(' ').next() == Some(name))
}

fn listed<'a>(examples: impl Iterator<Item = &'a str>) -> String {
    format!(
        "{}{}",
        message!("examples-heading"),
        examples.map(|example| format!("\n  whydoku {example}")).join("")
    )
}

/// Gives each command its own examples, and the whole an overview.
pub(super) fn add(command: Command) -> Command {
    let overview = listed(OVERVIEW.iter().copied());
    command.after_help(format!("{overview}\n\n{}", message!("exit-statuses"))).mut_subcommands(|one| {
        let own = listed(of(one.get_name()));
        one.after_help(own)
    })
}
