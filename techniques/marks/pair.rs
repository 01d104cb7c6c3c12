//! The pairs that one mark allows.
//!
//! **What.** A digit in none of them goes, and a digit in all of them is in one of the two cells.
//!
//! **Why.** The two cells hold one of the pairs.
//!
//! **Example.** r1c1 and r1c2 differ by 7. Only 1 and 8, or 2 and 9, do: 3 to 7 go from both.

use super::{open_ties, pairs, tie_phrase, use_tie_without};
use crate::puzzle::Mark;
use crate::solver::grid::Tie;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Slot, Technique, Theme, Visitor,
};

pub static DIFFERENCE: Technique = Technique::new("difference-pair", Family::Marks);
pub static RATIO: Technique = Technique::new("ratio-pair", Family::Marks);
pub static SUM: Technique = Technique::new("sum-pair", Family::Marks);
pub static UNMARKED: Technique = Technique::new("unmarked-pair", Family::Marks);
pub static WHISPER: Technique = Technique::new("whisper-pair", Family::Lines);
pub static TWINS: Technique = Technique::new("palindrome-twins", Family::Lines);
pub static KINDS: [&Technique; 6] = [&DIFFERENCE, &RATIO, &SUM, &UNMARKED, &WHISPER, &TWINS];
pub static REQUIRED: Technique = Technique::new("required-digit", Family::Marks);

pub(super) fn kind(tie: &Tie) -> &'static Technique {
    match tie.mark {
        Some(Mark::Difference(_)) => &DIFFERENCE,
        Some(Mark::Ratio(_)) => &RATIO,
        Some(Mark::Sum(_)) => &SUM,
        Some(Mark::Apart(_)) => &WHISPER,
        Some(Mark::Same) => &TWINS,
        Some(Mark::Greater) | None => &UNMARKED,
    }
}

/// Every pair that is left has the same digit in one cell.
pub fn place<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for tie in grid.ties().all().filter(|tie| !tie.is_only_signs()) {
        let (known, cell) = (grid.options(tie.cell), tie.other);
        let fitting = tie.partners_of(known) & grid.candidates(cell);
        let Some(digit) = fitting.single().filter(|_| fitting != grid.candidates(cell)) else { continue };
        out.found(&Effect::placing(cell, digit).by(kind(tie)), &|why| {
            use_tie_without(grid, tie, |_, there| there != digit, why);
            why.show_pairs(tie);
            if grid.value(tie.cell) == 0 {
                why.order = 1;
                let phrase = tie_phrase("pair-place", tie).with("a-options", Slot::Options(tie.cell));
                return why.say(phrase.with("b-options", Slot::Options(cell)));
            }
            if tie.mark == Some(Mark::Same) {
                return why.say(Phrase::new("twin-copy").cell("twin", tie.cell));
            }
            let partners = tie.partners_of(known);
            let phrase =
                tie_phrase("pair-from-digit", tie).digits("known", known).choice("partners", partners);
            let sums = partners.iter().filter_map(|partner| arithmetic(tie.mark?, known.lowest(), partner));
            let excluded = Slot::Excluded(cell, partners.without(digit));
            why.say(phrase.with("sums", Slot::Clauses(sums.collect())).with("excluded", excluded));
        })?;
    }
    DONE
}

/// The sum that leads from a digit across a mark to its partner.
fn arithmetic(mark: Mark, known: u8, partner: u8) -> Option<Phrase> {
    let (left, sign, right) = match mark {
        Mark::Difference(gap) => (known, if partner > known { "plus" } else { "minus" }, gap),
        Mark::Ratio(factor) => (known, if partner > known { "times" } else { "divided" }, factor),
        Mark::Sum(total) => (total, "minus", known),
        Mark::Greater | Mark::Apart(_) | Mark::Same => return None,
    };
    let sum = Phrase::new("arithmetic").key("sign", sign).number("left", left.into());
    Some(sum.number("right", right.into()).number("result", partner.into()))
}

/// A candidate that is in no pair goes.
pub fn eliminate<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for tie in open_ties(grid) {
        let (here, there) =
            pairs(grid, tie).fold((Digits::NONE, Digits::NONE), |(xs, ys), (x, y)| (xs.with(x), ys.with(y)));
        let gone = [grid.candidates(tie.cell) - here, grid.candidates(tie.other) - there];
        if (gone[0] | gone[1]).is_empty() {
            continue;
        }
        let mut effect = Effect::NONE.by(kind(tie));
        effect.remove_all(grid, gone[0], Cells::only(tie.cell));
        effect.remove_all(grid, gone[1], Cells::only(tie.other));
        out.found(&effect, &|why| {
            why.use_tie(tie);
            for (side, gone) in
                grid.ties().between(tie.other, tie.cell).into_iter().zip([gone[1]]).chain([(tie, gone[0])])
            {
                gone.iter()
                    .for_each(|digit| why.rely_for((side.cell, digit), side.other, side.partners(digit)));
            }
            why.theme = Some(Theme { phrase: Phrase::new("marks-in-turn"), is_connected: true });
            why.show_pairs(tie);
            why.order = pairs(grid, tie).count();
            why.say(
                tie_phrase("pair-eliminate", tie).with("partnerless", Slot::Partnerless(tie.cell, tie.other)),
            );
        })?;
    }
    DONE
}

/// A digit that is in every pair goes from the cells that see both.
pub fn required<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for tie in open_ties(grid) {
        let in_each = pairs(grid, tie).map(|(x, y)| Digits::only(x).with(y));
        let Some(required) = in_each.reduce(|all, pair| all & pair) else { continue };
        let cells = Cells::from_iter([tie.cell, tie.other]);
        out.remove(grid, required, grid.common_peers(cells), &|why| {
            use_tie_without(grid, tie, |x, y| !required.is_within(Digits::only(x).with(y)), why);
            why.show_pairs(tie);
            why.circle(cells, required);
            why.say(tie_phrase("required-digit", tie).digits("required", required));
        })?;
    }
    DONE
}
