//! Makes a lesson on one technique.

use itertools::Itertools;

use super::TeachErrorKind::{self, Request as BadRequest};
use super::exercise::Exercise;
use super::stock::{Moment, Stock, Syllabus};
use super::task::Task;
use super::topics::Topic;
use super::{Lesson, Purpose, Section, TeachError, rules};
use crate::jobs::generate::{Generator, Kind, Request};
use crate::jobs::options::Options;
use crate::message;
use crate::messages::{Language, Message};
use crate::proof::Rating;
use crate::puzzle::symbols::Symbols;
use crate::solver::{exact, examples};
use crate::techniques::{Family, Stage, Technique, UnknownTechnique, catalogue};
use crate::wording::{Voice, about_technique_in};

/// Larger grids leave pencil marks too small to read beside the words.
pub(super) const LARGEST: usize = 9;

/// How to make a lesson. Start from `LessonPlan::default()` and set what you need.
///
/// ```
/// let mut plan = whydoku::LessonPlan::default();
/// plan.request.size = Some(6);
/// let lesson = plan.on("hidden-single")?;
/// assert_eq!(lesson.sections[0].purpose, whydoku::Purpose::Goal);
/// assert!(lesson.material().joined().html().contains("Spot the mistake"));
/// # Ok::<(), whydoku::TeachError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LessonPlan {
    /// By default, the name of its subject.
    pub title: Option<String>,
    /// What the pupils are to learn, in the teacher's words.
    pub goal: Option<String>,
    /// The kind of puzzle, and the seed.
    pub request: Request,
    /// What stands for the digits.
    pub symbols: Symbols,
    /// Who the words are for.
    pub voice: Voice,
    /// The language of the words.
    pub language: Language,
    /// How many whole puzzles to set: 4 by default, and up to [`MOST_PUZZLES`](Self::MOST_PUZZLES).
    pub puzzles: usize,
    /// How long it is to take, within [`MINUTES`](Self::MINUTES): by default 90, or 30 in the child's voice.
    pub minutes: Option<u32>,
    /// Its place in a course.
    pub(super) number: Option<usize>,
}

impl Default for LessonPlan {
    fn default() -> Self {
        let (request, symbols, voice, language) = Default::default();
        Self {
            title: None,
            goal: None,
            request,
            symbols,
            voice,
            language,
            puzzles: 4,
            minutes: None,
            number: None,
        }
    }
}

/// What a technique is, in a sentence or two.
pub(super) fn idea(technique: &Technique, symbols: Symbols, language: Language) -> Option<Message> {
    about_technique_in(language, symbols, technique.id, "idea").map(Message::verbatim)
}

/// The techniques that an id or a family names.
pub(super) fn family(name: &str) -> Result<Vec<&'static Technique>, TeachError> {
    let named = catalogue::entries()
        .iter()
        .map(|entry| entry.technique)
        .filter(|one| one.is_named(name))
        .collect_vec();
    let unknown = || TeachErrorKind::Technique.because(UnknownTechnique(name.into()).message());
    if named.is_empty() { Err(unknown()) } else { Ok(named) }
}

pub(super) fn technique(id: &str) -> Result<&'static Technique, TeachError> {
    let members = family(id)?;
    members.iter().copied().find(|one| one.id == id).ok_or_else(|| {
        let members = members.iter().map(|one| one.id).join(", ");
        TeachErrorKind::Technique.because(message!("lesson-on-family", id, members))
    })
}

impl LessonPlan {
    /// The most whole puzzles that a lesson sets.
    pub const MOST_PUZZLES: usize = 24;
    /// How short and how long a lesson may be.
    pub const MINUTES: std::ops::RangeInclusive<u32> = 10..=240;

    /// A lesson on the technique with this id, for pupils who know all that the catalogue has before it.
    /// The same plan always gives the same lesson. The id may also be a course's topic, such as `combination-table`.
    pub fn on(&self, id: &str) -> Result<Lesson, TeachError> {
        let topic = serde_json::from_value(id.into()).ok();
        // Revision needs a course, and a family of techniques is called fillings too.
        if let Some(topic) = topic.filter(|&topic: &Topic| topic != Topic::Revision && id != "fillings") {
            self.check()?;
            return topic.lesson(self, &[]);
        }
        self.after(None, technique(id)?)
    }

    pub(super) fn check(&self) -> Result<(), TeachError> {
        if self.puzzles > Self::MOST_PUZZLES {
            return Err(BadRequest.because(message!("lesson-too-many", most = Self::MOST_PUZZLES)));
        }
        if !Self::MINUTES.contains(&self.minutes()) {
            let (least, most) = Self::MINUTES.into_inner();
            return Err(BadRequest.because(message!("lesson-minutes", least, most)));
        }
        let by_box = self.request.box_shape.map(|[rows, columns]| rows.saturating_mul(columns));
        if self.request.size.or(by_box).is_some_and(|size| size > LARGEST) {
            return Err(BadRequest.because(message!("lesson-too-large", size = LARGEST)));
        }
        Ok(())
    }

    pub(super) fn minutes(&self) -> u32 {
        self.minutes.unwrap_or(if self.voice == Voice::Child { 30 } else { 90 })
    }

    /// A child's task in a few words, which say "draw" for a shape and "write" for a number.
    pub(super) fn prompt(&self, id: &'static str) -> Message {
        message!(id, symbols = self.symbols.id())
    }

    pub(super) fn heading(&self, subject: Message) -> Message {
        let title = self.title.as_ref().map_or(subject, Message::verbatim);
        self.number.map_or(title.clone(), |number| message!("lesson-numbered", number, title))
    }

    pub(super) fn goal_or(&self, usual: Message) -> Section {
        Section::new(Purpose::Goal).saying(self.goal.as_ref().map_or(usual, Message::verbatim))
    }

    /// `known` are the techniques of earlier lessons.
    pub(super) fn after(
        &self,
        known: Option<&[&'static Technique]>,
        technique: &'static Technique,
    ) -> Result<Lesson, TeachError> {
        let (id, name) = (technique.id, Message::technique(technique.id));
        let request = self.request_for(technique, known.is_some())?;
        let syllabus = Syllabus::new(technique, known);
        let (is_child, is_slow) = (self.voice == Voice::Child, syllabus.hardest >= Stage::Forcing);
        let to_find = if is_child || is_slow { 2 } else { 4 };
        let puzzles = if is_slow { self.puzzles.min(2) } else { self.puzzles };
        let no_example = || super::unit::no_example(technique);
        let stock = Stock::gather(&syllabus, &request, puzzles, 4 + to_find).ok_or_else(no_example)?;
        let &Self { symbols, voice, language, .. } = self;
        let options = Options { symbols, voice, language, ..Options::default() };
        let tasks = stock.moments.iter().map(|moment| Task::new(moment, &options)).collect_vec();
        let [worked, half, wrong, justified, found @ ..] = &tasks[..] else { return Err(no_example()) };

        let (sample, size) = (&stock.moments[0].puzzle, stock.moments[0].puzzle.size());
        let other_size =
            request.size.filter(|&asked| asked != size).map(|_| message!("lesson-other-size", size));
        let goal = self.goal_or(message!("goal-technique", name = name.clone()));
        let mut rules =
            rules::in_pictures(sample, exact::solve(sample).unique().unwrap_or(sample.givens()), symbols);
        // A child's course hands out the rules once.
        rules.prompt = self.number.is_none_or(|number| number == 1).then(|| self.prompt("prompt-rules"));
        let (step, legend) = (
            self.prompt(step_prompt(half)),
            tasks.iter().flat_map(Task::legend).unique_by(Message::id).reduce(Message::then),
        );
        let example = if is_child { worked.before_and_after().to_vec() } else { vec![worked.worked()] };
        let mut sections = vec![
            goal.saying(idea(technique, symbols, language)).saying(other_size),
            rules,
            Section::new(Purpose::Example)
                .prompting(self.prompt("prompt-look"))
                .saying(legend)
                .showing(example),
            Section::new(Purpose::Finish).prompting(step).asking([half.half_done()]),
            self.practice(&syllabus, found, &stock.moments[4..]),
        ];
        let slip = self.prompt(if wrong.removes() { "prompt-slip-removal" } else { "prompt-slip" });
        sections.extend(
            wrong.mistake().map(|task| Section::new(Purpose::Mistake).prompting(slip).asking([task])),
        );
        let why = Section::new(Purpose::Justify).prompting(self.prompt("prompt-justify"));
        sections.push(why.asking([justified.to_justify()]));

        let title = self.heading(name);
        let (name, mut notes) = (self.name_for_pupils(technique), vec![]);
        if !stock.puzzles.is_empty() {
            sections.push(self.whole_puzzles(&stock.puzzles).saying(message!("puzzles-need", name)));
            notes.extend(stock.has_disguises.then(|| message!("note-disguises", id)));
        } else if puzzles > 0 {
            let knows_singles =
                known.is_none_or(|known| known.iter().any(|one| one.family == Family::Singles));
            notes.push(message!(
                if knows_singles { "note-no-puzzles" } else { "note-no-puzzles-no-singles" },
                id
            ));
            sections.push(Section::new(Purpose::Puzzles).saying(message!("puzzles-none", name)));
        }
        Ok(Lesson { notes, ..Lesson::new(self, title, sections) })
    }

    /// The request with a kind that suits the technique, if it can be met.
    pub(super) fn request_for(
        &self,
        technique: &Technique,
        is_in_course: bool,
    ) -> Result<Request, TeachError> {
        self.check()?;
        let mut request = Request { needs: None, ..self.request.clone() };
        if self.request.needs.as_ref().is_some_and(|needs| needs != technique.id) {
            return Err(BadRequest.because(message!("lesson-own-needs", id = technique.id)));
        }
        request.kind = Some(Kind::suiting(technique, request.kind)?);
        // A level or a number of givens may rule the technique out, unless a course has taught less before it.
        let is_narrowed = !is_in_course && (request.level.is_some() || request.givens.is_some());
        Generator::new(&Request { needs: is_narrowed.then(|| technique.id.to_owned()), ..request.clone() })?;
        Ok(request)
    }

    /// Children do without the technique's name.
    fn name_for_pupils(&self, technique: &Technique) -> Message {
        if self.voice == Voice::Child { message!("todays-idea") } else { Message::technique(technique.id) }
    }

    fn practice(&self, syllabus: &Syllabus, tasks: &[Task], moments: &[Moment]) -> Section {
        let action = match tasks.iter().map(Task::removes).all_equal_value() {
            Ok(true) => "remove",
            Ok(false) => "place",
            Err(_) => "either",
        };
        let set = |(index, (task, Moment { puzzle, position, .. })): (usize, (&Task, &Moment))| {
            let finds = || examples::finds(puzzle, position, syllabus.technique.id, Rating(u8::MAX));
            task.to_find(2 * index < tasks.len(), syllabus.hardest <= Stage::Pattern && finds().len() == 1)
        };
        Section::new(Purpose::Practice)
            .prompting(self.prompt(tasks.first().map_or("prompt-place", step_prompt)))
            .saying(message!("practice-task", name = self.name_for_pupils(syllabus.technique), action))
            .asking(tasks.iter().zip(moments).enumerate().map(set))
    }

    pub(super) fn whole_puzzles(&self, puzzles: &[Exercise]) -> Section {
        Section::new(Purpose::Puzzles)
            .prompting(self.prompt("prompt-puzzle"))
            .asking(puzzles.iter().zip(1..).map(|(one, number)| one.figures(number, self.symbols)))
    }
}

fn step_prompt(task: &Task) -> &'static str {
    if task.removes() { "prompt-remove" } else { "prompt-place" }
}
