//! Sorting a pivot's placements into a decision tree, so that a join can skip most pairs.
//!
//! Every placement at or below a node uses that node's diagonal. A streamed placement that uses it
//! too clashes with them all, and need not be tested there.
//!
//! ```text
//! root               the placements that are left over
//! ├─ rising 7        those that use rising diagonal 7
//! │  └─ falling 16   those that use both
//! └─ falling 15      those that use falling diagonal 15, and were not taken above
//! ```
//!
//! The tree is grown greedily. A node takes the diagonal that saves the most tests, gives a child
//! all the placements that use it, and repeats with the rest. Then it packs what it still has into
//! vectors. Placements that would not fill a vector go back up to the parent, so only the root has
//! a vector that is part empty. The shape of the tree affects speed alone.

use super::census::{ByDiagonal, count_users};
use super::diagonals::{Direction, QuadrantDiagonal};
use super::slices::Slices;
use super::stack::Stack;
use crate::board::Lines;
use crate::error::Result;
use crate::memory::Grow;
use crate::run::Watch;
use crate::simd::Register;
use std::ops::Range;

/// What it costs to filter a stream, as a share of testing it against one vector.
const FILTER_COST: f64 = 0.3;

/// Vectors packed between two polls.
const BETWEEN_POLLS: usize = 256;

/// One node of the tree. The nodes lie in preorder: each is followed by all those below it.
pub(super) struct Node {
    pub depth: usize,
    /// Used by every placement here and below. It means nothing at the root.
    pub diagonal: QuadrantDiagonal,
    /// The vectors of the node itself.
    pub vectors: Range<usize>,
    /// The index of the first later node that is not below this one.
    pub after_subtree: usize,
}

impl Node {
    /// The whole tree of a pivot that is not split.
    pub(super) fn only(vectors: usize) -> Self {
        Self {
            depth: 0,
            diagonal: QuadrantDiagonal::default(),
            vectors: 0..vectors,
            after_subtree: 1,
        }
    }
}

/// What the tree needs to know of the streams that will flow down it.
#[derive(Clone, Copy)]
pub(super) struct StreamSize {
    pub queens: usize,
    /// The columns of their quadrant.
    pub width: usize,
}

/// Packs entries into the empty `slices`, using `lanes` lanes of each vector, and returns the tree.
pub(super) fn build<R: Register>(
    stack: &mut Stack,
    stream: StreamSize,
    lanes: usize,
    slices: &mut Slices,
    watch: &Watch<'_>,
) -> Result<Vec<Node>> {
    slices.reserve(stack.len.div_ceil(lanes))?;
    let mut builder = Builder {
        clash_chances: clash_chances(&count_users::<R>(&stack.entries, 0..stack.len), stream),
        stack,
        nodes: Vec::new(),
        slices,
        lanes,
        watch,
    };
    let no_diagonal = QuadrantDiagonal::default();
    builder.grow::<R>(0, no_diagonal, 0, Lines::below(QuadrantDiagonal::COUNT))?;
    Ok(builder.nodes)
}

struct Builder<'a> {
    stack: &'a mut Stack,
    nodes: Vec<Node>,
    slices: &'a mut Slices,
    /// The chance that a streamed placement uses each diagonal.
    clash_chances: ByDiagonal<f64>,
    /// The lanes in use in each vector.
    lanes: usize,
    watch: &'a Watch<'a>,
}

impl Builder<'_> {
    /// Makes a subtree of the entries from `start` on, which all use `diagonal`. Those that it leaves
    /// on the stack are the parent's again. `untried` has the indices of the diagonals that have not
    /// had a node, above or beside this one.
    ///
    /// It recurses once for each diagonal that the entries share, so at most 32 deep.
    fn grow<R: Register>(
        &mut self,
        start: usize,
        diagonal: QuadrantDiagonal,
        depth: usize,
        mut untried: Lines,
    ) -> Result<()> {
        let node = self.nodes.len();
        self.nodes.try_push(Node {
            depth,
            diagonal,
            vectors: 0..0,
            after_subtree: 0,
        })?;

        while let Some(best) = self.best_diagonal::<R>(start, untried) {
            untried = untried.without(best.index());
            let first_user = self.stack.move_users_to_top::<R>(start, best, self.watch)?;
            let before = self.stack.len;
            let child = self.nodes.len();
            self.grow::<R>(first_user, best, depth + 1, untried)?;
            if self.stack.len == before {
                // All came back, so the child holds nothing.
                self.nodes.truncate(child);
            }
        }

        let first_vector = self.slices.len();
        self.pack::<R>(start, depth == 0)?;
        self.nodes[node].vectors = first_vector..self.slices.len();
        self.nodes[node].after_subtree = self.nodes.len();
        Ok(())
    }

    /// The diagonal whose users, among the entries from `start` on, would save the most tests as a
    /// child. They must fill a vector, and save more than it costs to filter the stream for them.
    #[inline(never)] // Keeps its arrays out of the recursion's frames.
    fn best_diagonal<R: Register>(&self, start: usize, untried: Lines) -> Option<QuadrantDiagonal> {
        let per_vector = self.lanes;
        let own = start..self.stack.len;
        if own.len() < per_vector {
            return None;
        }
        let users = count_users::<R>(&self.stack.entries, own);
        let saving =
            |index: usize| users[index] as f64 / per_vector as f64 * self.clash_chances[index];
        let best = untried
            .iter()
            .filter(|&index| users[index] >= per_vector && saving(index) > FILTER_COST)
            .max_by(|&a, &b| saving(a).total_cmp(&saving(b)));
        best.map(QuadrantDiagonal::from_index)
    }

    /// Packs the entries from `start` on, one to a lane. The root packs them all, and another node as
    /// many as make whole vectors.
    fn pack<R: Register>(&mut self, start: usize, is_root: bool) -> Result<()> {
        let fewest = if is_root { 1 } else { self.lanes };
        while self.stack.len - start >= fewest {
            let vector = self.stack.len.saturating_sub(self.lanes)..self.stack.len;
            self.stack.len = vector.start;
            R::outline(
                #[inline(always)]
                || self.slices.push_bits::<R>(&self.stack.entries, vector),
            )?;
            if self.slices.len().is_multiple_of(BETWEEN_POLLS) {
                self.watch.poll()?;
            }
        }
        Ok(())
    }
}

/// The chance that a streamed placement uses each diagonal, supposing that its queens lie evenly
/// over a square that has the same centre as the pivot's queens. The middle diagonal of that square
/// has `width` of its squares, and each one further out has one fewer.
fn clash_chances(users: &ByDiagonal<usize>, stream: StreamSize) -> ByDiagonal<f64> {
    let width = stream.width.max(1) as f64;
    let queens_per_square = stream.queens as f64 / (width * width);
    let mut chances = [0.0; _];
    for direction in Direction::BOTH {
        let diagonals = QuadrantDiagonal::all(direction);
        let users_of = |diagonal: QuadrantDiagonal| users[diagonal.index()];
        let weighted = |diagonal: QuadrantDiagonal| diagonal.number() * users_of(diagonal);
        let uses: usize = diagonals.clone().map(users_of).sum();
        let centre = diagonals.clone().map(weighted).sum::<usize>() as f64 / uses.max(1) as f64;
        for diagonal in diagonals {
            let squares = width - (diagonal.number() as f64 - centre).abs();
            chances[diagonal.index()] = squares.max(0.0) * queens_per_square;
        }
    }
    chances
}
