//! A reorder buffer: listers finish their tasks in any order, and the reader takes them in the order
//! in which they were handed out.
//!
//! Each task of a round has a *ticket*. The solutions stay with the lister that found them, and the
//! ticket says where. Reading stops at the first ticket that is unfinished:
//!
//! ```text
//! ticket      0        1          2            3
//! lister      A        B          A            B
//! solutions   read     70..200    unfinished   200..260
//!                      ↑ front    ↑ this and all after it are listed again
//! ```

use crate::error::Result;
use std::ops::Range;

struct Ticket<Task> {
    task: Task,
    lister: usize,
    /// The unread ones among the lister's; `None` while the task is unfinished.
    solutions: Option<Range<usize>>,
}

/// The next solutions to read.
pub(super) struct Front<'a, Task> {
    pub ticket: usize,
    pub task: &'a Task,
    pub lister: usize,
    /// Among that lister's.
    pub solutions: Range<usize>,
}

pub(super) struct Tickets<Task> {
    tickets: Vec<Ticket<Task>>,
    /// How many have been read to their end.
    read: usize,
}

impl<Task: Copy> Tickets<Task> {
    pub(super) fn new() -> Self {
        Self {
            tickets: Vec::new(),
            read: 0,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.tickets.len()
    }

    pub(super) fn clear(&mut self) {
        self.tickets.clear();
        self.read = 0;
    }

    /// Makes sure that the next [`issue`](Self::issue) needs no memory.
    pub(super) fn make_room(&mut self) -> Result<()> {
        Ok(self.tickets.try_reserve(1)?)
    }

    /// Notes that a lister has begun a task, and returns the number of its ticket.
    pub(super) fn issue(&mut self, task: Task, lister: usize) -> usize {
        self.tickets.push(Ticket {
            task,
            lister,
            solutions: None,
        });
        self.tickets.len() - 1
    }

    pub(super) fn finish(&mut self, ticket: usize, solutions: Range<usize>) {
        self.tickets[ticket].solutions = Some(solutions);
        // The task may have no solution, and must not then be the front.
        self.consume(0);
    }

    pub(super) fn front(&self) -> Option<Front<'_, Task>> {
        let ticket = self.tickets.get(self.read)?;
        Some(Front {
            ticket: self.read,
            task: &ticket.task,
            lister: ticket.lister,
            solutions: ticket.solutions.clone()?,
        })
    }

    /// Marks the first `count` solutions of the front as read, and moves on to a ticket that has more.
    pub(super) fn consume(&mut self, mut count: usize) {
        while let Some(ticket) = self.tickets.get_mut(self.read)
            && let Some(unread) = &mut ticket.solutions
        {
            unread.start += std::mem::take(&mut count);
            if unread.start < unread.end {
                break;
            }
            self.read += 1;
        }
    }

    /// The tasks that have not been read to their end. If there is no front, the first is unfinished.
    pub(super) fn unread_tasks(&self) -> impl DoubleEndedIterator<Item = Task> + ExactSizeIterator {
        self.tickets[self.read..].iter().map(|ticket| ticket.task)
    }
}
