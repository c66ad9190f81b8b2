//! A partial placement on a board of up to 128 free rows, and the step from one to the next. It needs
//! no table of attacks, so the first solution comes soon. A step costs O(rows).
//!
//! Rows and columns are indices among the free ones.

use super::part::Part;
use crate::board::{PackedRemainder, WideLines, diagonal};
use crate::error::Result;
use crate::memory::{self, Grow};

/// The column of the queen in each row that has one.
pub(super) type Chosen = [u8; PackedRemainder::MAX_LISTED_ROWS];

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// The open columns of each row without a queen.
    pub open: [WideLines; PackedRemainder::MAX_LISTED_ROWS],
    pub chosen: Chosen,
    /// The rows and columns without a queen.
    pub rows: WideLines,
    pub columns: WideLines,
    /// Whether it should be shown to hold a solution before it is entered.
    pub needs_probe: bool,
    /// Whether it took the solver to show that, of this node or of the last one above it to be
    /// probed.
    pub is_hard: bool,
}

/// A square to branch on.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub row: usize,
    pub col: usize,
    /// How many open squares the line that it was picked from has.
    pub ways: usize,
}

/// For each column of the whole board: its index among the free ones, or `NOT_FREE`.
#[derive(Debug)]
pub(super) struct ColumnIndex(Vec<u8>);

impl ColumnIndex {
    const NOT_FREE: u8 = u8::MAX;

    pub(super) fn new(board: &PackedRemainder) -> Result<Self> {
        let mut indices = memory::filled(board.size(), Self::NOT_FREE)?;
        for (index, &col) in (0..).zip(&board.columns) {
            indices[col as usize] = index;
        }
        Ok(Self(indices))
    }

    /// The set of this one column of the board; empty if it is not free, or off the board.
    #[inline]
    fn set_of(&self, col: u32) -> WideLines {
        let index = self.0.get(col as usize).copied().unwrap_or(Self::NOT_FREE);
        WideLines::from_bits(1u128.unbounded_shl(index.into()))
    }
}

impl Node {
    /// The whole board.
    pub(super) fn root(board: &PackedRemainder) -> Self {
        let all = WideLines::below(board.rows.len());
        let mut open = [WideLines::EMPTY; _];
        for row in all.iter() {
            open[row] = board.all_open_in(row);
        }
        Self {
            open,
            chosen: [0; _],
            rows: all,
            columns: all,
            needs_probe: true,
            is_hard: false,
        }
    }

    pub(super) fn place(
        &mut self,
        board: &PackedRemainder,
        index: &ColumnIndex,
        row: usize,
        col: usize,
    ) {
        self.chosen[row] = col as u8;
        self.rows = self.rows.without(row);
        self.columns = self.columns.without(col);
        let queen = board.square(row, col);
        for other in self.rows.iter() {
            let reach = diagonal::reach(queen, board.rows[other]);
            let on_diagonals = index.set_of(reach.left) | index.set_of(reach.right);
            self.open[other] -= on_diagonals.with(col);
        }
    }

    /// What is left, for a node with at most 16 rows to fill.
    pub(super) fn part(&self) -> Part {
        let is_open = |row: usize, col: usize| self.open[row].contains(col);
        Part::new(self.chosen, self.rows, self.columns, is_open)
    }

    /// Whether so few of its squares are open that the order of its lines decides a search's time.
    pub(super) fn is_tight(&self) -> bool {
        const PERCENT_OPEN: usize = 45;
        let open: usize = self.rows.iter().map(|row| self.open[row].len()).sum();
        100 * open < PERCENT_OPEN * self.rows.len().pow(2)
    }

    /// A square of the row or column with the fewest. `None` if some line has none, or no row is
    /// left. The board has `size` free rows in all.
    pub(super) fn tightest(&self, size: usize) -> Option<Choice> {
        // Columns are counted all at once, but only as far as three.
        let mut has_one = WideLines::EMPTY;
        let mut has_two = WideLines::EMPTY;
        let mut has_three = WideLines::EMPTY;
        let mut ways = usize::MAX;
        let mut row = 0;
        for other in self.rows.iter() {
            let open = self.open[other];
            has_three |= has_two & open;
            has_two |= has_one & open;
            has_one |= open;
            if open.len() < ways {
                ways = open.len();
                row = other;
            }
        }
        if ways == 0 || has_one != self.columns {
            return None;
        }
        for (squares, has_more) in [(1, has_two), (2, has_three)] {
            if squares < ways
                && let Some(col) = (self.columns - has_more).first()
            {
                let row = self.rows.iter().find(|&row| self.open[row].contains(col))?;
                return Some(Choice {
                    row,
                    col,
                    ways: squares,
                });
            }
        }
        self.scattered_in(row, size)
    }

    /// Whether a solution of the board is among this node's.
    pub(super) fn holds(&self, solution: &Chosen, size: usize) -> bool {
        (0..size).all(|row| match self.rows.contains(row) {
            true => self.open[row].contains(solution[row].into()),
            false => self.chosen[row] == solution[row],
        })
    }

    /// An open square of a row, from a starting point that hops about by the golden ratio from row
    /// to row. Always taking the leftmost would crowd the queens into corners, where solutions are a
    /// thousand times scarcer.
    pub(super) fn scattered_in(&self, row: usize, size: usize) -> Option<Choice> {
        /// 2¹⁶ over the golden ratio.
        const GOLDEN: u16 = 0x9e37;
        let fraction = (row as u16 + 1).wrapping_mul(GOLDEN);
        self.first_from(row, (usize::from(fraction) * size) >> u16::BITS)
    }

    /// The first open square of a row from a column on, going round at its end.
    pub(super) fn first_from(&self, row: usize, start: usize) -> Option<Choice> {
        let open = self.open[row];
        let col = (open - WideLines::below(start)).first().or(open.first())?;
        Some(Choice {
            row,
            col,
            ways: open.len(),
        })
    }
}

/// Splits the last node of a stack in two: itself without the square, unless that is hopeless, and
/// on top of that itself with a queen there, which is returned. A failure changes nothing.
pub(super) fn branch<'a>(
    stack: &'a mut Vec<Node>,
    board: &PackedRemainder,
    index: &ColumnIndex,
    choice: Choice,
) -> Result<&'a mut Node> {
    let mut last = stack.len() - 1;
    if choice.ways > 1 {
        stack.try_push(stack[last])?;
        stack[last].open[choice.row] -= WideLines::single(choice.col);
        last += 1;
    }
    stack[last].place(board, index, choice.row, choice.col);
    Ok(&mut stack[last])
}
