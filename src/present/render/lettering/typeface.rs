//! One font at one weight, ready to shape text and to be embedded.

use std::sync::LazyLock;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::{self, Tag};
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_script::Script;

const WEIGHT_AXIS: &[u8; 4] = b"wght";

pub(in crate::present::render) struct Typeface {
    pub face: rustybuzz::Face<'static>,
    pub embedded: krilla::text::Font,
    pub is_bold: bool,
}

impl Typeface {
    /// One face of a font file. `bold` sets the weight of a variable font; another has only its own.
    pub(super) fn new(file: &'static [u8], index: u32, bold: bool) -> Option<Self> {
        let mut face = ttf_parser::Face::parse(file, index).ok().filter(has_outlines)?;
        let (axis, weight) = (Tag::from_bytes(WEIGHT_AXIS), if bold { 700.0 } else { 400.0 });
        let varies = face.variation_axes().into_iter().any(|own| own.tag == axis);
        let mut settings = vec![];
        if varies {
            face.set_variation(axis, weight)?;
            settings.push((krilla::text::Tag::new(WEIGHT_AXIS), weight));
        }
        Some(Self {
            is_bold: if varies { bold } else { face.weight().to_number() >= 600 },
            embedded: krilla::text::Font::new_variable(file.into(), index, &settings)?,
            face: rustybuzz::Face::from_face(face),
        })
    }

    /// DejaVu Sans.
    pub(super) fn built_in(bold: bool) -> &'static Self {
        if cfg!(printing_only) {
            return super::given::stand_in(bold).expect("the fonts are added before the first document");
        }
        static BOTH: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
            [(dejavu::sans::regular(), false), (dejavu::sans::bold(), true)]
                .map(|(file, bold)| Typeface::new(file, 0, bold).expect("the built-in font is sound"))
        });
        &BOTH[usize::from(bold)]
    }

    pub(super) fn covers(&self, text: &str) -> bool {
        visible(text).all(|character| self.face.glyph_index(character).is_some_and(|glyph| glyph.0 != 0))
    }

    /// As a share of the font size.
    pub(super) fn digit_height(&self) -> Option<f32> {
        let bounds = self.face.glyph_bounding_box(self.face.glyph_index('1')?)?;
        Some(f32::from(bounds.y_max) / self.face.units_per_em() as f32)
    }

    /// The glyphs of a text in one script, from left to right. Without a direction it takes the script's.
    pub(super) fn shape(&self, text: &str, script: Script, is_leftward: Option<bool>) -> Vec<KrillaGlyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        if let Some(is_leftward) = is_leftward {
            buffer.set_direction(if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight });
        }
        // A font for all of East Asia has several forms of one character.
        if let (Script::Han, Ok(simplified)) = (script, "zh-Hans".parse()) {
            buffer.set_language(simplified);
        }
        let shaped = rustybuzz::shape(&self.face, &[], buffer);
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let share = |units: i32| units as f32 / self.face.units_per_em() as f32;
        let glyph = |(info, at): (&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition)| {
            let start = info.cluster as usize;
            let end =
                starts.get(starts.partition_point(|&other| other <= start)).map_or(text.len(), |&end| end);
            let [advance, x, y] = [at.x_advance, at.x_offset, at.y_offset].map(share);
            KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, x, y, 0.0, start..end, None)
        };
        shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(glyph).collect()
    }
}

/// A font of bitmaps, as some are for emoji, cannot be printed.
pub(super) fn has_outlines(face: &ttf_parser::Face) -> bool {
    let tables = face.tables();
    let has_bitmaps = tables.sbix.is_some() || tables.cbdt.is_some();
    !has_bitmaps && (tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some())
}

/// The characters that need a glyph. Joiners, marks of direction and variation selectors have none.
pub(super) fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| {
        !character.is_control()
            && !matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
    })
}
