//! Estimating the CPU time of a plan from one row split, in a fraction of a second however large the
//! board. `count/estimate.rs` takes the mean of many such samples.
//!
//! This is importance sampling. A row split is drawn with a chance in proportion to its guessed cost,
//! and is timed. If it took twice its guess, the sample says that the plan will take twice its guess.
//! A poor guess makes the samples scatter more, but does not move their mean.
//!
//! Two things make the timing harder than running a row split with a stopwatch:
//!
//! - A real count reuses tables, pivots and streams. So each step is timed alone, and the row split
//!   is charged only its share of it.
//! - A row split of a large board takes minutes. So a large join is *thinned* to a few of its
//!   classes, and its time is scaled up again.

use super::colour_join::{ColourJoin, Thinning};
use super::layout::{Bounds, Layout, layouts};
use super::row_splits::{ColourRows, RowSplit, SplitRun, row_splits, runs};
use super::terms::Terms;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::random::Random;
use crate::run::{Stopwatch, Watch};
use crate::simd::Backend;
use crate::split::colour::{ByColour, Colour};
use crate::split::cost::class_size;
use crate::split::grid::Grid;
use crate::split::join::{Scratch, Spares, Table};
use crate::split::plan::{Group, Plan};

/// The units in the survey.
const SURVEYED: usize = 4096;

/// A pivot is thinned to about this many placements, but to no less than one class in so many.
const LARGEST_PIVOT: f64 = 1e6;
const MOST_PIVOT_THINNING: usize = 16;

/// A stream is thinned until the row split should take this many nanoseconds, but keeps so many
/// classes.
const LONGEST_JOIN: f64 = 6e7;
const FEWEST_STREAMED_CLASSES: usize = 128;

/// The sum of products is timed on at most this many sets of even columns, and as many of odd ones.
const MOST_SUMMED: usize = 512;

/// One unit of the survey.
struct Surveyed {
    unit: u64,
    /// The guessed nanoseconds of the plan, up to the end of the part that this unit stands for.
    cost_so_far: f64,
}

pub(in crate::count) struct Timer<'a> {
    plan: &'a Plan,
    /// The units from which samples are drawn, ascending.
    survey: Vec<Surveyed>,
    scratch: Scratch,
    spares: Spares,
    table: Table,
    summed: Table,
}

/// The CPU seconds of the steps that make one table.
#[derive(Default)]
struct StepSeconds {
    pivots: f64,
    stream: f64,
    join: f64,
    /// Adding it to the others of its run.
    adding: f64,
}

impl<'a> Timer<'a> {
    /// Surveys a plan, which must have a unit.
    ///
    /// The plan's cost supposes that every unit of a group has the mean number of row splits, though
    /// many have none. So cut the plan into parts of equal cost, take a random unit of each, and
    /// correct the part's cost by that unit's true number.
    pub(in crate::count) fn new(
        plan: &'a Plan,
        random: &mut Random,
        watch: &Watch<'_>,
    ) -> Result<Self> {
        let cost_of_part = plan.cost(0..plan.units()) / SURVEYED as f64;
        let mut survey = Vec::new();
        let mut cost_so_far = 0.0;
        for part in 0..SURVEYED {
            watch.poll()?;
            let number = plan.unit_at((part as f64 + random.fraction()) / SURVEYED as f64);
            let unit = plan.unit(number);
            let splits = row_splits(&plan.grid, unit.rows)?.len();
            let correction = splits as f64 * unit.group.split_cost / unit.group.unit_cost;
            cost_so_far += cost_of_part * correction;
            survey.try_push(Surveyed {
                unit: number,
                cost_so_far,
            })?;
        }
        Ok(Self {
            plan,
            survey,
            scratch: Scratch::default(),
            spares: Spares::default(),
            table: Table::default(),
            summed: Table::default(),
        })
    }

    /// The CPU seconds of the whole plan, to judge by a row split that lies this fraction of the way
    /// through its cost.
    pub(in crate::count) fn sample(
        &mut self,
        fraction: f64,
        random: &mut Random,
        watch: &Watch<'_>,
    ) -> Result<f64> {
        let plan_cost = self.survey[SURVEYED - 1].cost_so_far;
        let is_past = |surveyed: &&Surveyed| surveyed.cost_so_far > fraction * plan_cost;
        let Some(surveyed) = self.survey.iter().find(is_past) else {
            // No surveyed unit has a row split.
            return Ok(0.0);
        };
        let grid = &self.plan.grid;
        let unit = self.plan.unit(surveyed.unit);
        let splits = row_splits(grid, unit.rows)?;
        let drawn = random.below(splits.len());

        let run = run_with(grid, &splits, drawn);
        let mut seconds = self.time_sum(unit.group, watch)? / run.splits.len() as f64;
        let layouts = layouts(grid, self.plan.column_sets(unit.group), Bounds::USUAL)?;
        for colour in Colour::BOTH {
            let rows = memory::collect(splits.iter().map(|split| split.rows_of(colour, grid)))?;
            let steps =
                self.time_table(unit.group, colour, rows[drawn], &layouts[colour], watch)?;
            if colour != run.shared && run.splits.len() > 1 {
                seconds += steps.adding;
            }
            seconds += self.share_of(steps, unit.group, &rows, drawn);
        }
        Ok(seconds / unit.group.split_cost * plan_cost)
    }

    /// The CPU seconds of one sum of products. Its speed does not depend on what the tables hold.
    fn time_sum(&self, group: &Group, watch: &Watch<'_>) -> Result<f64> {
        let all = self.plan.column_sets(group);
        let some = all.map(|sets| &sets[..sets.len().min(MOST_SUMMED)]);
        let terms = Terms::new(&self.plan.grid, group.key, some, watch)?;
        let mut tables = ByColour::<Table>::default();
        for colour in Colour::BOTH {
            tables[colour].reset(terms.layouts[colour].len, watch)?;
        }
        let sum = || terms.sum(ByColour::from_fn(|colour| &tables[colour]), watch);

        // The first pass fills the cache.
        std::hint::black_box(sum()?);
        let stopwatch = Stopwatch::start();
        std::hint::black_box(sum()?);
        let seconds_per_term = stopwatch.seconds() / (some.even.len() * some.odd.len()) as f64;
        Ok(seconds_per_term * (all.even.len() * all.odd.len()) as f64)
    }

    /// Makes a thinned table, and says how long each step would take for the whole one.
    fn time_table(
        &mut self,
        group: &Group,
        colour: Colour,
        rows: ColourRows,
        layout: &Layout,
        watch: &Watch<'_>,
    ) -> Result<StepSeconds> {
        let thinning = self.thinning(group, rows, layout);
        let join = ColourJoin {
            grid: &self.plan.grid,
            colour,
            rows,
            layout: &layout.thinned(thinning.pivot, thinning.stream)?,
            thinning,
            backend: Backend::chosen(),
            watch,
        };

        let mut seconds = StepSeconds::default();
        let mut streams = Vec::new();
        for strip in join.layout.strips() {
            streams.try_push(timed(&mut seconds.stream, || {
                join.stream(strip, &mut self.spares)
            })?)?;
        }
        // A real count has the table's memory already.
        self.table.reset(join.layout.len, watch)?;
        timed(&mut seconds.join, || {
            self.table.reset(join.layout.len, watch)
        })?;
        for block in &join.layout.blocks {
            let pivot = timed(&mut seconds.pivots, || join.pivot(block, &mut self.spares))?;
            for (strip, stream) in join.strips_of(block).zip(&streams) {
                // It is run only once. A second time, the CPU would predict its branches.
                timed(&mut seconds.join, || {
                    let scratch = &mut self.scratch;
                    join.join((block, &pivot), (strip, stream), &mut self.table, scratch)
                })?;
            }
        }

        self.summed.reset(join.layout.len, watch)?;
        timed(&mut seconds.adding, || self.summed.add(&self.table, watch))?;

        Ok(StepSeconds {
            adding: seconds.adding * (thinning.pivot * thinning.stream) as f64,
            pivots: seconds.pivots * thinning.pivot as f64,
            // Classes share the work on their subsets, so listing grows slower than their number.
            stream: seconds.stream * (thinning.stream as f64).sqrt(),
            // A thinned pivot has as many vectors as the whole one, so only the stream counts here.
            join: seconds.join * thinning.stream as f64,
        })
    }

    fn thinning(&self, group: &Group, rows: ColourRows, layout: &Layout) -> Thinning {
        let classes = layout
            .blocks
            .iter()
            .map(|block| block.rows.len())
            .sum::<usize>();
        let placements = classes as f64 * class_size(&self.plan.grid, rows.pivot.len());
        let pivot = (placements / LARGEST_PIVOT) as usize;
        let stream = (group.split_cost / LONGEST_JOIN) as usize;
        let most_stream_thinning = layout.streamed.len() / FEWEST_STREAMED_CLASSES;
        Thinning {
            // It must divide the lanes of a vector.
            pivot: pivot.next_power_of_two().min(MOST_PIVOT_THINNING),
            stream: stream.min(most_stream_thinning).max(1),
        }
    }

    /// The drawn row split's share of the steps, in a unit whose row splits give a colour these rows.
    fn share_of(
        &self,
        steps: StepSeconds,
        group: &Group,
        rows: &[ColourRows],
        drawn: usize,
    ) -> f64 {
        // A step is taken only when what it depends on differs from the row split before.
        let share_among_neighbours = |is_same: fn(&ColourRows, &ColourRows) -> bool| {
            let shares = |other: &&ColourRows| is_same(other, &rows[drawn]);
            let before = rows[..drawn].iter().rev().take_while(shares).count();
            let from_here = rows[drawn..].iter().take_while(shares).count();
            1.0 / (before + from_here) as f64
        };
        let joins = share_among_neighbours(|a, b| a == b);
        let pivots = share_among_neighbours(|a, b| a.pivot == b.pivot);
        let streams = share_among_neighbours(|a, b| a.streamed == b.streamed);

        // Pivots and streams also serve other units: see `counter.rs`.
        let grid = &self.plan.grid;
        let units_per_pivot = (group.units.end - group.units.start) as f64;
        let units_per_stream = if grid.is_empty() {
            // Those whose odd rows are rotations of each other.
            grid.widths().odd as f64
        } else {
            units_per_pivot
        };
        steps.join * joins
            + steps.pivots * pivots / units_per_pivot
            + steps.stream * streams / units_per_stream
    }
}

/// The run that has the row split with this index.
fn run_with<'a>(grid: &Grid, splits: &'a [RowSplit], index: usize) -> SplitRun<'a> {
    let mut end = 0;
    let reaches_it = |run: &SplitRun<'_>| {
        end += run.splits.len();
        end > index
    };
    runs(grid, splits)
        .find(reaches_it)
        .expect("runs cover every row split")
}

/// Does some work, and adds its CPU time to `seconds`.
fn timed<T>(seconds: &mut f64, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let stopwatch = Stopwatch::start();
    let result = work();
    *seconds += stopwatch.seconds();
    result
}
