//! Exactly uniform random solutions: count them all, draw numbers, and fetch those from the list
//! together.

use super::Solutions;
use super::runs::{Locator, Request, fetch_by_listing};
use crate::board::{PackedRemainder, check_room};
use crate::count::count_board;
use crate::error::{ErrorKind, Result, error};
use crate::memory;
use crate::problem::Problem;
use crate::random::Random;
use std::hash::{BuildHasher, RandomState};

/// How many are drawn and fetched together. Sorting that many numbers does not delay a stop.
const AT_ONCE: usize = 1 << 20;

impl Problem {
    /// Draws `count` solutions independently, each with exactly the same chance as any other, so
    /// some may repeat.
    ///
    /// A seed makes the draw repeatable; without one, each call differs. The order and the limit
    /// are ignored. One solution costs what [`nth`](Self::nth) does, and a million cost no more
    /// than listing them all.
    pub fn sample(&self, count: usize) -> Result<Solutions> {
        PackedRemainder::check_limit(&self.board)?;
        let mut columns = memory::Buffer::filled(
            count
                .checked_mul(self.size() as usize)
                .ok_or(ErrorKind::OutOfMemory)?,
            0,
        )?;
        self.sample_into(count, &mut columns)
            .map(|()| Solutions { count, columns })
    }

    pub(crate) fn sample_into(&self, count: usize, columns: &mut [u32]) -> Result<()> {
        self.control.run(|watch| {
            let mut stream = self.lexicographic(watch)?;
            let (n, unique) = (stream.n, self.selection.unique);
            check_room(n, count, columns.len())?;
            if count == 0 || n == 0 {
                return Ok(());
            }
            let mut random = Random::new(
                self.selection
                    .seed
                    .unwrap_or_else(|| RandomState::new().hash_one(0)),
            );
            let total = if unique {
                stream.skip(u64::MAX, watch)?.into()
            } else {
                count_board(&self.board, watch)?
            };
            drop(stream);
            let total = match u64::try_from(total) {
                Ok(0) => return Err(ErrorKind::NoSolution.into()),
                Ok(total) => total,
                Err(_) => {
                    return Err(error!(
                        Overflow,
                        "the {total} solutions cannot be numbered in 64 bits"
                    ));
                }
            };
            for out in columns[..count * n].chunks_mut(AT_ONCE.saturating_mul(n)) {
                let slots = 0..(out.len() / n) as u32;
                let mut requests = memory::collect(
                    slots.map(|slot| Request::new(draw(&mut random, total), slot)),
                )?;
                if unique {
                    requests.sort_unstable_by_key(|request| request.index);
                    fetch_by_listing(&mut self.lexicographic(watch)?, 0, &requests, out, watch)?;
                } else {
                    Locator::new(watch).fetch(
                        self.board.try_clone(watch)?,
                        total.into(),
                        &mut requests,
                        out,
                    )?;
                }
            }
            Ok(())
        })
    }
}

/// A number below `bound`, with no bias at all: take just enough bits, and try again if they come
/// to too much.
fn draw(random: &mut Random, bound: u64) -> u64 {
    loop {
        let number = random.next_u64() >> bound.leading_zeros();
        if number < bound {
            return number;
        }
    }
}
