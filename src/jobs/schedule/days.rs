//! What each day of the week may have.

use itertools::Itertools;
use serde::Deserialize;

use crate::jobs::generate::Request;
use crate::jobs::grade::Level;
use crate::message;
use crate::messages::Message;
use crate::techniques::{Techniques, UnknownTechnique};

/// The levels, techniques and effort of each day, from Monday. Parse one from TOML like [`Days::USUAL`].
#[derive(Clone, Debug)]
pub struct Days(pub(super) Vec<(Day, Techniques)>);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct File {
    always_allow: Option<Vec<String>>,
    monday: Option<Day>,
    tuesday: Option<Day>,
    wednesday: Option<Day>,
    thursday: Option<Day>,
    friday: Option<Day>,
    saturday: Option<Day>,
    sunday: Option<Day>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Day {
    #[serde(alias = "levels")]
    level: Vec<Level>,
    allow: Option<Vec<String>>,
    #[serde(alias = "min_effort")]
    min_effort: Option<u32>,
    #[serde(alias = "max_effort")]
    max_effort: Option<u32>,
    pub skip: bool,
}

impl File {
    fn days(self) -> [Option<Day>; 7] {
        [self.monday, self.tuesday, self.wednesday, self.thursday, self.friday, self.saturday, self.sunday]
    }
}

impl Day {
    pub fn admits(&self, level: Level, effort: f64) -> bool {
        (self.level.is_empty() || self.level.contains(&level))
            && self.min_effort.is_none_or(|least| effort >= least.into())
            && self.max_effort.is_none_or(|most| effort <= most.into())
    }

    /// Its limits, as in "easy or mild, solved by singles".
    pub fn in_words(&self) -> Message {
        let levels = self.level.iter().map(|level| message!("level-name", level = level.id()));
        let limits = [
            levels.reduce(|first, next| message!("schedule-either", first, next)),
            self.allow.as_ref().map(|names| message!("schedule-solved-by", names = names.join(", "))),
            self.min_effort.map(|effort| message!("schedule-effort-from", effort = effort.to_string())),
            self.max_effort.map(|effort| message!("schedule-effort-to", effort = effort.to_string())),
        ];
        let all = limits.into_iter().flatten().reduce(|first, next| message!("schedule-both", first, next));
        all.unwrap_or_else(|| message!("schedule-any"))
    }
}

impl Default for Days {
    fn default() -> Self {
        Self::new(File::default()).expect("the usual days are sound")
    }
}

impl Days {
    /// The default, as a file to start from.
    pub const USUAL: &str = include_str!("days.toml");

    pub(crate) fn new(mut file: File) -> Result<Self, Message> {
        let mut usual: File = toml::from_str(Self::USUAL).map_err(Message::verbatim)?;
        let always = file.always_allow.take().or(usual.always_allow.take()).unwrap_or_default();
        let checked = |(weekday, (own, usual)): (usize, (Option<Day>, Option<Day>))| {
            let day = own.or(usual).unwrap_or_default();
            let fault = |cause| message!("schedule-on-day", day = Self::name(weekday), cause);
            if day.min_effort.zip(day.max_effort).is_some_and(|(least, most)| least > most) {
                return Err(fault(message!("effort-backwards")));
            }
            let allow = day.allow.as_ref().map(|names| names.iter().chain(&always).join(",").parse());
            let allow = allow.transpose().map_err(|unknown: UnknownTechnique| fault(unknown.message()))?;
            Ok((day, allow.unwrap_or_default()))
        };
        let days: Vec<_> =
            file.days().into_iter().zip(usual.days()).enumerate().map(checked).try_collect()?;
        if days.iter().all(|(day, _)| day.skip) { Err(message!("schedule-no-days")) } else { Ok(Self(days)) }
    }

    /// The name of a day, counted from 0 for Monday.
    pub fn name(weekday: usize) -> Message {
        message!("schedule-weekday", number = weekday % 7 + 1)
    }

    /// What to ask a generator for, to get puzzles like these that may suit a day: one request for each level.
    pub fn requests(&self, weekday: usize, like: &Request) -> Vec<Request> {
        let (day, _) = &self.0[weekday % 7];
        let levels = day.level.iter().copied().map(Some).pad_using(1, |_| None);
        let (min_effort, max_effort) = (day.min_effort, day.max_effort);
        levels.map(|level| Request { level, min_effort, max_effort, ..like.clone() }).collect()
    }
}
