//! The rules of a puzzle in words. `rule` in messages/en/rules.ftl has a sentence for each sort of
//! constraint, and a general one for a sort that it does not know.

use itertools::Itertools;

use crate::message;
use crate::messages::Message;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Boxes, Cell, Constraint, Mark, Puzzle};

/// The rules of some puzzles of one [`family`].
pub(crate) fn in_words(puzzles: &[&Puzzle], symbols: Symbols) -> Message {
    let Some(first) = puzzles.first() else { return Message::verbatim("") };
    let drawn = puzzles.iter().flat_map(|puzzle| sorts(puzzle)).sorted().dedup();
    let drawn = drawn.map(|(sort, value)| message!("rule", sort, value, symbols = symbols.id()));
    let complete = complete_marks(first).first().map(|_| message!("rule-all-marked"));
    drawn.chain(complete).fold(of_houses(first, symbols), Message::then)
}

/// Puzzles that agree in this can share one statement of their rules: they differ only in what is drawn.
pub(crate) fn family(puzzle: &Puzzle, symbols: Symbols) -> (Message, Vec<&Constraint>) {
    let undrawn =
        puzzle.constraints().iter().filter(|constraint| constraint.extent(puzzle.size()).is_empty());
    (of_houses(puzzle, symbols), undrawn.sorted().dedup().collect())
}

/// How a mark is printed: as its constraint's type says, or as a dot, an X or a V. Those stand in
/// for numbers only where the whole puzzle is of that kind, and a puzzle with `"dots": false` keeps its 1s.
pub(crate) fn printed_as(puzzle: &Puzzle, mark: Mark) -> &'static str {
    let has = |test: fn(&Constraint) -> bool| puzzle.constraints().iter().any(test);
    let refuses_dots = puzzle.extra.get("dots").is_some_and(|dots| dots == false);
    match mark {
        Mark::Difference(_) if refuses_dots => mark.parts().0,
        Mark::Difference(_)
            if !has(|one| {
                matches!(one, Constraint::Greater { .. } | Constraint::Difference { value: 0 | 2.., .. })
            }) =>
        {
            "white-dot"
        }
        Mark::Ratio(2) => "black-dot",
        Mark::Sum(_)
            if !has(|one| matches!(one, Constraint::Sum { value, .. } if ![5, 10].contains(value))) =>
        {
            "xv"
        }
        _ => mark.parts().0,
    }
}

/// The steps down and across, if these cells are in order a whole diagonal, as a little killer's are.
pub(crate) fn diagonal_of(cells: &[Cell], size: usize) -> Option<[isize; 2]> {
    let place = |cell: &Cell| [cell.row() as isize, cell.column() as isize];
    let (first, last) = (place(cells.first()?), place(cells.last()?));
    let is_outside =
        |[row, column]: [isize; 2]| ![row, column].iter().all(|line| (1..=size as isize).contains(line));
    [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().find(|&[down, across]| {
        let along = |from: [isize; 2], steps: isize| [from[0] + steps * down, from[1] + steps * across];
        cells.iter().map(place).eq((0..cells.len()).map(|steps| along(first, steps as isize)))
            && is_outside(along(first, -1))
            && is_outside(along(last, 1))
    })
}

/// The `type` of a constraint in JSON.
pub(crate) fn type_of(constraint: &Constraint) -> String {
    serde_json::json!(constraint)["type"].as_str().unwrap_or_default().to_owned()
}

/// The sorts of constraint that need a sentence of their own, each with the number that it states.
fn sorts(puzzle: &Puzzle) -> Vec<(String, u8)> {
    let (mut marks, mut sorts) = (complete_marks(puzzle), vec![]);
    for constraint in puzzle.constraints() {
        match (constraint, &constraint.marks()[..]) {
            (Constraint::Diagonals | Constraint::AllMarked { .. }, _) => {}
            (Constraint::Whisper { min, .. }, _) => sorts.push(("whisper".into(), *min)),
            (Constraint::Cage { sum: None, .. }, _) => sorts.push(("plain-cage".into(), 0)),
            (Constraint::Total { cells, .. }, _) if diagonal_of(cells, puzzle.size()).is_some() => {
                sorts.push(("diagonal".into(), 0))
            }
            (Constraint::Arrow { circle, .. }, _) if circle.len() > 1 => {
                sorts.extend([("arrow".into(), 0), ("pill".into(), 0)])
            }
            (Constraint::Sandwich { .. }, _) => sorts.push(("sandwich".into(), puzzle.size() as u8)),
            (_, &[(mark, _)]) if !constraint.is_line() => marks.push(mark),
            _ => sorts.push((type_of(constraint), 0)),
        }
    }
    sorts.extend(marks.into_iter().unique().map(|mark| (printed_as(puzzle, mark).to_owned(), 0)));
    sorts
}

/// The marks that are shown wherever they hold.
fn complete_marks(puzzle: &Puzzle) -> Vec<Mark> {
    puzzle.constraints().iter().filter_map(Constraint::complete_marks).flatten().collect()
}

fn of_houses(puzzle: &Puzzle, symbols: Symbols) -> Message {
    let (size, symbols) = (puzzle.size(), symbols.for_size(puzzle.size()));
    let boxes = match puzzle.layout().boxes {
        Boxes::None => "none",
        Boxes::Jigsaw(_) => "regions",
        Boxes::Rectangles { .. } => "boxes",
    };
    let (digits, sign) = (|| 1..=size as u8, |digit| symbols.character(digit));
    let all = match symbols {
        Symbols::Digits if size > 9 => message!("rule-each-listed", list = digits().map(sign).join(" ")),
        Symbols::Digits | Symbols::Letters => {
            message!("rule-each-between", symbols = symbols.id(), first = sign(1), last = sign(size as u8))
        }
        _ => message!("rule-each-counted", symbols = symbols.id(), size),
    };
    // In black and white only the shapes tell the colours apart.
    let colours = digits().filter(|_| matches!(symbols, Symbols::Colours | Symbols::Outlines));
    let colours = colours.map(|digit| message!("rule-colour", shape = sign(digit), digit));
    let colours = colours.reduce(|first, next| message!("two-items", first, next));
    let values = || digits().map(|digit| format!("{} = {digit}", sign(digit))).join(", ");
    let further = [
        puzzle.layout().diagonals.then(|| message!("rule-diagonals")),
        colours.map(|clause| message!("sentence", clause)),
        (symbols != Symbols::Digits && puzzle.reads_values())
            .then(|| message!("rule-values", values = values())),
    ];
    further.into_iter().flatten().fold(message!("rule-houses", boxes, all), Message::then)
}
