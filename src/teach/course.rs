//! A run of lessons, as a TOML file describes it.

use std::str::FromStr;

use itertools::Itertools;
use serde::Deserialize;

use super::plan::{family, technique};
use super::topics::Topic;
use super::{Lesson, LessonPlan, TeachError, TeachErrorKind};
use crate::formats::settings;
use crate::jobs::generate::{Kind, Request};
use crate::jobs::grade::Level;
use crate::message;
use crate::messages::{Language, Message};
use crate::puzzle::symbols::Symbols;
use crate::techniques::Technique;
use crate::wording::Voice;

/// In these files a value such as `"@course-colours"` is the id of a message, so that each language has its own words.
const BUILT_IN: [&str; 7] = [
    include_str!("../../courses/colours.toml"),
    include_str!("../../courses/classic.toml"),
    include_str!("../../courses/greater-than.toml"),
    include_str!("../../courses/difference.toml"),
    include_str!("../../courses/subtraction.toml"),
    include_str!("../../courses/killer.toml"),
    include_str!("../../courses/chains.toml"),
];

/// A run of lessons. Parse one from the text of its file, which docs/teacher.md describes.
///
/// ```
/// let course: whydoku::Course = "title = 'Signs'\n[[lesson]]\ntopic = 'cycles'".parse()?;
/// let lessons: Vec<_> = course.lessons(&Default::default(), None).collect::<Result<_, _>>()?;
/// assert!(course.material(&lessons).joined().markdown().contains("# Lesson 1: Cycles"));
/// # Ok::<(), whydoku::TeachError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Course {
    /// The language of all the words that its file does not give.
    pub language: Language,
    /// What stands for the digits; at first, what its file says.
    pub symbols: Symbols,
    /// How long each lesson is to take; at first, what its file says.
    pub minutes: Option<u32>,
    pub(super) file: File,
    pub(super) known: Vec<&'static Technique>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    title: String,
    /// For the pupils, on the first page.
    #[serde(default)]
    pub introduction: String,
    /// For the teacher.
    #[serde(default)]
    pub guide: String,
    #[serde(default)]
    symbols: Symbols,
    #[serde(default)]
    pub voice: Voice,
    minutes: Option<u32>,
    kind: Option<Kind>,
    size: Option<usize>,
    #[serde(default)]
    seed: u64,
    /// Techniques and families that the pupils know already.
    #[serde(default)]
    known: Vec<String>,
    #[serde(rename = "lesson")]
    pub lessons: Vec<Entry>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub technique: Option<String>,
    pub topic: Option<Topic>,
    title: Option<String>,
    goal: Option<String>,
    #[serde(default)]
    pub guide: String,
    kind: Option<Kind>,
    size: Option<usize>,
    level: Option<Level>,
    givens: Option<usize>,
    pub puzzles: Option<usize>,
}

impl FromStr for Course {
    type Err = TeachError;

    fn from_str(text: &str) -> Result<Self, TeachError> {
        let unreadable = |reason| TeachErrorKind::CourseFile.because(reason);
        let file: File = settings::from_toml(text).map_err(|fault| unreadable(fault.to_message()))?;
        for (entry, number) in file.lessons.iter().zip(1..) {
            let subject = match (&entry.technique, entry.topic) {
                (Some(id), None) => technique(id).map(drop),
                (None, Some(_)) => Ok(()),
                _ => Err(unreadable(message!("course-one-subject"))),
            };
            let plan = LessonPlan { puzzles: entry.puzzles.unwrap_or(0), ..LessonPlan::default() };
            subject.and(plan.check()).map_err(|fault| fault.in_lesson(number))?;
        }
        let known = file.known.iter().map(|name| family(name)).flatten_ok().try_collect();
        let known = known.map_err(|fault: TeachError| {
            unreadable(message!("course-known", cause = fault.reason().clone()))
        })?;
        LessonPlan { minutes: file.minutes, ..LessonPlan::default() }.check()?;
        Ok(Self { language: Language::English, symbols: file.symbols, minutes: file.minutes, file, known })
    }
}

impl Course {
    /// The names of the built-in courses.
    pub const BUILT_IN: &'static [&'static str] =
        &["colours", "classic", "greater-than", "difference", "subtraction", "killer", "chains"];

    /// The file of the built-in course with this name, with its words in a language.
    pub fn built_in(name: &str, language: Language) -> Option<String> {
        let text: &'static str = BUILT_IN[Self::BUILT_IN.iter().position(|&own| own == name)?];
        let worded = |line: &'static str| match line.split_once("\"@") {
            Some((key, id)) => {
                format!(
                    "{key}{}\n",
                    toml::Value::from(Message::new(id.trim_end_matches('"')).in_language(language))
                )
            }
            None => format!("{line}\n"),
        };
        let heading = message!("course-file-heading").in_language(language);
        let heading = textwrap::wrap(&heading, 110).iter().map(|line| format!("# {line}\n")).join("");
        Some(heading + "\n" + &text.lines().map(worded).join(""))
    }

    /// Its heading.
    pub fn title(&self) -> &str {
        &self.file.title
    }

    /// What it is about, for its pupils.
    pub fn introduction(&self) -> &str {
        &self.file.introduction
    }

    /// The seed that its file asks for.
    pub fn seed(&self) -> u64 {
        self.file.seed
    }

    /// The lessons, each made when it is asked for. `asked` gives the seed; whatever else it sets, and
    /// the number of `puzzles`, replace each lesson's own choices.
    pub fn lessons(
        &self,
        asked: &Request,
        puzzles: Option<usize>,
    ) -> impl ExactSizeIterator<Item = Result<Lesson, TeachError>> {
        let mut known = self.known.clone();
        (0..self.file.lessons.len()).map(move |index| {
            let (entry, plan) = (&self.file.lessons[index], self.plan(index, asked, puzzles));
            let lesson = match entry.topic {
                Some(topic) => topic.lesson(&plan, &known),
                None => technique(entry.technique.as_deref().unwrap_or_default()).and_then(|technique| {
                    let lesson = plan.after(Some(&known), technique);
                    known.push(technique);
                    lesson
                }),
            };
            lesson.map_err(|fault| fault.in_lesson(index + 1))
        })
    }

    pub(super) fn plan(&self, index: usize, asked: &Request, puzzles: Option<usize>) -> LessonPlan {
        let (file, entry, number) = (&self.file, &self.file.lessons[index], index + 1);
        LessonPlan {
            title: entry.title.clone(),
            number: Some(number),
            goal: entry.goal.clone(),
            request: Request {
                kind: asked.kind.or(entry.kind).or(file.kind),
                size: asked.size.or(entry.size).or(file.size),
                level: asked.level.or(entry.level),
                givens: asked.givens.or(entry.givens),
                seed: asked.seed.wrapping_mul(100).wrapping_add(number as u64),
                ..asked.clone()
            },
            symbols: self.symbols,
            voice: file.voice,
            language: self.language,
            minutes: self.minutes,
            puzzles: puzzles.or(entry.puzzles).unwrap_or(LessonPlan::default().puzzles),
        }
    }
}
