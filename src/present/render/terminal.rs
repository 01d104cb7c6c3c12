//! A step's picture in characters. Colour only repeats what the punctuation already says.

use std::collections::HashMap;

use itertools::Itertools;

use super::Style;
use super::highlights::{Highlights, Role};
use super::marks::{self, Glyph};
use super::{cages, shading};
use crate::formats::drawing;
use crate::message;
use crate::messages::{Language, is_unspaced};
use crate::proof::Step;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Candidate, Cell, Constraint, Position, Puzzle};
use crate::wording::rules::type_of;

/// By cell: the style of a cage's sum, and its text.
type RaisedSums = HashMap<usize, (&'static str, String)>;

/// What the punctuation means, to be printed once.
pub(crate) fn legend(puzzle: &Puzzle, language: Language) -> String {
    let has =
        |sort: &&str| puzzle.constraints().iter().any(|one| one.marks().is_empty() && type_of(one) == *sort);
    let shaded =
        ["house", "even", "odd"].into_iter().filter(has).map(|sort| message!("legend-shading", sort));
    let caged = cages::of(puzzle).any(|cage| cage.is_dashed).then(|| message!("legend-cages"));
    [message!("legend-terminal")]
        .into_iter()
        .chain(shaded)
        .chain(caged)
        .map(|part| part.in_language(language))
        .join("   ")
}

/// What a terminal can show. The default suits a file: no colour, and no limit on a picture's width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terminal {
    /// Whether to colour pictures with escape codes.
    pub colour: bool,
    /// The number of columns. Sentences are wrapped at 88 at most.
    pub width: usize,
}

impl Default for Terminal {
    fn default() -> Self {
        Self { colour: false, width: usize::MAX }
    }
}

impl Terminal {
    /// A paragraph that hangs from its label.
    pub(crate) fn paragraph(self, label: &str, text: &str) -> String {
        let indent = " ".repeat(label.chars().count());
        let breaks = match text.contains(is_unspaced) {
            true => textwrap::WordSeparator::Custom(unspaced_words),
            false => textwrap::WordSeparator::AsciiSpace,
        };
        let layout = textwrap::Options::new(self.width.min(88))
            .word_separator(breaks)
            .initial_indent(label)
            .subsequent_indent(&indent)
            .break_words(false);
        textwrap::fill(text, layout.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
    }
}

/// Unicode's rules would also break notation such as `r1c1=3/4`, so they serve only beside a script
/// without spaces.
fn unspaced_words(line: &str) -> Box<dyn Iterator<Item = textwrap::core::Word<'_>> + '_> {
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end).filter(move |&end| {
        let (before, after) = line.split_at(end);
        after.is_empty()
            || before.ends_with(' ')
            || before.ends_with(is_unspaced)
            || after.starts_with(is_unspaced)
    });
    Box::new(
        ends.scan(0, |start, end| {
            Some(textwrap::core::Word::from(&line[std::mem::replace(start, end)..end]))
        }),
    )
}

// Select Graphic Rendition codes.
const PLAIN: &str = "";
const BOLD: &str = "1";
const FAINT: &str = "2";
const CAUSE: &str = "1;36";
const ACCENT: &str = "1;35";
const PLACED: &str = "1;7;32";
const REMOVED: &str = "1;31";
const LOOK: &str = "33";
const SYMBOL_COLOURS: [&str; 9] = ["31", "32", "34", "93", "35", "38;5;208", "38;5;218", "96", "39"];

/// Pieces of text, each with its colour.
type Text = Vec<(&'static str, String)>;

/// A puzzle part-way through.
pub(crate) fn position(puzzle: &Puzzle, position: &Position, style: Style, terminal: Terminal) -> String {
    draw(puzzle, position, Highlights::none(style), style, terminal)
}

/// A step, on the position before it. In a narrow window the padding goes first, and then the pencil
/// marks that play no part.
pub(crate) fn step(
    puzzle: &Puzzle,
    before: &Position,
    step: &Step,
    style: Style,
    terminal: Terminal,
) -> String {
    draw(puzzle, before, Highlights::of(puzzle, before, step, style), style, terminal)
}

fn draw(puzzle: &Puzzle, position: &Position, shown: Highlights, style: Style, terminal: Terminal) -> String {
    let mut picture = Picture { puzzle, position, symbols: style.symbols.for_size(puzzle.size()), shown };
    let mut lines = vec![];
    for (pencil_marks, padded) in [(true, true), (true, false), (false, true), (false, false)] {
        picture.shown.pencil_marks &= pencil_marks;
        lines = lay_out(picture.lattice(style.labels), padded);
        if lines.iter().all(|line| width(line) <= terminal.width) {
            break;
        }
    }
    let paint = |(code, text): (&str, String)| {
        if terminal.colour && !code.is_empty() { format!("\x1b[{code}m{text}\x1b[0m") } else { text }
    };
    lines
        .into_iter()
        .chain(picture.undrawn())
        .map(|line| line.into_iter().map(paint).collect::<String>().trim_end().to_owned() + "\n")
        .collect()
}

fn width(text: &Text) -> usize {
    text.iter().map(|(_, piece)| piece.chars().count()).sum()
}

/// One place in the lattice of cells, borders and corners: its text, and what fills the room around it.
struct Slot(Text, char);

/// Makes each column of slots as wide as it must be. The first holds the labels, and then borders
/// and cells take turns.
fn lay_out(lattice: Vec<Vec<Slot>>, padded: bool) -> Vec<Text> {
    let widths: Vec<usize> = (0..lattice[0].len())
        .map(|column| {
            let widest = lattice.iter().map(|row| width(&row[column].0)).max().unwrap_or(0);
            if column % 2 == 1 {
                widest.max(usize::from(!padded))
            } else if padded && column > 0 {
                (widest + 1).max(3)
            } else {
                widest
            }
        })
        .collect();
    let line = |row: Vec<Slot>| {
        let mut line = vec![];
        for (Slot(text, filler), room) in row.into_iter().zip(&widths) {
            let spare = room - width(&text);
            let fill = |count| (if filler == ' ' { PLAIN } else { FAINT }, filler.to_string().repeat(count));
            line.extend([fill(spare.div_ceil(2))].into_iter().chain(text).chain([fill(spare / 2)]));
        }
        line.retain(|(_, piece)| !piece.is_empty());
        line
    };
    lattice.into_iter().map(line).collect()
}

struct Picture<'a> {
    puzzle: &'a Puzzle,
    position: &'a Position,
    symbols: Symbols,
    shown: Highlights<'a>,
}

impl Picture<'_> {
    fn lattice(&self, labels: bool) -> Vec<Vec<Slot>> {
        let (layout, size) = (self.puzzle.layout(), self.puzzle.size());
        let (marks, shades) = (self.marks(), shading::characters(self.puzzle));
        // Rows and columns count from 1 here, so that 0 is outside the grid.
        let index = |r: usize, c: usize| {
            ((1..=size).contains(&r) && (1..=size).contains(&c)).then(|| (r - 1) * size + c - 1)
        };
        let (caged, sums) = self.cages();
        let region = |r, c| index(r, c).map(|cell| (layout.box_of(cell), caged[cell]));
        let wall = |r, c| region(r, c) != region(r, c + 1);
        let floor = |r, c| region(r, c) != region(r + 1, c);
        // Among cages, the side of a box is heavy, and dotted where a cage crosses it.
        let stroke = |a, b, [plain, heavy, dotted]: [char; 3]| match (a, b) {
            _ if a == b => ' ',
            (Some((own, _)), Some((other, _))) if own == other => plain,
            (Some((_, Some(own))), Some((_, Some(other)))) if own == other => dotted,
            (Some(_), Some(_)) if !sums.is_empty() => heavy,
            _ => plain,
        };
        let mark =
            |a: Option<usize>, b| a.zip(b).and_then(|(a, b)| marks.get(&[layout.cell(a), layout.cell(b)]));
        let faint = |text: String| Slot(vec![(FAINT, text)], ' ');
        let label = |text: String| if labels { faint(text) } else { Slot(vec![], ' ') };
        let mut rows = vec![];
        if labels {
            let names = (1..=size).flat_map(|c| [faint(String::new()), faint(format!("c{c}"))]);
            rows.push(
                [faint(String::new())].into_iter().chain(names).chain([faint(String::new())]).collect(),
            );
        }
        for r in 0..=size {
            let (mut cells, mut under) = (vec![label(format!("r{r} "))], vec![label(String::new())]);
            for c in 0..=size {
                if let Some(cell) = index(r, c) {
                    let shade = (!shades[cell].is_empty()).then(|| (FAINT, shades[cell].clone()));
                    let before = sums.get(&cell).cloned().into_iter().chain(shade);
                    cells.push(Slot(before.chain(self.cell(cell)).collect(), ' '));
                }
                if c > 0 {
                    let text = mark(index(r, c), index(r + 1, c)).cloned().unwrap_or_default();
                    under.push(Slot(text, stroke(region(r, c), region(r + 1, c), ['─', '━', '╍'])));
                }
                cells.push(match mark(index(r, c), index(r, c + 1)) {
                    // A number must not run into the digits beside it.
                    Some(text) if text[0].1.contains(char::is_alphanumeric) => {
                        Slot(vec![(text[0].0, format!(" {} ", text[0].1))], ' ')
                    }
                    Some(text) => Slot(text.clone(), ' '),
                    None => faint(
                        stroke(region(r, c), region(r, c + 1), ['│', '┃', '╏']).to_string().trim().into(),
                    ),
                });
                under.push(corner([wall(r, c), wall(r + 1, c), floor(r, c), floor(r, c + 1)]));
            }
            if r > 0 {
                rows.push(cells);
            }
            if (1..=size).any(|c| floor(r, c) || mark(index(r, c), index(r + 1, c)).is_some()) {
                rows.push(under);
            }
        }
        rows
    }

    /// The cage that each cell is drawn in, and the raised sum in each one's corner.
    fn cages(&self) -> (Vec<Option<usize>>, RaisedSums) {
        let (size, mut sums) = (self.puzzle.size(), HashMap::new());
        let mut caged = vec![None; size * size];
        for cage in cages::of(self.puzzle).filter(|cage| cage.is_dashed) {
            if cage.cells.iter().all(|cell| caged[cell.index(size)].is_none()) {
                cage.cells.iter().for_each(|cell| caged[cell.index(size)] = Some(cage.constraint));
                let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
                let code = if self.shown.constraints.contains(&cage.constraint) { CAUSE } else { PLAIN };
                sums.insert(cage.corner.index(size), (code, cage.label.chars().filter_map(raised).collect()));
            }
        }
        (caged, sums)
    }

    /// A line for each clue that characters cannot show: those that the step uses, or else all.
    fn undrawn(&self) -> Vec<Text> {
        use Constraint::*;
        let (shown, caged) = (&self.shown, self.cages().0);
        let is_step = !shown.placements.is_empty() || !shown.eliminations.is_empty();
        let is_listed = |&(index, constraint): &(usize, &Constraint)| {
            let is_undrawn = match constraint {
                Cage { .. } => !caged.contains(&Some(index)),
                Total { .. } | Arrow { .. } | Sandwich { .. } => true,
                Whisper { .. } | Renban { .. } | Palindrome { .. } => true,
                _ => false,
            };
            is_undrawn && (!is_step || shown.constraints.contains(&index))
        };
        let listed = self.puzzle.constraints().iter().enumerate().filter(is_listed);
        listed.map(|(_, constraint)| vec![(PLAIN, drawing::line_for(constraint))]).collect()
    }

    /// What is printed between neighbours. A thermometer shows as its run of signs.
    fn marks(&self) -> HashMap<[Cell; 2], Text> {
        let mut badges = marks::badges(self.puzzle);
        for (index, constraint) in self.puzzle.constraints().iter().enumerate() {
            for (_, [a, b]) in
                constraint.marks().into_iter().filter(|_| matches!(constraint, Constraint::Thermo { .. }))
            {
                let badge = badges.entry([a.min(b), a.max(b)]).or_default();
                badge.glyphs.push(Glyph::Sign(b));
                badge.constraints.push(index);
            }
        }
        let text = |([a, b], badge): ([Cell; 2], marks::Badge)| {
            let glyphs = badge.glyphs.iter().map(|glyph| glyph.text([a, b]));
            let used = badge.constraints.iter().any(|index| self.shown.constraints.contains(index));
            ([a, b], vec![(if used { CAUSE } else { PLAIN }, glyphs.collect())])
        };
        badges.into_iter().map(text).collect()
    }

    fn cell(&self, index: usize) -> Text {
        let (layout, shown) = (self.puzzle.layout(), &self.shown);
        let cell = layout.cell(index);
        let in_view = shown.cells.iter().chain(shown.overhang[1]).contains(&cell)
            || shown.houses.iter().any(|&h| layout.cells_of(h).contains(&index));
        if let Some(digit) = shown.written(cell) {
            let (code, open, close) = if shown.is_mistaken { (REMOVED, "", "?") } else { (PLACED, "=", "") };
            return self.group(code, open, &[digit], close);
        }
        let value = self.position.values[index];
        let digits: Vec<u8> =
            if value == 0 { self.position.candidates[index].iter().collect() } else { vec![value] };
        let part = |digit: u8| match (Candidate { cell, digit }, shown.roles.get(&Candidate { cell, digit }))
        {
            (candidate, _) if shown.placements.contains(&candidate) => PLACED,
            (candidate, _) if shown.eliminations.contains(&candidate) => REMOVED,
            (_, Some(Role::Cause)) => CAUSE,
            (_, Some(Role::Accent)) => ACCENT,
            (_, None) => PLAIN,
        };
        let playing =
            |wanted: &str| digits.iter().copied().filter(|&digit| part(digit) == wanted).collect::<Vec<_>>();
        let given = self.puzzle.givens()[index] != 0;
        let mut text = match (value, in_view) {
            (0, _)
                if shown.pencil_marks
                    || (shown.cells.contains(&cell) && playing(PLAIN).len() < digits.len()) =>
            {
                let (open, close) = if digits.len() == 1 { ("{", "}") } else { ("", "") };
                self.group(if in_view { LOOK } else { FAINT }, open, &playing(PLAIN), close)
            }
            (0, _) => vec![],
            (_, true) => self.group("1;33", "", &playing(PLAIN), ""),
            (_, false) => self.group(if given { BOLD } else { PLAIN }, "", &playing(PLAIN), ""),
        };
        for (code, open, close) in
            [(CAUSE, "(", ")"), (ACCENT, "[", "]"), (REMOVED, "-", ""), (PLACED, "=", "")]
        {
            text.extend(self.group(code, open, &playing(code), close));
        }
        if text.is_empty() {
            let (code, blank) = if shown.closes(index) {
                (CAUSE, "×")
            } else if in_view {
                (LOOK, "_")
            } else {
                (FAINT, "·")
            };
            text.push((code, blank.into()));
        }
        text
    }

    /// Some digits between their punctuation; nothing if there are no digits.
    fn group(&self, code: &'static str, open: &str, digits: &[u8], close: &str) -> Text {
        if digits.is_empty() {
            return vec![];
        }
        let character = |digit: &u8| self.symbols.character(*digit);
        if self.symbols != Symbols::Colours {
            return vec![(
                code,
                format!("{open}{}{close}", digits.iter().map(character).collect::<String>()),
            )];
        }
        let shapes =
            digits.iter().map(|digit| (SYMBOL_COLOURS[usize::from(*digit) - 1], character(digit).into()));
        [(code, open.into())].into_iter().chain(shapes).chain([(code, close.into())]).collect()
    }
}

/// Where borders meet, by whether one leads up, down, left and right.
fn corner([up, down, left, right]: [bool; 4]) -> Slot {
    let joint = match (up, down, left, right) {
        (false, false, ..) => return Slot(vec![], if left && right { '─' } else { ' ' }),
        (true, true, true, true) => "┼",
        (true, true, true, false) => "┤",
        (true, true, false, true) => "├",
        (true, false, true, true) => "┴",
        (false, true, true, true) => "┬",
        (true, false, true, false) => "┘",
        (true, false, false, true) => "└",
        (false, true, true, false) => "┐",
        (false, true, false, true) => "┌",
        (_, _, false, false) => "│",
    };
    Slot(vec![(FAINT, joint.into())], if left && right { '─' } else { ' ' })
}
