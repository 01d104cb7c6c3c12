//! Cuts one line of a drawing into cells, marks and walls.

use super::marks::{self, Between};
use crate::formats::cells::Symbol;

/// How the doubtful characters of a drawing are meant. The whole drawing decides.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Style {
    /// Signs and brackets are marks, and not the markup of a forum.
    pub marks: bool,
    /// `o` and `*` are Kropki dots.
    pub dots: bool,
    /// `X` and `V` are sums. Otherwise `V` is the sign `v`.
    pub sums: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// One cell, or several without a space between them.
    Word,
    /// `None` for brackets that hold no mark.
    Mark(Option<Between>),
    Wall,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The column on the screen of the first character.
    pub x: usize,
}

impl Token<'_> {
    /// Twice the column of the middle, so that it is a whole number.
    pub fn middle(&self) -> usize {
        2 * self.x + self.text.chars().count().saturating_sub(1)
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    /// The cells of a word that has one character for each.
    pub fn characters(self) -> impl Iterator<Item = Self> {
        let one = move |(index, (at, character)): (usize, (usize, char))| Self {
            text: &self.text[at..at + character.len_utf8()],
            x: self.x + index,
            ..self
        };
        self.text.char_indices().enumerate().map(one)
    }
}

pub(in crate::formats) fn is_wall(character: char) -> bool {
    matches!(character, '|' | '!' | '¦' | '‖' | '｜' | '\u{2500}'..='\u{257f}')
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;:[]{}\"'`/\\\u{200b}".contains(character)
}

/// A line with `/\` and `\/` as the signs that they draw. Everything stays in its column.
pub(super) fn with_plain_signs(text: &str) -> String {
    text.replace("/\\", "^ ").replace("\\/", "v ")
}

/// A line without the `> ` of a quoted mail before it, or a comment after it.
pub(super) fn content(text: &str) -> &str {
    let end = [" # ", "\t# ", " //", " <-"].iter().filter_map(|start| text.find(start)).min();
    let text = &text[..end.unwrap_or(text.len())];
    if text.starts_with('>') { text.trim_start_matches(['>', ' ']) } else { text }
}

pub(super) fn tokens(text: &str, style: Style) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token<'_>> = vec![];
    let (mut at, mut x) = (0, 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let stands_free = at == 0 || text[..at].ends_with(|c| is_gap(c) || is_wall(c));
        let follows_mark = tokens.last().is_some_and(|last| matches!(last.kind, Kind::Mark(_)));
        let follows_cell = !follows_mark && tokens.iter().any(Token::is_word);
        let directed = directed_length(rest, follows_cell).filter(|_| style.marks && stands_free);
        let (kind, length) = if let Some(length) = directed {
            (Some(Kind::Mark(Between::parse(&rest[..length]))), length)
        } else if style.marks && first == '(' {
            let inside =
                rest[1..].split_once(')').map(|(inside, _)| inside).filter(|inside| inside.len() < 9);
            (Some(Kind::Mark(inside.and_then(Between::parse))), inside.map_or(1, |inside| inside.len() + 2))
        } else if is_mark(first, style) {
            let spelling = if first == 'V' && !style.sums { "v" } else { &rest[..first.len_utf8()] };
            (Some(Kind::Mark(Between::parse(spelling))), first.len_utf8())
        } else if is_wall(first) || is_gap(first) {
            (is_wall(first).then_some(Kind::Wall), first.len_utf8())
        } else {
            let ends = |c| is_gap(c) || is_wall(c) || is_mark(c, style) || style.marks && c == '(';
            (Some(Kind::Word), rest.find(ends).unwrap_or(rest.len()))
        };
        let text = &rest[..length];
        tokens.extend(kind.map(|kind| Token { kind, text, x }));
        x = if first == '\t' { x / 8 * 8 + 8 } else { x + text.chars().count() };
        at += length;
    }
    tokens
}

fn is_mark(character: char, style: Style) -> bool {
    style.marks
        && match character {
            '○' | '●' | '◦' | 'V' => true,
            'o' | '*' => style.dots,
            'X' | 'x' => style.sums,
            _ => marks::sign(character).is_some(),
        }
}

/// The length of a directed difference without brackets, such as `1>`, that starts this text.
fn directed_length(text: &str, follows_cell: bool) -> Option<usize> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let sign = rest.chars().next().filter(|_| rest.len() < text.len())?;
    let fits = matches!(marks::sign(sign)?, '^' | 'v') || follows_cell;
    let after = &rest[sign.len_utf8()..];
    (fits && after.chars().next().is_none_or(|c| is_gap(c) || is_wall(c))).then(|| text.len() - after.len())
}

/// A line without its marks in brackets, whose characters could pass for words or borders.
pub(super) fn without_marks(text: &str) -> String {
    let mut parts = text.split('(');
    let first = parts.next();
    let after_mark = parts.map(|part| {
        part.split_once(')')
            .filter(|(inside, _)| Between::parse(inside).is_some())
            .map_or(part, |(_, after)| after)
    });
    first.into_iter().chain(after_mark).collect::<Vec<_>>().join(" ")
}

/// Whether a line is words for people, and no part of a drawing.
pub(super) fn is_prose(text: &str) -> bool {
    let text = without_marks(text);
    let is_plain = |c: char| c.is_numeric() || Symbol::from_char(c).is_some_and(Symbol::is_blank);
    let plain = text.chars().filter(|&c| is_plain(c)).count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !is_plain(c)).count();
    let is_word = |run: &str| {
        let is_mixed = run.starts_with(char::is_uppercase) && run.chars().skip(1).all(char::is_lowercase);
        let is_cell = |c: char| "abcdefgrxyvABCDEFGHIJKLMNOPRVXY".contains(c);
        let length = run.chars().count();
        length >= 2 && (is_mixed || !run.chars().all(is_cell))
    };
    let is_small_letters = text.matches('.').count() > 2 && !text.trim().contains(' ');
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(is_word) && !is_small_letters;
    has_word && (plain < 2 * letters || plain < 4 || text.contains(": "))
}
