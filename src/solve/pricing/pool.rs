//! The order in which nodes are visited, and how threads share them.
//!
//! A depth-first search can sink into a barren branch. So each dive is cut short after a while, its
//! nodes go back to a pool, and the next dive starts from the likeliest node there. Unlike a restart,
//! that loses no work. The dives grow longer, so the pool grows slowly.

use super::dive::{Dive, Solution, Step};
use super::layout::Layout;
use super::node::Node;
use crate::error::Result;
use crate::memory::Grow;
use crate::run::{Meter, lock};
use crate::solve::Verdict;
use std::sync::Mutex;

/// A dive has this many steps, and one more for every `GROWTH` that all dives have taken.
const FEWEST_STEPS: u64 = 32;
const GROWTH: u64 = 64;
/// Dives are no longer cut short once the pool's nodes may hold this many squares and lines.
const FULL: usize = 1 << 22;

#[derive(Default)]
pub(super) struct Pool {
    pub nodes: Vec<Node>,
    /// Found and not yet reported.
    pub solutions: Vec<Solution>,
    /// How many divers hold nodes.
    diving: usize,
    steps: u64,
    has_given_up: bool,
}

impl Pool {
    pub(super) fn verdict(&self) -> Verdict {
        if !self.solutions.is_empty() {
            Verdict::Solved
        } else if self.has_given_up {
            Verdict::Retired
        } else if self.nodes.is_empty() && self.diving == 0 {
            Verdict::Impossible
        } else {
            Verdict::NotYet
        }
    }

    fn take_likeliest(&mut self) -> Option<Node> {
        let chances = self.nodes.iter().map(|node| node.chance).enumerate();
        let (index, _) = chances.max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(self.nodes.swap_remove(index))
    }
}

/// One thread's dive, which lasts from one turn to the next.
pub(super) struct Diver {
    dive: Dive,
    steps_left: u64,
}

impl Diver {
    pub(super) fn new(layout: &Layout) -> Result<Self> {
        Ok(Self {
            dive: Dive::new(layout)?,
            steps_left: 0,
        })
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.dive.stack
    }

    pub(super) fn is_idle(&self) -> bool {
        self.dive.stack.is_empty()
    }

    /// Takes one step, unless others hold all the nodes. Returns the pool's verdict.
    pub(super) fn step(
        &mut self,
        layout: &Layout,
        pool: &Mutex<Pool>,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        if self.is_idle() {
            let mut pool = lock(pool);
            let Some(node) = pool.take_likeliest() else {
                return Ok(pool.verdict());
            };
            self.dive.stack.try_push(node)?;
            pool.diving += 1;
            self.steps_left = FEWEST_STEPS + pool.steps / GROWTH;
        }
        let step = self.dive.step(layout, meter)?;
        self.steps_left = self.steps_left.saturating_sub(1);

        let mut pool = lock(pool);
        pool.steps += 1;
        match step {
            Step::Continued => {}
            Step::Solved(solution) => pool.solutions.try_push(solution)?,
            Step::GaveUp => pool.has_given_up = true,
        }
        let has_room = pool.nodes.len() * (layout.cells.len() + layout.lines()) < FULL;
        let stack = &mut self.dive.stack;
        if self.steps_left == 0 && has_room {
            pool.nodes.try_reserve(stack.len())?;
            pool.nodes.append(stack);
        } else if pool.nodes.is_empty() && stack.len() > 1 {
            // Another thread may be waiting.
            pool.nodes.try_push(stack.remove(0))?;
        }
        pool.diving -= usize::from(stack.is_empty());
        Ok(pool.verdict())
    }
}
