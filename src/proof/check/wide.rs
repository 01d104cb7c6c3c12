//! A rule on many cells as a machine that reads their digits in turn, and that as clauses.

use std::collections::BTreeMap;

use batsat::{BasicSolver, Lit, SolverInterface};

use crate::puzzle::digits::Digits;
use crate::puzzle::{Layout, Test, Wide};

/// Up to this many digits, the machine of a cage remembers which it has read.
const MOST_REMEMBERED: usize = 9;

/// For a sum, what has been added and perhaps the digits read; for a run, the lowest and the
/// highest; for a sandwich, its filling and the ends that have been met.
type State = (i64, u32);

fn read(rule: &Wide, remembers: bool, (number, seen): State, index: usize, digit: u8) -> Option<State> {
    let value = i64::from(digit);
    match &rule.test {
        Test::Sum { weights, .. } => {
            let bit = u32::from(remembers) << digit;
            (seen & bit == 0).then(|| (number + weights[index] * value, seen | bit))
        }
        Test::Run => {
            let (low, high) = (if index == 0 { value } else { number.min(value) }, seen.max(digit.into()));
            (i64::from(high) - low < rule.cells.len() as i64).then_some((low, high))
        }
        Test::Sandwich(_) if digit == 1 || usize::from(digit) == rule.cells.len() => {
            (seen >> digit & 1 == 0).then_some((number, seen | 1 << digit))
        }
        Test::Sandwich(total) if seen.count_ones() == 1 => {
            (number + value <= *total).then_some((number + value, seen))
        }
        Test::Sandwich(_) => Some((number, seen)),
    }
}

fn accepts(rule: &Wide, (number, seen): State) -> bool {
    match rule.test {
        Test::Sum { total, .. } => number == total,
        Test::Run => true,
        Test::Sandwich(total) => number == total && seen.count_ones() == 2,
    }
}

/// A sum's cells, by their indices, in groups that have one weight and all see each other.
pub(super) fn groups(rule: &Wide, layout: &Layout) -> Vec<Vec<usize>> {
    let (terms, mut groups): (Vec<_>, Vec<Vec<usize>>) = (rule.terms().collect(), vec![]);
    for (index, &(cell, weight)) in terms.iter().enumerate() {
        let suits = |&other: &usize| terms[other].1 == weight && layout.sees(cell, terms[other].0);
        match groups.iter_mut().rfind(|group| group.iter().all(suits)) {
            Some(group) => group.push(index),
            None => groups.push(vec![index]),
        }
    }
    groups
}

/// False only if the cells cannot obey the rule with these digits, and exact if each has just one.
pub(super) fn may_hold(rule: &Wide, groups: &[Vec<usize>], options: &[Digits]) -> bool {
    if options.iter().any(|digits| digits.is_empty()) {
        return false;
    }
    if let Test::Sum { ref weights, total } = rule.test {
        let ends = |group: &Vec<usize>| {
            let own = group.iter().map(|&index| options[index]);
            let digits: Vec<u8> = own.clone().fold(Digits::NONE, |all, digits| all | digits).iter().collect();
            let sum =
                |digits: &mut dyn Iterator<Item = u8>| digits.take(group.len()).map(i64::from).sum::<i64>();
            let low = sum(&mut digits.iter().copied()).max(sum(&mut own.clone().map(Digits::lowest)));
            let high = sum(&mut digits.iter().rev().copied()).min(sum(&mut own.map(Digits::highest)));
            let weight = weights[group[0]];
            if weight > 0 { [weight * low, weight * high] } else { [weight * high, weight * low] }
        };
        let [least, most] =
            groups.iter().map(ends).fold([0, 0], |[least, most], [a, b]| [least + a, most + b]);
        return (least..=most).contains(&total);
    }
    let mut state = Some((0, 0));
    for (index, digits) in options.iter().enumerate() {
        let Some(digit) = digits.single() else { return state.is_some() };
        state = state.and_then(|state| read(rule, false, state, index, digit));
    }
    state.is_some_and(|state| accepts(rule, state))
}

/// Makes the literals that are true obey the rule. `choices` has each cell's digits, of which the
/// solver must already take exactly one. False if that takes over `most_moves`.
pub(crate) fn add_clauses(
    solver: &mut BasicSolver,
    rule: &Wide,
    layout: &Layout,
    choices: &[Vec<(u8, Lit)>],
    most_moves: usize,
) -> bool {
    let sees_all =
        |(index, &cell): (usize, &usize)| rule.cells[..index].iter().all(|&other| layout.sees(cell, other));
    let remembers = layout.size <= MOST_REMEMBERED && rule.cells.iter().enumerate().all(sees_all);
    let (mut layers, mut count) = (vec![vec![(0, 0)]], 0);
    for (index, choice) in choices.iter().enumerate() {
        count += layers[index].len() * choice.len();
        if count > most_moves {
            return false;
        }
        let moves = |&state: &State| {
            choice.iter().filter_map(move |&(digit, _)| read(rule, remembers, state, index, digit))
        };
        let mut next: Vec<State> = layers[index].iter().flat_map(moves).collect();
        next.sort_unstable();
        next.dedup();
        layers.push(next);
    }
    // Backwards, each state and each move that can still be accepted gets a variable.
    let fresh = |solver: &mut BasicSolver| Lit::new(solver.new_var_default(), true);
    let add = |solver: &mut BasicSolver, mut clause: Vec<Lit>| _ = solver.add_clause_reuse(&mut clause);
    let accepted = layers[choices.len()].iter().filter(|&&state| accepts(rule, state));
    let mut later: BTreeMap<State, Lit> = accepted.map(|&state| (state, fresh(solver))).collect();
    for (index, choice) in choices.iter().enumerate().rev() {
        let mut earlier = BTreeMap::new();
        // A state or a digit that is true has a move that is.
        let mut needs: BTreeMap<Lit, Vec<Lit>> = later
            .values()
            .chain(choice.iter().map(|(_, literal)| literal))
            .map(|&literal| (literal, vec![!literal]))
            .collect();
        for (&state, &(digit, chosen)) in itertools::iproduct!(&layers[index], choice) {
            let Some(&to) = read(rule, remembers, state, index, digit).and_then(|next| later.get(&next))
            else {
                continue;
            };
            let (from, step) = (*earlier.entry(state).or_insert_with(|| fresh(solver)), fresh(solver));
            for part in [from, chosen, to] {
                add(solver, vec![!step, part]);
                needs.entry(part).or_insert_with(|| vec![!part]).push(step);
            }
        }
        needs.into_values().for_each(|clause| add(solver, clause));
        later = earlier;
    }
    add(solver, later.into_values().collect());
    true
}
