//! A picture as lines, shapes and labels. The origin is at the top left; on a page, a unit is a point.

use super::text::Font;

pub(crate) type Point = (f32, f32);

/// Red, green and blue, as in `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub u32);

impl Colour {
    pub const WHITE: Self = Self(0xffffff);
    pub const INK: Self = Self(0x111111);
    pub const GREY: Self = Self(0x555555);
    pub const RULE: Self = Self(0x888888);
    pub const SHADE: Self = Self(0xd6d6d6);
    pub const BLUE: Self = Self(0x1555b5);
    pub const PALE_BLUE: Self = Self(0xd5e6ff);
    pub const GREEN: Self = Self(0x08692e);
    pub const PALE_GREEN: Self = Self(0xd9f4df);
    pub const RED: Self = Self(0xc81e1e);
    pub const PURPLE: Self = Self(0x7b2ca8);
    pub const PALE_PURPLE: Self = Self(0xefdcfb);
    pub const AMBER: Self = Self(0x965200);
    pub const PALE_AMBER: Self = Self(0xffeeba);
}

/// How a shape is filled and outlined. Lines have round ends and corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Paint {
    pub fill: Option<Colour>,
    pub stroke: Option<(Colour, f32)>,
    pub dashed: bool,
}

impl Paint {
    pub fn fill(colour: Colour) -> Self {
        Self { fill: Some(colour), ..Self::default() }
    }

    pub fn line(colour: Colour, width: f32) -> Self {
        Self::default().outlined(colour, width)
    }

    pub fn outlined(self, colour: Colour, width: f32) -> Self {
        Self { stroke: Some((colour, width)), ..self }
    }

    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// The length of a dash and of the gap after it.
    pub(super) fn dashes(self) -> Option<[f32; 2]> {
        self.stroke.filter(|_| self.dashed).map(|(_, width)| [2.0 * width + 1.0, 2.0 * width + 1.0])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A control point, and the end.
    Curve(Point, Point),
    Close,
    /// A whole circle: its centre and radius.
    Circle(Point, f32),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Path(Vec<Segment>, Paint),
    /// One line of text, at a point on its baseline.
    Text(Point, String, Font),
    /// Another scene's items, with their origin and scale.
    Group(Point, f32, Vec<Item>),
}

/// A picture or a page. Later items cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub width: f32,
    pub height: f32,
    pub(super) items: Vec<Item>,
}

impl Scene {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, items: vec![] }
    }

    pub fn path(&mut self, segments: impl IntoIterator<Item = Segment>, paint: Paint) {
        match self.items.last_mut() {
            // One path for a run of like lines keeps the files small.
            Some(Item::Path(path, last)) if *last == paint && paint.fill.is_none() => path.extend(segments),
            _ => self.items.push(Item::Path(segments.into_iter().collect(), paint)),
        }
    }

    /// A line through two or more points.
    pub fn line(&mut self, points: &[Point], paint: Paint) {
        self.path(through(points), paint);
    }

    pub fn polygon(&mut self, points: &[Point], paint: Paint) {
        self.path(through(points).chain([Segment::Close]), paint);
    }

    pub fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.path([Segment::Circle(centre, radius)], paint);
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, paint: Paint) {
        self.polygon(&[(x, y), (x + width, y), (x + width, y + height), (x, y + height)], paint);
    }

    /// A rectangle with round corners, from its top left.
    pub fn rounded(&mut self, (x, y): Point, (width, height): Point, radius: f32, paint: Paint) {
        use Segment::{Close, Curve, Line, Move};
        let (right, bottom) = (x + width, y + height);
        let outline = [
            Move((x + radius, y)),
            Line((right - radius, y)),
            Curve((right, y), (right, y + radius)),
            Line((right, bottom - radius)),
            Curve((right, bottom), (right - radius, bottom)),
            Line((x + radius, bottom)),
            Curve((x, bottom), (x, bottom - radius)),
            Line((x, y + radius)),
            Curve((x, y), (x + radius, y)),
            Close,
        ];
        self.path(outline, paint);
    }

    /// One line of text, at a point on its baseline.
    pub fn text(&mut self, at: Point, text: &str, font: Font) {
        let printable = text.chars().filter(|c| !matches!(c, '\u{fffe}' | '\u{ffff}'));
        self.items.push(Item::Text(
            at,
            printable.map(|c| if c.is_control() { ' ' } else { c }).collect(),
            font,
        ));
    }

    /// Text whose capitals and digits are centred on a point.
    pub fn label(&mut self, (x, y): Point, text: &str, font: Font) {
        self.text((x, y + font.capital_height() / 2.0), text, font.centred());
    }

    /// Wrapped text in a column, from its top left. Gives the height that it took.
    pub fn paragraph(&mut self, (x, y): Point, width: f32, text: &str, font: Font) -> f32 {
        let mut height = 0.0;
        for line in font.wrap(text, width) {
            self.text((x + width * font.align.share(), y + height + font.size), &line, font);
            height += font.line_height();
        }
        height
    }

    /// Draws another scene, with its top left corner at a point.
    pub fn place(&mut self, scene: Scene, at: Point, scale: f32) {
        self.items.push(Item::Group(at, scale, scene.items));
    }

    /// This scene with another to its right, their middles level.
    pub fn beside(self, other: Scene, gap: f32) -> Self {
        let mut both = Self::new(self.width + gap + other.width, self.height.max(other.height));
        for (x, part) in [(0.0, self), (both.width - other.width, other)] {
            let y = (both.height - part.height) / 2.0;
            both.place(part, (x, y), 1.0);
        }
        both
    }

    /// Draws another scene as large as fits in a frame, centred at its top. Gives the size that it took.
    pub fn fit(&mut self, scene: Scene, (x, y): Point, (width, height): Point) -> Point {
        let scale = (width / scene.width).min(height / scene.height);
        let size = (scene.width * scale, scene.height * scale);
        self.place(scene, (x + (width - size.0) / 2.0, y), scale);
        size
    }
}

fn through(points: &[Point]) -> impl Iterator<Item = Segment> {
    points
        .iter()
        .enumerate()
        .map(|(i, &point)| if i == 0 { Segment::Move(point) } else { Segment::Line(point) })
}

/// The point at some distance from `from`, on the way to `to`.
pub(super) fn towards(from: Point, to: Point, distance: f32) -> Point {
    let share = distance / length(from, to).max(f32::EPSILON);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub(super) fn length(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}
