//! Which typeface sets each part of a word: a given one, else the built-in one, else one of the system's.

use std::ops::Range;

use itertools::Itertools;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::typeface::Typeface;
use super::{given, installed};

/// A part of a text in one script and one typeface.
pub(super) struct Piece {
    pub range: Range<usize>,
    pub script: Script,
    pub typeface: &'static Typeface,
}

/// Spaces, digits and plain punctuation count as Latin, so that they look the same beside every script.
fn script_of(grapheme: &str) -> Script {
    match grapheme.chars().next() {
        Some(first) if !first.is_ascii() => first.script(),
        _ => Script::Latin,
    }
}

pub(super) fn pieces(word: &str, bold: bool) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = vec![];
    let letters = word.grapheme_indices(true).map(|(at, letter)| (at..at + letter.len(), script_of(letter)));
    for alike in letters.collect_vec().chunk_by(|a, b| a.1 == b.1) {
        let (whole, script) = (alike[0].0.start..alike[alike.len() - 1].0.end, alike[0].1);
        let is_main = matches!(script, Script::Latin | Script::Common | Script::Inherited);
        // A sign that many scripts share is looked for in the font of the letters before it.
        let sought = pieces.last().filter(|_| script == Script::Common).map_or(script, |last| last.script);
        let find = |text: &str| {
            let mut own = given::typefaces(bold, is_main).into_iter();
            own.find(|typeface| typeface.covers(text)).or_else(|| installed::covering(text, sought, bold))
        };
        // Letters join only within one typeface.
        let for_all = if is_main { None } else { find(&word[whole]) };
        for (range, _) in alike {
            let typeface = for_all.or_else(|| find(&word[range.clone()])).unwrap_or(Typeface::built_in(bold));
            match pieces.last_mut() {
                Some(last) if last.script == script && std::ptr::eq(last.typeface, typeface) => {
                    last.range.end = range.end;
                }
                _ => pieces.push(Piece { range: range.clone(), script, typeface }),
            }
        }
    }
    pieces
}
