//! Prints the hardest step of a solve as SVG: `cargo run --example picture > step.svg`.

use whydoku::{Options, Puzzle, Walkthrough};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle =
        "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...".parse()?;
    let options = Options::default();
    let pictures = Walkthrough::new(whydoku::explain(&puzzle, &options), &options).pictures();
    let hardest = pictures.iter().max_by_key(|picture| picture.step().map(|step| step.rating));
    println!("{}", hardest.ok_or("the puzzle takes no step")?.svg());
    Ok(())
}
