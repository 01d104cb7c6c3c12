//! Tells labels from times, and reads times as people write them.

use itertools::Itertools;
use serde::Serialize;

/// No scale of numbers has more steps than this.
const MOST_NUMBERED_LABELS: usize = 12;
const UNITS: [(f64, &[&str]); 3] = [
    (1.0, &["s", "sec", "secs", "second", "seconds", "saat", "秒"]),
    (60.0, &["m", "min", "mins", "minute", "minutes", "minit", "分", "分钟"]),
    (3_600.0, &["h", "hr", "hrs", "hour", "hours", "jam", "小时"]),
];

/// What a publisher's column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ColumnKind {
    /// Names or numbers of levels
    Labels,
    /// Times, in which a bare number is seconds
    Seconds,
    /// Times, in which a bare number is minutes
    Minutes,
}

impl ColumnKind {
    pub(super) fn of(heading: &str, cells: &[&str]) -> Self {
        let times = cells.iter().filter(|cell| Self::Seconds.seconds(cell).is_some()).collect_vec();
        if 2 * times.len() <= cells.len() {
            return Self::Labels;
        }
        let heading = heading.to_lowercase();
        let words = heading.split(|one: char| !one.is_alphabetic()).filter(|word| word.len() > 1);
        if let Some(unit) = words.filter_map(unit).find(|&unit| unit <= 60.0) {
            return if unit > 1.0 { Self::Minutes } else { Self::Seconds };
        }
        // Bare numbers are labels if they are few, and either small or much repeated.
        let are_labels = |numbers: Vec<f64>| {
            let distinct = numbers.iter().map(|number| number.to_bits()).unique().count();
            let are_small = numbers.iter().all(|&number| number <= MOST_NUMBERED_LABELS as f64);
            distinct <= MOST_NUMBERED_LABELS && (are_small || 3 * distinct <= numbers.len())
        };
        let bare: Option<Vec<f64>> = times.into_iter().map(|cell| number(cell)).collect();
        if bare.is_some_and(are_labels) { Self::Labels } else { Self::Seconds }
    }

    /// The seconds in `312`, `5:12`, `1:05:12` or `5m 12s`. No solve takes none, or a year.
    pub(super) fn seconds(self, cell: &str) -> Option<f64> {
        let seconds = match number(cell) {
            Some(bare) => bare * if self == Self::Minutes { 60.0 } else { 1.0 },
            None if cell.contains(':') => on_a_clock(cell)?,
            None => with_units(&cell.to_lowercase())?,
        };
        (0.01..3e7).contains(&seconds).then_some(seconds)
    }
}

fn is_in_number(character: char) -> bool {
    character.is_ascii_digit() || matches!(character, '.' | ',')
}

/// A comma before three digits parts thousands, and any other is a decimal point.
pub(super) fn number(text: &str) -> Option<f64> {
    let text = Some(text.trim()).filter(|text| text.chars().all(is_in_number))?;
    let parts_thousands = text.split('.').next()?.split(',').skip(1).all(|group| group.len() == 3);
    text.replace(',', if parts_thousands { "" } else { "." }).parse().ok()
}

fn unit(word: &str) -> Option<f64> {
    UNITS.iter().find(|(_, names)| names.contains(&word)).map(|&(seconds, _)| seconds)
}

fn on_a_clock(text: &str) -> Option<f64> {
    let parts: Vec<f64> = text.split(':').map(number).collect::<Option<_>>()?;
    let is_sound = parts.len() <= 3 && parts.iter().skip(1).all(|&part| part < 60.0);
    is_sound.then(|| parts.iter().fold(0.0, |sum, part| 60.0 * sum + part))
}

fn with_units(text: &str) -> Option<f64> {
    let runs = text.chars().chunk_by(|&one| is_in_number(one));
    let runs = runs.into_iter().map(|(_, run)| run.collect::<String>()).collect_vec();
    runs.chunks(2).map(|pair| Some(number(&pair[0])? * unit(pair.get(1)?.trim())?)).sum()
}
