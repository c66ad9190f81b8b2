//! A unit of colour split.
//!
//! Queens on different colours share no diagonal. So once the rows are shared between the colours,
//! a solution is any placement on one colour with any placement on the other that takes exactly the
//! columns left over. The first colour's placements are tallied by their columns, and each of the
//! second's looks up its partners.

use super::Set;
use super::one_colour::for_each_placement;
use super::symmetry::{Colouring, Symmetry};
use crate::count::shard::subject::{FreeLines, Subject};
use crate::error::{Result, error};
use crate::memory;
use crate::run::{Watch, lock};
use std::sync::Mutex;

/// With fewer free rows, a unit is done before threads would pay.
const FEWEST_ROWS_FOR_THREADS: usize = 16;

/// The weights of the solutions in the unit that these rows name, added up.
pub(super) fn unit_value(
    subject: &Subject,
    free: &FreeLines,
    rows: Set,
    watch: &Watch<'_>,
) -> Result<u128> {
    let symmetry = Symmetry::of(subject)?;
    let colourings = symmetry.colourings(rows)?;
    let threads = match free.rows.len() {
        ..FEWEST_ROWS_FOR_THREADS => 1,
        _ => watch.threads().min(colourings.len()),
    };
    let queue = Mutex::new(colourings.into_iter());
    let next = || lock(&queue).next();
    let sum = Mutex::new(0);
    watch.parallel(threads, |watch| {
        while let Some(colouring) = next() {
            let value = colouring_value(free, &symmetry, colouring, watch)?;
            *lock(&sum) += value;
        }
        Ok(())
    })?;
    Ok(*lock(&sum))
}

fn colouring_value(
    free: &FreeLines,
    symmetry: &Symmetry,
    colouring: Colouring,
    watch: &Watch<'_>,
) -> Result<u128> {
    let Colouring { rows, colour } = colouring;
    let free_rows: Set = free.rows.iter().map(|row| row.row as usize).collect();
    let free_columns: Set = free.columns.iter().map(|&col| col as usize).collect();

    let mut tally = Tally::new(free_columns, rows.len(), watch)?;
    let mut has_overflowed = false;
    for_each_placement(free, rows, colour, watch, |columns| {
        let entry = tally.entry(columns);
        *entry = entry.wrapping_add(1);
        has_overflowed |= *entry == 0;
    })?;
    if has_overflowed {
        return Err(error!(Overflow, "a tally of the reference is past 32 bits"));
    }

    let mut value = 0;
    for_each_placement(free, free_rows - rows, colour.other(), watch, |taken| {
        let columns = free_columns - taken;
        let partners = *tally.entry(columns);
        if partners > 0 {
            value += u128::from(partners) * u128::from(symmetry.weight(rows, columns));
        }
    })?;
    Ok(value)
}

/// A counter for each set of so many of the free columns: 160 MB for 14 of 28.
///
/// The combinatorial number system gives each set its place. If its members are the c₁-th, c₂-th, …
/// free columns, counted from 0, that is C(c₁, 1) + C(c₂, 2) + ….
struct Tally {
    free_columns: Set,
    counters: Vec<u32>,
}

impl Tally {
    fn new(free_columns: Set, size: usize, watch: &Watch<'_>) -> Result<Self> {
        const COUNTERS_PER_POLL: usize = 1 << 20;
        let len = BINOMIALS[free_columns.len()][size] as usize;
        let mut counters = memory::with_capacity(len)?;
        while counters.len() < len {
            watch.poll()?;
            counters.resize(len.min(counters.len() + COUNTERS_PER_POLL), 0);
        }
        Ok(Self {
            free_columns,
            counters,
        })
    }

    fn entry(&mut self, columns: Set) -> &mut u32 {
        let mut place = 0;
        for (k, column) in (1..).zip(columns.iter()) {
            let free_before = (self.free_columns & Set::below(column)).len();
            place += BINOMIALS[free_before][k];
        }
        &mut self.counters[place as usize]
    }
}

/// Pascal's triangle: `BINOMIALS[n][k]` is C(n, k).
static BINOMIALS: [[u32; 33]; 33] = {
    let mut triangle = [[0; 33]; 33];
    let mut n = 0;
    while n < triangle.len() {
        triangle[n][0] = 1;
        let mut k = 1;
        while k <= n {
            triangle[n][k] = triangle[n - 1][k - 1] + triangle[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    triangle
};
