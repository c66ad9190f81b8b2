//! Computing the value of a unit on one thread. Consecutive units cost least, since they share
//! pivots and streams.

use super::cache::Cache;
use super::cost::is_sparse;
use super::grid::{Grid, Symmetry};
use super::layout::Layout;
use super::plan::Plan;
use super::positions::{Rows, longest_run, positions};
use super::terms::Terms;
use crate::count::join::{Join, Offset, Pivot, Quadrant, Recipe, Scratch, Stream, check_entries};
use crate::count::lines;
use crate::error::Result;
use crate::memory;
use crate::run::Watch;
use crate::simd::Backend;

pub(in crate::count) struct Worker<'a> {
    plan: &'a Plan,
    backend: Backend,
    /// What the terms and pivots were made for, and what the streams were made for.
    pivots_for: Option<usize>,
    streams_for: Option<(usize, u32)>,
    terms: Option<Terms>,
    pivots: Cache<[Pivot; 2]>,
    streams: Cache<Stream>,
    tables: [Vec<u32>; 2],
    /// Several tables of one colour, added up.
    summed: Vec<u32>,
    scratch: Scratch,
}

impl<'a> Worker<'a> {
    pub(in crate::count) fn new(plan: &'a Plan, backend: Backend) -> Self {
        let budget = if plan.grid.n <= 24 {
            48 << 20
        } else {
            400 << 20
        };
        Self {
            plan,
            backend,
            pivots_for: None,
            streams_for: None,
            terms: None,
            pivots: Cache::new(budget),
            streams: Cache::new(budget),
            tables: Default::default(),
            summed: Vec::new(),
            scratch: Scratch::default(),
        }
    }

    /// The weighted number of solutions in a unit. After a failure the worker is of no more use.
    pub(in crate::count) fn value(&mut self, unit: u64, watch: &Watch<'_>) -> Result<u128> {
        let (plan, grid) = (self.plan, &self.plan.grid);
        let (index, odd_rows) = plan.unit(unit);
        let group = &plan.groups[index];
        let positions = positions(grid, group.even_rows, odd_rows)?;
        if positions.is_empty() {
            return Ok(0);
        }
        let (terms_for, streams_for) = match grid.symmetry {
            Symmetry::None => (group.balance, (group.balance, 0)),
            _ => (index, (index, lines::necklace(odd_rows, grid.widths()[1]))),
        };
        if self.pivots_for.replace(index) != Some(index) {
            self.pivots.clear();
        }
        if self.streams_for != Some(streams_for) {
            self.streams.clear();
        }
        self.terms
            .take_if(|_| self.streams_for.is_none_or(|old| old.0 != terms_for));
        self.streams_for = Some(streams_for);
        let terms = match &mut self.terms {
            Some(terms) => terms,
            none => none.insert(Terms::new(
                grid,
                group.even_rows,
                plan.columns(group),
                watch,
            )?),
        };
        let (mut value, mut held, mut rest) = (0, [None; 2], &positions[..]);
        while !rest.is_empty() {
            // Positions that share one colour's table need one sum of products, with the other's
            // tables added up.
            let (shared, len) = longest_run(grid, rest);
            for (index, position) in rest[..len].iter().enumerate() {
                for (colour, rows) in position.rows(grid).into_iter().enumerate() {
                    if held[colour].replace(rows) != Some(rows) {
                        let table = Table {
                            grid,
                            colour,
                            rows,
                            layout: &terms.layouts[colour],
                            watch,
                        };
                        let pivots = self.pivots.get((colour, rows.pivot), || table.pivots(1))?;
                        let stream = self
                            .streams
                            .get((colour, rows.streamed), || table.stream())?;
                        table.fill(
                            self.backend,
                            (pivots, stream),
                            1,
                            &mut self.scratch,
                            &mut self.tables[colour],
                        )?;
                    }
                }
                if len > 1 {
                    add_table(
                        &mut self.summed,
                        &self.tables[1 - shared],
                        index == 0,
                        watch,
                    )?;
                }
            }
            let tables = [0, 1].map(|colour| {
                if colour == shared || len == 1 {
                    &self.tables[colour][..]
                } else {
                    &self.summed
                }
            });
            value += u128::from(rest[0].weight) * terms.sum(tables, watch)?;
            rest = &rest[len..];
        }
        Ok(value)
    }
}

/// Adds a table to a sum of tables, or starts a new sum with it.
fn add_table(sum: &mut Vec<u32>, table: &[u32], is_first: bool, watch: &Watch<'_>) -> Result<()> {
    if is_first {
        memory::renew(sum, table.len())?;
    }
    let mut seen = 0;
    for (start, entries) in (0..).step_by(1 << 20).zip(table.chunks(1 << 20)) {
        watch.poll()?;
        if is_first {
            sum.extend_from_slice(entries);
            continue;
        }
        for (sum, entry) in sum[start..].iter_mut().zip(entries) {
            *sum += entry;
            seen |= *sum;
        }
    }
    check_entries(seen >> 31 != 0)
}

/// The steps that make one colour's table for one set of rows.
pub(super) struct Table<'a> {
    pub grid: &'a Grid,
    pub colour: usize,
    pub rows: Rows,
    pub layout: &'a Layout,
    pub watch: &'a Watch<'a>,
}

impl Table<'_> {
    /// A pivot for each block of the layout, and their size in bytes.
    pub(super) fn pivots(&self, thinning: usize) -> Result<([Pivot; 2], usize)> {
        let quadrant = Quadrant {
            rows: self.rows.pivot,
            open: &self.grid.open[0][self.colour],
        };
        let streamed = (
            self.rows.streamed.count_ones(),
            self.layout.frame.streamed_width,
        );
        let queens = self.rows.pivot.count_ones() + streamed.0;
        let recipe = Recipe {
            streamed,
            is_sparse: is_sparse(self.grid, queens),
            thinning,
        };
        let pivot = |block: usize| {
            let block = &self.layout.blocks[block];
            Pivot::new(
                quadrant,
                (&block.classes, &block.starts),
                recipe,
                self.watch,
            )
        };
        let pivots = [pivot(0)?, pivot(1)?];
        let bytes = pivots[0].bytes() + pivots[1].bytes();
        Ok((pivots, bytes))
    }

    /// The stream, and its size in bytes.
    pub(super) fn stream(&self) -> Result<(Stream, usize)> {
        let quadrant = Quadrant {
            rows: self.rows.streamed,
            open: &self.grid.open[1][1 - self.colour],
        };
        let stream = Stream::new(quadrant, &self.layout.streamed, self.watch)?;
        let bytes = stream.bytes();
        Ok((stream, bytes))
    }

    pub(super) fn fill(
        &self,
        backend: Backend,
        (pivots, stream): (&[Pivot; 2], &Stream),
        prepare_every: usize,
        scratch: &mut Scratch,
        table: &mut Vec<u32>,
    ) -> Result<()> {
        let Layout {
            frame, blocks, len, ..
        } = self.layout;
        memory::renew(table, *len)?;
        while table.len() < *len {
            self.watch.poll()?;
            table.resize((table.len() + (1 << 20)).min(*len), 0);
        }
        pivots.iter().zip(blocks).try_for_each(|(pivot, block)| {
            backend.run(Join {
                pivot,
                stream,
                classes: block.streamed,
                rows: self.rows.streamed,
                width: frame.streamed_width,
                offset: Offset {
                    rows: self.rows.offset,
                    leads: frame.leads,
                },
                prepare_every,
                table,
                scratch,
                watch: self.watch,
            })
        })
    }
}
