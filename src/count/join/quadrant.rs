//! Listing the peaceful placements of one quadrant, grouped by column set.
//!
//! The placements on a set of columns are those on each of its subsets one smaller, extended by a
//! queen in the next row. Building them set by set needs no sort, and the inner loop has no branch:
//! a few nanoseconds a placement.

use super::{MAIN_FALLING, SIDE};
use crate::board::bits;
use crate::count::lines;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::Watch;
use std::ops::Range;

/// Some half rows, on whose squares queens are to stand.
#[derive(Clone, Copy)]
pub(in crate::count) struct Quadrant<'a> {
    pub rows: u32,
    /// For each half row, the half columns that may hold its queen.
    pub open: &'a [u32; SIDE],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    pub diagonals: u64,
    /// Four bits a queen, top row lowest. Meaningless if a queen is beyond column 15, as only a
    /// pivot's can be.
    pub columns: u64,
}

/// Placements on the same rows, grouped by column set.
pub(super) struct Listing {
    placements: Vec<Placement>,
    /// Indexed by column set.
    ranges: Vec<Range<u32>>,
}

impl Listing {
    /// Lists the placements on each of `classes`, which all have as many columns as the quadrant
    /// has rows.
    pub(super) fn new(quadrant: Quadrant<'_>, classes: &[u32], watch: &Watch<'_>) -> Result<Self> {
        // The caller may just have freed much to make room for this.
        watch.poll()?;
        let width = lines::end(classes.iter().fold(0, |all, class| all | class));
        let mut listing = Self {
            placements: memory::collect([Placement::default()])?,
            ranges: memory::filled(1 << width, 0..0)?,
        };
        listing.ranges[0] = 0..1;
        let mut sets = with_subsets(classes, width)?
            .into_iter()
            .rev()
            .filter(|&set| set != 0)
            .peekable();
        let (mut longer, mut work) = (Vec::new(), 0);
        for (depth, row) in bits(quadrant.rows.into()).enumerate() {
            let mut len = 0;
            while let Some(set) = sets.next_if(|set| set.count_ones() as usize == depth + 1) {
                let start = len;
                for column in bits((set & quadrant.open[row]).into()) {
                    let shorter = listing.class(set ^ 1 << column);
                    let queen = Placement {
                        diagonals: 1 << (row + column)
                            | 1 << (MAIN_FALLING as usize + column - row),
                        columns: (column as u64) << (4 * depth),
                    };
                    if longer.len() < len + shorter.len() {
                        memory::resize_in_steps(
                            &mut longer,
                            len + shorter.len() + 1024,
                            Placement::default(),
                            || watch.poll(),
                        )?;
                    }
                    len += extend(shorter, queen, &mut longer[len..]);
                    work += shorter.len() + 16;
                    if work > 1 << 17 {
                        work = 0;
                        watch.poll()?;
                    }
                }
                listing.ranges[set as usize] =
                    start as u32..u32::try_from(len).map_err(|_| crate::ErrorKind::OutOfMemory)?;
            }
            std::mem::swap(&mut listing.placements, &mut longer);
        }
        Ok(listing)
    }

    /// The placements on one of the classes that were asked for.
    pub(super) fn class(&self, columns: u32) -> &[Placement] {
        let range = &self.ranges[columns as usize];
        &self.placements[range.start as usize..range.end as usize]
    }
}

/// The classes and all their subsets, largest first.
fn with_subsets(classes: &[u32], width: u32) -> Result<Vec<u32>> {
    let (mut sets, mut seen) = (Vec::new(), memory::filled(1 << width, false)?);
    let mut add =
        |sets: &mut Vec<u32>, set: u32| match std::mem::replace(&mut seen[set as usize], true) {
            true => Ok(()),
            false => sets.try_push(set),
        };
    classes
        .iter()
        .try_for_each(|&class| add(&mut sets, class))?;
    let mut next = 0;
    while let Some(&set) = sets.get(next) {
        bits(set.into()).try_for_each(|column| add(&mut sets, set ^ 1 << column))?;
        next += 1;
    }
    Ok(sets)
}

/// Adds a queen to each placement that leaves its diagonals free, and returns how many did.
#[inline]
fn extend(shorter: &[Placement], queen: Placement, longer: &mut [Placement]) -> usize {
    let mut len = 0;
    for placement in shorter {
        longer[len] = Placement {
            diagonals: placement.diagonals | queen.diagonals,
            columns: placement.columns | queen.columns,
        };
        len += usize::from(placement.diagonals & queen.diagonals == 0);
    }
    len
}
