//! Reasoning that treats the queens as rooks: every free row needs an open square in a column of
//! its own, which is a perfect matching in a bipartite graph.
//!
//! Without such a matching there is no solution (Hall's theorem). With one, the rows and columns
//! fall into *blocks* that can trade only among themselves (the Dulmage–Mendelsohn decomposition),
//! and no matching uses a square between two blocks:
//!
//! ```text
//! a a . .     Rows 0 and 1 have only columns 0 and 1, so they form block a. The squares x are
//! a a . .     open, but a queen there would leave those rows too few columns.
//! x x b b
//! x x b b
//! ```
//!
//! The graph is never stored. Each search asks the remainder for a neighbour that it has not yet
//! visited, 64 at a time, so an open board with m free rows costs O(m) steps.

use super::{Lines, LongLineSet, Remainder, RowOrColumn, Square};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::Meter;

pub(super) const UNMATCHED: u32 = u32::MAX;

/// A column of its own for as many free rows as possible. Rows and columns are known by their *index*
/// among the free ones.
pub(super) struct Matching {
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
    pub column_of_row: Vec<u32>,
    pub row_of_column: Vec<u32>,
}

/// The squares of a matching, block after block.
pub(super) struct Blocks {
    squares: Vec<Square>,
    /// Where each block ends among the squares.
    ends: Vec<usize>,
}

impl Matching {
    /// One that leaves no row out, if there is one.
    pub(super) fn perfect(
        remainder: &Remainder<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>> {
        let matching = Self::maximum(remainder, meter)?;
        Ok((!matching.column_of_row.contains(&UNMATCHED)).then_some(matching))
    }

    /// By Pothen and Fan's augmenting paths.
    pub(super) fn maximum(remainder: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Self> {
        let size = remainder.missing();
        let mut matching = Self {
            rows: remainder.free_rows().to_vec(size, meter)?,
            columns: remainder.free_columns().to_vec(size, meter)?,
            column_of_row: memory::filled(size, UNMATCHED)?,
            row_of_column: memory::filled(size, UNMATCHED)?,
        };
        let mut vacant = Pool::of(remainder.free_columns())?;
        let mut path = memory::with_capacity(size)?;
        while !vacant.is_empty() {
            // The searches of one phase share their marks, so a phase visits each column once.
            let mut unvisited = Pool::of(remainder.free_columns())?;
            let mut has_grown = false;
            for row in 0..size as u32 {
                if matching.column_of_row[row as usize] == UNMATCHED {
                    path.clear();
                    path.push(row);
                    has_grown |= matching.augment(
                        &mut path,
                        &mut vacant,
                        &mut unvisited,
                        remainder,
                        meter,
                    )?;
                }
            }
            if !has_grown {
                break;
            }
        }
        Ok(matching)
    }

    /// Searches, depth first, for a path of rows in which each can take the column of the next, and
    /// the last a vacant one. If there is one, they do so.
    fn augment(
        &mut self,
        path: &mut Vec<u32>,
        vacant: &mut Pool,
        unvisited: &mut Pool,
        remainder: &Remainder<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<bool> {
        while let Some(&last) = path.last() {
            let line = self.row(last);
            if let Some(mut column) = vacant.take_neighbour(line, remainder, meter)? {
                for &row in path.iter().rev() {
                    self.row_of_column[column as usize] = row;
                    std::mem::swap(&mut self.column_of_row[row as usize], &mut column);
                }
                return Ok(true);
            }
            match unvisited.take_neighbour(line, remainder, meter)? {
                Some(column) => path.try_push(self.row_of_column[column as usize])?,
                None => _ = path.pop(),
            }
        }
        Ok(false)
    }

    /// The blocks are the strongly connected components of the graph in which a row points to the
    /// rows whose columns it could take. Kosaraju's algorithm finds them: it searches the reversed
    /// graph from each row, in the opposite of the order in which a forward search left them.
    pub(super) fn blocks(
        &self,
        remainder: &Remainder<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Blocks> {
        let mut blocks = Blocks {
            squares: memory::with_capacity(self.rows.len())?,
            ends: Vec::new(),
        };
        let mut unvisited = Pool::of(remainder.free_rows())?;
        let mut pending = memory::with_capacity(self.rows.len())?;
        for &start in self.finishing_order(remainder, meter)?.iter().rev() {
            if !unvisited.take(self.rows[start as usize]) {
                continue;
            }
            pending.push(start);
            while let Some(row) = pending.pop() {
                let col = self.columns[self.column_of_row[row as usize] as usize];
                blocks
                    .squares
                    .push(Square::new(self.rows[row as usize], col));
                let line = RowOrColumn::Column(col);
                while let Some(rival) = unvisited.take_neighbour(line, remainder, meter)? {
                    pending.push(rival);
                }
            }
            blocks.ends.try_push(blocks.squares.len())?;
        }
        Ok(blocks)
    }

    /// The rows, in the order in which a depth-first search is done with them.
    fn finishing_order(
        &self,
        remainder: &Remainder<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<u32>> {
        let mut finished = memory::with_capacity(self.rows.len())?;
        let mut path = memory::with_capacity(self.rows.len())?;
        // A row counts as visited once its column is.
        let mut unvisited = Pool::of(remainder.free_columns())?;
        for (&col, &start) in self.columns.iter().zip(&self.row_of_column) {
            if unvisited.take(col) {
                path.push(start);
            }
            while let Some(&last) = path.last() {
                match unvisited.take_neighbour(self.row(last), remainder, meter)? {
                    Some(column) => path.push(self.row_of_column[column as usize]),
                    None => finished.extend(path.pop()),
                }
            }
        }
        Ok(finished)
    }

    fn row(&self, index: u32) -> RowOrColumn {
        RowOrColumn::Row(self.rows[index as usize])
    }
}

impl Blocks {
    /// Each block, as the squares that the matching has in it.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &[Square]> {
        let mut start = 0;
        let block = move |&end: &usize| &self.squares[std::mem::replace(&mut start, end)..end];
        self.ends.iter().map(block)
    }
}

/// Some of the free rows, or of the free columns, from which a search takes one at a time.
pub(super) struct Pool {
    /// Ascending, and none empty. The search for a neighbour starts at the end.
    words: Vec<PoolWord>,
}

/// The part of a [`Pool`] among the lines `64 * word..64 * (word + 1)`.
struct PoolWord {
    word: usize,
    /// The free lines here, and the index of the first of them.
    free: Lines,
    first_index: usize,
    /// Those not yet taken.
    left: Lines,
}

impl Pool {
    pub(super) fn of(lines: &LongLineSet) -> Result<Self> {
        let mut words = Vec::new();
        let mut first_index = 0;
        for (word, free) in lines.occupied_words() {
            words.try_push(PoolWord {
                word,
                free,
                first_index,
                left: free,
            })?;
            first_index += free.len();
        }
        Ok(Self { words })
    }

    fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Takes a line by its number on the board, and says whether it was still there.
    fn take(&mut self, line: u32) -> bool {
        let line = line as usize;
        let place = self.words.binary_search_by_key(&(line / 64), |at| at.word);
        match place {
            Ok(place) if self.words[place].left.contains(line % 64) => {
                self.remove(place, line % 64);
                true
            }
            _ => false,
        }
    }

    /// Takes a line that meets this one in an open square, and returns its index.
    #[inline]
    pub(super) fn take_neighbour(
        &mut self,
        line: RowOrColumn,
        remainder: &Remainder<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>> {
        for place in (0..self.words.len()).rev() {
            let PoolWord { word, left, .. } = self.words[place];
            meter.spend(remainder.cost_of_a_word(line))?;
            let neighbour = remainder.open_among(line, word, left).next();
            if let Some(offset) = neighbour {
                return Ok(Some(self.remove(place, offset)));
            }
        }
        Ok(None)
    }

    /// Returns the line's index.
    #[inline]
    fn remove(&mut self, place: usize, offset: usize) -> u32 {
        let at = &mut self.words[place];
        let index = at.first_index + (at.free & Lines::below(offset)).len();
        at.left = at.left.without(offset);
        if at.left.is_empty() {
            self.words.remove(place);
        }
        index as u32
    }
}
