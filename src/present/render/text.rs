//! The size and weight of text: measuring it, shortening it and breaking it into lines.

use itertools::Itertools;

use super::Colour;
#[cfg(not(feature = "pdf"))]
use super::estimate as measure;
#[cfg(feature = "pdf")]
use super::lettering as measure;

/// What rounding may add to a sum of widths.
const SLACK: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a line lies left of its anchor.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
    pub align: Align,
}

impl Font {
    pub const fn new(size: f32) -> Self {
        Self { size, bold: false, colour: Colour::INK, align: Align::Left }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.35
    }

    pub fn capital_height(self) -> f32 {
        self.size * measure::capital_height()
    }

    pub fn width(self, text: &str) -> f32 {
        measure::words(text).map(|word| measure::advance(word, self.bold)).sum::<f32>() * self.size
    }

    /// Breaks text at line ends, at spaces and between Chinese characters, and inside a word only if it
    /// is wider than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = vec![];
        for paragraph in text.lines() {
            let paragraph = paragraph.split_ascii_whitespace().join(" ");
            let (mut line, mut used) = (String::new(), 0.0);
            for mut word in measure::words(&paragraph) {
                let mut needed = self.width(word.trim_ascii_end());
                if used + needed > width + SLACK && !line.is_empty() {
                    lines.push(std::mem::take(&mut line).trim_ascii_end().to_owned());
                    used = 0.0;
                }
                while needed > width + SLACK {
                    let letters = word.trim_ascii_end();
                    let first = measure::graphemes(letters).next().map_or(0, str::len);
                    let end = self.start_that_fits(letters, "", width).len().max(first);
                    if end == letters.len() {
                        break;
                    }
                    lines.push(word[..end].to_owned());
                    word = &word[end..];
                    // The next round measures only as much as fills a line.
                    needed = f32::INFINITY;
                }
                line.push_str(word);
                used += self.width(word);
            }
            lines.push(line);
        }
        lines
    }

    /// The start of a paragraph that fills this many lines, and the rest of it.
    pub fn split_after(self, paragraph: &str, width: f32, lines: usize) -> (&str, &str) {
        let is_inked = |one: &char| !one.is_whitespace();
        let shown = self.wrap(paragraph, width).into_iter().take(lines);
        let letters = shown.map(|line| line.chars().filter(is_inked).count()).sum();
        let cut = paragraph.char_indices().filter(|(_, one)| is_inked(one)).nth(letters);
        paragraph.split_at(cut.map_or(paragraph.len(), |(at, _)| at))
    }

    /// The text if it fits, else as much of it as fits with an ellipsis.
    pub fn shortened(self, text: &str, width: f32) -> String {
        if self.width(text) <= width + SLACK {
            return text.to_owned();
        }
        self.start_that_fits(text, "…", width).trim_end().to_owned() + "…"
    }

    /// The longest start of a text that fits before an ending. A letter keeps its accents and vowel signs.
    fn start_that_fits<'a>(self, text: &'a str, ending: &str, width: f32) -> &'a str {
        let ends = measure::graphemes(text).scan(0, |end, grapheme| {
            *end += grapheme.len();
            Some(*end)
        });
        let fits = |&end: &usize| self.width(&[&text[..end], ending].concat()) <= width + SLACK;
        &text[..ends.take_while(fits).last().unwrap_or(0)]
    }
}
