//! The solutions of a board, one after another, for the iterator and for every job that is built on
//! listing.

use super::decode::{Column, Decoder, Yield};
use super::images::MAX_NARROW;
use super::queue::Queue;
use crate::board::{Board, prepare_to_enumerate};
use crate::error::Result;
use crate::problem::{Order, Selection};
use crate::run::{Meter, Watch};

/// An empty board up to this size is listed fastest as one part, which makes its own reflections.
const MAX_ONE_PART: usize = 12;

#[derive(Debug)]
pub(super) struct Stream {
    pub n: usize,
    /// `None` if the board is proven impossible.
    source: Option<(Queue, Decoder)>,
    /// How many more the limit allows.
    left: u64,
}

impl Stream {
    pub(super) fn new(board: &Board, selection: Selection, watch: &Watch<'_>) -> Result<Self> {
        let n = board.size() as usize;
        let remainder = prepare_to_enumerate(board, selection.unique, watch)?;
        let source = remainder.map(|remainder| -> Result<_> {
            let remainder = remainder.pack_with_queens(&mut Meter::new(watch))?;
            let gains_from_images = || {
                selection.order == Order::Any
                    && n <= MAX_NARROW
                    && !(board.is_empty() && n <= MAX_ONE_PART)
                    && remainder.check_symmetric().is_ok()
            };
            let yields = match () {
                _ if n < 2 => Yield::Itself,
                _ if selection.unique => Yield::Canonical,
                _ if gains_from_images() => Yield::Images,
                _ => Yield::Itself,
            };
            let decoder = Decoder::new(&remainder, yields)?;
            Ok((
                Queue::new(remainder, selection.order, yields != Yield::Itself)?,
                decoder,
            ))
        });
        Ok(Self {
            n,
            source: source.transpose()?,
            left: selection.limit.unwrap_or(u64::MAX),
        })
    }

    /// Fills `out`, which holds at least one placement, with as many as are at hand. 0 is the end.
    pub(super) fn read<T: Column>(&mut self, out: &mut [T], watch: &Watch<'_>) -> Result<usize> {
        self.advance(out.len().checked_div(self.n).unwrap_or(1), Some(out), watch)
    }

    /// Reads until `out` is full or the stream ends, and returns how many placements that was.
    pub(super) fn fill(&mut self, out: &mut [u32], watch: &Watch<'_>) -> Result<usize> {
        /// The columns written between polls.
        const STRIDE: usize = 1 << 20;
        let (n, mut count) = (self.n, 0);
        while out.len() - count * n >= n {
            let end = out.len().min((count + 1) * n + STRIDE);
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
            match self.advance::<u8>(
                usize::try_from(count - passed).unwrap_or(usize::MAX),
                None,
                watch,
            )? {
                0 => break,
                more => passed += more as u64,
            }
            watch.poll()?;
        }
        Ok(passed)
    }

    /// Takes from 1 to `most` placements, or none at the end. It does some work before it first
    /// polls.
    fn advance<T: Column>(
        &mut self,
        most: usize,
        mut out: Option<&mut [T]>,
        watch: &Watch<'_>,
    ) -> Result<usize> {
        let Some((queue, decoder)) = &mut self.source else {
            return Ok(0);
        };
        let most = most.min(usize::try_from(self.left).unwrap_or(usize::MAX));
        let (mut count, mut has_worked) = (0, false);
        while count < most {
            if !decoder.is_empty() {
                count += decoder.read(
                    most - count,
                    out.as_mut().map(|out| &mut out[count * self.n..]),
                );
            } else if let Some((part, keys)) = queue.front() {
                let used = if out.is_none() && decoder.yields == Yield::Itself {
                    let passed = keys.len().min(most - count);
                    count += passed;
                    passed
                } else {
                    decoder.decode(queue.backend, &queue.board, part, keys)
                };
                queue.consume(used);
            } else if count > 0 || queue.is_exhausted() {
                break;
            } else {
                if std::mem::replace(&mut has_worked, true) {
                    watch.poll()?;
                }
                queue.refill(watch)?;
            }
        }
        self.left -= count as u64;
        Ok(count)
    }
}
