//! High and low along a whisper.
//!
//! **What.** Where the difference is at least half the digits, neighbours on a whisper are low and
//! high by turns. Once one cell's side is known, so is that of every cell on the line.
//!
//! **Why.** Two low digits are too close together, and so are two high ones.
//!
//! **Example.** With a difference of 5, 1 to 4 are low and 6 to 9 high. If the first cell is 2, the
//! second and fourth are high, and the third is low.

use crate::puzzle::Constraint;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Slot, Technique, Visitor,
};

pub static SIDES: Technique = Technique::new("whisper-sides", Family::Lines).of(Extent::Facts(1));

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for (index, constraint) in grid.rules.puzzle.constraints().iter().enumerate() {
        let &Constraint::Whisper { ref cells, min } = constraint else { continue };
        let gap = usize::from(min).min(grid.size);
        let sides = [Digits::up_to(grid.size - gap), Digits::up_to(grid.size) - Digits::up_to(gap)];
        let line = || cells.iter().map(|cell| cell.index(grid.size));
        let side_of = |(place, cell): (usize, usize)| {
            let side = (0..2).find(|&side| (grid.options(cell) & sides[1 - side]).is_empty())?;
            Some((grid.options(cell).size(), cell, side, (place + side) % 2))
        };
        let known = line().enumerate().filter_map(side_of).min();
        let Some((_, start, side, first_low)) =
            known.filter(|_| (sides[0] & sides[1]).is_empty() && cells.len() > 2)
        else {
            continue;
        };
        let [low, high] =
            [first_low, 1 - first_low].map(|first| line().skip(first).step_by(2).collect::<Cells<W>>());
        let mut effect = Effect::NONE;
        effect.remove_all(grid, Digits::up_to(grid.size) - sides[0], low);
        effect.remove_all(grid, Digits::up_to(grid.size) - sides[1], high);
        out.report(&effect, &|why| {
            why.use_constraint(index);
            why.rely(start, sides[1 - side]);
            why.shade([start]);
            why.circle(low, sides[0]);
            why.accent(high, sides[1]);
            let phrase = Phrase::new("whisper-sides").with("clue", Slot::Clue(index)).number("gap", gap);
            let phrase = phrase.choice("lows", sides[0]).choice("highs", sides[1]).cell("start", start);
            why.say(
                phrase
                    .key("side", ["low", "high"][side])
                    .cells("low", low.without(start))
                    .cells("high", high.without(start)),
            );
        })?;
    }
    DONE
}
