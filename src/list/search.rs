//! Cuts a board of up to 64 free rows into parts, by a search that can pause at any node.
//!
//! Lexicographic order forces it to branch on the top row, which on a tight board would wander for
//! ever in subtrees that hold nothing. So before it enters one, a probe that always branches on the
//! tightest line must find a solution there. A node costs O(rows).

use super::part::Part;
use crate::board::{PackedRemainder, bits};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::problem::Order;

/// Nodes between pauses: about a millisecond at most.
const NODES_PER_CALL: usize = 2000;
/// With this few rows left, listing the parts shows that there is nothing sooner than a probe
/// would.
const UNPROBED_ROWS: usize = 20;
/// In any order, a loose board with this few rows left is still filled from the top, because the
/// join is fastest on adjacent rows.
const TOP_DOWN_ROWS: usize = 24;

/// A board in the making. Rows and columns are indices into the remainder's.
#[derive(Clone, Copy, Debug)]
struct Node {
    open: [u64; PackedRemainder::MAX_ROWS],
    chosen: [u8; PackedRemainder::MAX_ROWS],
    /// The rows and columns without a queen.
    rows: u64,
    columns: u64,
    needs_probe: bool,
}

/// A square to branch on, and how many its row or column has.
#[derive(Clone, Copy)]
struct Choice {
    row: usize,
    col: usize,
    ways: u32,
}

pub(super) enum Next {
    Part(Part),
    Paused,
    End,
}

#[derive(Debug)]
pub(super) struct Search {
    order: Order,
    /// The nodes still to visit, the next last.
    stack: Vec<Node>,
    /// Likewise for the probe of the last node, while one is under way.
    probe: Vec<Node>,
    /// The last solution that a probe found. A node that agrees with it needs no probe.
    witness: [u8; PackedRemainder::MAX_ROWS],
    /// For each column of the whole board, 1 + its index in the remainder, or 0.
    column_numbers: Vec<u8>,
}

impl Search {
    /// With `by_edges`, on a symmetric board of two rows or more, it finds only the solutions that
    /// have no queen on an edge nearer to a corner than the top row's is to the left. Every
    /// canonical solution is among them, and about a quarter as many others.
    pub(super) fn new(board: &PackedRemainder, order: Order, by_edges: bool) -> Result<Self> {
        let size = board.rows.len();
        let mut column_numbers = memory::filled(board.placed.len() + size, 0)?;
        (1..)
            .zip(&board.columns)
            .for_each(|(number, &col)| column_numbers[col as usize] = number);
        let mut search = Self {
            order,
            stack: Vec::new(),
            probe: Vec::new(),
            witness: [u8::MAX; _],
            column_numbers,
        };

        let all = u64::MAX.checked_shr(64 - size as u32).unwrap_or(0);
        let mut root = Node {
            open: [0; _],
            chosen: [0; _],
            rows: all,
            columns: all,
            needs_probe: false,
        };
        root.open[..size].copy_from_slice(&board.open);
        if !by_edges {
            search.stack = memory::collect([root])?;
            return Ok(search);
        }
        // Solutions are scarce near the corners, so any order leaves those until last.
        let first = if order == Order::Any { size / 8 } else { 0 };
        for col in (first..size / 2)
            .chain(0..first)
            .rev()
            .filter(|col| root.open[0] >> col & 1 != 0)
        {
            let (mut node, middle) = (
                Node {
                    needs_probe: true,
                    ..root
                },
                all >> col & all << col,
            );
            node.open[size - 1] &= middle;
            bits(all & !middle).for_each(|row| node.open[row] &= !(1 | 1 << (size - 1)));
            node.place(board, &search.column_numbers, 0, col);
            search.stack.try_push(node)?;
        }
        Ok(search)
    }

    /// The next part, in the order asked for. After a failure, nothing is lost.
    pub(super) fn next(&mut self, board: &PackedRemainder) -> Result<Next> {
        for _ in 0..NODES_PER_CALL {
            if !self.probe.is_empty() {
                self.advance_probe(board)?;
                continue;
            }
            let Some(node) = self.stack.last_mut() else {
                return Ok(Next::End);
            };
            let rows_left = node.rows.count_ones() as usize;
            if node.needs_probe && rows_left > UNPROBED_ROWS {
                let mut filled = (0..board.rows.len()).filter(|row| node.rows >> row & 1 == 0);
                if filled.any(|row| node.chosen[row] != self.witness[row]) {
                    self.probe.try_push(*node)?;
                }
                node.needs_probe = false;
            } else if rows_left <= Part::MAX_ROWS {
                let part = Part::new(node.chosen, node.rows, node.columns, |row, col| {
                    node.open[row] >> col & 1 != 0
                });
                self.stack.pop();
                return Ok(Next::Part(part));
            } else if let Some(tightest) = node.tightest(board.rows.len()) {
                let is_free_to_choose =
                    self.order == Order::Any && (tightest.ways == 2 || rows_left > TOP_DOWN_ROWS);
                let top_down = tightest.ways > 1 && !is_free_to_choose;
                let choice = if top_down {
                    node.in_top_row(self.order, board.rows.len())
                } else {
                    tightest
                };
                branch(&mut self.stack, board, &self.column_numbers, choice)?.needs_probe =
                    top_down;
            } else {
                self.stack.pop();
            }
        }
        Ok(Next::Paused)
    }

    fn advance_probe(&mut self, board: &PackedRemainder) -> Result<()> {
        let node = &self.probe[self.probe.len() - 1];
        if node.rows == 0 {
            self.witness = node.chosen;
            self.probe.clear();
        } else if let Some(choice) = node.tightest(board.rows.len()) {
            branch(&mut self.probe, board, &self.column_numbers, choice)?;
        } else {
            self.probe.pop();
            if self.probe.is_empty() {
                self.stack.pop();
            }
        }
        Ok(())
    }
}

/// Replaces the last node of a stack by itself without the square, unless that is hopeless, then
/// itself with a queen there, which it returns.
fn branch<'a>(
    stack: &'a mut Vec<Node>,
    board: &PackedRemainder,
    numbers: &[u8],
    choice: Choice,
) -> Result<&'a mut Node> {
    let mut last = stack.len() - 1;
    if choice.ways > 1 {
        stack.try_push(stack[last])?;
        stack[last].open[choice.row] &= !(1 << choice.col);
        last += 1;
    }
    stack[last].place(board, numbers, choice.row, choice.col);
    Ok(&mut stack[last])
}

impl Node {
    fn place(&mut self, board: &PackedRemainder, column_numbers: &[u8], row: usize, col: usize) {
        self.chosen[row] = col as u8;
        self.rows &= !(1 << row);
        self.columns &= !(1 << col);
        let bit = |x: u32| {
            column_numbers
                .get(x as usize)
                .map_or(0, |&number| (1u128 << number >> 1) as u64)
        };
        let (y, x) = (board.rows[row], board.columns[col]);
        for other in bits(self.rows) {
            let distance = board.rows[other].abs_diff(y);
            self.open[other] &= !(1 << col | bit(x + distance) | bit(x.wrapping_sub(distance)));
        }
    }

    /// The square to try first in the top row without a queen.
    fn in_top_row(&self, order: Order, size: usize) -> Choice {
        let row = self.rows.trailing_zeros() as usize;
        let open = self.open[row];
        let col = if order == Order::Any {
            scattered(open, row, size)
        } else {
            open.trailing_zeros() as usize
        };
        Choice {
            row,
            col,
            ways: open.count_ones(),
        }
    }

    /// A square of the line with the fewest, or `None` if some line has none. Needs a row without a
    /// queen.
    fn tightest(&self, size: usize) -> Option<Choice> {
        // The columns with more than no, one and two squares.
        let mut more_than = [0; 3];
        let (mut ways, mut row) = (u32::MAX, 0);
        for other in bits(self.rows) {
            let open = self.open[other];
            more_than = [
                more_than[0] | open,
                more_than[1] | more_than[0] & open,
                more_than[2] | more_than[1] & open,
            ];
            (ways, row) = (ways, row).min((open.count_ones(), other));
        }
        if ways == 0 || more_than[0] != self.columns {
            return None;
        }
        for fewer in 1..ways.min(3) {
            if let Some(col) = bits(self.columns & !more_than[fewer as usize]).next() {
                let row = bits(self.rows).find(|&row| self.open[row] >> col & 1 != 0)?;
                return Some(Choice {
                    row,
                    col,
                    ways: fewer,
                });
            }
        }
        Some(Choice {
            row,
            col: scattered(self.open[row], row, size),
            ways,
        })
    }
}

/// An open column, from a starting point that hops about by the golden ratio from row to row.
/// Always taking the leftmost would crowd the queens into corners, where solutions are a thousand
/// times scarcer.
fn scattered(open: u64, row: usize, size: usize) -> usize {
    let start = (usize::from((row as u16 + 1).wrapping_mul(0x9e37)) * size) >> 16;
    (start + open.rotate_right(start as u32).trailing_zeros() as usize) % 64
}
