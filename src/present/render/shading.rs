//! What is shaded under the digits: extra houses, a square for an even cell and a circle for an odd one.

use itertools::Itertools;

use super::board::{Board, CELL};
use super::highlights::Highlights;
use super::scene::{Colour, Paint, Scene};
use super::text::Font;
use crate::puzzle::{Cell, Constraint, Puzzle};

const GREY: Colour = Colour(0xdedede);
/// For houses that grey alone would not tell apart.
const TINTS: [u32; 9] =
    [0xf6d5d5, 0xd3ead0, 0xd2def4, 0xf5edc0, 0xe3d5ef, 0xf8dfc4, 0xcdecea, 0xdedede, 0xe4ecc4];

/// The cells of each `house` constraint, in order.
fn houses(puzzle: &Puzzle) -> Vec<&[Cell]> {
    let extra = puzzle.constraints().iter().filter(|one| matches!(one, Constraint::House { .. }));
    extra.map(Constraint::cells).collect()
}

/// Whether shading alone shows which cells belong together, as in a Windoku: no house is in pieces,
/// and none touches another.
fn are_apart(houses: &[&[Cell]]) -> bool {
    let touches = |cell: &Cell, house: &[Cell]| house.iter().any(|other| other.distance(*cell) <= 1);
    let is_whole = |house: &&[Cell]| {
        let mut rest = house.to_vec();
        let mut reached = Vec::from_iter(rest.pop());
        while let Some(next) = rest.iter().position(|cell| touches(cell, &reached)) {
            reached.push(rest.swap_remove(next));
        }
        rest.is_empty()
    };
    let meet =
        |(index, a): (usize, &&[Cell])| houses[..index].iter().any(|b| a.iter().any(|cell| touches(cell, b)));
    houses.len() == 1 || houses.iter().all(is_whole) && !houses.iter().enumerate().any(meet)
}

/// The numbers of the extra houses that a cell is in.
fn numbers<'a>(houses: &'a [&[Cell]], cell: Cell) -> impl Iterator<Item = usize> + 'a {
    houses.iter().positions(move |house| house.contains(&cell)).map(|index| index + 1)
}

/// What lies under a step's own tints.
pub(super) fn draw_ground(scene: &mut Scene, board: &Board, puzzle: &Puzzle) {
    let houses = houses(puzzle);
    let are_apart = are_apart(&houses);
    for (house, &tint) in houses.iter().zip(TINTS.iter().cycle()) {
        let cells = house.iter().map(|cell| cell.index(puzzle.size()));
        board.tint(scene, cells, if are_apart { GREY } else { Colour(tint) });
    }
}

/// What must show through a step's tints, and in black and white.
pub(super) fn draw_figures(scene: &mut Scene, board: &Board, puzzle: &Puzzle, shown: &Highlights) {
    let houses = houses(puzzle);
    let are_apart = are_apart(&houses);
    for house in houses.iter().filter(|_| are_apart) {
        board.inset_outline(scene, house, 4.0, Paint::line(Colour::RULE, 1.0));
    }
    for (index, constraint) in puzzle.constraints().iter().enumerate() {
        let grey = Paint::fill(Colour(0xc6c6c6));
        let paint = if shown.constraints.contains(&index) { grey.outlined(Colour::BLUE, 2.4) } else { grey };
        match *constraint {
            Constraint::Odd { cell } => scene.circle(board.centre(cell), 25.0, paint),
            Constraint::Even { cell } => {
                let (x, y) = board.centre(cell);
                scene.rectangle((x - 23.5, y - 23.5), (47.0, 47.0), paint);
            }
            _ => {}
        }
    }
    // Words name a house by its number, so one of its cells bears that; all do, if houses mingle.
    let named =
        houses.iter().flat_map(|house| house.iter().sorted().take(if are_apart { 1 } else { house.len() }));
    for &cell in named.unique().filter(|_| houses.len() > 1) {
        let ((x, y), name) =
            (board.centre(cell), numbers(&houses, cell).map(|number| format!("x{number}")).join(" "));
        let font = Font::new(if shown.pencil_marks || are_apart { 7.0 } else { 10.0 }).coloured(Colour::GREY);
        let inset = if are_apart { 5.5 } else { 3.0 };
        scene.text((x - CELL / 2.0 + inset, y - CELL / 2.0 + inset + font.capital_height()), &name, font);
    }
}

/// The same for a terminal: what stands before the contents of each cell.
pub(super) fn characters(puzzle: &Puzzle) -> Vec<String> {
    let houses = houses(puzzle);
    let are_apart = are_apart(&houses);
    let lowered = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
    let shade = |number: usize| match are_apart {
        true => "░".to_owned(),
        false => format!("░{}", number.to_string().chars().filter_map(lowered).join("")),
    };
    let cells = (0..puzzle.givens().len()).map(|index| puzzle.layout().cell(index));
    let mut shades: Vec<String> = cells.map(|cell| numbers(&houses, cell).map(shade).collect()).collect();
    for constraint in puzzle.constraints() {
        match constraint {
            Constraint::Even { cell } => shades[cell.index(puzzle.size())].push('□'),
            Constraint::Odd { cell } => shades[cell.index(puzzle.size())].push('○'),
            _ => {}
        }
    }
    shades
}
