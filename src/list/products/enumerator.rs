//! Listing the solutions of a task on one thread.
//!
//! A task's terms are a grid, with a row for each of black's sets of even columns and a column for each
//! of its sets of odd ones. White has the complements, and its pivot lies on the odd columns:
//!
//! ```text
//!           pivot's classes                   streamed classes
//! black     the piece's even sets: rows       the odd sets: columns
//! white     the odd sets: columns             the piece's even sets: rows
//! ```

use super::pairing::{ChainFollower, Chains, Followers, Quartered};
use super::tasks::{ProductTask, TaskList};
use crate::error::Result;
use crate::memory::{self, Buffer};
use crate::run::Watch;
use crate::simd::Backend;
use crate::split::cache::{Cache, Name};
use crate::split::colour::{ByColour, Colour};
use crate::split::grid::Grid;
use crate::split::halves::{ByParity, HalfSet, Halves, Parity};
use crate::split::join::{
    Class, Density, ItemPivot, Offset, PairJoin, PairScratch, PairSink, Quadrant, Recipe, Side,
    Spares, Stream, TableRow,
};
use crate::split::plan::ColumnSets;

/// The bytes of each cache.
const BUDGET: usize = 1 << 20;

/// One thread's memory.
pub(super) struct Enumerator {
    /// The row split of the last task.
    last_split: Option<u64>,
    caches: ByColour<ColourCaches>,
    chains: Chains,
    followers: Followers,
}

/// What one colour keeps from task to task.
struct ColourCaches {
    pivots: Cache<ItemPivot>,
    streams: Cache<Stream>,
    scratch: PairScratch,
}

/// All that the two joins of a task need to know.
struct JoinInputs<'a> {
    grid: &'a Grid,
    rows: ByColour<Halves>,
    /// Black's.
    sets: ColumnSets<'a>,
    piece: usize,
    backend: Backend,
    watch: &'a Watch<'a>,
}

impl Enumerator {
    pub(super) fn new() -> Self {
        Self {
            last_split: None,
            caches: ByColour::from_fn(|_| ColourCaches {
                pivots: Cache::new(BUDGET, ItemPivot::bytes),
                streams: Cache::new(BUDGET, Stream::bytes),
                scratch: PairScratch::default(),
            }),
            chains: Chains::default(),
            followers: Followers::default(),
        }
    }

    /// Appends a task's solutions. It takes a few milliseconds at most. After a failure the enumerator
    /// is of no more use.
    pub(super) fn list(
        &mut self,
        tasks: &TaskList,
        task: ProductTask,
        backend: Backend,
        solutions: &mut Buffer<Quartered>,
        watch: &Watch<'_>,
    ) -> Result<()> {
        self.forget_what_cannot_serve(tasks, task);
        let plan = &tasks.plan;
        let group = plan.unit(task.split).group;
        let black = task.rows.interleaved();
        let inputs = JoinInputs {
            grid: &plan.grid,
            rows: ByColour {
                first: task.rows,
                second: Halves::of(plan.grid.rows - black),
            },
            sets: ByParity {
                even: &tasks.pieces[group.section][task.piece].sets,
                odd: plan.column_sets(group).odd,
            },
            piece: task.piece,
            backend,
            watch,
        };

        // The colour with more queens has fewer placements.
        let chained = match 2 * black.len() > plan.grid.queens() {
            true => Colour::First,
            false => Colour::Second,
        };
        self.chains
            .reset(inputs.sets.even.len() * inputs.sets.odd.len())?;
        self.caches[chained].join(&inputs, chained, &mut self.chains)?;
        if self.chains.is_empty() {
            return Ok(());
        }
        let mut product = ChainFollower {
            chains: &self.chains,
            chained,
            followers: &mut self.followers,
            solutions,
        };
        self.caches[chained.other()].join(&inputs, chained.other(), &mut product)
    }

    /// A pivot serves one group of the plan, and a stream one section.
    fn forget_what_cannot_serve(&mut self, tasks: &TaskList, task: ProductTask) {
        let Some(last_split) = self.last_split.replace(task.split) else {
            return;
        };
        let last = tasks.plan.unit(last_split).group;
        let group = tasks.plan.unit(task.split).group;
        for colour in Colour::BOTH {
            if last.units != group.units {
                self.caches[colour].pivots.clear();
            }
            if last.section != group.section {
                self.caches[colour].streams.clear();
            }
        }
    }
}

impl ColourCaches {
    fn join(
        &mut self,
        inputs: &JoinInputs<'_>,
        colour: Colour,
        sink: &mut impl PairSink,
    ) -> Result<()> {
        let rows = inputs.rows[colour];
        let pivot_name = inputs.name(colour, rows.even, colour.pivot_columns());
        let stream_name = inputs.name(colour, rows.odd, colour.streamed_columns());
        inputs.backend.run_wide(PairJoin {
            pivot: self.pivots.get(pivot_name, || inputs.pivot(colour))?,
            stream: self.streams.get(stream_name, || inputs.stream(colour))?,
            offset: Offset {
                rows: 0,
                side: match colour {
                    Colour::First => Side::Right,
                    Colour::Second => Side::Left,
                },
            },
            column_step: inputs.step(colour.streamed_columns()),
            sink,
            scratch: &mut self.scratch,
            watch: inputs.watch,
        })
    }
}

impl JoinInputs<'_> {
    fn name(&self, colour: Colour, rows: HalfSet, columns: Parity) -> Name {
        Name {
            colour,
            rows,
            // Only the sets of even columns are cut into pieces.
            piece: match columns {
                Parity::Even => self.piece,
                Parity::Odd => 0,
            },
        }
    }

    /// How far apart in the grid the terms of neighbouring sets of even, or of odd, columns lie.
    fn step(&self, columns: Parity) -> u32 {
        match columns {
            Parity::Even => self.sets.odd.len() as u32,
            Parity::Odd => 1,
        }
    }

    fn classes(&self, colour: Colour, columns: Parity) -> impl Iterator<Item = Class> {
        let free = self.grid.half_columns()[columns];
        self.sets[columns].iter().map(move |&black| match colour {
            Colour::First => Class(black),
            Colour::Second => Class(free - black),
        })
    }

    fn pivot(&self, colour: Colour) -> Result<ItemPivot> {
        let columns = colour.pivot_columns();
        let quadrant = Quadrant {
            rows: self.rows[colour].even,
            open: self.grid.open(Parity::Even, columns),
        };
        let rows = (0..).zip(self.classes(colour, columns));
        let rows = memory::collect(rows.map(|(row, class)| TableRow {
            class,
            start: row * self.step(columns),
        }))?;
        let recipe = Recipe {
            streamed_queens: self.rows[colour].odd.len(),
            streamed_width: self.grid.widths()[columns.other()],
            density: Density::Sparse,
            backend: self.backend,
            thinning: 1,
        };
        ItemPivot::new(quadrant, &rows, recipe, self.watch)
    }

    fn stream(&self, colour: Colour) -> Result<Stream> {
        let columns = colour.streamed_columns();
        let quadrant = Quadrant {
            rows: self.rows[colour].odd,
            open: self.grid.open(Parity::Odd, columns),
        };
        let classes = memory::collect(self.classes(colour, columns))?;
        Stream::new(
            quadrant,
            &classes,
            self.backend,
            &mut Spares::default(),
            self.watch,
        )
    }
}
