//! Reads a puzzle from a photo or a screenshot. See docs/photos.md for the steps.

mod choose;
mod contents;
mod decode;
mod doubt;
mod grid;
mod handwriting;
mod ink;
mod light;
mod marks;
mod network;
mod notes;
mod patch;
mod raster;
mod sight;
mod statistics;
mod styles;
#[cfg(test)]
mod tests;

use std::io::Read;

use contents::Reading;
use decode::{Decoded, Fault};
pub use doubt::{Doubt, DoubtReason, UnreadRule};
use serde::Serialize;
use sight::Miss;

use super::decode::Source;
use super::error::{refuse, unreadable};
use super::limits::MAX_PICTURE_BYTES;
use super::{ReadError, ReadErrorKind, ReadOptions, Record};
use crate::jobs::tutor::Attempt;
use crate::message;
use crate::puzzle::{Boxes, Cell, Puzzle};
use crate::solver::exact::solve_with;

/// What was read from a photo or a screenshot of a 9x9, 6x6 or 4x4 grid.
///
/// Any reading may be wrong, so show it to the person, with its [`notes`](Self::notes).
///
/// ```
/// use whydoku::{Depth, Options, Photo, ReadOptions};
///
/// let photo = Photo::read(&std::fs::read("fixtures/photos/dark.png")?, &ReadOptions::default())?;
/// assert!(photo.has_one_solution && photo.doubts.is_empty());
/// let hint = whydoku::hint(&photo.puzzle, &photo.attempt(), Depth::Reason, &Options::default());
/// # assert!(hint.kind.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Photo {
    /// The givens and the boxes.
    pub puzzle: Puzzle,
    /// The player's digit in each cell, in reading order; 0 for none, and for a given.
    pub entries: Vec<u8>,
    /// The pencil marks of each cell. They are read only from a screenshot that has no unread rule.
    pub marks: Vec<Vec<u8>>,
    /// The cells that should be checked, in reading order.
    pub doubts: Vec<Doubt>,
    /// The cells whose handwriting could not be read, and was left out.
    pub unread_handwriting: Vec<Cell>,
    /// What else is drawn on the grid.
    pub unread_rules: Vec<UnreadRule>,
    /// Whether the givens have exactly one solution. If not, something is misread or unread.
    pub has_one_solution: bool,
    /// Whether the picture holds another grid of about the same size.
    pub has_other_grids: bool,
    /// The grid's corners as x and y, clockwise from that of r1c1. They are in the pixels of the picture as
    /// a browser shows it, that is, after its orientation tag.
    pub corners: [[f32; 2]; 4],
    /// How far the grid is turned clockwise in that picture, in degrees from -180 to 180.
    pub rotation: f32,
}

impl Photo {
    /// A picture with more pixels is refused before it is decoded.
    pub const MAX_PIXELS: u64 = decode::MAX_PIXELS;

    /// Reads a JPEG, PNG or WebP file. Of the options, `size` and `boxes` apply.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        let Decoded { colour, reduction } = decode::decode(bytes)?;
        let (sight, colour, pyramid) = sight::look(colour)?;
        let (size, [rows, columns]) = (sight.mesh.size, sight.walls.shape);
        let boxes = options.boxes().unwrap_or(Boxes::Rectangles { rows, columns });
        let blank = Puzzle::new(size, boxes, vec![0; size * size], vec![])?;
        options.check(&blank)?;
        let solve = |givens: &[u8]| solve_with(&blank, givens).unique().map(<[u8]>::to_vec);
        let Reading { contents, has_one_solution, unread_rules } =
            contents::decide(&colour, &pyramid, &sight, &solve);
        let cells = || contents.iter().enumerate().map(|(index, content)| (Cell::at(index, size), content));
        Ok(Self {
            puzzle: blank.with_givens(contents.iter().map(|content| content.given).collect()),
            entries: contents.iter().map(|content| content.entry).collect(),
            marks: contents.iter().map(|content| content.marks.clone()).collect(),
            doubts: cells()
                .filter_map(|(cell, content)| Some(Doubt { cell, reason: content.doubt? }))
                .collect(),
            unread_handwriting: cells()
                .filter(|(_, content)| content.is_unread)
                .map(|(cell, _)| cell)
                .collect(),
            unread_rules,
            has_one_solution,
            has_other_grids: sight.has_rival,
            corners: sight.mesh.outline().map(|corner| (corner * reduction as f32).to_array()),
            rotation: sight.mesh.heading().to_angle().to_degrees(),
        })
    }

    /// The entries and pencil marks, as [`hint`](crate::hint) takes them.
    pub fn attempt(&self) -> Attempt {
        Attempt { entries: self.entries.clone(), marks: self.marks.clone(), partial_marks: false }
    }
}

/// An unread rule is treated as unread prose is: the puzzle is refused if it seems to need it.
pub(super) fn read_record(source: Source, options: &ReadOptions) -> Result<Record, ReadError> {
    let mut bytes = vec![];
    source
        .take(MAX_PICTURE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| unreadable(cause).fatal())?;
    if bytes.len() > MAX_PICTURE_BYTES {
        refuse!(TooLarge: message!("photo-file-too-large", limit = MAX_PICTURE_BYTES >> 20));
    }
    let photo = Photo::read(&bytes, options)?;
    if let Some(what) =
        photo.unread_rule_names().filter(|_| !photo.has_one_solution && !options.ignores_prose)
    {
        refuse!(Prose: message!("photo-needs-rules", what));
    }
    let mut record = Record::from(photo.puzzle.clone()).with_attempt(&photo.attempt())?;
    (record.notes, record.is_from_picture) = ([photo.transcript(), photo.notes()].concat(), true);
    Ok(record)
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::OtherKind => ReadErrorKind::NotText.saying(message!("photo-other-kind")),
            Fault::Damaged(cause) => Self::new(message!("photo-damaged", cause)),
            Fault::TooSmall([width, height]) => {
                ReadErrorKind::Empty.saying(message!("photo-too-small", width, height))
            }
            Fault::TooLarge([width, height]) => {
                let limit = Photo::MAX_PIXELS / 1_000_000;
                ReadErrorKind::TooLarge.saying(message!("photo-too-large", width, height, limit))
            }
        }
    }
}

impl From<Miss> for ReadError {
    fn from(miss: Miss) -> Self {
        ReadErrorKind::Empty.saying(match miss {
            Miss::NoGrid => message!("photo-no-grid"),
            Miss::NoDigits => message!("photo-no-digits"),
            Miss::OtherSize => message!("photo-other-size"),
        })
    }
}
