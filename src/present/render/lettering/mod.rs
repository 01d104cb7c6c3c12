//! Text in any script as glyphs. A line is cut into words, a word into pieces of one script and one
//! typeface, and each piece is shaped alone. So widths add up, and a word is measured once.

mod advice;
mod choice;
mod given;
mod installed;
mod memo;
#[cfg(test)]
mod tests;
mod typeface;

use std::ops::Range;
use std::rc::Rc;

use krilla::text::KrillaGlyph;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::Script;
use unicode_segmentation::UnicodeSegmentation;

pub(crate) use advice::advice;
use choice::Piece;
pub use given::add_font;
use memo::Memo;
use typeface::Typeface;

use super::{Font, Paint};

/// Glyphs of one typeface, from left to right. Lengths are shares of the font size.
pub(super) struct Run {
    pub typeface: &'static Typeface,
    /// Each says which part of the line it stands for.
    pub glyphs: Vec<KrillaGlyph>,
}

impl Run {
    /// A typeface without a bold is thickened with an outline.
    pub fn paint(&self, font: Font) -> Paint {
        let paint = Paint::fill(font.colour);
        if font.bold && !self.typeface.is_bold {
            paint.outlined(font.colour, 0.035 * font.size)
        } else {
            paint
        }
    }
}

fn length(glyphs: &[KrillaGlyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.x_advance).sum()
}

/// As a share of the font size.
pub(super) fn capital_height() -> f32 {
    given::main_typeface().and_then(Typeface::digit_height).unwrap_or(0.73)
}

/// The parts between which a line may end, each with the spaces after it.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    // A break at a hyphen or a slash would cut ids, ranges and the notation of chains.
    let is_gap = |character: char| matches!(character, ' ' | '\u{200b}' | '\u{2e80}'..);
    let is_wanted = move |&end: &usize| {
        end == text.len() || text[..end].ends_with(is_gap) || text[end..].starts_with(is_gap)
    };
    let ends = unicode_linebreak::linebreaks(text).map(|(end, _)| end).filter(is_wanted);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

pub(super) fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// A word's width, as a share of the font size.
pub(super) fn advance(word: &str, bold: bool) -> f32 {
    thread_local!(static WIDTHS: Memo<bool, f32> = Memo::default());
    let of_piece = |piece: Piece| length(&shaped(&word[piece.range], piece.typeface, piece.script, None));
    WIDTHS.with(|memo| memo.get(bold, word, || choice::pieces(word, bold).into_iter().map(of_piece).sum()))
}

fn shaped(text: &str, typeface: &Typeface, script: Script, is_leftward: Option<bool>) -> Rc<[KrillaGlyph]> {
    type Key = (*const Typeface, Script, Option<bool>);
    thread_local!(static GLYPHS: Memo<Key, Rc<[KrillaGlyph]>> = Memo::default());
    let key = (std::ptr::from_ref(typeface), script, is_leftward);
    GLYPHS.with(|memo| memo.get(key, text, || typeface.shape(text, script, is_leftward).into()))
}

/// One line as it is seen, from left to right. Its first letter decides its direction.
pub(super) fn runs(line: &str, bold: bool) -> Vec<Run> {
    if line.is_empty() {
        return vec![];
    }
    let shifted = |range: &Range<usize>, by: usize| range.start + by..range.end + by;
    let (mut pieces, mut start) = (vec![], 0);
    for word in words(line) {
        let own = choice::pieces(word, bold).into_iter();
        pieces.extend(own.map(|piece| Piece { range: shifted(&piece.range, start), ..piece }));
        start += word.len();
    }
    let (levels, stretches) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
    let mut runs = vec![];
    for stretch in stretches {
        let is_leftward = levels[stretch.start].is_rtl();
        let cut = |piece: &Piece| Piece {
            range: piece.range.start.max(stretch.start)..piece.range.end.min(stretch.end),
            ..*piece
        };
        let mut within: Vec<Piece> = pieces.iter().map(cut).filter(|piece| !piece.range.is_empty()).collect();
        if is_leftward {
            within.reverse();
        }
        for alike in within.chunk_by(|a, b| std::ptr::eq(a.typeface, b.typeface)) {
            let mut run = Run { typeface: alike[0].typeface, glyphs: vec![] };
            for Piece { range, script, .. } in alike {
                let glyphs = shaped(&line[range.clone()], run.typeface, *script, Some(is_leftward));
                run.glyphs.extend(glyphs.iter().map(|glyph| KrillaGlyph {
                    text_range: shifted(&glyph.text_range, range.start),
                    ..*glyph
                }));
            }
            runs.push(run);
        }
    }
    runs
}

/// Each run of a line, with how far right of the line's anchor it starts.
pub(super) fn placed(runs: &[Run], font: Font) -> impl Iterator<Item = (f32, &Run)> {
    let width = move |run: &Run| length(&run.glyphs) * font.size;
    let left = -runs.iter().map(width).sum::<f32>() * font.align.share();
    runs.iter().scan(left, move |x, run| Some((std::mem::replace(x, *x + width(run)), run)))
}

/// The characters of a line that would print as empty boxes.
pub(super) fn missing<'a>(line: &'a str, runs: &'a [Run]) -> impl Iterator<Item = char> + 'a {
    let boxes = runs.iter().flat_map(|run| &run.glyphs).filter(|glyph| glyph.glyph_id.to_u32() == 0);
    boxes.flat_map(|glyph| line[glyph.text_range.clone()].chars()).filter(|character| !character.is_control())
}
