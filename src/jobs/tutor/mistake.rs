//! Telling a player what is wrong, and why.

use itertools::Itertools;

use super::attempt::Checked;
use super::{route, rungs};
use crate::jobs::explain::steps;
use crate::jobs::options::Options;
use crate::jobs::path::Goal;
use crate::messages::closed_up;
use crate::proof::Step;
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::engine::{Deduction, Watch};
use crate::wording::capitalised;

pub(super) struct Mistake {
    /// The wrong entries, then the true digits that were rubbed out.
    pub mistakes: Vec<Candidate>,
    pub text: String,
    /// The player's right entries and marks, and the steps from there that prove one mistake.
    pub start: Puzzle,
    pub steps: Vec<Step>,
}

impl Mistake {
    pub fn of(checked: Checked, with_reason: bool, options: &Options, watch: &mut Watch) -> Self {
        let Checked { entered, marked, wrong_entries, rubbed_out } = checked;
        let (speaker, start) = (options.speaker(entered.layout()), Position::start(&marked));
        let sentence = |key, one: &Candidate| {
            speaker.say(
                key,
                &[("cell", one.cell.to_string().into()), ("digit", speaker.digit(one.digit).into())],
            )
        };
        let wrong = wrong_entries.iter().map(|one| sentence("mistake-entry", one));
        let mut text =
            wrong.chain(rubbed_out.iter().map(|one| sentence("mistake-rubbed-out", one))).unique().join(" ");

        // The mistake to explain is one that plainly clashes, if any does.
        let plainest =
            wrong_entries.iter().min_by_key(|one| start.candidates[start.index(one.cell)].has(one.digit));
        let wrong_entry = plainest.map(|one| Goal::RuleOut(start.index(one.cell), one.digit));
        let goal = wrong_entry.or(rubbed_out.first().map(|one| Goal::Fill(start.index(one.cell))));
        let mut steps = vec![];
        if let Some(goal) = goal.filter(|_| with_reason)
            && let Ok(deductions) = route::shortest(&entered, goal, options, watch)
        {
            let mut end = start.clone();
            deductions.iter().for_each(|deduction| deduction.change(&mut end));
            steps = steps::finish_all(&marked, start.clone(), not_yet_marked(start, deductions), options);
            // A last step that removes the digit, or places the right one, has said it already.
            let is_said = steps.last().is_some_and(|last| {
                let (Goal::Fill(cell) | Goal::RuleOut(cell, _)) = goal else { return false };
                last.placements.iter().chain(&last.eliminations).any(|one| end.index(one.cell) == cell)
            });
            let conclusion =
                (!is_said).then(|| goal.pointed_conclusion(&marked, &end, !steps.is_empty(), options));
            let lines = [capitalised(&text), rungs::in_order(&steps, &speaker)].into_iter().chain(conclusion);
            text = lines.filter(|line| !line.is_empty()).join("\n");
        }
        Self { mistakes: [wrong_entries, rubbed_out].concat(), text: closed_up(text), start: marked, steps }
    }
}

/// The deductions without the eliminations that the player's marks already show.
fn not_yet_marked(mut position: Position, mut deductions: Vec<Deduction>) -> Vec<Deduction> {
    deductions.retain_mut(|deduction| {
        deduction.eliminations.retain(|gone| position.candidates[position.index(gone.cell)].has(gone.digit));
        deduction.change(&mut position);
        deduction.focus().is_some() || deduction.places_digit()
    });
    deductions
}
