//! Writes explanations in the format that was asked for. `explain` and `why` share it.

use std::io::Write;
use std::sync::{Mutex, PoisonError};

use super::batch::{self, ThreadArgs};
use super::flags::{self, WordingArgs};
use super::input::Input;
use super::output::{Output, OutputArgs};
use super::{Failure, Outcome};
use crate::formats::{BadRecord, Record};
use crate::jobs::explain::Explanation;
use crate::jobs::options::Options;
use crate::present::document::{self, html, markdown, text};
use crate::present::render::pdf::Paper;
use crate::present::render::terminal::Terminal;
use crate::present::render::{self, Reveal};
use crate::teach;
use crate::wording::Voice;

#[derive(clap::Args)]
pub(super) struct PresentArgs {
    /// The form of the result [default: text]
    #[arg(long)]
    format: Option<Format>,
    /// In text, draw a picture of every step; the child's voice always does
    #[arg(long)]
    pictures: bool,
    /// In SVG, the step to draw; 0 draws the puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    step: usize,
    /// In PDF, the size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    #[command(flatten)]
    wording: WordingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    Html,
    Svg,
    Pdf,
}

/// What the output can show: colour unless it is a pipe or `NO_COLOR` is set, and its width.
pub(super) fn terminal(output: &Output) -> Terminal {
    let wants_colour = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = terminal_size::terminal_size()
        .filter(|_| output.is_terminal())
        .map(|(width, _)| usize::from(width.0));
    Terminal {
        colour: wants_colour && output.is_terminal(),
        width: measured.or(stated).filter(|&width| width > 0).unwrap_or(200),
    }
}

impl PresentArgs {
    pub fn run(
        &self,
        input: Input,
        options: &Options,
        explain: impl Fn(&Record, &Options) -> Result<Explanation, Failure> + Sync,
    ) -> Result<Outcome, Failure> {
        let mut output = self.output.open(input.paths())?;
        let (format, single, terminal) =
            (self.output.format(self.format, Format::Text)?, input.is_single(), terminal(&output));
        if format == Format::Svg && !single {
            return Err(Failure::new("an SVG picture shows one puzzle, and the input has several"));
        }
        if format == Format::Pdf {
            super::print::refuse_terminal(&output)?;
        }
        let on_bad: fn(&BadRecord, &mut Vec<u8>) = match format {
            Format::Json => batch::json_error,
            Format::Text => batch::text_error,
            Format::Markdown => |bad, out| {
                out.extend(
                    format!(
                        "# {}\n\n{}\n\n",
                        markdown::escape(bad.id()),
                        markdown::escape(&bad.error.to_string())
                    )
                    .bytes(),
                )
            },
            _ => |_, _| {},
        };
        // These formats make one document of the whole batch.
        let gathered = Mutex::new(vec![]);
        let outcome = batch::run_open(input, &mut output, self.threads, on_bad, |record, out| {
            let options = self.wording.apply(options, record.symbols);
            let explanation = explain(record, &flags::with_progress(options.clone(), record))?;
            let outcome = flags::outcome(explanation.status);
            let pictures = self.pictures || options.voice == Voice::Child;
            match format {
                Format::Json => writeln!(out, "{}", serde_json::to_string(&explanation)?)?,
                Format::Text if single => {
                    write!(out, "{}", text::explanation(&explanation, &options, terminal, pictures))?
                }
                Format::Text => writeln!(
                    out,
                    "== {} ==\n\n{}",
                    record.id().escape_debug(),
                    text::explanation(&explanation, &options, terminal, pictures)
                )?,
                Format::Markdown => writeln!(out, "{}", markdown::explanation(&explanation, &options))?,
                Format::Svg => writeln!(out, "{}", picture(&explanation, self.step, &options)?)?,
                Format::Html | Format::Pdf => gathered
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .push((record.number, (explanation, options))),
            }
            Ok(outcome)
        })?;
        let mut gathered = gathered.into_inner().unwrap_or_else(PoisonError::into_inner);
        gathered.sort_by_key(|&(number, _)| number);
        let gathered: Vec<_> = gathered.into_iter().map(|(_, explained)| explained).collect();
        if format == Format::Html && !gathered.is_empty() {
            output.write_all(html::explanations(&gathered).as_bytes())?;
        }
        if format == Format::Pdf && !gathered.is_empty() {
            output.write_all(&teach::explanation::pdf(&gathered, self.paper).map_err(Failure::new)?)?;
        }
        output.finish().map(|()| outcome)
    }
}

pub(super) fn picture(
    explanation: &Explanation,
    number: usize,
    options: &Options,
) -> Result<String, Failure> {
    let (puzzle, style) = (&explanation.puzzle, document::step_style(options, Reveal::Everything));
    let Some(index) = number.checked_sub(1) else {
        return Ok(render::puzzle(puzzle, style).svg("The puzzle", ""));
    };
    let (step, before) =
        explanation.steps.iter().zip(explanation.positions()).nth(index).ok_or_else(|| {
            Failure::new(format!(
                "there is no step {number}; the explanation has {}",
                explanation.steps.len()
            ))
        })?;
    Ok(render::step(puzzle, &before, step, style).svg(&step.name, &step.text))
}
