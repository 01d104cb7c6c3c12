//! Forcing chains and trials.
//!
//! **What.** Suppose something and follow what it forces. A supposition that ends in a contradiction
//! is false, and what every case of a cell or house leads to is true.
//!
//! **Why.** Each statement follows from those before it, and one of the cases holds.
//!
//! **Example.** r1c1 is `1 2 3`, and each of the three leads to r5c5 not being 7. So it is not.
//!
//! All of them search a [`net::Net`], so they work at every size and pass through signs and marks.

mod argument;
mod blocks;
mod closure;
pub mod exhaustive;
mod frame;
mod inner;
mod layers;
mod measure;
mod nested;
mod net;
mod overlay;
mod patterns;
mod plain;
mod refute;
mod report;
mod rivals;
mod runs;
mod scan;
mod search;
mod trail;
mod wide;

use frame::Frame;
use net::Net;
use plain::Links;
use trail::Power;

use super::{DONE, Family, Flow, Grid, Stage, Technique, Visitor};

pub static X_CYCLE: Technique = Technique::new("x-cycle", Family::Cycles);
pub static Y_CYCLE: Technique = Technique::new("y-cycle", Family::Cycles);
pub static MIXED_CYCLE: Technique = Technique::new("mixed-cycle", Family::Cycles);
pub static X_CHAIN: Technique = Technique::new("forcing-x-chain", Family::ForcingChains).at(Stage::Chain);
pub static CHAIN: Technique = Technique::new("forcing-chain", Family::ForcingChains).at(Stage::Chain);
pub static PLAIN: [&Technique; 5] = [&X_CYCLE, &Y_CYCLE, &X_CHAIN, &MIXED_CYCLE, &CHAIN];
pub static NISHIO: Technique = Technique::new("nishio", Family::ForcingChains);
pub static CELL: Technique = Technique::new("cell-forcing-chain", Family::ForcingChains);
pub static REGION: Technique = Technique::new("region-forcing-chain", Family::ForcingChains);
pub static MULTIPLE: [&Technique; 2] = [&CELL, &REGION];
pub static DYNAMIC: Technique =
    Technique::new("dynamic-forcing-chain", Family::ForcingChains).at(Stage::Trial);
pub static DYNAMIC_PLUS: Technique =
    Technique::new("dynamic-forcing-chain-plus", Family::ForcingChains).at(Stage::Trial);
pub static NESTED: Technique = Technique::new("nested-forcing-chain", Family::ForcingChains).at(Stage::Trial);
pub static TRIAL: Technique = Technique::new("trial", Family::Trial);

/// What a proof's length adds to its rating: a tenth for each of 4, 6, 8, 12, 16, 24 … that its
/// complexity, less two, exceeds.
pub(super) fn length_tenths(complexity: usize) -> u8 {
    let Some(over) = complexity.checked_sub(3).filter(|&over| over >= 4) else { return 0 };
    // The bounds are the numbers whose only bits are their first, or their first two.
    let first = over.ilog2();
    (2 * first - 3) as u8 + (over >> (first - 1) & 1) as u8
}

/// The highest complexity that adds no more than these tenths.
fn longest(tenths: u8) -> u32 {
    [4_u32, 6][usize::from(tenths % 2)].saturating_mul(1 << (tenths / 2).min(31)).saturating_add(2)
}

pub fn plain<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let frame = Frame::natural(grid);
    let net = Net::new(&frame);
    let reach = out.reach().0;
    let mut search = plain::Search::new(&net, reach);
    // Once mixed chains cannot raise the rating, they find nearly all that the others would.
    let order = if (71..u8::MAX).contains(&reach) {
        [Links::Mixed, Links::X, Links::Y]
    } else {
        [Links::X, Links::Y, Links::Mixed]
    };
    for links in order {
        // Every chain is a mixed chain too.
        let is_hopeless = !search.run(links) && links == Links::Mixed;
        if is_hopeless || reach != u8::MAX && search.has_find_within_reach() {
            break;
        }
    }
    search.finish().iter().try_for_each(|find| report::plain(grid, &net, find, out))
}

pub fn nishio<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let digits = overlay::doubtful_digits(grid);
    if digits.is_empty() {
        DONE
    } else {
        forcing(grid, &Frame::of_digits(grid, digits), Power::Nishio, 75, out)
    }
}

pub fn multiple<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    forcing(grid, &Frame::canonical(grid), Power::Static, 80, out)
}

pub fn dynamic<const W: usize, const LEVEL: u8>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    forcing(grid, &Frame::canonical(grid), Power::Dynamic(LEVEL), 85 + 5 * LEVEL, out)
}

fn forcing<const W: usize>(
    grid: &Grid<W>,
    frame: &Frame,
    power: Power,
    base: u8,
    out: &mut dyn Visitor<W>,
) -> Flow {
    let net = Net::new(frame);
    let finds = match power {
        Power::Dynamic(2..) => {
            let spare = out.reach().0.checked_sub(base).filter(|_| out.reach().0 < u8::MAX);
            scan::conclusions(&net, power, spare.map_or(0, longest), out.threads(), &mut || out.pulse())?
        }
        _ => search::conclusions(&net, power, &mut || out.pulse())?,
    };
    report::forcing(grid, &net, finds.into_iter().map(|find| (find, None)), base, out)
}

/// Suppose a digit and follow singles to a contradiction; with `PATTERNS`, also simple patterns.
pub fn trial<const W: usize, const PATTERNS: u8>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let frame = Frame::for_trials(grid);
    let net = Net::new(&frame);
    let finds = refute::refutations(&net, Power::Dynamic(PATTERNS), &mut || out.pulse())?;
    report::forcing(
        grid,
        &net,
        finds.into_iter().map(|(find, proof)| (find, Some(proof))),
        85 + 5 * PATTERNS,
        out,
    )
}

/// Trials inside trials. Given depth enough every false candidate is refuted, so this finishes any
/// puzzle. Among long sums that can take too long, and it leaves the hardest to [`exhaustive`].
pub fn nested_trial<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let frame = Frame::for_trials(grid);
    let net = Net::new(&frame);
    let finds = nested::refutations(&net, &mut || out.pulse())?;
    report::forcing(grid, &net, finds.into_iter().map(|(find, proof)| (find, Some(proof))), 100, out)
}

#[cfg(test)]
mod tests {
    #[test]
    fn length_follows_the_scale() {
        let tenths = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 258, 259].map(super::length_tenths);
        assert_eq!(tenths, [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 12, 13]);
    }
}
