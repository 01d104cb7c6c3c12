//! Writes teaching material. `worksheet`, `lesson` and `course` share it.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::output::{Output, OutputArgs};
use super::{Failure, exit};
use crate::{Document, Material, Message, Paper, message};

#[derive(clap::Args)]
#[command(next_help_heading = "Printing")]
pub(super) struct PrintArgs {
    #[command(flatten)]
    pub output: OutputArgs,
    /// The form of the result [default: pdf]
    #[arg(long)]
    format: Option<Format>,
    /// The size of a PDF's pages [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// Write the answers to this file, and not on the last pages
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// Also save each picture as SVG in this folder; Markdown then shows them
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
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
pub(super) fn format<F: ValueEnum>(file: &OutputArgs, asked: Option<F>, default: F) -> Result<F, Failure> {
    match (asked.or_else(|| file.format_by_extension()), &file.output) {
        (None, Some(path)) if path.extension().is_some() => {
            Err(Failure::new(message!("print-unknown-extension", name = path.display().to_string())))
        }
        (chosen, _) => Ok(chosen.unwrap_or(default)),
    }
}

pub(super) fn note(note: Message) {
    exit::tell(message!("print-note", note));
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
    pub fn print(self, material: Material) -> Result<(), Failure> {
        material.notes().iter().cloned().for_each(note);
        let Some(key) = self.key else { return self.sheets.write(&material.joined(), "picture", self.args) };
        let [sheets, answers] = material.apart();
        self.sheets.write(&sheets, "picture", self.args)?;
        key.write(&answers, "answer", self.args)
    }
}

impl Target {
    fn write(mut self, handout: &Document, stem: &str, args: &PrintArgs) -> Result<(), Failure> {
        let path = |folder: &PathBuf, number: usize| folder.join(format!("{stem}-{number:03}.svg"));
        let pictures: Vec<_> = args
            .pictures
            .iter()
            .flat_map(|folder| (1..).map(|number| path(folder, number)).zip(handout.pictures()))
            .collect();
        let links = pictures
            .iter()
            .map(|(path, _)| link(path, self.path.as_deref()))
            .collect::<Result<Vec<_>, _>>()?;
        // The document comes first, so that one which is refused leaves no pictures behind.
        let document = match self.format {
            Format::Pdf => handout.pdf(args.paper.unwrap_or_default()).map_err(Failure::new)?,
            Format::Html => handout.html().into_bytes(),
            Format::Markdown if links.is_empty() => handout.markdown().into_bytes(),
            Format::Markdown => handout.markdown_with_pictures(&links).into_bytes(),
        };
        if let Some(folder) = &args.pictures {
            std::fs::create_dir_all(folder).map_err(|cause| {
                Failure::new(message!(
                    "print-no-folder",
                    name = folder.display().to_string(),
                    cause = cause.to_string()
                ))
            })?;
        }
        for (path, figure) in pictures {
            let mut file = OutputArgs { output: Some(path) }.open(&[])?;
            file.write_all(figure.svg().as_bytes())?;
            file.finish()?;
        }
        self.output.write_all(&document)?;
        self.output.finish()
    }
}

/// The address of a picture, as seen from a document.
fn link(picture: &Path, document: Option<&Path>) -> Result<String, Failure> {
    let picture = std::path::absolute(picture)?;
    let document = std::path::absolute(document.unwrap_or(Path::new("-")))?;
    let shared = picture.iter().zip(&document).take_while(|(a, b)| a == b).count();
    let encode = |&byte: &u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"-_.".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let up = document.iter().skip(shared + 1).map(|_| "..".to_owned());
    let down = picture.iter().skip(shared).map(|part| part.as_encoded_bytes().iter().map(encode).collect());
    Ok(up.chain(down).collect::<Vec<String>>().join("/"))
}
