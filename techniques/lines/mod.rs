//! The reasoning that belongs to one kind of line. Arrows and renbans are read in `sums`, and the
//! pairs of a whisper or a palindrome in `marks`.

pub mod sandwich;
pub mod whisper;
