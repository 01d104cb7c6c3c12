//! Every language that is built in has every message, with the same values.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use whydoku::{Language, Translation};

use super::outline::{Outline, outlines};
use super::translated;

#[test]
fn no_message_is_missing_unknown_or_repeated() {
    for language in translated() {
        let mut translation = Translation::new(language.tag());
        translation.add(language.tag(), &language.messages()).unwrap();
        let notes: Vec<_> = translation.notes().iter().map(ToString::to_string).collect();
        assert!(notes.is_empty(), "{notes:#?}");
        assert!(translation.missing().is_empty(), "{language:?} lacks {:?}", translation.missing());
    }
}

fn shown<'a>(name: &str, all: &'a BTreeMap<String, Outline>) -> BTreeSet<&'a String> {
    let Some(outline) = all.get(name) else { return BTreeSet::new() };
    outline.references.iter().flat_map(|other| shown(other, all)).chain(&outline.shows).collect()
}

#[test]
fn no_value_or_case_is_dropped() {
    let (english, mut faults) = (outlines(Language::English), vec![]);
    for language in translated() {
        let all = outlines(language);
        for name in all.keys() {
            let (wanted, own) = (shown(name, &english), shown(name, &all));
            // A value may be put into words case by case, and a sentence may do without the word "digit".
            let is_worded = |value: &str| own.iter().any(|case| case.starts_with(&format!("{value} [")));
            let dropped =
                wanted.difference(&own).filter(|value| !value.starts_with("$symbols") && !is_worded(value));
            faults.extend(dropped.map(|value| format!("{}: {name} lacks {value}", language.tag())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_file_says_that_it_is_machine_translated() {
    for language in translated() {
        for file in fs::read_dir(format!("messages/{}", language.tag())).unwrap() {
            let path = file.unwrap().path();
            let opening: String = fs::read_to_string(&path).unwrap().lines().take(2).collect();
            assert!(opening.to_lowercase().contains("machine-translated"), "{path:?}");
        }
    }
}
