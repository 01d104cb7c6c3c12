//! Sizes of paper.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::DocumentError;
use crate::message;

pub(crate) const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
/// From a pocket book to a tabloid, in inches.
const SIDES: [u8; 2] = [4, 17];

/// A size of paper. Parse one from `a4`, `a5`, `b5` or `letter`, or from its width and height: `6x9` is in
/// inches, and `148x210mm` says its unit.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Paper {
    /// In points.
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self { width: 595.28, height: 841.89 };
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self { width: 8.5 * INCH, height: 11.0 * INCH };
    pub(crate) const TRADE: Self = Self { width: 6.0 * INCH, height: 9.0 * INCH };
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for Paper {
    type Err = DocumentError;

    fn from_str(text: &str) -> Result<Self, DocumentError> {
        let plain = text.to_lowercase().replace([' ', '"'], "").replace('×', "x").replace(',', ".");
        let measures = match plain.as_str() {
            "a4" => return Ok(Self::A4),
            "letter" => return Ok(Self::LETTER),
            "a3" => "297x420mm",
            "a5" => "148x210mm",
            "a6" => "105x148mm",
            "b5" => "176x250mm",
            other => other,
        };
        let numbers = measures.trim_end_matches(char::is_alphabetic);
        let unit = match &measures[numbers.len()..] {
            "" | "in" | "inch" | "inches" => Some(INCH),
            "mm" => Some(MILLIMETRE),
            "cm" => Some(10.0 * MILLIMETRE),
            _ => None,
        };
        let [least, most] = SIDES;
        let side = |number: &str| {
            let points = number.parse::<f32>().ok()? * unit?;
            (f32::from(least)..=f32::from(most)).contains(&(points / INCH)).then_some(points)
        };
        let paper = numbers.split_once('x').and_then(|(across, down)| side(across).zip(side(down)));
        let unknown = || DocumentError::Paper(message!("paper-unknown", text, least, most));
        paper.map(|(width, height)| Self { width, height }).ok_or_else(unknown)
    }
}

/// In inches if that is exact, else in millimetres.
impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = |unit: f32, parts: f32| {
            [self.width, self.height].map(|side| (side / unit * parts).round() / parts)
        };
        let is_in_inches = sides(INCH, 100.0) == sides(INCH, 10_000.0);
        let ([width, height], unit) =
            if is_in_inches { (sides(INCH, 100.0), "") } else { (sides(MILLIMETRE, 10.0), "mm") };
        write!(f, "{width}x{height}{unit}")
    }
}

impl Serialize for Paper {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl TryFrom<String> for Paper {
    type Error = DocumentError;

    fn try_from(text: String) -> Result<Self, DocumentError> {
        text.parse()
    }
}

#[test]
fn a_size_is_a_name_or_two_measures() {
    let points = |text: &str| text.parse::<Paper>().ok().map(|one| [one.width.round(), one.height.round()]);
    for text in ["6x9", "6 × 9 in", "6\"X9\"", "152.4x228.6mm", "15,24x22,86cm"] {
        assert_eq!(points(text), Some([432.0, 648.0]), "{text}");
    }
    assert_eq!([points("A5"), points("Letter")], [Some([420.0, 595.0]), Some([612.0, 792.0])]);
    assert_eq!([Paper::A4, Paper::LETTER].map(|paper| paper.to_string()), ["210x297mm", "8.5x11"]);
    for text in ["", "x", "a9", "6", "148x210", "6x9ft", "1x9", "nanxinf", "6x9é"] {
        assert_eq!(points(text), None, "{text}");
    }
}
