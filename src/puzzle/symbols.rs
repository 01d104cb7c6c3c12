//! What stands for the digits in words and pictures.

use serde::{Deserialize, Serialize};

/// What stands for the digits in words and pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symbols {
    /// 1, 2, 3 and so on.
    #[default]
    Digits,
    /// A, B, C and so on.
    Letters,
    /// Red, green, blue, yellow and so on, each with its own shape; up to 9x9.
    #[cfg_attr(feature = "cli", value(alias = "colors"))]
    Colours,
    /// Circle, triangle, square, star and so on; up to 9x9.
    Shapes,
    /// The colours as hollow shapes to colour in, for a copier that has only black; up to 9x9.
    Outlines,
}

/// The colour of each digit from 1. The first four are those of the children's 4x4 grid.
pub(crate) const COLOURS: [&str; 9] =
    ["red", "green", "blue", "yellow", "purple", "orange", "pink", "turquoise", "white"];

/// The shape of each digit from 1. A colour is always drawn with its shape.
pub(crate) const SHAPES: [&str; 9] =
    ["circle", "triangle", "square", "star", "diamond", "heart", "cross", "moon", "hexagon"];

impl Symbols {
    /// The name by which a message chooses its wording.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Digits => "digits",
            Self::Letters => "letters",
            Self::Colours | Self::Outlines => "colours",
            Self::Shapes => "shapes",
        }
    }

    /// The one character that stands for a digit from 1.
    pub(crate) fn character(self, digit: u8) -> char {
        match (self, digit) {
            (Self::Letters, _) => char::from(b'A' - 1 + digit),
            (Self::Colours | Self::Shapes, 1..=9) => {
                ['●', '▲', '■', '★', '◆', '♥', '✚', '☾', '⬢'][usize::from(digit) - 1]
            }
            (Self::Outlines, 1..=9) => ['○', '△', '□', '☆', '◇', '♡', '✛', '☾', '⬡'][usize::from(digit) - 1],
            _ => super::digits::character(digit),
        }
    }

    /// Whether they are drawn as shapes, and not written.
    pub(crate) fn are_drawn(self) -> bool {
        matches!(self, Self::Colours | Self::Shapes | Self::Outlines)
    }

    /// These symbols if there are enough of them for the grid, else digits.
    pub(crate) fn for_size(self, size: usize) -> Self {
        if self.are_drawn() && size > COLOURS.len() { Self::Digits } else { self }
    }
}
