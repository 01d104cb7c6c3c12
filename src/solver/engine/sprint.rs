//! The rating's waves for a classic 9x9, with the basic techniques in vector lanes. The ordinary
//! grid is made, and brought up to date, only when those stall.

use std::cell::LazyCell;

use fearless_simd::Simd;

use super::waves::{Observer, Run, Wave};
use super::{End, Permit, Watch};
use crate::solver::grid::{Cells, Grid, NARROW, Rules};
use crate::solver::vectors;
use crate::techniques::Ladder;
use crate::techniques::lanes::{self, Lanes};

/// As [`super::waves::run`] with Sudoku Explainer's rungs, and gives the solution if it gets there.
/// Gives nothing where it does not apply.
pub(crate) fn run<O: Observer>(
    rules: &Rules,
    permit: Permit,
    watch: &mut Watch,
    is_unique: impl FnOnce(&[u8]) -> bool,
    observer: &mut O,
) -> Option<(End, Vec<u8>)> {
    if O::WANTS_REASONS {
        return None;
    }
    let applies = permit.techniques.is_all() && rules.puzzle.is_classic_nine();
    let simd = vectors::available().filter(|_| applies)?;
    let mut lanes = simd.vectorize(
        #[inline(always)]
        || Lanes::new(simd, rules.puzzle),
    );
    let (mut run, mut grid) = (Run::new(permit, watch, is_unique), None);
    let rungs = Ladder::<NARROW>::SE;
    let harder = rungs.iter().skip_while(|rung| rung.rating <= lanes::HARDEST);
    loop {
        if let Some(end) = until_stall(simd, &mut lanes, &mut |wave| run.note(wave, observer)) {
            return Some(end);
        }
        let grid = grid.get_or_insert_with(|| Grid::<NARROW>::new(rules));
        catch_up(grid, &lanes);
        let has_four = LazyCell::new(|| has_set_of_four(simd, &lanes));
        let rungs = harder.clone().filter(|rung| !lanes::is_set_of_four(rung.technique) || *has_four);
        let open = grid.open();
        if let Some(end) = run.wave(grid, rungs, observer) {
            return Some((end, vec![]));
        }
        let placed = |digit| (open - grid.open()).keep(|cell| grid.value(cell) == digit);
        simd.vectorize(
            #[inline(always)]
            || lanes.change(|digit| [Cells::below(81) - grid.places(digit), placed(digit)]),
        );
    }
}

/// Makes waves until there are none. If that is the end, it gives the end. It is slow to compile, so
/// it is not generic over `note`.
fn until_stall<S: Simd>(simd: S, lanes: &mut Lanes<S>, note: &mut dyn FnMut(Wave)) -> Option<(End, Vec<u8>)> {
    simd.vectorize(
        #[inline(always)]
        || {
            while !lanes.is_filled()
                && let Some((rating, technique, placed)) = lanes.wave()
            {
                note(Wave { technique, rating, placed });
            }
            match lanes.has_clash() {
                true => Some((End::Faulty, vec![])),
                false => lanes.is_filled().then(|| (End::Filled, lanes.solution())),
            }
        },
    )
}

fn has_set_of_four<S: Simd>(simd: S, lanes: &Lanes<S>) -> bool {
    simd.vectorize(
        #[inline(always)]
        || lanes.has_set_of_four(),
    )
}

fn catch_up<S: Simd>(grid: &mut Grid<NARROW>, lanes: &Lanes<S>) {
    let cells: [_; 9] = std::array::from_fn(|index| lanes.cells_of(index as u8 + 1));
    for (digit, [_, placed]) in (1..).zip(cells) {
        (placed & grid.open()).each(|cell| grid.place(cell, digit));
    }
    (1..).zip(cells).for_each(|(digit, [places, _])| grid.remove(digit, grid.places(digit) - places));
}
