//! Keeps the first half of an empty board's list, packed, because the second half is its mirror
//! image backwards.
//!
//! A key is stored as its difference from the one before, in a little over 4 bytes. Packing and
//! unpacking it take a tenth of the time of finding it.

use super::part::{Key, Part};
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::memory::{self, Grow};
use std::cmp::Ordering;

/// The most that an archive holds: half of the solutions for the largest of [`SIZES`].
pub(super) const ARCHIVE_BYTES: usize = 36 << 20;
/// A smaller board is one part, which makes its own mirror images.
const SIZES: [usize; 2] = [15, 16];

/// The low bits of a difference, which hold its length in bytes, less one.
const LENGTH_BITS: u32 = 3;

#[derive(Debug)]
struct Entry {
    part: Part,
    count: usize,
    last: Key,
    /// Eight bytes of padding, then the differences, big-endian so that they can be read from the
    /// end.
    bytes: Vec<u8>,
}

#[derive(Debug, Default)]
pub(super) struct Archive {
    entries: Vec<Entry>,
    scratch: Vec<u8>,
}

impl Archive {
    pub(super) fn suits(board: &PackedRemainder) -> bool {
        let n = board.rows.len();
        SIZES.contains(&n)
            && board.placed.is_empty()
            && board
                .open
                .iter()
                .all(|open| open.count_ones() as usize == n)
    }

    /// Where a part's top queen stands from the centre of its row. One that is not placed yet
    /// counts as on it.
    pub(super) fn side(board: &PackedRemainder, part: &Part) -> Ordering {
        let n = board.rows.len();
        if part.size == n {
            Ordering::Equal
        } else {
            (2 * usize::from(part.chosen[0]) + 1).cmp(&n)
        }
    }

    /// Adds the ascending solutions of a part that has its top queen, and so at most 15 rows.
    pub(super) fn push(&mut self, part: &Part, keys: &[Key]) -> Result<()> {
        let Some(&last) = keys.last() else {
            return Ok(());
        };
        self.scratch
            .try_resize(self.scratch.len().max(8 * (keys.len() + 1)), 0)?;
        let (mut len, mut before, unused) = (8, 0, unused_bits(part));
        for &key in keys {
            let difference = (key - std::mem::replace(&mut before, key)) >> unused << LENGTH_BITS;
            let more_bytes = (difference | 1).ilog2() / 8;
            let word = (difference | Key::from(more_bytes)) << (56 - 8 * more_bytes);
            self.scratch[len..len + 8].copy_from_slice(&word.to_be_bytes());
            len += more_bytes as usize + 1;
        }
        let mut bytes = memory::with_capacity(len)?;
        bytes.extend_from_slice(&self.scratch[..len]);
        self.entries.try_push(Entry {
            part: *part,
            count: keys.len(),
            last,
            bytes,
        })
    }

    /// How many solutions the last part has, if there is one.
    pub(super) fn next_len(&self) -> Option<usize> {
        self.entries.last().map(|entry| entry.count)
    }

    /// Removes the last part, and returns its mirror image, whose ascending solutions fill `keys`.
    pub(super) fn pop_mirrored(
        &mut self,
        board: &PackedRemainder,
        keys: &mut [Key],
    ) -> Option<Part> {
        let Entry {
            mut part,
            last: mut key,
            bytes,
            ..
        } = self.entries.pop()?;
        let (mut end, mirror, unused) = (bytes.len(), part.mirror(), unused_bits(&part));
        for mirrored in keys {
            *mirrored = mirror(key);
            let word = Key::from_be_bytes(*bytes[..end].last_chunk()?);
            let more_bytes = word % (1 << LENGTH_BITS);
            key -= (word & Key::MAX >> (56 - 8 * more_bytes)) >> LENGTH_BITS << unused;
            end -= more_bytes as usize + 1;
        }
        let last_column = board.rows.len() as u8 - 1;
        part.columns[..part.size].reverse();
        part.chosen
            .iter_mut()
            .chain(&mut part.columns)
            .for_each(|col| *col = last_column - *col);
        Some(part)
    }
}

/// The low bits of a part's keys, which are zero.
fn unused_bits(part: &Part) -> u32 {
    Key::BITS - 4 * part.size.max(1) as u32
}
