//! Which bucket a solution goes to, and what is stored of it there. With n = 17:
//!
//! ```text
//! row    0  1  │  2  │  3  4  …  16
//!        top   │  the key: a nibble a row, which counts only the columns that the top leaves free
//!        the bucket  │  what is stored
//! ```
//!
//! So the buckets are in order among themselves, and each is small enough to be sorted in the cache.

use super::bucket::STORED_ROWS;
use crate::board::WideLines;
use crate::list::decode::{Legend, Queen, Reflections};

/// The rows that are no part of a key. They leave 16 columns, a nibble's worth, on the largest board.
const TOP_ROWS: usize = 2;
pub(super) const MAX_SIZE: usize = TOP_ROWS + 16;

/// The buckets of an n×n board.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    pub n: usize,
}

impl Numbering {
    /// The bits of a key that are part of its bucket's number.
    fn bucket_bits(self) -> usize {
        4 * self.n.saturating_sub(TOP_ROWS + STORED_ROWS)
    }

    /// The buckets of the left half.
    pub(super) fn buckets(self) -> usize {
        (self.n * self.n / 2) << self.bucket_bits()
    }

    /// The bucket and the key of a placement, or of its mirror image if that comes first. `below` has the
    /// next sixteen rows, a byte each with the first highest. Those past the last may hold any column.
    #[inline(always)]
    pub(super) fn locate(self, top: [u8; TOP_ROWS], below: [u64; 2]) -> (usize, u64) {
        let n = self.n as u64;
        let only_own_rows = |nibbles: u64| nibbles >> (4 * (MAX_SIZE - self.n));
        let mut key = only_own_rows(nibbles(top, below[0]) << 32 | nibbles(top, below[1]));
        // The top queens' columns, as two digits in base n.
        let mut number = n * u64::from(top[0]) + u64::from(top[1]);
        if number >= n * n / 2 {
            let last_value = n - 1 - TOP_ROWS as u64;
            key = only_own_rows(last_value * (u64::MAX / 0xf)) - key;
            number = n * n - 1 - number;
        }
        let bucket = number << self.bucket_bits() | key >> (4 * STORED_ROWS);
        (bucket as usize, key)
    }

    /// What a bucket's number says of its keys.
    pub(super) fn prefix(self, bucket: usize) -> u64 {
        ((bucket % (1 << self.bucket_bits())) as u64) << (4 * STORED_ROWS)
    }

    /// How to read a bucket's keys, as they are or in a mirror.
    pub(super) fn legend(
        self,
        bucket: usize,
        is_mirrored: bool,
    ) -> Legend<impl Iterator<Item = Queen>> {
        let n = self.n;
        let number = bucket >> self.bucket_bits();
        let top = [number / n, number % n];
        let shown = move |column: usize| (if is_mirrored { n - 1 - column } else { column }) as u32;
        let mut columns = [0; _];
        let free = WideLines::below(n).without(top[0]).without(top[1]);
        for (value, column) in free.iter().enumerate() {
            columns[value] = shown(column);
        }
        let queens = (0..n).map(move |row| Queen {
            row: row as u32,
            nibble: (row >= TOP_ROWS).then_some((n - 1 - row) as u8),
            offset: top.get(row).map_or(0, |&column| shown(column)),
        });
        Legend {
            queens,
            columns,
            reflections: Reflections::default(),
        }
    }
}

/// Packs the columns of eight rows from bytes into nibbles.
#[inline(always)]
fn nibbles(top: [u8; TOP_ROWS], columns: u64) -> u64 {
    const ONES: u64 = u64::MAX / 0xff;
    // The columns to the right of each top queen close up.
    let right_of = |queen: u8| (columns + ONES * u64::from(0x7f - queen)) >> 7 & ONES;
    let bytes = (columns - right_of(top[0]) - right_of(top[1])) & (0x0f * ONES);
    // Each step packs two neighbouring fields into one.
    let pairs = (bytes | bytes >> 4) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
    (fours | fours >> 16) & 0xffff_ffff
}
