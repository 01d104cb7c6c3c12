//! Lessons for a maths circle on the pairs that differences allow, and on how they limit each other in a row.

use itertools::Itertools;
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::message;
use crate::messages::Message;
use crate::present::render::Fragment;
use crate::present::{Figure, Subject};
use crate::puzzle::Mark;
use crate::teach::{Purpose, Section};
use Border::{Apart, Down, Open, Up};

/// What stands between two cells of a row.
#[derive(Clone, Copy, PartialEq)]
enum Border {
    Open,
    Apart(u8),
    /// `1<` and `1>`.
    Up,
    Down,
}

impl Border {
    fn allows(self, left: u8, right: u8) -> bool {
        match self {
            Open => true,
            Apart(difference) => left.abs_diff(right) == difference,
            Up => left + 1 == right,
            Down => left == right + 1,
        }
    }

    /// Its marks, after the cell at this place.
    fn marks(self, left: usize) -> Vec<(Mark, [usize; 2])> {
        let cells = [left, left + 1];
        match self {
            Open => vec![],
            Apart(difference) => vec![(Mark::Difference(difference), cells)],
            Up => vec![(Mark::Difference(1), cells), (Mark::Greater, [left + 1, left])],
            Down => vec![(Mark::Difference(1), cells), (Mark::Greater, cells)],
        }
    }
}

fn strip(borders: &[Border], digits: &[u8]) -> Figure {
    let marks = borders.iter().zip(0..).flat_map(|(border, left)| border.marks(left)).collect();
    Figure::new(Subject::Cells(Fragment { marks, ..Fragment::new(1, borders.len() + 1, digits) }))
}

/// Every way to write different digits in a strip.
fn ways(borders: &[Border]) -> Vec<Vec<u8>> {
    let longer = |so_far: Vec<Vec<u8>>, border: &Border| {
        let fits =
            |(way, next): &(&Vec<u8>, u8)| !way.contains(next) && border.allows(way[way.len() - 1], *next);
        so_far
            .iter()
            .cartesian_product(1..=9)
            .filter(fits)
            .map(|(way, next)| [&way[..], &[next]].concat())
            .collect()
    };
    borders.iter().fold((1..=9).map(|digit| vec![digit]).collect(), longer)
}

/// Its spaces do not break, so it stays on one line.
fn bracketed(digits: &[u8]) -> String {
    format!("({})", digits.iter().join(",\u{a0}"))
}

fn written(ways: &[Vec<u8>]) -> String {
    ways.iter().map(|way| bracketed(way)).join(", ")
}

/// To list all the ways.
fn to_fill(borders: &[Border]) -> [Figure; 2] {
    let all = ways(borders);
    let answer = message!("strip-ways", count = all.len(), ways = written(&all));
    [
        strip(borders, &[]).saying(message!("strip-fill")),
        strip(borders, all.first().map_or(&[], |way| way)).saying(answer),
    ]
}

/// Two marks in one row, which cannot share a digit: the pairs that go together, and the digits that they must use.
fn to_argue([first, second]: [u8; 2]) -> [Figure; 2] {
    let borders = [Apart(first), Open, Apart(second)];
    let all = ways(&borders).into_iter().filter(|way| way[0] < way[1] && way[2] < way[3]).collect_vec();
    let pairs = |difference| {
        written(&ways(&[Apart(difference)]).into_iter().filter(|way| way[0] < way[1]).collect_vec())
    };
    let taken = (1..=9).filter(|digit| all.iter().all(|way| way.contains(digit))).join(", ");
    let together = all.iter().map(|way| way.chunks(2).map(bracketed).join(" + ")).join("; ");
    let answer = message!("argue-pairs", first, second, left = pairs(first), right = pairs(second))
        .then(message!("argue-answer", count = all.len(), together, taken));
    [message!("argue-ask"), answer].map(|words| strip(&borders, &[]).saying(words))
}

fn in_words(question: &'static str, answer: &'static str) -> [Message; 2] {
    [question, answer].map(Message::new)
}

/// Either way round, so that another seed sets other strips.
fn turned<const N: usize>(mut borders: [Border; N], rng: &mut Pcg32) -> [Border; N] {
    if rng.next_u32().is_multiple_of(2) {
        borders.reverse();
    }
    borders
}

pub(super) fn pairs(rng: &mut Pcg32) -> Vec<Section> {
    let example = ways(&[Apart(7)]).into_iter().map(|digits| strip(&[Apart(7)], &digits));
    let strips = [[8, 7], [7, 5], [4, 4], [6, 6]].map(|two| to_fill(&turned(two.map(Apart), rng)));
    let slip = [Apart(5), Apart(5)];
    let slip = [(&[2, 7, 2], "pairs-slip"), (&[0, 0, 0], "pairs-slip-answer")]
        .map(|(digits, id)| strip(&slip, digits).saying(message!(id)));
    vec![
        Section::new(Purpose::Rules).saying(message!("pairs-term")),
        Section::new(Purpose::Example).saying(message!("pairs-example")).showing(example),
        Section::new(Purpose::Write).headed(message!("pairs-task")).asking_in_words([
            in_words("pairs-count", "pairs-counted"),
            in_words("pairs-middle", "pairs-middle-answer"),
        ]),
        Section::new(Purpose::Write).headed(message!("strip-task")).asking(strips),
        Section::new(Purpose::Mistake).asking([slip]),
        Section::new(Purpose::Justify).asking_in_words([in_words("pairs-mirror", "pairs-mirror-answer")]),
        Section::new(Purpose::Explore).asking([{
            let borders = [8, 7, 6, 5, 4, 3, 2, 1].map(Apart);
            let answer = message!("pairs-row-answer", ways = written(&ways(&borders)));
            [message!("pairs-row"), answer].map(Figure::of_words)
        }]),
    ]
}

pub(super) fn duplex(rng: &mut Pcg32) -> Vec<Section> {
    let signs =
        [(Down, [5, 4], "duplex-down"), (Up, [4, 5], "duplex-up"), (Apart(3), [8, 5], "duplex-plain")];
    let signs = signs.map(|(border, digits, id)| strip(&[border], &digits).saying(message!(id)));
    let strips = [
        to_fill(&turned([Down, Apart(7)], rng)),
        to_fill(&turned([Apart(8), Up], rng)),
        to_fill(&turned([Up, Up, Apart(6)], rng)),
    ];
    let [_, worked] = to_argue([8, 6]);
    let slip = [(&[3, 4, 9], "duplex-slip"), (&[5, 4, 9], "duplex-slip-answer")]
        .map(|(digits, id)| strip(&[Down, Apart(5)], digits).saying(message!(id)));
    vec![
        Section::new(Purpose::Rules).saying(message!("duplex-term")).showing(signs),
        Section::new(Purpose::Write).headed(message!("strip-task")).asking(strips),
        Section::new(Purpose::Example)
            .headed(message!("argue-heading"))
            .saying(message!("argue-term"))
            .showing([worked]),
        Section::new(Purpose::Write)
            .headed(message!("argue-task"))
            .asking([[7, 7], [7, 6], [8, 7]].map(to_argue)),
        Section::new(Purpose::Mistake).asking([slip]),
        Section::new(Purpose::Justify).asking_in_words([in_words("duplex-why", "duplex-because")]),
        Section::new(Purpose::Explore).asking_in_words([in_words("duplex-four", "duplex-four-answer")]),
    ]
}

#[test]
fn a_strip_has_the_ways_that_the_lessons_claim() {
    assert_eq!(ways(&[Apart(4), Apart(4)]), [[1, 5, 9], [9, 5, 1]]);
    assert_eq!(ways(&[Down, Apart(7)]), [[2, 1, 8], [3, 2, 9], [9, 8, 1]]);
    assert!(ways(&[Apart(5), Apart(5)]).is_empty() && ways(&[Apart(8), Open, Apart(7)]).is_empty());
    let four_apart = |d| !ways(&[Apart(d), Open, Apart(d), Open, Apart(d), Open, Apart(d)]).is_empty();
    assert_eq!((1..=8).filter(|&d| four_apart(d)).collect_vec(), [1, 2, 4, 5]);
}
