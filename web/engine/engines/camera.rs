//! Reads a photo or a screenshot.

use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;
use whydoku::{Doubt, Language, Photo, ReadOptions};
use whydoku_engine::answer_in;

#[wasm_bindgen]
pub fn run(_call: &str, tag: &str, file: &[u8]) -> Result<Vec<u8>, String> {
    answer_in(tag, |language| {
        Ok(serde_json::to_vec(&worded(Photo::read(file, &ReadOptions::default())?, language))?)
    })
}

fn worded(mut photo: Photo, language: Language) -> Value {
    let notes = |photo: &Photo| photo.notes().iter().map(|note| note.in_language(language)).collect();
    let doubt = |&Doubt { cell, reason, .. }: &Doubt| json!({ "cell": cell, "reason": reason, "text": reason.message().in_language(language) });
    let mut result = json!(photo);
    result["notes"] = notes(&photo);
    result["doubts"] = photo.doubts.iter().map(doubt).collect();
    // What is left to say once every cell has been put right.
    (photo.doubts, photo.unread_handwriting, photo.has_one_solution) = (vec![], vec![], true);
    result["warnings"] = notes(&photo);
    result
}
