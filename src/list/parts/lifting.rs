//! In which order to lift the queens of a solution, so that the few rows that are left empty can be
//! filled in as many ways as possible.
//!
//! The queens are chosen greedily to open many squares, since a loose board has the most solutions and
//! the fewest dead ends. With k free rows, each choice costs O(k²).

use super::node::Chosen;
use crate::board::{Lines, PackedRemainder};
use crate::error::Result;
use crate::memory;

/// The free rows, from the first to lift to the last. Rows and columns are indices among the free ones.
pub(super) fn lifting_order(board: &PackedRemainder, solution: &Chosen) -> Result<Vec<usize>> {
    let attackers = attackers_of_each_square(board, solution)?;
    let mut kept = Lines::below(board.rows.len());
    let mut order = memory::with_capacity(kept.len())?;
    while let Some(row) = closes_most(kept, &attackers) {
        order.push(row);
        kept = kept.without(row);
    }
    Ok(order)
}

/// For each open square, the rows of the queens that stand on its lines: at most four.
fn attackers_of_each_square(board: &PackedRemainder, solution: &Chosen) -> Result<Vec<Lines>> {
    let size = board.rows.len();
    let all = Lines::below(size);
    let mut by_square = memory::filled(size * size, Lines::EMPTY)?;
    for queen in all.iter() {
        let mut spared = [all; PackedRemainder::MAX_ROWS];
        board.strike_attacked(queen, solution[queen].into(), &mut spared);
        spared[queen] = Lines::EMPTY;
        for (row, &spared) in spared[..size].iter().enumerate() {
            for col in (board.open_in(row) - spared).iter() {
                by_square[row * size + col] |= Lines::single(queen);
            }
        }
    }
    by_square.retain(|attackers| !attackers.is_empty());
    Ok(by_square)
}

/// The row of the kept queen who does most to keep squares closed. A square counts for less, the more
/// others close it too.
fn closes_most(kept: Lines, attackers: &[Lines]) -> Option<usize> {
    /// By the number of queens that close a square.
    const WEIGHT: [u32; 5] = [0, 512, 64, 8, 1];
    let mut scores = [0; PackedRemainder::MAX_ROWS];
    for &attackers in attackers {
        let closers = attackers & kept;
        let weight = WEIGHT[closers.len()];
        for queen in closers.iter() {
            scores[queen] += weight;
        }
    }
    kept.iter().max_by_key(|&queen| scores[queen])
}
