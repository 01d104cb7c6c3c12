//! The search of last resort: the puzzle as clauses for a SAT solver, which learns from dead ends.

use batsat::{BasicCallbacks, BasicSolver, Lit, SolverInterface, SolverOpts, lbool};
use itertools::Itertools;

use super::Solutions;
use super::network::Network;
use crate::proof::check::wide;
use crate::puzzle::digits::Digits;

struct Clauses<'a> {
    solver: BasicSolver,
    start: &'a [Digits],
    /// By cell: one literal for each of its candidates, in rising order.
    literals: Vec<Vec<Lit>>,
}

/// Adds solutions to `found` until there are two or no more. False if the time ran out first.
pub(super) fn search(
    network: &Network,
    start: &[Digits],
    found: &mut Solutions,
    is_late: impl Fn() -> bool + Send + 'static,
) -> bool {
    if is_late() {
        return false;
    }
    let mut stop = BasicCallbacks::new();
    stop.set_stop(is_late);
    let mut clauses = Clauses::new(network, start, BasicSolver::new(SolverOpts::default(), stop));
    while !found.are_several() {
        if let Some(known) = found.unique() {
            let differs = known.iter().enumerate().filter_map(|(cell, &digit)| clauses.literal(cell, digit));
            let mut differs = differs.map(|literal| !literal).collect();
            clauses.solver.add_clause_reuse(&mut differs);
        }
        let outcome = clauses.solver.solve_limited(&[]);
        let Some(grid) = (outcome == lbool::TRUE).then(|| clauses.grid()).flatten() else {
            return outcome == lbool::FALSE;
        };
        found.add(grid);
    }
    true
}

impl<'a> Clauses<'a> {
    fn new(network: &Network, start: &'a [Digits], mut solver: BasicSolver) -> Self {
        let mut fresh = |_| Lit::new(solver.new_var_default(), true);
        let literals = start.iter().map(|digits| digits.iter().map(&mut fresh).collect()).collect();
        let mut clauses = Self { solver, start, literals };
        for cell in 0..start.len() {
            clauses.exactly_one(clauses.literals[cell].clone());
        }
        for (house, digit) in network.layout.houses.iter().cartesian_product(1..=network.layout.size as u8) {
            clauses.exactly_one(house.iter().filter_map(|&cell| clauses.literal(cell, digit)).collect());
        }
        for (cell, digits) in start.iter().enumerate() {
            for (&(peer, _), digit) in
                network.layout.peers_beyond_houses(cell).iter().cartesian_product(digits.iter())
            {
                if let (Some(own), Some(other)) = (clauses.literal(cell, digit), clauses.literal(peer, digit))
                {
                    clauses.solver.add_clause_reuse(&mut vec![!own, !other]);
                }
            }
        }
        for (cell, related) in network.related.iter().enumerate() {
            for ((other, partners), digit) in related.iter().cartesian_product(start[cell].iter()) {
                let supports = partners[usize::from(digit)].iter().filter_map(|d| clauses.literal(*other, d));
                let mut clause = supports.chain(clauses.literal(cell, digit).map(|own| !own)).collect();
                clauses.solver.add_clause_reuse(&mut clause);
            }
        }
        for rule in &network.wides {
            let choice =
                |&cell: &usize| start[cell].iter().zip(clauses.literals[cell].iter().copied()).collect();
            let choices = rule.cells.iter().map(choice).collect_vec();
            wide::add_clauses(&mut clauses.solver, rule, network.layout, &choices, usize::MAX);
        }
        clauses
    }

    fn literal(&self, cell: usize, digit: u8) -> Option<Lit> {
        let rank = (self.start[cell] & Digits::up_to(usize::from(digit) - 1)).size();
        self.start[cell].has(digit).then(|| self.literals[cell][rank])
    }

    fn exactly_one(&mut self, mut literals: Vec<Lit>) {
        let mut clause = vec![];
        for (index, &first) in literals.iter().enumerate() {
            for &second in &literals[..index] {
                clause.clear();
                clause.extend([!first, !second]);
                self.solver.add_clause_reuse(&mut clause);
            }
        }
        self.solver.add_clause_reuse(&mut literals);
    }

    fn grid(&self) -> Option<Vec<u8>> {
        let holds = |literal| self.solver.value_lit(literal) == lbool::TRUE;
        let digit = |cell: usize| self.start[cell].iter().find(|&d| self.literal(cell, d).is_some_and(holds));
        (0..self.start.len()).map(digit).collect()
    }
}
