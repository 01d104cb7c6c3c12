//! The lines beside a drawing that state what it cannot show, such as `thermo: r1c1 r1c2 r2c2`.

use itertools::Itertools;

use crate::digits::{self, Digits};
use crate::formats::error::refuse;
use crate::formats::lines::Line;
use crate::formats::{BoxShape, ReadError, prose};
use crate::puzzle::{Boxes, Cell, Constraint, MAX_CONSTRAINTS, Mark, Puzzle};

/// What the rule lines of one drawing say.
#[derive(Default)]
pub(in crate::formats) struct Rules {
    pub id: Option<String>,
    pub boxes: Option<Boxes>,
    pub constraints: Vec<Constraint>,
    pub candidates: Vec<(Cell, Digits)>,
}

const NAMES: [&str; 19] = [
    "id",
    "box",
    "boxes",
    "no boxes",
    "regions",
    "diagonals",
    "all marked",
    "thermo",
    "thermometer",
    "greater",
    "difference",
    "ratio",
    "sum",
    "candidates",
    "rules",
    "cage",
    "killer",
    "arrow",
    "sandwich",
];

/// The name of a rule, any number that follows it, and what comes after the colon.
fn split(text: &str) -> Option<(&'static str, Option<u8>, &str)> {
    let (head, rest) = text.split_once(':').unwrap_or((text, ""));
    let head = head.trim().to_lowercase().replace('-', " ");
    let name = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let known = NAMES.iter().find(|&&known| known == name.trim())?;
    let needs_nothing = matches!(*known, "diagonals" | "no boxes");
    (needs_nothing || text.contains(':')).then(|| (*known, head[name.len()..].parse().ok(), rest.trim()))
}

pub(in crate::formats) fn is_rule(text: &str) -> bool {
    split(text).is_some()
}

impl Rules {
    /// Takes in a line, if it is a rule.
    pub fn add(&mut self, line: &Line) -> Result<(), ReadError> {
        let Some((name, value, rest)) = split(&line.text) else { return Ok(()) };
        self.add_rule(name, value, rest).map_err(|error| error.shifted(line.offset_of(rest)).on(line))
    }

    fn add_rule(&mut self, name: &str, value: Option<u8>, rest: &str) -> Result<(), ReadError> {
        let words = || rest.split([' ', '\t', ',', '>', '-']).filter(|word| !word.is_empty());
        let cells = || words().map(str::parse).collect::<Result<Vec<Cell>, _>>();
        let mark = match (name, value) {
            ("greater", _) => Some(Mark::Greater),
            ("difference", Some(value)) => Some(Mark::Difference(value)),
            ("ratio", Some(value)) => Some(Mark::Ratio(value)),
            ("sum", Some(value)) => Some(Mark::Sum(value)),
            _ => None,
        };
        match (name, mark) {
            _ if self.constraints.len() + self.candidates.len() > MAX_CONSTRAINTS => {
                refuse!("there are more rules than the limit of {MAX_CONSTRAINTS}")
            }
            (_, Some(mark)) => match cells()?[..] {
                [first, second] => self.constraints.push(mark.between([first, second])),
                _ => refuse!("a {name} rule takes two cells, such as r1c1 r3c2"),
            },
            ("difference" | "ratio" | "sum", _) => refuse!("write the number too, as in {name} 3: r1c1 r3c2"),
            ("id", _) => self.id = Some(rest.to_owned()),
            ("box" | "boxes", _) => self.boxes = Some(rest.parse::<BoxShape>()?.0),
            ("no boxes", _) => self.boxes = Some(Boxes::None),
            ("regions", _) => self.boxes = Some(Boxes::jigsaw(&words().flat_map(str::chars).collect_vec())),
            ("diagonals", _) if matches!(rest, "no" | "none" | "false") => {}
            ("diagonals", _) => self.constraints.push(Constraint::Diagonals),
            ("thermo" | "thermometer", _) => self.constraints.push(Constraint::Thermo { cells: cells()? }),
            ("all marked", _) => {
                let parts = words().flat_map(|word| word.split(':')).filter(|part| !part.is_empty());
                let marks: Vec<String> = parts.chunks(2).into_iter().map(|mut pair| pair.join(":")).collect();
                marks.iter().try_for_each(|mark| mark.parse::<Mark>().map(drop))?;
                self.constraints.push(Constraint::AllMarked { marks });
            }
            ("candidates", _) => words().try_for_each(|word| self.add_candidates(word))?,
            ("rules", _) => prose::check_names(rest)?,
            _ => return Err(prose::unknown_rule(name)),
        }
        Ok(())
    }

    fn add_candidates(&mut self, word: &str) -> Result<(), ReadError> {
        let list = |list: &str| list.chars().map(digits::from_character).collect::<Option<Digits>>();
        let Some((cell, set)) = word.split_once('=').and_then(|(cell, set)| Some((cell, list(set)?))) else {
            refuse!("expected a cell and its digits, such as r1c2=357, and found {word:?}");
        };
        self.candidates.push((cell.parse()?, set.without(0)));
        Ok(())
    }
}

/// The lines for a puzzle's boxes, where they are not the usual ones, and for these constraints.
pub(super) fn write(puzzle: &Puzzle, constraints: &[&Constraint]) -> String {
    let boxes = match &puzzle.layout().boxes {
        usual if *usual == Boxes::usual(puzzle.size()) => None,
        Boxes::None => Some("boxes: none".to_owned()),
        Boxes::Rectangles { rows, columns } => Some(format!("boxes: {rows}x{columns}")),
        Boxes::Jigsaw(regions) => {
            let row = |row: &[u8]| row.iter().map(|region| digits::character(region + 1)).collect::<String>();
            Some(format!("regions: {}", regions.chunks(puzzle.size()).map(row).join(" ")))
        }
    };
    let line = |constraint: &&Constraint| {
        let cells = constraint.cells().iter().join(" ");
        match constraint {
            Constraint::Greater { .. } => format!("greater: {cells}"),
            Constraint::Difference { value, .. } => format!("difference {value}: {cells}"),
            Constraint::Ratio { value, .. } => format!("ratio {value}: {cells}"),
            Constraint::Sum { value, .. } => format!("sum {value}: {cells}"),
            Constraint::Thermo { .. } => format!("thermo: {cells}"),
            Constraint::Diagonals => "diagonals".to_owned(),
            Constraint::AllMarked { marks } => format!("all marked: {}", marks.join(", ").replace(':', " ")),
        }
    };
    boxes.into_iter().chain(constraints.iter().map(line)).map(|line| line + "\n").collect()
}

/// The lines for a puzzle's narrowed candidates, one for each row that has some.
pub(in crate::formats) fn write_candidates(puzzle: &Puzzle) -> String {
    let narrowed = puzzle.candidates().iter().enumerate().filter(|(_, set)| set.any());
    let rows = narrowed.chunk_by(|(cell, _)| cell / puzzle.size());
    let item = |(cell, set): (usize, &Digits)| format!("{}={set}", puzzle.layout().cell(cell));
    rows.into_iter().map(|(_, row)| format!("candidates: {}\n", row.map(item).join(" "))).collect()
}
