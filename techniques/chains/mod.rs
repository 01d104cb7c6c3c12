//! Alternating inference chains.
//!
//! **What.** A *node* says that a digit is in one of some cells. Of two nodes with a *strong* link at
//! least one is true; of two with a *weak* link, at most one. The links of a chain alternate, and it
//! starts and ends with a strong one. What clashes with both ends goes.
//!
//! **Why.** If the first node is false the second is true, so the third is false, and so on to the
//! last, which is true.
//!
//! **Example.** `(1=2)r1c1 - (2)r1c5 = (2)r5c5 - (2=1)r5c3`: r1c1 or r5c3 is 1, so r2c3 is not.

mod graph;
mod report;
mod search;

use graph::Graph;

use super::{DONE, Extent, Family, Flow, Grid, Stage, Technique, Visitor, als};

pub static X_CHAIN: Technique = Technique::new("x-chain", Family::Chains);
pub static XY_CHAIN: Technique = Technique::new("xy-chain", Family::Chains);
static AIC: Technique = Technique::new("aic", Family::Chains);
static DISCONTINUOUS: Technique = Technique::new("discontinuous-loop", Family::Chains);
static CONTINUOUS: Technique = Technique::new("continuous-loop", Family::Chains);
static GROUPED_AIC: Technique = Technique::new("grouped-aic", Family::Chains);
static GROUPED_DISCONTINUOUS: Technique = Technique::new("grouped-discontinuous-loop", Family::Chains);
static GROUPED_CONTINUOUS: Technique = Technique::new("grouped-continuous-loop", Family::Chains);
static ALS_XY_WING: Technique =
    Technique::new("als-xy-wing", Family::AlmostLockedSets).at(Stage::Chain).of(Extent::Shown);
static ALS_CHAIN: Technique =
    Technique::new("als-chain", Family::AlmostLockedSets).at(Stage::Chain).of(Extent::Shown);
pub static PLAIN: [&Technique; 3] = [&AIC, &DISCONTINUOUS, &CONTINUOUS];
pub static GROUPED: [&Technique; 3] = [&GROUPED_AIC, &GROUPED_DISCONTINUOUS, &GROUPED_CONTINUOUS];
pub static OF_SETS: [&Technique; 2] = [&ALS_XY_WING, &ALS_CHAIN];
/// What a reader knows before a set may be one link among others.
pub static SET_IDEAS: [&Technique; 4] =
    [&als::pairs::XZ, &ALS_XY_WING, &ALS_CHAIN, &als::blossom::DEATH_BLOSSOM];

/// With more candidates than this the table of links is too large, and chains too rare, to try.
const MOST_CANDIDATES: usize = 5000;

/// The links that a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// One digit.
    X,
    /// Cells with two candidates.
    Xy,
    /// Any links between single candidates.
    Plain,
    /// Also a digit's places where two houses cross, taken as one node.
    Grouped,
    /// Almost locked sets only.
    Sets,
    GroupedWithSets,
}

impl Kind {
    /// Whether a weak link may join different digits.
    fn is_mixed(self) -> bool {
        matches!(self, Self::Plain | Self::Grouped | Self::GroupedWithSets)
    }

    /// The rating, in tenths, of a chain with this many strong links.
    fn rating(self, length: usize) -> u8 {
        let (base, shortest) = match self {
            Self::X => (65, 2),
            Self::Xy => (66, 3),
            Self::Plain => (70, 2),
            Self::Grouped => (72, 2),
            Self::Sets => (75, 3),
            Self::GroupedWithSets => (76, 2),
        };
        base + [2, 3, 4, 6, 8, 12, 16].iter().filter(|&&bound| shortest <= bound && bound < length).count()
            as u8
    }
}

pub fn x_chain<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, Kind::X, out)
}

pub fn xy_chain<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, Kind::Xy, out)
}

pub fn plain<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, Kind::Plain, out)
}

pub fn grouped<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, Kind::Grouped, out)
}

pub fn of_sets<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, Kind::Sets, out)
}

pub fn grouped_with_sets<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, Kind::GroupedWithSets, out)
}

fn find<const W: usize>(grid: &Grid<W>, kind: Kind, out: &mut dyn Visitor<W>) -> Flow {
    if grid.candidate_count() > MOST_CANDIDATES {
        return DONE;
    }
    let (graph, reach) = (Graph::new(grid, kind), out.reach().0);
    let chains = search::chains(&graph.links, kind, reach, &mut || out.pulse())?;
    report::all(&graph, kind, &chains, out)
}
