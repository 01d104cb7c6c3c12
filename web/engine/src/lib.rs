//! What the page's engines share. Each of them, in `engines/`, is a WebAssembly file of its own, so that it
//! loads only when it is wanted. `web/page/job.js` is their only caller.

mod refusal;

pub use refusal::Refusal;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;
use whydoku::{Language, Options, Symbols, Translation, Voice};

pub type Outcome<T> = Result<T, Refusal>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wording {
    voice: Voice,
    symbols: Symbols,
}

impl Wording {
    pub fn options(self, language: Language) -> Options {
        let mut options = Options::default();
        (options.voice, options.symbols, options.language) = (self.voice, self.symbols, language);
        options
    }
}

/// The result of one call, in the language with this tag. The reason that there is none is thrown as a string.
pub fn answer_in(tag: &str, answer: impl FnOnce(Language) -> Outcome<Vec<u8>>) -> Result<Vec<u8>, String> {
    let language = language(tag)?;
    answer(language).map_err(|Refusal(reason)| reason.in_language(language))
}

/// Gives a language its messages, once and before its first use. Only English is built in.
#[wasm_bindgen]
pub fn install(tag: &str, messages: &str) -> Result<(), String> {
    let (language, mut translation) = (language(tag)?, Translation::new(tag));
    translation
        .add(tag, messages)
        .and_then(|()| translation.install(language))
        .map_err(|fault| fault.to_string())
}

fn language(tag: &str) -> Result<Language, String> {
    serde_json::from_value(tag.into()).map_err(|fault| fault.to_string())
}
