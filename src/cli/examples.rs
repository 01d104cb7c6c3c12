//! The examples at the end of each `--help`.

use clap::Command;
use itertools::Itertools;

use super::exit;

const EXAMPLES: &[&str] = &[
    "explain ...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...",
    "explain puzzle.txt --voice expert",
    "explain puzzle.txt -o steps.html",
    "explain RG..B.....R....Y --voice child",
    "hint puzzle.txt --position my-grid.txt",
    "hint puzzle.txt --position my-grid.txt --depth 4",
    "why puzzle.txt r5c3",
    "why puzzle.txt r5c3=4",
    "grade puzzle.txt",
    "grade collection.csv -o graded.csv",
    "grade collection.sdm --scale rating --format json",
    "generate --level easy --count 10 --seed 1",
    "generate --kind greater-than --size 6",
    "generate --needs x-wing --format json",
    "worksheet --level easy --count 6 -o sheet.pdf",
    "lesson naked-pair -o lesson.pdf",
    "course colours -o course.pdf",
    "techniques",
    "techniques x-wing",
    "convert puzzle.sdk --to line",
    "solve puzzle.txt",
    "verify steps.json",
    "census blocks --box 2x3",
    "census shidoku",
    "completions bash -o whydoku.bash",
    "man -o whydoku.1",
];

fn of(name: &str) -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().copied().filter(move |example| example.split(' ').next() == Some(name))
}

fn listed<'a>(examples: impl Iterator<Item = &'a str>) -> String {
    format!("Examples:{}", examples.map(|example| format!("\n  whydoku {example}")).join(""))
}

/// Gives each command that has no closing help its own examples, and the whole the first of each.
pub(super) fn add(command: Command) -> Command {
    let firsts = listed(command.get_subcommands().take(6).filter_map(|one| of(one.get_name()).next()));
    command.after_help(format!("{firsts}\n\n{}", exit::HELP)).mut_subcommands(|one| {
        let own = one.get_after_help().map_or_else(|| listed(of(one.get_name())), ToString::to_string);
        one.after_help(own)
    })
}
