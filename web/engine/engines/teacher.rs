//! Courses, lessons, drills and the catalogue of techniques.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;
use whydoku::{
    Card, Catalogue, Claim, Course, Description, Drill, Figure, Language, Options, Picture, Unit, message,
};
use whydoku_engine::{Outcome, Wording, answer_in};

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
enum Call {
    Courses,
    Techniques,
    Example { technique: String },
    Unit { source: Source },
    Cards { source: Source },
    Drill { source: Source, seed: u64, hurry: bool },
    Puzzle { source: Source, seed: u64 },
    Worked { drill: Drill, wording: Wording },
    Judge { drill: Drill, claim: Claim, wording: Wording },
}

/// Which unit is meant.
#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    InCourse { course: String, index: usize },
    Alone { technique: String },
}

impl Source {
    fn unit(self, language: Language) -> Outcome<Unit> {
        match self {
            Self::InCourse { course: name, index } => Ok(course(&name, language)?
                .units()
                .into_iter()
                .nth(index)
                .ok_or(message!("page-no-screen"))?),
            Self::Alone { technique } => Ok(Unit::on(&technique, &Wording::default().options(language))?),
        }
    }
}

#[wasm_bindgen]
pub fn run(call: &str, tag: &str) -> Result<Vec<u8>, String> {
    answer_in(tag, |language| Ok(serde_json::to_vec(&answer(serde_json::from_str(call)?, language)?)?))
}

fn answer(call: Call, language: Language) -> Outcome<Value> {
    Ok(match call {
        Call::Courses => {
            Course::BUILT_IN.iter().map(|name| outline(name, language)).collect::<Outcome<_>>()?
        }
        Call::Techniques => Catalogue::all(language).entries.iter().map(|one| entry(one, language)).collect(),
        Call::Example { technique } => example(&technique, &Wording::default().options(language)),
        Call::Unit { source } => json!(source.unit(language)?),
        Call::Cards { source } => source.unit(language)?.cards()?.iter().map(card).collect(),
        Call::Drill { source, seed, hurry } => {
            let unit = source.unit(language)?;
            let drill = if hurry { unit.quick_drill(seed) } else { unit.drill(seed) }?;
            json!({ "drill": drill, "brief": drill.brief(&unit.options())? })
        }
        Call::Puzzle { source, seed } => json!(source.unit(language)?.puzzle(seed)?),
        Call::Worked { drill, wording } => {
            drill.worked(&wording.options(language))?.iter().map(figure).collect()
        }
        Call::Judge { drill, claim, wording } => {
            let verdict = drill.judge(&claim, &wording.options(language))?;
            with(&verdict, "figure", verdict.figure.as_ref().map(figure))
        }
    })
}

fn course(name: &str, language: Language) -> Outcome<Course> {
    let mut course: Course = Course::built_in(name, language).ok_or(message!("page-no-screen"))?.parse()?;
    course.language = language;
    Ok(course)
}

fn outline(name: &str, language: Language) -> Outcome<Value> {
    let course = course(name, language)?;
    Ok(
        json!({ "name": name, "title": course.title(), "introduction": course.introduction(), "units": course.units() }),
    )
}

fn entry(one: &Description, language: Language) -> Value {
    with(one, "family_name", message!("family-name", family = one.family).in_language(language))
}

/// The picture and words of one step; null for a technique that has no example.
fn example(id: &str, options: &Options) -> Value {
    let entry = Catalogue::all(options.language).entries.into_iter().find(|one| one.id == id);
    let example = entry.and_then(|entry| entry.example(options));
    json!(example.and_then(|solve| {
        let (picture, step) = (solve.pictures().first()?.svg(), solve.explanation().steps.first()?);
        Some(json!({ "picture": picture, "words": step.text }))
    }))
}

/// Its JSON, with one field added or replaced.
fn with(value: impl Serialize, field: &str, content: impl Into<Value>) -> Value {
    let mut result = json!(value);
    result[field] = content.into();
    result
}

fn figure(one: &Figure) -> Value {
    json!({ "words": one.words, "picture": one.picture.as_ref().map(Picture::svg) })
}

fn card(one: &Card) -> Value {
    let Card { heading, words, figures, legend, table, quiz, answer, .. } = one;
    let quiz = quiz.as_ref().map(|quiz| {
        let choices =
            quiz.choices.iter().map(|one| with(one, "picture", one.picture.as_ref().map(Picture::svg)));
        with(quiz, "choices", choices.collect::<Value>())
    });
    let (figures, answer) = (figures.iter().map(figure).collect::<Value>(), answer.as_ref().map(figure));
    json!({
        "heading": heading, "words": words, "figures": figures, "legend": legend, "table": table,
        "quiz": quiz, "answer": answer,
    })
}
