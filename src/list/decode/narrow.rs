//! Decoding the keys of a board of up to 32 rows, where a placement is one vector with a byte for each
//! row. Three byte look-ups do it:
//!
//! ```text
//! key                     0x2 0 1          the part's rows are 1, 2 and 4; its columns 1, 3 and 4
//! its nibbles, by row     -  2  0  -  1    one look-up for the high nibbles, one for the low
//! the board's columns     -  4  1  -  3    another
//! with the other queens   2  4  1  0  3
//! ```

use super::images::{IMAGES, Images, MAX_NARROW};
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::list::lanes::{NOTHING, splat8};
use crate::list::part::{Key, Part, key_shift};
use crate::memory;
use crate::simd::{Backend, Kernel, Vector};

/// The most placements decoded at once: they stay in the first-level cache.
pub(super) const AT_ONCE: usize = 512;

type ByRow = [u8; MAX_NARROW];

#[derive(Debug)]
pub(super) struct Narrow {
    n: usize,
    /// The last placements decoded, n bytes each. It never outgrows its first capacity.
    pub columns: Vec<u8>,
    /// `None` if each solution yields itself.
    images: Option<Images>,
}

impl Narrow {
    pub(super) fn new(n: usize, images: Option<Images>) -> Result<Self> {
        Ok(Self {
            n,
            columns: memory::with_capacity(AT_ONCE * n + MAX_NARROW)?,
            images,
        })
    }

    /// The placements that are written for each key, whether or not they are kept.
    fn written_per_key(&self) -> usize {
        if self.images.is_some() { IMAGES } else { 1 }
    }

    pub(super) fn keys_at_once(&self) -> usize {
        AT_ONCE / self.written_per_key()
    }

    /// Returns how many placements the keys yield.
    pub(super) fn decode(
        &mut self,
        backend: Backend,
        board: &PackedRemainder,
        part: &Part,
        keys: &[Key],
    ) -> usize {
        // Each placement is stored as a whole vector, which runs on into the next.
        let room = keys.len() * self.written_per_key() * self.n + MAX_NARROW;
        self.columns.resize(self.columns.len().max(room), 0);
        backend.run(Decode {
            sources: Sources::new(board, part),
            keys,
            narrow: self,
        })
    }
}

/// Where each row of the board gets its column from.
struct Sources {
    /// For a row of the part, the byte of the key that has its column: in the high nibble, or in the
    /// low one. Otherwise [`NOTHING`].
    high_nibbles: ByRow,
    low_nibbles: ByRow,
    /// By column of the part, the column of the board.
    part_columns: [u8; Part::MAX_ROWS],
    /// For a row outside the part, [`NOTHING`] and its column. Otherwise both are 0.
    outside: ByRow,
    fixed: ByRow,
}

impl Sources {
    fn new(board: &PackedRemainder, part: &Part) -> Self {
        let mut sources = Self {
            high_nibbles: [NOTHING; _],
            low_nibbles: [NOTHING; _],
            part_columns: [0; _],
            outside: [NOTHING; _],
            fixed: [0; _],
        };
        let board_column = |column: u8| board.columns[usize::from(column)] as u8;
        for queen in &board.placed {
            sources.fixed[queen.row as usize] = queen.col as u8;
        }
        for (&row, column) in board.rows.iter().zip(part.chosen) {
            sources.fixed[row as usize] = board_column(column);
        }
        for index in 0..part.size {
            let row = board.rows[usize::from(part.rows[index])] as usize;
            let byte = (key_shift(index) / 8) as u8;
            match key_shift(index) % 8 {
                0 => sources.low_nibbles[row] = byte,
                _ => sources.high_nibbles[row] = byte,
            }
            sources.outside[row] = 0;
            sources.fixed[row] = 0;
            sources.part_columns[index] = board_column(part.columns[index]);
        }
        sources
    }

    /// Bytes past the last row are zero.
    #[inline(always)]
    fn placement<V: Vector>(&self, key: Key) -> ByRow {
        let key = u128::from(key).to_le_bytes();
        let high = V::load8(&self.high_nibbles).lookup8(&key).shr32(4);
        let low = V::load8(&self.low_nibbles).lookup8(&key);
        let in_part = ((high | low) & splat8(0x0f)) | V::load8(&self.outside);
        (in_part.lookup8(&self.part_columns) | V::load8(&self.fixed)).bytes()
    }
}

struct Decode<'a> {
    sources: Sources,
    keys: &'a [Key],
    narrow: &'a mut Narrow,
}

impl Kernel for Decode<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let n = self.narrow.n;
        let out = &mut self.narrow.columns[..];
        let sources = self.sources;
        let Some(images) = &mut self.narrow.images else {
            for (index, &key) in self.keys.iter().enumerate() {
                out[index * n..][..MAX_NARROW].copy_from_slice(&sources.placement::<V>(key));
            }
            return self.keys.len();
        };
        for (placement, &key) in images.placements().iter_mut().zip(self.keys) {
            *placement = sources.placement::<V>(key);
        }
        images.write::<V>(self.keys.len(), out)
    }
}
