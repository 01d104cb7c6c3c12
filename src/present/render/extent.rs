//! For tests: where each line of text and each picture lies on a page.

use itertools::Itertools;

use super::scene::{Item, Point, Scene, Segment};

/// A line of text with the size of its type, or a whole picture.
#[derive(Debug)]
pub(crate) struct Extent {
    pub text: Option<(String, f32)>,
    /// Left, top, right and bottom.
    pub edges: [f32; 4],
}

impl Scene {
    /// A page is made of bands, and each group inside a band is a picture.
    pub fn extents(&self) -> Vec<Extent> {
        let within = |item: &Item, at: Point| {
            let text =
                if let Item::Text(_, text, font) = item { Some((text.clone(), font.size)) } else { None };
            let points = if matches!(item, Item::Path(..)) { vec![] } else { corners(item) };
            let (left, right) = points.iter().map(|point| at.0 + point.0).minmax().into_option()?;
            let (top, bottom) = points.iter().map(|point| at.1 + point.1).minmax().into_option()?;
            Some(Extent { text, edges: [left, top, right, bottom] })
        };
        let of = |item: &Item| match item {
            Item::Group(at, _, band) => band.iter().filter_map(|item| within(item, *at)).collect(),
            _ => Vec::from_iter(within(item, (0.0, 0.0))),
        };
        self.items.iter().flat_map(of).collect()
    }

    /// What overlaps something else, or comes nearer to an edge than `margin`.
    pub fn faults(&self, margin: f32) -> Vec<String> {
        let all = self.extents();
        let is_outside = |Extent { edges: [left, top, right, bottom], .. }: &&Extent| {
            left.min(*top).min(self.width - right).min(self.height - bottom) < margin
        };
        let meet = |[a, b]: &[&Extent; 2]| {
            [0, 1].iter().all(|&i| a.edges[i + 2].min(b.edges[i + 2]) - a.edges[i].max(b.edges[i]) > 0.5)
        };
        let outside = all.iter().filter(is_outside).map(|one| format!("outside: {one:?}"));
        outside
            .chain(all.iter().array_combinations().filter(meet).map(|two| format!("overlap: {two:?}")))
            .collect()
    }
}

fn corners(item: &Item) -> Vec<Point> {
    match item {
        Item::Text(_, text, _) if text.trim().is_empty() => vec![],
        Item::Text((x, y), text, font) => {
            let left = x - font.width(text) * font.align.share();
            vec![(left, y - 0.78 * font.size), (left + font.width(text), y + 0.22 * font.size)]
        }
        Item::Path(segments, _) => {
            let ends = |segment: &Segment| match *segment {
                Segment::Move(end) | Segment::Line(end) | Segment::Curve(_, end) => vec![end],
                Segment::Circle((x, y), radius) => vec![(x - radius, y - radius), (x + radius, y + radius)],
                Segment::Close => vec![],
            };
            segments.iter().flat_map(ends).collect()
        }
        Item::Group(at, scale, items) => {
            items.iter().flat_map(corners).map(|(x, y)| (at.0 + x * scale, at.1 + y * scale)).collect()
        }
    }
}
