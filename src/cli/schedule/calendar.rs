//! The dates of a schedule.

use std::time::SystemTime;

use chrono::{DateTime, Datelike, Days, NaiveDate};

use crate::cli::Said;
use crate::message;
use crate::schedule::Period;

/// Only year, month, day: 01/02/2027 is two different dates.
pub(super) fn date(text: &str) -> Result<NaiveDate, String> {
    let date = NaiveDate::parse_from_str(text.trim(), "%Y-%m-%d").ok();
    date.filter(|date| (1900..=9990).contains(&date.year()))
        .ok_or_else(|| message!("schedule-date-expected").said())
}

pub(super) struct Calendar {
    start: NaiveDate,
    weeks: usize,
}

impl Calendar {
    pub fn new(start: Option<NaiveDate>, weeks: u16) -> Self {
        Self { start: start.unwrap_or_else(next_monday), weeks: weeks.into() }
    }

    pub fn period(&self) -> Period {
        Period::new(self.start.weekday().num_days_from_monday() as usize, 7 * self.weeks)
    }

    pub fn date(&self, offset: usize) -> NaiveDate {
        self.start + Days::new(offset as u64)
    }
}

fn next_monday() -> NaiveDate {
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let today = DateTime::from_timestamp(seconds as i64, 0).unwrap_or_default().date_naive();
    today + Days::new((7 - today.weekday().num_days_from_monday()).into())
}
