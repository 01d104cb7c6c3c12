//! The lines beside a drawing that state what it cannot show, such as `thermo: r1c1 r1c2 r2c2`.

use itertools::Itertools;

use crate::formats::error::refuse;
use crate::formats::lines::{Line, offset_in};
use crate::formats::{BoxShape, Options, ReadError, inline, prose};
use crate::puzzle::digits::{self, Digits};
use crate::puzzle::{Boxes, Cell, Constraint, MAX_CONSTRAINTS, Mark, Puzzle};

/// What the rule lines of one drawing say.
#[derive(Default)]
pub(in crate::formats) struct Rules {
    pub id: Option<String>,
    pub boxes: Option<Boxes>,
    pub constraints: Vec<Constraint>,
    pub candidates: Vec<(Cell, Digits)>,
}

/// The rules that take something after their name.
const NAMES: [&str; 16] = [
    "id",
    "box",
    "boxes",
    "regions",
    "all marked",
    "thermo",
    "thermometer",
    "greater",
    "less",
    "smaller",
    "difference",
    "ratio",
    "sum",
    "candidates",
    "rules",
    "diagonals",
];
/// The rules that are a line by themselves.
const BARE: [&str; 3] = ["diagonals", "no boxes", "all marked"];
/// Rules that we lack, and that name no cell to give them away.
const UNKNOWN_BARE: [&str; 5] = ["anti knight", "anti king", "non consecutive", "disjoint groups", "windoku"];
const UNKNOWN: [&str; 4] = ["cage", "killer", "arrow", "sandwich"];

/// A line that states a rule.
struct Stated<'a> {
    /// As we spell it, or as it was written if we have no such rule.
    name: Result<&'static str, &'a str>,
    /// The number after the name.
    value: Option<u8>,
    rest: &'a str,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', '>', '<', '-']).filter(|word| !word.is_empty())
}

/// A cell as `r1c2`. The form `A2` is too like a word or a row of a grid.
fn is_cell(word: &str) -> bool {
    word.len() >= 4 && word.parse::<Cell>().is_ok()
}

/// The name that a word is, or is one slip of the keys from.
fn spelled(written: &str, names: &[&'static str]) -> Option<&'static str> {
    let is_near = |name: &&str| {
        name.len() >= 5 && name.len().abs_diff(written.len()) <= 1 && strsim::osa_distance(name, written) == 1
    };
    let names = || names.iter().copied();
    names().find(|&name| name == written).or_else(|| names().find(is_near))
}

/// A rule is one small word, or has a rule's name in it. "Stuck at r3c4" and "XY-Wing: r1c2" are remarks.
fn is_like_a_rule(name: &str) -> bool {
    let is_small_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase());
    is_small_word || name.eq_ignore_ascii_case("even") || prose::check_names(name).is_err()
}

fn stated(text: &str) -> Option<Stated<'_>> {
    let text = Some(text.trim()).filter(|text| !inline::is_comment(text))?;
    let names_cells = |text| words(text).next().is_some() && words(text).all(is_cell);
    if names_cells(text) && text.contains('<') != text.contains('>') {
        let name = if text.contains('<') { "less" } else { "greater" };
        return Some(Stated { name: Ok(name), value: None, rest: text });
    }
    // Without a colon, the name ends where the cells or the shape of the boxes begin.
    let starts_rest =
        |word: &&str| is_cell(word) || word.contains(['x', 'n']) && word.parse::<BoxShape>().is_ok();
    let unpunctuated = || words(text).find(starts_rest).map(|word| text.split_at(offset_in(text, word)));
    let (head, rest) = text.split_once(':').or_else(unpunctuated).unwrap_or((text, ""));
    let (written, rest) = (head.trim().trim_end_matches(|c: char| c.is_ascii_digit()), rest.trim());
    let (value, written) = (head.trim()[written.len()..].parse().ok(), written.trim_end());
    let plain = written.to_lowercase().replace('-', " ");
    let is_bare = head.len() == text.len();
    let name = match (is_bare, spelled(&plain, if is_bare { &BARE } else { &NAMES })) {
        (true, _) if value.is_some() => return None,
        (_, Some(name)) => Ok(name),
        (true, None) if spelled(&plain, &UNKNOWN_BARE).is_some() => Err(written),
        (false, None) if UNKNOWN.contains(&plain.as_str()) => Err(written),
        (false, None) if names_cells(rest) && is_like_a_rule(written) => Err(written),
        _ => return None,
    };
    Some(Stated { name, value, rest })
}

pub(in crate::formats) fn is_rule(text: &str) -> bool {
    stated(text).is_some()
}

/// Whether a line is a rule of ours that would change which grids solve a puzzle.
pub(in crate::formats) fn is_constraint(text: &str) -> bool {
    stated(text)
        .is_some_and(|rule| rule.name.is_ok_and(|name| !["id", "rules", "candidates", "box"].contains(&name)))
}

impl Rules {
    /// Takes in a line, if it is a rule.
    pub fn add(&mut self, line: &Line, options: &Options) -> Result<(), ReadError> {
        match stated(&line.text) {
            Some(Stated { name: Ok(name), value, rest }) => {
                self.add_rule(name, value, rest).map_err(|error| error.shifted(line.offset_of(rest)).on(line))
            }
            Some(Stated { name: Err(name), .. }) if !options.ignores_prose => {
                Err(prose::unknown_rule(&format!("{name}. If the line is a remark, start it with #"))
                    .on(line))
            }
            _ => Ok(()),
        }
    }

    fn add_rule(&mut self, name: &str, value: Option<u8>, rest: &str) -> Result<(), ReadError> {
        let words = || words(rest);
        let cells = || words().map(str::parse).collect::<Result<Vec<Cell>, _>>();
        let mark = match (name, value) {
            ("greater" | "less" | "smaller", _) => Some(Mark::Greater),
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
                [first, second] if matches!(name, "less" | "smaller") => {
                    self.constraints.push(mark.between([second, first]))
                }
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
            ("all marked", _) if rest.is_empty() => {
                refuse!("say which marks, as in all marked: difference 1")
            }
            ("all marked", _) => {
                let parts = words().flat_map(|word| word.split(':')).filter(|part| !part.is_empty());
                let marks: Vec<String> = parts.chunks(2).into_iter().map(|mut pair| pair.join(":")).collect();
                marks.iter().try_for_each(|mark| mark.parse::<Mark>().map(drop))?;
                self.constraints.push(Constraint::AllMarked { marks });
            }
            ("candidates", _) => words().try_for_each(|word| self.add_candidates(word))?,
            _ => prose::check_names(rest)?,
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
            Constraint::House { .. } => format!("house: {cells}"),
            Constraint::Even { .. } => format!("even: {cells}"),
            Constraint::Odd { .. } => format!("odd: {cells}"),
            Constraint::AntiKnight => "anti-knight".to_owned(),
            Constraint::AntiKing => "anti-king".to_owned(),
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
