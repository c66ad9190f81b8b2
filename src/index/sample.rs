//! Exactly uniform random solutions: count them all, draw numbers, and fetch those from the list.

use super::listed::{Request, fetch_by_listing};
use super::locator::Locator;
use crate::board::{PackedRemainder, check_room};
use crate::count::{check_countable, count_board};
use crate::error::{ErrorKind, Result, error};
use crate::list::Solutions;
use crate::memory::{self, Buffer};
use crate::problem::Problem;
use crate::random::{Random, fresh_seed};
use crate::run::Watch;

/// How many are drawn and fetched together. Sorting that many numbers does not delay a stop.
const FETCHED_AT_ONCE: usize = 1 << 20;
/// The columns that are written between two polls.
const COLUMNS_AT_ONCE: usize = 1 << 18;
/// The longest list that is kept whole to be drawn from, in columns: 16 MB.
const MAX_TABLE: usize = 1 << 22;

impl Problem {
    /// Draws `count` solutions independently, each with exactly the same chance as any other, so
    /// some may repeat.
    ///
    /// A seed makes the draw repeatable; without one, each call differs. It refuses a limit.
    /// One solution costs what [`nth`](Self::nth) does, and a million cost no more
    /// than listing them all.
    pub fn sample(&self, count: usize) -> Result<Solutions> {
        PackedRemainder::check_limit(&self.board)?;
        let len = count.checked_mul(self.size() as usize);
        let len = len.ok_or(ErrorKind::OutOfMemory)?;
        // Memory is touched only as it is needed, so a call that is stopped has used little.
        let mut columns = Buffer::with_capacity(len)?;
        self.control.run(|watch| {
            let Some(mut sampler) = Sampler::new(self, count, watch)? else {
                return Ok(());
            };
            while columns.len() < len {
                let start = columns.len();
                let end = start + sampler.batch_len().min(len - start);
                while columns.len() < end {
                    watch.poll()?;
                    columns.try_resize(end.min(columns.len() + COLUMNS_AT_ONCE), 0)?;
                }
                sampler.fill(&mut columns[start..])?;
            }
            Ok(())
        })?;
        Ok(Solutions { count, columns })
    }

    pub(crate) fn sample_into(&self, count: usize, columns: &mut [u32]) -> Result<()> {
        PackedRemainder::check_limit(&self.board)?;
        let n = self.size() as usize;
        check_room(n, count, columns.len())?;
        self.control.run(|watch| {
            if let Some(mut sampler) = Sampler::new(self, count, watch)? {
                for batch in columns[..count * n].chunks_mut(sampler.batch_len()) {
                    watch.poll()?;
                    sampler.fill(batch)?;
                }
            }
            Ok(())
        })
    }
}

/// Draws solutions a batch at a time. What it draws does not depend on the size of the batches.
struct Sampler<'a> {
    problem: &'a Problem,
    n: usize,
    /// The length of the list, which is not 0.
    total: u64,
    /// The whole list, if it is short beside the number of draws.
    table: Option<Vec<u32>>,
    random: Random,
    watch: &'a Watch<'a>,
}

impl<'a> Sampler<'a> {
    /// Gets ready for `count` draws. `None` if they have no columns to write.
    fn new(problem: &'a Problem, count: usize, watch: &'a Watch<'a>) -> Result<Option<Self>> {
        let mut list = problem.lexicographic(watch)?;
        let n = list.n;
        if count == 0 || n == 0 {
            return Ok(None);
        }
        let advice = "solve with a seed for a random solution, though not a uniform one";
        check_countable(&problem.board, advice)?;
        let total = if problem.selection.unique {
            list.skip(u64::MAX, watch)?
        } else {
            let total = count_board(&problem.board, watch)?;
            let too_many = |_| {
                error!(
                    Overflow,
                    "the {total} solutions cannot be numbered in 64 bits"
                )
            };
            total.try_into().map_err(too_many)?
        };
        drop(list);
        if total == 0 {
            return Err(ErrorKind::NoSolution.into());
        }

        let mut table = None;
        if total <= count.min(MAX_TABLE / n) as u64 {
            let table = table.insert(memory::filled(total as usize * n, 0)?);
            problem.lexicographic(watch)?.fill(table, watch)?;
        }
        let seed = problem.selection.seed;
        Ok(Some(Self {
            problem,
            n,
            total,
            table,
            random: Random::new(seed.unwrap_or_else(fresh_seed)),
            watch,
        }))
    }

    /// The most columns that one call of [`fill`](Self::fill) should be given.
    fn batch_len(&self) -> usize {
        match self.table {
            Some(_) => COLUMNS_AT_ONCE.next_multiple_of(self.n),
            None => FETCHED_AT_ONCE.min(usize::MAX / self.n) * self.n,
        }
    }

    /// Draws as many solutions as `out` holds.
    fn fill(&mut self, out: &mut [u32]) -> Result<()> {
        let n = self.n;
        let mut draw = || draw_below(self.total, &mut self.random);
        if let Some(table) = &self.table {
            for placement in out.chunks_exact_mut(n) {
                placement.copy_from_slice(&table[draw() as usize * n..][..n]);
            }
            return Ok(());
        }
        let slots = 0..(out.len() / n) as u32;
        let mut requests = memory::collect(slots.map(|slot| Request::new(draw(), slot)))?;
        if self.problem.selection.unique {
            requests.sort_unstable_by_key(Request::index);
            let mut list = self.problem.lexicographic(self.watch)?;
            fetch_by_listing(&mut list, 0, &requests, out, self.watch)
        } else {
            let board = self.problem.board.try_clone(self.watch)?;
            Locator::new(self.watch).fetch(board, self.total.into(), &mut requests, out)
        }
    }
}

/// A number below `bound`, with no bias at all: take just enough bits, and try again if they come
/// to too much.
fn draw_below(bound: u64, random: &mut Random) -> u64 {
    loop {
        let number = random.next_u64() >> bound.leading_zeros();
        if number < bound {
            return number;
        }
    }
}
