//! `census`: the counts behind Greater Than Sudoku and the 4x4 grid.

use std::io::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::output::OutputArgs;
use super::{Failure, Outcome};
use crate::jobs::census::{self, Block, BlockCensus, ShidokuCensus};
use crate::puzzle::Puzzle;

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

fn shape(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text.split_once(['x', 'X', '×']).and_then(|(r, c)| r.parse().ok().zip(c.parse().ok()));
    numbers.ok_or("write it as rows x columns, such as 2x3")
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let (text, output) = match args.subject {
        Subject::Blocks { shape: (rows, columns), classes, format, output } => {
            let census = census::count_blocks(rows, columns).map_err(Failure::new)?;
            let text = match output.format(format, Format::Text)? {
                Format::Text => blocks_text(&census, classes),
                Format::Json => blocks_json(&census, classes)?.to_string(),
            };
            (text, output)
        }
        Subject::Shidoku { list, format, output } => {
            let text = match (list, output.format(format, Format::Text)?) {
                (Some(List::GreaterThan), _) => lines(census::greater_than_puzzles())?,
                (Some(List::FourClue), _) => lines(census::four_clue_puzzles())?,
                (None, Format::Text) => shidoku_text(&census::count_shidoku()),
                (None, Format::Json) => result("shidoku".into(), json!(census::count_shidoku())).to_string(),
            };
            (text, output)
        }
        Subject::Block { block, format, output } => {
            let text = match output.format(format, BlockFormat::Text)? {
                BlockFormat::Text => block_text(block),
                BlockFormat::Json => block_json(block).to_string(),
                BlockFormat::Svg => {
                    let Some((scene, levels)) = block.hasse_diagram().zip(block.hasse_lines()) else {
                        super::exit::tell(format_args!("{}\nSo it has no Hasse diagram.", block_text(block)));
                        return Ok(Outcome::Faulty);
                    };
                    scene.svg(&format!("Hasse diagram of the block {block}"), &levels.join(". "))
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
fn result(id: String, fields: Value) -> Value {
    let own = [("id".into(), json!(id)), ("status".into(), json!("solved"))];
    own.into_iter()
        .chain(fields.as_object().cloned().unwrap_or_default())
        .collect::<serde_json::Map<_, _>>()
        .into()
}

/// A number with commas between its thousands.
fn grouped(number: impl ToString) -> String {
    number.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

fn table(title: &str, rows: &[(&str, u64)]) -> String {
    rows.iter()
        .fold(title.into(), |text, (name, count)| format!("{text}\n  {name:<40}{:>18}", grouped(count)))
}

fn blocks_text(census: &BlockCensus, classes: bool) -> String {
    let counts = [
        ("patterns of signs", census.orientations),
        ("without a cycle, so able to be filled", census.acyclic),
        ("with exactly one filling", census.one_filling),
        ("most fillings of one block", census.most_fillings),
        ("blocks with that many", census.with_most_fillings),
        ("possible cycles", census.cycles),
        ("classes under reflection", census.classes as u64),
    ];
    let mut text = table(&format!("Blocks of {}x{} cells", census.shape[0], census.shape[1]), &counts);
    for (size, &count) in &census.classes_by_size {
        text += &table("", &[(&format!("  of size {size}"), count)]);
    }
    if classes {
        text += "\n\n  class  blocks          fillings  one of them";
        for (number, class) in (1..).zip(&census.class_list) {
            text +=
                &format!("\n{number:>7}{:>8}{:>18}  {}", class.size, grouped(class.fillings), class.example);
        }
    }
    text
}

fn blocks_json(census: &BlockCensus, classes: bool) -> serde_json::Result<Value> {
    let mut fields = serde_json::to_value(census)?;
    if classes {
        let list = census.class_list.iter();
        fields["class_list"] = list
            .map(|c| json!({"signs": c.example.to_string(), "blocks": c.size, "fillings": c.fillings}))
            .collect();
    }
    Ok(result(census.shape.iter().join("x"), fields))
}

fn shidoku_text(census: &ShidokuCensus) -> String {
    let counts = [
        ("Latin squares", census.latin_squares),
        ("Sudoku grids", census.grids),
        ("with the first box fixed", census.grids_with_first_box_fixed),
        ("fewest clues for one solution", census.fewest_clues),
        ("puzzles with that many", census.fewest_clue_puzzles),
        ("Greater Than puzzles", census.greater_than_puzzles),
    ];
    let mut text = table("Grids of 4x4 cells", &counts.map(|(name, count)| (name, count as u64)));
    text += "\n\n  classes of its blocks   grids   solutions of its signs";
    for kind in &census.board_types {
        text += &format!("\n  {:<21}{:>8}{:>25}", kind.classes.join(", "), kind.grids, kind.solutions);
    }
    text
}

fn names(block: Block, cells: Vec<usize>) -> Vec<String> {
    cells.into_iter().map(|cell| block.cell(cell).to_string()).collect()
}

fn block_text(block: Block) -> String {
    let list =
        |cells: Vec<usize>| if cells.is_empty() { "none".into() } else { names(block, cells).join(", ") };
    let (minimal, maximal) = (list(block.minimal_cells()), list(block.maximal_cells()));
    let order = match block.cycle().map(|cycle| names(block, cycle)) {
        Some(cycle) => format!("The signs form a cycle: {} > {}.", cycle.join(" > "), cycle[0]),
        None => format!(
            "Hasse diagram, from the top:\n  {}",
            block.hasse_lines().unwrap_or_default().join("\n  ")
        ),
    };
    let (drawing, fillings) = (block.drawing(), grouped(block.fillings()));
    format!("{drawing}\n\nMinimal cells: {minimal}\nMaximal cells: {maximal}\nFillings: {fillings}\n{order}")
}

fn block_json(block: Block) -> Value {
    let order = crate::present::render::hasse_levels(block.cell_count(), &block.signs().collect_vec());
    let fillings = block.fillings();
    let fields = json!({
        "box": [block.rows, block.columns],
        "cycle": block.cycle().map(|cycle| names(block, cycle)),
        "minimal": names(block, block.minimal_cells()),
        "maximal": names(block, block.maximal_cells()),
        "fillings": u64::try_from(fillings).map_or_else(|_| json!(fillings.to_string()), Value::from),
        "hasse": order.map(|(_, lines)| lines.into_iter().map(|(a, b)| names(block, vec![a, b])).collect_vec()),
    });
    result(block.to_string(), fields)
}
