//! A *round*: the time for which the listers of a crew do tasks side by side.
//!
//! No thread outlives a round, so none outlives a call. A round ends when it has lasted a while, when
//! a lister is full, or when a task turns out too large. With one lister it is a single task, whose
//! solutions are then read while they are in the cache.

use super::engine::{Engine, Halt, Lister, Supply};
use super::tickets::Tickets;
use crate::error::Result;
use crate::run::{Instant, Watch, lock};
use std::sync::Mutex;
use std::time::Duration;

/// When a round of several listers stops handing out tasks.
const LONGEST_ROUND: Duration = Duration::from_millis(30);
const MOST_TASKS: usize = 2048;

pub(super) struct Round<'a, E: Engine> {
    engine: &'a E,
    /// The bytes that each lister has.
    share: usize,
    /// The listers hold this lock only between tasks.
    tasks: Mutex<Tasks<'a, E>>,
}

/// The tasks to come, and those handed out.
struct Tasks<'a, E: Engine> {
    supply: &'a mut E::Supply,
    tickets: &'a mut Tickets<E::Task>,
    /// Whether the round hands out no more.
    is_closed: bool,
}

impl<'a, E: Engine> Round<'a, E> {
    pub(super) fn new(
        engine: &'a E,
        supply: &'a mut E::Supply,
        tickets: &'a mut Tickets<E::Task>,
        share: usize,
    ) -> Self {
        Self {
            engine,
            share,
            tasks: Mutex::new(Tasks {
                supply,
                tickets,
                is_closed: false,
            }),
        }
    }

    /// Does some tasks from the supply, and gives each a ticket. The last round's solutions are gone.
    pub(super) fn run(&self, listers: &mut [E::Lister], watch: &Watch<'_>) -> Result<()> {
        let threads = listers.len();
        let ends_at = (threads > 1).then(|| Instant::now() + LONGEST_ROUND);
        listers.iter_mut().for_each(Lister::forget);
        let idle = Mutex::new(listers.iter_mut().enumerate());
        watch.parallel(threads, |watch| {
            let Some((number, lister)) = lock(&idle).next() else {
                return Ok(());
            };
            loop {
                let has_room = self.do_next_task(lister, number, watch)?;
                let has_time = ends_at.is_some_and(|end| Instant::now() < end);
                if !self.stays_open(has_room && has_time) {
                    return Ok(());
                }
                watch.poll()?;
            }
        })
    }

    /// Does a task, if one is at hand, and says whether the lister has room for another.
    fn do_next_task(
        &self,
        lister: &mut E::Lister,
        number: usize,
        watch: &Watch<'_>,
    ) -> Result<bool> {
        let Some((ticket, task)) = self.fetch(number, watch)? else {
            return Ok(true);
        };
        let first = lister.solutions().len();
        match self.engine.list(lister, &task, watch) {
            Ok(()) => {
                let solutions = first..lister.solutions().len();
                lock(&self.tasks).tickets.finish(ticket, solutions);
                Ok(!lister.is_full())
            }
            Err(Halt::TooLarge) => Ok(false),
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    /// A task for a lister with the number of its ticket, if one is at hand.
    fn fetch(&self, lister: usize, watch: &Watch<'_>) -> Result<Option<(usize, E::Task)>> {
        let mut tasks = lock(&self.tasks);
        if tasks.is_closed {
            return Ok(None);
        }
        tasks.tickets.make_room()?;
        let task = self.engine.next_task(tasks.supply, self.share, watch)?;
        Ok(task.map(|task| (tasks.tickets.issue(task, lister), task)))
    }

    /// Closes the round if it is time, and says whether it is still open.
    fn stays_open(&self, lister_can_go_on: bool) -> bool {
        let mut tasks = lock(&self.tasks);
        let has_more = !tasks.supply.is_empty() && tasks.tickets.len() < MOST_TASKS;
        tasks.is_closed |= !(lister_can_go_on && has_more);
        !tasks.is_closed
    }
}
