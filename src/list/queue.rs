//! Lists parts a round at a time, on as many threads as pay, and holds their solutions in order
//! until they are read.
//!
//! No thread outlives a round. All the workers together stay within [`MEMORY`]: a part that does
//! not fit is split.

use super::archive::{ARCHIVE_BYTES, Archive};
use super::budget::Halt;
use super::method::{self, Method};
use super::part::{Key, Part};
use super::search::{Next, Search};
use super::worker::Worker;
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::memory;
use crate::problem::Order;
use crate::run::{Watch, lock};
use crate::simd::Backend;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const MEMORY: usize = 54 << 20;
/// Any more would leave each too little memory, and would outrun the one thread that reads.
const MAX_THREADS: usize = 16;
/// With more threads than this, the memory of an archive is better spent on them.
const MAX_THREADS_WITH_ARCHIVE: usize = 2;
/// The nanoseconds of work done on one thread before others are started.
const ALONE_FOR: f32 = 2e6;
/// The most nanoseconds that a part may be expected to take. On a large board, the limit rises from
/// the first figure to the second with the work done, so that the first placement comes soon.
const LONGEST_PART: [f32; 2] = [1e6, 20e6];
/// When a round of several threads stops taking parts.
const ROUND: Duration = Duration::from_millis(30);
const MAX_PARTS_IN_ROUND: usize = 2048;

/// A part that has been handed to a worker.
#[derive(Debug)]
struct Ticket {
    part: Part,
    worker: usize,
    /// Where its solutions start among the worker's keys.
    first_key: usize,
    /// Its unread solutions among the worker's keys; `None` if it is unfinished.
    keys: Option<Range<usize>>,
}

/// What the workers draw on.
#[derive(Debug)]
struct Supply {
    search: Search,
    /// Parts that come before the rest of the search, the first last.
    waiting: Vec<Part>,
    /// This round's parts, in order.
    tickets: Vec<Ticket>,
    /// The bytes that each worker has.
    share: usize,
    /// The estimated nanoseconds of all the parts handed out.
    work: f32,
    is_exhausted: bool,
    /// If there is one, the parts right of the centre come from it.
    archive: Option<Archive>,
}

#[derive(Debug)]
pub(super) struct Queue {
    pub board: PackedRemainder,
    pub backend: Backend,
    order: Order,
    supply: Supply,
    workers: Vec<Worker>,
    has_asked_for_threads: bool,
    /// Whether the first round should consider an archive.
    may_archive: bool,
    /// How many of the tickets have been read to their end.
    read: usize,
}

impl Queue {
    /// See [`Search::new`] for `by_edges`.
    pub(super) fn new(board: PackedRemainder, order: Order, by_edges: bool) -> Result<Self> {
        let (search, share) = (Search::new(&board, order, by_edges)?, MEMORY / 2);
        let supply = Supply {
            search,
            waiting: Vec::new(),
            tickets: Vec::new(),
            share,
            work: 0.0,
            is_exhausted: false,
            archive: None,
        };
        let workers = memory::collect([Worker::new(share)])?;
        let may_archive = order == Order::Lexicographic && !by_edges && Archive::suits(&board);
        Ok(Self {
            may_archive,
            board,
            backend: Backend::chosen(),
            order,
            supply,
            workers,
            has_asked_for_threads: false,
            read: 0,
        })
    }

    /// The first part with unread solutions, and those.
    pub(super) fn front(&self) -> Option<(&Part, &[Key])> {
        let ticket = self.supply.tickets.get(self.read)?;
        Some((
            &ticket.part,
            &self.workers[ticket.worker].keys()[ticket.keys.clone()?],
        ))
    }

    /// Marks the first `count` solutions of the front part as read.
    pub(super) fn consume(&mut self, mut count: usize) {
        while let Some(Ticket {
            keys: Some(keys), ..
        }) = self.supply.tickets.get_mut(self.read)
        {
            keys.start += std::mem::take(&mut count);
            if keys.start < keys.end {
                break;
            }
            self.read += 1;
        }
    }

    /// Whether no round can add to what is unread.
    pub(super) fn is_exhausted(&self) -> bool {
        self.supply.has_no_parts() && self.supply.archive.is_none()
    }

    /// Runs a round, once there is no front part. It may find nothing, and loses nothing when it
    /// fails.
    pub(super) fn refill(&mut self, watch: &Watch<'_>) -> Result<()> {
        self.supply.requeue_unfinished(&self.board)?;
        self.archive_round()?;
        self.supply.tickets.clear();
        self.read = 0;
        if std::mem::take(&mut self.may_archive) && watch.threads() <= MAX_THREADS_WITH_ARCHIVE {
            (self.supply.archive, self.supply.share) =
                (Some(Archive::default()), MEMORY - ARCHIVE_BYTES);
            self.workers[0] = Worker::new(self.supply.share);
        }
        if self.supply.has_no_parts() {
            return self.replay();
        }
        if !self.has_asked_for_threads && self.supply.work > ALONE_FOR {
            self.hire(watch.threads().min(MAX_THREADS))?;
        }
        self.workers.iter_mut().for_each(Worker::forget);
        let outcome = self.run_round(watch);
        self.consume(0);
        if self
            .supply
            .tickets
            .iter()
            .any(|ticket| ticket.keys.is_none())
        {
            self.supply.is_exhausted = false;
        }
        outcome
    }

    /// Moves the round's parts that lie left of the centre to the archive, if there is one.
    fn archive_round(&mut self) -> Result<()> {
        let Some(archive) = &mut self.supply.archive else {
            return Ok(());
        };
        for ticket in &mut self.supply.tickets {
            if let Some(keys) = ticket
                .keys
                .as_ref()
                .filter(|_| Archive::side(&self.board, &ticket.part).is_lt())
            {
                archive.push(
                    &ticket.part,
                    &self.workers[ticket.worker].keys()[ticket.first_key..keys.end],
                )?;
                ticket.first_key = keys.end;
            }
        }
        Ok(())
    }

    /// Makes the mirror image of the archive's last part the front, or drops an archive that is
    /// empty.
    fn replay(&mut self) -> Result<()> {
        self.supply
            .archive
            .take_if(|archive| archive.next_len().is_none());
        let Some(archive) = &mut self.supply.archive else {
            return Ok(());
        };
        let count = archive.next_len().unwrap_or(0);
        self.supply.tickets.try_reserve(1)?;
        let part = archive.pop_mirrored(&self.board, self.workers[0].replace_keys(count)?);
        self.supply.tickets.extend(part.map(|part| Ticket {
            part,
            worker: 0,
            first_key: 0,
            keys: Some(0..count),
        }));
        Ok(())
    }

    fn hire(&mut self, threads: usize) -> Result<()> {
        let memory = MEMORY
            - if self.supply.archive.is_some() {
                ARCHIVE_BYTES
            } else {
                0
            };
        let share = self.supply.share.min(memory / threads);
        self.workers.try_reserve_exact(threads - 1)?;
        if share < self.supply.share {
            self.workers.clear();
        }
        self.workers.resize_with(threads, || Worker::new(share));
        (self.supply.share, self.has_asked_for_threads) = (share, true);
        Ok(())
    }

    fn run_round(&mut self, watch: &Watch<'_>) -> Result<()> {
        let Self {
            board,
            backend,
            order,
            supply,
            workers,
            ..
        } = self;
        let threads = workers.len();
        let (supply, idle) = (
            Mutex::new(supply),
            Mutex::new(workers.iter_mut().enumerate()),
        );
        let (start, is_over) = ((threads > 1).then(Instant::now), AtomicBool::new(false));
        watch.parallel(threads, |watch| {
            let Some((number, worker)) = lock(&idle).next() else {
                return Ok(());
            };
            while !is_over.load(Relaxed) {
                let claim = lock(&supply).claim(board, number)?;
                if let Some((ticket, part, method)) = claim {
                    match worker.list(*backend, board, (&part, method), *order, watch) {
                        Ok(keys) => {
                            let ticket = &mut lock(&supply).tickets[ticket];
                            (ticket.first_key, ticket.keys) = (keys.start, Some(keys));
                        }
                        Err(Halt::TooLarge) => is_over.store(true, Relaxed),
                        Err(Halt::Failed(error)) => return Err(error),
                    }
                }
                if start.is_none_or(|start| start.elapsed() > ROUND)
                    || worker.is_full()
                    || lock(&supply).is_spent()
                {
                    is_over.store(true, Relaxed);
                } else {
                    watch.poll()?;
                }
            }
            Ok(())
        })
    }
}

impl Supply {
    /// Hands out the next part with its ticket's number, unless the search paused or ended before
    /// it found one.
    fn claim(
        &mut self,
        board: &PackedRemainder,
        worker: usize,
    ) -> Result<Option<(usize, Part, Method)>> {
        self.tickets.try_reserve(1)?;
        loop {
            if self.waiting.is_empty() {
                self.waiting.try_reserve(1)?;
                match self.search.next(board)? {
                    Next::Part(part) => self.waiting.push(part),
                    Next::Paused => return Ok(None),
                    Next::End => {
                        self.is_exhausted = true;
                        return Ok(None);
                    }
                }
            }
            let part = self.waiting[self.waiting.len() - 1];
            if self.archive.is_some() && Archive::side(board, &part).is_gt() {
                self.waiting.pop();
                continue;
            }
            let [early, late] = LONGEST_PART;
            let longest = if board.rows.len() > Part::MAX_ROWS {
                self.work.clamp(early, late)
            } else {
                late
            };
            let Some((method, work)) = method::choose(board, &part, self.share, longest) else {
                self.waiting.try_reserve(Part::MAX_ROWS)?;
                self.waiting.pop();
                self.split(board, &part);
                continue;
            };
            self.waiting.pop();
            self.work += work;
            self.tickets.push(Ticket {
                part,
                worker,
                first_key: 0,
                keys: None,
            });
            return Ok(Some((self.tickets.len() - 1, part, method)));
        }
    }

    fn has_no_parts(&self) -> bool {
        self.is_exhausted && self.waiting.is_empty()
    }

    /// Whether this round has nothing more to hand out.
    fn is_spent(&self) -> bool {
        self.has_no_parts() || self.tickets.len() >= MAX_PARTS_IN_ROUND
    }

    /// Takes back the first part that was too large or was stopped, and all after it. That one is
    /// split, so that trying again gets further.
    fn requeue_unfinished(&mut self, board: &PackedRemainder) -> Result<()> {
        let Some(first) = self.tickets.iter().position(|ticket| ticket.keys.is_none()) else {
            return Ok(());
        };
        self.waiting
            .try_reserve(self.tickets.len() + Part::MAX_ROWS)?;
        self.waiting.extend(
            self.tickets
                .drain(first + 1..)
                .rev()
                .map(|ticket| ticket.part),
        );
        let part = self.tickets.remove(first).part;
        self.split(board, &part);
        Ok(())
    }

    /// Puts the pieces of a part at the front of the waiting ones, for which there must be room.
    fn split(&mut self, board: &PackedRemainder, part: &Part) {
        if part.size == 0 {
            return self.waiting.push(*part);
        }
        let first = self.waiting.len();
        self.waiting
            .extend(part.open_in(0).map(|col| part.with_first_queen(board, col)));
        self.waiting[first..].reverse();
    }
}
