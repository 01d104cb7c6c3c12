//! Free text: puzzles on one line or drawn over several, among titles, comments and solutions.
//!
//! Each line is sorted by [`Opening`]. One that starts a puzzle is read with the lines that belong to
//! it, and with the rules above and below; any other is kept as a title for the next puzzle.

use itertools::Itertools;

use super::cells::Symbol;
use super::drawing::rules::{self, Rules};
use super::drawing::{self, Block};
use super::inline::{self, Kind};
use super::limits::{MAX_BLOCK_LINES, MAX_RULE_LINES};
use super::lines::{Line, Lines};
use super::prose::{self, Unread};
use super::sequel::{self, Form};
use super::{Format, Item, ReadError, ReadErrorKind, ReadOptions, killer, line, sdk, sheet, signs};
use crate::message;
use crate::puzzle::Boxes;

/// What a line starts, as far as that line shows.
enum Opening {
    Gap,
    Comment,
    /// A whole puzzle.
    OneLine,
    /// The first of several lines of signs.
    Signs,
    /// `[Puzzle]`.
    Sections,
    /// A row of a grid, a title or a rule: the lines after it decide.
    Other,
}

/// The lines of one puzzle.
#[expect(clippy::large_enum_variant, reason = "the large one is the common one, and is never stored")]
enum Found {
    Read(Item, Form),
    /// A drawing is read after its rules, which may say what its walls do not.
    Drawing(Block),
}

#[derive(Default)]
pub(super) struct TextReader {
    /// The next puzzle, read to see that it is no part of the one before.
    ahead: Option<(Item, Form)>,
    /// The line before was a puzzle with no title: we are in a list, where any line is a row.
    in_list: bool,
    /// The lines of words since the last puzzle.
    titles: Vec<Line>,
    /// Lines of 16 or 25 cells have turned out to be whole grids.
    small_grids: bool,
    /// The number of the last empty line. Words after one are a heading, even in a list.
    last_gap: usize,
    found: bool,
}

impl TextReader {
    pub fn next(&mut self, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Item> {
        let (mut item, form) = self.ahead.take().or_else(|| self.read(lines, options))?;
        while let Ok(record) = &mut item {
            self.ahead = self.read(lines, options);
            match &self.ahead {
                Some((Ok(next), next_form)) if sequel::absorb(record, form, next, *next_form, options) => {}
                _ => break,
            }
        }
        Some(item)
    }

    fn read(&mut self, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<(Item, Form)> {
        let (number, found) = loop {
            let Some(line) = lines.next() else { return self.left_over() };
            let number = line.number;
            if let Some(found) = self.find(line, lines, options) {
                break (number, found);
            }
        };
        let (item, form) = self.with_rules(found, number, lines, options);
        self.in_list =
            form == Form::OneLine && (self.titles.is_empty() || !self.found && is_list_next(lines));
        self.found = true;
        self.titles.clear();
        Some((item, form))
    }

    /// The puzzle that starts on this line, if one does.
    fn find(&mut self, line: Line, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Found> {
        if let Some(record) = line::read_plain(&line.text, options) {
            return Some(Found::Read(Ok(record), Form::OneLine));
        }
        if let Some(item) = killer::read(&line, lines, options) {
            return Some(Found::Read(item, Form::Drawn));
        }
        match self.opening(&line, lines, options) {
            Opening::Gap => {
                self.last_gap = line.number;
                None
            }
            Opening::Comment => None,
            Opening::OneLine => Some(one_line(&line, options)),
            Opening::Signs => Some(Found::Read(signs::read_lines(&line, lines, options), Form::Drawn)),
            Opening::Sections => Some(Found::Read(sdk::read(&line, lines, options), Form::Drawn)),
            Opening::Other => self.find_rows(line, lines, options),
        }
    }

    fn opening(&mut self, line: &Line, lines: &mut Lines<'_>, options: &ReadOptions) -> Opening {
        let text = &line.text;
        // A row of tabs may be the empty first row of a block of cells.
        if text.trim().is_empty() && !text.contains("\t\t") {
            return Opening::Gap;
        }
        match inline::kind(text) {
            _ if inline::is_comment(text) => Opening::Comment,
            _ if rules::is_rule(text) => Opening::Other,
            _ if options.format.is_some_and(Format::is_one_line) => Opening::OneLine,
            Some(Kind::SmallGrid) if !self.is_small_grid(line, lines, options) => Opening::Other,
            Some(Kind::Signs) if !signs::is_whole(text) => Opening::Signs,
            Some(_) => Opening::OneLine,
            None if sdk::is_start(text) => Opening::Sections,
            None => Opening::Other,
        }
    }

    /// The block of cells or the drawing that starts on this line. Failing those, the line is words.
    fn find_rows(&mut self, line: Line, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Found> {
        let is_drawn = drawing::is_drawn(&line.text) && !sheet::is_title(&line.text);
        if (!is_drawn || killer::is_idle(&line.text)) && killer::is_next(lines) {
            return self.take_words(line, lines);
        }
        lines.put_back(line);
        if let Some(item) = sheet::read(lines, options) {
            return Some(Found::Read(item, Form::Drawn));
        }
        if !is_drawn {
            return self.take_words(lines.next()?, lines);
        }
        let mut block = drawing::gather(lines, options);
        if block.row_count() > 1 {
            return Some(Found::Drawing(block));
        }
        // A lone line of cells is a small grid, a bad row of a list, or a number in a title.
        let line = block.lines.pop()?;
        let cells = line.text.chars().filter(|&c| Symbol::from_char(c).is_some()).count();
        let is_small = [9, 16, 25].contains(&cells) && inline::read(&line.text, options).is_ok();
        let is_stray_row = cells > 0 && line.text.matches([',', ';']).count() >= 8;
        let is_bad_row = cells >= 12 || self.in_list && !is_drawing_next(lines);
        if is_stray_row || block.has_rows() && (is_small || is_bad_row) {
            Some(one_line(&line, options))
        } else {
            self.take_words(line, lines)
        }
    }

    /// Keeps a line as a title. In the middle of a list it stands where a puzzle should.
    fn take_words(&mut self, line: Line, lines: &mut Lines<'_>) -> Option<Found> {
        let is_rule = rules::is_rule(&line.text);
        let is_words = line.text.contains(char::is_alphanumeric) && !is_note(&line.text);
        let is_mid_list = self.in_list && self.titles.is_empty() && line.number != self.last_gap + 1;
        if is_mid_list && is_words && !is_rule && !is_drawing_next(lines) {
            let error = ReadError::new(message!("words-in-list"));
            return Some(Found::Read(Err(error.on(&line)), Form::OneLine));
        }
        let most = if is_rule { MAX_RULE_LINES } else { MAX_BLOCK_LINES };
        if (is_words || is_rule || !self.found) && self.titles.len() < most {
            self.titles.push(line);
        }
        None
    }

    /// Takes the rules below a puzzle that starts on line `number`, and applies them with those above.
    fn with_rules(
        &self,
        found: Found,
        number: usize,
        lines: &mut Lines<'_>,
        options: &ReadOptions,
    ) -> (Item, Form) {
        let has_rules_above = self.titles.iter().any(|title| rules::is_rule(&title.text));
        let below = std::iter::from_fn(|| next_rule(lines, has_rules_above).or_else(|| next_remark(lines)))
            .take(MAX_RULE_LINES)
            .collect_vec();
        let found = match found {
            Found::Read(item, form) if self.titles.is_empty() && below.is_empty() => return (item, form),
            found => found,
        };
        let mut rules = Rules::default();
        let is_futoshiki = self.titles.iter().any(|title| title.text.to_lowercase().contains("futoshiki"));
        if is_futoshiki && options.boxes.is_none() && matches!(found, Found::Drawing(_)) {
            rules.boxes = Some(Boxes::None);
        }
        let added = self.titles.iter().chain(&below).try_for_each(|line| rules.add(line, options));
        let (item, form) = match found {
            Found::Read(item, form) => (item.and_then(|record| rules.constrain(record)), form),
            Found::Drawing(block) => (drawing::read(&block, &rules, options), Form::of(&block)),
        };
        // A title such as "Kropki Sudoku" says nothing new over a grid that shows its marks.
        let is_plain = item.as_ref().is_ok_and(|record| record.puzzle.constraints().is_empty());
        let words = self.titles.iter().filter(|_| is_plain).chain(&below).map(|line| &line.text);
        let remarks = words.filter(|text| prose::speaks_of_a_rule(text) && !rules::is_rule(text));
        rules.unread.extend(remarks.cloned().map(Unread::Words));
        let place = Line { number, text: String::new() };
        (
            added
                .and(item)
                .and_then(|record| rules.complete(record, options))
                .map_err(|error| error.on(&place)),
            form,
        )
    }

    /// The fault, if any, in the words that are left at the end. A rule must not be dropped silently.
    fn left_over(&mut self) -> Option<(Item, Form)> {
        let mut titles = self.titles.drain(..);
        let error = if self.found {
            let rule = titles.find(|line| rules::is_constraint(&line.text))?;
            ReadError::new(message!("stray-rule")).on(&rule)
        } else {
            let reason = message!("only-words");
            ReadErrorKind::Empty.saying(reason).on(&titles.next()?)
        };
        Some((Err(error), Form::OneLine))
    }

    /// Whether a line of 16 or 25 cells is a whole grid: it and those below use few different symbols.
    fn is_small_grid(&mut self, line: &Line, lines: &mut Lines<'_>, options: &ReadOptions) -> bool {
        let cells = line::grid_word(&line.text).unwrap_or_default();
        let count = cells.chars().count();
        if let Some(size) = options.size {
            return size != count;
        }
        if !self.small_grids {
            let mut text = cells.to_owned();
            for index in 0..count - 1 {
                text.push_str(
                    lines.peek(index).and_then(|line| line::grid_word(&line.text)).unwrap_or_default(),
                );
            }
            let symbols = text.chars().filter_map(Symbol::from_char).filter(|symbol| !symbol.is_blank());
            let distinct = symbols.map(|symbol| symbol.to_string()).unique().count();
            self.small_grids = distinct <= count.isqrt() + 2 || text.chars().count() < 3 * count;
            self.small_grids |= text.chars().count() > count * count;
        }
        self.small_grids
    }
}

fn one_line(line: &Line, options: &ReadOptions) -> Found {
    Found::Read(inline::read(&line.text, options).map_err(|error| error.on(line)), Form::OneLine)
}

/// Takes the next line if it is words about the rules of the puzzle above, and heads no other.
fn next_remark(lines: &mut Lines<'_>) -> Option<Line> {
    let text = &lines.peek(0)?.text;
    let is_remark =
        text.starts_with(char::is_alphabetic) && !starts_puzzle(text) && prose::speaks_of_a_rule(text);
    (is_remark && !lines.peek(1).is_some_and(|line| starts_puzzle(&line.text))).then(|| lines.next())?
}

fn starts_puzzle(text: &str) -> bool {
    drawing::is_drawn(text) || inline::kind(text).is_some()
}

/// Takes the next line if it is a rule of the puzzle above. Rules that stand straight over another
/// puzzle are that one's if a gap comes before them, or if this puzzle had its own rules above too.
fn next_rule(lines: &mut Lines<'_>, has_rules_above: bool) -> Option<Line> {
    if lines.peek(0)?.text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let is_gap = |line: &Line| line.text.trim().is_empty() || inline::is_comment(&line.text);
    let gap = (0..MAX_BLOCK_LINES).find(|&index| lines.peek(index).is_none_or(|line| !is_gap(line)))?;
    let may_head_next = has_rules_above
        || (0..gap).any(|index| lines.peek(index).is_some_and(|line| line.text.trim().is_empty()));
    let run = (gap..MAX_BLOCK_LINES)
        .take_while(|&index| lines.peek(index).is_some_and(|line| rules::is_rule(&line.text)));
    let run = run.take(if may_head_next { MAX_BLOCK_LINES } else { 1 }).count();
    let is_ours =
        run > 0 && !(may_head_next && lines.peek(gap + run).is_some_and(|line| starts_puzzle(&line.text)));
    is_ours.then(|| lines.take(gap + 1).pop())?
}

fn is_drawing_next(lines: &mut Lines<'_>) -> bool {
    let is_drawn = |line: &Line| drawing::is_drawn(&line.text) && inline::kind(&line.text).is_none();
    (0..3).all(|index| lines.peek(index).is_some_and(is_drawn))
}

fn is_list_next(lines: &mut Lines<'_>) -> bool {
    lines.peek(0).is_some_and(|line| inline::kind(&line.text).is_some())
}

/// What solvers print between puzzles, such as qqwing's `Number of Givens: 22`.
fn is_note(text: &str) -> bool {
    let is_named = text.split_once(": ").is_some_and(|(name, _)| name.len() < 40);
    let starts = ["The solution", "There are", "There is", "Puzzle is", "Puzzle has"];
    is_named || starts.iter().any(|start| text.starts_with(start)) || text.trim_end().ends_with(" seconds.")
}
