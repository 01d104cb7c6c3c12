//! Pages of puzzles, and their key.

use itertools::Itertools;

use super::exercise::{self, Exercise};
use super::{Material, TeachError, TeachErrorKind, children};
use crate::jobs::options::Options;
use crate::message;
use crate::messages::{Language, Message};
use crate::present::Figure;
use crate::present::handout::{Part, Role};
use crate::present::render::Tool;
use crate::puzzle::Puzzle;
use crate::puzzle::symbols::Symbols;
use crate::solver::canonical;
use crate::wording::{Voice, rules};

/// How to print puzzles. Start from `Worksheet::default()` and set what you need.
///
/// ```
/// let mut sheet = whydoku::Worksheet::default();
/// sheet.title = Some("Friday".into());
/// let [sheets, key] = sheet.of(&["12.43.1221.34321".parse()?])?.apart();
/// assert!(sheets.markdown().starts_with("# Friday") && key.markdown().starts_with("# Answers"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Worksheet {
    /// The heading; by default "Sudoku".
    pub title: Option<String>,
    /// What stands for the digits.
    pub symbols: Symbols,
    /// The language of the words.
    pub language: Language,
    /// Whether it is for children who cannot yet read: large type, and the words on the teacher's page.
    pub children: bool,
    /// Puzzles on a page, up to 12; by default, as many as leave room to write.
    pub per_page: Option<usize>,
    /// Whether each puzzle has a hint, for the place where a solver sticks.
    pub hints: bool,
    /// Whether each puzzle has tiles to cut out.
    pub tiles: bool,
    /// For a class set, the pupils among whom the puzzles are shared. A name may be empty.
    pub pupils: Vec<String>,
}

impl Worksheet {
    /// The sheets and the key. Every puzzle must have one solution.
    pub fn of(&self, puzzles: &[Puzzle]) -> Result<Material, TeachError> {
        let names = if self.pupils.is_empty() { &[String::new()][..] } else { &self.pupils };
        let each = puzzles.len() / names.len();
        if each == 0 {
            let reason = message!("sheet-too-few", puzzles = puzzles.len(), sheets = names.len());
            return Err(TeachErrorKind::Request.because(reason));
        }
        let check = |(puzzle, number): (&Puzzle, usize)| {
            let fault = |solutions| exercise::fault(puzzle, number, &solutions);
            Exercise::new(puzzle).map_err(|solutions| TeachErrorKind::FaultyPuzzle.because(fault(solutions)))
        };
        let exercises: Vec<Exercise> =
            puzzles[..each * names.len()].iter().zip(1..).map(check).try_collect()?;
        let title =
            self.title.as_ref().map_or(message!("sheet-title"), |title| Message::verbatim(title.trim()));
        let is_untitled = title.in_language(self.language).is_empty();
        let key_title =
            if is_untitled { message!("key-title") } else { message!("key-of-sheet", title = title.clone()) };
        let mut material = Material::new([&title, &key_title], self.language, self.symbols);
        let (mut key, mut answers) = (Part::new(&key_title, self.language), vec![]);
        for (name, share) in names.iter().zip(exercises.chunks(each)) {
            let mut sheet = Part { name_line: Some(name.clone()), ..Part::new(&title, self.language) };
            for (_, alike) in &share.iter().chunk_by(|&one| rules::family(&one.puzzle, self.symbols)) {
                let (alike, is_first) = (alike.collect_vec(), answers.is_empty());
                let questions = alike.iter().map(|one| self.question(one, name, &mut answers)).collect_vec();
                let rules = rules::in_words(&alike.iter().map(|one| &one.puzzle).collect_vec(), self.symbols);
                if self.children && is_first {
                    key.paragraph(&message!("script-say", words = rules.clone()));
                }
                material.sheets.parts.extend(self.pages(&sheet, &rules, &questions, &alike[0].puzzle));
                (sheet.role, sheet.listing) = (Role::Sequel, None);
            }
        }
        let most = if self.children && self.hints { 12 } else { answers_to_a_page(&exercises[0].puzzle) };
        key.sheets(key.plates(&answers), most);
        material.key.parts.push(key);
        let left_over = puzzles.len() - exercises.len();
        material.notes.extend(shared_solutions(&exercises));
        material.notes.extend((left_over > 0).then(|| message!("note-left-over", count = left_over)));
        Ok(material)
    }

    /// Adds its answer to the others. A child's hint is for the teacher to read.
    fn question(&self, exercise: &Exercise, pupil: &str, answers: &mut Vec<Figure>) -> Figure {
        let figures = if self.tiles { Exercise::with_tiles } else { Exercise::figures };
        let [question, answer] = figures(exercise, answers.len() + 1, self.symbols);
        let (&Self { symbols, language, .. }, answer) =
            (self, if self.children { answer.ungraded() } else { answer });
        let voice = if self.children { Voice::Child } else { Voice::Beginner };
        let hint =
            self.hints.then(|| exercise.hint(&Options { symbols, voice, language, ..Options::default() }));
        let hint = hint.flatten().map(|(hint, _)| message!("practice-hint", look = hint));
        let pupil = (!pupil.is_empty()).then(|| Message::verbatim(pupil));
        let words = pupil.into_iter().chain(hint.clone().filter(|_| self.children)).reduce(Message::above);
        answers.push(answer.saying(words));
        question.saying(hint)
    }

    fn pages(&self, first: &Part, rules: &Message, questions: &[Figure], sample: &Puzzle) -> Vec<Part> {
        let (mut sheet, asked) = (first.clone(), self.per_page.map(|count| count.clamp(1, 12)));
        if !self.children {
            sheet.paragraph(rules);
            match (asked, sheet.plates(questions)) {
                (Some(per_page), plates) => sheet.sheet(plates, per_page),
                (None, plates) => sheet.sheets(plates, self.roomy(sample)),
            }
            return vec![sheet];
        }
        let (tool, prompt) =
            if self.tiles { (Tool::Scissors, "prompt-cut") } else { (Tool::Pencil, "prompt-puzzle") };
        let page = |figures: &[Figure]| {
            let mut page = sheet.clone();
            children::set(
                &mut page,
                tool,
                &message!(prompt, symbols = self.symbols.id()),
                figures,
                self.symbols,
            );
            (sheet.role, sheet.listing) = (Role::Sequel, None);
            page
        };
        questions.chunks(asked.unwrap_or(1)).map(page).collect()
    }

    /// The most puzzles on a page that leave room to write.
    fn roomy(&self, puzzle: &Puzzle) -> usize {
        match puzzle.size() {
            size if self.tiles && size > 4 || size > 12 => 1,
            size if self.tiles || size > 9 => 2,
            7.. if self.symbols.are_drawn() || puzzle.reads_values() => 2,
            _ if self.symbols.are_drawn() => 4,
            _ => 6,
        }
    }
}

/// The most answers that can be read on one page.
fn answers_to_a_page(puzzle: &Puzzle) -> usize {
    match puzzle.size() {
        ..=4 => 30,
        5..=6 => 20,
        7..=9 if puzzle.reads_values() => 6,
        7..=9 => 12,
        10..=16 => 4,
        _ => 2,
    }
}

/// A note for each group of puzzles whose solutions are one grid in disguise.
fn shared_solutions(exercises: &[Exercise]) -> impl Iterator<Item = Message> {
    let keys = exercises
        .iter()
        .zip(1_usize..)
        .filter_map(|(one, number)| Some((canonical::solution_key(&one.puzzle, &one.solution)?, number)));
    let groups = keys.into_group_map().into_values().filter(|numbers| numbers.len() > 1).sorted();
    groups.map(|numbers| message!("note-shared-solution", numbers = numbers.iter().join(", ")))
}
