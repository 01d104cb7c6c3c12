//! Puts a course on pages: the pupils' book, and the teacher's guide.

use itertools::Itertools;

use super::plan::technique;
use super::topics::solvable;
use super::{Course, Lesson, Material, Purpose, TeachError, TeachErrorKind, Worksheet};
use crate::jobs::generate::Request;
use crate::message;
use crate::messages::Message;
use crate::present::handout::{Part, Print};
use crate::wording::Voice;

/// Enough for a whole year of a large school.
const MOST_PUPILS: usize = 500;

pub(super) fn listed(items: impl IntoIterator<Item = Message>) -> Option<Message> {
    items.into_iter().reduce(|first, next| message!("two-items", first, next))
}

impl Course {
    /// The pupils' book, and the teacher's guide with the answers, from the course's [`lessons`](Self::lessons).
    pub fn material(&self, lessons: &[Lesson]) -> Material {
        let (title, language) = (Message::verbatim(self.title()), self.language);
        let titles = [&title, &message!("guide-of-course", title = self.title())];
        let mut material = Material { has_contents: true, ..Material::new(titles, language, self.symbols) };
        let (mut cover, mut guide) =
            (Part::new(&title, language), Part::new(&message!("guide-title"), language));
        if self.file.voice == Voice::Child {
            cover.print = Print::Large;
        }
        cover.paragraph(&Message::verbatim(&self.file.introduction));
        cover.heading(&message!("course-contents"));
        material.sheets.parts.push(cover);
        guide.paragraph(&Message::verbatim(&self.file.guide));
        let known = listed(self.known.iter().map(|one| Message::technique(one.id)));
        known.into_iter().for_each(|names| guide.paragraph(&message!("guide-known", names)));
        let mut entries = vec![];
        for (number, (entry, lesson)) in (1_usize..).zip(self.file.lessons.iter().zip(lessons)) {
            let levels =
                lesson.sections.iter().flat_map(|one| &one.figures).filter_map(|figure| figure.level);
            let names =
                listed(levels.clone().dedup().map(|level| message!("level-name", level = level.id())));
            let puzzles =
                names.map(|names| message!("guide-puzzles", count = levels.count(), levels = names));
            let advice = Some(entry.guide.trim()).filter(|words| !words.is_empty()).map(Message::verbatim);
            let words = advice.into_iter().chain(puzzles).reduce(Message::then);
            entries.push([lesson.title.clone(), words.unwrap_or(Message::verbatim(""))]);
            let mut made = lesson.material();
            let goal = lesson
                .sections
                .iter()
                .find(|one| one.purpose == Purpose::Goal)
                .and_then(|one| one.words.first());
            for (first, goal) in
                made.sheets.parts.iter_mut().zip(goal).filter(|(first, _)| first.print == Print::Usual)
            {
                first.summary = goal.in_language(language);
            }
            material.sheets.parts.extend(made.sheets.parts);
            material.key.parts.extend(made.key.parts);
            material.notes.extend(made.notes.into_iter().map(|cause| message!("in-lesson", number, cause)));
        }
        guide.list(&entries);
        material.key.parts.insert(0, guide);
        material
    }

    /// The same, and to end the course a named sheet for each pupil. Each has a different puzzle like those
    /// of the last lesson, and the guide has all their answers. `asked` is what made the lessons.
    pub fn material_for(
        &self,
        lessons: &[Lesson],
        asked: &Request,
        pupils: &[String],
    ) -> Result<Material, TeachError> {
        let mut material = self.material(lessons);
        let Some(last) = self.file.lessons.len().checked_sub(1).filter(|_| !pupils.is_empty()) else {
            return Ok(material);
        };
        if pupils.len() > MOST_PUPILS {
            return Err(TeachErrorKind::Request.because(message!("class-too-large", most = MOST_PUPILS)));
        }
        let taught = self.file.lessons.iter().flat_map(|entry| technique(entry.technique.as_deref()?).ok());
        let known = self.known.iter().copied().chain(taught).collect_vec();
        let mut request = self.plan(last, asked, None).request;
        request.seed = request.seed.wrapping_add(1);
        let pool = solvable(&request, &known, 2 * pupils.len(), 20_000 + 2_000 * pupils.len())?;
        let puzzles = Worksheet::class_set(&pool, pupils.len(), request.seed).0;
        if puzzles.len() < pupils.len() {
            let reason = message!("sheet-too-few", puzzles = puzzles.len(), sheets = pupils.len());
            return Err(TeachErrorKind::Request.because(reason));
        }
        let sheet = Worksheet {
            title: Some(message!("class-sheet-title").in_language(self.language)),
            symbols: self.symbols,
            language: self.language,
            children: self.file.voice == Voice::Child,
            pupils: pupils.to_vec(),
            ..Worksheet::default()
        };
        let mut own = sheet.of(&puzzles)?;
        if !sheet.children {
            own.sheets.parts[0].summary =
                message!("class-sheets", count = pupils.len()).in_language(self.language);
        }
        own.sheets.parts.iter_mut().skip(1).for_each(|part| part.listing = None);
        material.sheets.parts.extend(own.sheets.parts);
        material.key.parts.extend(own.key.parts);
        material.notes.extend(own.notes);
        Ok(material)
    }
}
