//! `techniques`: the catalogue, or a short lesson on one technique.

use std::io::Write;

use serde::Serialize;

use super::flags::WordingArgs;
use super::output::OutputArgs;
use super::{Failure, Outcome, present};
use crate::jobs::explain::Explanation;
use crate::jobs::options::Options;
use crate::present::document::catalogue::{self, Description};
use crate::present::document::{html, markdown};
use crate::puzzle::symbols::Symbols;
use crate::techniques::UnknownTechnique;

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
    example: Option<Explanation>,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let (format, options) = (
        args.output.format(args.format, Format::Text)?,
        args.wording.apply(&Options::default(), Symbols::Digits),
    );
    let mut chosen = catalogue::descriptions();
    if let Some(id) = &args.id {
        let is_an_id = chosen.iter().any(|one| one.id == id);
        chosen.retain(|one| if is_an_id { one.id == id } else { one.family == id });
        chosen.first().ok_or_else(|| Failure::new(UnknownTechnique(id.clone())))?;
    }
    let mut output = args.output.open(&[])?;
    let example = |one: &Description| {
        let mut example = one.example(&options)?;
        example.puzzle.extra.insert("title".into(), one.name.as_str().into());
        Some(example)
    };
    let pages: Vec<String> = match (format, &args.id, &chosen[..]) {
        (Format::Json, ..) => {
            let line = |description| {
                let example = args.id.as_ref().and_then(|_| example(description));
                serde_json::to_string(&Json { description, example })
            };
            vec![chosen.iter().map(line).collect::<Result<Vec<_>, _>>()?.join("\n") + "\n"]
        }
        (Format::Text, None, _) => vec![catalogue::table()],
        (Format::Markdown, None, _) => vec![catalogue::markdown()],
        (Format::Text, ..) => {
            chosen.iter().map(|one| one.lesson(&options, present::terminal(&output))).collect()
        }
        (Format::Markdown, ..) => {
            chosen.iter().filter_map(example).map(|one| markdown::explanation(&one, &options)).collect()
        }
        (Format::Html, Some(_), _) => {
            vec![html::explanations(
                &chosen.iter().filter_map(example).map(|one| (one, options.clone())).collect::<Vec<_>>(),
            )]
        }
        (Format::Svg, _, [one]) => {
            example(one).iter().map(|one| present::picture(one, 1, &options)).collect::<Result<_, _>>()?
        }
        _ => return Err(Failure::new("name one technique, as in `whydoku techniques x-wing`")),
    };
    output.write_all(pages.join("\n").as_bytes())?;
    output.finish().map(|()| Outcome::Done)
}
