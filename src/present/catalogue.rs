//! The catalogue of techniques, and a worked example of each.

use itertools::Itertools;
use serde::Serialize;

use super::handout::markdown::escape;
use super::render::terminal;
use super::table::table;
use super::{Terminal, Walkthrough};
use crate::jobs::explain::{Explanation, steps};
use crate::jobs::options::{Options, Pipeline};
use crate::jobs::path::settle;
use crate::jobs::status::Status;
use crate::message;
use crate::messages::{Language, closed_up};
use crate::proof::Rating;
use crate::solver::grid::{Grid, NARROW, Rules};
use crate::solver::{exact, examples};
use crate::techniques::{UnknownTechnique, catalogue};
use crate::wording::about_technique;

/// Techniques in the order of learning; by default, all of them.
///
/// ```
/// let fish = whydoku::Catalogue::named("fish")?;
/// assert_eq!(fish.entries[0].name, "X-Wing");
/// # Ok::<(), whydoku::UnknownTechnique>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Catalogue {
    /// One for each technique.
    pub entries: Vec<Description>,
    language: Language,
}

/// What the catalogue says of one technique.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Description {
    /// Such as `x-wing`.
    pub id: &'static str,
    /// Such as "X-Wing".
    pub name: String,
    /// The id of its family.
    pub family: &'static str,
    /// The rating of its easiest form.
    pub rating: Rating,
    /// The pipelines that have it.
    pub pipelines: Vec<Pipeline>,
    /// Whether it holds only for a puzzle with one solution.
    pub assumes_unique: bool,
    /// Why it works.
    pub idea: String,
    /// How our definition differs from a common one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differs: Option<String>,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::all(Language::English)
    }
}

impl Catalogue {
    /// Every technique, described in this language.
    pub fn all(language: Language) -> Self {
        let describe = |entry: catalogue::Entry| {
            let id = entry.technique.id;
            let pipelines = [(entry.in_teach, Pipeline::Teach), (entry.in_se, Pipeline::Se)];
            Description {
                id,
                name: about_technique(language, id, "").unwrap_or_default(),
                family: entry.technique.family.id(),
                rating: entry.rating,
                pipelines: pipelines
                    .into_iter()
                    .filter_map(|(has, pipeline)| has.then_some(pipeline))
                    .collect(),
                assumes_unique: entry.technique.assumes_unique(),
                idea: about_technique(language, id, "idea").unwrap_or_default(),
                differs: about_technique(language, id, "differs"),
            }
        };
        Self { entries: catalogue::entries().into_iter().map(describe).collect(), language }
    }

    /// The technique with this id, or else the members of this family.
    pub fn named(name: &str) -> Result<Self, UnknownTechnique> {
        Self::default().only(name)
    }

    /// The same, chosen from this catalogue.
    pub fn only(self, name: &str) -> Result<Self, UnknownTechnique> {
        let Self { mut entries, language } = self;
        let is_an_id = entries.iter().any(|one| one.id == name);
        entries.retain(|one| name == if is_an_id { one.id } else { one.family });
        if entries.is_empty() { Err(UnknownTechnique(name.into())) } else { Ok(Self { entries, language }) }
    }

    /// A table with a line for each technique.
    pub fn text(&self) -> String {
        let row = |one: &Description| {
            [one.id.into(), one.name.clone(), one.family.into(), one.rating.to_string(), one.pipeline_names()]
        };
        let header = self.headings(["id", "name", "family", "rating", "pipelines"]);
        table([header].into_iter().chain(self.entries.iter().map(row)), |column| column == 3) + "\n"
    }

    /// A page with each technique's idea.
    pub fn markdown(&self) -> String {
        let row = |one: &Description| {
            let (name, idea, pipelines) = (escape(&one.name), escape(&one.summary()), one.pipeline_names());
            format!("| {name}<br>`{}` | `{}` | {} | {pipelines} | {idea} |\n", one.id, one.family, one.rating)
        };
        format!(
            "# {}\n\n{}\n| {} |\n|---|---|---|---|---|\n{}",
            message!("catalogue-title").in_language(self.language),
            Terminal::default().paragraph("", &message!("catalogue-introduction").in_language(self.language)),
            self.headings(["technique", "family", "rating", "pipelines", "idea"]).join(" | "),
            self.entries.iter().map(row).join("")
        )
    }

    fn headings(&self, columns: [&str; 5]) -> [String; 5] {
        columns.map(|column| message!("catalogue-column", column).in_language(self.language))
    }
}

impl Description {
    fn pipeline_names(&self) -> String {
        self.pipelines
            .iter()
            .map(|&pipeline| if pipeline == Pipeline::Se { "se" } else { "teach" })
            .join(", ")
    }

    /// The idea, and how the definition differs.
    fn summary(&self) -> String {
        closed_up(std::iter::once(&self.idea).chain(&self.differs).join(" "))
    }

    /// One step that the engine finds with this technique, as a solve of its own.
    pub fn example(&self, options: &Options) -> Option<Walkthrough> {
        let (puzzle, position, mut deduction) = examples::example(self.id)?;
        let rules = Rules::new(&puzzle);
        let grid = Grid::<NARROW>::at(&rules, &position);
        settle(&grid, grid.open(), &mut deduction);
        let solutions = exact::solve(&puzzle);
        let mut puzzle =
            puzzle.with_givens(position.values.clone()).with_candidates(position.candidates.clone()).ok()?;
        puzzle.extra.insert("title".into(), self.name.as_str().into());
        // The lesson states the idea itself.
        let step =
            steps::finish(&puzzle, &position, deduction, &mut options.narrator(&puzzle).knowing(self.id));
        let bare = Explanation::without_steps(Status::Answered, &puzzle, solutions);
        Some(Walkthrough::new(
            Explanation { steps: vec![step], answer: Some(self.summary()), ..bare },
            options,
        ))
    }

    /// The idea and the example, in characters.
    pub fn text(&self, options: &Options, terminal: Terminal) -> String {
        let (name, id, rating, pipelines) =
            (&self.name, self.id, self.rating.to_string(), self.pipeline_names());
        let heading = format!(
            "{}\n",
            message!("catalogue-entry", name, id, rating, pipelines).in_language(options.language)
        );
        let mut parts = vec![heading, terminal.paragraph("", &self.summary())];
        if let Some(example) = self.example(options) {
            let Explanation { puzzle, steps, .. } = example.explanation();
            parts.extend(example.pictures().iter().map(|picture| picture.text(terminal)));
            parts.push(terminal.paragraph("", &terminal::legend(puzzle, options.language)));
            parts.extend(steps.iter().map(|step| terminal.paragraph("", &step.text)));
        }
        parts.join("\n")
    }
}
