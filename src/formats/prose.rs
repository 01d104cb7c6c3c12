//! What may hold a rule and cannot be read as one: words, colours and fields that we do not know.
//!
//! Nothing here guesses what they mean. A puzzle that has one solution without them is read, with a
//! note; any other is refused, since whatever we said about it might be false.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::error::{quoted, refuse};
use super::{ReadError, ReadOptions, Record, ruleset};
use crate::jobs::options::Options;
use crate::jobs::solve::solve_in_time;
use crate::message;
use crate::puzzle::{Cell, Constraint, Puzzle};
use crate::{Language, Message};

/// What editors and sites put in the place of the rules when there are none to add.
const STOCK: [&str; 14] = [
    "",
    "none",
    "classic",
    "normal",
    "standard",
    "normal sudoku rules",
    "standard sudoku rules",
    "normal sudoku rules apply",
    "standard sudoku rules apply",
    "classic sudoku rules apply",
    "regular sudoku rules apply",
    "normal rules apply",
    "no rules provided for this puzzle",
    "please check the related video or website for rules",
];
/// Fields whose text is the rules.
const RULE_TEXTS: [&str; 5] = ["rule", "rules", "ruleset", "instructions", "rulestext"];
/// Fields whose text may name the kind of puzzle.
const KIND_TEXTS: [&str; 5] = ["description", "variant", "variants", "kind", "type"];
/// Fields of ours that change a puzzle, which a slip of the keys would hide.
const OWN_FIELDS: [&str; 5] = ["constraints", "regions", "candidates", "givens", "boxes"];
/// What rules are called.
const RULE_NAMES: &str = "anti antiking antiknight arrow cage clone consecutive constraint diagonal disjoint entropic \
    extraregion fog foglight inequalitie inequality killer killercage king knight kropki littlekiller modular \
    nonconsecutive palindrome renban rule sandwich thermo thermometer whisper windoku xv";
/// Names of rules that are everyday words too. They give away a field, but not a title.
const EVERYDAY_NAMES: &str = "between difference dot even greater house line magic maximum minimum negative odd parity \
    quadruple queen ratio sign skyscraper slow strict sum";

/// Something that came with a puzzle, and was not used.
#[derive(Clone)]
pub(super) enum Unread {
    Words(String),
    Colours,
    Drawing(String),
    Field(String),
}

/// Whether one of the words of a name is what a rule is called.
pub(super) fn names_a_rule(name: &str) -> bool {
    has_word(name, &[RULE_NAMES, EVERYDAY_NAMES])
}

/// Whether a title or a remark speaks of a rule, as "Killer Sudoku" does.
pub(super) fn speaks_of_a_rule(text: &str) -> bool {
    let before_sudoku = || Some(plain(text).split_once(" sudoku")?.0.rsplit(' ').next()?.to_owned());
    has_word(text, &[RULE_NAMES]) || before_sudoku().is_some_and(|word| names_a_rule(&word))
}

fn has_word(name: &str, lists: &[&str]) -> bool {
    let spaced = name
        .chars()
        .tuple_windows()
        .flat_map(|(a, b)| [(a.is_lowercase() && b.is_uppercase()).then_some(' '), Some(b)]);
    let spaced: String = name.chars().take(1).chain(spaced.flatten()).collect();
    let is_listed = |word: &str| {
        lists.iter().flat_map(|list| list.split(' ')).any(|known| known == word.trim_end_matches('s'))
    };
    plain(&spaced).split(' ').any(is_listed)
}

/// The words of a text in lower case, with one space between them.
fn plain(text: &str) -> String {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join(" ").to_lowercase()
}

pub(super) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

/// A value as text; a list has a line for each item.
pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text).join("\n"),
        other => other.to_string(),
    }
}

/// Whether a field or a column of this name may hold a rule, whatever is in it.
pub(super) fn is_suspect(name: &str) -> bool {
    let joined = plain(name).replace(' ', "");
    let is_slip = |own: &&str| {
        own.len().abs_diff(joined.len()) <= 2 && strsim::osa_distance(own, &joined) <= own.len() / 5
    };
    RULE_TEXTS.iter().chain(&KIND_TEXTS).any(|&known| known == joined)
        || OWN_FIELDS.iter().any(is_slip)
        || names_a_rule(name)
}

/// What a field holds that we do not use, if its name is suspect.
pub(super) fn in_field(name: &str, value: &Value) -> Option<Unread> {
    let joined = plain(name).replace(' ', "");
    if RULE_TEXTS.contains(&joined.as_str()) {
        return (!is_blank(value)).then(|| Unread::Words(text(value)));
    }
    // A number under a rule's name is a count, as in "line": 12. But 1 may stand for true.
    let is_switch = text(value) == "1" && has_word(name, &[RULE_NAMES]);
    let is_count =
        text(value).parse::<f64>().is_ok_and(|number| number < 1e9) && !value.is_array() && !is_switch;
    let is_rule = if KIND_TEXTS.contains(&joined.as_str()) {
        if joined == "description" { speaks_of_a_rule(&text(value)) } else { names_a_rule(&text(value)) }
    } else {
        !is_count && is_suspect(name)
    };
    (is_rule && !is_blank(value)).then(|| Unread::Field(name.to_owned()))
}

/// The fields that look like rules by their names.
pub(super) fn in_named_fields(fields: &Map<String, Value>) -> Vec<Unread> {
    let is_usual = |name: &str| ["id", "solution", "label", "source", "title", "author"].contains(&name);
    fields
        .iter()
        .filter(|(name, _)| !is_usual(name))
        .filter_map(|(name, value)| in_field(name, value))
        .collect()
}

/// The fields that look like rules, by their names or by the cells and rules inside them.
pub(super) fn in_fields(fields: &Map<String, Value>) -> Vec<Unread> {
    fn is_coordinate(value: &Value) -> bool {
        value.as_array().is_some_and(|pair| {
            pair.len() == 2 && pair.iter().all(|part| part.as_u64().is_some_and(|at| at <= 25))
        })
    }
    fn holds_rules(value: &Value) -> bool {
        match value {
            Value::String(text) => text.len() >= 4 && text.parse::<Cell>().is_ok(),
            Value::Array(items) => {
                items.len() > 1 && items.iter().all(is_coordinate) || items.iter().any(holds_rules)
            }
            Value::Object(fields) => fields.contains_key("cells") || !in_fields(fields).is_empty(),
            _ => false,
        }
    }
    let holding = fields
        .iter()
        .filter(|(name, value)| !value.is_string() && in_field(name, value).is_none() && holds_rules(value));
    in_named_fields(fields).into_iter().chain(holding.map(|(name, _)| Unread::Field(name.clone()))).collect()
}

/// The fields of a constraint that its type does not have, and that could change it, such as `"negative": true`.
pub(super) fn in_constraint(written: &Value, read: &Constraint) -> Vec<Unread> {
    let Some(fields) = written.as_object().filter(|fields| fields.len() > 2 || read.cells().is_empty())
    else {
        return vec![];
    };
    let own = serde_json::json!(read);
    let may_matter = |name: &str, value: &Value| {
        value.is_boolean() || ["value", "cells"].contains(&name) || is_suspect(name)
    };
    let further = fields
        .iter()
        .filter(|(name, value)| own.get(name).is_none() && !value.is_null() && may_matter(name, value));
    further.map(|(name, _)| Unread::Field(name.clone())).collect()
}

/// The sentences of a text, but for stock ones and those that we would write for this very puzzle.
pub(super) fn added_words(text: &str, puzzle: &Puzzle) -> String {
    let own: Vec<String> =
        ruleset::sentences(puzzle).iter().map(|one| plain(&one.in_language(Language::English))).collect();
    let is_new =
        |sentence: &&str| !STOCK.contains(&plain(sentence).as_str()) && !own.contains(&plain(sentence));
    text.split_inclusive(['.', '!', '\n']).filter(is_new).collect::<String>().trim().to_owned()
}

/// Notes what was not used, or refuses the puzzle if it may depend on that.
pub(super) fn weigh(
    mut record: Record,
    unread: Vec<Unread>,
    options: &ReadOptions,
) -> Result<Record, ReadError> {
    if unread.is_empty() || options.ignores_prose {
        return Ok(record);
    }
    let named = |one: Unread| match one {
        Unread::Words(text) => {
            let words = Some(added_words(&text, &record.puzzle)).filter(|words| !words.is_empty())?;
            Some(message!("unread-words", words = quoted(words)))
        }
        Unread::Colours => Some(message!("unread-colours")),
        Unread::Drawing(name) => Some(message!("unread-drawing", name = quoted(name))),
        Unread::Field(name) => Some(message!("unread-field", name = quoted(name))),
    };
    let both = |first: Message, second: Message| message!("unread-both", first, second);
    let Some(what) = unread.into_iter().filter_map(named).dedup().take(5).reduce(both) else {
        return Ok(record);
    };
    let solving = Options { time_limit: options.time_limit, ..Options::default() };
    if solve_in_time(&record.puzzle, &solving).is_some_and(|solutions| solutions.unique().is_none()) {
        refuse!(Prose: message!("needs-prose", what));
    }
    record.notes.push(message!("prose-not-used", what));
    Ok(record)
}
