//! Showing that a board has at least so many solutions, by counting only those near one of them.
//!
//! Most queens of a random solution stay where they are. A few are lifted, and the ways to fill
//! their rows are counted. Then one more is lifted, and so on until the limit is reached:
//!
//! ```text
//! . Q . . . .      . Q . . . .      . . . . . .
//! . . . . . .      . . . . . .      . . . . . .
//! . . . . . Q      . . . . . .      . . . . . .
//! Q . . . . .  ─▶  Q . . . . .  ─▶  Q . . . . .
//! . . . . . .      . . . . . .      . . . . . .
//! . . . . Q .      . . . . Q .      . . . . Q .
//! ```
//!
//! Each step multiplies the solutions several times over, so the last costs most, and the whole
//! costs about as much as the limit's worth of solutions, however large the board is. The queens are
//! chosen greedily to open many squares, since a loose board has the fewest dead ends.

use super::method::{self, Method, NEVER_TIGHT};
use super::sum::sum;
use crate::board::{Lines, PackedRemainder, Remainder, Square};
use crate::error::{ErrorKind, Result};
use crate::memory;
use crate::run::{Meter, Watch};

/// The free rows of the first neighbourhood.
const FEWEST_ROWS: usize = 9;
/// If a neighbourhood of [`NEVER_TIGHT`] rows has fewer solutions than this, the board is tight.
const FEWEST_SOLUTIONS: u128 = 1000;

/// Counts up to a limit, given a queen for each free row of one solution, from the top. `None` if
/// the board turns out too tight for this to pay.
pub(super) fn count(
    remainder: &Remainder<'_>,
    solution: &[Square],
    limit: u64,
    watch: &Watch<'_>,
) -> Result<Option<u128>> {
    let meter = &mut Meter::new(watch);
    let mut queens = Queens::new(&remainder.pack(meter)?, solution)?;
    while !queens.kept.is_empty() {
        queens.lift_one();
        let rows = solution.len() - queens.kept.len();
        if rows < FEWEST_ROWS.min(solution.len()) {
            continue;
        }
        let mut near = remainder.try_clone(meter)?;
        for row in queens.kept.iter() {
            near.place(solution[row])?;
        }
        let Method::Units(job, nanoseconds) = method::choose(&near, None, watch)? else {
            break;
        };
        let found = sum(&job, nanoseconds, limit.into(), watch)?;
        if queens.kept.is_empty() || found >= limit.into() {
            return Ok(Some(found));
        }
        if rows >= NEVER_TIGHT && found < FEWEST_SOLUTIONS {
            break;
        }
    }
    Ok(None)
}

/// The queens of a solution, each known by her row's index among the free ones.
struct Queens {
    kept: Lines,
    /// For each open square of the board, the queens that stand on its lines: at most four.
    attackers: Vec<Lines>,
}

impl Queens {
    fn new(board: &PackedRemainder, solution: &[Square]) -> Result<Self> {
        let size = solution.len();
        let all = Lines::below(size);
        let mut by_square = memory::filled(size * size, Lines::EMPTY)?;
        for (queen, at) in solution.iter().enumerate() {
            let col = board.columns.binary_search(&at.col);
            let mut spared = [all; PackedRemainder::MAX_ROWS];
            board.strike_attacked(queen, col.map_err(|_| ErrorKind::Internal)?, &mut spared);
            spared[queen] = Lines::EMPTY;
            for (row, &spared) in spared[..size].iter().enumerate() {
                for col in (board.open_in(row) - spared).iter() {
                    by_square[row * size + col] |= Lines::single(queen);
                }
            }
        }
        by_square.retain(|attackers| !attackers.is_empty());
        Ok(Self {
            kept: all,
            attackers: by_square,
        })
    }

    /// Lifts the queen who does most to keep squares closed. A square counts for less, the more
    /// others close it too.
    fn lift_one(&mut self) {
        /// By the number of queens that close a square.
        const WEIGHT: [u32; 5] = [0, 512, 64, 8, 1];
        let mut scores = [0; PackedRemainder::MAX_ROWS];
        for &attackers in &self.attackers {
            let closers = attackers & self.kept;
            let weight = WEIGHT[closers.len()];
            for queen in closers.iter() {
                scores[queen] += weight;
            }
        }
        if let Some(queen) = self.kept.iter().max_by_key(|&queen| scores[queen]) {
            self.kept = self.kept.without(queen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::prepare_to_enumerate;
    use crate::naive::Puzzle;
    use crate::solve::find_solution;

    #[test]
    fn reaches_any_limit_up_to_the_total_and_none_beyond() {
        let mut rng = fastrand::Rng::with_seed(1);
        let watch = Watch::idle();
        for round in 0..60 {
            let puzzle = Puzzle::random(7 + round % 5, &mut rng);
            let board = puzzle.problem().board;
            let total = puzzle.solutions().len() as u64;
            let Some(remainder) = prepare_to_enumerate(&board, false, watch).unwrap() else {
                continue;
            };
            let Some(solution) = find_solution(&remainder, watch).unwrap() else {
                continue;
            };
            for limit in [1, total.div_ceil(2), total, total + 1] {
                let found = count(&remainder, &solution, limit, watch).unwrap();
                let possible = u128::from(limit.min(total))..=total.into();
                assert!(possible.contains(&found.unwrap()), "{puzzle:?} {limit}");
            }
        }
    }
}
