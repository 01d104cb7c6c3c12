//! A puzzle's rules in words, for the players who open a link. A site shows marks, not what they mean.

use itertools::Itertools;

use super::houses;
use crate::Message;
use crate::message;
use crate::puzzle::{Boxes, Constraint, Mark, Puzzle};

/// Each message is one sentence, which is how a reader knows it again.
pub(super) fn sentences(puzzle: &Puzzle) -> Vec<Message> {
    let size = puzzle.size();
    let mut sentences = vec![match puzzle.layout().boxes {
        Boxes::Rectangles { .. } => message!("ruleset-classic"),
        Boxes::Jigsaw(_) => message!("ruleset-jigsaw", size),
        Boxes::None => message!("ruleset-latin", size),
    }];
    if !puzzle.candidates().is_empty() {
        sentences.push(message!("ruleset-candidates"));
    }
    let groups = houses::groups_of(puzzle);
    for sentence in puzzle.constraints().iter().flat_map(|constraint| of(constraint, size, &groups)) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

fn of(constraint: &Constraint, size: usize, groups: &[Constraint]) -> Vec<Message> {
    vec![match constraint {
        Constraint::Greater { .. } | Constraint::Thermo { .. } => message!("ruleset-thermo"),
        Constraint::Difference { value: 1, .. } => message!("ruleset-white-dot"),
        Constraint::Difference { .. } => message!("ruleset-difference"),
        Constraint::Ratio { value: 2, .. } => message!("ruleset-black-dot"),
        Constraint::Ratio { .. } => message!("ruleset-ratio"),
        Constraint::Sum { .. } => message!("ruleset-xv"),
        Constraint::Diagonals => message!("ruleset-diagonals"),
        Constraint::AntiKnight => message!("ruleset-anti-knight"),
        Constraint::AntiKing => message!("ruleset-anti-king"),
        Constraint::Even { .. } => message!("ruleset-even"),
        Constraint::Odd { .. } => message!("ruleset-odd"),
        Constraint::House { .. } if groups.contains(&houses::sorted(constraint)) => {
            message!("ruleset-disjoint")
        }
        Constraint::House { cells } if houses::diagonals(size).contains(&houses::sorted(constraint)) => {
            let [from, to] = [cells.iter().min(), cells.iter().max()].map(|end| end.iter().join(""));
            message!("ruleset-diagonal", from, to)
        }
        Constraint::House { cells } => message!("ruleset-house", cells = cells.iter().sorted().join(", ")),
        Constraint::Cage { .. } => message!("ruleset-cage"),
        Constraint::Total { .. } => message!("ruleset-little-killer"),
        Constraint::Arrow { circle, .. } if circle.len() > 1 => message!("ruleset-pill"),
        Constraint::Arrow { .. } => message!("ruleset-arrow"),
        Constraint::Whisper { min, .. } => message!("ruleset-whisper", min = *min),
        Constraint::Renban { .. } => message!("ruleset-renban"),
        Constraint::Palindrome { .. } => message!("ruleset-palindrome"),
        Constraint::Sandwich { .. } => message!("ruleset-sandwich", size),
        Constraint::AllMarked { marks } => {
            return marks.iter().filter_map(|mark| negative(mark.parse().ok()?)).collect();
        }
        #[allow(
            unreachable_patterns,
            reason = "a rule that f-puzzles lacks is never written, and needs no words"
        )]
        _ => return vec![],
    }]
}

fn negative(mark: Mark) -> Option<Message> {
    Some(match mark {
        Mark::Difference(1) => message!("ruleset-not-consecutive"),
        Mark::Ratio(value) => message!("ruleset-no-ratio", value),
        Mark::Sum(value) => message!("ruleset-no-sum", value),
        _ => return None,
    })
}
