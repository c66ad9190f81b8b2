//! One solution of an empty board by formula, in O(n) time and no memory.
//!
//! Queens a knight's move apart run down the odd columns and then down the even ones. That is a
//! solution unless n leaves 2 or 3 when divided by 6, where moving a few queens to the ends of
//! their runs mends it.

use crate::error::{Result, error};
use crate::run::Watch;

/// Fills `columns`, one for each row of the board.
pub(super) fn construct(columns: &mut [u32], watch: &Watch<'_>) -> Result<()> {
    let n = columns.len() as u32;
    if n == 2 || n == 3 {
        return Err(error!(NoSolution, "the {n}x{n} board has no solution"));
    }
    let mut rows = 0..n;
    for chunk in columns.chunks_mut(1 << 16) {
        watch.poll()?;
        chunk
            .iter_mut()
            .zip(&mut rows)
            .for_each(|(col, row)| *col = column(n, row));
    }
    Ok(())
}

fn column(n: u32, row: u32) -> u32 {
    let odds = n / 2;
    let evens = n.div_ceil(2);
    // The second part is `None` in the run of odd columns, and then counts along the even ones.
    match (n % 6, row.checked_sub(odds)) {
        // 3 5 7 … 1, then 4 6 8 … 0 2
        (3, None) => 2 * ((row + 1) % odds) + 1,
        (3, Some(step)) => 2 * ((step + 2) % evens),
        // 1 3 5 …, then 2 0 6 8 … 4
        (2, Some(step @ 0..2)) => 2 - 2 * step,
        (2, Some(step)) if step + 1 == evens => 4,
        (2, Some(step)) => 2 * step + 2,
        (_, None) => 2 * row + 1,
        (_, Some(step)) => 2 * step,
    }
}
