//! Which pairs of column sets a colour's table holds, and where.
//!
//! On an empty board an entry stays the same when all its columns are moved or mirrored, so the
//! table keeps one of each kind: the streamed columns face a fixed way, and one quadrant or the
//! other touches the left edge.
//!
//! ```text
//!                              streamed classes
//!                              at the edge   the others
//! pivot classes at the edge    x x x x x     x x x x x      block 0
//! the others                   x x x x x                    block 1
//! ```

use crate::count::lines::{first, reverse, shape};
use crate::error::Result;
use crate::memory::{self, Grow};

/// The half columns of a colour's two quadrants.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub pivot_width: u32,
    pub streamed_width: u32,
    /// Whether the streamed quadrant's column c lies just left of the pivot's.
    pub leads: bool,
    /// Whether columns may be moved and mirrored. The two quadrants then have the same centre.
    pub movable: bool,
}

/// Some pivot classes, joined with the first few streamed ones.
pub(super) struct Block {
    pub classes: Vec<u32>,
    /// Where each class's row of the table starts.
    pub starts: Vec<u32>,
    pub streamed: usize,
}

pub(super) struct Layout {
    pub frame: Frame,
    pub blocks: [Block; 2],
    pub streamed: Vec<u32>,
    /// The entries in a table.
    pub len: usize,
    /// By column set: the start of a pivot class's row, and a streamed class's place in it.
    row_of: Vec<u32>,
    column_of: Vec<u32>,
}

impl Layout {
    /// A table that can give the entry of each of these pivot classes with each of these streamed
    /// ones.
    pub(super) fn new(frame: Frame, pivots: &[u32], streamed: &[u32]) -> Result<Self> {
        let at_edge = |set: u32| !frame.movable || first(set) == 0;
        let streamed = streamed.iter().map(|&set| frame.streamed(set));
        let mut streamed =
            frame.with_moves(streamed.map(|class| class.sets[usize::from(class.faces_back)]))?;
        streamed.sort_unstable_by_key(|&set| (!at_edge(set), set));
        let taken = [
            streamed.len(),
            streamed.partition_point(|&set| at_edge(set)),
        ];
        let mut layout = Self::empty(frame, streamed, taken);
        layout.column_of = memory::filled(1 << frame.streamed_width, 0)?;
        (0..)
            .zip(&layout.streamed)
            .for_each(|(column, &set)| layout.column_of[set as usize] = column);
        layout.row_of = memory::filled(1 << frame.pivot_width, 0)?;
        for set in frame.with_moves(pivots.iter().flat_map(|&set| frame.pivot(set).sets))? {
            layout.row_of[set as usize] = layout.len as u32;
            layout.add_row(usize::from(!at_edge(set)), set)?;
        }
        Ok(layout)
    }

    /// A table of every `pivots`-th and every `streamed`-th class, for timing a sample. It cannot
    /// be indexed.
    pub(super) fn thinned(&self, pivots: usize, streamed: usize) -> Result<Self> {
        let streamed_classes = memory::collect(self.streamed.iter().step_by(streamed).copied())?;
        let mut thin = Self::empty(
            self.frame,
            streamed_classes,
            [0, 1].map(|block| self.blocks[block].streamed.div_ceil(streamed)),
        );
        for (block, from) in self.blocks.iter().enumerate() {
            from.classes
                .iter()
                .step_by(pivots)
                .try_for_each(|&set| thin.add_row(block, set))?;
        }
        Ok(thin)
    }

    /// A table with no rows yet, whose blocks take so many of the streamed classes.
    fn empty(frame: Frame, streamed: Vec<u32>, taken: [usize; 2]) -> Self {
        let blocks = taken.map(|streamed| Block {
            classes: Vec::new(),
            starts: Vec::new(),
            streamed,
        });
        Self {
            frame,
            blocks,
            streamed,
            len: 0,
            row_of: Vec::new(),
            column_of: Vec::new(),
        }
    }

    fn add_row(&mut self, block: usize, class: u32) -> Result<()> {
        let block = &mut self.blocks[block];
        block.classes.try_push(class)?;
        block.starts.try_push(self.len as u32)?;
        self.len += block.streamed.next_multiple_of(8);
        Ok(())
    }

    /// The index of the entry for a pivot class and a streamed one.
    #[inline]
    pub(super) fn index(&self, pivot: Class, streamed: Class) -> u32 {
        let way = usize::from(streamed.faces_back);
        let shift = pivot.margins[way].min(streamed.margins[way]);
        self.row_of[(pivot.sets[way] >> shift) as usize]
            + self.column_of[(streamed.sets[way] >> shift) as usize]
    }
}

/// A set of columns and its mirror image.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Class {
    /// Whether a stream has the mirror image instead.
    faces_back: bool,
    /// How far each can move left.
    margins: [u32; 2],
    sets: [u32; 2],
}

impl Frame {
    pub(super) fn pivot(self, set: u32) -> Class {
        self.class(set, self.pivot_width)
    }

    pub(super) fn streamed(self, set: u32) -> Class {
        self.class(set, self.streamed_width)
    }

    fn class(self, set: u32, width: u32) -> Class {
        if !self.movable {
            return Class {
                sets: [set; 2],
                margins: [0; 2],
                faces_back: false,
            };
        }
        let sets = [set, reverse(set, width)];
        Class {
            sets,
            margins: sets.map(first),
            faces_back: shape(sets[1]) < shape(set),
        }
    }

    /// The sets and, if they may move, each of them further left; ascending, and once each.
    fn with_moves(self, sets: impl Iterator<Item = u32>) -> Result<Vec<u32>> {
        let moves = |set: u32| {
            (0..=if self.movable { first(set) } else { 0 }).map(move |shift| set >> shift)
        };
        let mut all = memory::collect(sets.flat_map(moves))?;
        all.sort_unstable();
        all.dedup();
        Ok(all)
    }
}
