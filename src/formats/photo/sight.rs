//! Picks the grid to read, turns it upright, and has the network look at its cells.

use super::doubt::UnreadRule;
use super::grid::walls::{self, Walls};
use super::grid::{self, Found, Mesh, Shade};
use super::light::Lighting;
use super::marks;
use super::network::{self, Guess, Patch};
use super::patch::{self, Cuts};
use super::raster::{Colour, Pyramid};
use super::statistics::best;
use super::styles::fewest_givens;

/// How many of the likely grids are looked at before giving up.
const MOST_GRIDS: usize = 4;
/// How many digits are enough to tell which way is up.
const SAMPLE: usize = 24;
/// How many cells fit across a photo, where no grid has been found to tell.
const USUAL_CELLS_ACROSS: f32 = 12.0;

pub(super) struct Sight {
    pub mesh: Mesh,
    pub walls: Walls,
    pub cuts: Cuts,
    pub guesses: Vec<Guess>,
    /// Whether another grid of about the same size is in the picture.
    pub has_rival: bool,
}

pub(super) enum Miss {
    NoGrid,
    NoDigits,
    OtherSize,
}

/// The grid, and the picture that it was seen in: as it was taken, or with its shadows taken out.
pub(super) fn look(picture: Colour) -> Result<(Sight, Colour, Pyramid), Miss> {
    let pyramid = Pyramid::new(&picture);
    let grids = grid::find(&pyramid);
    let likeliest = grids.first().map(|found| &found.mesh);
    let usual_side = picture.width.min(picture.height) as f32 / USUAL_CELLS_ACROSS;
    let lighting = Lighting::new(&pyramid, likeliest.map_or(usual_side, Mesh::cell_side));
    let in_even_light = || {
        let picture = lighting.evened(&picture);
        let pyramid = Pyramid::new(&picture);
        Some((among(&grid::find(&pyramid), &pyramid, false).ok()?, picture, pyramid))
    };
    let is_paper = |mesh: &Mesh| mesh.lines == Shade::Dark && !patch::cut(&pyramid, mesh, true).is_screen;
    let has_shadow = likeliest.is_some_and(|mesh| lighting.has_edge_in(mesh) && is_paper(mesh));
    let mut evened = has_shadow.then(in_even_light).flatten();
    if let Some(plain) = evened.take_if(|(sight, ..)| sight.is_plainly_puzzle()) {
        return Ok(plain);
    }
    match (among(&grids, &pyramid, true), evened) {
        (Ok(sight), Some(evened)) if evened.0.legibility() > sight.legibility() => Ok(evened),
        (Ok(sight), _) => Ok((sight, picture, pyramid)),
        (Err(miss), evened) if has_shadow || !likeliest.is_none_or(is_paper) => evened.ok_or(miss),
        // The shadow may have hidden the grid that would have shown it.
        (Err(miss), _) => in_even_light().filter(|(sight, ..)| sight.is_plainly_puzzle()).ok_or(miss),
    }
}

fn among(grids: &[Found], pyramid: &Pyramid, may_be_screen: bool) -> Result<Sight, Miss> {
    let mut miss = Miss::NoGrid;
    let mut chosen: Option<(Sight, bool)> = None;
    for found in grids.iter().take(MOST_GRIDS) {
        let (mesh, cuts) = upright(pyramid, found.mesh.clone(), may_be_screen);
        let guesses = guess_cells(pyramid, &mesh, &cuts);
        let has_rival = grids.iter().any(|other| {
            let is_apart = !mesh.contains(other.mesh.corner(2, 2)) && !other.mesh.contains(mesh.corner(2, 2));
            is_apart && other.mesh.size == mesh.size && other.mesh.side() > 0.7 * mesh.side()
        });
        let sight = Sight { walls: walls::read(pyramid, &mesh), mesh, cuts, guesses, has_rival };
        let is_plain = sight.is_plainly_puzzle();
        if !sight.may_be_puzzle() {
            let is_blank = sight.count(|guess| guess.empty) * 4 > sight.guesses.len() * 3;
            miss = if (is_blank || sight.cuts.is_screen) && found.is_clear() { Miss::NoDigits } else { miss };
        } else if chosen.as_ref().is_none_or(|(other, _)| sight.digits() > other.digits()) {
            chosen = Some((sight, found.is_part));
        }
        if is_plain {
            break;
        }
    }
    let (sight, is_part) = chosen.ok_or(miss)?;
    if is_part || sight.has_digits_too_large() { Err(Miss::OtherSize) } else { Ok(sight) }
}

fn guess_cells(pyramid: &Pyramid, mesh: &Mesh, cuts: &Cuts) -> Vec<Guess> {
    let mut guesses = network::guess(&cuts.cells.iter().map(|cut| cut.patch).collect::<Vec<_>>());
    // From afar a cluster of marks can look like a digit. A screenshot is sharp enough to measure them.
    for (cell, guess) in guesses.iter_mut().enumerate().filter(|_| cuts.is_screen) {
        let is_settled =
            guess.small + guess.empty > 0.999 || guess.printed.iter().any(|&chance| chance > 0.9995);
        if !is_settled && marks::are_all_small(pyramid, mesh, cell, cuts.cells[cell].ink) {
            *guess = Guess {
                small: 1.0,
                empty: 0.0,
                turned: 0.0,
                printed: [1e-9; 9],
                written: [1e-9; 9],
                ..*guess
            };
        }
    }
    if cuts.is_screen {
        consult_twins(&mut guesses, cuts);
    }
    guesses
}

/// A screen draws a digit the same each time, so an unclear one takes the view of a clearer twin as well.
fn consult_twins(guesses: &mut [Guess], cuts: &Cuts) {
    let (first, surest) = (guesses.to_vec(), |guess: &Guess| guess.digits().into_iter().fold(0.0, f32::max));
    for (cell, guess) in guesses.iter_mut().enumerate() {
        if guess.any_digit() < 0.9 || surest(guess) > 0.9 {
            continue;
        }
        let is_twin =
            |other: &usize| patch::likeness(&cuts.cells[cell].patch, &cuts.cells[*other].patch) > 0.93;
        let twins = (0..first.len()).filter(|&other| other != cell).filter(is_twin);
        let twin = twins.map(|other| &first[other]).max_by(|a, b| surest(a).total_cmp(&surest(b)));
        if let Some(twin) = twin.filter(|twin| surest(twin) > surest(guess)) {
            guess.printed = std::array::from_fn(|index| guess.printed[index].midpoint(twin.printed[index]));
        }
    }
}

impl Sight {
    fn count(&self, chance: impl Fn(&Guess) -> f32) -> usize {
        self.guesses.iter().filter(|guess| chance(guess) > 0.8).count()
    }

    /// How many cells must show a sign or a line before it counts as a rule. One or two may be smudges.
    pub fn handful(&self) -> usize {
        self.mesh.size / 2 + 1
    }

    /// Whether there are cages; signs or dots; and lines.
    fn extras(&self) -> [bool; 3] {
        let least = [self.guesses.len() / 5, self.handful(), self.handful()];
        [0, 1, 2].map(|kind| self.count(|guess| guess.extras[kind]) >= least[kind])
    }

    pub fn unread_rules(&self) -> Vec<UnreadRule> {
        let drawn = [UnreadRule::Cages, UnreadRule::Signs, UnreadRule::Lines].into_iter().zip(self.extras());
        let all = drawn.chain([(UnreadRule::Regions, self.walls.are_irregular)]);
        all.filter_map(|(rule, is_seen)| is_seen.then_some(rule)).collect()
    }

    fn digits(&self) -> usize {
        self.count(|guess| guess.digits().into_iter().fold(0.0, f32::max))
    }

    /// Printed 7s, 8s and 9s show that six lines were only a part of nine. One might be a misread 6, and
    /// among drawings a bulb or a loop may pass for one.
    fn has_digits_too_large(&self) -> bool {
        let is_bare = self.is_clear() && !self.extras().contains(&true);
        is_bare && self.count(|guess| guess.printed[self.mesh.size..].iter().sum()) >= 2
    }

    /// The share of the cells that are read with confidence.
    fn legibility(&self) -> f32 {
        (self.digits() + self.count(|guess| guess.empty + guess.small)) as f32 / self.guesses.len() as f32
    }

    fn is_clear(&self) -> bool {
        self.legibility() > 0.85
    }

    /// A table, a crossword or a tiled floor is a grid too.
    fn may_be_puzzle(&self) -> bool {
        let has_digits = self.digits() >= (fewest_givens(self.guesses.len()) / 2).max(3);
        self.legibility() > 0.6
            && (has_digits || self.extras().contains(&true) && self.mesh.roughness() < 0.03)
    }

    fn is_plainly_puzzle(&self) -> bool {
        self.is_clear() && self.digits() >= fewest_givens(self.guesses.len())
    }
}

/// A camera held over a table cannot tell which way is up, so its tag is not trusted: the digits decide.
fn upright(pyramid: &Pyramid, mut mesh: Mesh, may_be_screen: bool) -> (Mesh, Cuts) {
    let mut cuts = patch::cut(pyramid, &mesh, may_be_screen);
    let inked: Vec<&Patch> =
        cuts.cells.iter().filter(|cut| cut.contrast > 0.5).map(|cut| &cut.patch).collect();
    let count = inked.len().min(SAMPLE);
    let mut patches: Vec<Patch> = (0..count).map(|index| *inked[index * inked.len() / count]).collect();
    let fit = |guess: &Guess| {
        let written = guess.written[best(&guess.written)];
        (0.02 + guess.printed.iter().sum::<f32>() + 0.4 * written + 0.2 * (guess.small + guess.empty)).ln()
    };
    let scores = [0, 1, 2, 3].map(|turns| {
        let score: f32 = network::guess(&patches).iter().map(fit).sum();
        patches.iter_mut().for_each(|patch| *patch = patch::turned(patch));
        if turns == 0 { score + 1.0 } else { score }
    });
    for _ in 0..best(&scores) {
        (mesh, cuts) = (mesh.turned(), cuts.turned());
    }
    (mesh, cuts)
}
