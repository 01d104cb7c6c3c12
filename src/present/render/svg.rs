//! A scene as SVG. A page may hold hundreds of them, so they are terse and have no ids.

use std::fmt::{self, Display, Formatter};

use quick_xml::escape::escape;

use super::scene::{Colour, Item, Paint, Point, Scene, Segment};
use super::text::Align;

impl Scene {
    /// An `<svg>` element, which serves as a file or inside HTML. Screen readers say the title and
    /// the description.
    pub fn svg(&self, title: &str, description: &str) -> String {
        self.svg_sized(title, description, (self.width, self.height), "")
    }

    /// The same, to be shown at a size in a unit such as `mm`.
    pub fn svg_sized(&self, title: &str, description: &str, size: Point, unit: &str) -> String {
        let (across, down) = (Number(size.0), Number(size.1));
        let (width, height) = (Number(self.width), Number(self.height));
        let tag = |name: &str, text: &str| {
            let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
            if text.is_empty() { text } else { format!("<{name}>{}</{name}>", escape(text)) }
        };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{across}{unit}\" height=\"{down}{unit}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans,Verdana,sans-serif\" fill=\"none\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">{}{}\
             <path d=\"M0 0H{width}V{height}H0z\" fill=\"#fff\"/>{}</svg>",
            tag("title", title),
            tag("desc", description),
            Items(&self.items)
        )
    }
}

struct Items<'a>(&'a [Item]);

impl Display for Items<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let alike = |a: &Item, b: &Item| match (a, b) {
            (Item::Path(_, a), Item::Path(_, b)) => a == b,
            (Item::Text(_, _, a), Item::Text(_, _, b)) => a == b,
            _ => false,
        };
        for run in self.0.chunk_by(alike) {
            f.write_str("<g")?;
            write_attributes(f, &run[0])?;
            f.write_str(">")?;
            for item in run {
                match item {
                    Item::Path(segments, _) => write_path(f, segments)?,
                    Item::Text((x, y), text, _) => {
                        write!(f, "<text x=\"{}\" y=\"{}\">{}</text>", Number(*x), Number(*y), escape(text))?;
                    }
                    Item::Group(_, _, items) => Items(items).fmt(f)?,
                }
            }
            f.write_str("</g>")?;
        }
        Ok(())
    }
}

fn write_attributes(f: &mut Formatter<'_>, item: &Item) -> fmt::Result {
    match *item {
        Item::Path(_, paint @ Paint { fill, stroke, .. }) => {
            if let Some(colour) = fill {
                write!(f, " fill=\"{colour}\"")?;
            }
            if let Some((colour, width)) = stroke {
                write!(f, " stroke=\"{colour}\" stroke-width=\"{}\"", Number(width))?;
            }
            paint
                .dashes()
                .map_or(Ok(()), |[dash, gap]| write!(f, " stroke-dasharray=\"{}\"", Pair((dash, gap))))
        }
        Item::Text(_, _, font) => {
            let weight = if font.bold { " font-weight=\"bold\"" } else { "" };
            let anchor = match font.align {
                Align::Left => "",
                Align::Centre => " text-anchor=\"middle\"",
                Align::Right => " text-anchor=\"end\"",
            };
            write!(f, " fill=\"{}\" font-size=\"{}\"{weight}{anchor}", font.colour, Number(font.size))
        }
        Item::Group(at, scale, _) => write!(f, " transform=\"translate({}) scale({scale})\"", Pair(at)),
    }
}

fn write_path(f: &mut Formatter<'_>, segments: &[Segment]) -> fmt::Result {
    if let [Segment::Circle((x, y), radius)] = *segments {
        return write!(f, "<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>", Number(x), Number(y), Number(radius));
    }
    f.write_str("<path d=\"")?;
    let mut pen = (f32::NAN, f32::NAN);
    for &segment in segments {
        match segment {
            Segment::Move(to) => write!(f, "M{}", Pair(to))?,
            Segment::Line(to) if to.1 == pen.1 => write!(f, "H{}", Number(to.0))?,
            Segment::Line(to) if to.0 == pen.0 => write!(f, "V{}", Number(to.1))?,
            Segment::Line(to) => write!(f, "L{}", Pair(to))?,
            Segment::Curve(control, to) => write!(f, "Q{} {}", Pair(control), Pair(to))?,
            Segment::Close => f.write_str("z")?,
            Segment::Circle((x, y), radius) => {
                let (r, across) = (Number(radius), Number(2.0 * radius));
                write!(f, "M{}a{r} {r} 0 0 1 {across} 0a{r} {r} 0 0 1-{across} 0z", Pair((x - radius, y)))?;
            }
        }
        pen = match segment {
            Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, to) => to,
            Segment::Close | Segment::Circle(..) => (f32::NAN, f32::NAN),
        };
    }
    f.write_str("\"/>")
}

/// A length, to one decimal place.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 10.0).round() / 10.0 + 0.0)
    }
}

struct Pair(Point);

impl Display for Pair {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.0.0), Number(self.0.1))
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
