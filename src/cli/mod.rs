//! The command line. All input and output happens here; each command has a file of its own.

#![allow(
    clippy::field_reassign_with_default,
    reason = "it builds options as any other user of the library must"
)]

mod batch;
mod book;
mod census;
mod convert;
mod course;
mod drain;
mod examples;
mod exit;
mod explain;
mod file_names;
mod flags;
mod fonts;
mod generate;
mod grade;
mod hint;
mod input;
mod language;
mod lesson;
mod levels;
mod output;
mod pictures;
mod present;
mod press;
mod print;
mod progress;
mod said;
mod schedule;
mod shell;
mod solve;
mod techniques;
mod verify;
mod why;
mod worksheet;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use exit::{Failure, Outcome};
use said::Said;

/// Solves Sudoku the way a person does, and says why at every step.
#[derive(Parser)]
#[command(name = "whydoku", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    language: language::LanguageArgs,
    #[command(flatten)]
    fonts: fonts::FontArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Solve step by step, with the reason for every step
    Explain(explain::Args),
    /// Point out a mistake, or else help with the next step
    Hint(hint::Args),
    /// Give only the steps that settle one cell
    Why(why::Args),
    /// Say how hard each puzzle is
    Grade(grade::Args),
    /// Make new puzzles, by level or by the technique that they need
    Generate(generate::Args),
    /// Pick or make a puzzle for each day of a month, rising from Monday to Sunday
    Schedule(Box<schedule::Args>),
    /// Draw each puzzle and its answer for a printer, as SVG, PNG and PDF
    Press(press::Args),
    /// Print pages of puzzles, with a key
    Worksheet(Box<worksheet::Args>),
    /// Print a lesson on one technique, with a key
    Lesson(lesson::Args),
    /// Print a run of lessons, with a teacher's guide
    Course(course::Args),
    /// Make a book of puzzles, ready for print on demand
    Book(Box<book::Args>),
    /// List the techniques, or explain one with a worked example
    Techniques(techniques::Args),
    /// Write puzzles in another format
    Convert(convert::Args),
    /// Give the answer, and say whether it is the only one
    Solve(solve::Args),
    /// Check that every step of an explanation follows
    Verify(verify::Args),
    /// Count Greater Than blocks and 4x4 puzzles, or analyse one block
    Census(census::Args),
    /// Fit the effort model to people's solving times
    #[command(hide = true)]
    FitEffort(grade::fit::Args),
    /// Print all the messages as one Fluent file, to translate for --language
    Messages(language::MessagesArgs),
    /// Print a completion script for a shell
    Completions(shell::CompletionsArgs),
    /// Print the manual page
    Man(output::OutputArgs),
}

fn run(command: Command) -> Result<Outcome, Failure> {
    match command {
        Command::Explain(args) => explain::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Why(args) => why::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Schedule(args) => schedule::run(*args),
        Command::Press(args) => press::run(args),
        Command::Worksheet(args) => worksheet::run(*args),
        Command::Lesson(args) => lesson::run(args),
        Command::Course(args) => course::run(args),
        Command::Book(args) => book::run(*args),
        Command::FitEffort(args) => grade::fit::run(args),
        Command::Techniques(args) => techniques::run(args),
        Command::Completions(args) => shell::completions(args),
        Command::Messages(args) => language::messages(args),
        Command::Man(args) => shell::man(args),
        Command::Convert(args) => convert::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Census(args) => census::run(args),
    }
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let matches = definition().get_matches_from(std::env::args_os().map(input::shield_dashes));
    let Cli { command, language, fonts } =
        Cli::from_arg_matches(&matches).unwrap_or_else(|fault| fault.exit());
    progress::start();
    let result = language.choose().and_then(|()| fonts.load()).and_then(|()| run(command));
    progress::stop();
    exit::status(result)
}

fn definition() -> clap::Command {
    examples::add(Cli::command())
}
