//! Tells print from handwriting on paper. The network judges each digit by its shape; the grid adds that
//! all its print has one ink, one size and one place in the cell.

use glam::Vec2;

use super::ink::Ink;
use super::network::Guess;
use super::statistics::{best, mean, median, quantile};

/// Blueness, redness, darkness, weight, height, and the place down and across.
type Traits = [f32; 7];

/// The least that each trait varies among the printed digits of a photo.
const LEAST_SPREADS: Traits = [0.025, 0.025, 0.08, 0.08, 0.018, 0.018, 0.022];
/// The most that a digit's shape and that its traits may count, in the logarithm of the odds.
const MOST_OF_SHAPE: f32 = 6.0;
const MOST_OF_TRAITS: f32 = 12.0;

struct Digit {
    value: usize,
    traits: Traits,
    /// The logarithm of the odds that it is printed, by its shape alone.
    shape: f32,
}

impl Digit {
    fn new(guess: &Guess, ink: &Ink) -> Self {
        let [blue, red] = ink.hue();
        let odds = guess.printed.iter().sum::<f32>() / guess.written.iter().sum::<f32>();
        // The network has seen few hands, so it is too sure that a neat one is print.
        let shape = (0.75 * odds.ln()).clamp(-MOST_OF_SHAPE, MOST_OF_SHAPE);
        Self {
            value: best(&guess.digits()),
            traits: [blue, red, ink.darkness().ln(), ink.weight.ln(), ink.height, ink.level, ink.across],
            shape,
        }
    }
}

/// The usual value of each trait in a group of digits, and its spread.
struct Group([(f32, f32); 7]);

impl Group {
    fn of(members: &[&Digit], looseness: f32) -> Self {
        Self(std::array::from_fn(|index| {
            let middle = median(members.iter().map(|digit| digit.traits[index]));
            let spread = quantile(members.iter().map(|digit| (digit.traits[index] - middle).abs()), 0.68);
            (middle, spread.max(LEAST_SPREADS[index] * looseness))
        }))
    }

    fn hue(&self) -> Vec2 {
        Vec2::new(self.0[0].0, self.0[1].0)
    }

    /// The logarithm of how likely a digit's traits are. The tails are heavy, since glare and creases make outliers.
    fn fit(&self, digit: &Digit) -> f32 {
        let fit = |(&(middle, spread), own): (&(f32, f32), f32)| {
            -spread.ln() - 3.0 * (((own - middle) / spread).powi(2) / 5.0).ln_1p()
        };
        self.0.iter().zip(digit.traits).map(fit).sum()
    }
}

/// What the print and the handwriting of one grid look like.
struct Mixture {
    print: Group,
    hand: Group,
    printed_share: f32,
}

impl Mixture {
    fn new(digits: &[&Digit], is_printed: &dyn Fn(&Digit) -> bool) -> Option<Self> {
        let (printed, written): (Vec<&Digit>, Vec<&Digit>) =
            digits.iter().partition(|digit| is_printed(digit));
        let print = Group::of(&printed, 1.0);
        // Until some handwriting has been seen, it is only taken to vary more than print.
        let vague = Group(print.0.map(|(middle, spread)| (middle, 3.0 * spread)));
        // A font may have an odd 4 or a bare 1, however often they come.
        let kinds = (0..9).filter(|&value| written.iter().any(|digit| digit.value == value)).count();
        // A shadow changes the look of some print too, but neither its shapes nor, by much, its colour.
        let is_other = |hand: &Group| {
            median(written.iter().map(|digit| digit.shape)) < 1.5 || hand.hue().distance(print.hue()) > 0.22
        };
        let seen = Some(Group::of(&written, 1.4)).filter(|hand| kinds >= 3 && is_other(hand));
        let (hand, count) = seen.map_or((vague, kinds), |hand| (hand, written.len()));
        let printed_share = (printed.len() as f32 + 0.5) / ((printed.len() + count) as f32 + 1.0);
        (printed.len() >= 3).then_some(Self { print, hand, printed_share })
    }

    fn odds(&self, digit: &Digit) -> f32 {
        let traits = (self.print.fit(digit) - self.hand.fit(digit)).clamp(-MOST_OF_TRAITS, MOST_OF_TRAITS);
        digit.shape + traits + (self.printed_share / (1.0 - self.printed_share)).ln()
    }

    /// How well it explains the digits. Of two inks that are alike in all else, the plainer is the print.
    fn merit(&self, digits: &[&Digit]) -> f32 {
        let fit = |digit: &&Digit| {
            let printed = self.print.fit(digit) + self.printed_share.ln() + digit.shape / 2.0;
            printed.max(self.hand.fit(digit) + (1.0 - self.printed_share).ln() - digit.shape / 2.0)
        };
        mean(digits.iter().map(fit)) - 2.0 * self.print.hue().length()
    }
}

/// Sorts the digits in several ways, lets each sorting settle, and keeps the best.
fn likeliest(digits: &[&Digit]) -> Option<Mixture> {
    let neatest = quantile(digits.iter().map(|digit| digit.shape), 0.7);
    let mut starts = vec![
        Mixture::new(digits, &|digit| digit.shape > 0.0),
        Mixture::new(digits, &|digit| digit.shape >= neatest),
    ];
    for index in 0..5 {
        let [low, high] =
            [0.1, 0.9].map(|share| quantile(digits.iter().map(|digit| digit.traits[index]), share));
        let is_low = |digit: &Digit| digit.traits[index] < low.midpoint(high);
        starts.extend(
            [true, false]
                .map(|side| Mixture::new(digits, &|digit| is_low(digit) == side && digit.shape > 0.0)),
        );
    }
    let settle = |start| {
        (0..4).try_fold(start, |last: Mixture, _| Mixture::new(digits, &|digit| last.odds(digit) > 0.0))
    };
    starts.into_iter().flatten().filter_map(settle).max_by(|a, b| a.merit(digits).total_cmp(&b.merit(digits)))
}

/// For each cell, the chance that its digit, if it has one, is printed.
pub(super) fn print_chances(guesses: &[Guess], inks: &[Ink]) -> Vec<f32> {
    let all: Vec<Digit> = guesses.iter().zip(inks).map(|(guess, ink)| Digit::new(guess, ink)).collect();
    let filled: Vec<&Digit> = all
        .iter()
        .zip(guesses)
        .filter(|(_, guess)| guess.any_digit() > 0.5)
        .map(|(digit, _)| digit)
        .collect();
    let mixture = likeliest(&filled);
    // The traits are not independent, so among much handwriting the odds overstate the case.
    let tempered = |mixture: &Mixture, digit: &Digit| {
        mixture.odds(digit) * if mixture.printed_share < 0.8 { 0.55 } else { 1.0 }
    };
    let odds = |digit: &Digit| {
        mixture.as_ref().map_or(digit.shape, |mixture| tempered(mixture, digit)).clamp(-14.0, 14.0)
    };
    all.iter().map(|digit| 1.0 / (1.0 + (-odds(digit)).exp())).collect()
}
