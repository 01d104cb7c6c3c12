//! `census`: the counts behind Greater Than Sudoku and the 4x4 grid.

use std::io::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::language::language;
use super::output::OutputArgs;
use super::{Failure, Outcome, Said, exit};
use crate::census::{self, Block};
use crate::{Puzzle, message};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Count the patterns of signs on a block, their fillings, and their classes under reflection
    Blocks {
        /// The rows and columns of the block, up to 16 cells
        #[arg(long = "box", value_name = "RxC", default_value = "3x3", value_parser = shape)]
        shape: (usize, usize),
        /// List one block of every class as well
        #[arg(long)]
        classes: bool,
        /// The form of the result [default: text]
        #[arg(long)]
        format: Option<Format>,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Count the 4x4 grids and puzzles
    Shidoku {
        /// Print the puzzles themselves, as JSON, one a line
        #[arg(long, value_name = "PUZZLES", conflicts_with = "format")]
        list: Option<List>,
        /// The form of the result [default: text]
        #[arg(long)]
        format: Option<Format>,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Analyse one block: its cycle, minimal and maximal cells, Hasse diagram and fillings
    Block {
        /// The signs line by line, such as '></v^v/<>' for 2x3; each points at the smaller cell
        #[arg(value_name = "SIGNS")]
        block: Block,
        /// The form of the result; svg is the Hasse diagram [default: text]
        #[arg(long)]
        format: Option<BlockFormat>,
        #[command(flatten)]
        output: OutputArgs,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(alias = "table")]
    Text,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum BlockFormat {
    Text,
    Json,
    Svg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum List {
    GreaterThan,
    FourClue,
}

fn shape(text: &str) -> Result<(usize, usize), String> {
    let numbers = text.split_once(['x', 'X', '×']).and_then(|(r, c)| r.parse().ok().zip(c.parse().ok()));
    numbers.ok_or_else(|| message!("census-shape-expected").to_string())
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let (text, output) = match args.subject {
        Subject::Blocks { shape: (rows, columns), classes, format, output } => {
            let mut census = census::count_blocks(rows, columns).map_err(Failure::new)?;
            census.class_list.retain(|_| classes);
            let text = match output.format(format, Format::Text)? {
                Format::Text => census.text(language()),
                Format::Json => result(format!("{rows}x{columns}"), json!(census)),
            };
            (text, output)
        }
        Subject::Shidoku { list, format, output } => {
            let text = match (list, output.format(format, Format::Text)?) {
                (Some(List::GreaterThan), _) => lines(census::greater_than_puzzles())?,
                (Some(List::FourClue), _) => lines(census::four_clue_puzzles())?,
                (None, Format::Text) => census::count_shidoku().text(language()),
                (None, Format::Json) => result("shidoku".into(), json!(census::count_shidoku())),
            };
            (text, output)
        }
        Subject::Block { block, format, output } => {
            let text = match output.format(format, BlockFormat::Text)? {
                BlockFormat::Text => block.analysis_in(language()),
                BlockFormat::Json => result(block.to_string(), json!(block)),
                BlockFormat::Svg => {
                    let Some(svg) = block.hasse_svg_in(language()) else {
                        exit::tell(format!(
                            "{}\n{}",
                            block.analysis_in(language()),
                            message!("census-no-hasse").said()
                        ));
                        return Ok(Outcome::Faulty);
                    };
                    svg
                }
            };
            (text, output)
        }
    };
    let mut output = output.open(&[])?;
    output.write_all((text + "\n").as_bytes())?;
    output.finish().map(|()| Outcome::Done)
}

fn lines(puzzles: impl Iterator<Item = Puzzle>) -> serde_json::Result<String> {
    puzzles.map(|puzzle| serde_json::to_string(&puzzle)).process_results(|mut lines| lines.join("\n"))
}

/// Puts first the fields that every result has.
fn result(id: String, fields: Value) -> String {
    let own = [("id".into(), json!(id)), ("status".into(), json!("solved"))];
    own.into_iter().chain(fields.as_object().cloned().unwrap_or_default()).collect::<Value>().to_string()
}
