//! Builds a puzzle without parsing text, and writes it in several formats: `cargo run --example convert`.

use std::error::Error;

use whydoku::{Constraint, Format, Puzzle, Record};

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = Puzzle::builder(4)
        .given("r1c1".parse()?, 1)
        .constraint(Constraint::Even { cell: "r2c3".parse()? })
        .constraint(Constraint::AntiKnight)
        .build()?;
    let record = Record::from(puzzle);
    for format in [Format::Grid, Format::Json, Format::Sudokupad, Format::Line] {
        match record.write(format) {
            Ok(text) => println!("{text}"),
            // A format that would lose a rule is refused.
            Err(error) => println!("{error}"),
        }
    }
    Ok(())
}
