//! All the solutions at once, in memory that the library or the caller owns.

use super::stream::SolutionStream;
use crate::board::{PackedRemainder, check_room};
use crate::error::{Error, ErrorKind, Result, error};
use crate::memory::Buffer;
use crate::problem::Problem;

/// The most that is collected without a limit: 1 GiB.
const MAX_COLUMNS: usize = (1 << 30) / size_of::<u32>();
/// The largest empty board whose solutions fit that. Its unique ones fit for one size more.
const MAX_SIZE_TO_COLLECT: u32 = 16;
/// The largest board that is listed into a caller's buffer: 48 GB.
const MAX_SIZE_TO_FILL: u32 = 18;

/// Every solution of the empty n×n board, n ≤ 16, in lexicographic order. Beyond that, use
/// [`Problem::iter`].
pub fn list(n: u32) -> Result<Solutions> {
    Problem::new(n)?.list()
}

/// Placements held in memory.
#[derive(Debug)]
pub struct Solutions {
    pub(crate) count: usize,
    pub(crate) columns: Buffer<u32>,
}

impl Solutions {
    /// How many placements there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The placements, one after another.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }
}

impl Problem {
    /// Collects the solutions. Without a limit, it refuses to hold more than 1 GiB: at once for an
    /// empty board, and for any other on reaching that much.
    pub fn list(&self) -> Result<Solutions> {
        PackedRemainder::check_listing_limit(&self.board)?;
        let is_capped = self.selection.limit.is_none();
        if is_capped
            && self.board.is_empty()
            && self.size() > MAX_SIZE_TO_COLLECT + u32::from(self.selection.unique)
        {
            return Err(too_many());
        }
        self.collect(if is_capped { MAX_COLUMNS } else { usize::MAX })
    }

    fn collect(&self, most_columns: usize) -> Result<Solutions> {
        let n = self.size() as usize;
        self.control.run(|watch| {
            let mut stream = SolutionStream::new(&self.board, self.selection, watch)?;
            stream.sort_if_faster(u64::MAX, watch)?;
            let mut count = 0;
            let mut columns = Buffer::new();
            loop {
                // Grow in steps that stay in cache between being cleared and being filled.
                let used = count * n;
                columns.try_resize(used + n + used.clamp(1 << 10, 1 << 16), 0)?;
                let more = stream.fill(&mut columns[used..], watch)?;
                if more == 0 {
                    columns.truncate(used);
                    return Ok(Solutions { count, columns });
                }
                count += more;
                if count * n > most_columns {
                    return Err(too_many());
                }
            }
        })
    }
}

fn too_many() -> Error {
    error!(
        InvalidArgument,
        "the solutions are past the limit of 1 GiB; use an iterator, or set a limit"
    )
}

/// Lists the empty board into a buffer. `count` gets the number of solutions, even if they do not
/// fit.
pub(crate) fn list_into(n: u32, columns: &mut [u32], count: &mut usize) -> Result<()> {
    if n > MAX_SIZE_TO_FILL {
        return Err(error!(
            InvalidArgument,
            "n = {n} is past the limit of {MAX_SIZE_TO_FILL} for listing at once; use an iterator"
        ));
    }
    let problem = Problem::new(n)?;
    if columns.len() >= n as usize {
        let fitted = problem.control.run(|watch| {
            let mut stream = SolutionStream::new(&problem.board, problem.selection, watch)?;
            stream.sort_if_faster(columns.len() as u64 / u64::from(n.max(1)), watch)?;
            let listed = stream.fill(columns, watch)?;
            match stream.skip(1, watch)? {
                0 => Ok(listed),
                _ => Err(ErrorKind::BufferTooSmall.into()),
            }
        });
        if !matches!(&fitted, Err(error) if error.kind() == ErrorKind::BufferTooSmall) {
            *count = fitted?;
            return Ok(());
        }
    }
    *count = problem.count()? as usize;
    check_room(n as usize, *count, columns.len())
}

#[cfg(test)]
mod tests {
    use crate::{Problem, Square};

    #[test]
    fn a_buffer_gets_the_list_and_one_that_is_too_short_gets_the_count() {
        let mut count = 0;
        let mut columns = [9; 8];
        assert_eq!(super::list_into(4, &mut columns, &mut count), Ok(()));
        assert_eq!((count, columns), (2, [1, 3, 0, 2, 2, 0, 3, 1]));
        for len in [0, 3, 4, 7] {
            count = 0;
            assert!(super::list_into(4, &mut columns[..len], &mut count).is_err());
            assert_eq!(count, 2);
        }
    }

    /// A list with a limit is never sorted, and an iterator starts without.
    #[test]
    fn a_sorted_list_is_the_one_that_parts_give() {
        let streamed = |problem: &Problem| {
            let mut iter = problem.iter().unwrap();
            let mut batch = vec![0; 15_001];
            let mut all = Vec::new();
            while let count @ 1.. = iter.next_batch(&mut batch).unwrap() {
                all.extend_from_slice(&batch[..count * problem.size() as usize]);
            }
            all
        };
        let mut problem = Problem::new(15).unwrap();
        let sorted = streamed(&problem);
        problem.set_limit(Some(u64::MAX));
        let expected = streamed(&problem);
        assert!(sorted == expected);

        let mut columns = vec![0; expected.len()];
        for len in [1000, expected.len() - 1] {
            let mut count = 0;
            assert!(super::list_into(15, &mut columns[..len], &mut count).is_err());
            assert_eq!(15 * count, expected.len());
        }
        let mut count = 0;
        assert_eq!(super::list_into(15, &mut columns, &mut count), Ok(()));
        assert!(columns == expected && 15 * count == expected.len());
    }

    #[test]
    fn a_constrained_list_may_reach_the_cap_but_not_pass_it() {
        let mut problem = Problem::new(10).unwrap();
        problem.block(Square::new(0, 0)).unwrap();
        let columns = 10 * problem.count().unwrap() as usize;
        assert_eq!(problem.collect(columns).unwrap().columns().len(), columns);
        assert_eq!(problem.collect(columns - 1).unwrap_err(), super::too_many());
    }
}
