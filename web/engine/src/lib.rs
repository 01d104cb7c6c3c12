//! The calls behind the web page: JSON in, JSON out. `web/page/whydoku.js` is their only caller, and
//! is the API to build on.
//!
//! It is built twice, so that the PDF writer loads only when it is wanted.

#[cfg(not(feature = "pdf"))]
mod calls;
#[cfg(not(feature = "pdf"))]
mod help;
mod refusal;
#[cfg(feature = "pdf")]
mod worksheet;

use wasm_bindgen::prelude::wasm_bindgen;
use whydoku::{Language, Translation};

#[cfg(not(feature = "pdf"))]
use calls::answer;
use refusal::Refusal;
#[cfg(feature = "pdf")]
use worksheet::answer;

type Outcome<T> = Result<T, Refusal>;

/// The result of one call. The reason that there is none is thrown as a string.
#[wasm_bindgen]
pub fn run(call: &str, tag: &str) -> Result<Vec<u8>, String> {
    let language = language(tag)?;
    answer(call, language).map_err(|Refusal(reason)| reason.in_language(language))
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

/// Gives the PDF writer a font. It needs a regular and a bold one before its first call.
#[cfg(feature = "pdf")]
#[wasm_bindgen]
pub fn add_font(file: Vec<u8>) -> Result<(), String> {
    whydoku::add_font(file).map_err(|fault| fault.to_string())
}

fn language(tag: &str) -> Result<Language, String> {
    serde_json::from_value(tag.into()).map_err(|fault| fault.to_string())
}
