//! The slow searches, in which each supposition has searches of its own.
//!
//! The likeliest suppositions go first, and the search ends soon after one of them gives a proof
//! that is short enough. Where it ends depends on their order alone, so threads may share them out.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use itertools::Itertools;

use super::measure::{Measure, Measured};
use super::net::Net;
use super::runs::Runs;
use super::search::{self, Finds};
use super::trail::{Literal, Power, Pulse, Trail};
use crate::solver::sums::Memo;
use crate::techniques::DONE;

/// How many more are followed after that. Each may save a round of all the easier searches.
const FURTHER: usize = 8;

struct Scan {
    power: Power,
    suppositions: Vec<Literal>,
    /// A proof of this complexity is short enough.
    enough: u32,
    next: AtomicUsize,
    /// The suppositions from this one on are not needed.
    end: AtomicUsize,
    is_stopped: AtomicBool,
}

/// Where one supposition led.
struct Followed {
    index: usize,
    entries: Vec<Measured>,
    contradiction: Option<u32>,
}

/// Conclusions of this power, simplest first: all of them, or some of at most `enough` complexity.
pub fn conclusions(net: &Net, power: Power, enough: u32, threads: usize, pulse: Pulse) -> Finds {
    let suppositions = likeliest_first(net);
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(suppositions.len()));
    let scan = Scan { power, suppositions, enough, next, end, is_stopped: AtomicBool::new(false) };
    let bare = net.frame.as_bare();
    let mut followed = thread::scope(|scope| {
        let scan = &scan;
        let spawn = |bare| thread::Builder::new().spawn_scoped(scope, move || scan.help(bare)).ok();
        let helpers = (1..threads).map_while(|_| spawn(bare.as_ref()?)).collect_vec();
        let mut followed = scan.work(net, pulse);
        for helper in helpers {
            followed.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        followed
    });
    if scan.is_stopped.into_inner() {
        return Break(());
    }
    let (end, mut runs) = (scan.end.into_inner(), Runs::new(net, power));
    followed.retain(|one| one.index < end);
    followed.iter().for_each(|one| runs.add(&one.entries, one.contradiction));
    search::compare_all(&Trail::new(net, Power::Dynamic(0)), &mut runs);
    Continue(runs.finds())
}

/// The more singles a supposition gives, the likelier it is to contradict itself.
fn likeliest_first(net: &Net) -> Vec<Literal> {
    let mut trail = Trail::new(net, Power::Dynamic(0));
    let start = Trail::new(net, Power::Dynamic(0));
    let suppositions = net.ids().flat_map(|id| [true, false].map(|holds| Literal::new(id, holds)));
    // Striking a candidate that leaves no single hardly ever gives the simplest proof.
    let suppositions = suppositions.filter(|one| one.holds() || search::is_linked(&start, one.id()));
    let length = |&supposed: &Literal| {
        let _never_stopped = trail.suppose(supposed, &mut || DONE);
        Reverse(trail.entries().len())
    };
    suppositions.sorted_by_cached_key(length).collect()
}

impl Scan {
    fn help(&self, bare: &super::frame::Bare) -> Vec<Followed> {
        let memo = Memo::default();
        let frame = bare.frame(&memo);
        self.work(&Net::new(&frame), &mut || if self.is_stopped.load(Relaxed) { Break(()) } else { DONE })
    }

    fn work(&self, net: &Net, pulse: Pulse) -> Vec<Followed> {
        let (mut trail, mut measure, mut followed) =
            (Trail::new(net, self.power), Measure::default(), vec![]);
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            if index >= self.end.load(Relaxed) {
                return followed;
            }
            if pulse().is_break() || trail.suppose(self.suppositions[index], pulse).is_break() {
                self.is_stopped.store(true, Relaxed);
                return followed;
            }
            let contradiction = measure.take(&trail);
            if contradiction.is_some_and(|complexity| complexity <= self.enough) {
                self.end.fetch_min(index + 1 + FURTHER, Relaxed);
            }
            followed.push(Followed { index, entries: measure.entries.clone(), contradiction });
        }
    }
}
