//! The priced search: branch and bound, with the linear relaxation as its bound. It sees that a
//! board has too little room somewhere, where a plain search would try every arrangement of the
//! pigeons first. A node costs some tens of microseconds.
//!
//! ```text
//! layout     numbers the lines and squares, for vectors
//! node       what is still open, and how many queens each range of diagonals must get
//! scaling    gives each line a price, in floats, with `vacancies` and `weight`
//! bound      says in whole numbers what the prices prove: no solution, or squares to close
//! split      finds a count of queens that is worth branching on
//! leaf       finishes a small node without prices
//! dive       does those at each node, and otherwise branches on the likeliest square
//! pool       says which node is next
//! ```

mod bound;
mod dive;
mod layout;
mod leaf;
mod node;
mod pool;
mod scaling;
mod split;
mod vacancies;
mod weight;

use super::graph::Graph;
use super::verdict::Verdict;
use crate::board::Square;
use crate::error::{ErrorKind, Result};
use crate::memory::{self, Grow};
use crate::run::{Meter, Watch, lock};
use crate::sort::sort_by_key;
use layout::Layout;
use node::Node;
use pool::{Diver, Pool};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A board with more queens to place is only priced, and not searched.
pub(super) const MAX_ROWS_TO_BRANCH: usize = 128;
/// Any more would take longer to start than a turn lasts.
const MAX_THREADS: usize = 16;

/// After a failure it must not be used again.
pub(super) struct Pricing {
    layout: Layout,
    pool: Mutex<Pool>,
    /// One for each thread. Those that hold nodes come first.
    divers: Vec<Diver>,
    /// The last solution reported, as the layout's squares.
    queens: Vec<u32>,
    /// How many different solutions it has reported, at least. At the end, that is all there are.
    pub found: u64,
}

impl Pricing {
    /// The graph must be whole.
    pub(super) fn new(graph: &Graph, meter: &mut Meter<'_>) -> Result<Self> {
        let squares = meter.vector(graph.squares.len(), |index| graph.squares[index].square)?;
        let layout = Layout::new(squares, meter)?;
        let mut pool = Pool::default();
        pool.nodes = memory::collect(Node::root(&layout, graph.missing)?)?;
        Ok(Self {
            divers: memory::collect([Diver::new(&layout)?])?,
            pool: Mutex::new(pool),
            layout,
            queens: Vec::new(),
            found: 0,
        })
    }

    /// Works on for about `budget`, and after a solution towards the next.
    pub(super) fn advance(&mut self, budget: u64, meter: &mut Meter<'_>) -> Result<Verdict> {
        let end = meter.after(budget);
        let mut verdict = lock(&self.pool).verdict();
        while verdict == Verdict::NotYet && meter.spent() < end {
            verdict = self.divers[0].step(&self.layout, &self.pool, meter)?;
            sort_by_key(&mut self.divers, Diver::is_idle);
        }
        Ok(self.report())
    }

    /// Likewise, with the budget for each of a watch's threads. It is not stopped meanwhile.
    pub(super) fn advance_in_parallel(
        &mut self,
        budget: u64,
        watch: &Watch<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        let threads = watch.threads().min(MAX_THREADS);
        while self.divers.len() < threads {
            self.divers.try_push(Diver::new(&self.layout)?)?;
        }
        let unclaimed = Mutex::new(self.divers.iter_mut());
        let is_over = AtomicBool::new(false);
        let failure = Mutex::new(None);
        let work = |_: &Watch<'_>| {
            let Some(diver) = lock(&unclaimed).next() else {
                return Ok(());
            };
            let meter = &mut Meter::unwatched();
            while meter.spent() < budget && !is_over.load(Relaxed) {
                match diver.step(&self.layout, &self.pool, meter) {
                    // Waiting counts as work, or it would last for ever if a thread had not started.
                    Ok(Verdict::NotYet) => meter.spend(16)?,
                    Ok(_) => break,
                    Err(error) => {
                        *lock(&failure) = Some(error);
                        break;
                    }
                }
            }
            is_over.store(true, Relaxed);
            Ok(())
        };
        match (watch.parallel(threads, work), lock(&failure).take()) {
            (_, Some(error)) => return Err(error),
            (Err(error), _) if error.kind() != ErrorKind::Stopped => return Err(error),
            // A request to stop has lost nothing, and the caller's next poll meets it again.
            _ => {}
        }
        sort_by_key(&mut self.divers, Diver::is_idle);
        meter.spend(budget)?;
        Ok(self.report())
    }

    /// A guess at how much of the search is done: the chances of the nodes that are gone.
    pub(super) fn fraction_done(&self) -> f64 {
        let pool = lock(&self.pool);
        let nodes = self.divers.iter().flat_map(Diver::nodes).chain(&pool.nodes);
        1.0 - nodes.map(|node| node.chance).sum::<f64>()
    }

    fn report(&mut self) -> Verdict {
        let mut pool = lock(&self.pool);
        let verdict = pool.verdict();
        if let Some(solution) = pool.solutions.pop() {
            self.found += u64::from(!solution.is_stray);
            self.queens = solution.queens;
        }
        verdict
    }

    /// The queens of the solution just found.
    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        self.queens
            .iter()
            .map(|&square| self.layout.squares[square as usize])
    }
}
