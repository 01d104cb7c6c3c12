//! A lesson that counts the Greater Than puzzles on a 4x4 grid.

use itertools::Itertools;
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::blocks::{blocks, picture, some_fillings};
use crate::jobs::census::{self, Block, class};
use crate::message;
use crate::messages::Message;
use crate::present::render::Style;
use crate::present::{Figure, Picture};
use crate::teach::guide::listed;
use crate::teach::{Purpose, Section};

/// A block with its first filling, and what makes it of its class.
fn classed(block: Block) -> Figure {
    let digits = some_fillings(block, 1).concat();
    let opposite = digits.iter().position(|&digit| digit == 1).map_or(0, |one| digits[3 - one]);
    let words = message!("shidoku-class", class = class(block), opposite, count = block.fillings() as u64);
    picture(block, &[], &digits).saying(words)
}

/// A board of signs that has this many solutions.
fn board(rng: &mut Pcg32, count: usize) -> Option<[Figure; 2]> {
    let boards = census::sign_boards().filter(|(_, grids)| grids.len() == count);
    let (puzzle, grids) = boards.min_by_key(|_| rng.next_u32())?;
    let classes = census::blocks_of(&grids[0]).map(class).join(", ");
    let grid = |digits: &[u8]| Figure::new(Picture::grid(&puzzle, digits, Style::default()));
    Some([grid(puzzle.givens()), grid(&grids[0]).saying(message!("shidoku-solutions", classes, count))])
}

pub(super) fn counting(rng: &mut Pcg32) -> Vec<Section> {
    let wanted = [1, 2, 4, 2, 1, 4, 1].map(|count| (2, 2, count));
    let found = blocks(rng, &wanted, |block, count| block.fillings() == count);
    let all = census::count_shidoku();
    let (grids, fixed, puzzles) = (all.grids, all.grids_with_first_box_fixed, all.greater_than_puzzles);
    let types = |is_unique: bool| {
        let types = all.board_types.iter().filter(|one| (one.solutions == 1) == is_unique);
        let said = types
            .map(|one| message!("shidoku-type", classes = one.classes.iter().join(", "), grids = one.grids));
        listed(said).unwrap_or(Message::verbatim(""))
    };
    let (shared, several, unique) = (grids - puzzles, types(false), types(true));
    let of_one_class = all.board_types.iter().filter(|one| one.classes[0] == one.classes[1]);
    let alike = of_one_class.map(|one| one.grids).sum::<usize>() * fixed / grids;
    vec![
        Section::new(Purpose::Rules).saying(message!("shidoku-term")),
        Section::new(Purpose::Example)
            .saying(message!("shidoku-classes"))
            .showing(found[..3].iter().copied().map(classed)),
        Section::new(Purpose::Practice)
            .headed(message!("shidoku-class-task"))
            .asking(found[3..].iter().map(|&block| [picture(block, &[], &[]), classed(block)])),
        Section::new(Purpose::Practice)
            .headed(message!("shidoku-solve-task"))
            .saying(message!("shidoku-solve"))
            .asking([1, 2, 1, 4].into_iter().filter_map(|count| board(rng, count))),
        Section::new(Purpose::Justify)
            .asking_in_words([["shidoku-why", "shidoku-because"].map(Message::new)]),
        Section::new(Purpose::Mistake)
            .asking_in_words([["shidoku-slip", "shidoku-slip-answer"].map(Message::new)]),
        Section::new(Purpose::Explore).asking_in_words([
            [message!("shidoku-grids"), message!("shidoku-grids-answer", fixed, grids)],
            [
                message!("shidoku-puzzles"),
                message!("shidoku-puzzles-answer", fixed, alike, grids, shared, puzzles, several, unique),
            ],
        ]),
    ]
}
