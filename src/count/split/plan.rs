//! Dividing a count into numbered units of work, with a guess at the cost of each.
//!
//! A unit is a pair of half sets: even rows and odd rows for the first colour. The numbering
//! depends on the board alone, and checkpoints store it, so it must never change:
//! `docs/large-counts.md` defines it.

use super::cost::Cost;
use super::grid::{Grid, Symmetry};
use crate::count::lines;
use crate::error::Result;
use crate::memory::{self, Grow};
use std::ops::Range;

/// The units in which the first colour has the same number of queens.
#[derive(Debug)]
pub(super) struct Balance {
    /// The first colour's sets of even and of odd columns. On an empty board: by descending key.
    pub columns: [Vec<u32>; 2],
    /// Its sets of odd rows, in the order of the units.
    odd_rows: Vec<u32>,
}

/// The units with the same even rows. They share their pivots and the layout of their tables.
#[derive(Debug)]
pub(super) struct Group {
    pub balance: usize,
    pub even_rows: u32,
    /// How many of the balance's sets of even and of odd columns take part.
    pub columns: [usize; 2],
    pub units: Range<u64>,
    /// The guessed nanoseconds of a position, of a unit, and of all the groups before.
    pub position_cost: f64,
    pub cost: f64,
    cost_before: f64,
}

#[derive(Debug)]
pub(in crate::count) struct Plan {
    pub(super) grid: Grid,
    pub(super) balances: Vec<Balance>,
    pub(super) groups: Vec<Group>,
}

impl Plan {
    /// Takes milliseconds at most.
    pub(in crate::count) fn new(grid: Grid) -> Result<Self> {
        let [even_rows, _] = grid.half_rows().map(u32::count_ones);
        let [even_columns, odd_columns] = grid.half_columns().map(u32::count_ones);
        let queens = grid.rows.count_ones();
        // The second colour's even rows take odd columns, and the first colour's odd rows take the
        // rest of those.
        let sizes = (0..=even_rows.min(even_columns))
            .filter_map(|even| Some([even, (odd_columns + even).checked_sub(even_rows)?]));
        let mut sizes = memory::collect(sizes.filter(|&[even, odd]| {
            let mirrored = grid.symmetry == Symmetry::Even && 2 * (even + odd) > queens;
            odd <= queens - even_rows && !mirrored && grid.has_room_for(even + odd)
        }))?;
        sizes.sort_unstable_by_key(|&[even, odd]| (queens.abs_diff(2 * (even + odd)), even));
        let mut plan = Self {
            grid,
            balances: Vec::new(),
            groups: Vec::new(),
        };
        sizes
            .into_iter()
            .try_for_each(|sizes| plan.add_balance(sizes))?;
        Ok(plan)
    }

    fn add_balance(&mut self, [even, odd]: [u32; 2]) -> Result<()> {
        let grid = &self.grid;
        let (rows, columns) = (grid.half_rows(), grid.half_columns());
        // Sets in the order of their keys, which are all the greatest where the half plays no part
        // in the symmetry.
        let sorted = |of: u32, size: u32, parity: usize| -> Result<Vec<(u32, u32, u32)>> {
            let necklace = |set| {
                if grid.symmetry == Symmetry::None {
                    0
                } else {
                    lines::necklace(set, grid.widths()[parity])
                }
            };
            let entry = |set| {
                (
                    if grid.has_keys(parity) {
                        grid.key(set)
                    } else {
                        u32::MAX
                    },
                    necklace(set),
                    set,
                )
            };
            let mut sets = memory::collect(lines::subsets(of, size)?.into_iter().map(entry))?;
            sets.sort_unstable_by(|a, b| b.cmp(a));
            Ok(sets)
        };
        let sets = [
            sorted(columns[0], even, 0)?,
            sorted(columns[1], odd, 1)?,
            sorted(rows[1], odd, 1)?,
        ];
        let cost = Cost::new(grid, [even, odd]);
        for even_rows in lines::subsets(rows[0], even)? {
            if grid.symmetry != Symmetry::None && grid.key(even_rows) != even_rows {
                continue;
            }
            let [even_columns, odd_columns, units] = sets
                .each_ref()
                .map(|sets| sets.partition_point(|set| set.0 >= even_rows));
            let (first, cost_before) = (self.units(), self.cost(0..self.units()));
            let position_cost = cost.of_position([even_columns, odd_columns]);
            // Symmetry gathers in this group the positions of all the even rows with the same key.
            let alike = sets[0][..even_columns]
                .iter()
                .rev()
                .take_while(|set| set.0 == even_rows)
                .count() as f64;
            let positions = match grid.symmetry {
                Symmetry::None => 1.0,
                Symmetry::Even if 4 * even < grid.n => alike,
                _ => alike / 2.0,
            };
            self.groups.try_push(Group {
                balance: self.balances.len(),
                even_rows,
                columns: [even_columns, odd_columns],
                units: first..first + units as u64,
                position_cost,
                cost: positions * position_cost,
                cost_before,
            })?;
        }
        let [even_columns, odd_columns, odd_rows] =
            sets.map(|sets| memory::collect(sets.iter().map(|set| set.2)));
        self.balances.try_push(Balance {
            columns: [even_columns?, odd_columns?],
            odd_rows: odd_rows?,
        })
    }

    /// The number of units.
    pub(in crate::count) fn units(&self) -> u64 {
        self.groups.last().map_or(0, |group| group.units.end)
    }

    /// A unit's group, and its odd rows.
    pub(super) fn unit(&self, unit: u64) -> (usize, u32) {
        let index = self.groups.partition_point(|group| group.units.end <= unit);
        let group = &self.groups[index];
        (
            index,
            self.balances[group.balance].odd_rows[(unit - group.units.start) as usize],
        )
    }

    /// A unit's even and odd rows as one set, in which bit r stands for row r.
    pub(in crate::count) fn unit_rows(&self, unit: u64) -> u32 {
        let (group, odd_rows) = self.unit(unit);
        lines::interleave(self.groups[group].even_rows, odd_rows)
    }

    /// The first colour's sets of even and of odd columns in a group.
    pub(super) fn columns(&self, group: &Group) -> [&[u32]; 2] {
        [0, 1].map(|parity| &self.balances[group.balance].columns[parity][..group.columns[parity]])
    }

    /// The unit that is at work once a fraction of the guessed cost is spent.
    pub(super) fn unit_at(&self, fraction: f64) -> u64 {
        let spent = fraction * self.cost(0..self.units());
        let group = &self.groups[self
            .groups
            .partition_point(|group| group.cost_before <= spent)
            - 1];
        (group.units.start + ((spent - group.cost_before) / group.cost) as u64)
            .min(group.units.end - 1)
    }

    /// The guessed nanoseconds of some units.
    pub(in crate::count) fn cost(&self, units: Range<u64>) -> f64 {
        let before = |unit: u64| {
            let started = &self.groups[..self
                .groups
                .partition_point(|group| group.units.start < unit)];
            started.last().map_or(0.0, |group| {
                group.cost_before + group.cost * (unit - group.units.start) as f64
            })
        };
        before(units.end) - before(units.start)
    }
}
