//! The iterator: batches of placements in the caller's buffer, from under 64 MB of its own.

use super::decode::Column;
use super::stream::SolutionStream;
use crate::board::check_room;
use crate::error::{Result, error};
use crate::problem::Problem;
use crate::run::Control;

/// A board up to this size is prepared within milliseconds, since at most 128 of its rows are free.
const LARGEST_QUICK_TO_PREPARE: u32 = 1 << 14;

/// The largest empty board whose sorted list fits an iterator's memory.
const LARGEST_TO_SORT: usize = 16;
/// A sorted list gives nothing until it has found everything. So an iterator turns to sorting only when
/// its reader has taken so many, and seems to want them all.
const TAKEN_BEFORE_SORTING: u64 = 1 << 16;

/// Streams the solutions of a problem. It does not borrow the problem.
///
/// ```
/// let mut iter = queens::Problem::new(8)?.iter()?;
/// let mut columns = [0; 8 * 50];
/// let mut total = 0;
/// while let count @ 1.. = iter.next_batch(&mut columns)? {
///     total += columns[..8 * count].chunks(8).filter(|placement| placement[0] == 0).count();
/// }
/// assert_eq!(total, 4);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug)]
pub struct Iter {
    stream: SolutionStream,
    control: Control,
}

impl Problem {
    /// Streams the solutions, with the constraints and options as they are now. At most 128 rows may
    /// lack a queen.
    pub fn iter(&self) -> Result<Iter> {
        // However short the time limit of each batch is, it must not keep the stream from starting.
        let unstoppable = Control::default();
        let control = match self.board.size() {
            ..=LARGEST_QUICK_TO_PREPARE => &unstoppable,
            _ => &self.control,
        };
        let stream =
            control.run(|watch| SolutionStream::new(&self.board, self.selection, watch))?;
        Ok(Iter {
            stream,
            control: self.control.clone(),
        })
    }
}

impl Iter {
    /// Fills `columns` with whole placements and returns how many. 0 is the end; a short batch is
    /// not.
    ///
    /// The time limit is per call. After an error nothing is lost, and the next call goes on.
    pub fn next_batch(&mut self, columns: &mut [u32]) -> Result<usize> {
        self.next(columns)
    }

    /// [`next_batch`](Self::next_batch) with a byte for each column, for n ≤ 256.
    pub fn next_batch_u8(&mut self, columns: &mut [u8]) -> Result<usize> {
        match self.stream.n {
            ..=256 => self.next(columns),
            n => Err(error!(
                InvalidArgument,
                "n = {n} is past the limit of 256 for columns of one byte; use 32 bits"
            )),
        }
    }

    fn next<T: Column>(&mut self, columns: &mut [T]) -> Result<usize> {
        check_room(self.stream.n, 1, columns.len())?;
        self.control.run(|watch| {
            // A cancelled iterator stops at once, even with placements at hand.
            watch.poll_cancel()?;
            if self.stream.taken >= TAKEN_BEFORE_SORTING && self.stream.n <= LARGEST_TO_SORT {
                self.stream.sort_if_faster(u64::MAX, watch)?;
            }
            self.stream.read(columns, watch)
        })
    }
}
