//! Keeps the canonical solutions of a batch, with or without their seven images, at about 12 ns for
//! each.

use super::lanes::NOTHING;
use crate::error::Result;
use crate::memory;
use crate::simd::Vector;

/// The largest board whose placements fit a vector, a byte to a row.
pub(super) const MAX_NARROW: usize = 32;
pub(super) const IMAGES: usize = 8;

/// Bytes past the last row are zero.
type Placement = [u8; MAX_NARROW];

#[derive(Debug)]
pub(super) struct Images {
    n: usize,
    /// How many images of a canonical solution are kept: itself, or all.
    kept: usize,
    placements: Vec<Placement>,
    /// Of each placement, with room after the last for any byte to be an index.
    transposes: Vec<Placement>,
    /// n − 1 in every row.
    last_column: Placement,
    /// For each half of a placement, the byte of it that each row takes when the rows are
    /// reversed.
    reversal: [Placement; 2],
}

impl Images {
    /// For batches of up to `capacity` solutions, with n from 1 to [`MAX_NARROW`].
    pub(super) fn new(n: usize, capacity: usize, keep_all: bool) -> Result<Self> {
        let (mut last_column, mut reversal) = ([0; _], [[NOTHING; _]; 2]);
        for (row, from) in (0..n).rev().enumerate() {
            (last_column[row], reversal[from / 16][row]) = (n as u8 - 1, from as u8 % 16);
        }
        let placements = memory::filled(capacity, [0; _])?;
        let transposes = memory::filled(capacity + 256 / MAX_NARROW, [0; _])?;
        Ok(Self {
            n,
            kept: if keep_all { IMAGES } else { 1 },
            placements,
            transposes,
            last_column,
            reversal,
        })
    }

    /// Where the batch goes.
    pub(super) fn placements(&mut self) -> &mut [Placement] {
        &mut self.placements
    }

    /// Writes what is kept of the first `count` solutions, n bytes each, and returns how many
    /// placements that is. `out` has room for all their images, and a vector more.
    #[inline(always)]
    pub(super) fn write<V: Vector>(&mut self, count: usize, out: &mut [u8]) -> usize {
        // Transposing comes first, so that its byte stores have landed when they are read as
        // vectors.
        match self.n {
            ..=16 => self.transpose::<16>(count),
            17..=24 => self.transpose::<24>(count),
            _ => self.transpose::<MAX_NARROW>(count),
        }
        let (n, last_column, mut written) =
            (self.n.min(MAX_NARROW), V::load8(&self.last_column), 0);
        let reversal = [V::load8(&self.reversal[0]), V::load8(&self.reversal[1])];
        for (placement, transpose) in self.placements[..count].iter().zip(&self.transposes) {
            let images = &mut out[written * n..][..(IMAGES - 1) * n + MAX_NARROW];
            // The first eight rows nearly always tell the images apart.
            let mut heads = [0; IMAGES];
            for (first, placement) in [(0, placement), (4, transpose)] {
                let (halves, upright) = (placement.as_chunks().0, V::load8(placement));
                let flipped = reversal[0].lookup8(&halves[0]) | reversal[1].lookup8(&halves[1]);
                let four = [
                    upright,
                    last_column.sub32(upright),
                    flipped,
                    last_column.sub32(flipped),
                ];
                for index in first..first + 4 {
                    images[index * n..][..MAX_NARROW].copy_from_slice(&four[index % 4].bytes());
                    heads[index] = four[index % 4].bits().0[0].swap_bytes();
                }
            }
            let least_other = heads[1..]
                .iter()
                .fold(u64::MAX, |least, &head| least.min(head));
            written += if heads[0] == least_other {
                keep_distinct(images, n).min(self.kept)
            } else {
                usize::from(heads[0] < least_other) * self.kept
            };
        }
        written
    }

    /// Goes upwards, so that the zeros past the last row are overruled by the real queen of column
    /// 0.
    #[inline(always)]
    fn transpose<const ROWS: usize>(&mut self, count: usize) {
        for (index, placement) in self.placements[..count].iter().enumerate() {
            let transpose = &mut self.transposes.as_flattened_mut()[index * MAX_NARROW..][..256];
            (0..ROWS)
                .rev()
                .for_each(|row| transpose[usize::from(placement[row])] = row as u8);
        }
    }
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
