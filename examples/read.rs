//! Lists the puzzles of a file in any format: `cargo run --example read -- fixtures/formats/table.csv`.

use std::error::Error;
use std::fs::File;

use whydoku::{Answer, Options, ReadOptions, Reader};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file of puzzles")?;
    for result in Reader::new(File::open(&path)?, ReadOptions::default()).named(path).numbered_from(1) {
        match result {
            Ok(record) => {
                println!("{}: {}", record.id(), Answer::new(&record.puzzle, &Options::default()).line());
                record.fields().for_each(|(name, text)| println!("  {name}: {text}"));
                record.notes.iter().for_each(|note| println!("  note: {note}"));
            }
            Err(error) if error.is_fatal() => return Err(error.to_string().into()),
            // A bad row spoils no other.
            Err(error) => eprintln!("{}", error.report()),
        }
    }
    Ok(())
}
