//! The consequences of one supposition, followed breadth first.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use super::blocks::{BLOCK, Block, alone};
use super::inner::{Inner, Nest};
use super::net::{Fact, GroupId, Net, NodeId};
use crate::puzzle::digits::Digits;
use crate::solver::vectors::with_vectors;
use crate::techniques::subsets::{at_most, bits};
use crate::techniques::{DONE, Flow};

/// A statement about a candidate: it is true ("on"), or false ("off").
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(pub u16);

impl Literal {
    #[inline]
    pub fn new(id: NodeId, holds: bool) -> Self {
        Self(id << 1 | u16::from(holds))
    }

    #[inline]
    pub fn id(self) -> NodeId {
        self.0 >> 1
    }

    #[inline]
    pub fn holds(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// How far consequences are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Each statement follows from one other.
    Static,
    /// Consequences combine, for one digit only.
    Nishio,
    /// Consequences combine. Level 1 adds simple patterns when they run out, and levels 2 to 5 nest
    /// chains; see [`Nest`].
    Dynamic(u8),
}

/// Why a statement is on the trail.
#[derive(Clone, Copy)]
pub enum Cause {
    Supposed,
    /// The entry at this position put a digit in its cell or house.
    Taken(u16),
    /// The entry at this position put a digit on the other side of a mark.
    Mark(u16),
    /// This tied cell has lost all its partners.
    NoPartner(u16),
    /// This rule on many cells has no way left that uses it.
    Wide(u16),
    Last(GroupId),
    /// An index into [`Trail::inner`].
    Inner(u16),
}

/// Lets a long search be stopped.
pub type Pulse<'p> = &'p mut dyn FnMut() -> Flow;

/// Marks a group from which nothing more can follow. It is two bits, so the group never runs low.
const SETTLED: u32 = 0b11 << 30;

/// What the entries so far have left.
#[derive(Clone, Default)]
struct Left {
    /// By group, a bit for each member that has not been struck.
    seats: Vec<u32>,
    /// By cell, where the frame has ties or rules on many cells.
    digits: Vec<Digits>,
}

impl Left {
    #[inline]
    fn copy_from(&mut self, other: &Self) {
        self.seats.clone_from(&other.seats);
        self.digits.clone_from(&other.digits);
    }
}

/// A trail as it was at some point, with every consequence drawn.
#[derive(Default)]
pub struct Checkpoint {
    entries: usize,
    inner: usize,
    grounds: usize,
    left: Left,
}

pub struct Trail<'n, 'a> {
    pub net: &'n Net<'a>,
    power: Power,
    /// Room for every entry, of which the first `len` are in use.
    room: Vec<(Literal, Cause)>,
    len: usize,
    /// For each node, off and then on: one more than its position, or 0 if it is not on the trail.
    after: Vec<[u16; 2]>,
    /// The entries before this have had their consequences drawn.
    next: usize,
    left: Left,
    /// Where each supposition starts: with no entries, or with those of the trail that this is inside.
    floor: Checkpoint,
    pub inner: Vec<Inner>,
    /// The parents of the inner finds, one find after another.
    pub grounds: Vec<u16>,
    nest: Option<Box<Nest<'n, 'a>>>,
    /// Whether inner finds come with their proofs, which cost far more than finding them.
    pub keeps_proofs: bool,
    /// Whether the last entry contradicts an earlier one.
    pub contradicted: bool,
    /// For each rule on many cells, whether one of them has lost a digit since it was last read.
    pub(super) is_stale: Vec<bool>,
}

impl<'n, 'a> Trail<'n, 'a> {
    pub fn new(net: &'n Net<'a>, power: Power) -> Self {
        let mut left = Left::default();
        left.seats.extend(net.groups.iter().map(|group| (1 << group.size) - 1));
        let is_combining = matches!(power, Power::Dynamic(_));
        if is_combining && net.frame.has_ties() || !net.frame.wides.is_empty() {
            left.digits = vec![Digits::NONE; net.frame.layout.cell_count()];
            net.nodes.iter().for_each(|node| left.digits[usize::from(node.cell)] |= Digits::only(node.digit));
        }
        let mut trail = Self {
            net,
            power,
            room: vec![(Literal(0), Cause::Supposed); net.nodes.len() + 2],
            len: 0,
            after: vec![[0; 2]; net.nodes.len()],
            next: 0,
            left,
            floor: Checkpoint::default(),
            inner: vec![],
            grounds: vec![],
            nest: None,
            keeps_proofs: false,
            contradicted: false,
            is_stale: vec![false; net.frame.wides.len()],
        };
        trail.lay_floor();
        trail
    }

    /// A trail whose proofs will be written out.
    pub fn proving(net: &'n Net<'a>, power: Power) -> Self {
        Self { keeps_proofs: true, ..Self::new(net, power) }
    }

    /// Makes each supposition from now on start from where `outer` has stalled.
    pub fn move_inside(&mut self, outer: &Self) {
        self.room[..outer.len].copy_from_slice(outer.entries());
        self.after.copy_from_slice(&outer.after);
        self.left.copy_from(&outer.left);
        (self.len, self.next, self.contradicted) = (outer.len, outer.len, false);
        self.lay_floor();
    }

    fn lay_floor(&mut self) {
        self.floor.entries = self.len;
        self.floor.left.copy_from(&self.left);
        let seats = self.floor.left.seats.iter_mut();
        match self.power {
            // A static chain goes on only through a group of two.
            Power::Static => seats.for_each(|seats| *seats |= SETTLED * u32::from(!at_most(*seats, 2))),
            Power::Nishio => seats
                .zip(&self.net.groups)
                .filter(|(_, group)| matches!(group.fact, Fact::Cell(_)))
                .for_each(|(seats, _)| *seats |= SETTLED),
            Power::Dynamic(_) => {}
        }
    }

    pub fn power(&self) -> Power {
        self.power
    }

    #[inline]
    pub fn entries(&self) -> &[(Literal, Cause)] {
        &self.room[..self.len]
    }

    /// The position of the supposition.
    #[inline]
    pub fn floor(&self) -> usize {
        self.floor.entries
    }

    #[inline]
    pub fn position(&self, literal: Literal) -> Option<usize> {
        usize::from(self.after.as_flattened()[literal.index()]).checked_sub(1)
    }

    #[inline]
    pub fn is_undecided(&self, id: NodeId) -> bool {
        self.after[usize::from(id)] == [0; 2]
    }

    /// The undecided nodes within one block.
    #[inline]
    pub fn undecided(&self, block: usize) -> Block {
        let all = Block::below(self.net.nodes.len() - block * BLOCK);
        self.entries().iter().fold(all, |open, (literal, _)| open - alone(literal.id().into(), block * BLOCK))
    }

    /// A bit for each member of a group that has not been struck; none if one of them is placed.
    #[inline]
    pub fn seats(&self, group: GroupId) -> u32 {
        Some(self.left.seats[usize::from(group)]).filter(|&seats| seats < SETTLED).unwrap_or(0)
    }

    /// The seats of every group, which mean something only where [`Self::is_unsettled`].
    #[inline]
    pub fn all_seats(&self) -> &[u32] {
        &self.left.seats
    }

    #[inline]
    pub fn is_unsettled(seats: u32) -> bool {
        seats < SETTLED
    }

    /// The members of a group, if two are left.
    #[inline]
    pub fn pair(&self, group: GroupId) -> Option<[NodeId; 2]> {
        let seats = self.left.seats[usize::from(group)];
        let is_pair = Self::is_unsettled(seats) & at_most(seats, 2) & !at_most(seats, 1);
        is_pair.then(|| [seats, seats & (seats - 1)].map(|seats| self.net.member(group, seats)))
    }

    /// The members of a group that are undecided.
    #[inline]
    pub fn open_members(&self, group: GroupId) -> impl Iterator<Item = NodeId> + Clone + use<'n> {
        let members = self.net.members(group);
        bits(self.seats(group)).map(move |place| members[place])
    }

    /// The members of a group that were undecided before the supposition.
    pub fn cases(&self, group: GroupId) -> impl Iterator<Item = NodeId> {
        let is_open =
            |&id: &NodeId| self.position(Literal::new(id, false)).is_none_or(|at| at >= self.floor());
        self.net.members(group).iter().copied().filter(is_open)
    }

    /// Starts afresh and follows a supposition until it ends or contradicts itself. `Break` means
    /// that `pulse` stopped it.
    pub fn suppose(&mut self, literal: Literal, pulse: Pulse) -> Flow {
        let floor = std::mem::take(&mut self.floor);
        self.rewind(&floor);
        self.floor = floor;
        let Power::Dynamic(level @ 1..) = self.power else {
            self.extend(literal, Cause::Supposed);
            return DONE;
        };
        let mut nest = self.nest.take().unwrap_or_else(|| Box::new(Nest::new(self, level)));
        nest.restart(self);
        self.extend(literal, Cause::Supposed);
        while !self.contradicted && nest.search(self, pulse)? {
            self.contradicted = self.adopt(nest.found()).is_break();
        }
        self.nest = Some(nest);
        DONE
    }

    /// Adds a statement, and follows it through singles and marks.
    pub fn extend(&mut self, literal: Literal, cause: Cause) {
        self.contradicted = self.state(literal, cause).is_break() || self.follow().is_break();
    }

    pub fn extend_by_inner(&mut self, inner: Inner) {
        self.contradicted = self.adopt([inner]).is_break();
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let (entries, inner, grounds) = (self.len, self.inner.len(), self.grounds.len());
        Checkpoint { entries, inner, grounds, left: self.left.clone() }
    }

    #[inline]
    pub fn rewind(&mut self, to: &Checkpoint) {
        let after = self.after.as_flattened_mut();
        self.room[to.entries..self.len].iter().for_each(|(literal, _)| after[literal.index()] = 0);
        self.inner.truncate(to.inner);
        self.grounds.truncate(to.grounds);
        self.is_stale.iter_mut().for_each(|is_stale| *is_stale = false);
        self.left.copy_from(&to.left);
        (self.len, self.next, self.contradicted) = (to.entries, to.entries, false);
    }

    fn adopt(&mut self, found: impl IntoIterator<Item = Inner>) -> Flow {
        for inner in found {
            let literal = inner.conclusion;
            if self.position(literal).is_none() {
                self.inner.push(Inner { position: self.len, ..inner });
                self.state(literal, Cause::Inner(self.inner.len() as u16 - 1))?;
            }
        }
        self.follow()
    }

    fn state(&mut self, literal: Literal, cause: Cause) -> Flow {
        self.push(literal, cause)?;
        if literal.holds() { self.exclude_rivals(self.len - 1) } else { DONE }
    }

    /// `Break` is a contradiction, here and below.
    #[inline]
    pub(super) fn push(&mut self, literal: Literal, cause: Cause) -> Flow {
        let after = self.after.as_flattened_mut();
        if after[literal.index()] != 0 {
            return DONE;
        }
        self.room[self.len] = (literal, cause);
        self.len += 1;
        after[literal.index()] = self.len as u16;
        if after[literal.opposite().index()] == 0 { DONE } else { ControlFlow::Break(()) }
    }

    #[inline(always)]
    fn exclude_rivals(&mut self, position: usize) -> Flow {
        let id = self.room[position].0.id();
        self.net.node(id).groups().iter().for_each(|&group| self.left.seats[usize::from(group)] = SETTLED);
        let rivals = self.net.rivals();
        if self.power == Power::Nishio {
            return self.strike(rivals.of_its_digit(id), Cause::Taken(position as u16));
        }
        self.strike(rivals.by_sight(id), Cause::Taken(position as u16))?;
        self.strike(rivals.by_marks(id), Cause::Mark(position as u16))
    }

    #[inline(always)]
    fn strike(&mut self, ids: &[NodeId], cause: Cause) -> Flow {
        let (room, after, mut len) = (&mut self.room[..], &mut self.after[..], self.len);
        let flow = ids.iter().try_for_each(|&id| {
            // Written whether it is new or not, since a branch here would often be mispredicted.
            room[len] = (Literal::new(id, false), cause);
            let [off, on] = &mut after[usize::from(id)];
            len += usize::from(*off == 0);
            *off = select_unpredictable(*off == 0, len as u16, *off);
            if *on == 0 { DONE } else { ControlFlow::Break(()) }
        });
        self.len = len;
        flow
    }

    /// Singles and marks come first, since they are quicker to draw and to read.
    fn follow(&mut self) -> Flow {
        self.follow_singles()?;
        while let Some(index) = self.is_stale.iter().position(|&is_stale| is_stale) {
            self.is_stale[index] = false;
            self.exclude_unsupported(index)?;
            self.follow_singles()?;
        }
        DONE
    }

    /// The digits that an empty cell has left, where the frame has ties or rules on many cells.
    pub(super) fn digits_left(&self, cell: usize) -> Digits {
        self.left.digits[cell]
    }

    fn follow_singles(&mut self) -> Flow {
        with_vectors!(self.draw_singles())
    }

    #[inline(always)]
    fn draw_singles(&mut self) -> Flow {
        let net = self.net;
        while let Some(id) = self.next_eventful() {
            let first_new = self.len;
            for &group in net.node(id).groups() {
                let seats = self.left.seats[usize::from(group)];
                if seats != 0 && at_most(seats, 1) {
                    self.push(Literal::new(net.member(group, seats), true), Cause::Last(group))?;
                }
            }
            for position in first_new..self.len {
                self.exclude_rivals(position)?;
            }
            if !self.left.digits.is_empty() {
                self.tell_clues(id)?;
            }
        }
        DONE
    }

    /// Takes struck candidates out of their groups, until one of them may lead to something.
    #[inline(always)]
    fn next_eventful(&mut self) -> Option<NodeId> {
        let (seats, has_clues) = (&mut self.left.seats[..], !self.left.digits.is_empty());
        for (index, &(literal, _)) in self.room[self.next..self.len].iter().enumerate() {
            if literal.holds() {
                continue;
            }
            let mut is_eventful = has_clues;
            self.net.node(literal.id()).each_seat(|group, seat| {
                let left = &mut seats[usize::from(group)];
                *left &= !seat;
                is_eventful |= at_most(*left, 1);
            });
            if is_eventful {
                self.next += index + 1;
                return Some(literal.id());
            }
        }
        self.next = self.len;
        None
    }

    /// Passes a struck candidate on to the marks and the rules on many cells that its cell is in.
    fn tell_clues(&mut self, struck: NodeId) -> Flow {
        let (net, (cell, digit)) = (self.net, self.net.pair(struck));
        self.left.digits[cell] -= Digits::only(digit);
        if !self.is_stale.is_empty() {
            net.frame.wides_of(cell).iter().for_each(|&index| self.is_stale[usize::from(index)] = true);
        }
        // With one candidate left the cell is filled, and its marks have already spoken.
        let left = self.left.digits[cell];
        for tie in net.frame.ties_of(cell).iter().filter(|_| !at_most(left.0, 1)) {
            let lost = tie.partners(digit) - tie.partners_of(left);
            if lost.any() {
                for &id in net.in_cell(tie.other).iter().filter(|&&id| lost.has(net.node(id).digit)) {
                    self.push(Literal::new(id, false), Cause::NoPartner(cell as u16))?;
                }
            }
        }
        DONE
    }

    /// The fact behind an entry, unless it needs none or is an inner find.
    pub fn fact(&self, position: usize) -> Option<Fact> {
        let (literal, cause) = self.room[position];
        let node = self.net.node(literal.id());
        match cause {
            Cause::Last(group) => Some(self.net.group(group).fact),
            Cause::Mark(parent) => {
                let other = self.net.node(self.room[usize::from(parent)].0.id()).cell;
                Some(Fact::Tie { cell: node.cell, other, absent: Digits::NONE })
            }
            Cause::NoPartner(other) => {
                let tie = self
                    .net
                    .frame
                    .ties_of(usize::from(node.cell))
                    .iter()
                    .find(|tie| tie.other == usize::from(other))?;
                Some(Fact::Tie { cell: node.cell, other, absent: tie.partners(node.digit) })
            }
            Cause::Wide(index) => Some(Fact::Wide(index)),
            Cause::Supposed | Cause::Taken(_) | Cause::Inner(_) => None,
        }
    }

    /// Visits the entries that struck a candidate whose absence a fact stands on.
    #[inline]
    pub fn each_struck(&self, fact: Fact, except: Option<NodeId>, mut visit: impl FnMut(usize)) {
        for &id in self.net.members_for(fact).iter().filter(|&&id| Some(id) != except) {
            let matters =
                if let Fact::Tie { absent, .. } = fact { absent.has(self.net.node(id).digit) } else { true };
            self.position(Literal::new(id, false)).filter(|_| matters).into_iter().for_each(&mut visit);
        }
    }

    /// Visits the entries that an entry follows from.
    #[inline(always)]
    pub fn each_parent(&self, position: usize, mut visit: impl FnMut(usize)) {
        match self.room[position] {
            (_, Cause::Taken(parent) | Cause::Mark(parent)) => visit(usize::from(parent)),
            (_, Cause::Inner(index)) => {
                let parents = &self.grounds[self.inner[usize::from(index)].parents.clone()];
                parents.iter().for_each(|&parent| visit(parent.into()))
            }
            (literal, Cause::Last(group)) => {
                for &id in self.net.members(group).iter().filter(|&&id| id != literal.id()) {
                    visit(usize::from(self.after[usize::from(id)][0]) - 1);
                }
            }
            (_, Cause::Wide(index)) => self.wide_parents(position, index.into()).into_iter().for_each(visit),
            (literal, _) => self
                .fact(position)
                .into_iter()
                .for_each(|fact| self.each_struck(fact, Some(literal.id()), &mut visit)),
        }
    }

    /// The positions of the two statements that contradict each other.
    pub fn contradiction(&self) -> Option<[usize; 2]> {
        let &(last, _) = self.entries().last().filter(|_| self.contradicted)?;
        Some([self.position(last.opposite())?, self.len - 1])
    }
}
