//! Rough measures of text, for the build without fonts. `lettering` has the true ones.

/// Chinese, Japanese and Korean characters are square, and a line may end after any of them.
fn is_square(character: char) -> bool {
    character >= '\u{2e80}'
}

pub(super) fn capital_height() -> f32 {
    0.73
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|character| character == ' ' || is_square(character))
}

pub(super) fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// A digit's width stands for every letter's.
pub(super) fn advance(word: &str, bold: bool) -> f32 {
    let digit = if bold { 0.696 } else { 0.636 };
    word.chars().map(|character| if is_square(character) { 1.0 } else { digit }).sum()
}
