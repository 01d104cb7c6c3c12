//! A result that has steps, in each form that it can take.

use std::sync::{Arc, OnceLock};

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use serde::Deserialize;
use whydoku::{Document, Hint, Options, Picture, Puzzle, Terminal, Walkthrough};

use crate::calls::WithId;
use crate::settings::Settings;
use crate::{errors, worker};

#[pyclass(frozen, module = "whydoku._native")]
pub struct Drawn {
    result: Arc<Outcome>,
    /// Each needs the position before it, so they are found together.
    pictures: OnceLock<Vec<Picture>>,
}

enum Outcome {
    Solve(Box<Walkthrough>),
    Hint(Box<(Hint, Puzzle, Options)>),
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Form {
    #[default]
    Text,
    Conclusion,
    Markdown,
    Html,
    Svg,
    Pdf,
}

impl Drawn {
    pub fn solve(solve: Walkthrough) -> Self {
        Self { result: Arc::new(Outcome::Solve(Box::new(solve))), pictures: OnceLock::new() }
    }

    pub fn hint(hint: Hint, puzzle: Puzzle, options: Options) -> Self {
        Self { result: Arc::new(Outcome::Hint(Box::new((hint, puzzle, options)))), pictures: OnceLock::new() }
    }
}

#[pymethods]
impl Drawn {
    fn json(&self) -> PyResult<String> {
        match &*self.result {
            Outcome::Solve(solve) => errors::json(solve.explanation()),
            Outcome::Hint(asked) => {
                let (hint, puzzle, _) = &**asked;
                errors::json(&WithId { id: puzzle.id().unwrap_or_default(), result: hint })
            }
        }
    }

    fn step_svg(&self, index: usize) -> PyResult<String> {
        let pictures = self.pictures.get_or_init(|| match &*self.result {
            Outcome::Solve(solve) => solve.pictures(),
            Outcome::Hint(asked) => {
                let (hint, puzzle, options) = &**asked;
                hint.pictures(puzzle, options)
            }
        });
        pictures.get(index).map(Picture::svg).ok_or_else(|| PyIndexError::new_err("no such step"))
    }

    /// The whole result as a file. A hint has only text and SVG.
    fn render(&self, py: Python<'_>, settings: Settings) -> PyResult<Vec<u8>> {
        let (result, form) = (self.result.clone(), settings.or_default("form")?);
        let (paper, key_steps) =
            (settings.parsed("paper")?.unwrap_or_default(), settings.or_default("key_steps")?);
        let file = worker::run(py, move |_| {
            let text = match &*result {
                Outcome::Hint(asked) => match (form, &**asked) {
                    (Form::Svg, (hint, puzzle, options)) => hint.picture(puzzle, options).svg(),
                    (_, (hint, puzzle, options)) => hint.to_text(puzzle, options, Terminal::default()),
                },
                Outcome::Solve(solve) => {
                    let solve = Walkthrough::clone(solve);
                    let solve = if key_steps { solve.only_key_steps() } else { solve };
                    match form {
                        Form::Text => solve.text(Terminal::default()),
                        Form::Conclusion => solve.conclusion(),
                        Form::Svg => solve.svg(),
                        Form::Markdown => Document::from(solve).markdown(),
                        Form::Html => Document::from(solve).html(),
                        Form::Pdf => return Document::from(solve).pdf(paper),
                    }
                }
            };
            Ok(text.into_bytes())
        })?;
        file.map_err(errors::write)
    }
}
