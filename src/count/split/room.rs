//! Ruling out a colour that has too many queens for its lines.
//!
//! The diagonals of one colour are every second one. So for k queens of one colour, the k values of
//! row + column differ from each other by 2 or more, and have a variance of at least (k² − 1) / 3.
//! The same holds for row − column. Those two variances add up to twice that of the rows plus twice
//! that of the columns. Therefore
//!
//! ```text
//! Var(rows) + Var(columns) ≥ (k² − 1) / 3
//! ```
//!
//! To stay with integers, the code uses the *spread* of k lines, which is k² times their variance.

use super::grid::Grid;
use crate::count::halves::{BoardLines, Parity};

/// Whether the first colour can have this many queens, and the second the rest, on the lines that
/// suit them best. Checkpoints depend on the answer, since it decides which units there are.
pub(super) fn has_room_for_queens(grid: &Grid, first: usize) -> bool {
    let fits = |queens| is_spread_enough(grid, queens, greatest_spread(grid.rows, queens));
    fits(first) && fits(grid.queens() - first)
}

/// Whether the first colour can take these rows, and the second the rest. Each row also needs an
/// open square of its colour.
pub(super) fn has_room_on_rows(grid: &Grid, first: BoardLines) -> bool {
    let fits = |rows: BoardLines| is_spread_enough(grid, rows.len(), spread(rows));
    let has_open_square = |row: usize| {
        let parity = Parity::of(row);
        // Black squares have the parity of their row.
        let is_black = first.contains(row);
        let columns = if is_black { parity } else { parity.other() };
        !grid.open(parity, columns)[row / 2].is_empty()
    };
    grid.rows.iter().all(has_open_square) && fits(first) && fits(grid.rows - first)
}

/// The inequality above, times 3k², for rows with this spread and the most spread-out columns.
fn is_spread_enough(grid: &Grid, queens: usize, of_rows: usize) -> bool {
    let of_columns = greatest_spread(grid.columns, queens);
    3 * (of_rows + of_columns) + queens.pow(2) >= queens.pow(4)
}

fn spread(lines: BoardLines) -> usize {
    let sum: usize = lines.iter().sum();
    let sum_of_squares: usize = lines.iter().map(|line| line * line).sum();
    lines.len() * sum_of_squares - sum * sum
}

/// The greatest spread of any `size` of these lines. The best choice takes some from each end, and
/// leaves out a run in the middle.
fn greatest_spread(lines: BoardLines, size: usize) -> usize {
    let left_out = lines.len() - size;
    let spread_with = |from_start| {
        let middle: BoardLines = lines.iter().skip(from_start).take(left_out).collect();
        spread(lines - middle)
    };
    (0..=size).map(spread_with).max().unwrap_or(0)
}
