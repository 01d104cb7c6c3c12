//! A scene for one ink. Thin grey lines and small grey type break up into dots on a press, so they
//! become solid black; what lies behind them becomes a tint of it.

use super::scene::{Colour, Item, Paint, Scene};

const BLACK: Colour = Colour(0);
/// The luminance below which a line or a letter, and a filled shape, is solid black.
const SOLID_LINE: f32 = 0.6;
const SOLID_FILL: f32 = 0.45;

impl Scene {
    /// The same picture in black and its tints.
    pub fn in_black(mut self) -> Self {
        blacken(&mut self.items);
        self
    }
}

fn blacken(items: &mut [Item]) {
    for item in items {
        match item {
            Item::Path(_, Paint { fill, stroke, .. }) => {
                *fill = fill.map(|colour| inked(colour, SOLID_FILL));
                *stroke = stroke.map(|(colour, width)| (inked(colour, SOLID_LINE), width));
            }
            Item::Text(_, _, font) => font.colour = inked(font.colour, SOLID_LINE),
            Item::Group(_, _, items) => blacken(items),
        }
    }
}

fn inked(Colour(colour): Colour, solid_below: f32) -> Colour {
    let [_, red, green, blue] = colour.to_be_bytes().map(f32::from);
    let grey = 0.299 * red + 0.587 * green + 0.114 * blue;
    if grey < 255.0 * solid_below { BLACK } else { Colour(0x010101 * grey.round() as u32) }
}

#[test]
fn dark_colours_turn_black_and_pale_ones_grey() {
    let drawn = |[fill, line, text, pale]: [Colour; 4]| {
        let mut inner = Scene::new(9.0, 9.0);
        inner.circle((4.0, 4.0), 3.0, Paint::fill(fill).outlined(line, 1.0));
        inner.label((4.0, 4.0), "5", super::Font::new(5.0).coloured(text));
        let mut scene = Scene::new(9.0, 9.0);
        scene.rectangle((0.0, 0.0), (9.0, 9.0), Paint::fill(pale).outlined(Colour::WHITE, 1.0));
        scene.place(inner, (0.0, 0.0), 1.0);
        scene
    };
    let coloured = drawn([Colour::RULE, Colour::RULE, Colour::BLUE, Colour::PALE_BLUE]);
    assert_eq!(coloured.in_black(), drawn([Colour::RULE, BLACK, BLACK, Colour(0xe4e4e4)]));
}
