//! For every square at once, the number of solutions that have a queen on it.
//!
//! Take one placement p of one quadrant. The solutions that contain it number
//!
//! ```text
//! the sum, over the rows R and the columns C of its colour's other quadrant, of
//!     p's partners on (R, C)  ×  the other colour's placements on the lines that are left
//! ```
//!
//! That is the sum of a plain count, except that p has a table row to itself instead of sharing that
//! of its class. Each of p's queens then adds the result to her square. An empty board costs about
//! ten plain counts.
//!
//! ```text
//! choice     whether the board suits this method
//! orbits     which quadrants, rows and classes the board's symmetries leave to do
//! share      does the sum above for all the placements on one set of rows
//! streams    keeps the other side of its joins
//! products   its inner loop
//! ```

mod choice;
mod orbits;
mod products;
mod share;
mod streams;

pub(crate) use choice::by_square_if_split_suits;

use crate::board::PackedRemainder;
use crate::error::Result;
use crate::memory;
use crate::random::Random;
use crate::run::{Watch, lock};
use crate::simd::Backend;
use crate::split::grid::Grid;
use orbits::Orbits;
use share::{Limits, SquareCounter};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use streams::Streams;

/// For each square of an n×n board, row by row, the solutions that put one of the missing queens
/// there. Needs 2 ≤ n ≤ 32.
fn count_by_square(
    n: u32,
    board: &PackedRemainder,
    threads: usize,
    watch: &Watch<'_>,
) -> Result<Vec<u128>> {
    let grid = Grid::constrained(n, board);
    count_on(&grid, Limits::USUAL, threads, Backend::chosen(), watch)
}

fn count_on(
    grid: &Grid,
    limits: Limits,
    threads: usize,
    backend: Backend,
    watch: &Watch<'_>,
) -> Result<Vec<u128>> {
    let orbits = Orbits::of(grid)?;
    let mut shares = orbits.shares(watch)?;
    // In a random order, the part of them that is done is a fair guess at the part of the work.
    Random::new(0).shuffle(&mut shares);
    let streams = Streams::new(grid, limits.stream_bytes, backend, watch)?;
    let taken = AtomicUsize::new(0);
    let sums = Mutex::new(memory::filled(grid.n * grid.n, 0)?);
    watch.parallel(threads, |watch| {
        let mut counter = SquareCounter::new(grid, &streams, limits, backend, watch)?;
        loop {
            let index = taken.fetch_add(1, Relaxed);
            let Some(&share) = shares.get(index) else {
                break;
            };
            watch.set_fraction(index as f64 / shares.len() as f64);
            watch.poll()?;
            counter.add(share, &orbits.classes_of(share)?)?;
        }
        for (sum, own) in lock(&sums).iter_mut().zip(counter.sums) {
            *sum += own;
        }
        Ok(())
    })?;
    orbits.spread(&lock(&sums))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Square, Symmetry};
    use crate::naive::Puzzle;

    /// Limits so low that even a small board is taken in many pieces.
    const TINY: Limits = Limits {
        placements: 4.0,
        entries: 24,
        stream_bytes: 500,
    };

    fn check(puzzle: &Puzzle) -> bool {
        let Some(board) = PackedRemainder::unwatched(&puzzle.problem().board).unwrap() else {
            return false;
        };
        let mut expected = puzzle.counts_by_square();
        let is_solvable = expected.iter().any(|&count| count > 0);
        for queen in &puzzle.queens {
            expected[(queen.row * puzzle.n + queen.col) as usize] = 0;
        }
        let expected = Vec::from_iter(expected.into_iter().map(u128::from));
        let grid = Grid::constrained(puzzle.n, &board);
        for backend in Backend::supported() {
            for (limits, threads) in [(Limits::USUAL, 1), (TINY, 2)] {
                let found = count_on(&grid, limits, threads, backend, Watch::idle());
                assert_eq!(found.unwrap(), expected, "{puzzle:?}");
            }
        }
        is_solvable
    }

    #[test]
    fn agrees_with_the_naive_tally_on_empty_boards() {
        for n in 2..=10 {
            assert_eq!(check(&Puzzle::empty(n)), n > 3);
        }
    }

    /// Blocked squares are added until one or two random symmetries keep them all.
    #[test]
    fn agrees_whatever_symmetries_a_board_has() {
        let mut rng = fastrand::Rng::with_seed(1);
        let all = Vec::from_iter(Symmetry::all());
        let mut solvable = 0;
        for round in 0..100 {
            let n = 5 + round % 5;
            let mut puzzle = Puzzle::random(n, &mut rng);
            if round % 4 > 0 {
                puzzle.blocked.truncate(2);
                puzzle.diagonals.clear();
                puzzle.queens = Vec::from_iter(rng.bool().then_some(Square::new(n / 2, n / 2)));
                let kept = [all[rng.usize(..8)], all[rng.usize(..8)]];
                for symmetry in kept.repeat(4) {
                    let images = puzzle.blocked.iter().map(|&at| symmetry.apply(n, at));
                    puzzle.blocked.extend(Vec::from_iter(images));
                    puzzle.blocked.sort();
                    puzzle.blocked.dedup();
                }
            }
            solvable += usize::from(check(&puzzle));
        }
        assert!(solvable > 30, "{solvable}");
    }
}
