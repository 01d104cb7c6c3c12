//! The small files that people edit by hand: lists of names, courses and levels.

use itertools::Itertools;
use serde::de::DeserializeOwned;

use super::ReadError;
use super::lines::Lines;
use super::table::Splitter;

/// Text in any usual encoding, with plain line ends.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let mut lines = Lines::new(Box::new(bytes));
    let text = std::iter::from_fn(|| lines.next()).map(|line| line.text + "\n").collect();
    lines.failure.map_or(Ok(text), Err)
}

/// Reads TOML, and says how to mend the usual slips.
pub(crate) fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|fault| {
        let place = fault.span().and_then(|span| text.get(span.start..)).unwrap_or_default();
        let advice = match fault.message() {
            _ if place.starts_with(['“', '”', '‘', '’']) => "; use straight quotes, as in \"text\"",
            _ if place.starts_with('[') && fault.message().contains("expected a sequence") => {
                "; double the brackets, as in [[name]]"
            }
            message if message.contains("expected a sequence") => "; write a list, as in [\"one\", \"two\"]",
            message
                if message.contains("string")
                    && ["usize", "u64", "f64"].iter().any(|kind| message.ends_with(kind)) =>
            {
                "; write the number without quotes"
            }
            _ => "",
        };
        let message = fault
            .to_string()
            .replace("usize", "a whole number")
            .replace("u64", "a whole number")
            .replace("f64", "a number");
        format!("{}{advice}", message.trim_end())
    })
}

/// One name for each line. Under a header, the name is the columns whose heading has "name" in it.
pub(crate) fn names(text: &str) -> Vec<String> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let first = lines.peek().copied().unwrap_or_default();
    let mut splitter =
        Splitter::new(b"\t;".iter().copied().find(|byte| first.as_bytes().contains(byte)).unwrap_or(b','));
    let mut cells = |line: &str| {
        splitter
            .split(line)
            .map_or(vec![], |fields| fields.iter().map(|cell| cell.trim().to_owned()).collect_vec())
    };
    let is_heading = |cell: &String| {
        let cell = cell.to_lowercase().replace(['_', '-'], " ");
        let endings = ["name", "names", "surname", "forename", "firstname", "lastname", "pupil", "student"];
        cell.split(' ').next_back().is_some_and(|word| endings.contains(&word))
    };
    let columns = cells(first).iter().positions(is_heading).collect_vec();
    if columns.is_empty() {
        return lines
            .map(|line| line.trim_matches(['"', ',', ';']).replace('\t', " "))
            .filter(|name| !name.is_empty())
            .collect();
    }
    let name = |line| {
        let row = cells(line);
        columns.iter().filter_map(|&column| row.get(column)).filter(|part| !part.is_empty()).join(" ")
    };
    lines.skip(1).map(name).filter(|name| !name.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_list_is_read_as_a_spreadsheet_saves_it() {
        let read = |bytes: &[u8]| names(&decode(bytes).unwrap());
        assert_eq!(read(b"Jos\xe9\rLee, Bob\r"), ["José", "Lee, Bob"]);
        assert_eq!(read(b"Name,Class\r\nAnn,3B\r\n,\r\n\"Lee, Bob\",3B"), ["Ann", "Lee, Bob"]);
        assert_eq!(read(b"No;First name;Last name\n1;Ann;Tan"), ["Ann Tan"]);
        assert_eq!(read(b"\xff\xfeA\0n\0n\0\n\0"), ["Ann"]);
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
            assert!(fault.contains(advice) && fault.contains("line 1"), "{fault}");
        }
    }
}
