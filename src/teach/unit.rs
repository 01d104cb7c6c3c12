//! One lesson for a learner at a screen. Its parts are made one at a time, when they are wanted.

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use serde::Serialize;

use super::exercise::Exercise;
use super::plan::{self, technique};
use super::stock::{self, Moment, Stock, Syllabus};
use super::task::Task;
use super::topics::Topic;
use super::{Card, Course, Drill, LessonPlan, Purpose, TeachError, TeachErrorKind, drill, rules};
use crate::jobs::generate::Request;
use crate::jobs::options::Options;
use crate::message;
use crate::messages::{self, Message};
use crate::present::Figure;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Boxes, Puzzle};
use crate::solver::exact;
use crate::techniques::Technique;
use crate::wording::Voice;

/// One lesson of a [`Course`], or a lesson on one technique alone.
///
/// ```
/// use whydoku::{Claim, Judgement, Options, Unit};
///
/// let (unit, options) = (Unit::on("pointing", &Options::default())?, Options::default());
/// let drill = unit.drill(1)?;
/// assert_eq!(drill.judge(&Claim::default(), &options)?.judgement, Judgement::Unfinished);
/// assert_eq!(drill.judge(&drill.answer()?, &options)?.judgement, Judgement::Right);
/// # Ok::<(), whydoku::TeachError>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Unit {
    /// Its heading.
    pub title: String,
    /// The id of its technique. A unit on another topic has no drills.
    pub technique: Option<&'static str>,
    /// Whether it ends with a whole [`puzzle`](Self::puzzle).
    pub has_puzzle: bool,
    /// How to spot its technique.
    pub spotting: Option<String>,
    /// Who its words are for.
    pub voice: Voice,
    /// What stands for the digits.
    pub symbols: Symbols,
    #[serde(skip)]
    plan: LessonPlan,
    #[serde(skip)]
    subject: Subject,
    /// The techniques of a course's earlier lessons.
    #[serde(skip)]
    known: Option<Vec<&'static Technique>>,
    /// Whether an earlier lesson has shown the rules of its kind of puzzle.
    #[serde(skip)]
    knows_kind: bool,
}

#[derive(Clone, Copy, Debug)]
enum Subject {
    Technique(&'static Technique),
    Topic(Topic),
}

impl Course {
    /// Its lessons, with nothing made yet. Shapes that are left hollow on paper, to be coloured in, are coloured.
    pub fn units(&self) -> Vec<Unit> {
        let (mut known, mut kinds) = (self.known.clone(), vec![]);
        let unit = |(index, entry): (usize, &super::course::Entry)| {
            let taught = entry.technique.as_deref().and_then(|id| technique(id).ok());
            let subject = taught.map(Subject::Technique).or(entry.topic.map(Subject::Topic))?;
            let mut plan = self.plan(index, &Request::default(), Some(1));
            if plan.symbols == Symbols::Outlines {
                plan.symbols = Symbols::Colours;
            }
            let knows_kind = kinds.contains(&plan.request.kind);
            kinds.extend(taught.map(|_| plan.request.kind));
            let mut unit = Unit { knows_kind, ..Unit::new(plan, subject, Some(known.clone())) };
            unit.has_puzzle &= entry.puzzles != Some(0);
            known.extend(taught);
            Some(unit)
        };
        self.file.lessons.iter().enumerate().filter_map(unit).collect()
    }
}

impl Unit {
    /// A unit on the technique with this id, in the voice, symbols and language of the options.
    pub fn on(id: &str, options: &Options) -> Result<Self, TeachError> {
        let &Options { voice, symbols, language, .. } = options;
        let plan = LessonPlan { voice, symbols, language, ..LessonPlan::default() };
        Ok(Self::new(plan, Subject::Technique(technique(id)?), None))
    }

    fn new(plan: LessonPlan, subject: Subject, known: Option<Vec<&'static Technique>>) -> Self {
        let (name, technique, has_puzzle) = match subject {
            Subject::Technique(technique) => (Message::technique(technique.id), Some(technique), true),
            Subject::Topic(topic) => (topic.name_on_screen(&plan), None, topic.goal_of_puzzles().is_some()),
        };
        Self {
            title: plan.title.clone().unwrap_or_else(|| name.in_language(plan.language)),
            technique: technique.map(|technique| technique.id),
            has_puzzle,
            spotting: technique.and_then(|technique| spotting(technique, &plan)),
            voice: plan.voice,
            symbols: plan.symbols,
            plan,
            subject,
            known,
            knows_kind: false,
        }
    }

    /// The voice, symbols and language in which its drills are to be worded.
    pub fn options(&self) -> Options {
        let LessonPlan { voice, symbols, language, .. } = self.plan;
        Options { voice, symbols, language, ..Options::default() }
    }

    /// What the learner reads first. For a technique that is its idea, a worked example at one sentence
    /// a card, and how to spot it; for another topic, the lesson on paper with its questions.
    pub fn cards(&self) -> Result<Vec<Card>, TeachError> {
        let title = Message::verbatim(&self.title);
        let cards = match self.subject {
            Subject::Technique(technique) => self.worked_example(technique)?,
            Subject::Topic(topic) => match topic.goal_of_puzzles() {
                Some(goal) => self.plan.goal_or(message!(goal)).showing(self.finished_grid()?).cards(&title),
                None => {
                    let lesson = topic.lesson(&self.plan, self.known())?;
                    // A child's goal is written for the teacher.
                    let sections = lesson.sections.iter();
                    let own =
                        sections.filter(|one| self.voice != Voice::Child || one.purpose != Purpose::Goal);
                    own.flat_map(|section| section.cards(&title)).collect()
                }
            },
        };
        Ok(cards.into_iter().map(|card| card.settled(self.plan.language)).collect())
    }

    /// What the learner is to end with.
    fn finished_grid(&self) -> Result<Option<Figure>, TeachError> {
        let exercise = self.puzzle(self.plan.request.seed)?.and_then(|puzzle| Exercise::new(&puzzle).ok());
        Ok(exercise.map(|exercise| {
            let [_, solved] = exercise.figures(1, self.symbols);
            solved.ungraded()
        }))
    }

    fn worked_example(&self, technique: &Technique) -> Result<Vec<Card>, TeachError> {
        let (moment, options) = (self.moment(self.plan.request.seed, true)?, self.options());
        let (task, puzzle) = (Task::new(&moment, &options), &moment.puzzle);
        let is_variant =
            !puzzle.constraints().is_empty() || !matches!(puzzle.layout().boxes, Boxes::Rectangles { .. });
        let mut cards = vec![];
        if is_variant && !self.knows_kind || self.plan.number == Some(1) && self.known().is_empty() {
            let solutions = exact::solve(puzzle);
            let rules =
                rules::in_pictures(puzzle, solutions.unique().unwrap_or(puzzle.givens()), self.symbols);
            cards.push(Card::new(rules.heading, rules.words, rules.figures));
        }
        let idea = plan::idea(technique, self.symbols, self.plan.language);
        let idea = idea.filter(|_| self.voice != Voice::Child || self.plan.goal.is_none());
        let opening = self.plan.goal.iter().map(Message::verbatim).chain(idea).collect();
        let heading = match self.plan.title {
            Some(_) if self.voice != Voice::Child => {
                message!("card-idea-named", name = Message::technique(technique.id))
            }
            _ => message!("card-idea"),
        };
        cards.push(Card::new(heading, opening, vec![task.unmarked()]));
        let (legend, sentences) = (task.legend().collect_vec(), task.sentence_by_sentence());
        let spotting = self.spotting.iter().map(|words| {
            Card::new(message!("card-spotting"), vec![], vec![task.worked().saying(Message::verbatim(words))])
        });
        let example =
            sentences.into_iter().map(|one| Card::new(message!("section-example"), vec![], vec![one]));
        cards.extend(example.chain(spotting).map(|card| Card { legend: legend.clone(), ..card }));
        Ok(cards)
    }

    /// A position where the technique applies. The search for a new one is bounded; if it fails, the
    /// drill is the technique's worked example in a new disguise.
    pub fn drill(&self, seed: u64) -> Result<Drill, TeachError> {
        Ok(disguised(&self.moment(seed, false)?, seed))
    }

    /// A drill for a learner who is waiting. It is searched for only if the worked example is of another
    /// kind or size.
    pub fn quick_drill(&self, seed: u64) -> Result<Drill, TeachError> {
        Ok(disguised(&self.moment(seed, true)?, seed))
    }

    fn moment(&self, seed: u64, is_hurried: bool) -> Result<Moment, TeachError> {
        let (syllabus, request) = self.practice(seed)?;
        drill::search::moment(&syllabus, &request, is_hurried).ok_or_else(|| no_example(syllabus.technique))
    }

    /// A whole puzzle that needs the technique and nothing that comes after it, if one can be found. For
    /// revision, it needs only what has been taught.
    pub fn puzzle(&self, seed: u64) -> Result<Option<Puzzle>, TeachError> {
        let puzzle = match self.subject {
            Subject::Technique(_) => {
                let (syllabus, request) = self.practice(seed)?;
                Stock::one_puzzle(&syllabus, &request)
            }
            Subject::Topic(topic) => {
                let request = Request { seed, ..self.plan.request.clone() };
                let lesson = topic.lesson(&LessonPlan { request, ..self.plan.clone() }, self.known())?;
                let figures = lesson.sections.iter().flat_map(|section| &section.figures);
                let whole = figures.filter(|figure| figure.level.is_some());
                whole.filter_map(|figure| figure.picture.as_ref()?.puzzle()).next().cloned()
            }
        };
        Ok(puzzle.map(unanswered))
    }

    fn known(&self) -> &[&'static Technique] {
        self.known.as_deref().unwrap_or_default()
    }

    fn practice(&self, seed: u64) -> Result<(Syllabus, Request), TeachError> {
        let Subject::Technique(technique) = self.subject else {
            return Err(TeachErrorKind::Request.because(message!("unit-has-no-drills", title = &self.title)));
        };
        let request = Request { seed, ..self.plan.request_for(technique, self.known.is_some())? };
        Ok((Syllabus::new(technique, self.known.as_deref()), request))
    }
}

/// Its own advice, or else that of its family.
fn spotting(technique: &Technique, plan: &LessonPlan) -> Option<String> {
    let args = FromIterator::from_iter([("symbols", plan.symbols.id())]);
    let speak =
        |key: &str, attribute| messages::format(plan.language, &format!("spot-{key}"), attribute, &args);
    let child = speak(technique.id, "child").filter(|_| plan.voice == Voice::Child);
    child.or_else(|| speak(technique.id, "")).or_else(|| speak(technique.family.id(), ""))
}

fn disguised(moment: &Moment, seed: u64) -> Drill {
    Drill::at(&stock::disguise_moment(moment, &mut vec![], &mut Pcg32::seed_from_u64(seed)))
}

/// What is handed to a learner carries no solution.
pub(super) fn unanswered(mut puzzle: Puzzle) -> Puzzle {
    (puzzle.id, puzzle.extra) = Default::default();
    puzzle
}

pub(super) fn no_example(technique: &Technique) -> TeachError {
    TeachErrorKind::Technique.because(message!("lesson-no-example", id = technique.id))
}
