//! A run of lessons, as a TOML file describes it.

use std::str::FromStr;

use itertools::Itertools;
use serde::Deserialize;

use super::plan::{family, name, technique};
use super::topics::Topic;
use super::{Lesson, LessonPlan, Material, TeachError, TeachErrorKind};
use crate::formats::settings;
use crate::jobs::generate::{Kind, Request};
use crate::jobs::grade::Level;
use crate::message;
use crate::present::handout::{Block, Handout};
use crate::puzzle::symbols::Symbols;
use crate::techniques::Technique;
use crate::wording::Voice;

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
    file: File,
    known: Vec<&'static Technique>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: String,
    /// For the pupils, on the first page.
    #[serde(default)]
    introduction: String,
    /// For the teacher.
    #[serde(default)]
    guide: String,
    #[serde(default)]
    symbols: Symbols,
    #[serde(default)]
    voice: Voice,
    kind: Option<Kind>,
    size: Option<usize>,
    #[serde(default)]
    seed: u64,
    /// Techniques and families that the pupils know already.
    #[serde(default)]
    known: Vec<String>,
    #[serde(rename = "lesson")]
    lessons: Vec<Entry>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    technique: Option<String>,
    topic: Option<Topic>,
    title: Option<String>,
    goal: Option<String>,
    #[serde(default)]
    guide: String,
    kind: Option<Kind>,
    size: Option<usize>,
    level: Option<Level>,
    givens: Option<usize>,
    puzzles: Option<usize>,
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
        Ok(Self { file, known })
    }
}

impl Course {
    /// The name and the file of each built-in course.
    pub const BUILT_IN: &'static [(&'static str, &'static str)] = &[
        ("colours", include_str!("../../courses/colours.toml")),
        ("classic", include_str!("../../courses/classic.toml")),
        ("greater-than", include_str!("../../courses/greater-than.toml")),
        ("difference", include_str!("../../courses/difference.toml")),
        ("killer", include_str!("../../courses/killer.toml")),
    ];

    /// Its heading.
    pub fn title(&self) -> &str {
        &self.file.title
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
        let (file, mut known) = (&self.file, self.known.clone());
        file.lessons.iter().enumerate().map(move |(index, entry)| {
            let number = index + 1;
            let plan = LessonPlan {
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
                symbols: file.symbols,
                voice: file.voice,
                puzzles: puzzles.or(entry.puzzles).unwrap_or(LessonPlan::default().puzzles),
            };
            let lesson = match entry.topic {
                Some(topic) => topic.lesson(&plan, &known),
                None => technique(entry.technique.as_deref().unwrap_or_default()).and_then(|technique| {
                    let lesson = plan.after(Some(&known), technique);
                    known.push(technique);
                    lesson
                }),
            };
            lesson.map_err(|fault| fault.in_lesson(number))
        })
    }

    /// The pupils' book, and the teacher's guide with the answers, from the course's [`lessons`](Self::lessons).
    pub fn material(&self, lessons: &[Lesson]) -> Material {
        let File { title, introduction, guide, .. } = &self.file;
        let mut sheets = vec![Block::title(title), Block::paragraph(introduction)];
        sheets.extend([Block::heading(message!("course-contents")), Block::Contents]);
        let mut guide = vec![Block::title(message!("guide-title")), Block::paragraph(guide)];
        let names = self.known.iter().map(|one| name(one)).join(", ");
        guide.extend(self.known.first().map(|_| Block::paragraph(message!("guide-known", names))));
        let (mut answers, mut notes) = (vec![], vec![]);
        for (number, (entry, lesson)) in (1_usize..).zip(self.file.lessons.iter().zip(lessons)) {
            let levels =
                lesson.sections.iter().flat_map(|section| &section.figures).filter_map(|figure| figure.level);
            let puzzles =
                message!("guide-puzzles", count = levels.clone().count(), levels = levels.dedup().join(", "));
            let advice = format!("{} {puzzles}", entry.guide.trim());
            guide.extend([Block::heading(&lesson.title), Block::paragraph(advice.trim_start())]);
            let made = lesson.material();
            sheets.extend(made.sheets.blocks);
            answers.extend(made.key.blocks);
            notes.extend(made.notes.into_iter().map(|cause| message!("in-lesson", number, cause)));
        }
        guide.append(&mut answers);
        Material {
            notes,
            sheets: Handout { title: title.clone(), blocks: sheets },
            key: Handout { title: message!("guide-of-course", title).to_string(), blocks: guide },
        }
    }
}
