//! The shape of the code, as docs/architecture.md gives it.

use std::collections::HashSet;
use std::path::Path;

use regex::Regex;

/// From the bottom. A module may use those on its own floor and below.
const FLOORS: [&[&str]; 9] = [
    &["messages"],
    &["puzzle"],
    &["proof"],
    &["solver", "techniques"],
    &["wording"],
    &["jobs"],
    &["formats"],
    &["present"],
    &["teach"],
];

/// The path and text of each file under a folder.
fn files(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = format!("{folder}/{}", entry.unwrap().file_name().display());
        match root.join(&path).is_dir() {
            true => files(&path),
            false if path.ends_with(".bin") => vec![],
            false => vec![(path.clone(), std::fs::read_to_string(root.join(path)).unwrap())],
        }
    };
    std::fs::read_dir(root.join(folder)).unwrap().flat_map(read).collect()
}

/// The Rust under a folder, without tests and comments.
fn code(folder: &str) -> Vec<(String, String)> {
    let aside = Regex::new(r"(?m)^\s*//.*$|(?s)#\[cfg\(test\)\]\nmod tests \{.*").unwrap();
    let sources =
        files(folder).into_iter().filter(|(path, _)| path.ends_with(".rs") && !path.contains("/tests"));
    sources.map(|(path, text)| (path, aside.replace_all(&text, "").into_owned())).collect()
}

fn captured(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn floor_of(module: &str) -> Option<usize> {
    FLOORS.iter().position(|floor| floor.contains(&module))
}

/// The modules that a file names, directly or through what `lib.rs` exports.
fn modules_used(text: &str) -> Vec<String> {
    let exports = Regex::new(r"pub use (\w+)::([^;]*);").unwrap();
    let home = |name: String| {
        let mut all = exports.captures_iter(include_str!("../../src/lib.rs"));
        let export = all.find(|export| {
            export[2].rsplit("::").next().unwrap().split(['{', ',', ' ', '\n', '}']).any(|own| own == name)
        });
        export.map_or(name, |export| export[1].to_owned())
    };
    first_names(text).into_iter().map(home).collect()
}

/// The first name of each path that starts at the crate.
fn first_names(text: &str) -> Vec<String> {
    let lists = captured(r"crate::\{([^;]*)\};", text);
    let listed = lists.iter().flat_map(|list| captured(r"(?:^|,)\s*(\w+)", list));
    listed.chain(captured(r"\bcrate::(\w+)", text)).collect()
}

#[test]
fn no_import_points_up() {
    let mut faults = vec![];
    for (path, text) in [code("src"), code("techniques")].concat() {
        let module = path.trim_start_matches("src/").split('/').next().unwrap();
        let Some(own) = floor_of(module) else {
            assert!(["cli", "lib.rs", "main.rs"].contains(&module), "{path} is on no floor");
            continue;
        };
        let above =
            modules_used(&text).into_iter().filter(|used| used == "cli" || floor_of(used) > Some(own));
        faults.extend(above.map(|used| format!("{path} uses {used}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert_eq!(modules_used("use crate::{Walkthrough, jobs::solve};"), ["present", "jobs"]);
}

#[test]
fn the_command_calls_only_the_public_api() {
    for (path, text) in code("src/cli") {
        let private: Vec<_> =
            first_names(&text).into_iter().filter(|name| floor_of(name).is_some()).collect();
        assert!(private.is_empty(), "{path} uses {private:?}");
    }
}

#[test]
fn every_technique_file_opens_with_what_why_and_an_example() {
    for (path, text) in files("techniques") {
        let is_explained = ["**What.**", "**Why.**", "**Example.**"].iter().all(|part| text.contains(part));
        assert!(is_explained || !text.contains("Technique::new("), "{path}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let known: HashSet<String> =
        files("messages/en").iter().flat_map(|(_, text)| captured(r"(?m)^([\w-]+) *=", text)).collect();
    let sources = [code("src"), code("techniques"), code("web/engine"), code("python/src")].concat();
    let named =
        sources.iter().flat_map(|(_, text)| captured(r#"(?:message!|Phrase::new)\(\s*"([^"]+)""#, text));
    let (found, missing): (Vec<_>, Vec<_>) = named.partition(|id| known.contains(id));
    assert!(missing.is_empty() && found.len() > 500, "{missing:?}");
}

#[test]
fn no_sentence_is_written_in_the_code() {
    // Flag help stays with clap, and these others are for programmers.
    let aside =
        Regex::new(r"(?s)#!?\[(arg|command|allow)\(.*?\)\]|(expect|debug_assert!|unreachable!)\(.*?\)")
            .unwrap();
    let escapes = Regex::new(r#"'\\?"'|\\\n"#).unwrap();
    // Commands for the help, words that are looked for in input, a released `&str` error, and names of fonts.
    const NOT_SAID: [&str; 6] = [
        "src/present/render/lettering/advice.rs",
        "src/present/render/lettering/installed.rs",
        "src/cli/examples.rs",
        "src/formats/prose.rs",
        "src/formats/names.rs",
        "src/jobs/tutor/hint.rs",
    ];
    let mut faults = vec![];
    for (path, text) in [code("src"), code("techniques")].concat() {
        let text = escapes.replace_all(&text, "");
        let literals = captured(r#""((?:[^"\\]|\\.)*)""#, &aside.replace_all(&text, ""));
        let is_sentence = |literal: &String| {
            literal.split(' ').filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic)).count()
                >= 4
        };
        let sentences = literals.into_iter().filter(is_sentence);
        faults.extend(
            sentences
                .filter(|_| !NOT_SAID.contains(&path.as_str()))
                .map(|sentence| format!("{path}: {sentence}")),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
