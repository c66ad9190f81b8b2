//! Listing in any order by colour split, as products of a black list and a white list.
//!
//! `count/split/enumerate` finds the solutions of each unit. Here the units are shared among threads,
//! in rounds, and their solutions are read:
//!
//! ```text
//! units ──▶ crew ──four words a solution──▶ decode ──placements and their reflections──▶ the reader
//! ```

mod crew;
mod decode;

use super::decode::Column;
use crate::board::PackedRemainder;
use crate::count::Enumeration;
use crate::error::Result;
use crate::run::Watch;
use crate::simd::Backend;
use crew::Crew;
use decode::Decoder;
use std::fmt;

/// With fewer free rows than this, or a lesser share of their squares open, meeting in the middle is
/// faster.
const FEWEST_ROWS: usize = 15;
const LEAST_OPEN_SHARE: f64 = 0.9;

pub(super) struct Products {
    enumeration: Enumeration,
    backend: Backend,
    crew: Crew,
    decoder: Decoder,
}

impl Products {
    /// `None` if another method suits the board better.
    pub(super) fn if_faster(board: &PackedRemainder) -> Result<Option<Self>> {
        if board.rows.len() < FEWEST_ROWS || board.open_share() < LEAST_OPEN_SHARE {
            return Ok(None);
        }
        Self::new(board, Backend::chosen())
    }

    /// `None` if colour split cannot list the board.
    pub(super) fn new(board: &PackedRemainder, backend: Backend) -> Result<Option<Self>> {
        let Some(enumeration) = Enumeration::new(board)? else {
            return Ok(None);
        };
        Ok(Some(Self {
            crew: Crew::new(enumeration.first())?,
            decoder: Decoder::new(board)?,
            enumeration,
            backend,
        }))
    }

    /// Takes up to `most` of the placements at hand, into `out` if there is one, and returns how many.
    /// `None` if none is at hand.
    pub(super) fn take<T: Column>(&mut self, most: usize, out: Option<&mut [T]>) -> Option<usize> {
        if self.decoder.is_empty() {
            let (unit, solutions) = self.crew.front()?;
            let places = self.enumeration.places(unit);
            let used = self
                .decoder
                .decode(self.backend, places, unit.reflections, solutions);
            self.crew.consume(used);
        }
        Some(self.decoder.read(most, out))
    }

    /// Whether there is no more to come, once none is at hand.
    pub(super) fn is_exhausted(&self) -> bool {
        self.crew.is_exhausted()
    }

    /// Runs a round, once none is at hand. It may find nothing, and loses nothing when it fails.
    pub(super) fn refill(&mut self, watch: &Watch<'_>) -> Result<()> {
        self.crew.run_round(&self.enumeration, self.backend, watch)
    }
}

impl fmt::Debug for Products {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Products").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::naive::Puzzle;

    /// Returns how many solutions the puzzle has, or 0 if it has no products.
    fn check(puzzle: &Puzzle) -> usize {
        let Some(board) = PackedRemainder::unwatched(&puzzle.problem().board).unwrap() else {
            return 0;
        };
        let expected = puzzle.solutions();
        let n = puzzle.n as usize;
        for backend in Backend::supported() {
            let Some(mut products) = Products::new(&board, backend).unwrap() else {
                return 0;
            };
            let mut listed = Vec::new();
            let mut columns = vec![0u32; 3 * n];
            loop {
                match products.take(3, Some(&mut columns)) {
                    Some(count) => listed.extend(columns.chunks(n).take(count).map(Vec::from)),
                    None if products.is_exhausted() => break,
                    None => products.refill(Watch::idle()).unwrap(),
                }
            }
            listed.sort();
            assert!(listed == expected, "{puzzle:?}");
        }
        expected.len()
    }

    #[test]
    fn empty_boards_have_the_naive_list() {
        for n in 4..=11 {
            assert!(check(&Puzzle::empty(n)) > 0);
        }
    }

    #[test]
    fn constrained_boards_have_the_naive_list() {
        let mut rng = fastrand::Rng::with_seed(1);
        let puzzles = (0..200).map(|round| Puzzle::random(5 + round % 7, &mut rng));
        assert!(puzzles.filter(|puzzle| check(puzzle) > 0).count() > 50);
    }
}
