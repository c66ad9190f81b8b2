//! What a sharded count counts: all of a board that its total depends on, and no more.
//!
//! Checkpoints store this, so it is defined by the rules of chess alone. It takes nothing from the
//! cleverer reasoning of other jobs, which may improve from release to release.

use crate::board::{Board, PackedRemainder, Square};
use crate::error::{Result, error};
use crate::memory;
use crate::run::Watch;
use std::fmt;

/// The largest empty board that can be counted.
pub(super) const MAX_EMPTY_SIZE: u32 = 32;

/// A board without its placed queens. It is small however many of them there are.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Subject {
    pub n: u32,
    /// `None` if the placed queens conflict.
    pub free: Option<FreeLines>,
}

/// The rows and columns without a queen, as many of one as of the other, each ascending.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct FreeLines {
    pub rows: Vec<FreeRow>,
    pub columns: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FreeRow {
    pub row: u32,
    /// Bit j: the square in the j-th free column is *open*, neither blocked nor attacked.
    pub open: u64,
}

impl FreeRow {
    pub(super) fn is_open(self, column_index: usize) -> bool {
        self.open & (1 << column_index) != 0
    }
}

impl FreeLines {
    pub(super) const MAX_ROWS: usize = PackedRemainder::MAX_ROWS;

    fn of(remainder: PackedRemainder) -> Result<Self> {
        let rows = remainder.rows.iter().zip(&remainder.open);
        Ok(Self {
            rows: memory::collect(rows.map(|(&row, &open)| FreeRow { row, open }))?,
            columns: remainder.columns,
        })
    }

    /// The form that the counting methods take.
    pub(super) fn to_remainder(&self, placed: Option<Square>) -> Result<PackedRemainder> {
        Ok(PackedRemainder {
            placed: memory::collect(placed)?,
            rows: memory::collect(self.rows.iter().map(|free| free.row))?,
            columns: memory::collect(self.columns.iter().copied())?,
            open: memory::collect(self.rows.iter().map(|free| free.open))?,
        })
    }

    #[inline(never)]
    pub(super) fn open_squares(&self) -> u64 {
        let in_row = |free: &FreeRow| u64::from(free.open.count_ones());
        self.rows.iter().map(in_row).sum()
    }
}

impl Subject {
    pub(super) fn of(board: &Board, watch: &Watch<'_>) -> Result<Self> {
        let n = board.size();
        if board.is_empty() && n > MAX_EMPTY_SIZE {
            return Err(error!(
                InvalidArgument,
                "n = {n} is past the limit of {MAX_EMPTY_SIZE} for counting an empty board"
            ));
        }
        let remainder = PackedRemainder::of(board, watch)?;
        let free = remainder.map(FreeLines::of).transpose()?;
        Ok(Self { n, free })
    }

    /// The empty board, for n ≤ [`MAX_EMPTY_SIZE`].
    pub(super) fn empty(n: u32) -> Result<Self> {
        let open = (1 << n) - 1;
        let free = Some(FreeLines {
            rows: memory::collect((0..n).map(|row| FreeRow { row, open }))?,
            columns: memory::collect(0..n)?,
        });
        Ok(Self { n, free })
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        let free = match &self.free {
            None => None,
            Some(free) => Some(FreeLines {
                rows: memory::collect(free.rows.iter().copied())?,
                columns: memory::collect(free.columns.iter().copied())?,
            }),
        };
        Ok(Self { n: self.n, free })
    }

    pub(super) fn is_empty(&self) -> bool {
        let squares = u64::from(self.n).pow(2);
        self.free.as_ref().map(FreeLines::open_squares) == Some(squares)
    }

    /// The word for this sort of board in checkpoints and reports.
    pub(super) fn kind(&self) -> &'static str {
        match self.free {
            None => "conflict",
            Some(_) if self.is_empty() => "empty",
            Some(_) => "constrained",
        }
    }

    /// The free lines, where the size and the [`kind`](Self::kind) do not already tell them.
    pub(super) fn constraints(&self) -> Option<&FreeLines> {
        self.free.as_ref().filter(|_| !self.is_empty())
    }

    /// The board, if every rotation and reflection leaves its constraints as they are; otherwise an
    /// error that says which does not. `None` if the placed queens conflict.
    pub(super) fn symmetric(&self) -> Result<Option<PackedRemainder>> {
        let Some(free) = &self.free else {
            return Ok(None);
        };
        let placed = match self.n as usize - free.rows.len() {
            0 => None,
            // A lone queen stands in the one row and the one column that are not free.
            1 => Some(Square::new(
                first_absent(free.rows.iter().map(|free| free.row)),
                first_absent(free.columns.iter().copied()),
            )),
            queens => {
                return Err(error!(
                    InvalidArgument,
                    "unique solutions need symmetric constraints, but {queens} queens are placed, \
                     and only one, at the centre, can be her own image"
                ));
            }
        };
        let board = free.to_remainder(placed)?;
        board.check_symmetric()?;
        Ok(Some(board))
    }
}

/// The least number that an ascending list lacks.
fn first_absent(lines: impl Iterator<Item = u32>) -> u32 {
    let present = (0..).zip(lines).take_while(|(index, line)| index == line);
    present.count() as u32
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.n;
        match &self.free {
            _ if self.is_empty() => write!(f, "the empty {n}x{n} board"),
            Some(free) => {
                let open = free.open_squares();
                write!(f, "a board of size {n} with {open} open squares")
            }
            None => write!(f, "a board of size {n} whose queens conflict"),
        }
    }
}
