//! The catalogue of techniques, and a short lesson on each.

use itertools::Itertools;
use serde::Serialize;

use super::text::{wrapped, wrapped_to};
use super::{markdown, step_style};
use crate::jobs::explain::{Explanation, steps};
use crate::jobs::options::{Options, Pipeline};
use crate::jobs::status::Status;
use crate::present::render::Reveal;
use crate::present::render::terminal::{self, Terminal};
use crate::proof::Rating;
use crate::puzzle::Position;
use crate::solver::examples;
use crate::techniques::catalogue;
use crate::wording::about_technique;

/// What the catalogue says of one technique.
#[derive(Serialize)]
pub(crate) struct Description {
    pub id: &'static str,
    pub name: String,
    pub family: &'static str,
    /// The rating of its easiest form.
    pub rating: Rating,
    pub pipelines: Vec<Pipeline>,
    pub assumes_unique: bool,
    pub idea: String,
    /// How our definition differs from a common one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differs: Option<String>,
}

/// Every technique, in the order of learning.
pub(crate) fn descriptions() -> Vec<Description> {
    let describe = |entry: catalogue::Entry| {
        let id = entry.technique.id;
        let pipelines = [(entry.in_teach, Pipeline::Teach), (entry.in_se, Pipeline::Se)];
        Description {
            id,
            name: about_technique(id, "").unwrap_or_default(),
            family: entry.technique.family.id(),
            rating: entry.rating,
            pipelines: pipelines.into_iter().filter_map(|(has, pipeline)| has.then_some(pipeline)).collect(),
            assumes_unique: entry.technique.assumes_unique(),
            idea: about_technique(id, "idea").unwrap_or_default(),
            differs: about_technique(id, "differs"),
        }
    };
    catalogue::entries().into_iter().map(describe).collect()
}

impl Description {
    fn pipeline_names(&self) -> String {
        self.pipelines
            .iter()
            .map(|&pipeline| if pipeline == Pipeline::Se { "se" } else { "teach" })
            .join(", ")
    }

    /// The idea, and how the definition differs.
    pub fn summary(&self) -> String {
        std::iter::once(&self.idea).chain(&self.differs).join(" ")
    }

    /// One step that the engine finds with this technique, as an explanation of its own.
    pub fn example(&self, options: &Options) -> Option<Explanation> {
        let (puzzle, position, deduction) = examples::example(self.id)?;
        let solutions = crate::solver::exact::solve(&puzzle);
        let puzzle =
            puzzle.with_givens(position.values.clone()).with_candidates(position.candidates.clone()).ok()?;
        // The lesson states the idea itself.
        let step =
            steps::finish(&puzzle, &position, deduction, &mut options.narrator(&puzzle).knowing(self.id));
        Some(Explanation {
            status: Status::Answered,
            puzzle,
            solutions,
            steps: vec![step],
            grade: None,
            answer: Some(self.summary()),
        })
    }

    pub fn lesson(&self, options: &Options, terminal: Terminal) -> String {
        let heading = format!(
            "{} ({}; rated from {}; in {})\n",
            self.name,
            self.id,
            self.rating,
            self.pipeline_names()
        );
        let mut parts = vec![heading, wrapped_to(terminal.width, "", &self.summary())];
        if let Some(Explanation { puzzle, steps, .. }) = self.example(options) {
            for step in &steps {
                let style = step_style(options, Reveal::Everything);
                parts.push(terminal::step(&puzzle, &Position::start(&puzzle), step, style, terminal));
                parts.extend([terminal::LEGEND, &step.text].map(|text| wrapped_to(terminal.width, "", text)));
            }
        }
        parts.join("\n")
    }
}

pub(crate) fn table() -> String {
    let line = |columns: [&str; 5]| {
        let [id, name, family, rating, pipelines] = columns;
        format!("{id:<28}{name:<37}{family:<19}{rating:>6}  {pipelines}\n")
    };
    let row = |one: &Description| {
        line([one.id, &one.name, one.family, &one.rating.to_string(), &one.pipeline_names()])
    };
    let advice = wrapped(
        "",
        "`whydoku techniques ID` explains one, with a worked example. --allow takes ids and families.",
    );
    line(["id", "name", "family", "rating", "pipelines"])
        + &descriptions().iter().map(row).join("")
        + "\n"
        + &advice
}

/// The catalogue page of the manual.
pub(crate) fn markdown() -> String {
    let introduction = "# Techniques\n\n\
        This page is the output of `whydoku techniques --format markdown`. The techniques of the `teach` pipeline come\n\
        first, in its order. A rating is that of the technique's easiest form. `--allow` takes ids and families, and\n\
        `whydoku techniques ID` shows a worked example.\n\n\
        | technique | family | rating | pipelines | idea |\n|---|---|---|---|---|\n";
    let row = |one: &Description| {
        let (name, idea) = (markdown::escape(&one.name), markdown::escape(&one.summary()));
        format!(
            "| {name}<br>`{}` | `{}` | {} | {} | {idea} |\n",
            one.id,
            one.family,
            one.rating,
            one.pipeline_names()
        )
    };
    introduction.to_owned() + &descriptions().iter().map(row).join("")
}
