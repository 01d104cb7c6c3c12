//! These need only the built-in font. `.ci/check-fonts` tries the system's.

use super::super::{Colour, Font, Paint, Scene, pdf};
use super::{advice, length, runs, words};
use crate::present::DocumentError;

const FONT: Font = Font::new(10.0);

/// What the glyphs stand for, from left to right.
fn as_seen(line: &str) -> String {
    let glyphs = runs(line, false).into_iter().flat_map(|run| run.glyphs);
    glyphs.map(|glyph| &line[glyph.text_range]).collect()
}

#[test]
fn each_direction_runs_its_own_way() {
    assert_eq!(as_seen("Dan אב גד 12 x"), "Dan 12 דג בא x");
    assert_eq!(as_seen("אב Dan Li גד"), "דג Dan Li בא");
}

#[test]
fn arabic_letters_join() {
    let glyphs = |line| runs(line, false).remove(0).glyphs.into_iter().map(|glyph| glyph.glyph_id);
    let alone = glyphs("ب").next().unwrap();
    assert!(glyphs("ببب").all(|joined| joined != alone));
}

#[test]
fn a_line_is_drawn_as_wide_as_it_measures() {
    for line in ["To AVOID a difficult r1c2–r3c4.", "Aminah (أمينة بنت علي) 5", "Zoe\u{308} 数独，好", ""]
    {
        for font in [FONT, FONT.bold()] {
            let drawn: f32 = runs(line, font.bold).iter().map(|run| length(&run.glyphs)).sum();
            assert!((drawn * font.size - font.width(line)).abs() < 0.01, "{line}");
        }
    }
}

#[test]
fn chinese_breaks_between_characters_and_never_before_a_stop() {
    assert_eq!(
        words("填r1c2，好。x-wing 1–9").collect::<Vec<_>>(),
        ["填", "r1c2，", "好。", "x-wing ", "1–9"]
    );
}

#[test]
fn wrapping_loses_nothing_and_keeps_within_the_width() {
    let text =
        "One  two 第一行只有一个空格。 Llanfairpwllgwyngyllgogerychwyrndrobwll e\u{301}e\u{301}\n\nend";
    for width in [1.0, 25.0, 60.0, 500.0] {
        let lines = FONT.wrap(text, width);
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        assert!(lines.iter().all(|line| !line.starts_with(['\u{301}', ' ']) && !line.ends_with(' ')));
        assert!(width < 20.0 || lines.iter().all(|line| FONT.width(line) < width + 0.1), "{lines:?}");
    }
    assert_eq!(FONT.wrap("aa bb cc\n\ndd", FONT.width("aa bb")), ["aa bb", "cc", "", "dd"]);
}

#[test]
fn a_shortened_text_keeps_whole_letters() {
    let text = "e\u{301}".repeat(9);
    assert_eq!(FONT.shortened(&text, 500.0), text);
    assert_eq!(FONT.shortened(&text, FONT.width("ééé…") + 1.0), "e\u{301}".repeat(3) + "…");
    assert_eq!(FONT.shortened(&text, 0.0), "…");
}

#[test]
fn a_missing_character_names_its_font() {
    let said = advice("த数，").to_string();
    assert!(said.contains("த 数 ，"), "{said}");
    assert!(said.contains("Noto Sans Tamil (fonts-noto-core), Noto Sans CJK SC (fonts-noto-cjk)"), "{said}");
    let mut page = Scene::new(99.0, 99.0);
    page.text((9.0, 9.0), "Ünal \u{378}\u{200d}", FONT);
    let fault = pdf::document("", &[page], &[]).unwrap_err();
    assert!(matches!(fault, DocumentError::MissingCharacters(_)) && fault.to_string().contains("U+0378"));
}

#[test]
fn grey_is_black_ink_alone() {
    let mut page = Scene::new(99.0, 99.0);
    page.circle((9.0, 9.0), 5.0, Paint::fill(Colour(0x333333)).outlined(Colour::RED, 1.0));
    let bytes = pdf::document("", &[page], &[]).unwrap();
    let streams = memchr::memmem::find_iter(&bytes, b"stream\n");
    let inflated =
        streams.filter_map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&bytes[at + 7..]).ok());
    let content = String::from_utf8_lossy(&inflated.flatten().collect::<Vec<_>>()).into_owned();
    assert!(content.contains("0.2 g") && content.contains(" RG") && !content.contains(" rg"), "{content}");
}
