//! Computing the value of a unit on one thread.
//!
//! For each row split, fill both colours' tables and sum the products of their entries. Most of this
//! file is about not doing anything twice, which is why consecutive units cost least:
//!
//! | this      | is reused                     | until                                           |
//! | --------- | ----------------------------- | ----------------------------------------------- |
//! | a table   | by the next row split         | that colour's rows change shape                 |
//! | a pivot   | by any row split of the group | the group changes                               |
//! | a stream  | by any with the same rows     | the terms change, or the odd rows' necklace     |
//! | the terms | by every row split            | the group changes; with constraints, the section |

use super::colour_join::{ColourJoin, Store, Thinning};
use super::layout::Layout;
use super::row_splits::{ColourRows, RowSplit, SplitRun, row_splits, runs};
use super::terms::Terms;
use crate::error::Result;
use crate::run::Watch;
use crate::simd::Backend;
use crate::split::colour::{ByColour, Colour};
use crate::split::grid::Grid;
use crate::split::join::Table;
use crate::split::plan::{Plan, PlanUnit};

pub(crate) struct TableCounter<'a> {
    plan: &'a Plan,
    /// The unit that the terms and the caches were last used for.
    last_unit: Option<PlanUnit<'a>>,
    terms: Option<Terms>,
    tables: Tables<'a>,
    /// Within a [`SplitRun`], one colour's table stays the same. This is the sum of the other colour's.
    summed: Table,
}

/// A table for each colour, and what it takes to fill them.
struct Tables<'a> {
    grid: &'a Grid,
    backend: Backend,
    by_colour: ByColour<Table>,
    /// The rows whose counts each table holds.
    filled_for: ByColour<Option<ColourRows>>,
    store: Store,
}

impl<'a> TableCounter<'a> {
    pub(crate) fn new(plan: &'a Plan, backend: Backend) -> Self {
        Self {
            plan,
            last_unit: None,
            terms: None,
            tables: Tables {
                grid: &plan.grid,
                backend,
                by_colour: ByColour::default(),
                filled_for: ByColour::default(),
                store: Store::new(plan.grid.n),
            },
            summed: Table::default(),
        }
    }

    /// The weighted number of solutions in a unit. After a failure the counter is of no more use.
    pub(crate) fn value(&mut self, unit: u64, watch: &Watch<'_>) -> Result<u128> {
        let grid = &self.plan.grid;
        let unit = self.plan.unit(unit);
        let splits = row_splits(grid, unit.rows)?;
        if splits.is_empty() {
            return Ok(0);
        }
        self.forget_what_cannot_serve(unit);
        let terms = match self.terms.take() {
            Some(terms) => terms,
            None => Terms::new(
                grid,
                unit.group.key,
                self.plan.column_sets(unit.group),
                watch,
            )?,
        };
        let mut value = 0;
        for run in runs(grid, &splits) {
            value += self.value_of_run(run, &terms, watch)?;
        }
        self.terms = Some(terms);
        Ok(value)
    }

    /// Applies the last column of the table above.
    fn forget_what_cannot_serve(&mut self, unit: PlanUnit<'a>) {
        let Some(last) = self.last_unit.replace(unit) else {
            return;
        };
        let grid = &self.plan.grid;
        let is_same_group = last.group.units == unit.group.units;
        // Without keys, all the groups of a section have the same sets of columns.
        let has_same_terms = if grid.is_empty() {
            is_same_group
        } else {
            last.group.section == unit.group.section
        };
        // A unit streams the rotations of its odd rows. A necklace's units are consecutive, so after
        // them its streams would only take up room.
        let necklace = |unit: PlanUnit<'_>| unit.rows.odd.necklace(grid.widths().odd);
        let has_left_necklace = grid.is_empty() && necklace(last) != necklace(unit);

        self.tables.filled_for = ByColour::default();
        if !is_same_group {
            self.tables.store.pivots.clear();
        }
        if !has_same_terms || has_left_necklace {
            self.tables.store.streams.clear();
        }
        if !has_same_terms {
            self.terms = None;
        }
    }

    /// The weighted sum of some row splits that share one colour's table. The other colour's tables
    /// are added up first, so that there is only one sum of products.
    fn value_of_run(
        &mut self,
        run: SplitRun<'_>,
        terms: &Terms,
        watch: &Watch<'_>,
    ) -> Result<u128> {
        let varying = run.shared.other();
        let needs_sum = run.splits.len() > 1;
        for (index, &split) in run.splits.iter().enumerate() {
            self.tables.fill(split, &terms.layouts, watch)?;
            let table = &mut self.tables.by_colour[varying];
            if index > 0 {
                self.summed.add(table, watch)?;
            } else if needs_sum {
                std::mem::swap(&mut self.summed, table);
                self.tables.filled_for[varying] = None;
            }
        }
        let mut tables = ByColour::from_fn(|colour| &self.tables.by_colour[colour]);
        if needs_sum {
            tables[varying] = &self.summed;
        }
        Ok(u128::from(run.splits[0].weight) * terms.sum(tables, watch)?)
    }
}

impl Tables<'_> {
    /// Makes both tables those of a row split. One that already is stays as it is.
    fn fill(
        &mut self,
        split: RowSplit,
        layouts: &ByColour<Layout>,
        watch: &Watch<'_>,
    ) -> Result<()> {
        for colour in Colour::BOTH {
            let rows = split.rows_of(colour, self.grid);
            if self.filled_for[colour] == Some(rows) {
                continue;
            }
            let join = ColourJoin {
                grid: self.grid,
                colour,
                rows,
                layout: &layouts[colour],
                thinning: Thinning::NONE,
                backend: self.backend,
                watch,
            };
            join.fill(&mut self.by_colour[colour], &mut self.store)?;
            self.filled_for[colour] = Some(rows);
        }
        Ok(())
    }
}
