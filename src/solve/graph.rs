//! The open squares of a tight board, listed line by line, for the methods that need them at hand:
//! a hypergraph whose vertices are lines and whose edges are squares.
//!
//! Lines are numbered compactly, so a few free rows on a huge board make a small graph. A board
//! with too many open squares to list yields only its narrow lines: any solution must cover those,
//! so a proof that they cannot be covered still settles the board. Costs about 50 bytes a square.

use crate::board::{Diagonal, Line, Remainder, RowOrColumn, Square};
use crate::error::Result;
use crate::memory::{self, Buffer, Grow};
use crate::run::Meter;
use std::collections::HashMap;

/// The most squares that are listed.
const MAX_SQUARES: usize = 1 << 20;
/// A line with at most this many open squares is narrow.
pub(super) const NARROW: usize = 64;

/// An open square.
pub(super) struct Spot {
    pub square: Square,
    /// The numbers of the four lines through it, in the order of [`Line::through`].
    pub lines: [u32; 4],
}

impl Spot {
    pub(super) fn row_and_column(&self) -> &[u32] {
        &self.lines[..2]
    }
}

pub(crate) struct Graph {
    pub(super) squares: Vec<Spot>,
    /// Lines `0..required` must each get a queen, rows first. The others may get one at most.
    pub(super) required: usize,
    /// How many of those are rows.
    pub(super) rows: usize,
    /// How many queens the board lacks.
    pub(super) missing: usize,
    /// Line `l` holds the squares `members[starts[l]..starts[l + 1]]`.
    starts: Vec<u32>,
    members: Buffer<u32>,
}

impl Graph {
    pub(super) fn new(remainder: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Self> {
        Self::around(remainder, remainder.free_lines(), meter)
    }

    /// The graph of just some free lines, which come as in [`Remainder::free_lines`].
    pub(super) fn around(
        remainder: &Remainder<'_>,
        lines: impl Iterator<Item = RowOrColumn>,
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        let missing = remainder.missing();
        let widest = NARROW.max(MAX_SQUARES / missing.max(1));
        let mut squares = Vec::new();
        let mut rows = Vec::new();
        let mut columns = Vec::new();
        for line in lines {
            let before = squares.len();
            let mut width = 0;
            remainder.scan(line, meter, |square| {
                width += 1;
                // A column's square is listed already if its row is.
                let is_listed = rows.len() == missing || rows.binary_search(&square.row).is_ok();
                if !is_listed {
                    squares.try_push(square)?;
                }
                Ok(width <= widest)
            })?;
            match line {
                _ if width > widest || squares.len() > MAX_SQUARES => squares.truncate(before),
                RowOrColumn::Row(row) => rows.try_push(row)?,
                RowOrColumn::Column(col) => columns.try_push(col)?,
            }
        }
        let graph = Self::of_lines(remainder.size() as u32, &rows, &columns, &squares, meter)?;
        Ok(Self { missing, ..graph })
    }

    /// The graph in which these rows and columns of an n×n board must each get a queen, on these
    /// squares.
    pub(crate) fn of_lines(
        n: u32,
        rows: &[u32],
        columns: &[u32],
        squares: &[Square],
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        let mut numbers = Numbers::new(n, squares.len())?;
        for &row in rows {
            numbers.of(Line::Row(row))?;
        }
        for &col in columns {
            numbers.of(Line::Column(col))?;
        }
        let mut spots = memory::with_capacity(squares.len())?;
        for &square in squares {
            meter.spend(8)?;
            let mut lines = [0; 4];
            for (number, line) in lines.iter_mut().zip(Line::through(n, square)) {
                *number = numbers.of(line)?;
            }
            spots.push(Spot { square, lines });
        }
        let mut graph = Self {
            squares: spots,
            required: rows.len() + columns.len(),
            rows: rows.len(),
            missing: rows.len(),
            starts: memory::filled(numbers.count as usize + 1, 0)?,
            members: meter.buffer(4 * squares.len(), |_| 0)?,
        };
        graph.group_by_line(meter)?;
        Ok(graph)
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

    /// Fills `starts` and `members`, by a counting sort of the squares into each of their lines.
    fn group_by_line(&mut self, meter: &mut Meter<'_>) -> Result<()> {
        for &line in self.squares.iter().flat_map(|spot| &spot.lines) {
            self.starts[line as usize] += 1;
        }
        for line in 1..self.starts.len() {
            self.starts[line] += self.starts[line - 1];
        }
        for (index, spot) in self.squares.iter().enumerate().rev() {
            meter.spend(4)?;
            for line in spot.lines {
                let start = &mut self.starts[line as usize];
                *start -= 1;
                self.members[*start as usize] = index as u32;
            }
        }
        Ok(())
    }
}

/// Numbers the lines in the order in which they are first met.
struct Numbers {
    n: usize,
    count: u32,
    /// For every line of the board: the rows, the columns, the rising and the falling diagonals.
    array: Vec<Option<u32>>,
    /// Used instead, where the board has far more lines than the graph has squares.
    table: HashMap<Line, Option<u32>>,
}

impl Numbers {
    fn new(n: u32, squares: usize) -> Result<Self> {
        let n = n as usize;
        let is_dense = n <= squares.min(MAX_SQUARES / 6);
        Ok(Self {
            n,
            count: 0,
            array: memory::filled(if is_dense { 6 * n } else { 0 }, None)?,
            table: HashMap::new(),
        })
    }

    fn of(&mut self, line: Line) -> Result<u32> {
        let number = if self.array.is_empty() {
            self.table.try_reserve(1)?;
            self.table.entry(line).or_default()
        } else {
            &mut self.array[match line {
                Line::Row(row) => row as usize,
                Line::Column(col) => self.n + col as usize,
                Line::Diagonal(Diagonal::Rising(number)) => 2 * self.n + number as usize,
                Line::Diagonal(Diagonal::Falling(number)) => 4 * self.n + number as usize,
            }]
        };
        Ok(*number.get_or_insert_with(|| {
            self.count += 1;
            self.count - 1
        }))
    }
}
