//! An algorithm portfolio for tight boards. Each method suits boards on which the others are
//! hopeless, and which kind a board is shows only in the solving. So they take turns, and the first
//! verdict wins.
//!
//! | method             | suits                                   | can solve | can refute |
//! | ------------------ | --------------------------------------- | --------- | ---------- |
//! | exact search       | tight boards                            | yes       | yes        |
//! | tabu search        | large boards with few squares to a line | yes       | no         |
//! | Farkas certificate | boards with too little room somewhere   | no        | yes        |
//! | iterative repair   | open boards of any size                 | yes       | hardly     |
//!
//! Turns are measured in work, not in time, so the solution depends only on the board and the seed.

use super::exact::Exact;
use super::farkas::Farkas;
use super::graph::{Graph, NARROW};
use super::repair::Repair;
use super::tabu::Tabu;
use super::verdict::Verdict;
use crate::board::Square;
use crate::error::{ErrorKind, Result};
use crate::memory;
use crate::random::Random;
use crate::run::Meter;
use std::fmt;

/// The work of one turn.
const TURN: u64 = 1 << 13;

#[allow(clippy::large_enum_variant)] // A portfolio has one of each.
enum Method<'a> {
    Exact(Exact),
    Tabu(Tabu),
    Farkas(Farkas),
    Repair(Repair<'a>),
}

struct Member<'a> {
    method: Method<'a>,
    /// Its share of the work is inversely proportional to this.
    handicap: u64,
    /// Its work so far, times the handicap. The least charged member has the next turn.
    charged: u64,
}

pub(crate) struct Portfolio<'a> {
    graph: Graph,
    members: Vec<Member<'a>>,
    /// The member that had the last turn.
    latest: usize,
}

impl<'a> Portfolio<'a> {
    /// The methods that work on a graph. Each takes its own seed from `seeds`.
    pub(crate) fn new(graph: Graph, seeds: &mut Random, meter: &mut Meter<'_>) -> Result<Self> {
        // Past 64 free rows the exact search ends quickly or not at all, and the tabu search is the
        // better hope.
        let is_small = graph.missing <= NARROW;
        let mut members = memory::with_capacity(4)?;
        let exact = Method::Exact(Exact::new(&graph, Some(seeds.fork()), meter)?);
        members.push(Member::new(exact, if is_small { 1 } else { 3 }));
        if graph.is_whole() {
            let tabu = Method::Tabu(Tabu::new(&graph, seeds.fork())?);
            members.push(Member::new(tabu, if is_small { 12 } else { 1 }));
            members.push(Member::new(Method::Farkas(Farkas::new(&graph)?), 8));
        }
        Ok(Self {
            graph,
            members,
            latest: 0,
        })
    }

    /// Lets a repair go on beside the others. There is room for one.
    pub(super) fn add_repair(&mut self, repair: Repair<'a>) {
        self.members.push(Member::new(Method::Repair(repair), 3));
    }

    /// Works on for about `budget`. The verdict is never `Retired`.
    pub(crate) fn advance(&mut self, budget: u64, meter: &mut Meter<'_>) -> Result<Verdict> {
        let end = meter.after(budget);
        while meter.spent() < end {
            // The tabu search and the repair never retire, and every portfolio has one of them.
            let next = (0..self.members.len()).min_by_key(|&index| self.members[index].charged);
            self.latest = next.ok_or(ErrorKind::Internal)?;
            let member = &mut self.members[self.latest];
            let before = meter.spent();
            let verdict = match &mut member.method {
                Method::Exact(exact) => exact.advance(TURN, meter),
                Method::Tabu(tabu) => tabu.advance(&self.graph, TURN, meter),
                Method::Farkas(farkas) => farkas.advance(&self.graph, TURN, meter),
                Method::Repair(repair) => repair.advance(TURN, meter),
            };
            match verdict? {
                Verdict::NotYet => member.charged += (meter.spent() - before) * member.handicap,
                Verdict::Retired => member.charged = u64::MAX,
                verdict => return Ok(verdict),
            }
        }
        Ok(Verdict::NotYet)
    }

    /// Once the board is solved, the queens of its free rows, each at least once. A repair has none
    /// to show, since it writes them into its own placement.
    pub(crate) fn queens(&self) -> Result<Vec<Square>> {
        match &self.members[self.latest].method {
            Method::Exact(exact) => memory::collect(exact.queens()),
            Method::Tabu(tabu) => memory::collect(tabu.queens(&self.graph)),
            Method::Farkas(_) | Method::Repair(_) => Ok(Vec::new()),
        }
    }
}

impl<'a> Member<'a> {
    fn new(method: Method<'a>, handicap: u64) -> Self {
        Self {
            method,
            handicap,
            charged: TURN * handicap,
        }
    }
}

impl fmt::Debug for Portfolio<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Portfolio").finish_non_exhaustive()
    }
}
