//! Colouring: simple, multi, and remote pairs.
//!
//! **What.** Cells that must alternate get two colours. A colour that clashes with itself goes, and
//! so does a candidate that sees both.
//!
//! **Why.** Of a digit's two places in a house exactly one is true, so one colour is true throughout.
//!
//! **Example.** Two-place links on 3 run from r1c1 (A) to r1c6 (B), r5c6 (A) and r5c2 (B). r2c2 sees
//! r1c1 and r5c2, so it is not 3.

use itertools::Itertools;

use super::turbots::{Conjugates, conjugates};
use super::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Reason, Slot, Technique, Visitor};

pub static SIMPLE: Technique = Technique::new("simple-colouring", Family::Colouring);
pub static MULTI: Technique = Technique::new("multi-colouring", Family::Colouring);
pub static REMOTE_PAIR: Technique = Technique::new("remote-pair", Family::Colouring);

/// The cells that see at least one of these.
fn seen_by<const W: usize>(grid: &Grid<W>, cells: Cells<W>) -> Cells<W> {
    cells.iter().fold(Cells::NONE, |seen, cell| seen | grid.peers(cell))
}

/// The places of one digit that strong links join.
struct Cluster<const W: usize> {
    digit: u8,
    colours: [Cells<W>; 2],
    seen: [Cells<W>; 2],
    links: Vec<Conjugates>,
}

fn clusters<const W: usize>(grid: &Grid<W>, digit: u8) -> Vec<Cluster<W>> {
    let (pairs, mut clusters, mut coloured) = (conjugates(grid, digit), vec![], Cells::<W>::NONE);
    for seed in pairs.iter().map(|pair| pair.cells[0]) {
        if coloured.has(seed) {
            continue;
        }
        let (mut colours, mut links) = ([Cells::only(seed), Cells::NONE], vec![]);
        coloured = coloured.with(seed);
        while let Some(&pair) =
            pairs.iter().find(|pair| coloured.has(pair.cells[0]) != coloured.has(pair.cells[1]))
        {
            let [old, new] = pair.both_ways()[usize::from(coloured.has(pair.cells[1]))];
            colours[usize::from(colours[0].has(old))] |= Cells::only(new);
            coloured = coloured.with(new);
            links.push(Conjugates { cells: [old, new], ..pair });
        }
        clusters.push(Cluster { digit, colours, seen: colours.map(|cells| seen_by(grid, cells)), links });
    }
    clusters
}

impl<const W: usize> Cluster<W> {
    /// Draws the cluster and names its parts, with colour `side` first.
    fn show(&self, side: usize, names: Names, phrase: Phrase, why: &mut Reason) -> Phrase {
        for &Conjugates { house, cells: [from, to] } in &self.links {
            why.use_place(house, self.digit);
            why.link((from, self.digit), (to, self.digit), true);
        }
        why.circle(self.colours[side], Digits::only(self.digit));
        why.accent(self.colours[1 - side], Digits::only(self.digit));
        why.letter(self.colours[side], names.letters[0]);
        why.letter(self.colours[1 - side], names.letters[1]);
        let phrase = phrase.houses(names.houses, self.links.iter().map(|link| link.house).sorted());
        phrase
            .digit("x", self.digit)
            .cells(names.colours[0], self.colours[side])
            .cells(names.colours[1], self.colours[1 - side])
    }
}

/// A cluster's slots in a message, and the letters that the message calls its colours.
#[derive(Clone, Copy)]
struct Names {
    houses: &'static str,
    colours: [&'static str; 2],
    letters: [&'static str; 2],
}

const FIRST: Names = Names { houses: "houses", colours: ["a", "b"], letters: ["A", "B"] };
const SECOND: Names = Names { houses: "more-houses", colours: ["c", "d"], letters: ["C", "D"] };

/// A cell of each set, which see each other.
fn meeting<const W: usize>(grid: &Grid<W>, these: Cells<W>, those: Cells<W>) -> Vec<usize> {
    these.iter().find_map(|cell| Some(vec![cell, (those & grid.peers(cell)).first()?])).unwrap_or_default()
}

pub fn simple<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for cluster in
        grid.digits().flat_map(|digit| clusters(grid, digit)).filter(|cluster| cluster.links.len() > 1)
    {
        let Cluster { colours, seen, .. } = cluster;
        let only = Digits::only(cluster.digit);
        for side in (0..2).filter(|&side| (colours[side] & seen[side]).any()) {
            out.remove(grid, only, colours[side], &|why| {
                let phrase = cluster.show(side, FIRST, Phrase::new("colour-wrap"), why);
                why.say(phrase.cells("meeting", meeting(grid, colours[side], colours[side])));
            })?;
        }
        let trapped = ((seen[0] & seen[1]) - colours[0] - colours[1]) & grid.places(cluster.digit);
        out.remove(grid, only, trapped, &|why| {
            let phrase = cluster.show(0, FIRST, Phrase::new("colour-trap"), why);
            let target = trapped.first();
            let [a, b] =
                colours.map(|colour| target.and_then(|target| (colour & grid.peers(target)).first()));
            why.say(phrase.cells("target", target).cells("sees-a", a).cells("sees-b", b));
        })?;
    }
    DONE
}

pub fn multi<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for digit in grid.digits() {
        let clusters = clusters(grid, digit);
        for (i, j) in (0..clusters.len()).cartesian_product(0..clusters.len()).filter(|(i, j)| i != j) {
            let (one, two) = (&clusters[i], &clusters[j]);
            for (a, c) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                if (one.colours[a] & two.seen[c]).is_empty() {
                    continue;
                }
                let show = |key, why: &mut Reason| {
                    let mut phrase = two.show(c, SECOND, one.show(a, FIRST, Phrase::new(key), why), why);
                    for (name, colour) in [("meeting", c), ("other-meeting", 1 - c)] {
                        let cells = meeting(grid, one.colours[a], two.colours[colour]);
                        if let [from, to] = cells[..] {
                            why.link((from, digit), (to, digit), false);
                        }
                        phrase = phrase.cells(name, cells);
                    }
                    why.say(phrase);
                };
                if c == 0 && (one.colours[a] & two.seen[1]).any() {
                    out.remove(grid, Digits::only(digit), one.colours[a], &|why| show("colours-wrap", why))?;
                }
                if i < j {
                    let targets = (one.seen[1 - a] & two.seen[1 - c]) - one.colours[a] - two.colours[c];
                    out.remove(grid, Digits::only(digit), targets, &|why| show("colours-trap", why))?;
                }
            }
        }
    }
    DONE
}

pub fn remote_pair<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let bivalue = grid.bivalue();
    for start in bivalue {
        let pair = grid.candidates(start);
        let mut unseen = (bivalue & grid.places(pair.lowest()) & grid.places(pair.highest())).without(start);
        if unseen.size() < 3 {
            continue;
        }
        let mut paths = std::collections::VecDeque::from([vec![start]]);
        while let Some(path) = paths.pop_front() {
            let end = path[path.len() - 1];
            paths.extend((unseen & grid.peers(end)).iter().map(|next| [&path[..], &[next]].concat()));
            unseen -= grid.peers(end);
            let targets = grid.peers(start) & grid.peers(end);
            if path.len() < 4
                || path.len() % 2 == 1
                || end < start
                || (grid.candidates_in(targets) & pair).is_empty()
            {
                continue;
            }
            let [odd, even] =
                [0, 1].map(|skip| path.iter().copied().skip(skip).step_by(2).collect::<Cells<W>>());
            out.remove(grid, pair, (seen_by(grid, odd) & seen_by(grid, even)) - odd - even, &|why| {
                why.use_cells(path.iter().copied());
                why.shade(path.iter().copied());
                why.circle(odd, pair);
                why.accent(even, pair);
                for (index, cells) in path.windows(2).enumerate() {
                    let digit = [pair.lowest(), pair.highest()][index % 2];
                    why.link((cells[0], digit), (cells[1], digit), false);
                }
                let phrase = Phrase::new("remote-pair").with("path", Slot::Path(path.clone()));
                why.say(phrase.choice("pair", pair).cells("odd", odd).cells("even", even));
            })?;
        }
    }
    DONE
}
