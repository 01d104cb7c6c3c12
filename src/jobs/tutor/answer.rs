//! The sentence that answers a question. `verify` reads saved answers by these sentences, so the
//! words of one that has been released must stay.

use crate::jobs::options::Options;
use crate::jobs::path::Goal;
use crate::proof::Phrase;
use crate::puzzle::{Position, Puzzle, Sight};
use crate::wording::{Teller, capitalised};

impl Goal {
    /// The sentence that draws this goal from a position that meets it.
    pub fn conclusion(
        self,
        puzzle: &Puzzle,
        position: &Position,
        has_steps: bool,
        options: &Options,
    ) -> String {
        self.sentence(puzzle, position, has_steps, "placed", options)
    }

    /// The same for a cell that is marked on the player's grid, whose row and column a child is spared.
    pub fn pointed_conclusion(
        self,
        puzzle: &Puzzle,
        position: &Position,
        has_steps: bool,
        options: &Options,
    ) -> String {
        self.sentence(puzzle, position, has_steps, "pointed", options)
    }

    fn sentence(
        self,
        puzzle: &Puzzle,
        position: &Position,
        has_steps: bool,
        naming: &'static str,
        options: &Options,
    ) -> String {
        let (Self::Fill(cell) | Self::RuleOut(cell, _)) = self else { return String::new() };
        let (layout, value) = (&position.layout, position.values[cell]);
        let phrase = match self {
            Self::RuleOut(_, digit) if value != 0 => {
                Phrase::new("answer-other").digit("digit", digit).digit("value", value)
            }
            Self::RuleOut(_, digit) => {
                let seen =
                    layout.peers[cell].iter().find(|&&peer| position.values[peer] == digit).map(|&peer| {
                        let phrase = match layout.sight(cell, peer) {
                            Some(Sight::House(house)) => Phrase::new("answer-seen").house("house", house),
                            sight => {
                                Phrase::new("answer-seen-by-move").key("piece", sight.map_or("", Sight::key))
                            }
                        };
                        phrase.cell("peer", peer)
                    });
                seen.unwrap_or(Phrase::new("answer-is-not")).digit("digit", digit)
            }
            _ => Phrase::new(if has_steps { "answer-is" } else { "answer-given" }).digit("digit", value),
        };
        let phrase = phrase
            .cell("cell", cell)
            .key("naming", naming)
            .number("row", cell / layout.size + 1)
            .number("column", cell % layout.size + 1);
        capitalised(&Teller::new(options.speaker(layout), puzzle, position).tell(&phrase))
    }
}
