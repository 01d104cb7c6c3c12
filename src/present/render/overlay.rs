//! What a step adds to the grid: outlines, rings, lines of sight, links and crosses.

use itertools::Itertools;

use super::board::{Board, GIVEN};
use super::glyphs;
use super::highlights::{Highlights, Role};
use super::scene::{Colour, Paint, Point, Scene, Segment, length, towards};
use super::text::Font;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Candidate, Position};

pub(super) const CROSS: Colour = Colour(0xf2665e);
pub(super) const REMOVED: Colour = Colour(0xb3140a);
const BLOCKER_RADIUS: f32 = 24.0;
/// More outlined houses than this would hide the grid's own lines.
const MOST_OUTLINES: usize = 4;
/// More links than this are a tangle, so only their candidates are marked.
const MOST_LINKS: usize = 30;

pub(super) fn tints(scene: &mut Scene, board: &Board, shown: &Highlights) {
    let layout = board.layout;
    let housed = shown.houses.iter().flat_map(|&house| layout.cells_of(house)).copied();
    board.tint(scene, housed.unique(), Colour::PALE_AMBER);
    board.tint(scene, shown.loose_cells().map(|cell| cell.index(layout.size)).unique(), Colour(0xe6f0ff));
}

pub(super) fn outlines(scene: &mut Scene, board: &Board, shown: &Highlights) {
    // The rule of 45 takes its houses as one.
    let together = if shown.overhang.iter().all(|cells| cells.is_empty()) { 1 } else { usize::MAX };
    let count = if shown.houses.len() > MOST_OUTLINES { 1 } else { MOST_OUTLINES };
    for houses in shown.houses.chunks(together).take(count) {
        let has = |cell| houses.iter().any(|&house| board.layout.cells_of(house).contains(&cell));
        board.borders(scene, |cell| has(cell).then_some(0), Paint::line(Colour::AMBER, 6.0));
    }
    for cell in
        shown.loose_cells().filter(|&cell| shown.written(cell).is_none() && !shown.clued.contains(&cell))
    {
        let (x, y) = board.centre(cell);
        scene.rectangle((x - 28.5, y - 28.5), (57.0, 57.0), Paint::line(Colour::BLUE, 1.6));
    }
}

pub(super) fn sight_lines(scene: &mut Scene, board: &Board, shown: &Highlights) {
    let centre = |cell| board.centre(board.layout.cell(cell));
    for sight in &shown.sights {
        let from = centre(sight.from);
        let ends = if sight.straight {
            let (first, last) = sight.closed.iter().copied().minmax().into_option().unwrap_or_default();
            [(first < sight.from).then_some(first), (last > sight.from).then_some(last)]
                .into_iter()
                .flatten()
                .collect()
        } else {
            sight.closed.clone()
        };
        for to in ends.into_iter().map(centre) {
            scene.line(&[from, to], Paint::line(Colour(0xa9c6f2), 5.0));
        }
    }
    let closed = shown.sights.iter().flat_map(|sight| &sight.closed).unique();
    for (x, y) in closed.filter(|_| !shown.pencil_marks).map(|&cell| centre(cell)) {
        let paint = Paint::line(Colour::BLUE, 3.0);
        scene.line(&[(x - 8.0, y - 8.0), (x + 8.0, y + 8.0)], paint);
        scene.line(&[(x - 8.0, y + 8.0), (x + 8.0, y - 8.0)], paint);
    }
}

/// Causes are circled, and accents are boxed.
pub(super) fn rings(scene: &mut Scene, board: &Board, position: &Position, shown: &Highlights) {
    for (&candidate, &role) in shown.roles.iter().sorted_by_key(|&(_, &role)| role == Role::Accent) {
        let ((x, y), radius, weight) = match position.values[position.index(candidate.cell)] {
            0 => (board.spot(candidate), ring_radius(board), 1.4),
            _ if !board.has_shapes() => (board.centre(candidate.cell), BLOCKER_RADIUS - 2.0, 2.6),
            _ => (board.centre(candidate.cell), BLOCKER_RADIUS + 2.0, 2.6),
        };
        match role {
            Role::Cause => {
                scene.circle((x, y), radius, Paint::fill(Colour::PALE_BLUE).outlined(Colour::BLUE, weight))
            }
            Role::Accent => {
                let (half, paint) =
                    (radius * 0.9, Paint::fill(Colour::PALE_PURPLE).outlined(Colour::PURPLE, weight));
                scene.rectangle((x - half, y - half), (2.0 * half, 2.0 * half), paint);
            }
        }
    }
    for &placed in shown.placements.iter().filter(|placed| shown.written(placed.cell).is_none()) {
        scene.circle(board.spot(placed), ring_radius(board) + 1.0, Paint::fill(Colour::GREEN));
    }
}

pub(super) fn ring_radius(board: &Board) -> f32 {
    (board.pitch * 0.5).max(board.pencil().size * 0.62)
}

/// Strong links are solid, and weak ones dashed. Each is bowed, to miss the pencil marks in line with its ends.
/// Gives some points along each strong link, the middle first.
pub(super) fn links(scene: &mut Scene, board: &Board, shown: &Highlights) -> Vec<[Point; 7]> {
    let mut courses = vec![];
    if shown.links.len() > MOST_LINKS {
        return courses;
    }
    let spots = |node: &[Candidate]| node.iter().map(|&candidate| board.spot(candidate)).collect::<Vec<_>>();
    let radius = ring_radius(board);
    let groups = shown.links.iter().flat_map(|link| [&link.from, &link.to]).filter(|node| node.len() > 1);
    for group in groups.unique() {
        scene.line(&spots(group), Paint::line(Colour(0xa9c6f2), radius));
    }
    for link in shown.links {
        let ends = spots(&link.from).into_iter().cartesian_product(spots(&link.to));
        let Some((from, to)) = ends.min_by(|a, b| length(a.0, a.1).total_cmp(&length(b.0, b.1))) else {
            continue;
        };
        let span = length(from, to).max(1.0);
        let bow = if span < 3.0 * radius { 2.6 * radius } else { (span * 0.13).clamp(12.0, 24.0) } / span;
        let bowed = |bow: f32| {
            ((from.0 + to.0) / 2.0 + (to.1 - from.1) * bow, (from.1 + to.1) / 2.0 - (to.0 - from.0) * bow)
        };
        // Along the edge of the grid, a link bows inwards.
        let inside = board.corner(0, 0).0..board.corner(0, board.layout.size).0;
        let control =
            Some(bowed(bow)).filter(|(x, y)| inside.contains(x) && inside.contains(y)).unwrap_or(bowed(-bow));
        let (start, tip) = (towards(from, control, radius), towards(to, control, radius + 0.5));
        let paint = Paint::line(Colour::BLUE, if link.strong { 2.2 } else { 1.6 });
        let curve = [Segment::Move(start), Segment::Curve(control, towards(tip, control, 3.0))];
        scene.path(curve, if link.strong { paint } else { paint.dashed() });
        arrowhead(scene, control, tip);
        let along = |share: f32| {
            let between = |a: Point, b: Point| (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share);
            between(between(start, control), between(control, tip))
        };
        let mut course = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map(along);
        // A link within one cell is too short to offer much choice, so the middle of the cell is offered too.
        if let ([from], [to]) = (&link.from[..], &link.to[..])
            && from.cell == to.cell
        {
            course[6] = board.centre(to.cell);
        }
        courses.extend(link.strong.then_some(course));
    }
    courses
}

/// Each number sits on its link, where it hides least. It is white on a diamond, so as not to be read as a candidate.
pub(super) fn link_numbers(
    scene: &mut Scene,
    board: &Board,
    position: &Position,
    courses: &[[Point; 7]],
    lettered: &[Candidate],
) {
    const REACH: f32 = 9.5;
    let cells = (0..position.values.len()).map(|index| (board.layout.cell(index), index));
    let mut taken = cells
        .flat_map(|(cell, index)| match position.values[index] {
            0 => {
                position.candidates[index].iter().map(|digit| board.spot(Candidate { cell, digit })).collect()
            }
            _ => [-8.0, 8.0].map(|down| (board.centre(cell).0, board.centre(cell).1 + down)).to_vec(),
        })
        .chain(lettered.iter().map(|&place| board.spot(place)))
        .collect_vec();
    for (course, number) in courses.iter().zip(1..) {
        let room =
            |&point: &Point| taken.iter().map(|&other| length(point, other)).fold(2.0 * REACH, f32::min);
        let (x, y) =
            course.iter().rev().copied().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default();
        let corners = [(x - REACH, y), (x, y - REACH), (x + REACH, y), (x, y + REACH)];
        scene.polygon(&corners, Paint::fill(Colour::INK).outlined(Colour::WHITE, 1.0));
        scene.label(
            (x, y),
            &format!("{number}"),
            Font::new(if number < 10 { 10.5 } else { 8.0 }).bold().coloured(Colour::WHITE),
        );
        taken.push((x, y));
    }
}

fn arrowhead(scene: &mut Scene, from: Point, tip: Point) {
    let (x, y) = towards(tip, from, 7.5);
    let (dx, dy) = ((tip.1 - y) * 0.48, (x - tip.0) * 0.48);
    scene.polygon(&[tip, (x + dx, y + dy), (x - dx, y - dy)], Paint::fill(Colour::BLUE));
}

/// A cross lies over a shape, which would hide it. At a digit it leaves its middle out, so that the digit can be read.
pub(super) fn crosses(scene: &mut Scene, board: &Board, shown: &Highlights) {
    let reach = ring_radius(board) * 0.92;
    let (gap, paint) = match board.has_shapes() {
        true => (0.0, Paint::line(Colour::INK, 1.6)),
        false => (0.62 * reach, Paint::line(REMOVED, 2.0)),
    };
    for &gone in shown.eliminations.iter().filter(|gone| shown.written(gone.cell).is_none()) {
        let (x, y) = board.spot(gone);
        if !board.has_shapes() && !shown.roles.contains_key(&gone) {
            scene.rounded(
                (x - reach, y - reach),
                (2.0 * reach, 2.0 * reach),
                2.0,
                Paint::fill(Colour(0xffdcd8)),
            );
        }
        for (across, down) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
            scene.line(&[gap, reach].map(|out| (x + across * out, y + down * out)), paint);
        }
    }
}

/// What a supposition rules out gets one thin stroke, since it is not really gone.
pub(super) fn strokes(scene: &mut Scene, board: &Board, shown: &Highlights) {
    let reach = ring_radius(board) * 0.7;
    for &struck in shown.struck.iter().unique().filter(|&&struck| !shown.mentions(struck)) {
        let (x, y) = board.spot(struck);
        scene.line(&[(x - reach, y + reach), (x + reach, y - reach)], Paint::line(Colour::BLUE, 1.4));
    }
}

/// A placed digit is framed.
pub(super) fn placements(scene: &mut Scene, board: &Board, shown: &Highlights) {
    for placed in shown.placements.iter().filter(|placed| shown.written(placed.cell).is_some()) {
        let (x, y) = board.centre(placed.cell);
        let half = if board.has_shapes() { 24.0 } else { 20.0 };
        let (ink, paint) = match shown.is_mistaken {
            true => (Colour::RED, Paint::line(Colour::RED, 2.0).dashed()),
            false => (Colour::GREEN, Paint::fill(Colour::PALE_GREEN).outlined(Colour::GREEN, 3.0)),
        };
        scene.rounded((x - half, y - half), (2.0 * half, 2.0 * half), 7.0, paint);
        let font = if board.symbols == Symbols::Colours { GIVEN } else { GIVEN.coloured(ink) };
        glyphs::draw(scene, (x, y), board.symbols, placed.digit, font);
        if shown.is_mistaken {
            scene.circle((x + 20.0, y - 20.0), 8.0, Paint::fill(Colour::WHITE).outlined(ink, 1.2));
            scene.label((x + 20.0, y - 20.0), "?", Font::new(13.0).bold().coloured(ink));
        }
    }
}
