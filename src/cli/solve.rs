//! `solve`: the answer, and whether it is the only one.

use std::io::Write;

use itertools::Itertools;
use serde_json::json;

use super::batch::{self, ThreadArgs};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::{Failure, Outcome};
use crate::Record;
use crate::present::render::Style;
use crate::present::render::terminal::{self, Terminal};
use crate::puzzle::digits::grid_string;
use crate::puzzle::{Cell, Position, Puzzle};
use crate::solver::exact::{self, Solutions};

/// A longer list of differing cells is cut short.
const MOST_CELLS_NAMED: usize = 12;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The form of the result; text draws one puzzle, and gives a line for each of many [default: text]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let input = args.input.open(None)?;
    let output = args.output.open(input.paths())?;
    let (format, single) = (args.output.format(args.format, Format::Text)?, input.is_single());
    let on_bad = if format == Format::Json { batch::json_error } else { batch::text_error };
    batch::run(input, output, args.threads, on_bad, |record, out| {
        let solutions = exact::solve(&record.puzzle);
        match format {
            Format::Json => writeln!(out, "{}", as_json(record, &solutions))?,
            Format::Text if single => write!(out, "{}", drawn(record, &solutions))?,
            Format::Text => writeln!(out, "{}: {}", record.id().escape_debug(), line(record, &solutions))?,
        }
        Ok(if solutions.unique().is_some() { Outcome::Done } else { Outcome::Faulty })
    })
}

fn as_json(record: &Record, solutions: &Solutions) -> serde_json::Value {
    match solutions {
        Solutions::None => json!({"id": record.id(), "status": "no-solution"}),
        Solutions::One(grid) => json!({"id": record.id(), "status": "solved", "solution": grid_string(grid)}),
        Solutions::Several(grids) => json!({
            "id": record.id(),
            "status": "multiple-solutions",
            "solutions": grids.each_ref().map(|grid| grid_string(grid)),
            "differ": differing(&record.puzzle, grids),
        }),
    }
}

fn line(record: &Record, solutions: &Solutions) -> String {
    match solutions {
        Solutions::None => format!("no solution{}", clash(&record.puzzle).unwrap_or_default()),
        Solutions::One(grid) => grid_string(grid),
        Solutions::Several([a, b]) => {
            format!("several solutions, such as {} and {}", grid_string(a), grid_string(b))
        }
    }
}

fn drawn(record: &Record, solutions: &Solutions) -> String {
    let puzzle = &record.puzzle;
    let draw = |grid: &Vec<u8>| {
        let position = Position::start(&puzzle.with_givens(grid.clone()));
        let style =
            Style { symbols: record.symbols, labels: solutions.unique().is_none(), ..Style::default() };
        terminal::position(puzzle, &position, style, Terminal { colour: false, width: 100 })
    };
    match solutions {
        Solutions::None => match clash(puzzle) {
            Some(clash) => format!("The puzzle has no solution{clash}.\n"),
            None => "The puzzle has no solution. `whydoku explain` shows why.\n".into(),
        },
        Solutions::One(grid) => format!("{}This is the only solution.\n", draw(grid)),
        Solutions::Several(grids) => {
            let cells = differing(puzzle, grids);
            let more = if cells.len() > MOST_CELLS_NAMED { ", …" } else { "." };
            let (count, names) = (cells.len(), cells.iter().take(MOST_CELLS_NAMED).join(", "));
            let [a, b] = grids.each_ref().map(draw);
            format!(
                "The puzzle has several solutions. These two differ in {count} cells: {names}{more}\n\n{a}\n{b}"
            )
        }
    }
}

fn differing(puzzle: &Puzzle, [a, b]: &[Vec<u8>; 2]) -> Vec<Cell> {
    a.iter().zip(b).positions(|(a, b)| a != b).map(|cell| puzzle.layout().cell(cell)).collect()
}

/// The end of a sentence that names two clashing givens.
fn clash(puzzle: &Puzzle) -> Option<String> {
    let (layout, givens) = (puzzle.layout(), puzzle.givens());
    (0..givens.len()).filter(|&cell| givens[cell] != 0).find_map(|cell| {
        let &other = layout.peers[cell].iter().find(|&&peer| givens[peer] == givens[cell])?;
        Some(format!(": the givens in {} and {} clash", layout.cell(cell), layout.cell(other)))
    })
}
