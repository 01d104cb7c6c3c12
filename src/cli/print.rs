//! Writes teaching material. `worksheet`, `lesson` and `course` share it.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::output::{Output, OutputArgs};
use super::{Failure, exit};
use crate::present::render::pdf::Paper;
use crate::teach::handout::Handout;
use crate::teach::{Material, markup, pages};

#[derive(clap::Args)]
#[command(next_help_heading = "Printing")]
pub(super) struct PrintArgs {
    #[command(flatten)]
    pub output: OutputArgs,
    /// The form of the result [default: pdf]
    #[arg(long)]
    format: Option<Format>,
    /// The size of a PDF's pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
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
        return Err(Failure::new("a PDF cannot be shown in a terminal; name a file, as in -o sheet.pdf"));
    }
    Ok(())
}

impl PrintArgs {
    /// Whether a flag asks for a document.
    pub fn is_asked(&self) -> bool {
        self.output.output.is_some() || self.format.is_some()
    }

    pub fn open(&self, inputs: &[PathBuf]) -> Result<Printer<'_>, Failure> {
        let target = |file: &OutputArgs, format: Option<Format>| {
            let path = file.output.clone();
            if let (None, Some(named)) = (format, path.as_ref().filter(|path| path.extension().is_some())) {
                let name = named.display();
                return Err(Failure::new(format!(
                    "{name} ends in none of .pdf, .html and .md; add --format"
                )));
            }
            let (output, format) = (file.open(inputs)?, format.unwrap_or(Format::Pdf));
            if format == Format::Pdf {
                refuse_terminal(&output)?;
            }
            Ok(Target { output, format, path })
        };
        if self.output.is(self.key.as_deref()) {
            return Err(Failure::new("--key and -o name the same file; leave out --key to get one document"));
        }
        let sheets = target(&self.output, self.format.or(self.output.format_by_extension()))?;
        let key = self.key.clone().map(|path| OutputArgs { output: Some(path) });
        let key = key.map(|file| target(&file, Some(file.format(None, sheets.format)?))).transpose()?;
        Ok(Printer { args: self, sheets, key })
    }
}

impl Printer<'_> {
    pub fn print(self, material: Material) -> Result<(), Failure> {
        material.notes.iter().for_each(|note| exit::tell(format_args!("note: {note}")));
        let Some(key) = self.key else { return self.sheets.write(&material.joined(), "picture", self.args) };
        self.sheets.write(&material.sheets, "picture", self.args)?;
        key.write(&material.key, "answer", self.args)
    }
}

impl Target {
    fn write(mut self, handout: &Handout, stem: &str, args: &PrintArgs) -> Result<(), Failure> {
        let path = |folder: &PathBuf, number: usize| folder.join(format!("{stem}-{number:03}.svg"));
        let pictures: Vec<_> = args
            .pictures
            .iter()
            .flat_map(|folder| (1..).map(|number| path(folder, number)).zip(handout.figures()))
            .collect();
        let links = pictures
            .iter()
            .map(|(path, _)| link(path, self.path.as_deref()))
            .collect::<Result<Vec<_>, _>>()?;
        // The document comes first, so that one which is refused leaves no pictures behind.
        let document = match self.format {
            Format::Pdf => pages::pdf(handout, args.paper).map_err(Failure::new)?,
            Format::Html => markup::html(handout).into_bytes(),
            Format::Markdown => markup::markdown(handout, &links).into_bytes(),
        };
        if let Some(folder) = &args.pictures {
            std::fs::create_dir_all(folder)
                .map_err(|cause| Failure::new(format!("cannot make {}: {cause}", folder.display())))?;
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
