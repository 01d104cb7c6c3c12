//! What stands above a printed puzzle to say how hard it is.

use itertools::Itertools;

use crate::jobs::grade::{Stars, minutes};
use crate::message;
use crate::messages::Language;
use crate::present::Figure;
use crate::present::render::{Colour, Font, Scene, star_row};

#[derive(Clone, Debug)]
pub(crate) struct Badge {
    pub stars: Stars,
    /// The stars, for a screen reader.
    pub spoken: String,
    minutes: Option<String>,
    level: Option<String>,
}

impl Badge {
    pub fn of(figure: &Figure, language: Language) -> Option<Self> {
        let (stars, range) = (figure.stars?, figure.minutes.filter(|&[_, high]| high > 0));
        Some(Self {
            stars,
            spoken: stars.in_words().in_language(language),
            minutes: range
                .map(|range| minutes::in_units(message!("badge-minutes"), range).in_language(language)),
            level: figure.level.map(|level| message!("level-name", level = level.id()).in_language(language)),
        })
    }

    /// What follows the stars.
    pub fn words(&self) -> String {
        self.minutes.iter().chain(&self.level).join(" · ")
    }

    /// The badge in full, and then with less and less, down to its stars. Its baseline is at the font's size.
    pub fn drawings(&self, font: Font) -> [Scene; 3] {
        let shorter = self.level.as_ref().or(self.minutes.as_ref()).cloned().unwrap_or_default();
        [self.words(), shorter, String::new()].map(|words| {
            let (row, gap) = (star_row(self.stars, 1.05 * font.size), 0.5 * font.size);
            let mut badge = Scene::new(row.width, font.line_height());
            if !words.is_empty() {
                badge.text((row.width + gap, font.size), &words, font.coloured(Colour::INK));
                badge.width += gap + font.width(&words);
            }
            badge.place(row, (0.0, 0.05 * font.size), 1.0);
            badge
        })
    }
}
