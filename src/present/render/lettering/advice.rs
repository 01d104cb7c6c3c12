//! Which font to install for characters that none has.

use itertools::Itertools;
use unicode_script::{Script, UnicodeScript};

use crate::message;
use crate::messages::Message;

const EAST_ASIAN: &str = "Noto Sans CJK SC";
/// A whole book in Chinese lacks hundreds.
const MOST_SHOWN: usize = 20;

/// The family of the Noto fonts that is made for a script.
pub(super) fn noto_family(script: Script) -> Option<String> {
    use Script::*;
    Some(match script {
        Common | Inherited | Unknown => return None,
        Han | Hiragana | Katakana | Hangul | Bopomofo => EAST_ASIAN.into(),
        Latin | Greek | Cyrillic => "Noto Sans".into(),
        Tibetan => "Noto Serif Tibetan".into(),
        _ => format!("Noto Sans {}", script.full_name().replace('_', " ")),
    })
}

/// A font that has a character, with its package in Debian and Ubuntu.
fn font_for(character: char) -> Option<String> {
    let family = match character {
        '\u{3000}'..='\u{30ff}' | '\u{ff00}'..='\u{ffef}' => EAST_ASIAN.into(),
        '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1f9ff}' => return Some("Symbola (fonts-symbola)".into()),
        _ => noto_family(character.script())?,
    };
    let package = if family == EAST_ASIAN { "fonts-noto-cjk" } else { "fonts-noto-core" };
    Some(format!("{family} ({package})"))
}

/// Names the characters, and the fonts that would print them.
pub(crate) fn advice(missing: &str) -> Message {
    let shown = |character: char| match character.script() {
        Script::Unknown => format!("U+{:04X}", u32::from(character)),
        _ => character.into(),
    };
    let more = missing.chars().nth(MOST_SHOWN).map(|_| "…".into());
    let characters = missing.chars().take(MOST_SHOWN).map(shown).chain(more).join(" ");
    match missing.chars().filter_map(font_for).unique().join(", ") {
        fonts if fonts.is_empty() => message!("font-unknown", characters),
        fonts => message!("font-to-install", characters, fonts),
    }
}
