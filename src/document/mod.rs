//! Whole explanations, laid out for reading.

pub(crate) mod catalogue;
pub(crate) mod hint;
pub(crate) mod html;
pub(crate) mod markdown;
pub(crate) mod outline;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
pub(crate) mod text;

use crate::options::{Options, Voice};
use crate::render::{Reveal, Style};

/// How a step is pictured for these options. A child's picture has no coordinates.
pub(crate) fn step_style(options: &Options, reveal: Reveal) -> Style {
    Style {
        symbols: options.symbols,
        labels: options.voice != Voice::Child,
        panels: true,
        reveal,
        pencil_marks: None,
    }
}
