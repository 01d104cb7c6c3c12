//! Lessons on the mathematics of one block of signs.

use itertools::Itertools;
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::spot_the_mistake;
use crate::jobs::census;
use crate::present::render::Fragment;
use crate::puzzle::Mark;
use crate::teach::Material;
use crate::teach::handout::{Block, Figure};

/// A block of each shape that passes its test, and no two the same. Every test here has blocks that pass.
fn blocks<T: Copy>(
    rng: &mut Pcg32,
    wanted: &[(usize, usize, T)],
    fits: impl Fn(census::Block, T) -> bool,
) -> Vec<census::Block> {
    let mut found = vec![];
    for &(rows, columns, test) in wanted {
        let (patterns, start) = (1_u64 << (2 * rows * columns - rows - columns), rng.next_u64() >> 1);
        // An odd stride visits every pattern once.
        let all = (0..patterns).map(|step| census::Block {
            rows,
            columns,
            pattern: (start + step * 2_531) % patterns,
        });
        let next = all.into_iter().find(|&block| fits(block, test) && !found.contains(&block));
        found.extend(next);
    }
    found
}

fn picture(block: census::Block, shaded: &[usize], digits: &[u8]) -> Figure {
    let marks = block.signs().map(|(greater, smaller)| (Mark::Greater, [greater, smaller])).collect_vec();
    let fragment =
        Fragment { rows: block.rows, columns: block.columns, digits, marks: &marks, shaded, names: true };
    Figure::new(fragment.draw(), block.drawing())
}

fn names(block: census::Block, cells: &[usize], between: &str) -> String {
    cells.iter().map(|&cell| block.cell(cell)).join(between)
}

/// The first fillings of a block, found by giving each digit in turn to a minimal cell.
fn some_fillings(block: census::Block, most: usize) -> Vec<Vec<u8>> {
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

fn numbered(figures: impl IntoIterator<Item = Figure>, columns: usize, height: f32) -> Block {
    let figures =
        figures.into_iter().zip(1..).map(|(figure, number): (_, usize)| figure.labelled(number.to_string()));
    Block::Rows { figures: figures.collect(), columns, height }
}

/// A filling with two neighbours swapped. They hold consecutive numbers, so only their own sign breaks.
fn broken_filling(block: census::Block) -> Option<[Figure; 2]> {
    some_fillings(block, usize::MAX).into_iter().find_map(|right| {
        let (high, low) = block.signs().filter(|&(high, low)| right[high] == right[low] + 1).last()?;
        let mut wrong = right.clone();
        wrong.swap(high, low);
        let question =
            "A friend has filled this block. Which sign is broken? Swap two numbers to put it right.";
        let answer =
            format!("{} must be greater than {}. Swap those two.", block.cell(high), block.cell(low));
        Some([
            picture(block, &[], &wrong).saying(question),
            picture(block, &[high, low], &right).saying(answer),
        ])
    })
}

/// A cell that is taken for minimal on the strength of one sign.
fn false_minimal(block: census::Block) -> Option<[Figure; 2]> {
    let mut runs = block.signs().flat_map(|upper| block.signs().map(move |lower| (upper, lower)));
    let ((above, cell), (_, below)) = runs.find(|(upper, lower)| upper.1 == lower.0)?;
    let [a, b, c] = [above, cell, below].map(|cell| block.cell(cell));
    let question = format!("A friend says: “{b} is smaller than {a}, so it is minimal.” Why is that wrong?");
    let answer = format!("A minimal cell is smaller than all its neighbours, and {b} is greater than {c}.");
    Some([picture(block, &[cell], &[]).saying(question), picture(block, &[cell, below], &[]).saying(answer)])
}

/// Sets the mistake that `slip` finds in some 2x3 block.
fn set_mistake(out: &mut Material, rng: &mut Pcg32, slip: fn(census::Block) -> Option<[Figure; 2]>) {
    let found = blocks(rng, &[(2, 3, ())], |block, ()| block.fillings() > 0 && slip(block).is_some());
    found.into_iter().filter_map(slip).for_each(|figures| spot_the_mistake(out, figures, 7));
}

fn how_do_you_know(out: &mut Material, question: &str, answer: impl Into<String>) {
    out.ask([Block::heading("How do you know?"), Block::paragraph(question), Block::Lines(2)]);
    out.answer([Block::heading("How do you know?"), Block::paragraph(answer)]);
}

const BLOCK_RULE: &str = "A block of n cells takes each number from 1 to n once. A sign opens towards the greater cell \
    and points at the smaller. r1c2 is the cell in row 1 and column 2.";

pub(super) fn cycles(out: &mut Material, rng: &mut Pcg32) {
    let wanted = [(2, 2, 4), (2, 2, 0), (2, 2, 4), (2, 3, 0), (2, 3, 4), (3, 3, 4), (3, 3, 0)];
    let found = blocks(rng, &wanted, |block, length| block.cycle().map_or(0, |cycle| cycle.len()) == length);
    let answer = |&block: &census::Block| match block.cycle() {
        Some(cycle) => picture(block, &cycle, &[]).saying(format!(
            "{} > {}. No cell is greater than itself, so the block cannot be filled.",
            names(block, &cycle, " > "),
            block.cell(cycle[0])
        )),
        None => picture(block, &[], &some_fillings(block, 1).concat())
            .saying("No cycle. This is one way to fill it."),
    };
    out.ask([
        Block::paragraph(format!(
            "{BLOCK_RULE} A cycle is a path that always steps to a smaller cell, and yet ends where it began."
        )),
        Block::heading("A worked example"),
        Block::Beside { figure: answer(&found[0]), lines: 0, per_page: 7 },
        Block::heading("Fill it, or find the cycle"),
        numbered(found[1..].iter().map(|&block| picture(block, &[], &[])), 2, 160.0),
    ]);
    out.answer([numbered(found[1..].iter().map(answer), 3, 130.0)]);
    set_mistake(out, rng, broken_filling);
    how_do_you_know(
        out,
        "A block has no cycle. Why must it have a minimal cell? Why can it always be filled?",
        "Start anywhere and keep stepping to a smaller neighbour. With no cycle you never meet a cell twice, so you \
             must stop, and you stop at a minimal cell. Write 1 there and forget that cell. What is left has no cycle \
             either, so it has a minimal cell for the 2, and so on.",
    );
}

pub(super) fn hasse_diagrams(out: &mut Material, rng: &mut Pcg32) {
    let found = blocks(rng, &[(2, 3, 5), (2, 2, 1), (2, 2, 4), (2, 3, 8), (3, 3, 42)], |block, least| {
        (least..=2 * least - 1).contains(&block.fillings())
    });
    let with_diagram = |block: census::Block| {
        let extremes = format!(
            "Minimal cells, where the 1 can go: {}. Maximal cells, where the {} can go: {}.",
            names(block, &block.minimal_cells(), ", "),
            block.cell_count(),
            names(block, &block.maximal_cells(), ", ")
        );
        let diagram = block
            .hasse_diagram()
            .zip(block.hasse_lines())
            .map(|(scene, lines)| Figure::new(scene, lines.join("\n")));
        [picture(block, &[], &[]).saying(extremes)].into_iter().chain(diagram).collect_vec()
    };
    out.ask([
        Block::paragraph(format!(
            "{BLOCK_RULE} A Hasse diagram draws each cell above the cells that are smaller, with a line for each sign. \
             It leaves out a line that follows from the others: a > b and b > c already say that a > c."
        )),
        Block::heading("A worked example"),
        Block::Rows { figures: with_diagram(found[0]), columns: 2, height: 140.0 },
        Block::heading("Draw the diagram"),
    ]);
    for (number, &block) in found.iter().enumerate().skip(1) {
        let question = picture(block, &[], &[]).labelled(number.to_string());
        let figure = question.saying("Draw its Hasse diagram here, and ring the minimal cells.");
        out.ask([Block::Beside { figure, lines: 0, per_page: if block.rows == 3 { 3 } else { 5 } }]);
        let mut figures = with_diagram(block);
        figures[0].label = number.to_string();
        out.answer([Block::Rows { figures, columns: 2, height: if block.rows == 3 { 140.0 } else { 88.0 } }]);
    }
    set_mistake(out, rng, false_minimal);
    how_do_you_know(
        out,
        "Which diagrams belong to blocks with just one filling?",
        "Those that are one line from top to bottom. In any other, two cells are at some point both minimal, and either can take the next number.",
    );
}

pub(super) fn fillings(out: &mut Material, rng: &mut Pcg32) {
    let wanted = [(2, 2, 4), (2, 2, 1), (2, 2, 2), (2, 2, 4), (2, 3, 1), (2, 3, 2), (2, 3, 5)];
    let found = blocks(rng, &wanted, |block, count| block.fillings() == count);
    let all = |block| some_fillings(block, usize::MAX);
    let answer = |&block: &census::Block| {
        let listed = all(block)
            .iter()
            .map(|digits| digits.chunks(block.columns).map(|row| row.iter().join("")).join("/"))
            .join(", ");
        picture(block, &[], &[]).saying(format!("Fillings: {}. Row by row: {listed}.", block.fillings()))
    };
    let tally = (0..16).map(|pattern| census::Block { rows: 2, columns: 2, pattern }.fillings()).counts();
    let tally =
        tally.iter().sorted().map(|(fillings, blocks)| format!("{blocks} have {fillings}")).join(", ");
    out.ask([
        Block::paragraph(format!("{BLOCK_RULE} A filling is one way to write in the numbers so that every sign is true.")),
        Block::heading("A worked example"),
        Block::paragraph(
            "The 1 goes in a minimal cell. Try each in turn; then do the same for the 2 among the cells that are left. \
             Here the 1 has two places and the 2 takes the other. The 3 has two places too, which makes four fillings.",
        ),
        Block::Rows { figures: all(found[0]).iter().map(|digits| picture(found[0], &[], digits)).collect(), columns: 4, height: 72.0 },
        Block::heading("Count the fillings"),
    ]);
    out.ask(found.iter().enumerate().skip(1).map(|(number, &block)| {
        let figure = picture(block, &[], &[])
            .labelled(number.to_string())
            .saying("List them row by row. How many are there?");
        Block::Beside { figure, lines: 2, per_page: 6 }
    }));
    out.answer([numbered(found[1..].iter().map(answer), 3, 100.0)]);
    set_mistake(out, rng, broken_filling);
    how_do_you_know(
        out,
        "A 2x2 block can have 16 patterns of signs. What do their numbers of fillings add up to?",
        format!(
            "Every way to write in 1 to 4 fits exactly one pattern, so the total is 4 × 3 × 2 × 1 = 24. Of the patterns, {tally}."
        ),
    );
}
