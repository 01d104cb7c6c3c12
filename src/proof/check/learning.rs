//! Judges a large step, such as a nested trial, with a SAT solver.

use std::sync::atomic::{AtomicU32, Ordering};

use batsat::{BasicCallbacks, BasicSolver, Lit, SolverInterface, SolverOpts, lbool};

use super::facts::{Denial, Facts, Verdict};
use super::wide;

/// A step can be written that no search would ever finish, so the search gives up after this
/// many decisions.
const DECISIONS: u32 = 500_000;
/// Nor does it start on rules over many cells whose machines have more moves than this in all.
const MOST_MOVES: usize = 5_000_000;

pub(super) fn judge(facts: &Facts, denials: &[Denial]) -> Verdict {
    let mut limit = BasicCallbacks::new();
    let decisions = AtomicU32::new(0);
    limit.set_stop(move || decisions.fetch_add(1, Ordering::Relaxed) > DECISIONS);
    let mut solver = BasicSolver::new(SolverOpts::default(), limit);
    let literals: Vec<Lit> = (0..facts.count()).map(|_| Lit::new(solver.new_var_default(), true)).collect();
    facts.each_choice(|options| {
        solver.add_clause_reuse(&mut options.map(|number| literals[number]).collect());
    });
    facts.each_clash(|a, b| {
        solver.add_clause_reuse(&mut vec![!literals[a], !literals[b]]);
    });
    for rule in &facts.wides {
        let choice =
            |&cell: &usize| facts.numbered(cell).map(|(digit, number)| (digit, literals[number])).collect();
        if !wide::add_clauses(
            &mut solver,
            rule,
            &facts.position.layout,
            &rule.cells.iter().map(choice).collect::<Vec<_>>(),
            MOST_MOVES / facts.wides.len(),
        ) {
            return Verdict::TooHard;
        }
    }
    for (index, denial) in denials.iter().enumerate() {
        let supposed = denial.map(|(number, truth)| if truth { literals[number] } else { !literals[number] });
        let outcome = solver.solve_limited(supposed.as_slice());
        if outcome != lbool::FALSE {
            return if outcome == lbool::TRUE { Verdict::Open(index) } else { Verdict::TooHard };
        }
    }
    Verdict::Forced
}
