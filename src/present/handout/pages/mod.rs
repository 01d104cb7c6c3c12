//! A handout on sheets of paper: its parts are cut into slabs, shared among pages, and given heads and numbers.

mod band;
mod breaks;
mod frame;
mod plates;
mod slabs;
mod words;

use std::collections::HashMap;

use itertools::Itertools;

use super::{Anchor, Handout, Part, Role};
use crate::message;
use crate::present::render::{Colour, Paint, Scene, pdf};
use crate::present::{DocumentError, Paper};
use band::Band;
use frame::Frame;
use slabs::Content;

/// The most room that is added above a heading or a picture, to spread a page out.
const MOST_AIR: f32 = 36.0;

/// A page before its numbers are known.
struct Draft<'a> {
    part: &'a Part,
    /// What a running head calls it; none where the page shows its title.
    head: Option<&'a str>,
    frame: Frame,
    /// Each with its distance from the top of the frame.
    bands: Vec<(f32, Band<'a>)>,
}

pub(crate) fn pdf(handout: &Handout, paper: Paper) -> Result<Vec<u8>, DocumentError> {
    let (pages, starts) = lay_out(handout, paper);
    let bookmark = |(part, start): (&'_ Part, usize)| {
        let pupil = part.name_line.clone().filter(|name| !name.is_empty() && part.role != Role::Sequel);
        Some((pupil.or(part.listing.clone()).filter(|name| !name.is_empty())?, start))
    };
    let bookmarks = handout.parts.iter().zip(starts).filter_map(bookmark).collect_vec();
    let bookmarks = bookmarks.iter().map(|(name, start)| (name.as_str(), *start)).collect_vec();
    pdf::document(&handout.title, &pages, &bookmarks)
}

/// The pages, and the index of the one on which each part starts.
pub(crate) fn lay_out(handout: &Handout, paper: Paper) -> (Vec<Scene>, Vec<usize>) {
    let (mut drafts, mut starts, mut head) = (vec![], vec![], "");
    let filler = || {
        let filler = handout.binding.iter().flat_map(|binding| draft(handout, &binding.filler, "", paper));
        filler.take(1).collect_vec()
    };
    for part in &handout.parts {
        if part.role == Role::Chapter && drafts.len() % 2 == 1 {
            drafts.extend(filler());
        }
        head = if part.role == Role::Sequel { head } else { &part.title };
        starts.push(drafts.len());
        drafts.extend(draft(handout, part, head, paper));
    }
    // A leaf has two sides.
    if drafts.len() % 2 == 1 {
        drafts.extend(filler());
    }
    let mut numbers: HashMap<_, _> =
        starts.iter().enumerate().map(|(index, start)| (Anchor::Part(index), start + 1)).collect();
    for (draft, number) in drafts.iter().zip(1..) {
        numbers
            .extend(draft.bands.iter().flat_map(|(_, band)| &band.anchors).map(|&anchor| (anchor, number)));
    }
    let count = drafts.len();
    let finish = |(draft, number): (Draft, usize)| {
        let mut page = Scene::new(paper.width, paper.height);
        furnish(&mut page, &draft, handout, number, count);
        for (y, band) in draft.bands {
            page.place(
                band.finish(&numbers, handout.language),
                (draft.frame.left(number), draft.frame.top + y),
                1.0,
            );
        }
        if handout.is_black { page.in_black() } else { page }
    };
    (drafts.into_iter().zip(1..).map(finish).collect(), starts)
}

fn draft<'a>(handout: &Handout, part: &'a Part, head: &'a str, paper: Paper) -> Vec<Draft<'a>> {
    let frame = Frame::new(handout, part.print, paper);
    let slabs = slabs::of(part, frame);
    let set = |breaks::Page { slabs: range, scale, spare }| {
        let (is_first, own) = (range.start == 0, &slabs[range]);
        let is_airy = |index: usize| index > 0 && own[index].is_airy && !own[index - 1].stays_with_next;
        let gaps = (0..own.len()).filter(|&index| is_airy(index)).count();
        let is_full = own.iter().any(|slab| matches!(slab.content, Content::Sheet(..)));
        let air = if is_full { 0.0 } else { (spare / (gaps + 1) as f32).min(MOST_AIR) };
        let mut y = match part.role {
            Role::Cover => 0.4 * (spare - air * gaps as f32),
            Role::Imprint => spare - air * gaps as f32,
            Role::Text | Role::Sequel | Role::Chapter => 0.0,
        };
        let place = |(index, slab): (usize, &slabs::Slab<'a>)| {
            let (top, band) = (y + if is_airy(index) { air } else { 0.0 }, slab.band(scale, spare, &frame));
            y = top + band.scene.height;
            (top, band)
        };
        let head = (!is_first || part.role == Role::Sequel).then_some(head);
        Draft { part, head, frame, bands: own.iter().enumerate().map(place).collect() }
    };
    breaks::pages(&slabs, &frame).into_iter().map(set).collect()
}

/// Adds what stands in the margins.
fn furnish(page: &mut Scene, draft: &Draft, handout: &Handout, number: usize, count: usize) {
    let (frame, font) = (&draft.frame, draft.frame.fonts.small);
    let (left, right, foot) = (frame.left(number), frame.left(number) + frame.width, page.height - 32.0);
    if !frame.is_bound {
        let place = message!("sheet-page", number, count).in_language(handout.language);
        // A child needs the number alone.
        let is_small = draft.part.print == super::Print::Usual;
        let place = if is_small { place } else { number.to_string() };
        page.text((right, foot), &place, font.right());
        let room = frame.width - font.width(&place) - 20.0;
        page.text((left, foot), &font.shortened(if is_small { &handout.title } else { "" }, room), font);
        return;
    }
    if matches!(draft.part.role, Role::Cover | Role::Imprint) {
        return;
    }
    let is_right_hand = number % 2 == 1;
    let (outside, font) = if is_right_hand { (right, font.right()) } else { (left, font) };
    page.text((outside, foot), &number.to_string(), font.bold());
    if let Some(head) = draft.head {
        let (text, y) = (if is_right_hand { head } else { &handout.title }, 28.0 + font.size);
        page.text((outside, y), &font.shortened(text, frame.width), font);
        let y = y + 0.55 * font.size;
        page.line(&[(left, y), (right, y)], Paint::line(Colour::GREY, 0.5));
    }
}
