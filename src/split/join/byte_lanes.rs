//! Packing a dense pivot, in which a lane is a byte for up to eight placements of one class:
//!
//! ```text
//! class        a                    b          c
//! lanes        aaaaaaaa aaa-----    bbbbbbb-   cc------
//! ```
//!
//! It gets no tree. That would split the classes, and lose in half-empty lanes about what it saves.

use super::slices::{Density, Entries, Slices};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::Watch;
use crate::simd::Register;

/// The most placements in a lane.
const FULL: usize = Density::Dense.lane_bits();

/// Vectors packed between two polls.
const BETWEEN_POLLS: usize = 256;

/// Packs the first `len` entries, which are sorted by class, into `per_vector` lanes of each vector.
pub(super) fn pack<R: Register>(
    entries: &Entries,
    len: usize,
    per_vector: usize,
    slices: &mut Slices,
    watch: &Watch<'_>,
) -> Result<()> {
    let mut lanes = memory::with_capacity(len / FULL)?;
    let mut end = 0;
    for lane in entries.rows()[..len]
        .chunk_by(|a, b| a == b)
        .flat_map(|class| class.chunks(FULL))
    {
        lanes.try_push(end..end + lane.len())?;
        end += lane.len();
    }
    slices.reserve(lanes.len().div_ceil(per_vector))?;
    for vector in lanes.chunks(per_vector) {
        R::outline(
            #[inline(always)]
            || slices.push_bytes::<R>(entries, vector),
        )?;
        if slices.len().is_multiple_of(BETWEEN_POLLS) {
            watch.poll()?;
        }
    }
    Ok(())
}
