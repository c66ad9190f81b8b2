//! Runs an [`Engine`] on some threads, and gives its placements in the order of its tasks.
//!
//! ```text
//! supply ──tasks──▶ listers ──solutions──▶ tickets ──in order──▶ decoder ──placements──▶ the reader
//!    ▲                                        │
//!    └────────────unfinished tasks────────────┘
//! ```
//!
//! Listing and reading take turns. The listers work for a `round`, and the next starts when the reader
//! has taken all that they found.

mod engine;
mod round;
mod tickets;

pub(super) use engine::{Engine, Halt, Lister, Supply, TaskResult};

use super::decode::{Column, Decoder};
use crate::error::Result;
use crate::memory;
use crate::run::Watch;
use round::Round;
use tickets::Tickets;

/// The bytes of all the listers together, and the most for one.
const MEMORY: usize = 54 << 20;
const LARGEST_SHARE: usize = MEMORY / 2;

pub(super) struct Crew<E: Engine> {
    engine: E,
    supply: E::Supply,
    /// One for each thread.
    listers: Vec<E::Lister>,
    /// The bytes that each has.
    share: usize,
    has_hired: bool,
    tickets: Tickets<E::Task>,
    decoder: Decoder,
    /// The ticket whose legend the decoder has.
    decoding: Option<usize>,
}

impl<E: Engine> Crew<E> {
    /// It starts with one lister, which needs no thread.
    pub(super) fn new(engine: E, supply: E::Supply, decoder: Decoder) -> Result<Self> {
        Ok(Self {
            engine,
            supply,
            listers: memory::collect([E::Lister::new(LARGEST_SHARE)])?,
            share: LARGEST_SHARE,
            has_hired: false,
            tickets: Tickets::new(),
            decoder,
            decoding: None,
        })
    }

    /// Takes up to `most` of the placements at hand, into `out` if there is one, and returns how many,
    /// which may be 0. `None` if nothing is at hand.
    pub(super) fn take<T: Column>(&mut self, most: usize, out: Option<&mut [T]>) -> Option<usize> {
        if self.decoder.is_empty() {
            let front = self.tickets.front()?;
            if self.decoding.replace(front.ticket) != Some(front.ticket) {
                self.decoder.set_legend(self.engine.legend(front.task));
            }
            let solutions = &self.listers[front.lister].solutions()[front.solutions];
            if out.is_none() && self.decoder.is_one_for_one() {
                // To skip those needs no decoding.
                let passed = solutions.len().min(most);
                self.tickets.consume(passed);
                return Some(passed);
            }
            self.tickets.consume(self.decoder.decode(solutions));
        }
        Some(self.decoder.read(most, out))
    }

    /// Whether there is no more to come, once nothing is at hand.
    pub(super) fn is_exhausted(&self) -> bool {
        self.supply.is_empty() && self.tickets.unread_tasks().len() == 0
    }

    /// Runs a round, once nothing is at hand. It may find nothing, and loses nothing when it fails.
    pub(super) fn refill(&mut self, watch: &Watch<'_>) -> Result<()> {
        if self.tickets.unread_tasks().len() > 0 {
            let unread = self.tickets.unread_tasks();
            self.engine.take_back(&mut self.supply, unread)?;
        }
        self.tickets.clear();
        self.decoding = None;
        if !self.has_hired && self.supply.is_long() {
            self.hire(watch.threads().min(E::MAX_THREADS))?;
        }
        let round = Round::new(
            &self.engine,
            &mut self.supply,
            &mut self.tickets,
            self.share,
        );
        round.run(&mut self.listers, watch)
    }

    /// Takes on a lister for each thread.
    fn hire(&mut self, threads: usize) -> Result<()> {
        self.listers.try_reserve_exact(threads - 1)?;
        if MEMORY / threads < self.share {
            // The first one's buffers may already be larger than that.
            self.listers.clear();
            self.share = MEMORY / threads;
        }
        let share = self.share;
        self.listers.resize_with(threads, || E::Lister::new(share));
        self.has_hired = true;
        Ok(())
    }
}
