//! Decides what each cell holds, and which of those decisions are in doubt.

use super::choose::{Chances, Choice, choose};
use super::doubt::{DoubtReason, UnreadRule};
use super::ink::Ink;
use super::network::Guess;
use super::raster::{Colour, Pyramid};
use super::sight::Sight;
use super::statistics::best;
use super::{handwriting, marks, styles};

/// The chance above which a digit counts as read.
const SURE: f32 = 0.9;
/// The same for handwriting that would be a mistake, which is rarer than a misreading.
const SURE_OF_MISTAKE: f32 = 0.98;
/// On paper, what is illegible and fainter than this share of the digits is a smudge, or shows through from the back.
const FAINTEST: f32 = 0.33;
/// The side of a cell, in pixels, from which a screenshot's pencil marks can be expected to be clear.
const CLEAR_MARKS: f32 = 40.0;

pub(super) struct Reading {
    pub contents: Vec<Content>,
    pub has_one_solution: bool,
    pub unread_rules: Vec<UnreadRule>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Content {
    pub given: u8,
    pub entry: u8,
    pub marks: Vec<u8>,
    /// Whether it has handwriting that was left out.
    pub is_unread: bool,
    pub doubt: Option<DoubtReason>,
}

/// `solve` gives the solution of some givens, if they have just one.
pub(super) fn decide(
    picture: &Colour,
    pyramid: &Pyramid,
    sight: &Sight,
    solve: &dyn Fn(&[u8]) -> Option<Vec<u8>>,
) -> Reading {
    let Sight { mesh, cuts, guesses, .. } = sight;
    let inks: Vec<Ink> = mesh
        .cells()
        .map(|cell| Ink::measure(picture, mesh, cell, cuts.cells[cell].ink, cuts.is_screen))
        .collect();
    let shares = if cuts.is_screen {
        let digit = |guess: &Guess| {
            if guess.any_digit() > 0.5 { best(&guess.digits()[..mesh.size]) as u8 + 1 } else { 0 }
        };
        let values: Vec<u8> = guesses.iter().map(digit).collect();
        // One or two digits of any font may look written.
        let kinds = (0..9).filter(|&index| guesses.iter().any(|guess| guess.written[index] > 0.8)).count();
        let by_hand = |guess: &Guess| if kinds > mesh.size / 2 { guess.written.iter().sum() } else { 0.0 };
        let written: Vec<f32> = guesses.iter().map(by_hand).collect();
        styles::Digits { values: &values, inks: &inks, written: &written, solve }.given_chances()
    } else {
        handwriting::print_chances(guesses, &inks)
    };
    let chances: Vec<Chances> =
        guesses.iter().zip(&shares).map(|(guess, &share)| as_given(guess, share, mesh.size)).collect();
    let likeliest: Vec<u8> = chances.iter().map(|chances| best(chances) as u8).collect();
    let read = |has_extras: bool| {
        // With a rule unread, the true givens need not have one solution, and a search would invent some that do.
        let choice =
            choose(&chances, &|givens| if has_extras && givens != likeliest { None } else { solve(givens) });
        let mut contents: Vec<Content> =
            mesh.cells().map(|cell| content(sight, &choice, shares[cell], cell)).collect();
        // Sums, signs and the ends of lines would be taken for marks.
        if cuts.is_screen && !has_extras {
            add_marks(&mut contents, pyramid, sight);
        }
        (contents, choice.solution.is_some())
    };
    let mut unread_rules = sight.unread_rules();
    let first = read(!unread_rules.is_empty());
    let has_drawings = are_marks_drawings(&first.0, sight) && solve(&likeliest).is_none();
    unread_rules.extend(has_drawings.then_some(UnreadRule::Lines));
    let (mut contents, has_one_solution) = if has_drawings { read(true) } else { first };
    for (cell, content) in contents.iter_mut().enumerate() {
        let place = mesh.cell(cell);
        if [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)]
            .iter()
            .any(|&(x, y)| !picture.contains(place(x, y)))
        {
            content.doubt = Some(DoubtReason::CutOff);
        }
    }
    Reading { contents, has_one_solution, unread_rules }
}

/// The network knows only solid lines. Thin, dotted and hollow ones, and shapes, show as marks that cannot be read.
fn are_marks_drawings(contents: &[Content], sight: &Sight) -> bool {
    let (illegible, rest): (Vec<_>, Vec<_>) =
        contents.iter().partition(|content| content.doubt == Some(DoubtReason::Marks));
    let legible = rest.iter().filter(|content| !content.marks.is_empty()).count();
    sight.mesh.cell_side() >= CLEAR_MARKS && illegible.len() >= sight.handful().max(2 * legible)
}

/// `share` is the chance that the cell's digit, if it has one, is a given.
fn as_given(guess: &Guess, share: f32, size: usize) -> Chances {
    let (digits, mut chances) = (guess.digits(), [0.0; 10]);
    // What may be the player's is never read as another digit, since that could hide a mistake.
    let is_allowed = |index: &usize| share > 0.99 || *index == best(&digits[..size]);
    (0..size).filter(is_allowed).for_each(|index| chances[index + 1] = share * digits[index]);
    chances[0] = guess.empty + guess.small + (1.0 - share) * (guess.any_digit() + guess.turned);
    chances
}

fn content(sight: &Sight, choice: &Choice, share: f32, cell: usize) -> Content {
    let (guess, is_screen) = (&sight.guesses[cell], sight.cuts.is_screen);
    let index = best(&guess.digits()[..sight.mesh.size]);
    let (digit, chance) = (index as u8 + 1, guess.digits()[index]);
    let mut content = Content { given: choice.givens[cell], ..Content::default() };
    let is_mistake = choice.solution.as_ref().is_some_and(|solution| solution[cell] != digit);
    if content.given != 0 {
        content.doubt = (chance < 0.5).then_some(DoubtReason::Unclear);
    } else if guess.empty > 0.5 {
        content.doubt = (guess.any_digit() > 0.2).then_some(DoubtReason::Unclear);
    } else if !is_screen && sight.cuts.cells[cell].contrast < FAINTEST && chance < SURE {
        content.doubt = (guess.any_digit() > 0.5).then_some(DoubtReason::Unclear);
    } else if is_screen && guess.small > 0.5 {
        content.doubt = (guess.small + guess.empty < SURE).then_some(DoubtReason::Unclear);
    } else if is_screen {
        (content.entry, content.doubt) = (digit, (chance < SURE).then_some(DoubtReason::Unclear));
    } else if chance > if is_mistake { SURE_OF_MISTAKE } else { SURE } {
        // Before a player is told of a mistake, they should check that it is theirs.
        let is_doubtful = is_mistake || choice.solution.is_none();
        (content.entry, content.doubt) = (digit, is_doubtful.then_some(DoubtReason::Handwriting));
    } else {
        content.is_unread = true;
    }
    if choice.changed.contains(&cell) || choice.open.contains(&cell) {
        content.doubt = Some(match () {
            _ if chance > SURE && share < 0.99 && [0, digit].contains(&content.given) => {
                DoubtReason::GivenOrEntry
            }
            _ if choice.changed.contains(&cell) => DoubtReason::Corrected,
            _ => DoubtReason::Unclear,
        });
    }
    content
}

fn add_marks(contents: &mut [Content], pyramid: &Pyramid, sight: &Sight) {
    let is_open = |cell: &usize| contents[*cell].given == 0 && contents[*cell].entry == 0;
    let cells: Vec<_> =
        sight.mesh.cells().filter(is_open).map(|cell| (cell, sight.cuts.cells[cell].ink)).collect();
    let mut all = marks::read(pyramid, &sight.mesh, &cells);
    for (cell, _) in cells {
        let (marks, content) = (std::mem::take(&mut all[cell]), &mut contents[cell]);
        let is_missed = marks.digits.is_empty() && sight.guesses[cell].small > 0.5;
        if marks.is_doubtful || is_missed {
            content.doubt = Some(DoubtReason::Marks);
        }
        content.marks = marks.digits;
    }
}
