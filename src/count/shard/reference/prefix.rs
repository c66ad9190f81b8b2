//! A unit of the prefix scheme: the solutions that have queens on a few chosen squares.

use super::STEPS_PER_POLL;
use crate::board::{Square, bits};
use crate::count::shard::scheme::fewest_prefix_units;
use crate::count::shard::subject::{FreeLines, FreeRow};
use crate::error::Result;
use crate::memory;
use crate::run::Watch;
use crate::sort::sort_by_key;

pub(super) fn unit_value(free: &FreeLines, unit: u64, watch: &Watch<'_>) -> Result<u128> {
    let choices = |row: &FreeRow| u64::from(row.open.count_ones());
    let mut rows = memory::collect(free.rows.iter().copied())?;
    sort_by_key(&mut rows, |row| (choices(row), row.row));

    // The prefix is the fewest rows that can be filled in enough ways.
    let mut prefix_len = 0;
    let mut units = 1;
    while prefix_len < rows.len() && units < fewest_prefix_units(free) {
        units *= choices(&rows[prefix_len]);
        prefix_len += 1;
    }

    // The unit's number has a digit for each of them, which picks the one square left open there.
    let mut digits = unit;
    for row in rows[..prefix_len].iter_mut().rev() {
        let digit = digits % choices(row);
        digits /= choices(row);
        let chosen = bits(row.open).nth(digit as usize);
        row.open = chosen.map_or(0, |index| 1 << index);
    }

    let mut backtracker = Backtracker {
        columns: &free.columns,
        queens: memory::with_capacity(rows.len())?,
        steps: 0,
        watch,
    };
    backtracker.count(&rows)
}

struct Backtracker<'a> {
    columns: &'a [u32],
    queens: Vec<Square>,
    steps: u32,
    watch: &'a Watch<'a>,
}

impl Backtracker<'_> {
    /// The ways to add a queen to each of these rows.
    fn count(&mut self, rows: &[FreeRow]) -> Result<u128> {
        let Some((row, later_rows)) = rows.split_first() else {
            return Ok(1);
        };
        let mut found = 0;
        for index in bits(row.open) {
            self.steps = self.steps.wrapping_add(1);
            if self.steps.is_multiple_of(STEPS_PER_POLL) {
                self.watch.poll()?;
            }
            let square = Square::new(row.row, self.columns[index]);
            if !self.queens.iter().any(|&queen| attacks(queen, square)) {
                self.queens.push(square);
                found += self.count(later_rows)?;
                self.queens.pop();
            }
        }
        Ok(found)
    }
}

/// For squares in different rows.
fn attacks(queen: Square, square: Square) -> bool {
    queen.col == square.col || queen.col.abs_diff(square.col) == queen.row.abs_diff(square.row)
}
