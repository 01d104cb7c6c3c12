//! What a reading of a picture is unsure of, or has left out.

use serde::Serialize;

use crate::puzzle::Cell;
use crate::{Message, message};

/// A cell that a person should compare with the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Doubt {
    /// The cell.
    pub cell: Cell,
    /// Why it is in doubt.
    pub reason: DoubtReason,
}

/// Why a cell is in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DoubtReason {
    /// It could hold another digit, or none.
    Unclear,
    /// It was not given its likeliest reading, since only another leaves one solution.
    Corrected,
    /// The digit is clear, but not whether it is a given or the player's.
    GivenOrEntry,
    /// It is handwritten, and the solution does not bear out the digit that was read.
    Handwriting,
    /// Its pencil marks are unclear.
    Marks,
    /// Part of it is outside the picture.
    CutOff,
}

impl DoubtReason {
    /// The reason in a few words.
    pub fn message(self) -> Message {
        match self {
            Self::Unclear => message!("photo-doubt-unclear"),
            Self::Corrected => message!("photo-doubt-corrected"),
            Self::GivenOrEntry => message!("photo-doubt-given-or-entry"),
            Self::Handwriting => message!("photo-doubt-handwriting"),
            Self::Marks => message!("photo-doubt-marks"),
            Self::CutOff => message!("photo-doubt-cut-off"),
        }
    }
}

/// Something drawn on the grid that may be a rule, and was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum UnreadRule {
    /// The dashed cages of a killer.
    Cages,
    /// Signs or dots between cells.
    Signs,
    /// Lines or shapes in cells, such as thermometers, diagonals or the circles of odd cells.
    Lines,
    /// Thick lines that do not make the usual boxes.
    Regions,
}

impl UnreadRule {
    /// Its name, as part of a sentence.
    pub fn message(self) -> Message {
        match self {
            Self::Cages => message!("photo-cages"),
            Self::Signs => message!("photo-signs"),
            Self::Lines => message!("photo-lines"),
            Self::Regions => message!("photo-regions"),
        }
    }
}
