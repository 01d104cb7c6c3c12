//! `--language`, which every command takes, and `messages`, which gives a translator the text.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use clap::ValueEnum;
use itertools::Itertools;

use super::output::OutputArgs;
use super::{Failure, Outcome, exit};
use crate::{Language, Message, Translation, message};

const MOST_NOTES: usize = 10;

static CHOSEN: OnceLock<Language> = OnceLock::new();
/// What the user's own messages lack. The languages that are built in lack nothing.
static MISSING: OnceLock<Vec<String>> = OnceLock::new();

/// The language that `--language` chose for this run.
pub(super) fn language() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

#[derive(clap::Args)]
pub(super) struct LanguageArgs {
    /// The language of the words: en; ms (Malay) or zh (Simplified Chinese), both machine-translated; or
    /// your own file or folder of messages [default: en]
    #[arg(long, alias = "lang", global = true, value_name = "en|ms|zh|FILE", help_heading = "Language")]
    language: Option<PathBuf>,
}

impl LanguageArgs {
    pub fn choose(self) -> Result<(), Failure> {
        let Some(path) = self.language else { return Ok(()) };
        let language = Language::from_str(&path.to_string_lossy(), true).or_else(|_| install(&path))?;
        CHOSEN.get_or_init(|| language);
        Ok(())
    }
}

/// The name of the file or folder, such as `ta.ftl`, is the language's tag.
fn install(path: &Path) -> Result<Language, Failure> {
    let name = path.display().to_string();
    if !path.exists() {
        return Err(message!("language-unknown", name).into());
    }
    let mut translation = Translation::new(&path.file_stem().unwrap_or_default().to_string_lossy());
    for file in files(path).map_err(|cause| unreadable(path, &cause))? {
        let text = read(&file).map_err(|cause| unreadable(&file, &cause))?;
        translation.add(&file.display().to_string(), &text).map_err(Failure::new)?;
    }
    let (notes, missing) = (translation.notes(), MISSING.get_or_init(|| translation.missing()));
    notes.iter().take(MOST_NOTES).for_each(exit::note);
    if notes.len() > MOST_NOTES {
        exit::note(message!("more-notes", count = notes.len() - MOST_NOTES));
    }
    let installed = translation.install(Language::Custom);
    installed.map_err(|fault| message!("in-file", file = &name, reason = fault.reason().clone()))?;
    if let Some(first) = missing.first() {
        exit::note(message!("language-incomplete", name, count = missing.len(), first));
    }
    Ok(Language::Custom)
}

fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let all: Vec<_> = fs::read_dir(path)?.map_ok(|entry| entry.path()).try_collect()?;
    let is_fluent = |file: &PathBuf| file.is_file() && file.extension().is_some_and(|end| end == "ftl");
    Ok(all.into_iter().filter(is_fluent).sorted().collect())
}

/// Of a file that is too long, just enough to be refused.
fn read(path: &Path) -> io::Result<String> {
    let mut bytes = vec![];
    File::open(path)?.take(Translation::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > Translation::MOST_BYTES {
        return Ok(String::from_utf8_lossy(&bytes).into_owned());
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other(message!("language-not-utf-8").to_string()))
}

fn unreadable(path: &Path, cause: &io::Error) -> Message {
    message!("cannot-read", name = path.display().to_string(), cause = cause.to_string())
}

#[derive(clap::Args)]
pub(super) struct MessagesArgs {
    /// List only the ids that the file or folder of --language lacks
    #[arg(long)]
    missing: bool,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn messages(args: MessagesArgs) -> Result<Outcome, Failure> {
    let mut output = args.output.open(&[])?;
    if args.missing {
        MISSING.get().into_iter().flatten().try_for_each(|id| writeln!(output, "{id}"))?;
    } else {
        output.write_all(language().messages().as_bytes())?;
    }
    output.finish().map(|()| Outcome::Done)
}
