//! `--language`, which every command takes.

use std::path::PathBuf;
use std::sync::OnceLock;

use clap::ValueEnum;

use super::Failure;
use crate::{Language, message};

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// The language that `--language` chose for this run.
pub(super) fn language() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

#[derive(clap::Args)]
pub(super) struct LanguageArgs {
    /// The language of the words: en; ms (Malay) or zh (Simplified Chinese), both machine-translated; or
    /// your own file or folder of messages [default: en]
    #[arg(long, alias = "lang", global = true, value_name = "en|ms|zh|FILE", display_order = 900)]
    language: Option<PathBuf>,
}

impl LanguageArgs {
    pub fn choose(self) -> Result<(), Failure> {
        let Some(path) = self.language else { return Ok(()) };
        let name = path.to_string_lossy();
        let language =
            Language::from_str(&name, true).map_err(|_| message!("language-unknown", name = &*name))?;
        CHOSEN.get_or_init(|| language);
        Ok(())
    }
}
