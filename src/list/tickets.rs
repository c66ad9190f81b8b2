//! A reorder buffer: workers finish their parts in any order, and the reader takes them in the order
//! in which they were handed out.
//!
//! Each part of a round has a *ticket*. The solutions stay with the worker that found them, and the
//! ticket says where. Reading stops at the first ticket that is unfinished:
//!
//! ```text
//! ticket     0        1          2            3
//! worker     A        B          A            B
//! keys       read     70..200    unfinished   200..260
//!                     ↑ front    ↑ this and all after it are listed again
//! ```

use super::part::Part;
use crate::error::Result;
use std::ops::Range;

#[derive(Debug)]
struct Ticket {
    part: Part,
    worker: usize,
    /// The unread solutions among the worker's keys; `None` while the part is unfinished.
    keys: Option<Range<usize>>,
}

/// The next solutions to read.
pub(super) struct Front<'a> {
    pub part: &'a Part,
    pub worker: usize,
    /// Among that worker's keys.
    pub keys: Range<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Tickets {
    tickets: Vec<Ticket>,
    /// How many have been read to their end.
    read: usize,
}

impl Tickets {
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

    /// Notes that a worker has begun a part, and returns the number of its ticket.
    pub(super) fn issue(&mut self, part: Part, worker: usize) -> usize {
        self.tickets.push(Ticket {
            part,
            worker,
            keys: None,
        });
        self.tickets.len() - 1
    }

    pub(super) fn finish(&mut self, ticket: usize, keys: Range<usize>) {
        self.tickets[ticket].keys = Some(keys);
        // The part may have no solution, and must not then be the front.
        self.consume(0);
    }

    pub(super) fn front(&self) -> Option<Front<'_>> {
        let ticket = self.tickets.get(self.read)?;
        Some(Front {
            part: &ticket.part,
            worker: ticket.worker,
            keys: ticket.keys.clone()?,
        })
    }

    /// Marks the first `count` solutions of the front as read, and moves on to a ticket that has more.
    pub(super) fn consume(&mut self, mut count: usize) {
        while let Some(ticket) = self.tickets.get_mut(self.read)
            && let Some(keys) = &mut ticket.keys
        {
            keys.start += std::mem::take(&mut count);
            if keys.start < keys.end {
                break;
            }
            self.read += 1;
        }
    }

    /// The parts that have not been read to their end. If there is no front, the first is unfinished.
    pub(super) fn unread_parts(&self) -> impl DoubleEndedIterator<Item = Part> + ExactSizeIterator {
        self.tickets[self.read..].iter().map(|ticket| ticket.part)
    }
}
