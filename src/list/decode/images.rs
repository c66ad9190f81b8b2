//! Keeps the canonical solutions of a batch, with or without their seven images, at about 12 ns for
//! each.
//!
//! The eight images are the placement and its transpose, each as it is, mirrored, upside down, and
//! both. All are written out, and stay there only if the first is the least.

use crate::error::Result;
use crate::list::lanes::{LOOKUP_ENTRIES, NOTHING};
use crate::memory;
use crate::simd::Vector;

/// The largest board whose placements fit a vector, a byte to a row.
pub(in crate::list) const MAX_NARROW: usize = 32;
pub(super) const IMAGES: usize = 8;

/// Bytes past the last row are zero.
type Placement = [u8; MAX_NARROW];

/// A slice this long takes any byte as an index with no bounds check.
const ANY_BYTE: usize = 256;

pub(super) struct Images {
    n: usize,
    /// How many images of a canonical solution are kept: itself, or all.
    kept: usize,
    placements: Vec<Placement>,
    /// Of each placement, with room after the last for [`ANY_BYTE`].
    transposes: Vec<Placement>,
    /// n − 1 in every row.
    last_column: Placement,
    /// For each 16 rows of a placement, the look-up that takes them to their places upside down.
    reversals: [Placement; MAX_NARROW / LOOKUP_ENTRIES],
}

impl Images {
    /// For batches of up to `capacity` solutions, with n from 1 to [`MAX_NARROW`].
    pub(super) fn new(n: usize, capacity: usize, kept: usize) -> Result<Self> {
        let mut last_column = [0; _];
        let mut reversals = [[NOTHING; _]; _];
        for row in 0..n {
            let source = n - 1 - row;
            last_column[row] = n as u8 - 1;
            reversals[source / LOOKUP_ENTRIES][row] = (source % LOOKUP_ENTRIES) as u8;
        }
        Ok(Self {
            n,
            kept,
            placements: memory::filled(capacity, [0; _])?,
            transposes: memory::filled(capacity + ANY_BYTE / MAX_NARROW, [0; _])?,
            last_column,
            reversals,
        })
    }

    /// Where the batch goes.
    pub(super) fn placements(&mut self) -> &mut [Placement] {
        &mut self.placements
    }

    /// Writes what is kept of the first `count` solutions, n bytes each, and returns how many
    /// placements that is. `out` has room for all their images, and a vector more.
    pub(super) fn write<V: Vector>(&mut self, count: usize, out: &mut [u8]) -> usize {
        V::outline(
            #[inline(always)]
            || self.write_inline::<V>(count, out),
        )
    }

    #[inline(always)]
    fn write_inline<V: Vector>(&mut self, count: usize, out: &mut [u8]) -> usize {
        // Transposing comes first, so that its byte stores have landed when they are read as
        // vectors.
        match self.n {
            ..=16 => self.transpose::<16>(count),
            17..=24 => self.transpose::<24>(count),
            _ => self.transpose::<MAX_NARROW>(count),
        }
        // The `min` only spares bounds checks.
        let n = self.n.min(MAX_NARROW);
        let reflector = Reflector {
            last_column: V::load8(&self.last_column),
            reversals: [V::load8(&self.reversals[0]), V::load8(&self.reversals[1])],
        };
        let mut written = 0;
        for (placement, transpose) in self.placements[..count].iter().zip(&self.transposes) {
            let out = &mut out[written * n..][..(IMAGES - 1) * n + MAX_NARROW];
            let mut heads = [0; IMAGES];
            for (first, placement) in [(0, placement), (IMAGES / 2, transpose)] {
                for (index, image) in (first..).zip(reflector.reflections(placement)) {
                    out[index * n..][..MAX_NARROW].copy_from_slice(&image.bytes());
                    heads[index] = head(image);
                }
            }
            let least_other = heads[1..].iter().copied().fold(u64::MAX, u64::min);
            written += if heads[0] == least_other {
                keep_distinct(out, n).min(self.kept)
            } else {
                usize::from(heads[0] < least_other) * self.kept
            };
        }
        written
    }

    /// `ROWS` is at least n.
    #[inline(always)]
    fn transpose<const ROWS: usize>(&mut self, count: usize) {
        let transposes = self.transposes.as_flattened_mut();
        for (index, placement) in self.placements[..count].iter().enumerate() {
            let transpose = &mut transposes[index * MAX_NARROW..][..ANY_BYTE];
            // Upwards, so that the real queen of column 0 overrules the zeros past the last row.
            for row in (0..ROWS).rev() {
                transpose[usize::from(placement[row])] = row as u8;
            }
        }
    }
}

/// The fields of [`Images`] that have the same names, in registers.
struct Reflector<V> {
    last_column: V,
    reversals: [V; MAX_NARROW / LOOKUP_ENTRIES],
}

impl<V: Vector> Reflector<V> {
    /// A placement as it is, mirrored, upside down, and both.
    #[inline(always)]
    fn reflections(&self, placement: &Placement) -> [V; IMAGES / 2] {
        let upright = V::load8(placement);
        let mut upside_down = V::zero();
        for (reversal, rows) in self.reversals.iter().zip(placement.as_chunks().0) {
            upside_down = upside_down | reversal.lookup8(rows);
        }
        // No column is past the last, so no byte borrows from the next.
        [
            upright,
            self.last_column.sub32(upright),
            upside_down,
            self.last_column.sub32(upside_down),
        ]
    }
}

/// The first eight rows, as a number that sorts as they do. They nearly always tell images apart.
#[inline(always)]
fn head<V: Vector>(placement: V) -> u64 {
    placement.bits().0[0].swap_bytes()
}

/// Moves the different images to the front and returns how many there are, or 0 if the first is not
/// the least.
#[cold]
fn keep_distinct(images: &mut [u8], n: usize) -> usize {
    let mut kept = 1;
    for index in 1..IMAGES {
        let image = &images[index * n..][..n];
        if *image < images[..n] {
            return 0;
        }
        if images.chunks(n).take(kept).all(|other| other != image) {
            images.copy_within(index * n..(index + 1) * n, kept * n);
            kept += 1;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::keep_distinct;
    use crate::naive;
    use std::collections::BTreeSet;

    /// A solution whose head ties with that of a lesser image is too rare to meet in a small list.
    #[test]
    fn only_the_least_image_is_kept_with_each_other_one_once() {
        let mut rng = fastrand::Rng::with_seed(12);
        for _ in 0..500 {
            let mut placement: Vec<u32> = (0..rng.u32(1..=6)).collect();
            rng.shuffle(&mut placement);
            let as_bytes = |image: &Vec<u32>| image.iter().map(|&col| col as u8).collect();
            let mut images: Vec<Vec<u8>> = naive::images(&placement).iter().map(as_bytes).collect();
            let own = images
                .iter()
                .position(|image| *image == as_bytes(&placement));
            images.swap(0, own.unwrap());

            let mut bytes = images.concat();
            let kept = keep_distinct(&mut bytes, placement.len());
            let mut kept: Vec<_> = bytes.chunks(placement.len()).take(kept).collect();
            kept.sort();

            let distinct: BTreeSet<_> = images.iter().map(Vec::as_slice).collect();
            if distinct.first() == Some(&images[0].as_slice()) {
                assert_eq!(kept, Vec::from_iter(distinct), "{placement:?}");
            } else {
                assert!(kept.is_empty(), "{placement:?}");
            }
        }
    }
}
