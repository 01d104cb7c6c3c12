//! Whole explanations, laid out for reading.

pub(crate) mod catalogue;
pub(crate) mod hint;
pub(crate) mod html;
pub(crate) mod markdown;
pub(crate) mod outline;
pub(crate) mod text;

use crate::jobs::options::Options;
use crate::present::render::{Reveal, Style};
use crate::wording::Voice;

/// How a step is pictured for these options. A child's picture has no coordinates.
pub(crate) fn step_style(options: &Options, reveal: Reveal) -> Style {
    let has_coordinates = options.voice != Voice::Child;
    Style {
        symbols: options.symbols,
        labels: has_coordinates,
        panels: has_coordinates,
        reveal,
        pencil_marks: None,
    }
}
