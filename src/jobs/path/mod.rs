//! Chooses the steps of a solve, as a strong solver would.
//!
//! Routine steps lead to the same *stall* in whatever order they are taken. At a stall the
//! [`planner`] searches for the advanced steps that cost the reader least. The [`walker`] then goes
//! from digit to digit, and shows a removal only when the next digit or a planned step needs it.

mod cost;
mod goal;
mod moves;
mod planner;
mod prune;
mod repertoire;
mod settle;
mod walker;
mod widen;

pub(crate) use cost::{Costs, length};
pub(crate) use goal::Goal;
pub(crate) use moves::Move;
pub(crate) use prune::prune;
pub(crate) use repertoire::Repertoire;
pub(crate) use settle::settle;
pub(crate) use walker::Walker;
pub(crate) use widen::widen_all;
