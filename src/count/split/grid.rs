//! A board of up to 32 rows, as four quadrants by the parity of rows and columns.

use crate::board::{PackedRemainder, bits};
use crate::count::lines;

/// Which symmetries of the board a count may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symmetry {
    /// The board has constraints.
    None,
    /// The board is empty and n is even.
    Even,
    /// The board is empty and n is odd.
    Odd,
}

#[derive(Clone, Debug)]
pub(in crate::count) struct Grid {
    pub(super) n: u32,
    pub(super) symmetry: Symmetry,
    /// The rows without a queen.
    pub(super) rows: u32,
    /// The columns without a queen.
    pub(super) columns: u32,
    /// By the parity of the row, the parity of the column, and the half row: the half columns that
    /// are open.
    pub(super) open: [[[u32; 16]; 2]; 2],
}

impl Grid {
    pub(in crate::count) const MAX_SIZE: u32 = 32;

    /// An empty board, 2 ≤ n ≤ 32. Nothing is closed even beyond its edge, where a translated table
    /// may reach.
    pub(in crate::count) fn empty(n: u32) -> Self {
        let symmetry = if n.is_multiple_of(2) {
            Symmetry::Even
        } else {
            Symmetry::Odd
        };
        Self {
            n,
            symmetry,
            rows: lines::all(n),
            columns: lines::all(n),
            open: [[[u32::MAX; 16]; 2]; 2],
        }
    }

    /// What is left of a board with constraints, n ≤ 32.
    pub(in crate::count) fn constrained(n: u32, remainder: &PackedRemainder) -> Self {
        let set = |lines: &[u32]| lines.iter().fold(0, |set, line| set | 1 << line);
        let mut open = [[[0; 16]; 2]; 2];
        for (&row, &squares) in remainder.rows.iter().zip(&remainder.open) {
            for column in bits(squares).map(|index| remainder.columns[index]) {
                open[row as usize % 2][column as usize % 2][row as usize / 2] |= 1 << (column / 2);
            }
        }
        Self {
            n,
            symmetry: Symmetry::None,
            rows: set(&remainder.rows),
            columns: set(&remainder.columns),
            open,
        }
    }

    /// The number of even lines, and of odd ones.
    pub(super) fn widths(&self) -> [u32; 2] {
        [self.n.div_ceil(2), self.n / 2]
    }

    /// The even and the odd half of the rows without a queen.
    pub(super) fn half_rows(&self) -> [u32; 2] {
        [0, 1].map(|parity| lines::even_half(self.rows >> parity))
    }

    /// The even and the odd half of the columns without a queen.
    pub(super) fn half_columns(&self) -> [u32; 2] {
        [0, 1].map(|parity| lines::even_half(self.columns >> parity))
    }

    /// The share of the squares in free rows and columns that are open.
    pub(super) fn open_share(&self) -> f64 {
        let open: u32 = self
            .open
            .as_flattened()
            .as_flattened()
            .iter()
            .map(|row| row.count_ones())
            .sum();
        (f64::from(open) / f64::from(self.rows.count_ones().pow(2).max(1))).min(1.0)
    }

    /// Whether one colour can take these rows, and the other the rest, as far as their spread and
    /// their open squares tell. The first colour is black, unless the board is empty and it
    /// makes no difference.
    pub(super) fn has_room(&self, rows: u32) -> bool {
        let is_open = |row: usize| {
            self.open[row % 2][(row + usize::from(rows >> row & 1 == 0)) % 2][row / 2] != 0
        };
        bits(self.rows.into()).all(is_open)
            && [rows, self.rows ^ rows]
                .into_iter()
                .all(|rows| self.is_spread_enough(rows.count_ones(), lines::spread(rows)))
    }

    /// Whether one colour can have this many queens, as far as the spread of the lines tells.
    pub(super) fn has_room_for(&self, queens: u32) -> bool {
        let both = [queens, self.rows.count_ones() - queens];
        both.into_iter()
            .all(|queens| self.is_spread_enough(queens, lines::greatest_spread(self.rows, queens)))
    }

    fn is_spread_enough(&self, queens: u32, rows: usize) -> bool {
        lines::is_spread_enough(queens, rows + lines::greatest_spread(self.columns, queens))
    }

    /// Whether the even (0) or the odd (1) half sets have a [`key`](Self::key).
    pub(super) fn has_keys(&self, parity: usize) -> bool {
        self.symmetry == Symmetry::Even || self.symmetry == Symmetry::Odd && parity == 0
    }

    /// The least half set that symmetry and rotation make of this one. On an empty board, a
    /// solution is counted in the orientation where its rows have the least key, rather than
    /// its columns.
    pub(super) fn key(&self, half: u32) -> u32 {
        let width = self.widths()[0];
        let bracelet = |half| {
            lines::necklace(half, width).min(lines::necklace(lines::reverse(half, width), width))
        };
        match self.symmetry {
            Symmetry::Even if 2 * half.count_ones() == width => {
                bracelet(half).min(bracelet(lines::all(width) ^ half))
            }
            _ => bracelet(half),
        }
    }
}
