//! `techniques`: the catalogue, or a short lesson on one technique.

use std::io::Write;

use itertools::Itertools;
use serde::Serialize;

use super::flags::WordingArgs;
use super::output::OutputArgs;
use super::{Failure, Outcome, Said, present};
use crate::{Catalogue, Description, Document, Explanation, Options, Symbols, Walkthrough, message};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A technique or a family to explain; without one, list them all
    id: Option<String>,
    /// The form of the result; HTML needs an ID, and SVG a single technique [default: text]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    wording: WordingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(alias = "table")]
    Text,
    Json,
    Markdown,
    Html,
    Svg,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    description: &'a Description,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<&'a Explanation>,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let format = args.output.format(args.format, Format::Text)?;
    let options = args.wording.apply(&Options::default(), Symbols::Digits);
    let all = Catalogue::all(options.language);
    let chosen = match &args.id {
        Some(id) => all.only(id).map_err(Failure::new)?,
        None => all,
    };
    let mut output = args.output.open(&[])?;
    let examples = || chosen.entries.iter().filter_map(|one| one.example(&options));
    let text = match (format, &args.id, &chosen.entries[..]) {
        (Format::Json, id, entries) => {
            let line = |description: &Description| {
                let example = id.as_ref().and_then(|_| description.example(&options));
                let json = Json { description, example: example.as_ref().map(Walkthrough::explanation) };
                serde_json::to_string(&json).map(|line| line + "\n")
            };
            entries.iter().map(line).try_collect()?
        }
        (Format::Text, None, _) => format!("{}\n{}\n", chosen.text(), message!("catalogue-advice").said()),
        (Format::Markdown, None, _) => chosen.markdown(),
        (Format::Text, _, entries) => {
            entries.iter().map(|one| one.text(&options, present::terminal(&output))).join("\n")
        }
        (Format::Markdown, ..) => examples().collect::<Document>().markdown(),
        (Format::Html, Some(_), _) => examples().collect::<Document>().html(),
        (Format::Svg, _, [_]) => {
            examples().flat_map(|example| example.pictures()).map(|picture| picture.svg()).collect()
        }
        _ => return Err(Failure::new(message!("catalogue-name-one"))),
    };
    output.write_all(text.as_bytes())?;
    output.finish().map(|()| Outcome::Done)
}
