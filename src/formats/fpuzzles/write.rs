//! A puzzle as the JSON of f-puzzles, with its rules in words.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{usual_region, wide};
use crate::formats::{PlayerGrid, houses, prose, ruleset};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Constraint, Mark, Puzzle};

/// The puzzle as far as f-puzzles can say it. The caller checks that it reads back whole.
pub(in crate::formats) fn write(puzzle: &Puzzle, position: &PlayerGrid) -> Value {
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
    let carried = puzzle.extra.get("rules").map(|rules| prose::added_words(&prose::text(rules), puzzle));
    let sentences = ruleset::sentences(puzzle).into_iter().map(|sentence| sentence.to_string());
    top["ruleset"] = sentences.chain(carried).join("\n").trim_end().into();
    let switches = house_switches(puzzle);
    for (name, item) in puzzle.constraints().iter().flat_map(|constraint| items(constraint, size, &switches))
    {
        match (&mut top[name], item) {
            (slot, Value::Bool(true)) => *slot = true.into(),
            (Value::Array(list), item) if list.contains(&item) && item.is_string() => {}
            (Value::Array(list), item) => list.push(item),
            (slot, item) => *slot = json!([item]),
        }
    }
    top
}

/// The houses that a switch stands for. Both diagonal switches together would mean `diagonals`.
fn house_switches(puzzle: &Puzzle) -> Vec<(Constraint, &'static str)> {
    let has = |house: &Constraint| puzzle.constraints().iter().any(|one| houses::sorted(one) == *house);
    let diagonals = houses::diagonals(puzzle.size()).into_iter().zip(["diagonal-", "diagonal+"]);
    let lone = diagonals.filter(|(house, _)| has(house) && !has(&Constraint::Diagonals)).exactly_one().ok();
    houses::groups_of(puzzle).into_iter().map(|group| (group, "disjointgroups")).chain(lone).collect()
}

/// A constraint as entries of the top-level lists, or switches; nothing if f-puzzles lacks it.
fn items(
    constraint: &Constraint,
    size: usize,
    switches: &[(Constraint, &'static str)],
) -> Vec<(&'static str, Value)> {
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
        Constraint::AntiKnight => vec![("antiknight", true.into())],
        Constraint::AntiKing => vec![("antiking", true.into())],
        Constraint::Even { .. } => vec![("even", json!({"cell": names[0]}))],
        Constraint::Odd { .. } => vec![("odd", json!({"cell": names[0]}))],
        Constraint::House { .. } => {
            match switches.iter().find(|(house, _)| *house == houses::sorted(constraint)) {
                Some(&(_, switch)) => vec![(switch, true.into())],
                None => vec![("extraregion", json!({"cells": names}))],
            }
        }
        _ => wide::write(constraint, size),
    }
}
