//! Hands out a board's parts in order, each small enough for one lister's memory and for a prompt
//! answer.
//!
//! A part from the search that is too large is split by the queen of its top row. Its pieces wait
//! their turn on a stack, in front of the rest of the search.

use super::method::{self, Method};
use super::part::Part;
use super::search::{Next, PartSearch};
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::list::crew::Supply;
use crate::run::Watch;

/// The most nanoseconds that a part may be expected to take.
const LONGEST_PART: f32 = 20e6;

/// On a large board the limit starts here, and rises with the work done, so that the first placement
/// comes soon.
const LONGEST_FIRST_PART: f32 = 1e6;

/// The nanoseconds of work done on one thread before others are started.
const ALONE_FOR: f32 = 2e6;

/// A part, and how to list it.
#[derive(Clone, Copy)]
pub(in crate::list) struct PartTask {
    pub(super) part: Part,
    pub(super) method: Method,
}

#[derive(Debug)]
pub(in crate::list) struct PartSupply {
    search: PartSearch,
    has_search_ended: bool,
    /// Parts that come before the rest of the search. The next is last.
    waiting: Vec<Part>,
    /// The guessed nanoseconds of all the parts handed out.
    work_so_far: f32,
}

impl Supply for PartSupply {
    fn is_empty(&self) -> bool {
        self.has_search_ended && self.waiting.is_empty()
    }

    fn is_long(&self) -> bool {
        self.work_so_far > ALONE_FOR
    }
}

impl PartSupply {
    pub(super) fn new(search: PartSearch) -> Self {
        Self {
            search,
            has_search_ended: false,
            waiting: Vec::new(),
            work_so_far: 0.0,
        }
    }

    /// The next part, which should fit in `bytes`; or `None` if the search has paused or ended. After
    /// a failure, nothing is lost.
    pub(super) fn next(
        &mut self,
        board: &PackedRemainder,
        bytes: usize,
        watch: &Watch<'_>,
    ) -> Result<Option<PartTask>> {
        let longest = if board.rows.len() > Part::MAX_ROWS {
            self.work_so_far.clamp(LONGEST_FIRST_PART, LONGEST_PART)
        } else {
            LONGEST_PART
        };
        loop {
            let Some(&part) = self.waiting.last() else {
                // Room comes first, so that the search's part cannot be lost.
                self.waiting.try_reserve(1)?;
                match self.search.next(board, watch)? {
                    Next::Part(part) => self.waiting.push(part),
                    Next::Paused => return Ok(None),
                    Next::End => {
                        self.has_search_ended = true;
                        return Ok(None);
                    }
                }
                continue;
            };
            if let Some(guess) = method::choose(board, &part, bytes, longest) {
                self.waiting.pop();
                self.work_so_far += guess.nanoseconds;
                let method = guess.method;
                return Ok(Some(PartTask { part, method }));
            }
            self.waiting.try_reserve(Part::MAX_ROWS)?;
            self.split_next(board);
        }
    }

    /// Takes back the last parts handed out, in their order. The first of them could not be finished,
    /// so it is split, and trying again gets further. Nothing changes if this fails.
    pub(super) fn take_back(
        &mut self,
        board: &PackedRemainder,
        parts: impl DoubleEndedIterator<Item = Part> + ExactSizeIterator,
    ) -> Result<()> {
        self.waiting.try_reserve(parts.len() + Part::MAX_ROWS)?;
        self.waiting.extend(parts.rev());
        self.split_next(board);
        Ok(())
    }

    /// Replaces the next part by its pieces, for which there is room. One with no rows stays whole.
    fn split_next(&mut self, board: &PackedRemainder) {
        let Some(part) = self.waiting.pop_if(|part| part.size > 0) else {
            return;
        };
        let first_piece = self.waiting.len();
        let with_queen_in = |column| part.with_first_queen(board, column);
        self.waiting.extend(part.open_in(0).map(with_queen_in));
        self.waiting[first_piece..].reverse();
    }
}
