//! Even and odd cells.
//!
//! **What.** A cell that is marked even loses its odd candidates, and the other way round.
//!
//! **Why.** That is the rule itself. It is a step because no constraint changes the candidates
//! unless a step says so.
//!
//! **Example.** r1c1 is marked even and has `1 2 5 8`. It keeps `2 8`.

use super::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Technique, Visitor};

pub static EVEN_ODD: Technique = Technique::new("even-or-odd", Family::Restrictions);

/// All the even cells are one step, and all the odd cells another.
pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let all = Digits::up_to(grid.size);
    for (parity, kept) in [("even", all - Digits::ODD), ("odd", all & Digits::ODD)] {
        let rules = grid.rules.restrictions.iter();
        let rules = rules.filter(|only| only.digits == kept && !grid.candidates(only.cell).is_within(kept));
        let cells: Cells<W> = rules.clone().map(|only| only.cell).collect();
        out.remove(grid, all - kept, cells, &|why| {
            rules.clone().for_each(|only| why.use_constraint(only.constraint));
            why.shade(cells);
            why.say(
                Phrase::new("even-or-odd").key("parity", parity).cells("cells", cells).choice("kept", kept),
            );
        })?;
    }
    DONE
}
