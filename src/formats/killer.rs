//! A killer as it is typed: a letter for each cell's cage, and then the sums.
//!
//! ```text
//! a a b b
//! c d d e
//! c f f e
//! g g h h
//! a=3 b=7 c=5 d=7 e=3 f=5 g=7 h=3
//! ```

use itertools::Itertools;

use super::cages::Caged;
use super::drawing::rules;
use super::error::{quoted, refuse};
use super::limits::MAX_ROW_BYTES;
use super::lines::{Line, Lines};
use super::{Item, ReadError, ReadOptions, line};
use crate::message;
use crate::puzzle::digits::grid_string;
use crate::puzzle::{Cell, Constraint, MAX_SIZE, MIN_SIZE, Puzzle};

/// A cell that is in no cage.
const NO_CAGE: &str = ".";
const MOST_TITLE_LINES: usize = 4;

/// The labels of a row: its words, or its letters where those stand together.
fn labels(text: &str) -> Vec<String> {
    let words = text.split([' ', '\t', ',', ';', '|', '"']).filter(|word| !word.is_empty()).collect_vec();
    let is_label = |word: &&str| word.chars().all(|c| c.is_alphanumeric() || c == '.');
    let are_runs =
        words.len() < MIN_SIZE || words.iter().all(|word| word.len() == words.len()) && words.len() < 6;
    match () {
        () if text.len() > MAX_ROW_BYTES || !words.iter().all(is_label) => vec![],
        () if are_runs => words.concat().chars().map(String::from).collect(),
        () => words.into_iter().map(str::to_owned).collect(),
    }
}

/// What follows a heading such as `sums:`, if the line has it.
fn after<'t>(heading: &str, text: &'t str) -> Option<&'t str> {
    let (start, rest) = text.trim().split_at_checked(heading.len())?;
    (start.eq_ignore_ascii_case(heading) && !rest.starts_with(char::is_alphanumeric))
        .then(|| rest.trim_start_matches([':', '=']))
}

fn words(text: &str) -> Vec<&str> {
    let text = after("sums", text).unwrap_or(text);
    text.split([' ', '\t', ',', ';', '=', ':', '"']).filter(|word| !word.is_empty()).collect()
}

/// Whether a line is sums with their labels. Without a heading or a sign, only letters can be labels.
fn is_sums(text: &str) -> bool {
    let is_pair = |pair: &[&str]| {
        let is_label =
            pair[0].len() <= 2 && (text.contains(['=', ':']) || pair[0].starts_with(char::is_alphabetic));
        is_label && pair.get(1).is_some_and(|sum| *sum == "?" || sum.parse::<u16>().is_ok())
    };
    after("sums", text).is_some()
        || text.len() <= MAX_ROW_BYTES && !words(text).is_empty() && words(text).chunks(2).all(is_pair)
}

/// Whether a line is empty but for separators.
pub(super) fn is_idle(text: &str) -> bool {
    !text.contains(|c: char| c.is_alphanumeric() || c == '.')
}

/// The rows of labels from `first`, whose next line is `start` ahead, if sums follow; and how far ahead those are.
fn rows_from(first: &Line, lines: &mut Lines<'_>, start: usize) -> Option<(Vec<Line>, usize)> {
    let size = Some(labels(&first.text).len()).filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size))?;
    let (mut rows, mut ahead) = (vec![first.clone()], start);
    loop {
        let line = lines.peek(ahead).filter(|_| ahead < start + 3 * size)?;
        match () {
            () if is_idle(&line.text) => {}
            () if rows.len() < size => rows.push(line.clone()),
            () => break,
        }
        ahead += 1;
    }
    let lengths = rows.iter().map(|row| labels(&row.text).len()).collect_vec();
    let is_grid = lengths.iter().filter(|&&length| length != size).count() <= 1 && !lengths.contains(&0);
    let next = &lines.peek(ahead)?.text;
    let is_own = |word: &&str| {
        rows.iter().flat_map(|row| labels(&row.text)).any(|label| label.eq_ignore_ascii_case(word))
    };
    (is_grid && is_sums(next) && (after("sums", next).is_some() || words(next).first().is_some_and(is_own)))
        .then_some((rows, ahead))
}

/// Whether a killer starts just below, so that this line is its title.
pub(super) fn is_next(lines: &mut Lines<'_>) -> bool {
    (0..MOST_TITLE_LINES).any(|ahead| {
        lines.peek(ahead).cloned().is_some_and(|first| rows_from(&first, lines, ahead + 1).is_some())
    })
}

/// The killer that starts on this line, if rows of labels and then sums do.
pub(super) fn read(first: &Line, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Item> {
    let (rows, ahead) = rows_from(first, lines, 0)?;
    let size = rows.len();
    lines.take(ahead);
    let is_listed = |text: &str| {
        is_sums(text) || words(text).iter().all(|word| word.parse::<u16>().is_ok()) && !is_idle(text)
    };
    let mut listed = vec![];
    while lines.peek(0).is_some_and(|line| is_listed(&line.text)) && listed.len() < size * size {
        listed.extend(lines.next());
    }
    let givens = lines
        .peek(0)
        .is_some_and(|line| after("givens", &line.text).is_some())
        .then(|| lines.next())
        .flatten();
    Some(puzzle(&rows, &listed, givens.as_ref(), options).map(Into::into))
}

fn puzzle(
    rows: &[Line],
    listed: &[Line],
    givens: Option<&Line>,
    options: &ReadOptions,
) -> Result<Puzzle, ReadError> {
    let size = rows.len();
    if let Some(row) = rows.iter().find(|row| labels(&row.text).len() != size) {
        return Err(
            ReadError::new(message!("cage-row-length", count = labels(&row.text).len(), size)).on(row)
        );
    }
    let grid = rows.iter().flat_map(|row| labels(&row.text)).collect_vec();
    let names = grid.iter().map(String::as_str).filter(|&label| label != NO_CAGE).unique().collect_vec();
    let sums = sums(&names, &listed.iter().flat_map(|line| words(&line.text)).collect_vec(), listed)
        .map_err(|error| error.on(&listed[0]))?;
    let cage = |(name, sum): (&&str, _)| {
        let cells = grid.iter().positions(|label| label == name).map(|cell| Cell::at(cell, size));
        Constraint::Cage { cells: cells.collect(), sum }
    };
    let digits = givens.map(|given| {
        let text = after("givens", &given.text).unwrap_or_default().replace(' ', "");
        line::read(&text, options)
            .map(|record| record.puzzle.givens().to_vec())
            .map_err(|error| error.unplaced().on(given))
    });
    let digits = digits.transpose()?.unwrap_or_else(|| vec![0; size * size]);
    options.puzzle(digits, names.iter().zip(sums).map(cage).collect()).map_err(|error| error.on(&rows[0]))
}

/// The sum of each cage, from labels with their sums, or from sums alone.
fn sums(names: &[&str], words: &[&str], listed: &[Line]) -> Result<Vec<Option<u16>>, ReadError> {
    let sum = |word: &&str| match word.parse() {
        Ok(sum) => Ok(Some(sum)),
        Err(_) if *word == "?" => Ok(None),
        Err(_) => refuse!(message!("cage-sum-unreadable", word = quoted(word))),
    };
    let has_signs =
        listed.iter().any(|line| after("sums", &line.text).unwrap_or(&line.text).contains(['=', ':']));
    if !has_signs && words.iter().all(|word| sum(word).is_ok()) {
        let rank = |name: &&str| {
            (
                name.len(),
                name.starts_with(char::is_uppercase) != names[0].starts_with(char::is_uppercase),
                name.to_string(),
            )
        };
        if words.len() != names.len() {
            refuse!(message!("cage-sum-count", sums = words.len(), cages = names.len()));
        } else if !names.iter().map(rank).is_sorted() {
            refuse!(message!("cage-sum-order"));
        }
        return words.iter().map(sum).collect();
    }
    let mut sums = vec![None; names.len()];
    for pair in words.chunks(2) {
        let label = pair[0];
        let exact = names.iter().position(|name| *name == label);
        let Some(cage) = exact.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(label)))
        else {
            refuse!(message!("sum-without-cage", label));
        };
        if sums[cage].replace(sum(pair.last().unwrap_or(&label))?).is_some() {
            refuse!(message!("cage-sum-twice", label));
        }
    }
    let stated = |(sum, &label): (Option<_>, &&str)| {
        sum.ok_or_else(|| ReadError::new(message!("cage-without-sum", label)))
    };
    sums.into_iter().zip(names).map(stated).collect()
}

/// The puzzle in this form, if it has cages and they do not overlap.
pub(super) fn write(puzzle: &Puzzle) -> Option<String> {
    let caged = Some(Caged::of(puzzle)).filter(|caged| !caged.cages.is_empty() && !caged.overlap)?;
    let letters = ('a'..='z').chain('A'..='Z').collect_vec();
    let has_letters = caged.cages.len() <= letters.len();
    let name = |cage: usize| if has_letters { letters[cage].to_string() } else { (cage + 1).to_string() };
    let width = name(caged.cages.len() - 1).len();
    let row = |row: &[Option<usize>]| {
        row.iter().map(|cage| format!("{:>width$}", cage.map_or(NO_CAGE.into(), name))).join(" ")
    };
    let sum = |(cage, (_, sum)): (usize, &(usize, Option<u16>))| {
        format!("{}={}", name(cage), sum.map_or("?".into(), |sum| sum.to_string()))
    };
    let sums = caged.cages.iter().enumerate().map(sum).collect_vec();
    let givens = (puzzle.blank_count() < puzzle.givens().len())
        .then(|| format!("givens: {}", grid_string(puzzle.givens())));
    let lines = caged
        .cage_of
        .chunks(puzzle.size())
        .map(row)
        .chain(sums.chunks(12).map(|line| line.join(" ")))
        .chain(givens);
    let others =
        puzzle.constraints().iter().filter(|one| !matches!(one, Constraint::Cage { .. })).collect_vec();
    Some(lines.map(|line| line + "\n").join("") + &rules::write(puzzle, &others))
}
