//! The difficulty of a solve, plotted step by step.

use itertools::Itertools;

use super::render::{Colour, Font, Paint, Scene};
use crate::message;
use crate::messages::{Language, Message};
use crate::proof::Step;
use crate::techniques::{Stage, catalogue};

const WIDTH: f32 = 640.0;
/// The frame of the bars, which lines up with that of the chart of open steps.
const LEFT: f32 = 44.0;
const ACROSS: f32 = 576.0;
const BOTTOM: f32 = 214.0;
const UP: f32 = 160.0;
const SMALL: Font = Font::new(11.0).coloured(Colour::GREY);
/// What a step asks of the solver, least first. The shades darken, so they also read in grey.
const SORTS: [(&str, Colour); 3] = [
    ("difficulty-single", Colour(0x9dbfee)),
    ("difficulty-scan", Colour(0xd9861c)),
    ("difficulty-marks", Colour(0x8f1414)),
];

fn sort_of(step: &Step) -> usize {
    match catalogue::by_id(step.technique).map(|technique| technique.stage) {
        Some(Stage::Single) => 0,
        Some(Stage::Scan) => 1,
        _ => 2,
    }
}

/// An `<svg>` element with a bar for each step, as high as its rating; none if there is no step.
pub(super) fn svg(steps: &[Step], language: Language) -> Option<String> {
    let said = |message: Message| message.in_language(language);
    let (at, hardest) = steps.iter().enumerate().rev().max_by_key(|(_, step)| step.rating)?;
    // Every easy puzzle has the same scale, so that its bars look low.
    let top = (hardest.rating.value().ceil() as usize).max(4).next_multiple_of(2);
    let y = |rating: f64| BOTTOM - UP * rating as f32 / top as f32;
    let pitch = ACROSS / steps.len() as f32;
    let x = |index: usize| LEFT + pitch * (index as f32 + 0.5);

    let (mut scene, title) = (Scene::new(WIDTH, 284.0), said(message!("difficulty-title")));
    scene.text((LEFT, 24.0), &title, Font::new(14.0).bold());
    for rating in (0..=top).step_by(top.div_ceil(7)) {
        scene.line(
            &[(LEFT, y(rating as f64)), (LEFT + ACROSS, y(rating as f64))],
            Paint::line(Colour::SHADE, 1.0),
        );
        scene.text((LEFT - 8.0, y(rating as f64) + 4.0), &rating.to_string(), SMALL.right());
    }
    for (index, step) in steps.iter().enumerate() {
        let (summit, colour) = (y(step.rating.value()), SORTS[sort_of(step)].1);
        scene.rectangle(
            (x(index) - 0.4 * pitch, summit),
            (0.8 * pitch, BOTTOM - summit),
            Paint::fill(colour),
        );
    }
    let every = if steps.len() > 30 { 10 * steps.len().div_ceil(120) } else { 2 };
    for number in [1].into_iter().chain((every..=steps.len()).step_by(every)) {
        scene.label((x(number - 1), BOTTOM + 12.0), &number.to_string(), SMALL);
    }
    scene.label((LEFT + ACROSS / 2.0, BOTTOM + 30.0), &said(message!("difficulty-axis")), SMALL);

    let (font, summit) = (Font::new(12.0), y(hardest.rating.value()));
    let peak = said(message!("difficulty-peak", name = &hardest.name, rating = hardest.rating.to_string()));
    let half = font.width(&peak) / 2.0;
    scene.line(&[(x(at), summit - 2.0), (x(at), summit - 8.0)], Paint::line(Colour::INK, 1.0));
    scene.label((x(at).min(LEFT + ACROSS - half).max(LEFT + half), summit - 16.0), &peak, font);
    legend(&mut scene, steps, language);
    Some(scene.svg(&title, &steps.iter().map(|step| step.rating).join(", ")))
}

fn legend(scene: &mut Scene, steps: &[Step], language: Language) {
    let mut x = LEFT;
    for (id, colour) in steps.iter().map(sort_of).unique().sorted().map(|sort| SORTS[sort]) {
        let words = Message::new(id).in_language(language);
        scene.rectangle((x, BOTTOM + 47.0), (10.0, 10.0), Paint::fill(colour));
        scene.text((x + 15.0, BOTTOM + 56.0), &words, SMALL);
        x += SMALL.width(&words) + 36.0;
    }
}
