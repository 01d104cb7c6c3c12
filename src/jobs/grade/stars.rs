//! Stars: how hard a puzzle feels, which is its effort on a scale of nine steps.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::message;
use crate::messages::Message;

/// The effort at which each half star after the first star begins. The steps widen, because most
/// printed puzzles lie within a few minutes of each other, and the hardest are hours apart.
const EFFORTS: [f64; 8] = [270.0, 300.0, 350.0, 420.0, 540.0, 720.0, 1_200.0, 2_000.0];

/// From 1 to 5, in halves. In JSON it is a number, and `Display` gives `3` or `3.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stars {
    pub(crate) halves: u8,
}

impl Stars {
    pub(crate) const MOST: Self = Self { halves: 10 };

    pub(crate) fn of(effort: f64) -> Self {
        Self { halves: 2 + EFFORTS.partition_point(|&least| least <= effort) as u8 }
    }

    /// As a number, such as 3.5.
    pub fn value(self) -> f64 {
        f64::from(self.halves) / 2.0
    }

    /// As a row of characters, such as `★★★½`.
    pub fn symbols(self) -> String {
        "★".repeat(usize::from(self.halves / 2)) + self.half()
    }

    /// As it stands in a sentence, such as `3½`.
    pub(crate) fn figure(self) -> String {
        format!("{}{}", self.halves / 2, self.half())
    }

    pub(crate) fn in_words(self) -> Message {
        message!("grade-stars", stars = self.figure(), halves = self.halves)
    }

    fn half(self) -> &'static str {
        if self.halves % 2 == 1 { "½" } else { "" }
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl Serialize for Stars {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}

#[test]
fn stars_rise_with_effort_through_every_half() {
    use itertools::Itertools;
    let steps = (0..5_000).map(|effort| Stars::of(effort.into())).dedup();
    assert_eq!(steps.format(" ").to_string(), "1 1.5 2 2.5 3 3.5 4 4.5 5");
    assert_eq!([0.0, 600.0, 1e9].map(|effort| Stars::of(effort).symbols()), ["★", "★★★½", "★★★★★"]);
}
