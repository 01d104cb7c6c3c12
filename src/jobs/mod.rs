//! What a user asks for. Each job takes a puzzle or a request, and returns data.

pub mod census;
pub mod collection;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod options;
pub(crate) mod path;
pub mod schedule;
pub(crate) mod solve;
pub(crate) mod status;
pub(crate) mod tutor;
pub(crate) mod verify;
