//! Writes teaching material. `worksheet`, `lesson` and `course` share it.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueEnum;
use itertools::{Itertools, izip};

use super::output::{self, Output, OutputArgs};
use super::{Failure, exit, pictures};
use crate::{Document, LessonPlan, Material, Paper, Slides, message};

#[derive(clap::Args)]
#[command(next_help_heading = "Printing")]
pub(super) struct PrintArgs {
    #[command(flatten)]
    pub output: OutputArgs,
    /// The form of the result [default: pdf]
    #[arg(long)]
    format: Option<Format>,
    /// The size of a PDF's pages: a4, letter, a5, or measures such as 6x9 or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// Write the answers to this file, and not on the last pages
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// Also save each picture as SVG in this folder; Markdown then shows them
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

#[derive(clap::Args, Clone, Copy)]
pub(super) struct SlideArgs {
    /// Make 16:9 slides, in PDF or HTML: each question, then its answer, and a timed plan
    #[arg(long, conflicts_with_all = ["paper", "pictures"])]
    pub slides: bool,
    /// The minutes that the plan shares out [default: 90; less for children, a short solve or some courses]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32)
          .range(i64::from(*LessonPlan::MINUTES.start())..=i64::from(*LessonPlan::MINUTES.end())))]
    pub minutes: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Pdf,
    Html,
    #[value(alias = "md")]
    Markdown,
}

/// The open outputs, so that a bad path shows before any slow work.
pub(super) struct Printer<'a> {
    args: &'a PrintArgs,
    sheets: Target,
    key: Option<Target>,
}

struct Target {
    output: Output,
    format: Format,
    path: Option<PathBuf>,
}

pub(super) fn refuse_terminal(output: &Output) -> Result<(), Failure> {
    if output.is_terminal() {
        return Err(Failure::new(message!("print-pdf-to-terminal")));
    }
    Ok(())
}

/// A flag that the format would ignore is refused.
pub(super) fn refuse_unless(is_obeyed: bool, flag: &str, format: &impl ValueEnum) -> Result<(), Failure> {
    let format = format.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
    if is_obeyed { Ok(()) } else { Err(Failure::new(message!("print-wrong-format", flag, format))) }
}

/// The format that was asked for, else the one that the file's ending names. Another ending is refused.
pub(super) fn format(file: &OutputArgs, asked: Option<Format>, default: Format) -> Result<Format, Failure> {
    match (asked.or_else(|| file.format_by_extension()), &file.output) {
        (None, Some(path)) if path.extension().is_some() => {
            Err(Failure::new(message!("print-unknown-extension", name = path.display().to_string())))
        }
        (chosen, _) => Ok(chosen.unwrap_or(default)),
    }
}

impl PrintArgs {
    /// Whether a flag asks for a document.
    pub fn is_asked(&self) -> bool {
        self.output.output.is_some() || self.format.is_some()
    }

    pub fn open(&self, inputs: &[PathBuf]) -> Result<Printer<'_>, Failure> {
        let target = |file: &OutputArgs, format: Format| {
            let output = file.open(inputs)?;
            if format == Format::Pdf {
                refuse_terminal(&output)?;
            }
            Ok::<_, Failure>(Target { output, format, path: file.output.clone() })
        };
        if self.output.is(self.key.as_deref()) {
            return Err(Failure::new(message!("print-same-file")));
        }
        let sheets = target(&self.output, format(&self.output, self.format, Format::Pdf)?)?;
        let key = self.key.clone().map(|path| OutputArgs { output: Some(path) });
        let key = key
            .map(|file| {
                target(&file, format(&file, file.format_by_extension().or(self.format), sheets.format)?)
            })
            .transpose()?;
        let has_pages = key.iter().chain([&sheets]).any(|target| target.format == Format::Pdf);
        refuse_unless(self.paper.is_none() || has_pages, "--paper", &sheets.format)?;
        Ok(Printer { args: self, sheets, key })
    }
}

impl Printer<'_> {
    pub fn project(mut self, slides: &Slides) -> Result<(), Failure> {
        let Target { output, format, .. } = &mut self.sheets;
        refuse_unless(*format != Format::Markdown, "--slides", format)?;
        let bytes = if *format == Format::Pdf {
            slides.pdf().map_err(Failure::new)?
        } else {
            slides.html().into_bytes()
        };
        output.write_all(&bytes)?;
        self.sheets.output.finish()
    }

    /// Writes the sheets, the key and their pictures: all of them, or none.
    pub fn print(self, material: Material) -> Result<(), Failure> {
        material.notes().iter().for_each(exit::note);
        let mut parts = match self.key {
            Some(key) => [self.sheets, key].into_iter().zip(material.apart()).collect(),
            None => vec![(self.sheets, material.joined())],
        };
        // A PDF may be refused, so each is made before anything is written.
        let pdf = |(target, document): &(Target, Document)| {
            (target.format == Format::Pdf)
                .then(|| document.pdf(self.args.paper.unwrap_or_default()))
                .transpose()
        };
        let pdfs: Vec<_> = parts.iter().map(pdf).try_collect().map_err(Failure::new)?;
        let mut files = vec![];
        for ((target, document), pdf, stem) in izip!(&mut parts, pdfs, ["picture", "answer"]) {
            let draft = |folder| pictures::draft(document, folder, stem, target.path.as_deref());
            let (pictures, addresses) =
                self.args.pictures.as_deref().map(draft).transpose()?.unwrap_or_default();
            let text = || match target.format {
                Format::Markdown if addresses.is_empty() => document.markdown(),
                Format::Markdown => document.markdown_with_pictures(&addresses),
                Format::Html | Format::Pdf => document.html(),
            };
            let bytes = pdf.unwrap_or_else(|| text().into_bytes());
            target.output.write_all(&bytes)?;
            files.extend(pictures);
        }
        output::finish_all(files.into_iter().chain(parts.into_iter().map(|(target, _)| target.output)))
    }
}
