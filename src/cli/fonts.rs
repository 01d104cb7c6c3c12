//! `--font`, which every command takes.

use std::path::PathBuf;

use super::Failure;
use crate::{add_font, message};

#[derive(clap::Args)]
pub(super) struct FontArgs {
    /// Set PDFs and press pictures in this TrueType or OpenType font; repeat it for a bold, or for
    /// another script [default: DejaVu Sans, then the system's fonts]
    #[arg(long, global = true, value_name = "FILE", help_heading = "Language")]
    font: Vec<PathBuf>,
}

impl FontArgs {
    pub fn load(&self) -> Result<(), Failure> {
        for path in &self.font {
            let refusal = |cause: String| message!("font-in-file", name = path.display().to_string(), cause);
            let file = std::fs::read(path).map_err(|fault| refusal(fault.to_string()))?;
            add_font(file).map_err(|fault| refusal(fault.to_string()))?;
        }
        Ok(())
    }
}
