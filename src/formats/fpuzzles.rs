//! The JSON of f-puzzles, which SudokuPad reads too.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::error::refuse;
use super::{Options, PlayerGrid, ReadError, Record, prose};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Boxes, Cell, Constraint, MAX_CONSTRAINTS, MAX_SIZE, Mark, Puzzle};

const CARRIED: [&str; 3] = ["title", "author", "solution"];
const HARMLESS: [&str; 9] = [
    "size",
    "grid",
    "ruleset",
    "negative",
    "nonconsecutive",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];
/// Drawings, whose meaning only the words of the rules can give.
const DRAWINGS: [&str; 5] = ["text", "line", "circle", "rectangle", "cage"];

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A number, perhaps written as a string; 0 for none.
pub(super) fn digit(value: &Value) -> Result<u8, ReadError> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match text.trim().trim_end_matches(".0").parse() {
        Ok(digit) => Ok(digit),
        Err(_) if value.is_null() || text.is_empty() => Ok(0),
        Err(_) => refuse!("expected a number, and found {:?}", text.chars().take(20).collect::<String>()),
    }
}

fn digit_set(value: &Value) -> Result<Digits, ReadError> {
    let digits: Vec<u8> = list(value).iter().map(digit).try_collect()?;
    if digits.iter().any(|&digit| usize::from(digit) > MAX_SIZE) {
        refuse!("a pencil mark is higher than the grid has digits");
    }
    Ok(Digits::from_iter(digits).without(0))
}

fn cells(names: &Value) -> Result<Vec<Cell>, ReadError> {
    list(names).iter().map(|name| Ok(name.as_str().unwrap_or_default().parse::<Cell>()?)).collect()
}

/// The region that f-puzzles gives a cell unless it is told otherwise. For a prime size it is the row.
fn usual_region(cell: usize, size: usize) -> usize {
    match Boxes::usual(size) {
        Boxes::Rectangles { rows, columns } => cell / size / rows * rows + cell % size / columns,
        _ => cell / size,
    }
}

pub(super) fn read(fields: &Map<String, Value>, options: &Options) -> Result<Record, ReadError> {
    let rows = fields.get("grid").map_or(&[][..], list);
    let size = rows.len();
    if size > MAX_SIZE || rows.iter().any(|row| list(row).len() != size) {
        refuse!("the \"grid\" of an f-puzzles puzzle must be a square of at most {MAX_SIZE} rows");
    }
    let grid: Vec<&Value> = rows.iter().flat_map(list).collect();
    let values: Vec<u8> = grid.iter().map(|cell| digit(&cell["value"])).try_collect()?;
    let givens = grid.iter().zip(&values).map(|(cell, &value)| if cell["given"] == true { value } else { 0 });
    let sets = |name: &str| grid.iter().map(|cell| digit_set(&cell[name])).collect::<Result<Vec<_>, _>>();
    let constraints = read_constraints(fields, size, options)?;
    let puzzle = Puzzle::new(size, read_boxes(&grid, size)?, givens.collect(), constraints)?;
    let mut puzzle = puzzle.with_candidates(sets("givenPencilMarks")?)?;
    if let Some(rules) = fields.get("ruleset").and_then(Value::as_str).filter(|_| !options.ignores_prose) {
        prose::check(rules, &puzzle)?;
    }
    for (name, value) in fields.iter().filter(|(name, _)| CARRIED.contains(&name.as_str())) {
        let digits =
            value.as_array().and_then(|list| list.iter().map(digit).collect::<Result<Vec<_>, _>>().ok());
        let value =
            digits.map_or_else(|| value.clone(), |digits| crate::puzzle::digits::grid_string(&digits).into());
        puzzle.extra.insert(name.clone(), value);
    }
    Record::from(puzzle).with_position(values, sets("centerPencilMarks")?)
}

fn read_boxes(grid: &[&Value], size: usize) -> Result<Boxes, ReadError> {
    let region = |(index, cell): (usize, &&Value)| match cell.get("region") {
        None => Some(usual_region(index, size) as u64),
        Some(region) => region.as_u64(),
    };
    let labels: Vec<Option<u64>> = grid.iter().enumerate().map(region).collect();
    match labels.iter().filter(|label| label.is_none()).count() {
        0 => Ok(super::regions(&labels, size)),
        count if count == labels.len() => Ok(Boxes::None),
        _ => Err(prose::unknown_rule("cells that are in no region")),
    }
}

fn read_constraints(
    fields: &Map<String, Value>,
    size: usize,
    options: &Options,
) -> Result<Vec<Constraint>, ReadError> {
    let is_on = |name: &str| fields.get(name).is_some_and(|value| *value == true);
    let mut constraints = vec![];
    for (name, value) in fields {
        match name.as_str() {
            _ if matches!(value, Value::Null | Value::Bool(false))
                || value.as_array().is_some_and(Vec::is_empty) => {}
            name if HARMLESS.contains(&name) || CARRIED.contains(&name) => {}
            "difference" | "ratio" | "xv" => {
                for item in list(value) {
                    constraints.extend(read_pair(name, item)?);
                }
            }
            "thermometer" => {
                for line in list(value).iter().flat_map(|item| list(&item["lines"])) {
                    match cells(line)?[..] {
                        [] | [_] => {}
                        // f-puzzles has no signs, so a sign is a thermometer of two cells.
                        [low, high] => constraints.push(Constraint::Greater { cells: [high, low] }),
                        ref cells => constraints.push(Constraint::Thermo { cells: cells.to_vec() }),
                    }
                }
            }
            "minimum" | "maximum" => constraints.extend(read_extremes(name == "maximum", value, size)?),
            "diagonal-" if is_on("diagonal+") => constraints.push(Constraint::Diagonals),
            "diagonal+" if is_on("diagonal-") => {}
            "diagonal-" | "diagonal+" => {
                return Err(prose::unknown_rule(&format!("one diagonal alone ({name})")));
            }
            name if DRAWINGS.contains(&name) && options.ignores_prose => {}
            name if DRAWINGS.contains(&name) => refuse!(
                "this puzzle has a drawn {name:?}, whose rule is given only as prose; \
                 if it is mere decoration, give --ignore-prose"
            ),
            "killercage" => return Err(prose::unknown_rule("killer cage (killercage)")),
            name => return Err(prose::unknown_rule(name)),
        }
    }
    let negative = fields.get("negative").map_or(&[][..], list);
    if let Some(other) = negative.iter().find(|name| *name != "ratio" && *name != "xv") {
        return Err(prose::unknown_rule(&format!("negative {other}")));
    }
    add_dot_rule(&mut constraints, is_on("nonconsecutive"), negative.contains(&"ratio".into()))?;
    if negative.contains(&"xv".into()) {
        constraints.push(Constraint::AllMarked { marks: vec!["sum:5".into(), "sum:10".into()] });
    }
    Ok(constraints)
}

fn read_pair(name: &str, item: &Value) -> Result<Option<Constraint>, ReadError> {
    let [first, second] = cells(&item["cells"])?[..] else { refuse!("each {name:?} needs two cells") };
    let value = |usual| digit(&item["value"]).map(|value| if value == 0 { usual } else { value });
    let mark = match (name, item["value"].as_str()) {
        ("difference", _) => Mark::Difference(value(1)?),
        ("ratio", _) => Mark::Ratio(value(2)?),
        (_, Some("X" | "x")) => Mark::Sum(10),
        (_, Some("V" | "v")) => Mark::Sum(5),
        _ => return Ok(None),
    };
    Ok(Some(mark.between([first, second])))
}

/// A maximum is greater than each neighbour that is not one too, and a minimum less.
fn read_extremes(is_maximum: bool, items: &Value, size: usize) -> Result<Vec<Constraint>, ReadError> {
    let marked = cells(&list(items).iter().take(MAX_CONSTRAINTS).map(|item| item["cell"].clone()).collect())?;
    let others: Vec<Cell> =
        (0..size * size).map(|index| Cell::at(index, size)).filter(|cell| !marked.contains(cell)).collect();
    if let Some(cell) = marked.iter().find(|cell| !cell.is_inside(size)) {
        refuse!("{cell} is outside the {size}x{size} grid");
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
        return Err(prose::unknown_rule(&format!(
            "a negative rule for {names} that is lifted by dots for {dot}"
        )));
    }
    if !marks.is_empty() {
        constraints.push(Constraint::AllMarked { marks: marks.iter().map(Mark::to_string).collect() });
    }
    Ok(())
}

/// The puzzle as far as f-puzzles can say it. The caller checks that it reads back whole.
pub(super) fn write(puzzle: &Puzzle, position: &PlayerGrid) -> Value {
    let size = puzzle.size();
    let cell = |index: usize| {
        let (value, given) = (position.values[index], puzzle.givens()[index] != 0);
        let region = puzzle.layout().box_of(index);
        let narrowed = puzzle.candidates().get(index).copied().unwrap_or_default();
        let marks = |set: Digits| set.any().then(|| json!(set.iter().collect_vec()));
        let fields = [
            ("value", (value != 0).then(|| json!(value))),
            ("given", given.then_some(json!(true))),
            ("region", (region != Some(usual_region(index, size))).then(|| json!(region))),
            ("givenPencilMarks", marks(narrowed)),
            ("centerPencilMarks", marks(position.marks[index])),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect::<Value>()
    };
    let rows = (0..size).map(|row| (row * size..(row + 1) * size).map(cell).collect::<Value>());
    let mut top = json!({"size": size, "grid": rows.collect::<Value>()});
    for name in
        ["title", "author"].into_iter().filter(|&name| puzzle.extra.get(name).is_some_and(Value::is_string))
    {
        top[name] = puzzle.extra[name].clone();
    }
    for (name, item) in puzzle.constraints().iter().flat_map(items) {
        match (&mut top[name], item) {
            (slot, Value::Bool(true)) => *slot = true.into(),
            (Value::Array(list), item) if list.contains(&item) && item.is_string() => {}
            (Value::Array(list), item) => list.push(item),
            (slot, item) => *slot = json!([item]),
        }
    }
    top
}

/// A constraint as entries of the top-level lists, or switches.
fn items(constraint: &Constraint) -> Vec<(&'static str, Value)> {
    let names = constraint.cells().iter().map(|cell| cell.to_string().to_uppercase()).collect_vec();
    let pair = |name, value: String| vec![(name, json!({"cells": names, "value": value}))];
    match constraint {
        Constraint::Greater { .. } => vec![("thermometer", json!({"lines": [[names[1], names[0]]]}))],
        Constraint::Thermo { .. } => vec![("thermometer", json!({"lines": [names]}))],
        Constraint::Difference { value: 1, .. } => vec![("difference", json!({"cells": names}))],
        Constraint::Ratio { value: 2, .. } => vec![("ratio", json!({"cells": names}))],
        Constraint::Difference { value, .. } => pair("difference", value.to_string()),
        Constraint::Ratio { value, .. } => pair("ratio", value.to_string()),
        Constraint::Sum { value: 10, .. } => pair("xv", "X".into()),
        Constraint::Sum { value: 5, .. } => pair("xv", "V".into()),
        Constraint::Diagonals => vec![("diagonal+", true.into()), ("diagonal-", true.into())],
        Constraint::AllMarked { marks } => {
            let item = |mark: &String| match mark.parse() {
                Ok(Mark::Ratio(_)) => ("negative", "ratio".into()),
                Ok(Mark::Sum(_)) => ("negative", "xv".into()),
                _ => ("nonconsecutive", true.into()),
            };
            marks.iter().map(item).collect()
        }
        _ => vec![],
    }
}
