//! Cuts a board of up to 64 free rows into parts, by a depth-first search that can pause at any node.
//!
//! Lexicographic order forces it to branch on the top row, which on a tight board would wander for
//! ever in subtrees that hold nothing. So before it enters one, a probe must find a solution there.

use super::node::{Choice, ColumnIndex, Node, branch};
use super::part::Part;
use super::probe::{Probe, WORK_OF_A_STEP};
use crate::board::{Lines, PackedRemainder};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::problem::Order;
use crate::run::Meter;
use crate::solve::Verdict;

/// Work between pauses: about a millisecond at most.
const WORK_PER_CALL: u64 = 2000 * WORK_OF_A_STEP;
/// With this few rows left, listing the parts shows that there is nothing sooner than a probe
/// would.
const UNPROBED_ROWS: usize = 17;
/// In any order, a loose board with this few rows left is still filled from the top, because the
/// join is fastest on adjacent rows.
const TOP_DOWN_ROWS: usize = 24;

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
    /// At work on the last node, if that needs it.
    probe: Probe,
    index: ColumnIndex,
}

impl Search {
    /// With `by_edges`, on a symmetric board of two rows or more, it finds only the solutions that
    /// have no queen on an edge nearer to a corner than the top row's is to the left. Every
    /// canonical solution is among them, and about a quarter as many others.
    pub(super) fn new(board: &PackedRemainder, order: Order, by_edges: bool) -> Result<Self> {
        let index = ColumnIndex::new(board)?;
        let stack = if by_edges {
            nodes_by_edges(board, &index, order)?
        } else {
            memory::collect([Node::root(board)])?
        };
        Ok(Self {
            order,
            stack,
            probe: Probe::new(),
            index,
        })
    }

    /// The next part, in the order asked for. After a failure, nothing is lost.
    pub(super) fn next(&mut self, board: &PackedRemainder) -> Result<Next> {
        let meter = &mut Meter::unwatched();
        while meter.spent() < WORK_PER_CALL {
            meter.spend(WORK_OF_A_STEP)?;
            let Some(node) = self.stack.last_mut() else {
                return Ok(Next::End);
            };
            let rows_left = node.rows.len();
            if node.needs_probe && rows_left > UNPROBED_ROWS {
                match self.probe.advance(node, board, &self.index, meter)? {
                    Verdict::NotYet => {}
                    Verdict::Impossible => _ = self.stack.pop(),
                    Verdict::Solved | Verdict::Retired => node.needs_probe = false,
                }
            } else if rows_left <= Part::MAX_ROWS {
                let part = node.part();
                self.stack.pop();
                return Ok(Next::Part(part));
            } else if let Some(split) = choose_split(node, self.order, board.rows.len()) {
                let child = branch(&mut self.stack, board, &self.index, split.choice)?;
                child.needs_probe = split.is_blind;
            } else {
                self.stack.pop();
            }
        }
        Ok(Next::Paused)
    }
}

struct Split {
    choice: Choice,
    /// Whether it is in the top row for the order's sake, though a tighter line may be failing.
    is_blind: bool,
}

/// Where to branch, or `None` at a dead end. The board has `size` free rows in all.
fn choose_split(node: &Node, order: Order, size: usize) -> Option<Split> {
    let tightest = node.tightest(size)?;
    let top = node.rows.first()?;
    let in_top_row = match order {
        // A forced queen leaves the order of the solutions as it is.
        _ if tightest.ways == 1 => None,
        Order::Lexicographic => node.leftmost_in(top),
        Order::Any if tightest.ways == 2 || node.rows.len() > TOP_DOWN_ROWS => None,
        Order::Any => node.scattered_in(top, size),
    };
    Some(Split {
        choice: in_top_row.unwrap_or(tightest),
        is_blind: in_top_row.is_some(),
    })
}

/// A node for each square in the left half of the top row, the first last. With the top queen in
/// column 2, the squares x are closed:
///
/// ```text
/// x . Q . . . . x
/// x . . . . . . x
/// . . . . . . . .
///       ⋮
/// x . . . . . . x
/// x x . . . . x x
/// ```
fn nodes_by_edges(board: &PackedRemainder, index: &ColumnIndex, order: Order) -> Result<Vec<Node>> {
    let size = board.rows.len();
    let last = size - 1;
    let root = Node::root(board);
    // Solutions are scarce near the corners, so any order leaves those until last.
    let first = if order == Order::Any { size / 8 } else { 0 };
    let mut nodes = Vec::new();
    for col in (first..size / 2).chain(0..first).rev() {
        if !root.open[0].contains(col) {
            continue;
        }
        let middle = Lines::below(size - col) - Lines::below(col);
        let mut node = root;
        node.open[last] &= middle;
        for row in (root.rows - middle).iter() {
            node.open[row] = node.open[row].without(0).without(last);
        }
        node.place(board, index, 0, col);
        node.needs_probe = true;
        nodes.try_push(node)?;
    }
    Ok(nodes)
}
