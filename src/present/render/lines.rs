//! What runs under the digits. Each sort of line has its own stroke, so that it needs no colour.

use itertools::Itertools;

use super::board::Board;
use super::highlights::Highlights;
use super::scene::{Colour, Paint, Point, Scene, length, towards};
use super::text::Font;
use crate::puzzle::{Cell, Constraint, Puzzle};

const RADIUS: f32 = 25.0;

pub(super) fn draw(scene: &mut Scene, board: &Board, puzzle: &Puzzle, shown: &Highlights) {
    let size = puzzle.size();
    if board.layout.diagonals {
        let paint = Paint::line(Colour(0xb4b4b4), 2.4);
        scene.line(&[board.corner(0, 0), board.corner(size, size)], paint);
        scene.line(&[board.corner(0, size), board.corner(size, 0)], paint);
    }
    let gap = |constraint: &Constraint| match *constraint {
        Constraint::Whisper { min, .. } => Some(min),
        _ => None,
    };
    let has_one_gap = puzzle.constraints().iter().filter_map(gap).all_equal();
    // Broad lines lie under narrow ones.
    let breadth = |constraint: &Constraint| match constraint {
        Constraint::Thermo { .. } => 0,
        Constraint::Renban { .. } => 1,
        Constraint::Whisper { .. } => 2,
        _ => 3,
    };
    let centres = |cells: &[Cell]| cells.iter().map(|&cell| board.centre(cell)).collect_vec();
    for (index, constraint) in puzzle.constraints().iter().enumerate().sorted_by_key(|one| breadth(one.1)) {
        let (points, is_used) = (centres(constraint.cells()), shown.constraints.contains(&index));
        let mut rim = |width: f32| {
            for (colour, width) in [(Colour::BLUE, width + 9.0), (Colour::WHITE, width + 5.0)] {
                is_used.then(|| scene.line(&points, Paint::line(colour, width)));
            }
        };
        match constraint {
            Constraint::Thermo { .. } => thermometer(scene, &points, is_used),
            Constraint::Whisper { min, .. } => {
                rim(10.0);
                scene.line(&points, Paint::line(Colour(0x8ed39c), 10.0));
                if !has_one_gap {
                    let at = towards(points[0], points[1], length(points[0], points[1]) / 2.0);
                    scene.label(at, &format!("≥{min}"), Font::new(11.0).bold());
                }
            }
            Constraint::Renban { .. } => {
                rim(18.0);
                scene.line(&points, Paint::line(Colour(0xb67fdc), 18.0));
                scene.line(&points, Paint::line(Colour(0xf8f0fe), 13.0));
            }
            Constraint::Palindrome { .. } => {
                rim(9.0);
                dots(scene, &points);
            }
            Constraint::Arrow { circle, .. } => arrow(scene, &centres(circle), &points, is_used),
            _ => {}
        }
    }
}

fn thermometer(scene: &mut Scene, points: &[Point], is_used: bool) {
    let layers = match is_used {
        true => [(Colour::BLUE, 2.0), (Colour::PALE_BLUE, 0.0)],
        false => [(Colour(0xb4b4b4), 1.0), (Colour(0xdddddd), 0.0)],
    };
    for (colour, rim) in layers {
        scene.line(points, Paint::line(colour, 17.0 + 2.0 * rim));
        scene.circle(points[0], 23.0 + rim, Paint::fill(colour));
    }
}

fn dots(scene: &mut Scene, points: &[Point]) {
    let between = points.iter().tuple_windows().flat_map(|(&from, &to)| {
        let count = (length(from, to) / 12.0).round();
        (0..count as usize).map(move |step| towards(from, to, length(from, to) * step as f32 / count))
    });
    for dot in between.chain(points.last().copied()) {
        scene.circle(dot, 4.2, Paint::fill(Colour(0xb8b8b8)));
    }
}

fn arrow(scene: &mut Scene, circle: &[Point], shaft: &[Point], is_used: bool) {
    // Pale enough to stay grey in black, where it runs under digits.
    let (ink, width) = if is_used { (Colour::BLUE, 3.0) } else { (Colour(0x9c9c9c), 2.4) };
    let nearest = circle.iter().min_by(|&&a, &&b| length(a, shaft[0]).total_cmp(&length(b, shaft[0])));
    let mut points = nearest.into_iter().chain(shaft).copied().collect_vec();
    if let [.., before, last] = &mut points[..] {
        // The tip goes a little past the middle of the last cell.
        let tip = towards(*before, *last, length(*before, *last) + 6.0);
        let (x, y) = towards(tip, *before, 11.0);
        let (dx, dy) = ((tip.1 - y) * 0.7, (x - tip.0) * 0.7);
        scene.line(&[(x + dx, y + dy), tip, (x - dx, y - dy)], Paint::line(ink, width));
        *last = tip;
    }
    scene.line(&points, Paint::line(ink, width));
    match *circle {
        [centre] => scene.circle(centre, RADIUS, Paint::fill(Colour::WHITE).outlined(ink, width)),
        _ => [(ink, width), (Colour::WHITE, -width)]
            .into_iter()
            .for_each(|(colour, more)| scene.line(circle, Paint::line(colour, 2.0 * RADIUS + more))),
    }
}
