//! A run of lessons, as a TOML file describes it.

use itertools::Itertools;
use serde::Deserialize;

use super::Material;
use super::handout::{Block, Handout};
use super::lesson::{self, Lesson, MOST_PUZZLES};
use super::topics::Topic;
use crate::formats::settings;
use crate::jobs::generate::{Kind, Request};
use crate::jobs::grade::Level;
use crate::puzzle::symbols::Symbols;
use crate::techniques::UnknownTechnique;
use crate::techniques::{Technique, catalogue};
use crate::wording::Voice;

/// The name and the file of each built-in course.
pub(crate) const BUILT_IN: [(&str, &str); 4] = [
    ("colours", include_str!("../../courses/colours.toml")),
    ("classic", include_str!("../../courses/classic.toml")),
    ("greater-than", include_str!("../../courses/greater-than.toml")),
    ("difference", include_str!("../../courses/difference.toml")),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Course {
    pub title: String,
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
    pub seed: u64,
    /// Techniques and families that the pupils know already.
    #[serde(default)]
    known: Vec<String>,
    #[serde(rename = "lesson")]
    lessons: Vec<Entry>,
}

#[derive(Deserialize)]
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

pub(crate) fn technique(id: &str) -> Result<&'static Technique, String> {
    family(id).into_iter().find(|one| one.id == id).ok_or_else(|| match family(id).as_slice() {
        [] => UnknownTechnique(id.into()).to_string(),
        members => format!("{id} is a family; choose one of {}", members.iter().map(|one| one.id).join(", ")),
    })
}

fn family(name: &str) -> Vec<&'static Technique> {
    catalogue::entries().iter().map(|entry| entry.technique).filter(|one| one.is_named(name)).collect()
}

impl Course {
    pub fn read(text: &str) -> Result<Self, String> {
        let course: Self = settings::from_toml(text)?;
        if let Some(name) = course.known.iter().find(|name| family(name).is_empty()) {
            return Err(format!("known: {}", UnknownTechnique(name.clone())));
        }
        for (entry, number) in course.lessons.iter().zip(1..) {
            let fault = match (&entry.technique, entry.topic) {
                (Some(_), Some(_)) | (None, None) => Some("give either a technique or a topic".into()),
                _ if entry.puzzles > Some(MOST_PUZZLES) => Some(format!("at most {MOST_PUZZLES} puzzles")),
                (id, _) => id.as_deref().and_then(|id| technique(id).err()),
            };
            if let Some(fault) = fault {
                return Err(format!("lesson {number}: {fault}"));
            }
        }
        Ok(course)
    }

    pub fn lesson_count(&self) -> usize {
        self.lessons.len()
    }

    /// The pupils' book, and the teacher's guide with the answers. `on_lesson` hears of each lesson made.
    /// `asked` gives the seed; the rest of it, and `count`, replace each lesson's own choices.
    pub fn material(
        &self,
        asked: &Request,
        count: Option<usize>,
        mut on_lesson: impl FnMut(),
    ) -> Result<Material, String> {
        let mut known = self.known.iter().flat_map(|name| family(name)).collect_vec();
        let mut sheets = vec![Block::title(&self.title), Block::paragraph(&self.introduction)];
        sheets.extend([Block::heading("Contents"), Block::Contents]);
        let mut guide = vec![Block::title("Teacher's guide"), Block::paragraph(&self.guide)];
        if !known.is_empty() {
            let names = known.iter().map(|one| lesson::name(one)).join(", ");
            guide.push(Block::paragraph(format!("Pupils should already know: {names}.")));
        }
        let (mut answers, mut shortfalls) = (vec![], vec![]);
        for (entry, number) in self.lessons.iter().zip(1..) {
            let made = self
                .make(entry, number, asked, count, &mut known)
                .map_err(|fault| format!("lesson {number}: {fault}"))?;
            let levels = made.sheets.figures().filter_map(|figure| figure.level).collect_vec();
            let puzzles = match levels.iter().dedup().join(", ") {
                _ if levels.is_empty() => "No whole puzzles.".to_owned(),
                names => format!("Whole puzzles: {} ({names}).", levels.len()),
            };
            let notes = [entry.guide.trim(), &puzzles].iter().filter(|note| !note.is_empty()).join(" ");
            guide.extend([Block::heading(made.sheets.title), Block::Paragraph(notes)]);
            sheets.extend(made.sheets.blocks);
            answers.extend(made.key.blocks);
            shortfalls.extend(made.notes.iter().map(|note| format!("lesson {number}: {note}")));
            on_lesson();
        }
        guide.append(&mut answers);
        Ok(Material {
            notes: shortfalls,
            sheets: Handout { title: self.title.clone(), blocks: sheets },
            key: Handout { title: format!("Teacher's guide: {}", self.title), blocks: guide },
        })
    }

    fn make(
        &self,
        entry: &Entry,
        number: usize,
        asked: &Request,
        count: Option<usize>,
        known: &mut Vec<&'static Technique>,
    ) -> Result<Material, String> {
        let lesson = Lesson {
            title: entry.title.clone(),
            number: Some(number),
            goal: entry.goal.clone(),
            request: Request {
                kind: asked.kind.or(entry.kind).or(self.kind),
                size: asked.size.or(entry.size).or(self.size),
                level: asked.level.or(entry.level),
                givens: asked.givens.or(entry.givens),
                seed: asked.seed.wrapping_mul(100).wrapping_add(number as u64),
                ..asked.clone()
            },
            symbols: self.symbols,
            voice: self.voice,
            puzzles: count.or(entry.puzzles).unwrap_or(4),
        };
        if let Some(topic) = entry.topic {
            return topic.lesson(&lesson, known);
        }
        let technique = technique(entry.technique.as_deref().unwrap_or_default())?;
        let material = lesson.on(technique, Some(known));
        known.push(technique);
        material
    }
}
