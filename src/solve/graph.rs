//! The open squares of a tight board, listed line by line, for the methods that need them at hand.
//!
//! Lines are numbered compactly, so a few free rows on a huge board make a small graph. A board
//! with too many open squares to list yields only its narrow lines: any solution must cover those,
//! so a proof that they cannot be covered still settles the board. Costs about 50 bytes a square.

use std::collections::HashMap;

use super::meter::Meter;
use super::open::{Line, Open};
use crate::board::Square;
use crate::error::Result;
use crate::memory::{Grow, filled};

/// The most squares that are listed.
const MAX_SQUARES: usize = 1 << 20;
/// A line with at most this many open squares is narrow.
pub(super) const NARROW: usize = 64;

/// An open square.
pub(super) struct Spot {
    pub square: Square,
    /// The numbers of its row, column, rising diagonal and falling diagonal.
    pub lines: [u32; 4],
}

pub(super) struct Graph {
    pub squares: Vec<Spot>,
    /// Lines `0..required` must each get a queen, rows first. The others may get one at most.
    pub required: usize,
    /// How many of those are rows.
    pub rows: usize,
    /// How many queens the board lacks.
    pub missing: usize,
    /// Line `l` holds the squares `members[starts[l]..starts[l + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Graph {
    pub(super) fn new(open: &Open<'_>, meter: &mut Meter<'_>) -> Result<Self> {
        let widest = NARROW.max(MAX_SQUARES / open.missing().max(1));
        let mut numbers = Numbers::default();
        let mut squares = Vec::new();
        for line in open
            .free_rows()
            .map(Line::Row)
            .chain(open.free_cols().map(Line::Col))
        {
            let before = squares.len();
            let mut width = 0;
            open.scan(line, meter, |square| {
                width += 1;
                // A column's square is listed already if its row is.
                if line == Line::Row(square.row) || !numbers.0.contains_key(&(ROW, square.row)) {
                    squares.try_push(Spot {
                        square,
                        lines: [0; 4],
                    })?;
                }
                Ok(width <= widest)
            })?;
            if width > widest || squares.len() > MAX_SQUARES {
                squares.truncate(before);
            } else {
                numbers.of(match line {
                    Line::Row(row) => (ROW, row),
                    Line::Col(col) => (COL, col),
                })?;
            }
        }
        let required = numbers.0.len();
        let rows = numbers.0.keys().filter(|line| line.0 == ROW).count();
        for spot in &mut squares {
            meter.spend(16)?;
            let Square { row, col } = spot.square;
            let keys = [
                (ROW, row),
                (COL, col),
                (RISING, row + col),
                (FALLING, row.wrapping_sub(col)),
            ];
            for (line, key) in spot.lines.iter_mut().zip(keys) {
                *line = numbers.of(key)?;
            }
        }
        let (starts, members) = group_by_line(&squares, numbers.0.len(), meter)?;
        Ok(Self {
            squares,
            required,
            rows,
            missing: open.missing(),
            starts,
            members,
        })
    }

    pub(super) fn lines(&self) -> usize {
        self.starts.len() - 1
    }

    /// The indices of a line's squares.
    #[inline]
    pub(super) fn on(&self, line: usize) -> &[u32] {
        &self.members[self.starts[line] as usize..self.starts[line + 1] as usize]
    }

    /// Whether every free row and column is listed.
    pub(super) fn is_whole(&self) -> bool {
        self.required == 2 * self.missing
    }
}

const ROW: u8 = 0;
const COL: u8 = 1;
const RISING: u8 = 2;
const FALLING: u8 = 3;

/// Numbers the lines in the order in which they are first met.
#[derive(Default)]
struct Numbers(HashMap<(u8, u32), u32>);

impl Numbers {
    fn of(&mut self, line: (u8, u32)) -> Result<u32> {
        let next = self.0.len() as u32;
        self.0.try_reserve(1)?;
        Ok(*self.0.entry(line).or_insert(next))
    }
}

/// A counting sort of the squares into each of their lines.
fn group_by_line(
    squares: &[Spot],
    lines: usize,
    meter: &mut Meter<'_>,
) -> Result<(Vec<u32>, Vec<u32>)> {
    let mut starts = filled(lines + 1, 0)?;
    for &line in squares.iter().flat_map(|square| &square.lines) {
        starts[line as usize] += 1;
    }
    for line in 1..=lines {
        starts[line] += starts[line - 1];
    }
    let mut members = meter.vector(4 * squares.len(), |_| 0)?;
    for (index, square) in squares.iter().enumerate().rev() {
        meter.spend(4)?;
        for line in square.lines {
            starts[line as usize] -= 1;
            members[starts[line as usize] as usize] = index as u32;
        }
    }
    Ok((starts, members))
}
