//! Chooses where the pages of a part break, and how large each page's pictures are.
//!
//! Filling each page in turn would leave some half empty. So every choice has a cost, for its empty room and for
//! pictures far from their usual size, and the cheapest run of pages is found by dynamic programming.

use std::ops::Range;

use super::frame::{Frame, GAP};
use super::slabs::{Content, Slab};

const SCALES: [f32; 9] = [0.72, 0.82, 0.91, 1.0, 1.12, 1.28, 1.5, 1.8, 2.3];
/// Paper costs something too.
const PER_PAGE: f32 = 5.0;
const EMPTY_PAGE: f32 = 120.0;
const INTERRUPTED: f32 = 25.0;
const SEVERED: f32 = 1_000.0;
/// The shares of a page that a sheet of plates would like, and must have.
const SHEET_ROOM: [f32; 2] = [0.8, 0.25];

#[derive(Clone)]
pub(super) struct Page {
    pub slabs: Range<usize>,
    pub scale: f32,
    /// The height that its slabs leave, which a sheet takes.
    pub spare: f32,
}

fn heights(slab: &Slab) -> [f32; SCALES.len()] {
    match &slab.content {
        Content::Fixed(band) => [band.scene.height; SCALES.len()],
        Content::Elastic(set) => SCALES.map(|scale| set(scale).scene.height),
        Content::Sheet(..) => [0.0; SCALES.len()],
    }
}

/// None if the slabs do not fit. `spare` is a share of the page.
fn cost(last: &Slab, spare: f32, scale: f32) -> Option<f32> {
    let strain = scale.ln().powi(2) * if scale < 1.0 { 60.0 } else { 8.0 };
    match last.content {
        Content::Sheet(..) if spare < SHEET_ROOM[1] => None,
        Content::Sheet(plates) => {
            let wanted = if plates.len() > 1 { SHEET_ROOM[0] } else { 0.5 };
            Some(strain + 2.0 * EMPTY_PAGE * (wanted - spare).max(0.0).powi(2))
        }
        _ => (spare >= 0.0).then(|| strain + EMPTY_PAGE * spare.powi(2)),
    }
}

pub(super) fn pages(slabs: &[Slab], frame: &Frame) -> Vec<Page> {
    // The space under the last slab may hang over the foot.
    let (heights, room): (Vec<_>, _) = (slabs.iter().map(heights).collect(), frame.height + GAP / 2.0);
    let is_text = slabs.iter().all(|slab| matches!(slab.content, Content::Fixed(_)));
    // For each slab, the cheapest way to set it and all after it, and that way's first page.
    let mut best = vec![(0.0, Page { slabs: 0..0, scale: 1.0, spare: 0.0 }); slabs.len() + 1];
    for first in (0..slabs.len()).rev() {
        // A slab that is too tall for any page gets one to itself.
        let alone = Page { slabs: first..first + 1, scale: SCALES[0], spare: 0.0 };
        let (mut cheapest, mut used) = ((best[first + 1].0 + 10.0 * SEVERED, alone), [0.0; SCALES.len()]);
        for (last, slab) in slabs.iter().enumerate().skip(first) {
            let is_severed = slab.stays_with_next && last + 1 < slabs.len();
            let cut = if is_severed { SEVERED } else { f32::from(u8::from(slab.goes_on)) * INTERRUPTED };
            let rest = best[last + 1].0 + PER_PAGE + cut;
            for ((used, height), scale) in used.iter_mut().zip(heights[last]).zip(SCALES) {
                *used += height;
                let spare = room - *used;
                // Text alone fills each page in turn, as a reader expects.
                let share = spare / room * if is_text && last + 1 == slabs.len() { 0.2 } else { 1.0 };
                if let Some(total) = cost(slab, share, scale).map(|own| own + rest)
                    && total < cheapest.0
                {
                    cheapest = (total, Page { slabs: first..last + 1, scale, spare });
                }
            }
            if matches!(slab.content, Content::Sheet(..)) || used.iter().all(|&used| used > room) {
                break;
            }
        }
        best[first] = cheapest;
    }
    let page_from = |first: usize| (first < slabs.len()).then(|| best[first].1.clone());
    std::iter::successors(page_from(0), |page| page_from(page.slabs.end)).collect()
}
