//! Every key beside the grid of an f-puzzles puzzle is read, known to be decoration, or refused by name.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::{cells, digit, list, wide};
use crate::Message;
use crate::formats::error::{quoted, refuse};
use crate::formats::prose::{self, Unread};
use crate::formats::{ReadError, houses};
use crate::message;
use crate::puzzle::digits::grid_string;
use crate::puzzle::{Cell, Constraint, MAX_CONSTRAINTS, Mark, Puzzle};

/// The settings of editors, solvers and players, which change no rule.
const SETTINGS: [&str; 13] = [
    "size",
    "grid",
    "id",
    "cellSize",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "settings",
    "videos",
    "duration",
    "source",
    "customstyle",
];
/// Drawings, whose meaning only the words of the rules can give. The last four are SudokuPad's.
const DRAWINGS: [&str; 9] =
    ["text", "line", "circle", "rectangle", "cage", "lines", "overlays", "underlays", "arrows"];

/// What the keys of one puzzle say.
#[derive(Default)]
pub(super) struct Keys {
    pub constraints: Vec<Constraint>,
    /// The title, the author and the solution.
    pub carried: Map<String, Value>,
    pub prose: String,
    pub unread: Vec<Unread>,
    pub notes: Vec<Message>,
    /// The rules that are on or off. SudokuPad states some of them twice.
    switches: Vec<String>,
}

impl Keys {
    /// `plain` is the puzzle without any constraint.
    pub fn read(fields: &Map<String, Value>, plain: &Puzzle) -> Result<Self, ReadError> {
        let mut keys = Self::default();
        for (name, value) in fields.iter().filter(|(_, value)| !prose::is_blank(value)) {
            if name != "line" || !wide::only_repeats(list(value), fields) {
                keys.add(name, value, plain.size())?;
            }
        }
        keys.add_switches(plain)?;
        Ok(keys)
    }

    fn add(&mut self, name: &str, value: &Value, size: usize) -> Result<(), ReadError> {
        let items = list(value);
        match name {
            _ if SETTINGS.contains(&name) => {}
            "title" | "author" | "solution" | "ruleset" | "rules" => self.add_metadata(name, value)?,
            "metadata" | "metaData" => value
                .as_object()
                .into_iter()
                .flatten()
                .try_for_each(|(name, value)| self.add_metadata(name, value))?,
            "antiknight" | "antiking" | "nonconsecutive" | "disjointgroups" | "windoku" | "diagonal-"
            | "diagonal+" => self.switches.push(name.into()),
            "negative" => {
                self.switches.extend(prose::text(value).lines().map(|name| format!("negative {name}")))
            }
            "difference" | "ratio" | "xv" | "thermometer" | "even" | "odd" | "extraregion" | "minimum"
            | "maximum"
                if items.is_empty() =>
            {
                refuse!(message!("key-needs-list", name = quoted(name)))
            }
            _ if wide::KEYS.contains(&name) && items.is_empty() => {
                refuse!(message!("key-needs-list", name = quoted(name)))
            }
            _ if wide::KEYS.contains(&name) => {
                for item in items {
                    self.constraints.extend(wide::read(name, item, size)?);
                }
            }
            "difference" | "ratio" | "xv" => {
                for item in items {
                    self.constraints.extend(read_pair(name, item)?);
                }
            }
            "thermometer" => {
                for line in items.iter().flat_map(|item| list(&item["lines"])) {
                    self.constraints.extend(thermometer(cells(line)?));
                }
            }
            "even" | "odd" => {
                let parity =
                    |cell| if name == "even" { Constraint::Even { cell } } else { Constraint::Odd { cell } };
                self.constraints.extend(marked_cells(items)?.into_iter().map(parity));
            }
            "extraregion" => {
                for item in items {
                    self.constraints.push(extra_region(cells(&item["cells"])?, size)?);
                }
            }
            "minimum" | "maximum" => self.constraints.extend(read_extremes(name == "maximum", items, size)?),
            "cage" | "killercage" => items.iter().try_for_each(|cage| self.add_cage(name, cage, size))?,
            "fogofwar" | "foglight" => return Err(fog()),
            _ if DRAWINGS.contains(&name) => self.unread.push(Unread::Drawing(name.into())),
            _ => return Err(ReadError::unknown_rule(quoted(name))),
        }
        Ok(())
    }

    /// SudokuPad keeps its metadata in cages, as `name: text`.
    fn add_cage(&mut self, name: &str, cage: &Value, size: usize) -> Result<(), ReadError> {
        let (text, has_cells) =
            (cage["value"].as_str().unwrap_or_default(), !list(&cage["cells"]).is_empty());
        let is_key = |key: &str| key.chars().all(|c| c.is_ascii_lowercase() || !has_cells && c != ' ');
        match text.split_once(':') {
            _ if ["FOW", "FOGLIGHT"].contains(&text) => Err(fog()),
            Some((key, text)) if is_key(key) && (name == "cage" || !has_cells) => {
                self.add_metadata(key, &text.trim().into())
            }
            _ if !has_cells => self.add_metadata("rules", &text.into()),
            _ if name == "cage" => {
                self.unread.push(Unread::Drawing(name.into()));
                Ok(())
            }
            _ => wide::read(name, cage, size).map(|cages| self.constraints.extend(cages)),
        }
    }

    fn add_metadata(&mut self, name: &str, value: &Value) -> Result<(), ReadError> {
        match name.to_lowercase().as_str() {
            _ if prose::is_blank(value) || value == "false" => {}
            key @ ("title" | "author" | "solution") => {
                let digits = value
                    .as_array()
                    .and_then(|list| list.iter().map(digit).collect::<Result<Vec<_>, _>>().ok());
                self.carried.insert(
                    key.into(),
                    digits.map_or_else(|| prose::text(value), |digits| grid_string(&digits)).into(),
                );
            }
            "rules" | "ruleset" => self.prose += &(prose::text(value) + "\n"),
            key @ ("antiknight" | "antiking" | "nonconsecutive") => self.switches.push(key.into()),
            "norowcol" => return Err(ReadError::unknown_rule(quoted(name))),
            "foglight" | "fogofwar" => return Err(fog()),
            // The messages for a right or wrong answer, and settings.
            key if key.starts_with("msg") || SETTINGS.contains(&key) => {}
            _ => self.unread.push(Unread::Field(name.into())),
        }
        Ok(())
    }

    fn add_switches(&mut self, plain: &Puzzle) -> Result<(), ReadError> {
        let (size, constraints) = (plain.size(), &mut self.constraints);
        let is_on = |name: &str| self.switches.iter().any(|switch| switch == name);
        let [falling, rising] = houses::diagonals(size);
        for switch in self.switches.iter().unique() {
            match switch.as_str() {
                "antiknight" => constraints.push(Constraint::AntiKnight),
                "antiking" => constraints.push(Constraint::AntiKing),
                "diagonal-" if is_on("diagonal+") => constraints.push(Constraint::Diagonals),
                "diagonal-" => constraints.push(falling.clone()),
                "diagonal+" => constraints.extend((!is_on("diagonal-")).then(|| rising.clone())),
                "windoku" => constraints.extend(houses::windows(size)?),
                "disjointgroups" => {
                    let before =
                        constraints.iter().filter(|one| matches!(one, Constraint::House { .. })).count();
                    constraints.extend(houses::disjoint_groups(size, &plain.layout().boxes)?);
                    self.notes.push(message!("groups-as-houses", first = before + 1, last = before + size));
                }
                "nonconsecutive" | "negative ratio" | "negative xv" => {}
                "negative foglight" => return Err(fog()),
                other => return Err(ReadError::unknown_rule(quoted(other))),
            }
        }
        add_dot_rule(constraints, is_on("nonconsecutive"), is_on("negative ratio"))?;
        if is_on("negative xv") {
            constraints.push(Constraint::AllMarked { marks: vec!["sum:5".into(), "sum:10".into()] });
        }
        Ok(())
    }
}

fn fog() -> ReadError {
    ReadError::unknown_rule(message!("fog-of-war"))
}

fn thermometer(cells: Vec<Cell>) -> Option<Constraint> {
    match cells[..] {
        [] | [_] => None,
        // f-puzzles has no signs, so a sign is a thermometer of two cells.
        [low, high] => Some(Constraint::Greater { cells: [high, low] }),
        _ => Some(Constraint::Thermo { cells }),
    }
}

fn extra_region(cells: Vec<Cell>, size: usize) -> Result<Constraint, ReadError> {
    if cells.len() != size {
        return Err(ReadError::unknown_rule(message!("odd-sized-region", count = cells.len())));
    }
    Ok(Constraint::House { cells })
}

fn marked_cells(items: &[Value]) -> Result<Vec<Cell>, ReadError> {
    cells(&items.iter().take(MAX_CONSTRAINTS).map(|item| item["cell"].clone()).collect())
}

fn read_pair(name: &str, item: &Value) -> Result<Option<Constraint>, ReadError> {
    let [first, second] = cells(&item["cells"])?[..] else {
        refuse!(message!("key-needs-two-cells", name = quoted(name)))
    };
    let value = |usual| digit(&item["value"]).map(|value| if value == 0 { usual } else { value });
    let mark = match (name, item["value"].as_str()) {
        ("difference", _) => Mark::Difference(value(1)?),
        ("ratio", _) => Mark::Ratio(value(2)?),
        (_, Some("X" | "x")) => Mark::Sum(10),
        (_, Some("V" | "v")) => Mark::Sum(5),
        _ if prose::is_blank(&item["value"]) => return Ok(None),
        _ => return Err(ReadError::unknown_rule(quoted(format_args!("xv {}", prose::text(&item["value"]))))),
    };
    Ok(Some(mark.between([first, second])))
}

/// A maximum is greater than each neighbour that is not one too, and a minimum less.
fn read_extremes(is_maximum: bool, items: &[Value], size: usize) -> Result<Vec<Constraint>, ReadError> {
    let marked = marked_cells(items)?;
    let others: Vec<Cell> =
        (0..size * size).map(|index| Cell::at(index, size)).filter(|cell| !marked.contains(cell)).collect();
    if let Some(cell) = marked.iter().find(|cell| !cell.is_inside(size)) {
        refuse!(message!("marked-cell-outside", cell = *cell, size));
    }
    let pairs =
        marked.iter().unique().cartesian_product(&others).filter(|(cell, other)| cell.distance(**other) == 1);
    Ok(pairs
        .map(|(&a, &b)| Constraint::Greater { cells: if is_maximum { [a, b] } else { [b, a] } })
        .collect())
}

/// In f-puzzles any dot frees its pair from both negative rules. `all-marked` frees a pair only
/// for the marks that it lists, so the two agree unless another dot could also satisfy one of those.
fn add_dot_rule(
    constraints: &mut Vec<Constraint>,
    nonconsecutive: bool,
    no_ratios: bool,
) -> Result<(), ReadError> {
    let is_dot = |mark: &Mark| matches!(mark, Mark::Difference(_) | Mark::Ratio(_));
    let dots = constraints.iter().flat_map(Constraint::marks).filter(|(mark, _)| is_dot(mark));
    let dots: Vec<Mark> = dots.map(|(mark, _)| mark).sorted().dedup().collect();
    let mut ratios: Vec<Mark> = dots.iter().copied().filter(|mark| matches!(mark, Mark::Ratio(_))).collect();
    if ratios.is_empty() {
        ratios.push(Mark::Ratio(2));
    }
    ratios.retain(|_| no_ratios);
    let marks: Vec<Mark> = nonconsecutive.then_some(Mark::Difference(1)).into_iter().chain(ratios).collect();
    let overlap =
        |a: Mark, b: Mark| (1..=25).array_combinations().any(|[x, y]| a.holds(x, y) && b.holds(x, y));
    let clashes = |&&dot: &&Mark| !marks.contains(&dot) && marks.iter().any(|&mark| overlap(dot, mark));
    if let Some(dot) = dots.iter().find(clashes) {
        let names = marks.iter().join(" and ");
        return Err(ReadError::unknown_rule(message!("negative-rule-lifted", dot = dot.to_string(), names)));
    }
    if !marks.is_empty() {
        constraints.push(Constraint::AllMarked { marks: marks.iter().map(Mark::to_string).collect() });
    }
    Ok(())
}
