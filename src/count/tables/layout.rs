//! Which pairs of classes a colour's table holds, and where.
//!
//! On a board with constraints it holds every pair that a term needs. On an empty board a colour's
//! count stays the same when all its queens are moved sideways or mirrored, so the table keeps only
//! a canonical form of each pair:
//!
//! 1. Mirror both classes, if that gives the streamed one a lesser shape.
//! 2. Move both left, until one of them touches the edge.
//!
//! No canonical pair has both classes away from the edge, so the table is two rectangles:
//!
//! ```text
//!                              streamed classes
//!                              at the edge   the others
//! pivot classes at the edge    x x x x x     x x x x x      one block
//! the others                   x x x x x                    another
//! ```
//!
//! On the largest boards a block is cut into several, and the streamed classes into *strips*. Each has
//! a pivot or a stream of its own, which bounds the memory that those take.
//!
//! Mirroring must take each quadrant to itself, so the two need the same centre. On an odd board
//! they have it. On an even board the pivot's quadrant gets a spare column, beyond the edge:
//!
//! ```text
//! n = 5    first colour    P S P S P        n = 4    first colour      P S P S (P)
//!          second colour   S P S P S                 second colour   (P) S P S P
//! ```

use crate::error::Result;
use crate::memory::{self, Grow};
use crate::sort::sort_by_key;
use crate::split::colour::{ByColour, Colour};
use crate::split::cost::{class_size, density};
use crate::split::grid::Grid;
use crate::split::halves::{HalfSet, Parity};
use crate::split::join::{Class, Density, Side, Table, TableRow};
use crate::split::plan::ColumnSets;
use crate::split::symmetry::Symmetry;
use std::ops::Range;

/// About the most placements in a pivot and in a stream. To build either takes 30 bytes for each. A
/// smaller pivot would have a shallower tree, and so be slower to join.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub pivot: f64,
    pub stream: f64,
}

impl Bounds {
    pub(super) const USUAL: Self = Self {
        pivot: 14e6,
        stream: 4e6,
    };
}

/// The columns of a colour's two quadrants: one line of the last picture above.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    colour: Colour,
    pivot_width: usize,
    pub streamed_width: usize,
    /// Where the streamed column c lies from the pivot's column c.
    pub streamed_side: Side,
    /// 1 if the pivot's column 0 is the spare one, and otherwise 0.
    spare_on_left: usize,
    /// The board's columns without a queen, in each quadrant.
    free_pivot_columns: HalfSet,
    free_streamed_columns: HalfSet,
    /// Whether classes may be moved and mirrored.
    is_movable: bool,
}

/// A class, and how many columns it may move left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Movable {
    margin: u8,
    columns: HalfSet,
}

/// A pivot's class, ready for [`Layout::index`]. Its partner decides which way it is to face.
#[derive(Clone, Copy)]
pub(super) struct PivotClass {
    plain: Movable,
    mirrored: Movable,
}

/// A streamed class, ready for [`Layout::index`]. Neighbours in this order are near in the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StreamedClass {
    /// Whether step 1 has mirrored it.
    is_mirrored: bool,
    class: Movable,
}

impl Frame {
    fn new(grid: &Grid, colour: Colour) -> Self {
        let has_spare = grid.symmetry == Symmetry::EvenBoard;
        let is_pivot_odd = colour.pivot_columns() == Parity::Odd;
        Self {
            colour,
            pivot_width: grid.widths()[colour.pivot_columns()] + usize::from(has_spare),
            streamed_width: grid.widths()[colour.streamed_columns()],
            streamed_side: if is_pivot_odd && !has_spare {
                Side::Left
            } else {
                Side::Right
            },
            spare_on_left: usize::from(is_pivot_odd && has_spare),
            free_pivot_columns: grid.half_columns()[colour.pivot_columns()],
            free_streamed_columns: grid.half_columns()[colour.streamed_columns()],
            is_movable: grid.is_empty(),
        }
    }

    /// This colour's pivot class, given which of that quadrant's columns the first colour takes.
    pub(super) fn pivot_class(self, taken_by_first: HalfSet) -> PivotClass {
        let own = self.own_columns(taken_by_first, self.free_pivot_columns);
        let columns = own.moved_on(self.spare_on_left);
        PivotClass {
            plain: self.movable(columns),
            mirrored: self.movable(columns.mirrored(self.pivot_width)),
        }
    }

    /// This colour's streamed class, given which of that quadrant's columns the first colour takes.
    pub(super) fn streamed_class(self, taken_by_first: HalfSet) -> StreamedClass {
        let columns = self.own_columns(taken_by_first, self.free_streamed_columns);
        let mirrored = columns.mirrored(self.streamed_width);
        let is_mirrored = self.is_movable && mirrored.shape() < columns.shape();
        StreamedClass {
            is_mirrored,
            class: self.movable(if is_mirrored { mirrored } else { columns }),
        }
    }

    fn own_columns(self, taken_by_first: HalfSet, free: HalfSet) -> HalfSet {
        match self.colour {
            Colour::First => taken_by_first,
            Colour::Second => free - taken_by_first,
        }
    }

    fn movable(self, columns: HalfSet) -> Movable {
        let margin = if self.is_movable { columns.margin() } else { 0 };
        Movable {
            margin: margin as u8,
            columns,
        }
    }

    /// Every class on a board with constraints counts as at the edge, since none can move.
    fn is_at_edge(self, class: Class) -> bool {
        self.movable(class.0).margin == 0
    }

    /// How many of the classes are at the edge, given that those come first.
    fn count_at_edge(self, classes: &[Class]) -> usize {
        classes.partition_point(|&class| self.is_at_edge(class))
    }

    /// Every canonical form that the pivot classes for these sets of columns may take, ascending.
    fn pivot_forms(self, sets: &[HalfSet]) -> Result<Vec<Class>> {
        let classes = sets.iter().map(|&set| self.pivot_class(set));
        let plain = classes.clone().map(|class| class.plain);
        let mirrored = classes.map(|class| class.mirrored);
        with_moves(plain.chain(mirrored.filter(|_| self.is_movable)))
    }

    /// Likewise for streamed classes.
    fn streamed_forms(self, sets: &[HalfSet]) -> Result<Vec<Class>> {
        with_moves(sets.iter().map(|&set| self.streamed_class(set).class))
    }
}

/// The classes, and each of them moved left by any amount; ascending, and once each.
fn with_moves(classes: impl Iterator<Item = Movable>) -> Result<Vec<Class>> {
    let moves = |class: Movable| {
        (0..=class.margin).map(move |shift| Class(class.columns.moved_back(shift.into())))
    };
    let mut all = memory::collect(classes.flat_map(moves))?;
    all.sort_unstable();
    all.dedup();
    Ok(all)
}

/// A rectangle of the table: some pivot classes, each with the first few streamed classes.
pub(super) struct Block {
    pub rows: Vec<TableRow>,
    pub streamed_classes: usize,
}

pub(super) struct Layout {
    pub frame: Frame,
    /// The table's columns. The classes at the edge come first.
    pub streamed: Vec<Class>,
    /// The streamed classes in each strip but the last.
    strip_len: usize,
    pub blocks: Vec<Block>,
    pub density: Density,
    /// The entries in a table.
    pub len: usize,
    /// By a canonical class's [`index`](HalfSet::index): where its row starts, and its column.
    row_starts: Vec<u32>,
    columns: Vec<u32>,
}

/// The layouts of both colours' tables, with an entry for each term.
pub(super) fn layouts(
    grid: &Grid,
    sets: ColumnSets<'_>,
    bounds: Bounds,
) -> Result<ByColour<Layout>> {
    Ok(ByColour {
        first: Layout::new(grid, Colour::First, sets, bounds)?,
        second: Layout::new(grid, Colour::Second, sets, bounds)?,
    })
}

impl Layout {
    fn new(grid: &Grid, colour: Colour, sets: ColumnSets<'_>, bounds: Bounds) -> Result<Self> {
        let frame = Frame::new(grid, colour);
        let mut streamed = frame.streamed_forms(sets[colour.streamed_columns()])?;
        let mut pivots = frame.pivot_forms(sets[colour.pivot_columns()])?;
        for classes in [&mut streamed, &mut pivots] {
            sort_by_key(classes, |&class| (!frame.is_at_edge(class), class));
        }
        let queens_of = |classes: &[Class]| classes.first().map_or(0, |class| class.0.len());
        let queens = queens_of(&pivots) + queens_of(&streamed);
        let piece_len = |classes: &[Class], most_placements: f64| {
            let placements = classes.len() as f64 * class_size(grid, queens_of(classes));
            let pieces = (placements / most_placements) as usize + 1;
            classes.len().div_ceil(pieces).max(1)
        };

        let mut layout = Self {
            frame,
            strip_len: piece_len(&streamed, bounds.stream).next_multiple_of(Table::ROW_ALIGNMENT),
            streamed,
            blocks: Vec::new(),
            density: Density::Sparse,
            len: 0,
            row_starts: memory::filled(1 << frame.pivot_width, 0)?,
            columns: memory::filled(1 << frame.streamed_width, 0)?,
        };
        let (at_edge, inner) = pivots.split_at(frame.count_at_edge(&pivots));
        let rectangles = [
            (at_edge, layout.streamed.len()),
            (inner, frame.count_at_edge(&layout.streamed)),
        ];
        for (classes, streamed_classes) in rectangles {
            for piece in classes.chunks(piece_len(classes, bounds.pivot)) {
                layout.add_block(piece.iter().copied(), streamed_classes)?;
            }
        }
        layout.density = density(grid, queens, layout.len);

        for (column, class) in (0..).zip(&layout.streamed) {
            layout.columns[class.0.index()] = column;
        }
        for row in layout.blocks.iter().flat_map(|block| &block.rows) {
            layout.row_starts[row.class.0.index()] = row.start;
        }
        Ok(layout)
    }

    /// Adds a row for each of some pivot classes, at the end of the table.
    fn add_block(
        &mut self,
        classes: impl Iterator<Item = Class>,
        streamed_classes: usize,
    ) -> Result<()> {
        let row_len = streamed_classes.next_multiple_of(Table::ROW_ALIGNMENT);
        let mut rows = Vec::new();
        for class in classes {
            let start = self.len as u32;
            rows.try_push(TableRow { class, start })?;
            self.len += row_len;
        }
        self.blocks.try_push(Block {
            rows,
            streamed_classes,
        })
    }

    /// The strips, as ranges of the table's columns.
    pub(super) fn strips(&self) -> impl Iterator<Item = Range<usize>> {
        let end = self.streamed.len();
        let firsts = (0..end).step_by(self.strip_len);
        firsts.map(move |first| first..end.min(first + self.strip_len))
    }

    /// The index of the entry for a pair of classes.
    #[inline]
    pub(super) fn index(&self, pivot: PivotClass, streamed: StreamedClass) -> u32 {
        let pivot = if streamed.is_mirrored {
            pivot.mirrored
        } else {
            pivot.plain
        };
        let streamed = streamed.class;
        let shift = usize::from(pivot.margin.min(streamed.margin));
        let row_start = self.row_starts[pivot.columns.moved_back(shift).index()];
        row_start + self.columns[streamed.columns.moved_back(shift).index()]
    }

    /// A layout with only one pivot class in `pivot_step` and one streamed class in `stream_step`.
    /// It is for timing a sample of a join, and cannot be indexed.
    pub(super) fn thinned(&self, pivot_step: usize, stream_step: usize) -> Result<Self> {
        let streamed = memory::collect(self.streamed.iter().step_by(stream_step).copied())?;
        let mut thinned = Self {
            streamed,
            blocks: Vec::new(),
            len: 0,
            row_starts: Vec::new(),
            columns: Vec::new(),
            ..*self
        };
        for block in &self.blocks {
            let classes = block.rows.iter().step_by(pivot_step).map(|row| row.class);
            thinned.add_block(classes, block.streamed_classes.div_ceil(stream_step))?;
        }
        Ok(thinned)
    }
}
