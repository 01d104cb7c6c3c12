//! Spaces in scripts that put none between words.
//!
//! A slot may hold `5` or `红色`, and only the first wants a space beside it. So messages and code put
//! spaces everywhere, and those that the script does not want are taken out afterwards.

/// Stands for a space that must stay. Unicode reserves it for a program's own use.
pub(super) const KEPT_SPACE: &str = "\u{FDD0}";

/// Chinese and Japanese punctuation, which brings its own room.
fn is_wide_punctuation(character: char) -> bool {
    matches!(character, '\u{3001}'..='\u{301F}' | '！' | '（' | '）' | '，' | '：' | '；' | '？')
}

/// Whether the character is of a script without spaces: Han or kana.
pub(crate) fn is_unspaced(character: char) -> bool {
    is_wide_punctuation(character) || matches!(character, '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}')
}

/// The text without each single space that lies between two such characters, or beside their
/// punctuation. A run of spaces is there to line something up.
pub(crate) fn closed_up(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let is_quoted = |character| is_unspaced(character) || matches!(character, '“' | '”');
    let is_unwanted = |at: usize| match (text[..at].chars().next_back(), text[at + 1..].chars().next()) {
        (Some(before), Some(after)) if before != ' ' && after != ' ' => {
            is_wide_punctuation(before)
                || is_wide_punctuation(after)
                || is_unspaced(before) && is_quoted(after)
                || is_quoted(before) && is_unspaced(after)
        }
        _ => false,
    };
    let kept = text.char_indices().filter(|&(at, character)| character != ' ' || !is_unwanted(at));
    kept.map(|(_, character)| character).collect()
}
