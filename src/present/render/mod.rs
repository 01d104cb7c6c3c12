//! Pictures. Everything is first a [`Scene`], which is then drawn to SVG or PDF, so the two never
//! differ. The terminal has a picture of its own, made from the same [`Highlights`].
//!
//! Colour is never the only signal: whatever has a colour also has a shape or a weight.

mod black;
mod board;
mod cages;
#[cfg(not(feature = "pdf"))]
mod estimate;
#[cfg(all(test, feature = "pdf"))]
pub(crate) mod extent;
mod fragment;
mod glyphs;
mod hasse;
mod highlights;
#[cfg(feature = "pdf")]
pub(crate) mod lettering;
mod lines;
mod marks;
mod outside;
mod overlay;
mod panels;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(feature = "png")]
pub(crate) mod png;
mod scene;
mod sets;
mod shading;
mod stars;
mod svg;
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod tools;

pub(crate) use board::{CELL, grid_start};
pub(crate) use fragment::{Fragment, MarkedPair};
pub(crate) use glyphs::{symbol_tile, with_tiles};
pub(crate) use hasse::{HasseNode, hasse_diagram, hasse_levels};
use highlights::Highlights;
pub(crate) use highlights::{has_link_numbers, needs_pencil_marks};
pub(crate) use scene::{Colour, Paint, Point, Scene, Segment};
pub(crate) use stars::star_row;
pub(crate) use text::Font;
pub(crate) use tools::Tool;

use serde::Serialize;

use crate::jobs::options::Options;
use crate::messages::Language;
use crate::proof::Step;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{House, Position, Puzzle};
use crate::wording::Voice;

/// How much of a step a picture gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reveal {
    /// The position alone, with the pencil marks that the step would need.
    Nothing,
    /// Where to look.
    Look,
    /// The pattern, without its result.
    Pattern,
    #[default]
    Everything,
}

/// The choices that every picture shares.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Style {
    pub symbols: Symbols,
    /// Without a choice, pencil marks show only where a step needs them.
    pub pencil_marks: Option<bool>,
    /// Row and column numbers around the grid.
    pub labels: bool,
    /// A step's Hasse diagram or remaining pairs, beside the grid.
    pub panels: bool,
    pub reveal: Reveal,
    /// Whether what the step places is wrong, and so must not look like an answer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_mistaken: bool,
    /// That of the few words in a picture.
    #[serde(skip)]
    pub language: Language,
}

impl Style {
    /// How a step is pictured for these options. A child's picture has no coordinates.
    pub fn new(options: &Options, reveal: Reveal) -> Self {
        let has_coordinates = options.voice != Voice::Child;
        let language = options.language;
        Self {
            labels: has_coordinates,
            panels: has_coordinates,
            reveal,
            language,
            ..Self::plain(options.symbols)
        }
    }

    /// A grid as it is printed for solving.
    pub fn plain(symbols: Symbols) -> Self {
        Self { symbols, ..Self::default() }
    }
}

/// A puzzle as it is set.
pub(crate) fn puzzle(puzzle: &Puzzle, style: Style) -> Scene {
    position(puzzle, &Position::start(puzzle), style)
}

/// A puzzle part-way through.
pub(crate) fn position(puzzle: &Puzzle, position: &Position, style: Style) -> Scene {
    board::draw(puzzle, position, &Highlights::none(style), style)
}

/// A step, on the position before it.
pub(crate) fn step(puzzle: &Puzzle, before: &Position, step: &Step, style: Style) -> Scene {
    let board = board::draw(puzzle, before, &Highlights::of(puzzle, before, step, style), style);
    if style.panels && style.reveal >= Reveal::Pattern {
        return panels::beside(board, puzzle, before, step, style);
    }
    board
}

/// A puzzle with one house picked out.
pub(crate) fn house(puzzle: &Puzzle, house: House, style: Style) -> Scene {
    board::draw(
        puzzle,
        &Position::start(puzzle),
        &Highlights { houses: &[house], ..Highlights::none(style) },
        style,
    )
}
