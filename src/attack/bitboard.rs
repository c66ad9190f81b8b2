//! Attackers on an 8×8 board held as 64-bit sets, in a few nanoseconds and with no branch on the
//! data.
//!
//! A position takes four table look-ups, one for each line through the king. A product gathers the
//! six inner squares of a line into the index; the two at its ends can hide nothing. Chess programs
//! know this as *kindergarten bitboards*.

use super::ray::{along, room};
use crate::board::Square;
use crate::error::{Error, Result, error};

/// The queens that attack a king on an 8×8 board, as a set of squares. O(1).
///
/// Square (row, col) is bit `8 * row + col`, counted from the least significant. Any numbering that
/// goes rank by rank or file by file gives the right answer too, such as a chess engine's a1 = 0,
/// b1 = 1, … h8 = 63.
///
/// `occupied` holds the other pieces, which stop rays; it may include the queens and the king.
/// Whatever stands on the king's own square is ignored. A `king` above 63 is an error.
///
/// ```
/// let (a1, a4, a8, h8) = (0, 24, 56, 63);
/// assert_eq!(queens::bitboard_attackers(1 << a8 | 1 << h8, 1 << a4, a1)?, 1 << h8);
/// # Ok::<(), queens::Error>(())
/// ```
#[inline]
pub fn bitboard_attackers(queens: u64, occupied: u64, king: u32) -> Result<u64> {
    if king > 63 {
        return Err(off_board(format_args!("the king"), king));
    }
    Ok(queens & TABLES.in_sight(king as usize, queens | occupied))
}

/// [`bitboard_attackers`] for many positions. The four slices must have one length. After an
/// error nothing has been written.
pub fn bitboard_attackers_batch(
    queens: &[u64],
    occupied: &[u64],
    kings: &[u8],
    attackers: &mut [u64],
) -> Result<()> {
    let lengths = [queens.len(), occupied.len(), kings.len(), attackers.len()];
    if lengths != [queens.len(); 4] {
        return Err(error!(
            InvalidArgument,
            "the four slices must have one length, not {lengths:?}"
        ));
    }
    // The fold vectorises, where a search would not.
    if kings.iter().fold(0, |all, king| all | king) > 63
        && let Some(index) = kings.iter().position(|&king| king > 63)
    {
        return Err(off_board(format_args!("king {index}"), kings[index].into()));
    }
    for index in 0..queens.len() {
        attackers[index] = bitboard_attackers(queens[index], occupied[index], kings[index].into())?;
    }
    Ok(())
}

#[cold]
fn off_board(what: std::fmt::Arguments<'_>, square: u32) -> Error {
    error!(
        InvalidArgument,
        "{what} on square {square} is off the 8x8 board, whose squares are 0 to 63"
    )
}

/// The squares of a ray, up to and including the first that is occupied.
const fn slide(from: usize, ray: usize, occupied: u64) -> u64 {
    let from = Square::new(from as u32 / 8, from as u32 % 8);
    let mut squares = 0;
    let mut distance = 0;
    let room = room(8, from)[ray];
    while distance < room && squares & occupied == 0 {
        distance += 1;
        let square = along(from, ray, distance);
        squares |= 1 << (8 * square.row + square.col);
    }
    squares
}

/// Likewise the squares of both rays of a line.
const fn slide_both_ways(from: usize, line: usize, occupied: u64) -> u64 {
    slide(from, line, occupied) | slide(from, 7 - line, occupied)
}

/// The four lines through a square, by the numbers of their first rays.
const FALLING: usize = 0;
const COLUMN: usize = 1;
const RISING: usize = 2;
const ROW: usize = 3;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// For pieces that are all in different columns: a product adds up the rows in its top byte.
#[inline(always)]
const fn index_by_columns(pieces: u64) -> usize {
    (pieces.wrapping_mul(FIRST_COLUMN << 1) >> 58) as usize
}

/// For pieces in the first column: this product moves row r to bit 57 + r.
#[inline(always)]
const fn index_by_rows(pieces: u64) -> usize {
    (pieces.wrapping_mul(0x0004_0810_2040_8000) >> 58) as usize
}

struct Tables {
    /// By the king's square: his row and his diagonals.
    lines: [[u64; 3]; 64],
    /// By the king's column and an index: all of each column whose square on the line he sees.
    columns_seen: [[u64; 64]; 8],
    /// By the king's row and an index: the squares that he sees if he is in the first column.
    seen_in_first_column: [[u64; 64]; 8],
}

static TABLES: Tables = Tables::new();

impl Tables {
    const fn new() -> Self {
        let mut tables = Self {
            lines: [[0; 3]; 64],
            columns_seen: [[0; 64]; 8],
            seen_in_first_column: [[0; 64]; 8],
        };
        let mut king = 0;
        while king < 64 {
            tables.lines[king] = [
                slide_both_ways(king, FALLING, 0),
                slide_both_ways(king, RISING, 0),
                slide_both_ways(king, ROW, 0),
            ];
            king += 1;
        }
        let mut index = 0;
        while index < 64 {
            let in_first_row = (index as u64) << 1;
            let mut in_first_column = 0;
            let mut place = 0;
            while place < 8 {
                in_first_column |= (in_first_row >> place & 1) << (8 * place);
                place += 1;
            }
            let mut place = 0;
            while place < 8 {
                tables.columns_seen[place][index] =
                    slide_both_ways(place, ROW, in_first_row) * FIRST_COLUMN;
                tables.seen_in_first_column[place][index] =
                    slide_both_ways(8 * place, COLUMN, in_first_column);
                place += 1;
            }
            index += 1;
        }
        tables
    }

    #[inline(always)]
    fn in_sight(&self, king: usize, pieces: u64) -> u64 {
        let (row, col) = (king / 8, king % 8);
        let index = index_by_rows(pieces >> col & FIRST_COLUMN);
        let mut seen = self.seen_in_first_column[row][index] << col;
        for line in self.lines[king] {
            seen |= line & self.columns_seen[col][index_by_columns(pieces & line)];
        }
        seen
    }
}
