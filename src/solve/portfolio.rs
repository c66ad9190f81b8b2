//! An algorithm portfolio for tight boards. Each method suits boards on which the others are
//! hopeless, and which kind a board is shows only in the solving. So they take turns, and the first
//! verdict wins.
//!
//! | method        | suits                                   | can refute |
//! | ------------- | --------------------------------------- | ---------- |
//! | exact search  | few squares to a line                   | yes        |
//! | priced search | too little room somewhere, or only just | yes        |
//! | tabu search   | large boards with many solutions        | no         |
//!
//! Turns are measured in work, not in time. So on one thread the solution depends only on the board
//! and the seed.

use super::exact::Exact;
use super::graph::{Graph, NARROW};
use super::pricing::{MAX_ROWS_TO_BRANCH, Pricing};
use super::tabu::Tabu;
use super::verdict::Verdict;
use crate::board::Square;
use crate::error::Result;
use crate::memory;
use crate::random::Random;
use crate::run::{Meter, Watch};
use std::fmt;

/// The work of one turn.
pub(super) const TURN: u64 = 1 << 13;
/// Once the priced search has done this much work, it may take turns as long on several threads.
const LONG_TURN: u64 = 1 << 21;
/// With fewer than one square in so many open, prices cost more than they save.
const SPARSE: usize = 3;

/// Each is set up at its first turn, which may never come.
#[allow(clippy::large_enum_variant)] // A portfolio has one of each.
enum Method {
    Exact(Option<Exact>),
    Pricing(Option<Pricing>),
    Tabu(Option<Tabu>),
}

struct Member {
    method: Method,
    /// Its share of the work is inversely proportional to this.
    handicap: u64,
    /// Its work so far, times the handicap. The least charged member has the next turn.
    charged: u64,
}

pub(crate) struct Portfolio {
    graph: Graph,
    members: Vec<Member>,
    /// The member that had the last turn.
    latest: usize,
    seeds: Random,
}

impl Portfolio {
    pub(crate) fn new(graph: Graph, seeds: &mut Random) -> Result<Self> {
        let is_sparse = SPARSE * graph.squares.len() / graph.missing.max(1) < graph.missing;
        let [exact, pricing, tabu] = match graph.missing {
            ..=NARROW if is_sparse => [1, 64, 12],
            ..=MAX_ROWS_TO_BRANCH if !is_sparse => [16, 1, 16],
            // The complete searches end quickly here or not at all.
            _ => [3, 8, 1],
        };
        // Setting up is charged in advance.
        let squares = graph.squares.len() as u64;
        let table = squares * graph.missing.min(NARROW) as u64 / 2;
        let mut members = memory::with_capacity(3)?;
        members.push(Member::new(Method::Exact(None), exact, table));
        if graph.is_whole() {
            // The exact search settles a tiny board in less than a turn, so there the others wait.
            let delay = if table < TURN { TURN } else { 0 };
            let setting_up = 64 * squares + delay * exact;
            members.push(Member::new(Method::Pricing(None), pricing, setting_up));
            members.push(Member::new(Method::Tabu(None), tabu, delay));
        }
        Ok(Self {
            graph,
            members,
            latest: 0,
            seeds: seeds.fork(),
        })
    }

    /// Works on for about `budget`. It retires once every method has, on a graph that is not whole.
    ///
    /// After a solution it can go on to another, which may be one that it has found before.
    /// `Impossible` then means that it has found them all.
    pub(crate) fn advance(&mut self, budget: u64, meter: &mut Meter<'_>) -> Result<Verdict> {
        self.advance_on(None, budget, meter)
    }

    /// Likewise, and a long search may use the `threads` of a watch. The solution then depends on
    /// their timing.
    pub(crate) fn advance_on(
        &mut self,
        threads: Option<&Watch<'_>>,
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        let end = meter.after(budget);
        while meter.spent() < end {
            let next = (0..self.members.len()).min_by_key(|&index| self.members[index].charged);
            match next {
                Some(next) => self.latest = next,
                None => return Ok(Verdict::Retired),
            }
            let member = &mut self.members[self.latest];
            let before = meter.spent();
            let verdict = member.take_turn(&self.graph, &mut self.seeds, threads, meter)?;
            member.charged += (1 + meter.spent() - before) * member.handicap;
            if verdict == Verdict::Solved && matches!(member.method, Method::Exact(_)) {
                // Once it is among solutions, it goes through them the fastest.
                member.handicap = 1;
            }
            match verdict {
                Verdict::NotYet => {}
                Verdict::Retired => _ = self.members.remove(self.latest),
                Verdict::Solved | Verdict::Impossible => return Ok(verdict),
            }
        }
        Ok(Verdict::NotYet)
    }

    /// Just after a solution, shows `visit` the queens of its free rows, each at least once.
    pub(crate) fn each_queen(&self, visit: impl FnMut(Square)) {
        match &self.members[self.latest].method {
            Method::Exact(Some(exact)) => exact.queens().for_each(visit),
            Method::Pricing(Some(pricing)) => pricing.queens().for_each(visit),
            Method::Tabu(Some(tabu)) => tabu.queens(&self.graph).for_each(visit),
            _ => {}
        }
    }

    /// Leaves the rest to the exact search, which repeats no solution, and needs no more memory once
    /// it has found one.
    pub(super) fn retire_all_but_exact(&mut self) {
        self.members
            .retain(|member| matches!(member.method, Method::Exact(_)));
    }

    /// A guess at how much of the search is done, if the priced search has the lead.
    pub(super) fn fraction_done(&self) -> Option<f64> {
        self.members.iter().find_map(|member| match &member.method {
            Method::Pricing(Some(pricing)) if member.handicap == 1 => Some(pricing.fraction_done()),
            _ => None,
        })
    }

    /// Forgets all its work, which makes it fit for use after a failure.
    pub(super) fn start_again(&mut self) {
        for member in &mut self.members {
            match &mut member.method {
                Method::Exact(exact) => *exact = None,
                Method::Pricing(pricing) => *pricing = None,
                Method::Tabu(_) => {}
            }
        }
    }

    /// The most solutions that any one method has found, of those that can count them.
    pub(super) fn found_by_one(&self) -> u64 {
        let found = |member: &Member| match &member.method {
            Method::Exact(Some(exact)) => exact.found,
            Method::Pricing(Some(pricing)) => pricing.found,
            _ => 0,
        };
        self.members.iter().map(found).max().unwrap_or(0)
    }
}

impl Member {
    fn new(method: Method, handicap: u64, setting_up: u64) -> Self {
        Self {
            method,
            handicap,
            charged: setting_up * handicap,
        }
    }

    fn take_turn(
        &mut self,
        graph: &Graph,
        seeds: &mut Random,
        threads: Option<&Watch<'_>>,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        match &mut self.method {
            Method::Exact(exact @ None) => {
                *exact = Some(Exact::new(graph, Some(seeds.fork()), meter)?)
            }
            Method::Pricing(pricing @ None) => *pricing = Some(Pricing::new(graph, meter)?),
            Method::Tabu(tabu @ None) => *tabu = Some(Tabu::new(graph, seeds.fork())?),
            Method::Exact(Some(exact)) => return exact.advance(TURN, meter),
            Method::Pricing(Some(pricing)) => {
                return match threads {
                    Some(watch) if self.charged > LONG_TURN * self.handicap => {
                        pricing.advance_in_parallel(LONG_TURN, watch, meter)
                    }
                    _ => pricing.advance(TURN, meter),
                };
            }
            Method::Tabu(Some(tabu)) => return tabu.advance(graph, TURN, meter),
        }
        Ok(Verdict::NotYet)
    }
}

impl fmt::Debug for Portfolio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Portfolio").finish_non_exhaustive()
    }
}
