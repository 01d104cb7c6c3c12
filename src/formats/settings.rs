//! The small files that people edit by hand: courses, levels and days.

use std::io::Read;
use std::str::FromStr;

use serde::de::DeserializeOwned;

use super::ReadError;
use super::limits::{MAX_BYTES, too_large};
use super::lines::{Line, Lines};
use crate::jobs::collection::Levels;
use crate::jobs::schedule::Days;
use crate::message;

/// Reads a small file whole, with the encodings and the limit of any other input. Lines end in `\n`.
pub fn read_text(bytes: impl Read + Send) -> Result<String, ReadError> {
    whole(Lines::new(bytes))
}

pub(super) fn whole(mut lines: Lines<'_>) -> Result<String, ReadError> {
    let mut text = String::new();
    while let Some(line) = lines.next() {
        text.extend([&line.text, "\n"]);
        if text.len() > MAX_BYTES {
            return Err(too_large(message!("this-file")));
        }
    }
    lines.failure.map_or(Ok(text), Err)
}

impl FromStr for Levels {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::new(from_toml(text)?).map_err(ReadError::new)
    }
}

impl FromStr for Days {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::new(from_toml(text)?).map_err(ReadError::new)
    }
}

/// Reads TOML, and says how to mend the usual slips.
pub(crate) fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    toml::from_str(text).map_err(|fault| {
        let span = fault.span().unwrap_or_default();
        let (before, rest) = text.split_at_checked(span.start).unwrap_or(("", text));
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = Line {
            number: before.matches('\n').count() + 1,
            text: text[start..].lines().next().unwrap_or_default().into(),
        };
        // The parser names Rust's types.
        let kinds = [
            ("usize", message!("a-whole-number")),
            ("u64", message!("a-whole-number")),
            ("u32", message!("a-whole-number")),
            ("f64", message!("a-number")),
            ("a sequence", message!("a-list")),
        ];
        let cause = kinds
            .iter()
            .fold(fault.message().to_owned(), |cause, (name, plain)| cause.replace(name, &plain.to_string()));
        let value = text.get(span).unwrap_or_default();
        let reason = if rest.starts_with(['“', '”', '‘', '’']) {
            message!("toml-curly-quotes", cause)
        } else if before.len() == start && rest.starts_with('[') && !rest.starts_with("[[") {
            message!("toml-single-brackets", cause)
        } else if value.starts_with(['"', '\'']) && value.trim_matches(['"', '\'']).parse::<f64>().is_ok() {
            message!("toml-quoted-number", cause)
        } else {
            message!("toml-invalid", cause)
        };
        ReadError::new(reason).shifted(before.len() - start).on(&line)
    })
}

#[test]
fn a_slip_in_toml_gets_advice() {
    #[derive(Debug, serde::Deserialize)]
    #[expect(dead_code, reason = "only the errors are read")]
    struct File {
        count: Option<usize>,
        title: Option<String>,
        part: Option<Vec<File>>,
    }
    for (text, advice) in
        [("count = '2'", "without quotes"), ("title = “x”", "straight quotes"), ("[part]", "[[name]]")]
    {
        let fault = from_toml::<File>(text).unwrap_err();
        assert!(fault.message().contains(advice) && fault.line() == Some(1), "{fault}");
    }
}
