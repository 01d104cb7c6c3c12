//! Lessons that are not about one technique: the mathematics of signs, subtraction, and revision.

use itertools::Itertools;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::exercise::Exercise;
use super::handout::{Block, Figure};
use super::lesson::Lesson;
use super::stock::Syllabus;
use super::{Material, rules};
use crate::census;
use crate::puzzle::Mark;
use crate::render::Fragment;
use crate::techniques::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Topic {
    Cycles,
    HasseDiagrams,
    Fillings,
    Subtraction,
    Revision,
}

impl Topic {
    pub fn lesson(self, lesson: &Lesson, known: &[&'static Technique]) -> Result<Material, String> {
        let (name, goal) = match self {
            Self::Cycles => ("Cycles", "Tell from its signs whether a block can be filled."),
            Self::HasseDiagrams => ("Hasse diagrams", "Draw the order that a block's signs make."),
            Self::Fillings => ("Counting fillings", "Count the ways to fill a block, without missing any."),
            Self::Subtraction => ("Differences", "Find a difference, and find the numbers that have one."),
            Self::Revision => {
                ("Putting it together", "Choose the right step yourself, and finish whole puzzles.")
            }
        };
        let mut out = Material::titled(lesson.heading(name));
        out.ask([Block::heading("Goal"), Block::paragraph(lesson.goal.as_deref().unwrap_or(goal))]);
        let rng = &mut Pcg32::seed_from_u64(lesson.request.seed);
        match self {
            Self::Cycles => cycles(&mut out, rng),
            Self::HasseDiagrams => hasse_diagrams(&mut out, rng),
            Self::Fillings => fillings(&mut out, rng),
            Self::Subtraction => {
                subtraction(&mut out, lesson.request.size.unwrap_or(9).clamp(4, 9) as u8, rng)
            }
            Self::Revision => revision(&mut out, lesson, known)?,
        }
        Ok(out)
    }
}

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

const BLOCK_RULE: &str = "A block of n cells takes each number from 1 to n once. A sign opens towards the greater cell \
    and points at the smaller. r1c2 is the cell in row 1 and column 2.";

fn cycles(out: &mut Material, rng: &mut Pcg32) {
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
        numbered(found[1..].iter().map(|&block| picture(block, &[], &[])), 3, 112.0),
        Block::heading("How do you know?"),
        Block::paragraph(
            "A block has no cycle. Why must it have a minimal cell? Why can it always be filled?",
        ),
        Block::Lines(2),
    ]);
    out.answer([
        numbered(found[1..].iter().map(answer), 3, 130.0),
        Block::heading("How do you know?"),
        Block::paragraph(
            "Start anywhere and keep stepping to a smaller neighbour. With no cycle you never meet a cell twice, so you \
             must stop, and you stop at a minimal cell. Write 1 there and forget that cell. What is left has no cycle \
             either, so it has a minimal cell for the 2, and so on.",
        ),
    ]);
}

fn hasse_diagrams(out: &mut Material, rng: &mut Pcg32) {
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
    out.ask([
        Block::heading("How do you know?"),
        Block::paragraph("Which diagrams belong to blocks with just one filling?"),
        Block::Lines(2),
    ]);
    out.answer([
        Block::heading("How do you know?"),
        Block::paragraph("Those that are one line from top to bottom. In any other, two cells are at some point both minimal, and either can take the next number."),
    ]);
}

fn fillings(out: &mut Material, rng: &mut Pcg32) {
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
        numbered(found[1..].iter().map(|&block| picture(block, &[], &[]).saying("Fillings: ______")), 3, 78.0),
        Block::heading("How do you know?"),
        Block::paragraph("A 2x2 block can have 16 patterns of signs. What do their numbers of fillings add up to?"),
        Block::Lines(2),
    ]);
    out.answer([
        numbered(found[1..].iter().map(answer), 3, 100.0),
        Block::heading("How do you know?"),
        Block::paragraph(format!(
            "Every way to write in 1 to 4 fits exactly one pattern, so the total is 4 × 3 × 2 × 1 = 24. Of the patterns, {tally}."
        )),
    ]);
}

fn subtraction(out: &mut Material, size: u8, rng: &mut Pcg32) {
    let domino = |digits: [u8; 2], difference: Option<u8>| {
        let marks = Vec::from_iter(difference.map(|value| (Mark::Difference(value), [0, 1])));
        let fragment =
            Fragment { rows: 1, columns: 2, digits: &digits, marks: &marks, shaded: &[], names: false };
        let shown = |digit: u8| if digit == 0 { "?".to_owned() } else { digit.to_string() };
        Figure::new(
            fragment.draw(),
            format!("[{}] ({}) [{}]", shown(digits[0]), shown(difference.unwrap_or(0)), shown(digits[1])),
        )
    };
    let mut pairs = (1..=size).cartesian_product(1..=size).filter(|(a, b)| a != b).collect_vec();
    pairs.sort_by_cached_key(|_| rng.next_u32());
    let (whole, partial) = (&pairs[1..5], &pairs[5..9]);
    let solved = |&(a, b): &(u8, u8)| {
        domino([a, b], Some(a.abs_diff(b))).saying(format!("{} − {} = {}", a.max(b), a.min(b), a.abs_diff(b)))
    };
    let partners = |&(a, b): &(u8, u8)| {
        let all = (1..=size).filter(|other| other.abs_diff(a) == a.abs_diff(b)).join(" or ");
        domino([a, 0], Some(a.abs_diff(b))).saying(all)
    };
    let lettered = |figures: Vec<Figure>, first: char| {
        let figures = figures.into_iter().zip(first..).map(|(figure, letter)| figure.labelled(letter));
        Block::Rows { figures: figures.collect(), columns: 4, height: 56.0 }
    };
    let differences = [size - 1, size - 2, 1];
    let listed = |difference: u8| {
        (1..=size - difference).map(|low| format!("{low} and {}", low + difference)).join("; ")
    };
    out.ask([
        Block::paragraph(format!("The cells hold numbers from 1 to {size}. The number between two cells is their difference: the greater minus the smaller. The greater may be on either side.")),
        Block::Rows { figures: vec![solved(&pairs[0]), solved(&(pairs[0].1, pairs[0].0))], columns: 4, height: 56.0 },
        Block::heading("Find the difference"),
        lettered(whole.iter().map(|&(a, b)| domino([a, b], None).saying("\n____ − ____ = ____")).collect(), 'A'),
        Block::heading("What can go in the empty cell?"),
        Block::paragraph("Count up and count down. Sometimes both give an answer."),
        lettered(partial.iter().map(|pair| partners(pair).saying("")).collect(), 'E'),
        Block::heading("List every pair"),
    ]);
    out.answer([
        lettered(whole.iter().map(solved).collect(), 'A'),
        lettered(partial.iter().map(partners).collect(), 'E'),
    ]);
    for difference in differences {
        out.ask([
            Block::paragraph(format!("Which pairs have a difference of {difference}?")),
            Block::Lines(1),
        ]);
        out.answer([Block::paragraph(format!("A difference of {difference}: {}.", listed(difference)))]);
    }
}

fn revision(out: &mut Material, lesson: &Lesson, known: &[&'static Technique]) -> Result<(), String> {
    let last = known.last().ok_or("revision needs an earlier lesson on a technique")?;
    let syllabus = Syllabus::new(last, Some(known));
    let puzzles = lesson.generator(&lesson.request)?.puzzles_within(20_000);
    let solvable = puzzles.filter(|puzzle| syllabus.solve(puzzle, true).1).take(lesson.puzzles.max(1));
    let open = |one: &Exercise| one.puzzle.givens().iter().filter(|&&digit| digit == 0).count();
    let exercises = solvable
        .flat_map(|puzzle| Exercise::new(&puzzle))
        .sorted_by_key(|one| (one.level, open(one)))
        .collect_vec();
    let first =
        exercises.first().ok_or("no puzzle was found that the earlier lessons solve; ask for more givens")?;
    out.ask([Block::Paragraph(rules::in_words(&[&first.puzzle], lesson.symbols))]);
    lesson.set_puzzles(out, "Each puzzle has one solution, and takes only steps that you know.", &exercises);
    Ok(())
}
