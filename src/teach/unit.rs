//! One lesson for a learner at a screen. Its parts are made one at a time, when they are wanted.

use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use serde::Serialize;

use super::plan::{self, technique};
use super::stock::{self, Stock, Syllabus};
use super::topics::Topic;
use super::{Course, Drill, Lesson, LessonPlan, TeachError, TeachErrorKind};
use crate::jobs::generate::Request;
use crate::jobs::options::Options;
use crate::message;
use crate::messages::{self, Message};
use crate::puzzle::Puzzle;
use crate::puzzle::symbols::Symbols;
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
    /// The id of its technique. A unit on another topic has no drills, only its [`lesson`](Self::lesson).
    pub technique: Option<&'static str>,
    /// What it is for, if its course says.
    pub goal: Option<String>,
    /// What the technique is.
    pub idea: Option<String>,
    /// How to spot it.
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
}

#[derive(Clone, Copy, Debug)]
enum Subject {
    Technique(&'static Technique),
    Topic(Topic),
}

impl Course {
    /// Its lessons, with nothing made yet.
    pub fn units(&self) -> Vec<Unit> {
        let mut known = self.known.clone();
        let unit = |(index, entry): (usize, &super::course::Entry)| {
            let taught = entry.technique.as_deref().and_then(|id| technique(id).ok());
            let subject = taught.map(Subject::Technique).or(entry.topic.map(Subject::Topic))?;
            let unit = Unit::new(self.plan(index, &Request::default(), None), subject, Some(known.clone()));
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
        let said = |words: Message| words.in_language(plan.language);
        let (name, technique) = match subject {
            Subject::Technique(technique) => (Message::technique(technique.id), Some(technique)),
            Subject::Topic(topic) => (topic.name(&plan), None),
        };
        let spotting = |technique: &Technique| {
            let speak = |key: &str, attribute| {
                let args = FromIterator::from_iter([("symbols", plan.symbols.id())]);
                messages::format(plan.language, &format!("spot-{key}"), attribute, &args)
            };
            let child = speak(technique.id, "child").filter(|_| plan.voice == Voice::Child);
            child.or_else(|| speak(technique.id, "")).or_else(|| speak(technique.family.id(), ""))
        };
        Self {
            title: plan.title.clone().unwrap_or_else(|| said(name)),
            technique: technique.map(|technique| technique.id),
            goal: plan.goal.clone(),
            idea: technique
                .and_then(|technique| plan::idea(technique, plan.symbols, plan.language))
                .map(said),
            spotting: technique.and_then(spotting),
            voice: plan.voice,
            symbols: plan.symbols,
            plan,
            subject,
            known,
        }
    }

    /// The whole lesson, as it is on paper.
    pub fn lesson(&self, seed: u64) -> Result<Lesson, TeachError> {
        let mut plan = self.plan.clone();
        plan.request.seed = seed;
        match self.subject {
            Subject::Technique(technique) => plan.after(self.known.as_deref(), technique),
            Subject::Topic(topic) => topic.lesson(&plan, self.known.as_deref().unwrap_or_default()),
        }
    }

    /// A position where the technique applies. The search for a new one is brief; if it fails, the
    /// drill is the technique's worked example in a new disguise.
    pub fn drill(&self, seed: u64) -> Result<Drill, TeachError> {
        let (syllabus, request) = self.practice(seed)?;
        let moment = stock::one_moment(&syllabus, &request).ok_or_else(|| no_example(syllabus.technique))?;
        Ok(Drill::at(&stock::disguise_moment(&moment, &mut vec![], &mut Pcg32::seed_from_u64(seed))))
    }

    /// A whole puzzle that needs the technique and nothing that comes after it, if one can be found.
    pub fn puzzle(&self, seed: u64) -> Result<Option<Puzzle>, TeachError> {
        let (syllabus, request) = self.practice(seed)?;
        Ok(Stock::one_puzzle(&syllabus, &request))
    }

    fn practice(&self, seed: u64) -> Result<(Syllabus, Request), TeachError> {
        let Subject::Technique(technique) = self.subject else {
            return Err(TeachErrorKind::Request.because(message!("unit-has-no-drills", title = &self.title)));
        };
        let request = Request { seed, ..self.plan.request_for(technique, self.known.is_some())? };
        Ok((Syllabus::new(technique, self.known.as_deref()), request))
    }
}

pub(super) fn no_example(technique: &Technique) -> TeachError {
    TeachErrorKind::Technique.because(message!("lesson-no-example", id = technique.id))
}
