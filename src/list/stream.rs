//! The solutions of a board, one after another, for the iterator and for every job that is built on
//! listing.

use super::decode::{Column, Decoder, MAX_NARROW, Yield};
use super::queue::Queue;
use crate::board::{Board, PackedRemainder, prepare_to_enumerate};
use crate::error::Result;
use crate::problem::{Order, Selection};
use crate::run::{Meter, Watch};

/// An empty board up to this size is listed fastest as one part, which makes its own reflections.
const MAX_ONE_PART: usize = 12;

/// The columns that [`Stream::fill`] writes between two polls.
const BETWEEN_POLLS: usize = 1 << 20;

#[derive(Debug)]
pub(crate) struct Stream {
    pub n: usize,
    /// `None` if the board is proven impossible.
    source: Option<Source>,
    /// How many more the limit allows.
    left: u64,
}

#[derive(Debug)]
struct Source {
    queue: Queue,
    decoder: Decoder,
}

impl Source {
    fn new(board: &Board, packed: PackedRemainder, selection: Selection) -> Result<Self> {
        let yields = choose_yield(board, &packed, selection);
        let seeks_canonical = yields != Yield::Itself;
        Ok(Self {
            decoder: Decoder::new(&packed, yields)?,
            queue: Queue::new(packed, selection.order, seeks_canonical)?,
        })
    }
}

/// In any order, a symmetric board is listed fastest as its canonical solutions and their images.
fn choose_yield(board: &Board, packed: &PackedRemainder, selection: Selection) -> Yield {
    let n = board.size() as usize;
    let is_one_part = board.is_empty() && n <= MAX_ONE_PART;
    let may_use_images = selection.order == Order::Any && n <= MAX_NARROW && !is_one_part;
    if n < 2 {
        Yield::Itself
    } else if selection.unique {
        Yield::Canonical
    } else if may_use_images && packed.check_symmetric().is_ok() {
        Yield::Images
    } else {
        Yield::Itself
    }
}

impl Stream {
    pub(crate) fn new(board: &Board, selection: Selection, watch: &Watch<'_>) -> Result<Self> {
        let mut source = None;
        if let Some(remainder) = prepare_to_enumerate(board, selection.unique, watch)? {
            let packed = remainder.pack_with_queens(&mut Meter::new(watch))?;
            source = Some(Source::new(board, packed, selection)?);
        }
        Ok(Self {
            n: board.size() as usize,
            source,
            left: selection.limit.unwrap_or(u64::MAX),
        })
    }

    /// Fills `out`, which holds at least one placement, with as many as are at hand. 0 is the end.
    pub(super) fn read<T: Column>(&mut self, out: &mut [T], watch: &Watch<'_>) -> Result<usize> {
        // A board of no rows has one solution, which takes no room.
        let room = out.len().checked_div(self.n).unwrap_or(1);
        self.advance(room, Some(out), watch)
    }

    /// Reads until `out` is full or the stream ends, and returns how many placements that was.
    pub(crate) fn fill(&mut self, out: &mut [u32], watch: &Watch<'_>) -> Result<usize> {
        let n = self.n;
        let mut count = 0;
        while out.len() - count * n >= n {
            let end = out.len().min((count + 1) * n + BETWEEN_POLLS);
            match self.read(&mut out[count * n..end], watch)? {
                0 => break,
                read => count += read,
            }
            watch.poll()?;
        }
        Ok(count)
    }

    /// Passes over `count` placements, and returns how many there were to pass.
    pub(super) fn skip(&mut self, count: u64, watch: &Watch<'_>) -> Result<u64> {
        let mut passed = 0;
        while passed < count {
            let most = usize::try_from(count - passed).unwrap_or(usize::MAX);
            match self.advance::<u8>(most, None, watch)? {
                0 => break,
                more => passed += more as u64,
            }
            watch.poll()?;
        }
        Ok(passed)
    }

    /// Takes from 1 to `most` placements, or none at the end. It does some work before it first
    /// polls, so that even the shortest time limit lets it advance.
    fn advance<T: Column>(
        &mut self,
        most: usize,
        mut out: Option<&mut [T]>,
        watch: &Watch<'_>,
    ) -> Result<usize> {
        let Some(Source { queue, decoder }) = &mut self.source else {
            return Ok(0);
        };
        let most = most.min(usize::try_from(self.left).unwrap_or(usize::MAX));
        let mut count = 0;
        let mut has_worked = false;
        while count < most {
            if !decoder.is_empty() {
                let rest_of_out = out.as_mut().map(|out| &mut out[count * self.n..]);
                count += decoder.read(most - count, rest_of_out);
            } else if let Some((part, keys)) = queue.front() {
                let used = if out.is_none() && decoder.yields == Yield::Itself {
                    // Each key is one placement, so to skip it needs no decoding.
                    let passed = keys.len().min(most - count);
                    count += passed;
                    passed
                } else {
                    decoder.decode(&queue.assignment, part, keys)
                };
                queue.consume(used);
            } else if count > 0 || queue.is_exhausted() {
                break;
            } else {
                if has_worked {
                    watch.poll()?;
                }
                has_worked = true;
                queue.refill(watch)?;
            }
        }
        self.left -= count as u64;
        Ok(count)
    }
}
