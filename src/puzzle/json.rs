//! A puzzle as one JSON object.

use itertools::Itertools;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use super::{Boxes, Constraint, Puzzle, PuzzleError, PuzzleErrorKind as Kind, layout};
use crate::message;
use crate::puzzle::digits::{self, Digits};

impl Puzzle {
    pub(crate) fn from_json(value: Value) -> Result<Self, PuzzleError> {
        let Value::Object(mut fields) = value else {
            return Err(Kind::Field.saying(message!("puzzle-not-an-object")));
        };
        let id = match fields.shift_remove("id") {
            None | Some(Value::Null) => None,
            Some(Value::String(id)) => Some(id),
            Some(other) => Some(other.to_string()),
        };
        let givens = take::<String>(&mut fields, "givens")?.filter(|text| !text.is_empty());
        let givens = givens.map(|text| read_digits("givens", &text)).transpose()?;
        let size = read_size(take(&mut fields, "size")?, givens.as_deref())?;
        let boxes = read_boxes(&mut fields, size)?;
        let constraints = take::<Vec<Value>>(&mut fields, "constraints")?.unwrap_or_default();
        let constraints = constraints
            .into_iter()
            .enumerate()
            .map(|(index, value)| read_constraint(value).map_err(|fault| fault.in_constraint(index)))
            .collect::<Result<_, _>>()?;
        let mut puzzle = Self::new(size, boxes, givens.unwrap_or_else(|| vec![0; size * size]), constraints)?;
        if let Some(lists) = take::<Vec<String>>(&mut fields, "candidates")?.filter(|lists| !lists.is_empty())
        {
            let sets =
                lists.iter().map(|list| Ok(Digits::from_iter(read_digits("candidates", list)?).without(0)));
            puzzle = puzzle.with_candidates(sets.collect::<Result<_, PuzzleError>>()?)?;
        }
        Ok(Self { id, extra: fields, ..puzzle })
    }
}

fn take<T: de::DeserializeOwned>(
    fields: &mut Map<String, Value>,
    name: &str,
) -> Result<Option<T>, PuzzleError> {
    serde_json::from_value(fields.shift_remove(name).unwrap_or_default())
        .map_err(|fault| Kind::Field.saying(message!("bad-puzzle-field", name, cause = fault.to_string())))
}

fn read_digits(field: &str, text: &str) -> Result<Vec<u8>, PuzzleError> {
    let digit = |(place, character): (usize, char)| {
        digits::from_character(character).ok_or_else(|| {
            Kind::Digit.saying(message!("bad-digit-in-field", name = field, place = place + 1, character))
        })
    };
    text.chars().filter(|character| !character.is_whitespace()).enumerate().map(digit).collect()
}

fn read_size(stated: Option<usize>, givens: Option<&[u8]>) -> Result<usize, PuzzleError> {
    let size = match (stated, givens.map(<[u8]>::len)) {
        (Some(size), _) => size,
        (None, Some(cells)) if cells.isqrt().pow(2) == cells => cells.isqrt(),
        (None, Some(cells)) => {
            let size = (cells as f64).sqrt().round() as usize;
            return Err(Kind::Size.saying(message!(
                "givens-not-square",
                count = cells,
                size,
                cells = size * size
            )));
        }
        (None, None) => return Err(Kind::Field.saying(message!("puzzle-without-size"))),
    };
    layout::check_size(size).map(|()| size)
}

fn read_boxes(fields: &mut Map<String, Value>, size: usize) -> Result<Boxes, PuzzleError> {
    let stated = fields.contains_key("box");
    let shape = take::<[usize; 2]>(fields, "box")?;
    Ok(match (take::<String>(fields, "regions")?, shape) {
        (Some(regions), _) => Boxes::jigsaw(&regions.chars().collect::<Vec<_>>()),
        (None, Some([rows, columns])) => Boxes::shaped(rows, columns, size),
        (None, None) if stated => Boxes::None,
        (None, None) => Boxes::usual(size),
    })
}

fn read_constraint(value: Value) -> Result<Constraint, PuzzleError> {
    let Some(name) = value.get("type").and_then(Value::as_str) else {
        return Err(Kind::Constraint.saying(message!("constraint-without-type")));
    };
    let Some(&(name, is_pair)) = Constraint::TYPES.iter().find(|(known, _)| *known == name) else {
        let known = Constraint::TYPES.iter().map(|(known, _)| known).join(", ");
        return Err(Kind::UnknownConstraint.saying(message!("unknown-constraint", name, known)));
    };
    let count = value.get("cells").and_then(Value::as_array).map_or(0, Vec::len);
    if is_pair && count != 2 {
        return Err(Kind::Constraint.saying(message!("constraint-needs-two-cells", name, count)));
    }
    serde_json::from_value(value).map_err(|cause| {
        Kind::Constraint.saying(message!("bad-puzzle-field", name, cause = cause.to_string()))
    })
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if let Some(id) = &self.id {
            map.serialize_entry("id", id)?;
        }
        map.serialize_entry("size", &self.size())?;
        match &self.layout.boxes {
            Boxes::None => map.serialize_entry("box", &Value::Null)?,
            Boxes::Rectangles { rows, columns } => map.serialize_entry("box", &[rows, columns])?,
            Boxes::Jigsaw(regions) => {
                let regions: String = regions.iter().map(|region| digits::character(region + 1)).collect();
                map.serialize_entry("regions", &regions)?;
            }
        }
        map.serialize_entry("givens", &digits::grid_string(&self.givens))?;
        if !self.candidates.is_empty() {
            map.serialize_entry(
                "candidates",
                &self.candidates.iter().map(Digits::to_string).collect::<Vec<_>>(),
            )?;
        }
        map.serialize_entry("constraints", &self.constraints)?;
        self.extra.iter().try_for_each(|(name, value)| map.serialize_entry(name, value))?;
        map.end()
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
