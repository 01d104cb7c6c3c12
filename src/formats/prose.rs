//! Rules that are stated only in words. We cannot follow them, and must not drop them.

use super::ReadError;
use super::error::refuse;
use crate::puzzle::{Constraint, Mark, Puzzle};

/// Rules that we do not have, by a word that gives each away.
const UNKNOWN: [(&str, &str); 26] = [
    ("killer", "killer cage"),
    ("cage", "killer cage"),
    ("knight", "anti-knight"),
    ("antiknight", "anti-knight"),
    ("king", "anti-king"),
    ("antiking", "anti-king"),
    ("queen", "anti-queen"),
    ("arrow", "arrow"),
    ("sandwich", "sandwich"),
    ("whisper", "whispers"),
    ("renban", "renban"),
    ("palindrome", "palindrome"),
    ("disjoint", "disjoint groups"),
    ("skyscraper", "skyscrapers"),
    ("quadruple", "quadruple"),
    ("clone", "clone"),
    ("entropic", "entropic line"),
    ("modular", "modular line"),
    ("magic", "magic square"),
    ("windoku", "extra regions"),
    ("fog", "fog of war"),
    ("odd", "odd and even"),
    ("parity", "odd and even"),
    ("prime", "prime digits"),
    ("slow", "slow thermometer"),
    ("liar", "false clues"),
];

/// The words in which the rules that we have are usually stated.
const FAMILIAR: &str = "a about add adds adjacent all along also an and any appear appears applies apply are areas as at \
    be between bigger black block blocks blue bold bordered both box boxes bulb bulbs but by can cannot cell cells \
    classic column columns connected consecutive constraint constraints contain containing contains diagonal \
    diagonals differ difference differences different digit digits do does dot dots double drawn each empty end ends \
    enjoy every exactly existing fill five for from fun futoshiki given go good greater grey gray grid half has have \
    higher hold if in include includes increase increases increasing indicate indicated indicates inequality into \
    irregular is it its jigsaw joined kropki larger latin less long lower luck main mark marked marks may means more \
    must necessarily negative neighbor neighboring neighbors neighbour neighbouring neighbours nine no non \
    nonconsecutive none normal not number numbers of on once one only or ordinary orthogonal orthogonally other \
    outlined pair pairs place point points possible put puzzle ratio region regions regular repeat repeated repeats \
    repetition round row rows rule rules s same separated seperated shown sign signs six smaller so solution solve \
    square squares standard starting strictly such sudoku sum sums ten than that the their there thermo thermometer \
    thermometers thermos they this through time times tip to total towards twice two unique up use usual v value \
    values vs well where which white with within without x xs xv";

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

pub(super) fn unknown_rule(name: &str) -> ReadError {
    ReadError::new(format!("this puzzle has a rule that whydoku does not know: {name}"))
}

/// Refuses text that names a rule which we do not have.
pub(super) fn check_names(text: &str) -> Result<(), ReadError> {
    let name = |word: String| UNKNOWN.iter().find(|(known, _)| *known == word.trim_end_matches('s'));
    words(text).find_map(name).map_or(Ok(()), |(_, name)| Err(unknown_rule(name)))
}

/// Refuses a statement of the rules unless it says no more than the puzzle's constraints do.
pub(super) fn check(text: &str, puzzle: &Puzzle) -> Result<(), ReadError> {
    check_names(text)?;
    let marks: Vec<Mark> =
        puzzle.constraints().iter().flat_map(Constraint::marks).map(|(mark, _)| mark).collect();
    let has_negative = puzzle.constraints().iter().any(|rule| matches!(rule, Constraint::AllMarked { .. }));
    let has = |test: fn(&Mark) -> bool| marks.iter().any(test) || has_negative;
    let is_backed = |word: &str| match word {
        "diagonal" | "diagonals" => puzzle.layout().diagonals,
        "thermo" | "thermos" | "thermometer" | "thermometers" | "increase" | "inequality" | "greater"
        | "larger" | "smaller" | "bigger" | "less" | "higher" | "lower" => marks.contains(&Mark::Greater),
        "kropki" | "dot" | "dots" | "consecutive" | "differ" | "difference" | "ratio" | "double" | "half" => {
            has(|mark| matches!(mark, Mark::Difference(_) | Mark::Ratio(_)))
        }
        "nonconsecutive" => has_negative,
        "sum" | "sums" | "xv" | "add" | "total" => has(|mark| matches!(mark, Mark::Sum(_))),
        "adjacent" | "neighbours" | "neighbors" | "orthogonally" | "grey" | "gray" => has(|_| true),
        _ => FAMILIAR.split(' ').any(|known| known == word),
    };
    for sentence in text.split(['.', '\n', '!']).map(str::trim) {
        let said: Vec<String> = words(sentence).collect();
        let says = |options: &[&str]| said.iter().any(|word| options.contains(&word.as_str()));
        let claims_all =
            says(&["all"]) && says(&["given", "shown", "marked"]) && !says(&["not", "no", "necessarily"]);
        if !said.iter().all(|word| is_backed(word)) || claims_all && !marks.is_empty() && !has_negative {
            let shown: String = sentence.chars().take(120).collect();
            refuse!(
                "this puzzle has a rule that is given only as prose: {shown:?}; if the words add no rule, \
                 give --ignore-prose"
            );
        }
    }
    Ok(())
}
