//! Free text: puzzles on one line or drawn over several, among titles, comments and solutions.

use itertools::Itertools;

use super::cells::Symbol;
use super::drawing::rules::{self, Rules};
use super::inline::{self, Kind};
use super::limits::MAX_BLOCK_LINES;
use super::lines::{Line, Lines};
use super::{Format, Item, Options, ReadError, Record, drawing, line, prose, sdk, sheet, signs};
use crate::puzzle::Boxes;
use crate::puzzle::digits::grid_string;

/// How a puzzle was written, which decides what may follow it as a part of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    OneLine,
    Drawn,
    /// In the `*---*` frame of Simple Sudoku.
    Framed,
    Pencilled,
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
    pub fn next(&mut self, lines: &mut Lines<'_>, options: &Options) -> Option<Item> {
        let (mut item, form) = self.ahead.take().or_else(|| self.read(lines, options))?;
        while let Ok(record) = &mut item {
            self.ahead = self.read(lines, options);
            match &self.ahead {
                Some((Ok(next), next_form)) if absorb(record, form, next, *next_form, options) => {}
                _ => break,
            }
        }
        Some(item)
    }

    fn read(&mut self, lines: &mut Lines<'_>, options: &Options) -> Option<(Item, Form)> {
        loop {
            let Some(line) = lines.next() else { return self.left_over() };
            if let Some((result, form)) = self.read_from(line, lines, options) {
                self.in_list =
                    form == Form::OneLine && (self.titles.is_empty() || !self.found && is_list_next(lines));
                self.found = true;
                self.titles.clear();
                return Some((result.map_err(Into::into), form));
            }
        }
    }

    /// The fault, if any, in the words that are left at the end. A rule must not be dropped silently.
    fn left_over(&mut self) -> Option<(Item, Form)> {
        let mut titles = self.titles.drain(..);
        let (line, message) = if self.found {
            let rule = titles.find(|line| rules::is_constraint(&line.text))?;
            (rule, "this rule belongs to no puzzle; put it straight under a grid that is drawn row by row")
        } else {
            (
                titles.next()?,
                "there is no puzzle here; expected a grid of digits with . for a blank, a link or JSON",
            )
        };
        Some((Err(ReadError::new(message).on(&line).into()), Form::OneLine))
    }

    /// The puzzle that starts on this line, if one does.
    fn read_from(
        &mut self,
        line: Line,
        lines: &mut Lines<'_>,
        options: &Options,
    ) -> Option<(Result<Record, ReadError>, Form)> {
        let one_line =
            |line: &Line| Some((inline::read(&line.text, options).map_err(|e| e.on(line)), Form::OneLine));
        if let Some(record) = line::read_plain(&line.text, options) {
            return Some((Ok(record), Form::OneLine));
        }
        // A row of tabs may be the empty first row of a block of cells.
        if line.text.trim().is_empty() && !line.text.contains("\t\t") {
            self.last_gap = line.number;
            return None;
        } else if inline::is_comment(&line.text) {
            return None;
        }
        let is_whole = match inline::kind(&line.text) {
            _ if options.format.is_some_and(Format::is_one_line) => true,
            Some(Kind::SmallGrid) => self.is_small_grid(&line, lines, options),
            Some(Kind::Signs) if !signs::is_whole(&line.text) => {
                return Some((signs::read_lines(&line, lines, options), Form::Drawn));
            }
            kind => kind.is_some(),
        };
        if is_whole {
            return one_line(&line);
        }
        if sdk::is_start(&line.text) {
            return Some((sdk::read(&line, lines, options), Form::Drawn));
        }
        let is_drawn = drawing::is_drawn(&line.text) && !sheet::is_title(&line.text);
        let is_rule = rules::is_rule(&line.text);
        lines.put_back(line);
        if let Some(result) = sheet::read(lines, options) {
            return Some((result, Form::Drawn));
        }
        let line = if is_drawn {
            let mut block = drawing::gather(lines, options);
            if block.row_count() > 1 {
                return Some(self.read_drawing(&block, lines, options));
            }
            // A lone line of cells is a small grid, a bad row of a list, or a number in a title.
            let line = block.lines.pop()?;
            let cells = line.text.chars().filter(|&c| Symbol::from_char(c).is_some()).count();
            let is_small = [9, 16, 25].contains(&cells) && inline::read(&line.text, options).is_ok();
            let is_stray_row = cells > 0 && line.text.matches([',', ';']).count() >= 8;
            if is_stray_row
                || block.has_rows() && (is_small || cells >= 12 || self.in_list && !is_drawing_next(lines))
            {
                return one_line(&line);
            }
            line
        } else {
            lines.next()?
        };
        let is_words = line.text.contains(char::is_alphanumeric) && !is_note(&line.text);
        if self.in_list
            && self.titles.is_empty()
            && (is_rule || is_words)
            && !is_drawing_next(lines)
            && line.number != self.last_gap + 1
        {
            let message = "expected a puzzle on this line; start a comment with #";
            return Some((Err(ReadError::new(message).on(&line)), Form::OneLine));
        }
        if (is_words || is_rule || !self.found) && self.titles.len() < MAX_BLOCK_LINES {
            self.titles.push(line);
        }
        None
    }

    /// Whether a line of 16 or 25 cells is a whole grid: it and those below use few different symbols.
    fn is_small_grid(&mut self, line: &Line, lines: &mut Lines<'_>, options: &Options) -> bool {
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

    fn read_drawing(
        &self,
        block: &drawing::Block,
        lines: &mut Lines<'_>,
        options: &Options,
    ) -> (Result<Record, ReadError>, Form) {
        let mut rules = Rules::default();
        let mut result = Ok(());
        for title in &self.titles {
            if title.text.to_lowercase().contains("futoshiki") && options.boxes.is_none() {
                rules.boxes = Some(Boxes::None);
            }
            result = result.and(rules.add(title, options)).and_then(|()| check_title(title));
        }
        while let Some(line) = next_rule(lines) {
            result = result.and(rules.add(&line, options));
        }
        let form = match () {
            () if block.is_pencilled() => Form::Pencilled,
            () if block.lines[0].text.trim_start().starts_with("*-") => Form::Framed,
            () => Form::Drawn,
        };
        (result.and_then(|()| drawing::read(block, rules, options)), form)
    }
}

/// A title such as "Killer Sudoku" names a rule that the grid under it does not show.
fn check_title(title: &Line) -> Result<(), ReadError> {
    let text = title.text.to_lowercase();
    let kind = text.split_once(" sudoku").and_then(|(before, _)| before.split_whitespace().next_back());
    prose::check_names(kind.unwrap_or_default()).map_err(|error| error.on(title))
}

/// Takes the next line if it is a rule of the drawing above. After a gap it could head the next one.
fn next_rule(lines: &mut Lines<'_>) -> Option<Line> {
    let is_gap = |line: &Line| line.text.trim().is_empty() || inline::is_comment(&line.text);
    let gap = (0..MAX_BLOCK_LINES).find(|&index| lines.peek(index).is_none_or(|line| !is_gap(line)))?;
    let is_rule = |line: &Line| rules::is_rule(&line.text);
    let run = (gap..MAX_BLOCK_LINES).take_while(|&index| lines.peek(index).is_some_and(is_rule));
    let run = run.take(if gap == 0 { 1 } else { MAX_BLOCK_LINES }).count();
    let heads_next = gap > 0 && lines.peek(gap + run).is_some_and(|line| drawing::is_drawn(&line.text));
    (run > 0 && !heads_next).then(|| lines.take(gap + 1).pop())?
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

/// Makes `next` a part of `record` if it is its solution, or a later state of it.
fn absorb(record: &mut Record, form: Form, next: &Record, next_form: Form, options: &Options) -> bool {
    let (givens, later) = (record.puzzle.givens(), next.puzzle.givens());
    let is_state = form != Form::OneLine && form != Form::Pencilled && next_form == Form::Pencilled
        || form == Form::Framed && next_form == Form::Framed && record.position.is_none() && givens != later;
    if !is_state && (later.contains(&0) || form != next_form || next.puzzle.id.is_some()) {
        return false;
    }
    let blanks = record.puzzle.blank_count();
    let grows = givens.len() == later.len() && givens.iter().zip(later).all(|(&a, &b)| a == 0 || a == b);
    if !grows || blanks == givens.len() || record.puzzle.extra.contains_key("solution") {
        return false;
    }
    if is_state {
        let values = record.position.as_ref().map_or(later, |position| &position.values).to_vec();
        let marks = next.position.as_ref().map(|position| position.marks.clone()).unwrap_or_default();
        return record.clone().with_position(values, marks).map(|merged| *record = merged).is_ok();
    }
    // A grid that is nearly full is a row of its own in a list of positions.
    let is_complete = |house: &Vec<usize>| house.iter().map(|&cell| later[cell]).all_unique();
    let is_solution = 4 * blanks > givens.len() && record.puzzle.layout().houses.iter().all(is_complete);
    if is_solution && options.keeps_notes {
        record.puzzle.extra.insert("solution".into(), grid_string(later).into());
    }
    is_solution
}
