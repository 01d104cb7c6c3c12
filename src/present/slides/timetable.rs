//! Shares the minutes of a session among its parts.

use std::ops::Range;

use crate::message;
use crate::messages::Message;

/// A session of this many minutes or more has a break.
const LONG: u32 = 60;

pub(crate) struct Timetable {
    minutes: u32,
    /// When each part starts and ends.
    pub parts: Vec<Range<u32>>,
    /// The break, and the index of the part after it.
    pause: Option<(Range<u32>, usize)>,
}

impl Timetable {
    /// Each part gets time by its weight, in fives of minutes where there are enough of them.
    pub fn new(minutes: u32, weights: &[u32]) -> Self {
        let with_break =
            Self::with_pause(minutes, weights, if minutes < LONG { 0 } else { 5 * (minutes / 45).min(3) });
        // One near the start or the end would only interrupt.
        let is_timely =
            |(pause, _): &(Range<u32>, usize)| (minutes / 4..=3 * minutes / 4).contains(&pause.start);
        if with_break.pause.as_ref().is_some_and(is_timely) {
            with_break
        } else {
            Self::with_pause(minutes, weights, 0)
        }
    }

    fn with_pause(minutes: u32, weights: &[u32], pause: u32) -> Self {
        let work = minutes - pause;
        let unit = if work.is_multiple_of(5) && work / 5 >= weights.len() as u32 + 3 { 5 } else { 1 };
        let mut lengths = vec![0; weights.len()];
        for _ in 0..work / unit {
            // A part with nothing comes first, and then the one that has least for its weight.
            let claim = |index: usize| {
                (lengths[index] == 0, 1_000 * weights[index] / (2 * lengths[index] / unit + 1))
            };
            if let Some(neediest) = (0..weights.len()).rev().max_by_key(|&index| claim(index)) {
                lengths[neediest] += unit;
            }
        }
        let start = |index: usize| lengths[..index].iter().sum::<u32>();
        let middle =
            (1..weights.len()).min_by_key(|&index| start(index).abs_diff(work / 2)).filter(|_| pause > 0);
        let part = |index: usize| {
            let start = start(index) + if middle.is_some_and(|middle| index >= middle) { pause } else { 0 };
            start..start + lengths[index]
        };
        let pause = middle.map(|middle| (start(middle)..start(middle) + pause, middle));
        Self { minutes, parts: (0..weights.len()).map(part).collect(), pause }
    }

    pub fn heading(&self) -> Message {
        message!("plan-heading", minutes = self.minutes)
    }

    pub fn time(&self, part: usize) -> Message {
        span(&self.parts[part])
    }

    /// The time of each part beside what is done in it, and the break in its place.
    pub fn rows(&self, activities: impl IntoIterator<Item = Message>) -> Vec<[Message; 2]> {
        let mut rows: Vec<_> =
            self.parts.iter().zip(activities).map(|(part, words)| [span(part), words]).collect();
        if let Some((pause, before)) = &self.pause {
            rows.insert(*before, [span(pause), message!("plan-break")]);
        }
        rows
    }
}

fn span(minutes: &Range<u32>) -> Message {
    message!("plan-span", from = minutes.start, to = minutes.end)
}

#[test]
fn the_parts_and_the_break_fill_the_session_exactly() {
    for (minutes, count) in itertools::iproduct!(10..=240, 1..=10) {
        let Timetable { mut parts, pause, .. } =
            Timetable::new(minutes, &[1, 1, 3, 2, 6, 2, 2, 8, 1, 4][..count]);
        assert!(count < 10 || pause.is_some() == (minutes >= LONG));
        parts.extend(pause.map(|(pause, _)| pause));
        parts.sort_by_key(|part| part.start);
        assert!(
            parts.iter().all(|part| !part.is_empty())
                && parts.windows(2).all(|two| two[0].end == two[1].start)
        );
        assert_eq!((parts[0].start, parts[parts.len() - 1].end), (0, minutes));
    }
}
