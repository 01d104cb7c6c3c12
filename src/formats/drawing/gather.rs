//! Finds where a drawn grid ends, and which of its lines are rows.

use itertools::Itertools;

use super::marks;
use super::rules;
use super::tokens::{self, Kind, Style, Token};
use crate::formats::cells::Symbol;
use crate::formats::limits::{MAX_BLOCK_LINES, MAX_ROW_BYTES};
use crate::formats::lines::{Line, Lines};
use crate::formats::{ReadOptions, inline};
use crate::puzzle::{MAX_SIZE, MIN_SIZE};

/// The lines of one drawn grid. It may have too few rows or too many.
pub(in crate::formats) struct Block {
    pub lines: Vec<Line>,
    /// Which of the lines are rows of cells.
    pub(super) rows: Vec<usize>,
    pub(super) size: usize,
    pub(super) manner: Manner,
}

/// How the rows of a grid are written.
#[derive(Clone, Copy, Default)]
pub(super) struct Manner {
    pub style: Style,
    /// Each word is one cell: a number, or pencil marks. Otherwise each character is.
    pub by_word: bool,
    /// Each row starts with its name.
    labelled: bool,
}

impl Manner {
    /// The cells, marks and walls of a line.
    pub fn tokens(self, text: &str) -> Vec<Token<'_>> {
        let mut tokens = tokens::tokens(tokens::content(text), self.style);
        if let Some(label) = tokens.iter().position(Token::is_word).filter(|_| self.labelled) {
            tokens.remove(label);
        }
        if self.by_word {
            // A lone `+` or `#` is markup or a corner.
            tokens.retain(|token| {
                !token.is_word() || token.text.chars().any(|c| Symbol::from_char(c).is_some())
            });
            return tokens;
        }
        let split = |token: Token<'_>| token.is_word() && token.text.len() > 1;
        let cells = tokens.into_iter().flat_map(|token| {
            let characters = token.characters().filter(move |_| split(token));
            characters.chain((!split(token)).then_some(token))
        });
        cells
            .map(|token| if token.text == "+" { Token { kind: Kind::Wall, ..token } } else { token })
            .collect()
    }

    fn count(self, text: &str) -> usize {
        self.tokens(text).iter().filter(|token| token.is_word()).count()
    }
}

/// Whether a line could be part of a drawing.
pub(in crate::formats) fn is_drawn(text: &str) -> bool {
    text.len() <= MAX_ROW_BYTES
        && !text.trim().is_empty()
        && !inline::is_comment(text)
        && !tokens::is_prose(tokens::content(text))
        && !rules::is_rule(text)
        && inline::kind(text)
            .is_none_or(|kind| kind == inline::Kind::SmallGrid || kind == inline::Kind::Signs)
}

/// Takes the lines of the grid that starts at the next line, or else that one line.
pub(in crate::formats) fn gather(lines: &mut Lines<'_>, options: &ReadOptions) -> Block {
    let window = look_ahead(lines);
    let mut manner = manner_of(&window, options);
    let mut size = size_of_rows(&window, manner);
    if has_labels(&window, manner) {
        manner.labelled = true;
        size = size_of_rows(&window, manner);
    }
    let size = options.size.filter(|&asked| asked.pow(2) != size).unwrap_or(size);
    let rows = rows_of_first_grid(&window, find_rows(&window, size, manner), size, manner);
    let is_border =
        |text: &&String| !text.trim().is_empty() && !has_symbols(text) && !is_faint_row(text, '.');
    let length = match rows.last() {
        Some(&last) => last + 1 + window[last + 1..].iter().take(1).filter(is_border).count(),
        None => 1,
    };
    let plain = |line: Line| Line { text: tokens::with_plain_signs(&line.text), ..line };
    Block { lines: lines.take(length).into_iter().map(plain).collect(), rows, size, manner }
}

/// The lines from here on that belong to drawings, with the gaps between them.
fn look_ahead(lines: &mut Lines<'_>) -> Vec<String> {
    let (mut window, mut gap, mut rows, mut widest) = (vec![], 0, 0, 0);
    while window.len() < MAX_BLOCK_LINES && gap < 4 && rows < 3 * widest.min(MAX_SIZE) + 4 {
        match lines.peek(window.len()).map(|line| line.text.as_str()) {
            Some(text) if text.trim().is_empty() || inline::is_comment(text) => {
                gap += 1;
                window.push(String::new());
            }
            Some(text) if is_drawn(text) => {
                (gap, rows) = (0, rows + usize::from(has_symbols(text)));
                widest = widest.max(text.chars().filter(|&c| Symbol::from_char(c).is_some()).count());
                window.push(tokens::with_plain_signs(text));
            }
            _ => break,
        }
    }
    window
}

fn has_symbols(text: &str) -> bool {
    text.chars().any(char::is_alphanumeric)
}

/// Whether a line has only this blank in it, with spaces, walls and marks.
fn is_faint_row(text: &str, blank: char) -> bool {
    let text = tokens::without_marks(text);
    text.contains(blank) && !text.chars().any(|c| c != blank && ("-=+_*.~".contains(c) || "─━═".contains(c)))
}

fn most_common(counts: impl Iterator<Item = usize>) -> (usize, usize) {
    let counts: Vec<usize> = counts.collect();
    // The first grid decides, though the next one may be of another size.
    let first = &counts[..counts.len().min(counts.first().map_or(0, |&count| count.max(4)))];
    let tally = first.iter().copied().counts().into_iter();
    tally.max_by_key(|&(count, times)| (times, count)).unwrap_or_default()
}

/// The words of a line that has cells in it, and is not a border or marks alone.
fn row_words(text: &str, style: Style) -> Option<Vec<Token<'_>>> {
    let mut words = tokens::tokens(tokens::content(text), style);
    words.retain(|token| token.is_word() && token.text != "+");
    let has_cells = words.iter().any(|word| has_symbols(word.text)) || is_faint_row(text, '.');
    Some(words).filter(|_| has_cells)
}

fn manner_of(window: &[String], options: &ReadOptions) -> Manner {
    let has = |test: &dyn Fn(char) -> bool| window.iter().any(|text| tokens::content(text).contains(test));
    let plain: Vec<_> = window.iter().filter_map(|text| row_words(text, Style::default())).collect();
    let is_group = |word: &Token<'_>| word.text.parse::<u32>().is_ok_and(|number| number > MAX_SIZE as u32);
    let is_pencilled =
        plain.iter().filter(|words| words.len() >= 6 && words.iter().any(is_group)).count() >= 2;
    let has_signs = has(&|c| marks::sign(c).is_some());
    let has_letters = has(&|c| c.is_alphabetic() && !"oxXvVΛʌ".contains(c));
    let dots =
        !has_letters && has(&|c| c == '.') && plain.iter().flatten().any(|word| word.text.contains('o'));
    let sums = !has_signs && has(&|c| c == 'V') && has(&|c| c == '.');
    let marks = !is_pencilled && (has_signs || dots || sums || has(&|c| "(○●◦".contains(c)));
    let style = Style { marks, dots, sums };

    let rows: Vec<_> = window.iter().filter_map(|text| row_words(text, style)).collect();
    let (words, agreeing) = most_common(rows.iter().map(Vec::len));
    let lengths = |words: &[Token<'_>]| words.iter().map(|word| word.text.chars().count()).collect_vec();
    let (characters, also_agreeing) = most_common(rows.iter().map(|words| lengths(words).iter().sum()));
    let first = || rows.iter().take(words);
    // Rows such as `12.. ..34 .... 5...` have few words, all of one length.
    let grouped = first().filter(|words| lengths(words).iter().all_equal()).count();
    let is_grouped = words <= 6 && characters > words && 2 * grouped > first().count();
    let by_word = match options.size {
        Some(size) if (size == words) != (size == characters) => size == words,
        _ => {
            words >= 4
                && !is_grouped
                && (agreeing * characters.min(rows.len()) >= also_agreeing * words.min(rows.len()))
        }
    };
    let has_long_word = first().flatten().any(|word| word.text.chars().count() > 1);
    Manner { style, by_word: by_word && has_long_word || words > 9 && characters == words, labelled: false }
}

fn size_of_rows(window: &[String], manner: Manner) -> usize {
    let rows = || window.iter().filter(|text| row_words(text, manner.style).is_some());
    // Among marks, a line of bare differences is no row; one with a blank in it is.
    let dotted = rows().filter(|text| text.contains('.')).count();
    let sure = rows().filter(|text| !manner.style.marks || dotted < 2 || text.contains('.'));
    most_common(sure.map(|text| manner.count(text))).0
}

/// Whether the rows start with A, B, C or r1, r2, r3, and are one word too long for it to be a cell.
fn has_labels(window: &[String], manner: Manner) -> bool {
    let rows = window.iter().filter_map(|text| row_words(text, manner.style));
    let mut rows: Vec<_> = rows.collect();
    if rows.len() > 1 && is_heading(&rows[0]) && rows[0].len() != rows[1].len() {
        rows.remove(0);
    }
    let is_label = |index: usize, words: &Vec<Token<'_>>| {
        let name =
            words.first().map_or("", |word| word.text).trim_end_matches(['.', ')']).to_ascii_uppercase();
        let skips_i = usize::from(index >= 8);
        name.trim_start_matches('R').parse() == Ok(index + 1)
            || [index, index + skips_i].iter().any(|&place| name.bytes().map(usize::from).eq([65 + place]))
    };
    let named = rows.iter().enumerate().take_while(|&(index, words)| is_label(index, words)).count();
    let labelled = Manner { labelled: true, ..manner };
    // A first column of 1, 2, 3 that goes on differently is just a column.
    let goes_on = rows.get(named).is_some_and(|words| !is_label(0, words) && !is_heading(words));
    named >= 4
        && !goes_on
        && window.iter().filter(|text| has_symbols(text) && labelled.count(text) == named).count() >= named
}

/// Whether a line names the columns: 1, 2, 3 or c1, c2, c3 or A, B, C.
fn is_heading(words: &[Token<'_>]) -> bool {
    let text: String = words.iter().map(|word| word.text.to_ascii_uppercase()).collect();
    let numbers = (1..=MAX_SIZE).join("");
    text.len() >= 4
        && (numbers.starts_with(&text.replace('C', "")) && !text.ends_with('C')
            || "ABCDEFGHIJKLMNOPQRSTUVWXY".starts_with(&text))
}

/// Which lines are rows, and not borders or the marks between two rows.
fn find_rows(window: &[String], size: usize, manner: Manner) -> Vec<usize> {
    let sure = || window.iter().filter(|text| has_symbols(text) && manner.count(text) == size);
    let used = |blank: &char| sure().filter(|text| is_faint_row(text, *blank)).count() * 2 > sure().count();
    let blank = ['.', '_', '-', '*', '·', '•', '?', '□', '–'].into_iter().find(used).unwrap_or('.');
    let is_row = |text: &String| {
        let tokens = manner.tokens(text);
        let cells = || tokens.iter().filter(|token| token.is_word());
        let count = cells().count();
        if !cells().any(|cell| has_symbols(cell.text)) {
            let is_blank = count > 0 && cells().all(|cell| cell.text.chars().all(|c| c == blank));
            return is_blank && (count == size || blank == '.' && count.abs_diff(size) <= 2);
        }
        let is_bare_differences = manner.style.marks
            && count + 1 < size
            && cells().all(|cell| cell.text.parse::<u8>().is_ok_and(|value| value > 0));
        !is_bare_differences
    };
    window.iter().positions(is_row).collect()
}

fn rows_of_first_grid(window: &[String], mut rows: Vec<usize>, size: usize, manner: Manner) -> Vec<usize> {
    let fits = |row: usize| manner.count(&window[row]) == size;
    let has_gap = |above: usize, below: usize| window[above..below].iter().any(String::is_empty);
    let Some(&first) = rows.first().filter(|_| size >= MIN_SIZE) else { return vec![] };
    // A first line that would make one row too many is a title, or the names of the columns.
    let run = rows[1..].iter().take_while(|&&row| fits(row)).count();
    let is_title =
        !fits(first) && (run >= size && run.is_multiple_of(size) || 2 * manner.count(&window[first]) <= size);
    let names_columns = row_words(&window[first], manner.style).is_some_and(|words| is_heading(&words))
        && (manner.labelled || run == size);
    if is_title || names_columns {
        rows.remove(0);
    }
    // Empty lines may part the bands of a grid evenly. Any other ends it, so that a grid which
    // lacks a row never borrows one from the next.
    let mut band = None;
    for count in 1..rows.len().min(size) {
        if has_gap(rows[count - 1], rows[count]) && !manner.style.marks {
            let band = *band.get_or_insert(count);
            if !size.is_multiple_of(band) || !count.is_multiple_of(band) {
                rows.truncate(count);
                return rows;
            }
        }
    }
    let adjoining =
        rows.iter().skip(size - 1).tuple_windows().take_while(|&(&a, &b)| b == a + 1 && fits(b)).count();
    rows.truncate(size + if adjoining + 1 < size { adjoining } else { 0 });
    rows
}
