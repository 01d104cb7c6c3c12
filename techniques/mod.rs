//! The solving techniques, and the two orders in which they are tried.
//!
//! A technique is a function that searches a [`Grid`] and reports each find to a [`Visitor`]: the
//! effect at once, and the reason as a closure that runs only if someone asks for it. Techniques
//! never print, word a sentence or look at the solution.

// What a technique is made of.
pub(crate) mod catalogue;
mod reason;
mod rung;
mod selection;
mod technique;
#[cfg(test)]
mod tests;
mod visitor;

// The techniques.
mod als;
mod chains;
mod colouring;
mod common_peer;
pub(crate) mod contradiction;
mod direct;
mod even_odd;
mod exclusion;
mod exotic;
mod finned;
mod fish;
pub mod forcing;
mod franken;
#[cfg(vectors)]
pub(crate) mod lanes;
mod leftovers;
mod lines;
mod locked;
mod marks;
mod medusa;
mod signs;
mod singles;
mod subsets;
mod sums;
mod turbots;
mod uniqueness;
mod wings;

use lines::{sandwich, whisper};
use marks::pair;
pub(crate) use reason::{Reason, Theme};
pub(crate) use rung::Rung;
use rung::{Scope, rung, shared};
pub use selection::{Techniques, UnknownTechnique};
use sums::forty_five::{self, ANY};
use sums::{clash, combinations};
pub(crate) use technique::{Extent, Family, Stage, Technique};
use uniqueness::{avoidable, grave, loops, rectangles};
pub(crate) use visitor::{DONE, Effect, Flow, Visitor, Why};

use crate::proof::{Phrase, Rating, Slot};
use crate::puzzle::digits::Digits;
use crate::solver::grid::{Cells, Grid};

/// The pipelines for one width of grid. Ratings are in tenths.
pub(crate) struct Ladder<const W: usize>;

impl<const W: usize> Ladder<W> {
    /// The order in which people learn: a named pattern before a chain, a chain before a trial.
    pub const TEACH: &'static [Rung<W>] = &[
        rung(10, &singles::LAST_CELL, singles::last_cell),
        rung(11, &even_odd::EVEN_ODD, even_odd::find).only(Scope::Restrictions),
        rung(11, &sums::last_cell::LAST_CELL, sums::last_cell::find).only(Scope::Sums),
        rung(12, &singles::HIDDEN, singles::hidden_in_box),
        rung(13, &signs::extreme::MINIMAL, signs::extreme::minimal).only(Scope::Signs),
        rung(13, &signs::extreme::MAXIMAL, signs::extreme::maximal).only(Scope::Signs),
        rung(15, &singles::HIDDEN, singles::hidden_in_line),
        rung(23, &singles::NAKED, singles::naked),
        shared(16, &pair::KINDS, pair::place).only(Scope::Marks),
        rung(18, &signs::single::SINGLE, signs::single::single).only(Scope::Signs),
        rung(18, &marks::single::SINGLE, marks::single::find).only(Scope::Marks),
        rung(16, &combinations::ONLY, combinations::only).only(Scope::Sums),
        rung(17, &forty_five::ONE_HOUSE, forty_five::one_cell::<W, 1, 1>).only(Scope::AnyTotal),
        rung(24, &forty_five::HOUSES, forty_five::one_cell::<W, 2, 2>).only(Scope::AnyTotal),
        rung(24, &whisper::SIDES, whisper::find).only(Scope::Marks),
        shared(24, &pair::KINDS, pair::eliminate).only(Scope::Marks),
        shared(24, &sums::range::KINDS, sums::range::find).only(Scope::Sums),
        rung(24, &combinations::LEFT, combinations::left).only(Scope::Sums),
        rung(24, &combinations::RUNS, combinations::runs).only(Scope::Runs),
        rung(24, &sandwich::ENDS, sandwich::find::<W, true, ANY>).only(Scope::Sandwiches),
        rung(24, &sandwich::FILLING, sandwich::find::<W, false, 1>).only(Scope::Sandwiches),
        rung(24, &forty_five::HOUSES, forty_five::one_cell::<W, 3, 3>).only(Scope::AnyTotal),
        rung(26, &locked::POINTING, locked::pointing),
        rung(28, &locked::CLAIMING, locked::claiming),
        rung(28, &common_peer::COMMON_PEER, common_peer::find).only(Scope::Moves),
        shared(27, &sums::required::KINDS, sums::required::find).only(Scope::SumsOrRuns),
        rung(27, &signs::single::POINTING, signs::single::pointing).only(Scope::Signs),
        rung(27, &signs::count::COUNT, signs::count::find).only(Scope::Signs),
        rung(27, &signs::run::RUN, signs::run::find).only(Scope::Signs),
        rung(29, &pair::REQUIRED, pair::required).only(Scope::Marks),
        rung(30, &subsets::NAKED_PAIR, subsets::naked::<W, 2>),
        rung(34, &subsets::HIDDEN_PAIR, subsets::hidden::<W, 2>),
        shared(30, &forty_five::AS_CAGES, forty_five::as_cage::<W, 1, 3>).only(Scope::AnyTotal),
        rung(29, &forty_five::HOUSES, forty_five::one_cell::<W, 4, ANY>).only(Scope::AnyTotal),
        rung(33, &leftovers::LEFTOVERS, leftovers::find).only(Scope::Jigsaw),
        rung(31, &marks::clash::CLASH, marks::clash::find).only(Scope::Marks),
        rung(36, &subsets::NAKED_TRIPLE, subsets::naked::<W, 3>),
        rung(40, &subsets::HIDDEN_TRIPLE, subsets::hidden::<W, 3>),
        rung(35, &sandwich::FILLING, sandwich::find::<W, false, 6>).only(Scope::Sandwiches),
        shared(36, &forty_five::AS_CAGES, forty_five::as_cage::<W, 3, 4>).only(Scope::AnyTotal),
        shared(42, &forty_five::AS_CAGES, forty_five::as_cage::<W, ANY, 5>).only(Scope::AnyTotal),
        rung(40, &forty_five::DIFFERENCE, forty_five::difference::<W, 3, 3>).only(Scope::AnyTotal),
        rung(52, &forty_five::DIFFERENCE, forty_five::difference::<W, ANY, 5>).only(Scope::AnyTotal),
        rung(40, &sums::required::IN_SUM, sums::required::in_part).only(Scope::Sums),
        rung(40, &clash::CLASH, clash::clash).only(Scope::SumsOrRuns),
        rung(43, &clash::PAIR, clash::pair).only(Scope::SumsOrRuns),
        rung(54, &sums::parity::PARITY, sums::parity::find).only(Scope::Sums),
        rung(35, &marks::fillings::RUN, marks::fillings::run::<W, true>).only(Scope::Marks),
        rung(36, &marks::knock_on::KNOCK_ON, marks::knock_on::find::<W, false>).only(Scope::SignsOrMarks),
        rung(39, &marks::parity::PARITY, marks::parity::find).only(Scope::Marks),
        rung(50, &subsets::NAKED_QUAD, subsets::naked::<W, 4>),
        rung(54, &subsets::HIDDEN_QUAD, subsets::hidden::<W, 4>),
        rung(32, &fish::X_WING, fish::find::<W, 2>),
        rung(38, &fish::SWORDFISH, fish::find::<W, 3>),
        rung(52, &fish::JELLYFISH, fish::find::<W, 4>),
        rung(42, &wings::XY_WING, wings::xy),
        rung(40, &turbots::SKYSCRAPER, turbots::skyscraper),
        rung(41, &turbots::KITE, turbots::kite),
        rung(42, &turbots::TURBOT_FISH, turbots::turbot_fish),
        rung(44, &wings::XYZ_WING, wings::xyz),
        rung(44, &colouring::REMOTE_PAIR, colouring::remote_pair),
        rung(44, &wings::W_WING, wings::w),
        rung(43, &turbots::EMPTY_RECTANGLE, turbots::empty_rectangle),
        shared(finned::RATINGS[0], &finned::KINDS[0], finned::find::<W, 2>),
        rung(48, &marks::fillings::HOUSE, marks::fillings::house::<W, true>).only(Scope::SignsOrMarks),
        rung(50, &marks::knock_on::WIDER_KNOCK_ON, marks::knock_on::find::<W, true>).only(Scope::Clues),
        shared(45, &rectangles::KINDS, rectangles::find),
        shared(47, &avoidable::KINDS, avoidable::find),
        rung(45, &loops::LOOP, loops::find),
        shared(56, &grave::KINDS, grave::find),
        rung(50, &colouring::SIMPLE, colouring::simple),
        shared(finned::RATINGS[1], &finned::KINDS[1], finned::find::<W, 3>),
        shared(finned::RATINGS[2], &finned::KINDS[2], finned::find::<W, 4>),
        rung(44, &finned::SIAMESE, finned::siamese),
        rung(55, &als::pairs::WXYZ_WING, als::pairs::wxyz_wing),
        rung(58, &colouring::MULTI, colouring::multi),
        rung(65, &chains::X_CHAIN, chains::x_chain),
        rung(66, &chains::XY_CHAIN, chains::xy_chain),
        rung(62, &exclusion::PAIR, exclusion::pair),
        rung(68, &als::sue_de_coq::SUE_DE_COQ, als::sue_de_coq::find),
        rung(66, &franken::FRANKEN, franken::find).only(Scope::Small),
        rung(69, &medusa::MEDUSA, medusa::find),
        rung(70, &exotic::fireworks::FIREWORKS, exotic::fireworks::find),
        shared(70, &chains::PLAIN, chains::plain),
        shared(72, &chains::GROUPED, chains::grouped),
        rung(73, &als::pairs::XZ, als::pairs::xz),
        shared(75, &chains::OF_SETS, chains::of_sets),
        rung(77, &als::blossom::DEATH_BLOSSOM, als::blossom::find),
        shared(76, &chains::GROUPED, chains::grouped_with_sets).building_on(&chains::SET_IDEAS),
        rung(75, &exclusion::TRIPLET, exclusion::triplet).only(Scope::Small),
        rung(75, &forcing::NISHIO, forcing::nishio),
        shared(80, &forcing::MULTIPLE, forcing::multiple),
        rung(85, &exotic::locked_sets::SK_LOOP, exotic::locked_sets::sk_loop).only(Scope::Small),
        rung(85, &exotic::exocet::EXOCET, exotic::exocet::find).only(Scope::Small),
        rung(85, &exotic::locked_sets::MSLS, exotic::locked_sets::msls).only(Scope::Small),
        rung(85, &forcing::TRIAL, forcing::trial::<W, 0>),
        rung(90, &forcing::TRIAL, forcing::trial::<W, 1>),
        rung(35, &marks::fillings::RUN, marks::fillings::run::<W, false>).only(Scope::Marks).last_resort(),
        rung(48, &marks::fillings::HOUSE, marks::fillings::house::<W, false>)
            .only(Scope::SignsOrMarks)
            .last_resort(),
        rung(100, &forcing::TRIAL, forcing::nested_trial),
        rung(120, &forcing::TRIAL, forcing::exhaustive::find).only(Scope::Wide),
    ];

    pub const FIRST_SWEEP: Rung<W> = shared(24, &pair::KINDS, marks::partnerless::find).only(Scope::Marks);

    /// Wide forms of some techniques, which say in one step what those say cell by cell. A solve
    /// that may use every technique tries them straight after the singles.
    pub const SWEEPS: &'static [Rung<W>] = &[
        Self::FIRST_SWEEP,
        rung(25, &signs::run::RUN, signs::sweep::extreme_digit).only(Scope::Signs),
        rung(25, &signs::run::RUN, signs::sweep::thermometer).only(Scope::Signs),
        rung(25, &marks::fillings::RUN, marks::walk::find).only(Scope::Marks),
    ];

    /// Sudoku Explainer's techniques and weights, with those for signs and marks fitted between.
    pub const SE: &'static [Rung<W>] = &[
        rung(10, &singles::LAST_CELL, singles::last_cell),
        rung(11, &even_odd::EVEN_ODD, even_odd::find).only(Scope::Restrictions),
        rung(11, &sums::last_cell::LAST_CELL, sums::last_cell::find).only(Scope::Sums),
        rung(12, &singles::HIDDEN, singles::hidden_in_box),
        rung(13, &signs::extreme::MINIMAL, signs::extreme::minimal).only(Scope::Signs),
        rung(13, &signs::extreme::MAXIMAL, signs::extreme::maximal).only(Scope::Signs),
        rung(15, &singles::HIDDEN, singles::hidden_in_line),
        shared(16, &pair::KINDS, pair::place).only(Scope::Marks),
        rung(16, &combinations::ONLY, combinations::only).only(Scope::Sums),
        rung(17, &forty_five::ONE_HOUSE, forty_five::one_cell::<W, 1, 1>).only(Scope::Sums),
        rung(17, &direct::POINTING, direct::pointing),
        rung(18, &signs::single::SINGLE, signs::single::single).only(Scope::Signs),
        rung(18, &marks::single::SINGLE, marks::single::find).only(Scope::Marks),
        rung(19, &direct::CLAIMING, direct::claiming),
        rung(20, &direct::HIDDEN_PAIR, direct::hidden::<W, 2>),
        rung(23, &singles::NAKED, singles::naked),
        rung(24, &forty_five::HOUSES, forty_five::one_cell::<W, 2, 3>).only(Scope::Sums),
        rung(24, &whisper::SIDES, whisper::find).only(Scope::Marks),
        shared(24, &pair::KINDS, pair::eliminate).only(Scope::Marks),
        shared(24, &sums::range::KINDS, sums::range::find).only(Scope::Sums),
        rung(24, &combinations::LEFT, combinations::left).only(Scope::Sums),
        rung(24, &combinations::RUNS, combinations::runs).only(Scope::Runs),
        rung(24, &sandwich::ENDS, sandwich::find::<W, true, ANY>).only(Scope::Sandwiches),
        rung(24, &sandwich::FILLING, sandwich::find::<W, false, 1>).only(Scope::Sandwiches),
        rung(25, &direct::HIDDEN_TRIPLE, direct::hidden::<W, 3>),
        rung(26, &locked::POINTING, locked::pointing),
        shared(27, &sums::required::KINDS, sums::required::find).only(Scope::SumsOrRuns),
        rung(27, &signs::single::POINTING, signs::single::pointing).only(Scope::Signs),
        rung(27, &signs::count::COUNT, signs::count::find).only(Scope::Signs),
        rung(27, &signs::run::RUN, signs::run::find).only(Scope::Signs),
        rung(28, &locked::CLAIMING, locked::claiming),
        rung(28, &common_peer::COMMON_PEER, common_peer::find).only(Scope::Moves),
        rung(29, &pair::REQUIRED, pair::required).only(Scope::Marks),
        rung(29, &forty_five::HOUSES, forty_five::one_cell::<W, 4, ANY>).only(Scope::Sums),
        rung(30, &subsets::NAKED_PAIR, subsets::naked::<W, 2>),
        shared(30, &forty_five::AS_CAGES, forty_five::as_cage::<W, 1, 3>).only(Scope::Sums),
        rung(31, &marks::clash::CLASH, marks::clash::find).only(Scope::Marks),
        rung(32, &fish::X_WING, fish::find::<W, 2>),
        rung(34, &subsets::HIDDEN_PAIR, subsets::hidden::<W, 2>),
        rung(35, &marks::fillings::RUN, marks::fillings::run::<W, false>).only(Scope::Marks),
        rung(35, &sandwich::FILLING, sandwich::find::<W, false, 6>).only(Scope::Sandwiches),
        rung(36, &subsets::NAKED_TRIPLE, subsets::naked::<W, 3>),
        shared(36, &forty_five::AS_CAGES, forty_five::as_cage::<W, 3, 4>).only(Scope::Sums),
        rung(38, &fish::SWORDFISH, fish::find::<W, 3>),
        rung(39, &marks::parity::PARITY, marks::parity::find).only(Scope::Marks),
        rung(40, &subsets::HIDDEN_TRIPLE, subsets::hidden::<W, 3>),
        rung(40, &forty_five::DIFFERENCE, forty_five::difference::<W, 3, 3>).only(Scope::Sums),
        rung(40, &sums::required::IN_SUM, sums::required::in_part).only(Scope::Sums),
        rung(40, &clash::CLASH, clash::clash).only(Scope::SumsOrRuns),
        rung(42, &wings::XY_WING, wings::xy),
        shared(42, &forty_five::AS_CAGES, forty_five::as_cage::<W, ANY, 5>).only(Scope::Sums),
        rung(43, &clash::PAIR, clash::pair).only(Scope::SumsOrRuns),
        rung(44, &wings::XYZ_WING, wings::xyz),
        rung(45, &loops::LOOP, loops::find),
        rung(48, &marks::fillings::HOUSE, marks::fillings::house::<W, false>).only(Scope::SignsOrMarks),
        rung(50, &subsets::NAKED_QUAD, subsets::naked::<W, 4>),
        rung(52, &fish::JELLYFISH, fish::find::<W, 4>),
        rung(52, &forty_five::DIFFERENCE, forty_five::difference::<W, ANY, 5>).only(Scope::Sums),
        rung(54, &subsets::HIDDEN_QUAD, subsets::hidden::<W, 4>),
        rung(54, &sums::parity::PARITY, sums::parity::find).only(Scope::Sums),
        shared(56, &grave::KINDS, grave::find),
        rung(62, &exclusion::PAIR, exclusion::pair),
        shared(65, &forcing::PLAIN, forcing::plain),
        rung(75, &exclusion::TRIPLET, exclusion::triplet).only(Scope::Small),
        rung(75, &forcing::NISHIO, forcing::nishio),
        shared(80, &forcing::MULTIPLE, forcing::multiple),
        rung(85, &forcing::TRIAL, forcing::trial::<W, 0>).only(Scope::Wide),
        rung(90, &forcing::TRIAL, forcing::trial::<W, 1>).only(Scope::Wide),
        rung(85, &forcing::DYNAMIC, forcing::dynamic::<W, 0>).only(Scope::Pairwise),
        rung(90, &forcing::DYNAMIC_PLUS, forcing::dynamic::<W, 1>).only(Scope::Pairwise),
        rung(95, &forcing::NESTED, forcing::dynamic::<W, 2>).only(Scope::Classic),
        rung(100, &forcing::NESTED, forcing::dynamic::<W, 3>).only(Scope::Classic),
        rung(105, &forcing::NESTED, forcing::dynamic::<W, 4>).only(Scope::Classic),
        rung(110, &forcing::NESTED, forcing::dynamic::<W, 5>).only(Scope::Classic),
        rung(100, &forcing::TRIAL, forcing::nested_trial),
        rung(120, &forcing::TRIAL, forcing::exhaustive::find).only(Scope::Wide),
    ];
}
