//! Whether a node of the search holds any solution, asked a little at a time.
//!
//! Most nodes are settled by a few steps of branching on the tightest line. One that is not goes to
//! the solver's portfolio, which takes longer to set up and is far stronger.

use super::node::{Chosen, ColumnIndex, Node, branch};
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::random::Random;
use crate::run::{Meter, Watch};
use crate::solve::{Graph, Portfolio, Verdict};

/// A step of branching, in a [`Meter`]'s units.
pub(super) const WORK_OF_A_STEP: u64 = 20;
/// Branching gets so many steps for each row to fill, which take about as long as setting up the
/// portfolio.
const STEPS_PER_ROW: usize = 16;
/// The portfolio's work in one call.
const WORK_OF_A_TURN: u64 = 1 << 14;

#[derive(Debug)]
pub(super) struct Probe {
    stage: Stage,
    /// The nodes that branching has still to visit, the next last.
    stack: Vec<Node>,
    /// The last solution found. A node that holds it needs no work.
    witness: Option<Chosen>,
}

#[derive(Debug)]
enum Stage {
    Idle,
    Branching { steps_left: usize },
    Solving(Portfolio),
}

impl Probe {
    pub(super) fn new() -> Self {
        Self {
            stage: Stage::Idle,
            stack: Vec::new(),
            witness: None,
        }
    }

    /// The last solution that was found.
    pub(super) fn witness(&self) -> Option<&Chosen> {
        self.witness.as_ref()
    }

    /// Does a little of the work on a node, which must stay the same until the verdict is other
    /// than `NotYet`. After a failure, the work starts again.
    pub(super) fn advance(
        &mut self,
        node: &mut Node,
        board: &PackedRemainder,
        index: &ColumnIndex,
        watch: &Watch<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        let verdict = self.step(node, board, index, watch, meter);
        if !matches!(verdict, Ok(Verdict::NotYet)) {
            self.stage = Stage::Idle;
        }
        verdict
    }

    fn step(
        &mut self,
        node: &mut Node,
        board: &PackedRemainder,
        index: &ColumnIndex,
        watch: &Watch<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        match &mut self.stage {
            Stage::Idle => {
                let is_held = |witness| node.holds(witness, board.rows.len());
                if self.witness.as_ref().is_some_and(is_held) {
                    return Ok(Verdict::Solved);
                }
                node.is_hard = false;
                self.stack.clear();
                self.stack.try_push(*node)?;
                let steps_left = STEPS_PER_ROW * node.rows.len();
                self.stage = Stage::Branching { steps_left };
            }
            Stage::Branching { steps_left: 0 } => {
                node.is_hard = true;
                self.stage = Stage::Solving(portfolio_for(node, board, meter)?);
            }
            Stage::Branching { steps_left } => {
                *steps_left -= 1;
                return self.branch(board, index);
            }
            Stage::Solving(portfolio) => {
                let verdict = portfolio.advance_on(Some(watch), WORK_OF_A_TURN, meter)?;
                if verdict == Verdict::Solved {
                    let witness = self.witness.insert(node.chosen);
                    portfolio.each_queen(|queen| {
                        let row = board.rows.partition_point(|&row| row < queen.row);
                        let col = board.columns.partition_point(|&col| col < queen.col);
                        witness[row] = col as u8;
                    });
                }
                return Ok(verdict);
            }
        }
        Ok(Verdict::NotYet)
    }

    fn branch(&mut self, board: &PackedRemainder, index: &ColumnIndex) -> Result<Verdict> {
        let Some(node) = self.stack.last() else {
            return Ok(Verdict::Impossible);
        };
        if node.rows.is_empty() {
            self.witness = Some(node.chosen);
            return Ok(Verdict::Solved);
        }
        match node.tightest(board.rows.len()) {
            Some(choice) => _ = branch(&mut self.stack, board, index, choice)?,
            None => _ = self.stack.pop(),
        }
        Ok(Verdict::NotYet)
    }
}

fn portfolio_for(node: &Node, board: &PackedRemainder, meter: &mut Meter<'_>) -> Result<Portfolio> {
    let rows = memory::collect(node.rows.iter().map(|row| board.rows[row]))?;
    let columns = memory::collect(node.columns.iter().map(|col| board.columns[col]))?;
    let open_in = |row: usize| node.open[row].iter().map(move |col| board.square(row, col));
    let squares = memory::collect(node.rows.iter().flat_map(open_in))?;
    let graph = Graph::of_lines(board.size() as u32, &rows, &columns, &squares, meter)?;
    Portfolio::new(graph, &mut Random::new(0))
}
