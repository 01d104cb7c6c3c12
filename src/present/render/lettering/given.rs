//! The fonts that the user gives.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use fontdb::{Database, Source};
use unicode_script::Script;

use super::installed;
use super::typeface::Typeface;
use crate::present::DocumentError;

struct Given {
    /// For regular and for bold text.
    weights: [&'static Typeface; 2],
    /// Whether it can set a whole book. A font for one script may have digits, and yet no Latin letters.
    has_alphabet: bool,
}

static GIVEN: RwLock<Vec<Given>> = RwLock::new(vec![]);

fn given() -> RwLockReadGuard<'static, Vec<Given>> {
    GIVEN.read().unwrap_or_else(PoisonError::into_inner)
}

/// Sets all later PDFs and press pictures of this process in a font, from the bytes of a TrueType or
/// OpenType file. Call it before making any, and again for a bold or for another script.
///
/// Given fonts are tried in order, then the built-in DejaVu Sans, then the fonts of the system.
///
/// ```
/// assert_eq!(whydoku::add_font(b"no font".to_vec()), Err(whydoku::DocumentError::NotAFont));
/// ```
pub fn add_font(file: Vec<u8>) -> Result<(), DocumentError> {
    let mut faces = Database::new();
    let file = Arc::new(file);
    faces.load_font_source(Source::Binary(file.clone()));
    let best = |bold| faces.faces().min_by_key(|face| installed::rank(face, Script::Han, bold));
    let [Some(regular), Some(bold)] = [false, true].map(|bold| best(bold).map(|face| face.index)) else {
        return Err(DocumentError::NotAFont);
    };
    drop(faces);
    let file: &[u8] = Arc::unwrap_or_clone(file).leak();
    let load = |index, bold| Typeface::new(file, index, bold).ok_or(DocumentError::NotAFont);
    let weights = [load(regular, false)?, load(bold, true)?].map(|typeface| &*Box::leak(Box::new(typeface)));
    let has_alphabet = weights[0].covers(&('A'..='Z').chain('a'..='z').chain('0'..='9').collect::<String>());
    GIVEN.write().unwrap_or_else(PoisonError::into_inner).push(Given { weights, has_alphabet });
    Ok(())
}

pub(super) fn count() -> usize {
    given().len()
}

/// The first given typeface of a weight, for a build that has none of its own.
pub(super) fn stand_in(bold: bool) -> Option<&'static Typeface> {
    given().iter().map(|font| font.weights[usize::from(bold)]).find(|face| face.is_bold == bold)
}

/// The given typeface of the digits, if there is one.
pub(super) fn main_typeface() -> Option<&'static Typeface> {
    given().iter().filter(|font| font.has_alphabet).map(|font| font.weights[0]).find(|face| !face.is_bold)
}

/// The given and the built-in typefaces, best first. `is_main` is for Latin letters, digits and signs.
pub(super) fn typefaces(bold: bool, is_main: bool) -> Vec<&'static Typeface> {
    let mut ranked = vec![(2, Typeface::built_in(bold)), (3, Typeface::built_in(!bold))];
    ranked.extend(given().iter().map(|font| {
        let typeface = font.weights[usize::from(bold)];
        // A regular weight can be thickened, but a bold cannot be thinned.
        let is_last_resort = (is_main && !font.has_alphabet) || (typeface.is_bold && !bold);
        (if is_last_resort { 4 } else { u8::from(typeface.is_bold != bold) }, typeface)
    }));
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, typeface)| typeface).collect()
}
