//! The consequences of one supposition, followed breadth first.

use std::ops::ControlFlow;

use super::inner::{self, Inner};
use super::net::{Fact, GroupId, Net, NodeId};
use crate::puzzle::digits::Digits;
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
    /// Consequences combine. Level 1 adds simple patterns when they run out, and levels 2 to 5 add
    /// plain chains, cell and region chains, dynamic chains, and those with patterns.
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

/// The members of a group that have not been struck.
#[derive(Clone, Copy)]
struct Left {
    count: u16,
    /// Their ids, XORed: with one left, this is its id.
    ids: NodeId,
    digits: Digits,
}

/// A trail as it was at some point, with every consequence drawn.
pub struct Checkpoint {
    entries: usize,
    inner: usize,
    left: Vec<Left>,
}

pub struct Trail<'n, 'a> {
    pub net: &'n Net<'a>,
    power: Power,
    pub entries: Vec<(Literal, Cause)>,
    /// For each literal, one more than its position; 0 if it is not on the trail.
    after: Vec<u16>,
    /// The entries before this have had their consequences drawn.
    next: usize,
    left: Vec<Left>,
    at_start: Vec<Left>,
    pub inner: Vec<Inner>,
    /// Whether the last entry contradicts an earlier one.
    pub contradicted: bool,
    /// For each rule on many cells, whether one of them has lost a digit since it was last read.
    pub(super) is_stale: Vec<bool>,
}

impl<'n, 'a> Trail<'n, 'a> {
    pub fn new(net: &'n Net<'a>, power: Power) -> Self {
        let whole = |group| {
            let members = net.members(group);
            // A static chain goes on only through a group of two, so larger ones never run low.
            let count =
                if power == Power::Static && members.len() > 2 { u16::MAX } else { members.len() as u16 };
            let digits = if net.frame.has_ties() || !net.frame.wides.is_empty() {
                members.iter().map(|&id| net.node(id).digit).collect()
            } else {
                Digits::NONE
            };
            Left { count, ids: members.iter().fold(0, |all, id| all ^ id), digits }
        };
        let at_start: Vec<Left> = net.group_ids().map(whole).collect();
        let (entries, after) = (Vec::with_capacity(net.nodes.len() + 1), vec![0; 2 * net.nodes.len()]);
        Self {
            net,
            power,
            entries,
            after,
            next: 0,
            left: at_start.clone(),
            at_start,
            inner: vec![],
            contradicted: false,
            is_stale: vec![false; net.frame.wides.len()],
        }
    }

    pub fn power(&self) -> Power {
        self.power
    }

    #[inline]
    pub fn position(&self, literal: Literal) -> Option<usize> {
        usize::from(self.after[literal.index()]).checked_sub(1)
    }

    #[inline]
    pub fn is_undecided(&self, id: NodeId) -> bool {
        self.after[Literal::new(id, false).index()] | self.after[Literal::new(id, true).index()] == 0
    }

    /// Starts afresh and follows a supposition until it ends or contradicts itself. `Break` means
    /// that `pulse` stopped it.
    pub fn suppose(&mut self, literal: Literal, pulse: Pulse) -> Flow {
        self.entries.drain(..).for_each(|(literal, _)| self.after[literal.index()] = 0);
        self.inner.clear();
        self.is_stale.fill(false);
        self.left.copy_from_slice(&self.at_start);
        self.next = 0;
        self.extend(literal, Cause::Supposed);
        while !self.contradicted && matches!(self.power, Power::Dynamic(1..)) {
            let found = inner::find(self, pulse)?;
            if found.is_empty() {
                break;
            }
            self.contradicted = self.adopt(found).is_break();
        }
        DONE
    }

    /// Adds a statement, and follows it through singles and marks.
    pub fn extend(&mut self, literal: Literal, cause: Cause) {
        self.contradicted = self.state(literal, cause).is_break() || self.follow().is_break();
    }

    pub fn extend_by_inner(&mut self, literal: Literal, inner: Inner) {
        self.contradicted = self.adopt(vec![(literal, inner)]).is_break();
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { entries: self.entries.len(), inner: self.inner.len(), left: self.left.clone() }
    }

    pub fn rewind(&mut self, to: &Checkpoint) {
        self.entries.drain(to.entries..).for_each(|(literal, _)| self.after[literal.index()] = 0);
        self.inner.truncate(to.inner);
        self.is_stale.fill(false);
        self.left.copy_from_slice(&to.left);
        (self.next, self.contradicted) = (to.entries, false);
    }

    /// How many members of a group have not been struck.
    pub fn choices(&self, group: GroupId) -> u16 {
        self.left[usize::from(group)].count
    }

    fn adopt(&mut self, found: Vec<(Literal, Inner)>) -> Flow {
        for (literal, inner) in found {
            if self.position(literal).is_none() {
                self.inner.push(Inner { position: self.entries.len(), ..inner });
                self.state(literal, Cause::Inner(self.inner.len() as u16 - 1))?;
            }
        }
        self.follow()
    }

    fn state(&mut self, literal: Literal, cause: Cause) -> Flow {
        self.push(literal, cause)?;
        if literal.holds() { self.exclude_rivals(self.entries.len() - 1) } else { DONE }
    }

    /// `Break` is a contradiction, here and below.
    #[inline]
    pub(super) fn push(&mut self, literal: Literal, cause: Cause) -> Flow {
        if self.after[literal.index()] != 0 {
            return DONE;
        }
        self.entries.push((literal, cause));
        self.after[literal.index()] = self.entries.len() as u16;
        if self.after[literal.opposite().index()] == 0 { DONE } else { ControlFlow::Break(()) }
    }

    #[inline]
    fn groups_of(&self, id: NodeId) -> &'n [GroupId] {
        &self.net.node(id).groups()[usize::from(self.power == Power::Nishio)..]
    }

    #[inline]
    fn uses_ties(&self) -> bool {
        self.net.frame.has_ties() && self.power != Power::Nishio
    }

    fn exclude_rivals(&mut self, position: usize) -> Flow {
        let (net, id) = (self.net, self.entries[position].0.id());
        for &group in self.groups_of(id) {
            for &rival in net.members(group).iter().filter(|&&rival| rival != id) {
                self.push(Literal::new(rival, false), Cause::Taken(position as u16))?;
            }
        }
        if net.frame.has_peers_apart() {
            net.seen_apart(id)
                .try_for_each(|rival| self.push(Literal::new(rival, false), Cause::Taken(position as u16)))?;
        }
        if self.uses_ties() {
            net.forbidden_by(id)
                .try_for_each(|rival| self.push(Literal::new(rival, false), Cause::Mark(position as u16)))?;
        }
        DONE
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
        self.net
            .in_cell(cell)
            .first()
            .map_or(Digits::NONE, |&id| self.left[usize::from(self.net.node(id).groups()[0])].digits)
    }

    fn follow_singles(&mut self) -> Flow {
        while let Some(&(literal, _)) = self.entries.get(self.next) {
            self.next += 1;
            if literal.holds() {
                continue;
            }
            let first_new = self.entries.len();
            for &group in self.groups_of(literal.id()) {
                let left = &mut self.left[usize::from(group)];
                left.count -= 1;
                left.ids ^= literal.id();
                if let Left { count: 1, ids: last, .. } = *left {
                    self.push(Literal::new(last, true), Cause::Last(group))?;
                }
            }
            for position in first_new..self.entries.len() {
                self.exclude_rivals(position)?;
            }
            if !self.is_stale.is_empty() {
                let node = self.net.node(literal.id());
                self.left[usize::from(node.groups()[0])].digits -= Digits::only(node.digit);
                self.net
                    .frame
                    .wides_of(node.cell.into())
                    .iter()
                    .for_each(|&index| self.is_stale[usize::from(index)] = true);
            }
            if self.uses_ties() && self.power != Power::Static {
                self.exclude_unpartnered(literal.id())?;
            }
        }
        DONE
    }

    fn exclude_unpartnered(&mut self, struck: NodeId) -> Flow {
        let (net, node) = (self.net, self.net.node(struck));
        let cell = &mut self.left[usize::from(node.groups()[0])];
        cell.digits = cell.digits.without(node.digit);
        // With one candidate left the cell is filled, and its marks have already spoken.
        let (left, ties) =
            (cell.digits, if cell.count < 2 { &[] } else { net.frame.ties_of(usize::from(node.cell)) });
        for tie in ties {
            let lost = tie.partners(node.digit) - tie.partners_of(left);
            if lost.any() {
                for &id in net.in_cell(tie.other).iter().filter(|&&id| lost.has(net.node(id).digit)) {
                    self.push(Literal::new(id, false), Cause::NoPartner(node.cell))?;
                }
            }
        }
        DONE
    }

    /// The fact behind an entry, unless it needs none or is an inner find.
    pub fn fact(&self, position: usize) -> Option<Fact> {
        let (literal, cause) = self.entries[position];
        let node = self.net.node(literal.id());
        match cause {
            Cause::Last(group) => Some(self.net.group(group).fact),
            Cause::Mark(parent) => {
                let other = self.net.node(self.entries[usize::from(parent)].0.id()).cell;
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
    #[inline]
    pub fn each_parent(&self, position: usize, mut visit: impl FnMut(usize)) {
        match self.entries[position] {
            (_, Cause::Taken(parent) | Cause::Mark(parent)) => visit(usize::from(parent)),
            (_, Cause::Inner(index)) => {
                self.inner[usize::from(index)].parents.iter().copied().for_each(visit)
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
        let &(last, _) = self.entries.last().filter(|_| self.contradicted)?;
        Some([self.position(last.opposite())?, self.entries.len() - 1])
    }
}
