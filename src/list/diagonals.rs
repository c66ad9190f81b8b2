//! Numbers the diagonals that pass through a part's open squares, however far apart its lines lie.
//! O(squares).

use super::part::Part;
use crate::board::PackedRemainder;
use crate::error::Result;

/// Each of 16×16 squares may bring two of its own.
pub(super) const MAX_DIAGONALS: usize = 2 * Part::MAX_ROWS * Part::MAX_ROWS;

#[derive(Clone, Copy, Debug)]
pub(super) struct Diagonal {
    /// Tells it from every other diagonal of the board.
    name: u64,
    /// The rows of the part in which it has an open square.
    pub rows: u16,
    /// Those squares, as a mask of columns for each row.
    pub squares: [u16; Part::MAX_ROWS],
}

#[derive(Debug, Default)]
pub(super) struct Diagonals {
    pub all: Vec<Diagonal>,
    through: [[[u16; 2]; Part::MAX_ROWS]; Part::MAX_ROWS],
}

impl Diagonals {
    /// Forgets the last part, and numbers this one's.
    pub(super) fn number(&mut self, board: &PackedRemainder, part: &Part) -> Result<()> {
        self.all.clear();
        self.all.try_reserve(2 * part.size * part.size)?;
        // A hash table from names to numbers, never more than half full.
        let mut numbers = [u16::MAX; 2 * MAX_DIAGONALS];
        for row in 0..part.size {
            let y = u64::from(board.rows[usize::from(part.rows[row])]);
            for col in part.open_in(row) {
                let x = u64::from(board.columns[usize::from(part.columns[col])]);
                for (through, name) in self.through[row][col]
                    .iter_mut()
                    .zip([2 * (y + x), y.wrapping_sub(x) << 1 | 1])
                {
                    let mut slot = name as usize % numbers.len();
                    while self
                        .all
                        .get(usize::from(numbers[slot]))
                        .is_some_and(|other| other.name != name)
                    {
                        slot = (slot + 1) % numbers.len();
                    }
                    if numbers[slot] == u16::MAX {
                        numbers[slot] = self.all.len() as u16;
                        self.all.push(Diagonal {
                            name,
                            rows: 0,
                            squares: [0; _],
                        });
                    }
                    let diagonal = &mut self.all[usize::from(numbers[slot])];
                    diagonal.rows |= 1 << row;
                    diagonal.squares[row] = 1 << col;
                    *through = numbers[slot];
                }
            }
        }
        Ok(())
    }

    /// The numbers of the two diagonals through an open square.
    #[inline(always)]
    pub(super) fn through(&self, row: usize, col: usize) -> [usize; 2] {
        self.through[row][col].map(usize::from)
    }
}
