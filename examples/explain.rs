//! Builds a puzzle without parsing text, and prints its solve.

use whydoku::{Cell, Constraint, Options, Puzzle, Terminal, Walkthrough};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cell = |name: &str| name.parse::<Cell>();
    let puzzle = Puzzle::builder(4)
        .given(cell("r3c2")?, 1)
        .given(cell("r4c3")?, 2)
        .given(cell("r4c1")?, 4)
        .constraint(Constraint::Thermo {
            cells: vec![cell("r1c1")?, cell("r1c2")?, cell("r1c3")?, cell("r1c4")?],
        })
        .build()?;

    let options = Options::default();
    let explanation = whydoku::explain(&puzzle, &options);
    print!("{}", Walkthrough::new(explanation, &options).text(Terminal::default()));
    Ok(())
}
