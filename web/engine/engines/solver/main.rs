//! Reads, makes, grades and explains puzzles.

mod help;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;
use whydoku::{
    Attempt, Depth, Generator, Language, PlayingBoard, Puzzle, ReadOptions, Reader, Record, Request,
    Walkthrough, message,
};
use whydoku_engine::{Outcome, Wording, answer_in};

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
enum Call {
    Read { text: String },
    Generate { request: Request, count: usize },
    Board { puzzle: Puzzle, wording: Wording },
    Grade { puzzle: Puzzle },
    Explain { puzzle: Puzzle, wording: Wording },
    Hint { puzzle: Puzzle, attempt: Attempt, depth: Depth, wording: Wording },
    Check { puzzle: Puzzle, attempt: Attempt, wording: Wording },
    Why { puzzle: Puzzle, attempt: Attempt, question: String, wording: Wording },
}

#[wasm_bindgen]
pub fn run(call: &str, tag: &str) -> Result<Vec<u8>, String> {
    answer_in(tag, |language| answer(call, language))
}

fn answer(call: &str, language: Language) -> Outcome<Vec<u8>> {
    let result = match serde_json::from_str(call)? {
        Call::Read { text } => read(&text, language),
        Call::Generate { request, count } => generate(&request, count)?,
        Call::Board { puzzle, wording } => json!(PlayingBoard::new(&puzzle, &wording.options(language))),
        Call::Grade { puzzle } => help::grade(&puzzle, language),
        Call::Explain { puzzle, wording } => {
            let options = wording.options(language);
            help::illustrated(&Walkthrough::new(whydoku::explain(&puzzle, &options), &options))
        }
        Call::Hint { puzzle, attempt, depth, wording } => {
            help::hint(&puzzle, &attempt, depth, &wording.options(language))
        }
        Call::Check { puzzle, attempt, wording } => {
            help::check(&puzzle, &attempt, &wording.options(language))
        }
        Call::Why { puzzle, attempt, question, wording } => {
            help::why(&puzzle, &attempt, question.parse()?, &wording.options(language))?
        }
    };
    Ok(serde_json::to_vec(&result)?)
}

fn read(text: &str, language: Language) -> Value {
    let found = |record: Record| {
        let Attempt { entries, marks, .. } = record.attempt().unwrap_or_default();
        let Record { puzzle, symbols, notes, .. } = record;
        let notes: Vec<_> = notes.iter().map(|note| note.in_language(language)).collect();
        json!({ "puzzle": puzzle, "attempt": { "entries": entries, "marks": marks }, "symbols": symbols, "notes": notes })
    };
    Reader::new(text.as_bytes(), ReadOptions::default())
        .map(|record| {
            record.map_or_else(|error| json!({ "error": error.to_message().in_language(language) }), found)
        })
        .collect()
}

fn generate(request: &Request, count: usize) -> Outcome<Value> {
    let puzzles: Vec<Puzzle> = Generator::new(request)?.puzzles().take(count).collect();
    if puzzles.len() < count {
        return Err(message!("generate-too-few", made = puzzles.len()).into());
    }
    Ok(json!(puzzles))
}
