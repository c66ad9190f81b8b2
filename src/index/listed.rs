//! Finding places in a list by reading it from its start.

use crate::error::{Error, Result, error};
use crate::list::SolutionStream;
use crate::memory;
use crate::run::Watch;

/// The columns that [`position`] reads at a time, unless one placement has more.
const BATCH: usize = 1 << 12;

/// A solution to fetch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    /// Its number in the list.
    pub index: u64,
    /// Which placement of the output it becomes.
    slot: u32,
    /// Whether what is wanted is its mirror image.
    is_mirrored: bool,
}

impl Request {
    pub(super) fn index(&self) -> u64 {
        self.index
    }

    pub(super) fn new(index: u64, slot: u32) -> Self {
        Self {
            index,
            slot,
            is_mirrored: false,
        }
    }

    /// Turns a request for the second half of an empty board's list into one for the first. The
    /// second half is the first, mirrored and backwards.
    pub(super) fn fold_into_first_half(&mut self, total: u128) {
        let index = u128::from(self.index);
        if 2 * index >= total {
            self.index = (total - 1 - index) as u64;
            self.is_mirrored = true;
        }
    }
}

pub(super) fn past_the_end(index: u64, total: u128) -> Error {
    error!(
        InvalidArgument,
        "there is no solution number {index}: the board has {total}, counted from 0"
    )
}

/// Writes the requested solutions, which are ascending, from a stream that starts at number `next`.
pub(super) fn fetch_by_listing(
    stream: &mut SolutionStream,
    mut next: u64,
    requests: &[Request],
    out: &mut [u32],
    watch: &Watch<'_>,
) -> Result<()> {
    let n = stream.n;
    let mut solution = memory::filled(n, 0)?;
    for request in requests {
        // Otherwise it asks for the same solution as the one before.
        if request.index >= next {
            next += stream.skip(request.index - next, watch)?;
            if stream.read(&mut solution, watch)? == 0 {
                return Err(past_the_end(request.index, next.into()));
            }
            next += 1;
        }
        let slot = &mut out[request.slot as usize * n..][..n];
        slot.copy_from_slice(&solution);
        if request.is_mirrored {
            for column in slot {
                *column = n as u32 - 1 - *column;
            }
        }
        watch.poll()?;
    }
    Ok(())
}

/// How many placements of a stream come before one that it holds.
pub(super) fn position(
    stream: &mut SolutionStream,
    placement: &[u32],
    watch: &Watch<'_>,
) -> Result<u64> {
    let n = placement.len();
    if n == 0 {
        return Ok(0);
    }
    let mut batch = memory::filled(n.max(BATCH), 0)?;
    let mut before = 0;
    loop {
        let count = stream.read(&mut batch, watch)?;
        let read = batch.chunks(n).take(count);
        let earlier = read.take_while(|&other| other < placement).count();
        before += earlier as u64;
        if earlier < count || count == 0 {
            return Ok(before);
        }
        watch.poll()?;
    }
}
