//! Turns keys into placements.
//!
//! Up to n = 32 a placement is one vector of bytes, and costs about a nanosecond.

use super::images::{IMAGES, Images, MAX_NARROW};
use super::lanes::NOTHING;
use super::part::{Key, Part, key_shift};
use crate::board::{PackedRemainder, is_canonical};
use crate::error::Result;
use crate::memory;
use crate::simd::{Backend, Kernel, Vector};
use std::ops::Range;

/// The most placements decoded at once: they stay in the first-level cache.
const AT_ONCE: usize = 512;

/// What to make of each solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Yield {
    Itself,
    /// Itself if it is canonical, or else nothing.
    Canonical,
    /// Each of its images if it is canonical, or else nothing. Only up to [`MAX_NARROW`].
    Images,
}

/// An integer that holds a column of the board.
pub(super) trait Column: Copy + From<u8> {
    fn narrow(col: u32) -> Self;
}

impl Column for u8 {
    fn narrow(col: u32) -> Self {
        col as u8
    }
}

impl Column for u32 {
    fn narrow(col: u32) -> Self {
        col
    }
}

/// Holds a few decoded placements until they are read.
#[derive(Debug)]
pub(super) struct Decoder {
    pub yields: Yield,
    n: usize,
    /// The placements, on a narrow board. It never outgrows its first capacity.
    bytes: Vec<u8>,
    images: Option<Images>,
    /// On a wide board, one placement and then as much scratch.
    words: Vec<u32>,
    unread: Range<usize>,
}

impl Decoder {
    pub(super) fn new(board: &PackedRemainder, yields: Yield) -> Result<Self> {
        let n = board.placed.len() + board.rows.len();
        let (mut bytes, mut words) = (Vec::new(), Vec::new());
        if n <= MAX_NARROW {
            bytes = memory::with_capacity(AT_ONCE * n + MAX_NARROW)?;
        } else {
            words = memory::filled(if yields == Yield::Itself { n } else { 2 * n }, 0)?;
            board
                .placed
                .iter()
                .for_each(|queen| words[queen.row as usize] = queen.col);
        }
        let sifts = yields != Yield::Itself && n <= MAX_NARROW;
        let images = sifts
            .then(|| Images::new(n, AT_ONCE / IMAGES, yields == Yield::Images))
            .transpose()?;
        Ok(Self {
            yields,
            n,
            bytes,
            images,
            words,
            unread: 0..0,
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    /// Reads up to `most` placements, into `out` if there is one, and returns how many.
    pub(super) fn read<T: Column>(&mut self, most: usize, out: Option<&mut [T]>) -> usize {
        let (n, first, count) = (self.n, self.unread.start, most.min(self.unread.len()));
        self.unread.start += count;
        match out.map(|out| out[..count * n].iter_mut()) {
            Some(out) if n <= MAX_NARROW => out
                .zip(&self.bytes[first * n..])
                .for_each(|(to, &col)| *to = col.into()),
            Some(out) => out
                .zip(&self.words)
                .for_each(|(to, &col)| *to = T::narrow(col)),
            None => {}
        }
        count
    }

    /// Decodes some of a part's keys, once all before have been read, and returns how many. It
    /// cannot fail, because the caller may already hold placements that an error would lose.
    pub(super) fn decode(
        &mut self,
        backend: Backend,
        board: &PackedRemainder,
        part: &Part,
        keys: &[Key],
    ) -> usize {
        let n = self.n;
        if n > MAX_NARROW {
            self.decode_wide(board, part, keys[0]);
            return 1;
        }
        let each = if self.images.is_some() { IMAGES } else { 1 };
        let keys = &keys[..keys.len().min(AT_ONCE / each)];
        self.bytes
            .resize(self.bytes.len().max(keys.len() * each * n + MAX_NARROW), 0);
        let (layout, images) = (Layout::new(board, part), self.images.as_mut());
        self.unread = 0..backend.run(Narrow {
            layout,
            keys,
            images,
            n,
            out: &mut self.bytes,
        });
        keys.len()
    }

    fn decode_wide(&mut self, board: &PackedRemainder, part: &Part, key: Key) {
        let mut chosen = part.chosen;
        for row in 0..part.size {
            chosen[usize::from(part.rows[row])] =
                part.columns[(key >> key_shift(row)) as usize % 16];
        }
        let (placement, scratch) = self.words.split_at_mut(self.n);
        for (&row, col) in board.rows.iter().zip(chosen) {
            placement[row as usize] = board.columns[usize::from(col)];
        }
        self.unread =
            0..usize::from(self.yields == Yield::Itself || is_canonical(placement, scratch));
    }
}

/// Where each row of the whole board gets its column from. Each array is indexed by row.
struct Layout {
    /// The column of a row outside the part, or 0.
    fixed: [u8; 32],
    /// [`NOTHING`] for a row outside the part, or 0.
    outside: [u8; 32],
    /// The byte of the key, if the column is in its high or its low four bits.
    high: [u8; 32],
    low: [u8; 32],
    /// By column of the part, the column of the board.
    columns: [u8; 16],
}

impl Layout {
    fn new(board: &PackedRemainder, part: &Part) -> Self {
        let mut layout = Self {
            fixed: [0; _],
            outside: [NOTHING; _],
            high: [NOTHING; _],
            low: [NOTHING; _],
            columns: [0; _],
        };
        board
            .placed
            .iter()
            .for_each(|queen| layout.fixed[queen.row as usize] = queen.col as u8);
        for (&row, col) in board.rows.iter().zip(part.chosen) {
            layout.fixed[row as usize] = board.columns[usize::from(col)] as u8;
        }
        for index in 0..part.size {
            let row = board.rows[usize::from(part.rows[index])] as usize;
            (layout.fixed[row], layout.outside[row]) = (0, 0);
            let byte_of = if index % 2 == 0 {
                &mut layout.high
            } else {
                &mut layout.low
            };
            byte_of[row] = (key_shift(index) / 8) as u8;
            layout.columns[index] = board.columns[usize::from(part.columns[index])] as u8;
        }
        layout
    }

    /// Bytes past the last row are zero.
    #[inline(always)]
    fn placement<V: Vector>(&self, key: Key) -> V {
        let key = u128::from(key).to_le_bytes();
        let in_part =
            V::load8(&self.high).lookup8(&key).shr32(4) | V::load8(&self.low).lookup8(&key);
        (in_part & V::splat32(0x0f0f_0f0f) | V::load8(&self.outside)).lookup8(&self.columns)
            | V::load8(&self.fixed)
    }
}

/// Writes placements of n bytes, each store running on into the next, and returns how many.
struct Narrow<'a> {
    layout: Layout,
    keys: &'a [Key],
    images: Option<&'a mut Images>,
    n: usize,
    out: &'a mut [u8],
}

impl Kernel for Narrow<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let Self {
            layout,
            keys,
            images,
            n,
            out,
        } = self;
        let Some(images) = images else {
            for (index, &key) in keys.iter().enumerate() {
                out[index * n..][..MAX_NARROW].copy_from_slice(&layout.placement::<V>(key).bytes());
            }
            return keys.len();
        };
        for (placement, &key) in images.placements().iter_mut().zip(keys) {
            *placement = layout.placement::<V>(key).bytes();
        }
        images.write::<V>(keys.len(), out)
    }
}
