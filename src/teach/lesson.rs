//! A lesson on one technique.

use itertools::Itertools;

use super::exercise::{Exercise, answer_rows};
use super::handout::{Block, Figure};
use super::stock::{Stock, Syllabus};
use super::task::Task;
use super::{Material, rules};
use crate::jobs::generate::{Generator, Kind, Request};
use crate::jobs::options::Options;
use crate::proof::Rating;
use crate::puzzle::symbols::Symbols;
use crate::solver::{exact, examples};
use crate::techniques::Technique;
use crate::wording::Voice;
use crate::wording::about_technique;

/// Larger grids leave pencil marks too small to read beside the words.
const LARGEST: usize = 9;
pub(crate) const MOST_PUZZLES: usize = 24;

/// What every lesson needs to know, whatever it is about.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lesson {
    /// By default, the name of its subject.
    pub title: Option<String>,
    /// Its place in a course.
    pub number: Option<usize>,
    pub goal: Option<String>,
    /// The kind of puzzle, and the seed.
    pub request: Request,
    pub symbols: Symbols,
    pub voice: Voice,
    /// How many whole puzzles to set.
    pub puzzles: usize,
}

pub(super) fn name(technique: &Technique) -> String {
    about_technique(technique.id, "").unwrap_or_default()
}

impl Lesson {
    pub(super) fn heading(&self, subject: &str) -> String {
        let title = self.title.as_deref().unwrap_or(subject);
        self.number.map_or(title.to_owned(), |number| format!("Lesson {number}: {title}"))
    }

    pub(super) fn generator(&self, request: &Request) -> Result<Generator, String> {
        if request.size.is_some_and(|size| size > LARGEST) {
            return Err(format!("lessons use grids up to {LARGEST}x{LARGEST}"));
        }
        Generator::new(request).map_err(|fault| fault.to_string())
    }

    /// `known` are the techniques of earlier lessons; by default, all that come earlier in the catalogue.
    pub fn on(
        &self,
        technique: &'static Technique,
        known: Option<&[&'static Technique]>,
    ) -> Result<Material, String> {
        let mut request = self.request.clone();
        if let Some(kinds) = Kind::calling_for(technique) {
            let kind = *request.kind.get_or_insert(kinds[0]);
            if !kinds.contains(&kind) {
                return Err(format!(
                    "a {} puzzle has none of the marks that {} works on",
                    kind.id(),
                    technique.id
                ));
            }
        }
        // A level or a number of givens may rule the technique out, unless a course has taught less before it.
        let is_narrowed = known.is_none() && (request.level.is_some() || request.givens.is_some());
        self.generator(&Request { needs: is_narrowed.then(|| technique.id.to_owned()), ..request.clone() })?;
        let syllabus = Syllabus::new(technique, known);
        let (to_find, puzzles) =
            if syllabus.ceiling >= Rating(80) { (2, self.puzzles.min(2)) } else { (4, self.puzzles) };
        let stock =
            Stock::gather(&syllabus, &request, puzzles, 4 + to_find).ok_or("the technique has no example")?;
        let options = Options { symbols: self.symbols, voice: self.voice, ..Options::default() };
        let tasks = stock.moments.iter().map(|moment| Task::new(moment, &options)).collect_vec();
        let [worked, half, wrong, justified, found @ ..] = &tasks[..] else {
            unreachable!("there are six or more")
        };

        let (name, sample) = (name(technique), &stock.moments[0].puzzle);
        let mut out = Material::titled(self.heading(&name));
        out.ask([Block::heading("Goal"), Block::Paragraph(self.goal_for(technique))]);
        if sample.size() != request.size.unwrap_or(sample.size()) {
            let size = sample.size();
            out.ask([Block::paragraph(format!(
                "The step did not turn up at the size asked for, so these grids are {size}x{size}."
            ))]);
        }
        out.ask(rules::in_pictures(
            sample,
            exact::solve(sample).unique().unwrap_or(sample.givens()),
            self.symbols,
        ));
        let large = if sample.size() <= 6 { 3 } else { 2 };
        let beside = |figure: Figure, lines| Block::Beside { figure, lines, per_page: large };
        let small = |figure: Figure| Block::Beside { figure, lines: 0, per_page: large + 1 };
        let mut labels = ('A'..).map(String::from);
        let mut label = || labels.next().unwrap_or_default();

        out.ask([
            Block::heading("A worked example"),
            Block::Paragraph(self.legend(worked)),
            beside(worked.worked(), 0),
        ]);
        let first = label();
        out.ask([Block::heading("Finish this one"), beside(half.half_done().labelled(&first), 4)]);
        out.answer([small(half.answer().labelled(format!("{first}. Finish this one")))]);

        let action = match found.iter().map(Task::removes).all_equal_value() {
            Ok(true) => "Mark the pattern, and cross out what it rules out.",
            Ok(false) => "Fill in one cell.",
            Err(_) => "Fill in a cell, or cross out candidates.",
        };
        // Children do without the technique's name.
        let name = if self.voice == Voice::Child { "today's idea".to_owned() } else { name };
        let mut figures = vec![];
        for (index, (task, moment)) in found.iter().zip(&stock.moments[4..]).enumerate() {
            let label = label();
            let is_alone = syllabus.ceiling < Rating(62)
                && examples::finds(&moment.puzzle, &moment.position, technique.id, Rating(u8::MAX)).len()
                    == 1;
            let others = if is_alone { "" } else { " (one answer; there may be others)" };
            figures.push(task.to_find(2 * index < found.len()).labelled(&label));
            out.answer([small(task.answer().labelled(format!("{label}. Find the next step{others}")))]);
        }
        out.ask([
            Block::heading("Find the next step"),
            Block::paragraph(format!("Use {name} once in each grid. {action}")),
            Block::Rows { figures, columns: 2, height: if sample.size() <= 6 { 180.0 } else { 240.0 } },
        ]);
        if let Some([question, answer]) = wrong.mistake() {
            let label = label();
            out.ask([Block::heading("Spot the mistake"), beside(question.labelled(&label), 4)]);
            out.answer([small(answer.labelled(format!("{label}. Spot the mistake")))]);
        }
        let last = label();
        out.ask([Block::heading("How do you know?"), beside(justified.to_justify().labelled(&last), 5)]);
        out.answer([small(justified.answer().labelled(format!("{last}. How do you know?")))]);

        if !stock.puzzles.is_empty() {
            let note = format!(
                "Each puzzle has one solution and needs {name}. The rest takes only steps that you know."
            );
            self.set_puzzles(&mut out, &note, &stock.puzzles);
        } else if puzzles > 0 {
            let knows_singles = known.is_none_or(|known| known.iter().any(|one| one.id == "hidden-single"));
            let advice =
                if knows_singles { "" } else { "; if the pupils know singles, add known = [\"singles\"]" };
            out.notes.push(format!(
                "no whole puzzle was found for {}, so it has positions only{advice}",
                technique.id
            ));
            out.ask([Block::paragraph(format!(
                "Practice in this lesson is by positions only: no whole puzzle was found that needs {name} and nothing harder."
            ))]);
        }
        if stock.has_disguises {
            out.answer([Block::paragraph(
                "This technique is rare, so some of the puzzles are one puzzle rearranged.",
            )]);
        }
        Ok(out)
    }

    pub(super) fn set_puzzles(&self, out: &mut Material, note: &str, puzzles: &[Exercise]) {
        let numbered = || puzzles.iter().zip((1..).map(|number: usize| number.to_string()));
        let figures = numbered().map(|(one, label)| one.question(&label, self.symbols)).collect();
        out.ask([
            Block::heading("Puzzles"),
            Block::paragraph(note),
            Block::Rows { figures, columns: 2, height: 240.0 },
        ]);
        let answers = numbered().map(|(one, label)| one.answer(&label, self.symbols)).collect();
        out.answer([Block::heading("Puzzles"), answer_rows(answers)]);
    }

    fn goal_for(&self, technique: &Technique) -> String {
        let idea = about_technique(technique.id, "idea")
            .unwrap_or_default()
            .replace("digit", rules::noun(self.symbols));
        let usual = || format!("Learn to spot {}, and to say why it works.", name(technique));
        format!("{}\n{idea}", self.goal.clone().unwrap_or_else(usual))
    }

    /// How to read the pictures.
    fn legend(&self, task: &Task) -> String {
        let noun = rules::noun(self.symbols);
        let parts = [
            (self.voice != Voice::Child, "r2c3 is the cell in row 2 and column 3.".to_owned()),
            (
                task.has_pencil_marks(),
                format!("The small {noun}s are a cell's candidates: those that could still go in it."),
            ),
            (task.removes(), "Ringed and boxed candidates make the pattern, and crossed ones go.".to_owned()),
            (!task.removes(), format!("The {noun} in a frame is the new one.")),
            (
                task.has_hasse_diagram(),
                "Beside the grid, each cell is drawn above those that are smaller.".to_owned(),
            ),
            (
                task.supposes(),
                format!(
                    "The boxed {noun} is supposed. Solid arrows lead to the {noun}s that it forces, and a thin stroke marks what they rule out."
                ),
            ),
            (
                task.has_links() && !task.supposes(),
                "A solid link means “if not this, then that”; a dashed one, “if this, then not that”."
                    .to_owned(),
            ),
        ];
        parts.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence)).join(" ")
    }
}
