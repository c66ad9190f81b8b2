//! Dividing a count into numbered units of work, with a guess at the cost of each.
//!
//! A unit is named by two half sets: even rows and odd rows for the first colour. On a board with
//! constraints it is that one row split. On an empty board it is also their rotations and mirror
//! images, as `count/tables/row_splits.rs` explains. Units are numbered in three levels, so that neighbours share
//! most of their set-up:
//!
//! ```text
//! section      how many even rows and how many odd rows      2 and 2
//!   group      which even rows                               {0, 1}
//!     unit     which odd rows                                {1, 3}
//! ```
//!
//! A set's *key* decides which of a solution and its transpose is counted: see `symmetry.rs`.
//!
//! The numbering depends on the board alone. Checkpoints store it, so it must never change:
//! `docs/checkpoint-format.md` defines it.

use super::cost::SectionCost;
use super::grid::Grid;
use super::room::has_room_for_queens;
use super::symmetry::{Key, Symmetry};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::sort::sort_by_key;
use crate::split::halves::{ByParity, HalfSet, Halves, Parity};
use std::cmp::Reverse;
use std::ops::Range;

/// The sets of even columns and the sets of odd columns that the first colour may take. Each pair,
/// one of each, is a term.
pub(crate) type ColumnSets<'a> = ByParity<&'a [HalfSet]>;

/// The units in which the first colour has the same number of queens on even rows, and on odd rows.
#[derive(Debug)]
struct Section {
    /// Every half set of the right size, in the order of [`RankedSet`]. A group uses only the first
    /// few of each list: those whose key is not less than its own.
    columns: ByParity<Vec<HalfSet>>,
    odd_rows: Vec<HalfSet>,
}

/// The units with the same even rows. They share their pivots and the layout of their tables.
#[derive(Debug)]
pub(crate) struct Group {
    /// The index of its section.
    pub section: usize,
    pub even_rows: HalfSet,
    /// The key of the rows of each of its row splits.
    pub key: Key,
    /// How many of the section's sets of columns it uses.
    column_sets: ByParity<usize>,
    pub units: Range<u64>,
    /// The guessed nanoseconds of one row split, of one unit, and of all the groups before this.
    pub split_cost: f64,
    pub unit_cost: f64,
    cost_before: f64,
}

/// What the number of a unit stands for.
#[derive(Clone, Copy)]
pub(crate) struct PlanUnit<'a> {
    pub group: &'a Group,
    /// The first colour's.
    pub rows: Halves,
}

/// A set of even or of odd lines. A section lists sets in descending order of these fields. The key
/// puts first the sets that most groups use, and the necklace puts rotations side by side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RankedSet {
    key: Key,
    necklace: HalfSet,
    lines: HalfSet,
}

#[derive(Debug)]
pub(crate) struct Plan {
    pub(crate) grid: Grid,
    sections: Vec<Section>,
    pub(crate) groups: Vec<Group>,
}

impl Plan {
    /// Takes milliseconds at most.
    pub(crate) fn new(grid: Grid) -> Result<Self> {
        let sizes = section_sizes(&grid)?;
        let mut plan = Self {
            grid,
            sections: Vec::new(),
            groups: Vec::new(),
        };
        for queens in sizes {
            plan.add_section(queens)?;
        }
        Ok(plan)
    }

    /// Adds the units in which the first colour has so many queens on even and on odd rows.
    fn add_section(&mut self, queens: ByParity<usize>) -> Result<()> {
        let grid = &self.grid;
        let even_columns = ranked_subsets(grid, grid.half_columns(), Parity::Even, queens)?;
        let odd_columns = ranked_subsets(grid, grid.half_columns(), Parity::Odd, queens)?;
        let odd_rows = ranked_subsets(grid, grid.half_rows(), Parity::Odd, queens)?;
        let cost = SectionCost::new(grid, queens);

        for even_rows in grid.half_rows().even.subsets(queens.even)? {
            let key = grid.key(even_rows, Parity::Even);
            if grid.is_empty() && key != Key::Bracelet(even_rows) {
                // These are a rotation or a mirror image of another group's even rows.
                continue;
            }
            // Sets whose key is less than the group's are left out. Such columns are counted by their
            // transpose, and such odd rows by an earlier group, as its even rows in a mirror.
            let column_sets = ByParity {
                even: count_from(&even_columns, key),
                odd: count_from(&odd_columns, key),
            };
            let first_unit = self.units();
            let unit_count = count_from(&odd_rows, key) as u64;

            // An empty board's rows are like its columns, so this many sets of even rows have the
            // group's key.
            let with_greater_key = even_columns.partition_point(|set| set.key > key);
            let with_same_key = column_sets.even - with_greater_key;
            let split_cost = cost.of_row_split(column_sets);
            self.groups.try_push(Group {
                section: self.sections.len(),
                even_rows,
                key,
                column_sets,
                units: first_unit..first_unit + unit_count,
                split_cost,
                unit_cost: split_cost * mean_row_splits(grid, queens, with_same_key),
                cost_before: self.cost_before(first_unit),
            })?;
        }

        let lines_of = |sets: &[RankedSet]| memory::collect(sets.iter().map(|set| set.lines));
        self.sections.try_push(Section {
            columns: ByParity {
                even: lines_of(&even_columns)?,
                odd: lines_of(&odd_columns)?,
            },
            odd_rows: lines_of(&odd_rows)?,
        })
    }

    /// The number of units.
    pub(crate) fn units(&self) -> u64 {
        self.groups.last().map_or(0, |group| group.units.end)
    }

    pub(crate) fn unit(&self, number: u64) -> PlanUnit<'_> {
        let earlier_groups = self
            .groups
            .partition_point(|group| group.units.end <= number);
        let group = &self.groups[earlier_groups];
        let place_in_group = (number - group.units.start) as usize;
        let rows = Halves {
            even: group.even_rows,
            odd: self.sections[group.section].odd_rows[place_in_group],
        };
        PlanUnit { group, rows }
    }

    /// A unit's even and odd rows as one set, in which bit r stands for row r.
    pub(crate) fn unit_rows(&self, number: u64) -> u32 {
        self.unit(number).rows.interleaved().bits()
    }

    pub(crate) fn column_sets(&self, group: &Group) -> ColumnSets<'_> {
        let all = &self.sections[group.section].columns;
        ByParity {
            even: &all.even[..group.column_sets.even],
            odd: &all.odd[..group.column_sets.odd],
        }
    }

    /// The guessed nanoseconds of some units.
    pub(crate) fn cost(&self, units: Range<u64>) -> f64 {
        self.cost_before(units.end) - self.cost_before(units.start)
    }

    /// The guessed nanoseconds of all the units before one.
    fn cost_before(&self, unit: u64) -> f64 {
        let begun = self
            .groups
            .partition_point(|group| group.units.start < unit);
        self.groups[..begun].last().map_or(0.0, |group| {
            group.cost_before + group.unit_cost * (unit - group.units.start) as f64
        })
    }

    /// The unit that a single thread would be at once it had spent a fraction of the guessed cost.
    pub(crate) fn unit_at(&self, fraction: f64) -> u64 {
        let spent = fraction * self.cost_before(self.units());
        let begun = self
            .groups
            .partition_point(|group| group.cost_before <= spent);
        let group = &self.groups[begun - 1];
        let finished = ((spent - group.cost_before) / group.unit_cost) as u64;
        (group.units.start + finished).min(group.units.end - 1)
    }
}

/// For each section, the first colour's queens on even rows and on odd rows. The sections that share
/// the queens most equally between the colours come first.
fn section_sizes(grid: &Grid) -> Result<Vec<ByParity<usize>>> {
    let rows = grid.half_rows().map(HalfSet::len);
    let columns = grid.half_columns().map(HalfSet::len);
    let mut sizes = Vec::new();
    for even in 0..=rows.even.min(columns.even) {
        // One number fixes the other. The remaining even rows are the second colour's, and take odd
        // columns. The remaining odd columns must then go to the first colour's odd rows.
        let Some(odd) = columns.odd.checked_sub(rows.even - even) else {
            continue;
        };
        // Where a mirror exchanges the colours, the first is the one with fewer queens.
        let is_mirror_image =
            grid.symmetry == Symmetry::EvenBoard && 2 * (even + odd) > grid.queens();
        if odd <= rows.odd && !is_mirror_image && has_room_for_queens(grid, even + odd) {
            sizes.try_push(ByParity { even, odd })?;
        }
    }
    let imbalance = |first: &ByParity<usize>| grid.queens().abs_diff(2 * (first.even + first.odd));
    sort_by_key(&mut sizes, |first| (imbalance(first), first.even));
    Ok(sizes)
}

/// Every way to give the first colour its share of one half of the free lines, in a section's order.
fn ranked_subsets(
    grid: &Grid,
    free: Halves,
    parity: Parity,
    queens: ByParity<usize>,
) -> Result<Vec<RankedSet>> {
    let rank = |lines: HalfSet| RankedSet {
        key: grid.key(lines, parity),
        necklace: if grid.is_empty() {
            lines.necklace(grid.widths()[parity])
        } else {
            HalfSet::EMPTY
        },
        lines,
    };
    let subsets = free[parity].subsets(queens[parity])?;
    let mut sets = memory::collect(subsets.into_iter().map(rank))?;
    sets.sort_unstable_by_key(|&set| Reverse(set));
    Ok(sets)
}

/// How many of the sets have this key or a greater one.
fn count_from(sets: &[RankedSet], key: Key) -> usize {
    sets.partition_point(|set| set.key >= key)
}

/// About how many row splits a unit has, in a group whose key is that of so many sets of even rows.
///
/// The group stands for each of those sets, with each of its sets of odd rows. On an even board it
/// also stands for the same with even and odd exchanged, which makes twice as many.
fn mean_row_splits(grid: &Grid, queens: ByParity<usize>, with_same_key: usize) -> f64 {
    let with_same_key = with_same_key as f64;
    match grid.symmetry {
        Symmetry::None => 1.0,
        // Each row split stands for two: itself and its mirror image.
        Symmetry::EvenBoard if 2 * (queens.even + queens.odd) < grid.n => 2.0 * with_same_key / 2.0,
        // Each stands for four: those two, and the same with the colours exchanged.
        Symmetry::EvenBoard => 2.0 * with_same_key / 4.0,
        // Each stands for its mirror image.
        Symmetry::OddBoard => with_same_key / 2.0,
    }
}
