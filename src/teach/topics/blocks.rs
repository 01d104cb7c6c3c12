//! Lessons on the mathematics of one block of signs.

use itertools::Itertools;
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::jobs::census::{Block, BlockCensus, count_blocks};
use crate::message;
use crate::messages::Message;
use crate::present::{Figure, Subject};
use crate::teach::guide::listed;
use crate::teach::{Choice, Purpose, Quiz, Section};

/// A block of each shape that passes its test, and no two the same. Every test here has blocks that pass.
pub(super) fn blocks<T: Copy>(
    rng: &mut Pcg32,
    wanted: &[(usize, usize, T)],
    fits: impl Fn(Block, T) -> bool,
) -> Vec<Block> {
    let mut found = vec![];
    for &(rows, columns, test) in wanted {
        let (patterns, start) = (1_u64 << (2 * rows * columns - rows - columns), rng.next_u64() >> 1);
        // An odd stride visits every pattern once.
        let all =
            (0..patterns).map(|step| Block { rows, columns, pattern: (start + step * 2_531) % patterns });
        let next = all.into_iter().find(|&block| fits(block, test) && !found.contains(&block));
        found.extend(next);
    }
    found
}

pub(super) fn picture(block: Block, shaded: &[usize], digits: &[u8]) -> Figure {
    Figure::new(Subject::Block { block, digits: digits.into(), shaded: shaded.into(), diagram: false })
}

pub(super) fn names(block: Block, cells: &[usize], between: &str) -> String {
    cells.iter().map(|&cell| block.cell(cell)).join(between)
}

/// The first fillings of a block, found by giving each digit in turn to a minimal cell.
pub(super) fn some_fillings(block: Block, most: usize) -> Vec<Vec<u8>> {
    let mut partial = vec![vec![0; block.cell_count()]];
    for digit in 1..=block.cell_count() as u8 {
        let extend = |digits: &Vec<u8>| {
            let is_minimal = |&cell: &usize| {
                digits[cell] == 0 && block.signs().all(|(high, low)| high != cell || digits[low] != 0)
            };
            let with = |cell: usize| [&digits[..cell], &[digit], &digits[cell + 1..]].concat();
            (0..digits.len()).filter(is_minimal).map(with).collect_vec()
        };
        partial = partial.iter().flat_map(extend).take(most).collect();
    }
    partial
}

/// A filling with two neighbours swapped. They hold consecutive numbers, so only their own sign breaks.
fn broken_filling(block: Block) -> Option<[Figure; 2]> {
    some_fillings(block, usize::MAX).into_iter().find_map(|right| {
        let (high, low) = block.signs().filter(|&(high, low)| right[high] == right[low] + 1).last()?;
        let mut wrong = right.clone();
        wrong.swap(high, low);
        let answer = message!("block-slip-answer", high = block.cell(high), low = block.cell(low));
        Some([
            picture(block, &[], &wrong).saying(message!("block-slip")),
            picture(block, &[high, low], &right).saying(answer),
        ])
    })
}

/// A cell that is taken for minimal on the strength of one sign.
fn false_minimal(block: Block) -> Option<[Figure; 2]> {
    let mut runs = block.signs().flat_map(|upper| block.signs().map(move |lower| (upper, lower)));
    let ((above, cell), (_, below)) = runs.find(|(upper, lower)| upper.1 == lower.0)?;
    let question = message!("hasse-slip", cell = block.cell(cell), above = block.cell(above));
    let answer = message!("hasse-slip-answer", cell = block.cell(cell), below = block.cell(below));
    Some([picture(block, &[cell], &[]).saying(question), picture(block, &[cell, below], &[]).saying(answer)])
}

/// The mistake that `slip` finds in some 2x3 block.
fn mistake(rng: &mut Pcg32, slip: fn(Block) -> Option<[Figure; 2]>) -> Section {
    let found = blocks(rng, &[(2, 3, ())], |block, ()| block.fillings() > 0 && slip(block).is_some());
    Section::new(Purpose::Mistake).asking(found.into_iter().filter_map(slip))
}

pub(super) fn rules(term: &'static str) -> Section {
    Section::new(Purpose::Rules).saying(message!("block-rule")).saying(message!(term))
}

/// A message with one count for each of the blocks of a 4x4, a 6x6 and a 9x9 grid.
fn counted(id: &'static str, count: fn(&BlockCensus) -> u64) -> Message {
    let [small, medium, large] =
        [(2, 2), (2, 3), (3, 3)].map(|(rows, columns)| count_blocks(rows, columns).as_ref().map_or(0, count));
    message!(id, small, medium, large)
}

pub(super) fn cycles(rng: &mut Pcg32) -> Vec<Section> {
    let wanted = [(2, 2, 4), (2, 2, 0), (2, 2, 4), (2, 3, 0), (2, 3, 4), (3, 3, 4), (3, 3, 0)];
    let found = blocks(rng, &wanted, |block, length| block.cycle().map_or(0, |cycle| cycle.len()) == length);
    let answer = |block: Block| match block.cycle() {
        Some(cycle) => picture(block, &cycle, &[]).saying(message!(
            "cycle-found",
            path = names(block, &cycle, " > "),
            start = block.cell(cycle[0])
        )),
        None => picture(block, &[], &some_fillings(block, 1).concat()).saying(message!("cycle-none")),
    };
    let task = |&block: &Block| {
        let can_be_filled = block.cycle().is_none();
        let choices = [
            Choice::new(message!("quiz-can-be-filled"), can_be_filled, message!("quiz-try-filling")),
            Choice::new(message!("quiz-has-cycle"), !can_be_filled, message!("quiz-try-walking")),
        ];
        ([picture(block, &[], &[]), answer(block)], Quiz::among(choices))
    };
    vec![
        rules("cycle-term"),
        Section::new(Purpose::Example).showing([answer(found[0])]),
        Section::new(Purpose::Practice)
            .headed(message!("cycle-task"))
            .on_screen(message!("card-cycle"))
            .quizzing(found[1..].iter().map(task)),
        mistake(rng, broken_filling),
        Section::new(Purpose::Justify).asking_in_words([["cycle-why", "cycle-because"].map(Message::new)]),
        Section::new(Purpose::Explore).asking_in_words([
            [message!("cycle-count-small"), counted("cycle-counted-small", |census| census.acyclic)],
            [message!("cycle-count"), counted("cycle-counted", |census| census.acyclic)],
        ]),
    ]
}

pub(super) fn hasse_diagrams(rng: &mut Pcg32) -> Vec<Section> {
    let wanted = [(2, 3, 5), (2, 2, 1), (2, 2, 4), (2, 3, 8), (3, 3, 42)];
    let found = blocks(rng, &wanted, |block, least| (least..=2 * least - 1).contains(&block.fillings()));
    let answer =
        |block: Block| {
            let [minimal, maximal] =
                [block.minimal_cells(), block.maximal_cells()].map(|cells| names(block, &cells, ", "));
            Figure::new(Subject::Block { block, digits: vec![], shaded: vec![], diagram: true })
                .saying(message!("hasse-extremes", minimal, maximal, top = block.cell_count()))
        };
    let task = |&block: &Block| [picture(block, &[], &[]).saying(message!("hasse-draw")), answer(block)];
    vec![
        rules("hasse-term"),
        Section::new(Purpose::Example).showing([answer(found[0])]),
        Section::new(Purpose::Draw)
            .headed(message!("hasse-task"))
            .on_screen(message!("card-hasse"))
            .asking(found[1..].iter().map(task)),
        mistake(rng, false_minimal),
        Section::new(Purpose::Justify).asking_in_words([["hasse-why", "hasse-because"].map(Message::new)]),
        Section::new(Purpose::Explore).asking_in_words([[
            message!("hasse-count"),
            counted("hasse-counted", |census| census.one_filling),
        ]]),
    ]
}

pub(super) fn fillings(rng: &mut Pcg32) -> Vec<Section> {
    let wanted = [(2, 2, 4), (2, 2, 1), (2, 2, 2), (2, 2, 4), (2, 3, 1), (2, 3, 2), (2, 3, 5)];
    let found = blocks(rng, &wanted, |block, count| block.fillings() == count);
    let all = |block| some_fillings(block, usize::MAX);
    let task = |&block: &Block| {
        let written =
            |digits: &Vec<u8>| digits.chunks(block.columns).map(|row| row.iter().join("")).join("/");
        let answer = message!(
            "fillings-listed",
            count = all(block).len(),
            list = all(block).iter().map(written).join(", ")
        );
        [message!("fillings-list"), answer].map(|words| picture(block, &[], &[]).saying(words))
    };
    let tally = (0..16).map(|pattern| Block { rows: 2, columns: 2, pattern }.fillings() as usize).counts();
    let tally =
        tally.into_iter().sorted().map(|(fillings, blocks)| message!("fillings-tally", blocks, fillings));
    let because = listed(tally).map(|tally| [message!("fillings-why"), message!("fillings-because", tally)]);
    let most = count_blocks(2, 3).ok().and_then(|census| Some(census.class_list.last()?.example));
    let most = most.map(|block| {
        let answer = picture(block, &block.minimal_cells(), &[]);
        let counts = counted("fillings-most-answer", |census| census.most_fillings);
        [Figure::of_words(message!("fillings-most")), answer.saying(counts)]
    });
    let example = all(found[0]).into_iter().map(|digits| picture(found[0], &[], &digits));
    vec![
        rules("fillings-term"),
        Section::new(Purpose::Example).saying(message!("fillings-method")).showing(example),
        Section::new(Purpose::Write).headed(message!("fillings-task")).asking(found[1..].iter().map(task)),
        mistake(rng, broken_filling),
        Section::new(Purpose::Justify).asking_in_words(because),
        Section::new(Purpose::Explore).asking(most),
    ]
}
