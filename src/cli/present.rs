//! Writes explanations in the format that was asked for. `explain` and `why` share it.

use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use super::batch::{self, ThreadArgs};
use super::flags::{self, WordingArgs};
use super::input::Input;
use super::output::{self, Output, OutputArgs};
use super::print::{self, SlideArgs, refuse_unless};
use super::{Failure, Outcome, Said, pictures};
use crate::{
    Document, Explanation, Options, Paper, ReadError, Record, Slides, Terminal, Walkthrough, message,
};

#[derive(clap::Args)]
#[command(mut_arg("minutes", |flag| flag.requires("slides")))]
pub(super) struct PresentArgs {
    /// The form of the result [default: text]
    #[arg(long)]
    format: Option<Format>,
    /// Show only the key moves, each with its position, and a line for each run between them
    #[arg(long, conflicts_with = "step")]
    key_steps: bool,
    /// In text, draw every step; in Markdown, use real pictures, saved beside the file
    #[arg(long)]
    pictures: bool,
    /// Show only these steps, such as 7 or 3,7-9; 0 is the puzzle [default: all; in SVG, 1]
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = step_range)]
    step: Vec<RangeInclusive<usize>>,
    /// In PDF, the size of the pages [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    #[command(flatten)]
    show: SlideArgs,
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

fn step_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = first.trim().parse().ok().zip(last.trim().parse().ok()).map(|(first, last)| first..=last);
    range.filter(|range| !range.is_empty()).ok_or_else(|| message!("print-step-list").to_string())
}

/// What the output can show: colour unless it is a pipe or `NO_COLOR` is set, and its width.
pub(super) fn terminal(output: &Output) -> Terminal {
    let wants_colour = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = terminal_size::terminal_size()
        .filter(|_| output.is_terminal())
        .map(|(width, _)| usize::from(width.0));
    let mut terminal = Terminal::default();
    terminal.colour = wants_colour && output.is_terminal();
    terminal.width = measured.or(stated).filter(|&width| width > 0).unwrap_or(200);
    terminal
}

/// A result among several stands under its puzzle's name.
pub(super) fn headed(text: String, record: &Record, is_single: bool) -> String {
    if is_single { text } else { format!("== {} ==\n\n{text}\n", record.id().escape_debug()) }
}

impl PresentArgs {
    fn format(&self) -> Result<Format, Failure> {
        let format =
            self.output.format(self.format, if self.show.slides { Format::Pdf } else { Format::Text })?;
        refuse_unless(
            !self.show.slides || matches!(format, Format::Pdf | Format::Html),
            "--slides",
            &format,
        )?;
        refuse_unless(self.paper.is_none() || format == Format::Pdf, "--paper", &format)?;
        refuse_unless(!self.pictures || format != Format::Json, "--pictures", &format)?;
        Ok(format)
    }

    fn chosen(&self, solve: Walkthrough, format: Format) -> Result<Walkthrough, Failure> {
        let chosen = match &self.step[..] {
            [] if self.key_steps => Ok(solve.only_key_steps()),
            [] if format == Format::Svg => solve.only_steps([1]),
            [] => Ok(solve),
            ranges => solve.only_steps(ranges.iter().cloned().flatten()),
        };
        chosen.map_err(Failure::new)
    }

    pub fn run(
        &self,
        input: Input,
        options: &Options,
        explain: impl Fn(&Record, &Options) -> Result<Explanation, Failure> + Sync,
    ) -> Result<Outcome, Failure> {
        let (format, mut output) = (self.format()?, self.output.open(input.paths())?);
        let (single, terminal) = (input.is_single(), terminal(&output));
        let options = &self.threads.shared_with(options.clone(), &input);
        if format == Format::Svg && !single {
            return Err(Failure::new(message!("print-svg-of-many")));
        }
        if format == Format::Pdf {
            print::refuse_terminal(&output)?;
        }
        let on_bad: fn(&ReadError, &mut Vec<u8>) = match format {
            Format::Json => batch::json_error,
            Format::Text => batch::text_error,
            Format::Markdown => {
                |bad, out| out.extend((Document::notice(bad.id(), &bad.said()).markdown() + "\n").bytes())
            }
            _ => |_, _| {},
        };
        let is_illustrated = self.pictures || self.key_steps;
        // These formats make one document of the whole batch.
        let gathered = Mutex::new(vec![]);
        let outcome = batch::run_open(input, &mut output, self.threads, on_bad, |record, out| {
            let options = self.wording.apply(options, record.symbols);
            let explanation = explain(record, &flags::with_progress(options.clone(), record))?;
            let outcome = flags::outcome(explanation.status);
            let solve = self.chosen(Walkthrough::new(explanation, &options), format)?;
            match format {
                Format::Json => writeln!(out, "{}", serde_json::to_string(&solve)?)?,
                Format::Text => {
                    let text =
                        if self.pictures { solve.text_with_pictures(terminal) } else { solve.text(terminal) };
                    out.extend(headed(text, record, single).bytes());
                }
                Format::Markdown if !is_illustrated => writeln!(out, "{}", Document::from(solve).markdown())?,
                Format::Svg => writeln!(out, "{}", solve.svg())?,
                Format::Markdown | Format::Html | Format::Pdf => {
                    gathered.lock().unwrap_or_else(PoisonError::into_inner).push((record.number, solve))
                }
            }
            Ok(outcome)
        })?;
        let mut gathered = gathered.into_inner().unwrap_or_else(PoisonError::into_inner);
        gathered.sort_by_key(|&(number, _)| number);
        let mut files = vec![];
        if self.show.slides && !gathered.is_empty() {
            let slides: Slides = gathered.iter().map(|(_, solve)| solve.slides(self.show.minutes)).collect();
            let pdf = (format == Format::Pdf).then(|| slides.pdf()).transpose().map_err(Failure::new)?;
            output.write_all(&pdf.unwrap_or_else(|| slides.html().into_bytes()))?;
        } else if !gathered.is_empty() {
            let document: Document = gathered.into_iter().map(|(_, solve)| solve).collect();
            let bytes = match format {
                Format::Pdf => document.pdf(self.paper.unwrap_or_default()).map_err(Failure::new)?,
                Format::Markdown => {
                    let addresses;
                    (files, addresses) = pictures::draft_beside(&document, self.output.output.as_deref())?;
                    document.markdown_with_pictures(&addresses).into_bytes()
                }
                _ => document.html().into_bytes(),
            };
            output.write_all(&bytes)?;
        }
        output::finish_all(files.into_iter().chain([output])).map(|()| outcome)
    }
}
