//! The cages, lines and outside clues of f-puzzles.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{cells, list};
use crate::formats::error::{quoted, refuse};
use crate::formats::{ReadError, prose};
use crate::message;
use crate::puzzle::{Cell, Constraint, House};
use crate::wording::rules::diagonal_of;

/// The keys that [`read`] knows, besides `killercage`.
pub(super) const KEYS: [&str; 6] =
    ["littlekillersum", "sandwichsum", "arrow", "renban", "whispers", "palindrome"];
const DIRECTIONS: [(&str, [isize; 2]); 4] =
    [("DR", [1, 1]), ("DL", [1, -1]), ("UR", [-1, 1]), ("UL", [-1, -1])];

/// An item's number; none if it is blank.
fn number<T: std::str::FromStr>(name: &str, item: &Value) -> Result<Option<T>, ReadError> {
    let text = prose::text(&item["value"]);
    let unknown = |_| ReadError::unknown_rule(quoted(format_args!("{name} {text}")));
    (!prose::is_blank(&item["value"])).then(|| text.trim().parse().map_err(unknown)).transpose()
}

/// The row and column of a clue outside the grid, one of which is 0 or past the last.
fn outside(name: &str, item: &Value) -> Result<[isize; 2], ReadError> {
    let text = item["cell"].as_str().unwrap_or_default().to_uppercase();
    let place = text.strip_prefix('R').and_then(|rest| rest.split_once('C'));
    let place = place
        .and_then(|(row, column)| Some([row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()]));
    place.ok_or_else(|| ReadError::new(message!("clue-not-beside-grid", name = quoted(name))))
}

pub(super) fn read(name: &str, item: &Value, size: usize) -> Result<Vec<Constraint>, ReadError> {
    let lines = || list(&item["lines"]).iter().map(cells).filter_ok(|line| line.len() > 1);
    let is_line = |at: isize| (1..=size as isize).contains(&at);
    Ok(match name {
        "killercage" => vec![Constraint::Cage { cells: cells(&item["cells"])?, sum: number(name, item)? }],
        "renban" => lines()
            .map_ok(|line| Constraint::Renban { cells: line.into_iter().unique().collect() })
            .try_collect()?,
        "palindrome" => lines().map_ok(|cells| Constraint::Palindrome { cells }).try_collect()?,
        "whispers" => {
            let min = number(name, item)?.unwrap_or(size.div_ceil(2) as u8);
            lines().map_ok(|cells| Constraint::Whisper { cells, min }).try_collect()?
        }
        // Each line starts in the circle.
        "arrow" => {
            let circle = cells(&item["cells"])?;
            lines()
                .map_ok(|line| Constraint::Arrow { circle: circle.clone(), cells: line[1..].into() })
                .try_collect()?
        }
        _ => {
            let (Some(sum), [row, column]) = (number(name, item)?, outside(name, item)?) else {
                return Ok(vec![]);
            };
            let direction = DIRECTIONS.iter().find(|(direction, _)| item["direction"] == *direction);
            vec![match (name, direction, is_line(row), is_line(column)) {
                ("sandwichsum", _, true, false) => Constraint::Sandwich { house: House::Row(row as u8), sum },
                ("sandwichsum", _, false, true) => {
                    Constraint::Sandwich { house: House::Column(column as u8), sum }
                }
                ("littlekillersum", Some((_, [down, across])), ..) => {
                    let places = (1..).map(|steps| [row + steps * down, column + steps * across]);
                    let inside = places.take_while(|place| place.iter().copied().all(is_line));
                    let cells =
                        inside.filter_map(|[row, column]| Cell::new(row as usize, column as usize)).collect();
                    Constraint::Total { cells, sum }
                }
                _ => refuse!(message!("clue-not-beside-grid", name = quoted(name))),
            }]
        }
    })
}

/// Editors that know renbans and whispers also draw each as a plain `line`, for players that do not.
pub(super) fn only_repeats(drawings: &[Value], fields: &serde_json::Map<String, Value>) -> bool {
    let lines = |items: &[Value]| items.iter().flat_map(|item| list(&item["lines"])).cloned().collect_vec();
    let ruled = ["renban", "whispers"]
        .iter()
        .filter_map(|&key| fields.get(key))
        .flat_map(|items| lines(list(items)))
        .collect_vec();
    let is_ruled =
        |line: &Value| ruled.iter().any(|own| own == line || list(own).iter().rev().eq(list(line)));
    !drawings.is_empty() && lines(drawings).iter().all(is_ruled)
}

/// A constraint as entries of the top-level lists; nothing if f-puzzles lacks it.
pub(super) fn write(constraint: &Constraint, size: usize) -> Vec<(&'static str, Value)> {
    let named = |cells: &[Cell]| cells.iter().map(|cell| cell.to_string().to_uppercase()).collect_vec();
    let names = named(constraint.cells());
    let drawn = |colour: &str| {
        ("line", json!({"lines": [names], "outlineC": colour, "width": 0.3, "isNewConstraint": true}))
    };
    match constraint {
        Constraint::Cage { sum: Some(sum), .. } => {
            vec![("killercage", json!({"cells": names, "value": sum.to_string()}))]
        }
        Constraint::Cage { .. } => vec![("killercage", json!({"cells": names}))],
        Constraint::Renban { .. } => vec![("renban", json!({"lines": [names]})), drawn("#F067F0")],
        Constraint::Whisper { min, .. } => {
            vec![("whispers", json!({"lines": [names], "value": min.to_string()})), drawn("#67F067")]
        }
        Constraint::Palindrome { .. } => vec![("palindrome", json!({"lines": [names]}))],
        Constraint::Arrow { circle, cells } => {
            let start = circle.iter().min_by_key(|cell| cell.distance(cells[0])).copied();
            let line = start.into_iter().chain(cells.iter().copied()).collect_vec();
            vec![("arrow", json!({"lines": [named(&line)], "cells": named(circle)}))]
        }
        Constraint::Sandwich { house, sum } => {
            let (row, column) = if let House::Row(row) = *house {
                (row, 0)
            } else {
                (0, constraint.extent(size)[0].column() as u8)
            };
            vec![("sandwichsum", json!({"cell": format!("R{row}C{column}"), "value": sum.to_string()}))]
        }
        Constraint::Total { cells, sum } => {
            let item = |&(direction, [down, across]): &(&str, [isize; 2])| {
                let cell =
                    format!("R{}C{}", cells[0].row() as isize - down, cells[0].column() as isize - across);
                (
                    "littlekillersum",
                    json!({"cell": cell, "cells": names, "direction": direction, "value": sum.to_string()}),
                )
            };
            DIRECTIONS
                .iter()
                .filter(|(_, steps)| Some(*steps) == diagonal_of(cells, size))
                .map(item)
                .collect()
        }
        _ => vec![],
    }
}
