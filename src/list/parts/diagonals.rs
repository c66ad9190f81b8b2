//! Numbers the diagonals that pass through a part's open squares: 0, 1, 2 and so on, however far apart
//! its lines lie on the board. O(squares).

use super::part::Part;
use crate::board::{Diagonal, LineSet, PackedRemainder, Square};
use crate::error::Result;

/// Each of 16×16 squares may bring two of its own.
pub(super) const MAX_DIAGONALS: usize = 2 * Part::MAX_ROWS * Part::MAX_ROWS;

/// A diagonal of the board, as a part sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct PartDiagonal {
    on_board: Diagonal,
    /// The rows of the part in which it has an open square.
    rows: LineSet<u16>,
    /// Those squares, as a mask of columns for each row.
    pub squares: [u16; Part::MAX_ROWS],
}

impl PartDiagonal {
    /// Whether it has an open square in any of these rows.
    pub(super) fn meets(&self, rows: LineSet<u16>) -> bool {
        !(self.rows & rows).is_empty()
    }
}

/// The numbers of the diagonals through a square.
#[derive(Clone, Copy, Debug, Default)]
struct Crossing {
    rising: u16,
    falling: u16,
}

/// A hash table with linear probing, from a diagonal of the board to its number. It is never more
/// than half full.
type Numbers = [u16; 2 * MAX_DIAGONALS];
const VACANT: u16 = u16::MAX;

#[derive(Debug, Default)]
pub(super) struct Diagonals {
    /// By number.
    pub all: Vec<PartDiagonal>,
    /// By the row and the column of an open square.
    through: [[Crossing; Part::MAX_ROWS]; Part::MAX_ROWS],
}

impl Diagonals {
    /// Forgets the last part, and numbers this one's.
    pub(super) fn number(&mut self, board: &PackedRemainder, part: &Part) -> Result<()> {
        self.all.clear();
        self.all.try_reserve(2 * part.size * part.size)?;
        let mut numbers = [VACANT; _];
        let width = board.columns.last().map_or(0, |last| last + 1);
        for row in 0..part.size {
            let board_row = board.rows[usize::from(part.rows[row])];
            for column in part.open_in(row) {
                let board_column = board.columns[usize::from(part.columns[column])];
                let square = Square::new(board_row, board_column);
                let [rising, falling] = Diagonal::through(width, square);
                self.through[row][column] = Crossing {
                    rising: self.add_square(&mut numbers, rising, row, column),
                    falling: self.add_square(&mut numbers, falling, row, column),
                };
            }
        }
        Ok(())
    }

    /// Notes that a diagonal has an open square, and returns its number. There is room for a new one.
    #[inline(always)]
    fn add_square(
        &mut self,
        numbers: &mut Numbers,
        on_board: Diagonal,
        row: usize,
        column: usize,
    ) -> u16 {
        let hash = match on_board {
            Diagonal::Rising(number) => number.wrapping_mul(2),
            Diagonal::Falling(number) => number.wrapping_mul(2) + 1,
        };
        let mut slot = hash as usize % numbers.len();
        while numbers[slot] != VACANT && self.all[usize::from(numbers[slot])].on_board != on_board {
            slot = (slot + 1) % numbers.len();
        }
        if numbers[slot] == VACANT {
            numbers[slot] = self.all.len() as u16;
            self.all.push(PartDiagonal {
                on_board,
                rows: LineSet::default(),
                squares: [0; _],
            });
        }
        let diagonal = &mut self.all[usize::from(numbers[slot])];
        diagonal.rows = diagonal.rows.with(row);
        diagonal.squares[row] = 1 << column;
        numbers[slot]
    }

    /// The numbers of both diagonals through an open square, the rising one first.
    #[inline(always)]
    pub(super) fn through(&self, row: usize, column: usize) -> [usize; 2] {
        let Crossing { rising, falling } = self.through[row][column];
        [rising.into(), falling.into()]
    }
}
