//! Digits that a mark can never hold.
//!
//! **What.** A digit with no partner under some mark goes from every cell that has that mark, in one step.
//!
//! **Why.** The cell across the mark would need a digit that does not exist.
//!
//! **Example.** Up to 9, nothing is half or double 5, 7 or 9. So no black dot holds one of them.

use itertools::Itertools;

use super::pair;
use crate::puzzle::Mark;
use crate::solver::grid::Tie;
use crate::techniques::{Cells, DONE, Digits, Effect, Flow, Grid, Phrase, Visitor};

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    // The two sides of a mark with a sign lose different digits, which is no single idea.
    let plain = grid.ties().all().filter(|tie| tie.greater.is_none() && tie.smaller.is_none());
    let lone = |tie: &Tie| {
        let mark = tie.mark.filter(|&mark| mark != Mark::Same)?;
        let has_partner = |&digit: &u8| grid.digits().any(|other| other != digit && mark.holds(digit, other));
        // A digit might be its own partner, in two cells that do not see each other.
        let is_apart = grid.peers(tie.cell).has(tie.other) || matches!(mark, Mark::Apart(1..));
        let lone = grid.digits().filter(|digit| !has_partner(digit)).collect::<Digits>();
        (is_apart && (grid.candidates(tie.cell) & lone).any()).then_some((mark, lone))
    };
    let ties =
        plain.filter(|tie| grid.candidates(tie.cell).iter().any(|digit| tie.partners(digit).is_empty()));
    let ties = ties.filter_map(|tie| Some((lone(tie)?, tie))).sorted_by_key(|&(kind, _)| kind);
    for ((mark, lone), ties) in &ties.chunk_by(|&(kind, _)| kind) {
        let ties = ties.map(|(_, tie)| tie).unique_by(|tie| tie.cell).collect_vec();
        let cells: Cells<W> = ties.iter().map(|tie| tie.cell).collect();
        let mut effect = Effect::NONE.by(pair::kind(ties[0]));
        effect.remove_all(grid, lone, cells);
        out.report(&effect, &|why| {
            ties.iter().for_each(|tie| why.use_tie(tie));
            why.shade(cells);
            let (kind, value) = mark.parts();
            let phrase =
                Phrase::new("partnerless").key("kind", kind).number("value", value.unwrap_or(0).into());
            why.say(
                phrase
                    .digits("lone", lone)
                    .choice("any", lone)
                    .choice("kept", Digits::up_to(grid.size) - lone)
                    .number("most", usize::from(2 * lone.size() > grid.size))
                    .number("size", grid.size),
            );
        })?;
    }
    DONE
}
