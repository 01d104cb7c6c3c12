//! Tells the givens of a screenshot from the entries. Apps differ in how they show that, so the digits are
//! sorted by their look, and the givens are a sort that has one solution.

use glam::Vec3Swizzles;

use super::ink::{Ink, tone};
use super::statistics::{mean, median};

/// The chances of being a given: for the two main sorts, and for one that may be only a highlight.
const GIVEN: f32 = 1.0 - 1e-7;
const ENTRY: f32 = 1e-7;
const PROBABLY_GIVEN: f32 = 0.7;
const PROBABLY_ENTRY: f32 = 0.3;

/// Brightness, blueness, redness, weight and handwriting, each in units of the least difference that is meant.
type Look = [f32; 5];
const WEIGHT: usize = 3;
type Sort = Vec<usize>;

pub(super) struct Digits<'a> {
    /// The digit of each cell, or 0.
    pub values: &'a [u8],
    pub inks: &'a [Ink],
    /// The chance that each is in a handwriting font.
    pub written: &'a [f32],
    /// The solution of some givens, if they have just one.
    pub solve: &'a dyn Fn(&[u8]) -> Option<Vec<u8>>,
}

/// The fewest givens that can have one solution.
pub(super) fn fewest_givens(cells: usize) -> usize {
    match cells {
        16 => 4,
        36 => 8,
        _ => 17,
    }
}

impl Digits<'_> {
    /// For each cell, the chance that its digit is a given.
    pub fn given_chances(&self) -> Vec<f32> {
        let filled: Sort = (0..self.values.len()).filter(|&cell| self.values[cell] != 0).collect();
        let mut sorts = self.sorted(filled);
        sorts.sort_by(|a, b| self.plainness(b).total_cmp(&self.plainness(a)));
        let fewest = fewest_givens(self.values.len());
        if sorts.iter().skip(1).all(|sort| sort.len() <= 3)
            && let Some(by_ground) = sorts.first().and_then(|sort| self.by_ground(sort))
        {
            sorts.splice(..1, by_ground.into_iter().filter(|sort| !sort.is_empty()));
        }
        let main = (0..sorts.len()).filter(|&index| sorts[index].len() >= fewest / 2);
        let groups: Vec<Vec<usize>> = main.flat_map(|index| [vec![index], self.kin(&sorts, index)]).collect();
        let cells_of =
            |group: &[usize]| group.iter().flat_map(|&index| sorts[index].clone()).collect::<Sort>();
        let solved = groups.iter().find_map(|group| Some((group, self.solution(&cells_of(group))?)));
        let Some(group) = solved.as_ref().map(|(group, _)| *group).or(groups.first()) else {
            return vec![GIVEN; self.values.len()];
        };
        let others = || (0..sorts.len()).filter(|index| !group.contains(index));
        let entries = others()
            .filter(|&index| !self.is_one_digit(&sorts[index]))
            .max_by_key(|&index| sorts[index].len());
        let mut chances = vec![GIVEN; self.values.len()];
        for (index, sort) in sorts.iter().enumerate().filter(|&(index, _)| index != group[0]) {
            for &cell in sort {
                let is_wrong =
                    solved.as_ref().is_some_and(|(_, solution)| solution[cell] != self.values[cell]);
                chances[cell] = match () {
                    _ if group.contains(&index) => PROBABLY_GIVEN,
                    _ if is_wrong || entries == Some(index) && (solved.is_some() || sort.len() > 3) => ENTRY,
                    _ => PROBABLY_ENTRY,
                };
            }
        }
        chances
    }

    fn solution(&self, cells: &[usize]) -> Option<Vec<u8>> {
        let mut givens = vec![0; self.values.len()];
        cells.iter().for_each(|&cell| givens[cell] = self.values[cell]);
        (self.solve)(&givens)
    }

    /// Apps light up the selected digit wherever it stands, given or not.
    fn is_one_digit(&self, sort: &[usize]) -> bool {
        sort.iter().all(|&cell| self.values[cell] == self.values[sort[0]])
    }

    fn look(&self, cell: usize) -> Look {
        let (ink, tone) = (&self.inks[cell], tone(self.inks[cell].colour));
        [tone.x / 32.0, tone.y / 13.0, tone.z / 13.0, ink.weight.ln() / 0.2, self.written[cell] / 0.7]
    }

    /// Splits the cells for as long as they fall into two clear groups.
    fn sorted(&self, cells: Sort) -> Vec<Sort> {
        let split = |trait_: usize| {
            let (clarity, border) =
                clearest_gap(cells.iter().map(|&cell| self.look(cell)[trait_]).collect())?;
            let (low, high): (Sort, Sort) = cells.iter().partition(|&&cell| self.look(cell)[trait_] < border);
            // Each digit of a font has a weight of its own.
            let is_quirk =
                trait_ == WEIGHT && clarity < 8.0 && (self.is_one_digit(&low) || self.is_one_digit(&high));
            (!is_quirk).then_some((clarity, low, high))
        };
        match (0..5).filter_map(split).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, low, high)) => [self.sorted(low), self.sorted(high)].concat(),
            None if cells.is_empty() => vec![],
            None => vec![cells],
        }
    }

    /// Givens tend to be in plain, strong, bold type.
    fn plainness(&self, sort: &[usize]) -> f32 {
        mean(sort.iter().map(|&cell| {
            let ink = &self.inks[cell];
            let (own, ground) = (tone(ink.colour), tone(ink.ground));
            (own.x - ground.x).abs() / 80.0 - own.yz().length() / 20.0 + 3.0 * ink.weight.ln()
                - 3.0 * self.written[cell]
        }))
    }

    /// A sort, and then those that look much more like it than the least alike does.
    fn kin(&self, sorts: &[Sort], index: usize) -> Vec<usize> {
        let centre = |sort: &Sort| {
            [0, 1, 2, 3, 4].map(|trait_| mean(sort.iter().map(|&cell| self.look(cell)[trait_])))
        };
        let apart = |sort: &Sort| {
            centre(sort).iter().zip(centre(&sorts[index])).map(|(a, b)| (a - b).abs()).sum::<f32>()
        };
        let near = (sorts.iter().map(apart).fold(0.0, f32::max) / 2.0).max(1.5);
        std::iter::once(index)
            .chain((0..sorts.len()).filter(|&other| other != index && apart(&sorts[other]) < near))
            .collect()
    }

    /// Some apps shade the cells of the givens. Gives those, the digits on the ground of an empty cell, and the rest.
    fn by_ground(&self, sort: &[usize]) -> Option<[Sort; 3]> {
        let empty = || (0..self.values.len()).filter(|&cell| self.values[cell] == 0);
        let is_like = |a: usize, b: usize| self.inks[a].ground.distance(self.inks[b].ground) < 7.0;
        let (plain, shaded): (Sort, Sort) =
            sort.iter().partition(|&&cell| empty().any(|other| is_like(cell, other)));
        let usual = *shaded
            .iter()
            .max_by_key(|&&cell| shaded.iter().filter(|&&other| is_like(cell, other)).count())?;
        let (givens, rest): (Sort, Sort) = shaded.iter().partition(|&&cell| is_like(cell, usual));
        self.solution(&shaded).or_else(|| self.solution(&givens)).map(|_| [givens, plain, rest])
    }
}

/// How clear the best split of some values is, and where it lies, if they are two groups and not one spread.
fn clearest_gap(mut values: Vec<f32>) -> Option<(f32, f32)> {
    values.sort_by(f32::total_cmp);
    let split = |at: usize| {
        let (low, high) = values.split_at(at);
        let [below, above] = [low, high].map(|part| median(part.iter().copied()));
        let spread = mean(
            low.iter()
                .map(|value| (value - below).abs())
                .chain(high.iter().map(|value| (value - above).abs())),
        );
        let (apart, gap) = (above - below, values[at] - values[at - 1]);
        // A few digits stand apart by chance more easily than many do.
        let least_gap = if low.len().min(high.len()) < 4 { 0.9 } else { 0.2 };
        let is_clear = apart > 1.0 && gap > least_gap && (apart > 5.0 * spread || gap > 1.2);
        is_clear.then_some((gap * apart / (spread + 0.1), values[at] - gap / 2.0))
    };
    (1..values.len()).filter_map(split).max_by(|a, b| a.0.total_cmp(&b.0))
}
