//! Cuts a board of up to 128 free rows into parts, by a depth-first search that can pause at any node.
//!
//! Lexicographic order forces it to branch on the top row, which on a tight board would wander for
//! ever in subtrees that hold nothing. So before it enters one, a probe must find a solution there.
//!
//! In any order, a large board starts with the solutions nearest to the first that a probe finds. They
//! lie many times closer together than those at the end of a blind descent.

use super::lifting::lifting_order;
use super::node::{Choice, ColumnIndex, Node, branch};
use super::part::Part;
use super::probe::{Probe, WORK_OF_A_STEP};
use crate::board::{PackedRemainder, WideLines};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::problem::Order;
use crate::run::{Meter, Watch};
use crate::solve::Verdict;

/// Work between pauses: about a millisecond at most.
const WORK_PER_CALL: u64 = 2000 * WORK_OF_A_STEP;
/// With this few rows left, listing the parts shows that there is nothing sooner than a probe
/// would.
const UNPROBED_ROWS: usize = 17;
/// In any order, a loose board with this few rows left is still filled from the top, because the
/// join is fastest on adjacent rows.
const TOP_DOWN_ROWS: usize = 24;
/// In any order, a tight node is split on its tightest line down to this many rows, because a part is
/// filled from the top.
const TIGHT_PART_ROWS: usize = 12;

pub(super) enum Next {
    Part(Part),
    Paused,
    End,
}

#[derive(Debug)]
pub(super) struct PartSearch {
    order: Order,
    /// The nodes still to visit, the next last.
    stack: Vec<Node>,
    /// At work on the last node, if that needs it.
    probe: Probe,
    index: ColumnIndex,
    /// Whether it has yet to go down to the neighbourhood of its first solution.
    seeks_neighbourhood: bool,
}

impl PartSearch {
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
            seeks_neighbourhood: order == Order::Any
                && (TOP_DOWN_ROWS + 1..=PackedRemainder::MAX_ROWS).contains(&board.rows.len()),
        })
    }

    /// The next part, in the order asked for. After a failure, nothing is lost. The watch only lends
    /// its threads.
    pub(super) fn next(&mut self, board: &PackedRemainder, watch: &Watch<'_>) -> Result<Next> {
        let meter = &mut Meter::unwatched();
        while meter.spent() < WORK_PER_CALL {
            meter.spend(WORK_OF_A_STEP)?;
            let Some(node) = self.stack.last_mut() else {
                return Ok(Next::End);
            };
            let rows_left = node.rows.len();
            let part_rows = match self.order {
                Order::Any if node.is_tight() => TIGHT_PART_ROWS,
                _ => Part::MAX_ROWS,
            };
            if node.needs_probe && rows_left > UNPROBED_ROWS {
                match self.probe.advance(node, board, &self.index, watch, meter)? {
                    Verdict::NotYet => {}
                    Verdict::Impossible => _ = self.stack.pop(),
                    Verdict::Solved | Verdict::Retired => node.needs_probe = false,
                }
            } else if rows_left <= part_rows {
                let part = node.part();
                self.stack.pop();
                return Ok(Next::Part(part));
            } else if self.seeks_neighbourhood {
                self.descend_to_neighbourhood(board)?;
                self.seeks_neighbourhood = false;
                return Ok(Next::Paused);
            } else {
                self.split_last(board)?;
            }
        }
        Ok(Next::Paused)
    }

    /// Places the queens of the probe's solution in the last node, those who would open the fewest squares
    /// first. So each node that is left behind lifts one more of them than the node above it.
    fn descend_to_neighbourhood(&mut self, board: &PackedRemainder) -> Result<()> {
        let Some(&solution) = self.probe.witness() else {
            return Ok(());
        };
        let lifted = lifting_order(board, &solution)?;
        self.stack.try_reserve(lifted.len())?;
        for &row in lifted[TIGHT_PART_ROWS..].iter().rev() {
            let last = self.stack.len() - 1;
            let node = &mut self.stack[last];
            if node.rows.contains(row) {
                node.needs_probe = true;
                let choice = Choice {
                    row,
                    col: solution[row].into(),
                    ways: node.open[row].len(),
                };
                branch(&mut self.stack, board, &self.index, choice)?;
            }
        }
        Ok(())
    }

    /// Replaces the last node by its two halves, or drops it if it is a dead end.
    fn split_last(&mut self, board: &PackedRemainder) -> Result<()> {
        let last = self.stack.len() - 1;
        let Some(split) = self.choose_split(&self.stack[last], board.rows.len()) else {
            self.stack.pop();
            return Ok(());
        };
        let (Split::Plain(choice) | Split::Blind(choice) | Split::Hard(choice)) = split;
        let with_queen = branch(&mut self.stack, board, &self.index, choice)?;
        with_queen.needs_probe = !matches!(split, Split::Plain(_));
        self.stack[last].needs_probe |= matches!(split, Split::Hard(_));
        Ok(())
    }

    /// The board has `size` free rows in all.
    fn choose_split(&self, node: &Node, size: usize) -> Option<Split> {
        let tightest = node.tightest(size)?;
        let top = node.rows.first()?;
        // A forced queen leaves the solutions, and their order, as they are.
        if tightest.ways == 1 {
            return Some(Split::Plain(tightest));
        }
        if self.order == Order::Lexicographic {
            return node.first_from(top, 0).map(Split::Blind);
        }
        if node.is_hard {
            // The known solution comes first.
            let start = self.probe.witness().map_or(0, |known| known[tightest.row]);
            return node.first_from(tightest.row, start.into()).map(Split::Hard);
        }
        let is_far_tighter = tightest.ways == 2 || 2 * tightest.ways <= node.open[top].len();
        if is_far_tighter || node.is_tight() || node.rows.len() > TOP_DOWN_ROWS {
            return Some(Split::Plain(tightest));
        }
        node.scattered_in(top, size).map(Split::Blind)
    }
}

/// A square to branch on, and which of the two halves need a probe.
#[derive(Clone, Copy)]
enum Split {
    /// On the tightest line, as a probe itself would branch. Neither does.
    Plain(Choice),
    /// On the top row, though a tighter line may be failing. The half with the queen does.
    Blind(Choice),
    /// Of a node on which plain branching has already proved too slow. Both do.
    Hard(Choice),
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
        let middle = WideLines::below(size - col) - WideLines::below(col);
        let mut node = root;
        node.open[last] &= middle;
        for row in (root.rows - middle).iter() {
            node.open[row] = node.open[row].without(0).without(last);
        }
        node.place(board, index, 0, col);
        nodes.try_push(node)?;
    }
    Ok(nodes)
}
