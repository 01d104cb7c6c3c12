//! The shape of a solve: how many steps are open before each digit.

use itertools::Itertools;

use super::render::{Colour, Font, Paint, Scene};
use crate::jobs::grade::report::{Moment, Report};
use crate::message;

const TEXT_COLUMNS: usize = 72;
const TEXT_ROWS: usize = 4;
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

impl Report {
    /// A bar chart in characters, of the steps that are open before each digit.
    pub fn chart_text(&self) -> String {
        text(self)
    }

    /// The same chart as an `<svg>` element, for the puzzle with this id.
    pub fn chart_svg(&self, id: &str) -> String {
        svg(self, id)
    }
}

fn most_open(report: &Report) -> usize {
    report.course.iter().map(|moment| moment.open).max().unwrap_or(1)
}

/// Where a column stands for several digits, it shows the tightest of them.
fn text(report: &Report) -> String {
    let (most, columns) =
        (most_open(report), report.course.chunks(report.course.len().div_ceil(TEXT_COLUMNS).max(1)));
    let eighths =
        |moments: &[Moment]| moments.iter().map(|moment| (moment.open * 8 * TEXT_ROWS).div_ceil(most)).min();
    let mut lines = vec![message!("chart-title").in_language(report.language)];
    for row in (0..TEXT_ROWS).rev() {
        let block = |moments| BLOCKS[eighths(moments).unwrap_or(0).saturating_sub(8 * row).min(8)];
        let label = if row + 1 == TEXT_ROWS { most.to_string() } else { String::new() };
        lines.push(format!("{label:>4} │{}", columns.clone().map(block).join("")));
    }
    let mark = |moments: &[Moment]| if moments.iter().any(|moment| moment.dry) { '!' } else { '─' };
    let key = if report.course.iter().any(|moment| moment.dry) {
        format!("  {}", message!("chart-key").in_language(report.language))
    } else {
        String::new()
    };
    lines.push(format!("   0 └{}", columns.clone().map(mark).join("")));
    lines.push(format!("      1{:>1$}{key}", report.course.len(), columns.len().max(4) - 1));
    lines.iter().map(|line| line.trim_end()).join("\n")
}

fn svg(report: &Report, id: &str) -> String {
    let (left, top, width, height) = (44.0, 44.0, 576.0, 160.0);
    let (mut scene, small) = (Scene::new(640.0, 270.0), Font::new(11.0).coloured(Colour::GREY));
    let (most, bottom) = (most_open(report).next_multiple_of(2), top + height);
    let step = width / report.blanks.max(1) as f32;
    scene.text((left, 24.0), &message!("chart-title").in_language(report.language), Font::new(14.0).bold());
    for count in [0, most / 2, most] {
        let y = bottom - height * count as f32 / most as f32;
        scene.line(&[(left, y), (left + width, y)], Paint::line(Colour::SHADE, 1.0));
        scene.text((left - 8.0, y + 4.0), &count.to_string(), small.right());
    }
    let flag = |scene: &mut Scene, x: f32, y: f32| {
        scene.polygon(&[(x, y), (x - 4.0, y - 7.0), (x + 4.0, y - 7.0)], Paint::fill(Colour::RED));
    };
    for moment in &report.course {
        let (x, bar) = (left + step * moment.placed as f32, height * moment.open as f32 / most as f32);
        let colour = if moment.dry { Colour::RED } else { Colour::BLUE };
        scene.rectangle((x + 0.1 * step, bottom - bar), (0.8 * step, bar), Paint::fill(colour));
        if moment.dry {
            flag(&mut scene, x + step / 2.0, bottom - bar - 3.0);
        }
    }
    let every = report.blanks.div_ceil(100).max(1) * if report.blanks > 30 { 10 } else { 2 };
    for digit in [1].into_iter().chain((every..=report.blanks).step_by(every)) {
        scene.label((left + step * (digit as f32 - 0.5), bottom + 12.0), &digit.to_string(), small);
    }
    scene.label(
        (left + width / 2.0, bottom + 30.0),
        &message!("chart-axis").in_language(report.language),
        small,
    );
    if report.course.iter().any(|moment| moment.dry) {
        flag(&mut scene, left + 4.0, bottom + 53.0);
        scene.text(
            (left + 14.0, bottom + 53.0),
            &message!("chart-no-single").in_language(report.language),
            small,
        );
    }
    if report.course.len() < report.blanks {
        let note = message!("chart-cut-short", digit = report.course.len() + 1).in_language(report.language);
        scene.text((left + width, bottom + 53.0), &note, small.right());
    }
    scene.svg(
        &message!("chart-of-puzzle", id).in_language(report.language),
        &report.course.iter().map(|moment| moment.open).join(", "),
    )
}
