//! Pictures that tell a child who cannot read what to do.

use serde::Serialize;

use super::scene::{Colour, Paint, Point, Scene, Segment};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tool {
    Eye,
    Pencil,
    Crayon,
    /// A pencil that has drawn a ring.
    Ring,
    Scissors,
    Speech,
}

impl Tool {
    pub fn draw(self) -> Scene {
        use Segment::{Close, Curve, Line, Move};
        let mut scene = Scene::new(60.0, 60.0);
        let (hollow, solid) =
            (Paint::fill(Colour::WHITE).outlined(Colour::INK, 2.4), Paint::fill(Colour::INK));
        match self {
            Self::Eye => {
                let lids =
                    [Move((3.0, 30.0)), Curve((30.0, 0.0), (57.0, 30.0)), Curve((30.0, 60.0), (3.0, 30.0))];
                scene.path(lids, hollow);
                scene.circle((30.0, 30.0), 11.0, hollow);
                scene.circle((30.0, 30.0), 5.5, solid);
            }
            Self::Pencil => stick(&mut scene, (5.0, 55.0), 64.0, 6.0, hollow),
            Self::Crayon => {
                let scribble =
                    [(4.0, 56.0), (16.0, 46.0), (16.0, 57.0), (28.0, 49.0), (28.0, 57.0), (42.0, 51.0)];
                scene.line(&scribble, Paint::line(Colour::INK, 2.4));
                stick(
                    &mut scene,
                    (16.0, 42.0),
                    48.0,
                    7.5,
                    Paint::fill(Colour::SHADE).outlined(Colour::INK, 2.4),
                );
            }
            Self::Ring => {
                scene.circle((20.0, 40.0), 17.0, hollow);
                stick(&mut scene, (32.0, 28.0), 33.0, 4.5, hollow);
            }
            Self::Scissors => {
                for side in [-1.0, 1.0] {
                    let blade =
                        [(17.0, 30.0 + 10.0 * side), (57.0, 30.0 - 14.0 * side), (34.0, 30.0 + 5.0 * side)];
                    scene.polygon(&blade, solid.outlined(Colour::INK, 2.0));
                    scene.circle((11.0, 30.0 + 13.0 * side), 8.0, hollow);
                }
            }
            Self::Speech => {
                let top =
                    [Move((4.0, 25.0)), Curve((4.0, 6.0), (30.0, 6.0)), Curve((56.0, 6.0), (56.0, 25.0))];
                let tail = [Curve((56.0, 44.0), (28.0, 44.0)), Line((11.0, 56.0)), Line((16.0, 42.0))];
                scene.path(
                    top.into_iter().chain(tail).chain([Curve((4.0, 38.0), (4.0, 25.0)), Close]),
                    hollow,
                );
                [18.0, 30.0, 42.0].into_iter().for_each(|x| scene.circle((x, 25.0), 3.0, solid));
            }
        }
        scene
    }
}

/// A pencil that leans to the right from its tip.
fn stick(scene: &mut Scene, tip: Point, length: f32, half_width: f32, paint: Paint) {
    let at = |(along, across): Point| {
        let unit = std::f32::consts::FRAC_1_SQRT_2;
        (tip.0 + (along + across * half_width) * unit, tip.1 + (across * half_width - along) * unit)
    };
    let cone = 2.4 * half_width;
    scene.polygon(&[(0.0, 0.0), (cone, 1.0), (length, 1.0), (length, -1.0), (cone, -1.0)].map(at), paint);
    scene.polygon(&[(0.0, 0.0), (cone / 2.0, 0.5), (cone / 2.0, -0.5)].map(at), Paint::fill(Colour::INK));
    for along in [cone, length - half_width] {
        scene.line(&[(along, 1.0), (along, -1.0)].map(at), Paint::line(Colour::INK, 1.8));
    }
}
