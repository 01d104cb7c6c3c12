//! The one typeface, DejaVu Sans: measuring text and breaking it into lines.

use super::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a line lies left of its anchor.
    pub(super) fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
    pub align: Align,
}

impl Font {
    pub const fn new(size: f32) -> Self {
        Self { size, bold: false, colour: Colour::INK, align: Align::Left }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.35
    }

    pub fn capital_height(self) -> f32 {
        self.size * 0.73
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| advance(character, self.bold)).sum::<f32>() * self.size
    }

    /// Breaks text at spaces and line ends, and inside a word only if it is wider than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = vec![];
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in paragraph.split_ascii_whitespace() {
                if !line.is_empty() {
                    used += self.width(" ");
                    if used + self.width(word) > width {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    } else {
                        line.push(' ');
                    }
                }
                for character in word.chars() {
                    let step = advance(character, self.bold) * self.size;
                    if used + step > width + 0.01 && !line.is_empty() {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    }
                    line.push(character);
                    used += step;
                }
            }
            lines.push(line);
        }
        lines
    }
}

#[cfg(feature = "pdf")]
pub(super) fn font_file(bold: bool) -> &'static [u8] {
    if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

#[cfg(feature = "pdf")]
pub(super) fn face(bold: bool) -> &'static ttf_parser::Face<'static> {
    use std::sync::LazyLock;
    static FACES: LazyLock<[ttf_parser::Face; 2]> = LazyLock::new(|| {
        [false, true]
            .map(|bold| ttf_parser::Face::parse(font_file(bold), 0).expect("the built-in font is sound"))
    });
    &FACES[usize::from(bold)]
}

/// A character's width, as a share of the font size.
#[cfg(feature = "pdf")]
fn advance(character: char, bold: bool) -> f32 {
    let face = face(bold);
    let units = face.glyph_hor_advance(face.glyph_index(character).unwrap_or_default());
    f32::from(units.unwrap_or(0)) / f32::from(face.units_per_em())
}

/// Without PDF the font is not built in, and a digit's width stands for every character's.
#[cfg(not(feature = "pdf"))]
fn advance(_: char, bold: bool) -> f32 {
    if bold { 0.696 } else { 0.636 }
}
