//! Timing random positions of a plan, each in a fraction of a second however large the board.
//!
//! A long position is timed on a share of its classes. With one pivot class in g, vectors are cut
//! at one g-th of their bytes, which gives about the tree and the number of vectors of the whole
//! pivot. With one streamed class in f, the join takes one f-th of the time.

use super::cost::class_size;
use super::grid::Symmetry;
use super::plan::{Group, Plan};
use super::positions::{Position, Rows, longest_run, positions};
use super::terms::{Terms, layouts};
use super::worker::Table;
use crate::count::join::Scratch;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::random::Random;
use crate::run::Watch;
use crate::simd::Backend;
use std::time::Instant;

/// Units whose positions are counted, at even steps of the guessed cost.
const SURVEYED: usize = 4096;

/// A join is thinned to about this many guessed nanoseconds, and a pivot to about this many
/// placements.
const LONGEST_JOIN: f64 = 8e6;
const LARGEST_PIVOT: f64 = 3e5;

/// The sum of a position is timed on at most this many sets of even and of odd columns.
const MOST_SUMMED: usize = 512;

pub(in crate::count) struct Timer<'a> {
    plan: &'a Plan,
    /// Units, each with the guessed nanoseconds that it and those before it stand for.
    survey: Vec<(u64, f64)>,
    scratch: Scratch,
    table: Vec<u32>,
}

fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, f64)> {
    let start = Instant::now();
    work().map(|result| (result, start.elapsed().as_secs_f64()))
}

impl<'a> Timer<'a> {
    /// The plan must have a unit.
    pub(in crate::count) fn new(
        plan: &'a Plan,
        random: &mut Random,
        watch: &Watch<'_>,
    ) -> Result<Self> {
        let (mut survey, mut cost, step) = (
            Vec::new(),
            0.0,
            plan.cost(0..plan.units()) / SURVEYED as f64,
        );
        for index in 0..SURVEYED {
            watch.poll()?;
            let unit = plan.unit_at((index as f64 + random.fraction()) / SURVEYED as f64);
            let (group, positions) = positions_of(plan, unit)?;
            cost += step * positions.len() as f64 * group.position_cost / group.cost;
            survey.try_push((unit, cost))?;
        }
        Ok(Self {
            plan,
            survey,
            scratch: Scratch::default(),
            table: Vec::new(),
        })
    }

    /// The seconds that the whole plan would take on one thread, to judge by one position: the one
    /// that is at work once a fraction of the guessed cost is spent.
    pub(in crate::count) fn sample(
        &mut self,
        fraction: f64,
        random: &mut Random,
        watch: &Watch<'_>,
    ) -> Result<f64> {
        let whole = self.survey[SURVEYED - 1].1;
        let Some(&(unit, _)) = self
            .survey
            .iter()
            .find(|surveyed| surveyed.1 > fraction * whole)
        else {
            return Ok(0.0);
        };
        let (grid, (group, positions)) = (&self.plan.grid, positions_of(self.plan, unit)?);
        let position = positions[random.below(positions.len())];
        let runs = std::iter::successors(Some(0), |&start| {
            Some(start + longest_run(grid, &positions[start..]).1)
                .filter(|&end| end < positions.len())
        });
        let mut total = self.time_sum(group, watch)? * runs.count() as f64 / positions.len() as f64;
        for (colour, layout) in layouts(grid, self.plan.columns(group))?.iter().enumerate() {
            let rows = position.rows(grid)[colour];
            let classes = layout.blocks[0].classes.len() + layout.blocks[1].classes.len();
            let placements = classes as f64 * class_size(grid, rows.pivot.count_ones());
            let pivot_step = ((placements / LARGEST_PIVOT) as usize)
                .next_power_of_two()
                .min(16);
            let stream_step = ((group.position_cost / LONGEST_JOIN) as usize)
                .min(layout.streamed.len() / 32)
                .max(1);
            let table = Table {
                grid,
                colour,
                rows,
                layout: &layout.thinned(pivot_step, stream_step)?,
                watch,
            };
            let ((pivots, _), building) = seconds(|| table.pivots(pivot_step))?;
            let ((stream, _), listing) = seconds(|| table.stream())?;
            let mut fill = || {
                table.fill(
                    Backend::chosen(),
                    (&pivots, &stream),
                    stream_step,
                    &mut self.scratch,
                    &mut self.table,
                )
            };
            // A short join is run twice, since a real count finds its memory ready.
            let first = seconds(&mut fill)?.1;
            let joining = if first < 5e-3 {
                seconds(fill)?.1
            } else {
                first
            };

            // Each step happens once for all the positions that share its result.
            let all =
                memory::collect(positions.iter().map(|position| position.rows(grid)[colour]))?;
            let changes = |part: fn(&Rows) -> (u32, u32, i32)| {
                all.chunk_by(|a, b| part(a) == part(b)).count() as f64 / all.len() as f64
            };
            let units = (group.units.end - group.units.start) as f64;
            let units_per_stream = if grid.symmetry == Symmetry::None {
                units
            } else {
                f64::from(grid.n / 2)
            };
            total += joining
                * stream_step as f64
                * changes(|rows| (rows.pivot, rows.streamed, rows.offset));
            total += building * pivot_step as f64 * changes(|rows| (rows.pivot, 0, 0)) / units;
            total += listing * (stream_step as f64).sqrt() * changes(|rows| (0, rows.streamed, 0))
                / units_per_stream;
        }
        Ok(total / group.position_cost * whole)
    }

    /// The seconds of one position's sum of products.
    fn time_sum(&mut self, group: &Group, watch: &Watch<'_>) -> Result<f64> {
        let all = self.plan.columns(group);
        let some = all.map(|sets| &sets[..sets.len().min(MOST_SUMMED)]);
        let terms = Terms::new(&self.plan.grid, group.even_rows, some, watch)?;
        let tables = [
            memory::filled(terms.layouts[0].len, 1)?,
            memory::filled(terms.layouts[1].len, 1)?,
        ];
        let sum = || {
            seconds(|| {
                terms
                    .sum([&tables[0], &tables[1]], watch)
                    .map(std::hint::black_box)
            })
        };
        sum()?;
        Ok(
            sum()?.1 * (all[0].len() * all[1].len()) as f64
                / (some[0].len() * some[1].len()) as f64,
        )
    }
}

fn positions_of(plan: &Plan, unit: u64) -> Result<(&Group, Vec<Position>)> {
    let (group, odd_rows) = plan.unit(unit);
    let group = &plan.groups[group];
    Ok((group, positions(&plan.grid, group.even_rows, odd_rows)?))
}
