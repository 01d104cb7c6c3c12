//! The calls behind the web page: JSON in, JSON out. `web/page/whydoku.js` is their only caller, and
//! is the API to build on.
//!
//! It is built twice, so that the PDF writer and its fonts load only when they are wanted.

#[cfg(not(feature = "pdf"))]
mod calls;
#[cfg(not(feature = "pdf"))]
mod help;
#[cfg(feature = "pdf")]
mod worksheet;

use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(not(feature = "pdf"))]
use calls::answer;
#[cfg(feature = "pdf")]
use worksheet::answer;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// The result of one call. The reason that there is none is thrown as a string.
#[wasm_bindgen]
pub fn run(call: &str) -> Result<Vec<u8>, String> {
    answer(call).map_err(|error| error.to_string())
}
