//! Turns keys into placements, and finds or sifts their images under the symmetries of the board.
//!
//! Up to n = 32 a placement is one vector of bytes, and costs about a nanosecond.

use super::part::{Key, Part, key_shift};
use crate::board::{Remainder, is_canonical};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::simd::{Backend, Kernel, Vector};
use std::ops::Range;

/// The largest board whose placements are decoded in vectors.
pub(super) const MAX_NARROW: usize = 32;
/// How many keys are decoded at once. With all their images they stay in the first-level cache.
const KEYS_AT_ONCE: usize = 96;
const IMAGES: usize = 8;
/// Looks up as zero.
const NOTHING: u8 = 0x80;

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
    /// The placements, on a narrow board.
    bytes: Vec<u8>,
    /// On a wide board, one placement and then as much scratch.
    words: Vec<u32>,
    unread: Range<usize>,
}

impl Decoder {
    pub(super) fn new(board: &Remainder, yields: Yield) -> Result<Self> {
        let n = board.placed.len() + board.rows.len();
        let mut words = Vec::new();
        if n > MAX_NARROW {
            words = memory::filled(if yields == Yield::Itself { n } else { 2 * n }, 0)?;
            board.placed.iter().for_each(|queen| words[queen.row as usize] = queen.col);
        }
        let mut bytes = Vec::new();
        bytes.try_resize((IMAGES + KEYS_AT_ONCE * yields.most()) * n.min(MAX_NARROW) + MAX_NARROW, 0)?;
        Ok(Self { yields, n, bytes, words, unread: 0..0 })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    /// Reads up to `most` placements, into `out` if there is one, and returns how many.
    pub(super) fn read<T: Column>(&mut self, most: usize, out: Option<&mut [T]>) -> usize {
        let (n, first, count) = (self.n, self.unread.start, most.min(self.unread.len()));
        self.unread.start += count;
        match out.map(|out| out[..count * n].iter_mut()) {
            Some(out) if n <= MAX_NARROW => out.zip(&self.bytes[first * n..]).for_each(|(to, &col)| *to = col.into()),
            Some(out) => out.zip(&self.words).for_each(|(to, &col)| *to = T::narrow(col)),
            None => {}
        }
        count
    }

    /// Decodes some of a part's keys, once all before have been read, and returns how many.
    pub(super) fn decode(&mut self, backend: Backend, board: &Remainder, part: &Part, keys: &[Key]) -> usize {
        if self.n > MAX_NARROW {
            self.decode_wide(board, part, keys[0]);
            return 1;
        }
        let keys = &keys[..keys.len().min(KEYS_AT_ONCE)];
        let layout = Layout::new(board, part);
        self.unread = 0..backend.run(Narrow { layout, keys, yields: self.yields, n: self.n, out: &mut self.bytes });
        keys.len()
    }

    fn decode_wide(&mut self, board: &Remainder, part: &Part, key: Key) {
        let mut chosen = part.chosen;
        for row in 0..part.size {
            chosen[usize::from(part.rows[row])] = part.columns[(key >> key_shift(row)) as usize % 16];
        }
        let (placement, scratch) = self.words.split_at_mut(self.n);
        for (&row, col) in board.rows.iter().zip(chosen) {
            placement[row as usize] = board.columns[usize::from(col)];
        }
        self.unread = 0..usize::from(self.yields == Yield::Itself || is_canonical(placement, scratch));
    }
}

impl Yield {
    fn most(self) -> usize {
        if self == Self::Images { IMAGES } else { 1 }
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
    fn new(board: &Remainder, part: &Part) -> Self {
        let mut layout =
            Self { fixed: [0; _], outside: [NOTHING; _], high: [NOTHING; _], low: [NOTHING; _], columns: [0; _] };
        board.placed.iter().for_each(|queen| layout.fixed[queen.row as usize] = queen.col as u8);
        for (&row, col) in board.rows.iter().zip(part.chosen) {
            layout.fixed[row as usize] = board.columns[usize::from(col)] as u8;
        }
        for index in 0..part.size {
            let row = board.rows[usize::from(part.rows[index])] as usize;
            (layout.fixed[row], layout.outside[row]) = (0, 0);
            let byte_of = if index % 2 == 0 { &mut layout.high } else { &mut layout.low };
            byte_of[row] = (key_shift(index) / 8) as u8;
            layout.columns[index] = board.columns[usize::from(part.columns[index])] as u8;
        }
        layout
    }

    /// Bytes past the last row are zero.
    #[inline(always)]
    fn placement<V: Vector>(&self, key: Key) -> V {
        let key = u128::from(key).to_le_bytes();
        let in_part = V::load8(&self.high).lookup8(&key).shr32(4) | V::load8(&self.low).lookup8(&key);
        (in_part & V::splat32(0x0f0f_0f0f) | V::load8(&self.outside)).lookup8(&self.columns) | V::load8(&self.fixed)
    }
}

/// Writes placements of n bytes, each store running on into the next, and returns how many.
struct Narrow<'a> {
    layout: Layout,
    keys: &'a [Key],
    yields: Yield,
    n: usize,
    out: &'a mut [u8],
}

impl Kernel for Narrow<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let Self { layout, keys, yields, n, out } = self;
        if yields == Yield::Itself {
            for (index, &key) in keys.iter().enumerate() {
                out[index * n..][..32].copy_from_slice(&layout.placement::<V>(key).bytes());
            }
            return keys.len();
        }

        // Each solution and its transpose. They are made first, so that the byte stores have landed when they are read.
        let mut pairs = [[[0; 32]; 2]; KEYS_AT_ONCE];
        for ([placement, transpose], &key) in pairs.iter_mut().zip(keys) {
            *placement = layout.placement::<V>(key).bytes();
            (0..).zip(&placement[..n]).for_each(|(row, &col)| transpose[usize::from(col % 32)] = row);
        }
        let last_column = V::splat32((n as u32 - 1) * 0x0101_0101);
        let reversed_from = |half: usize| {
            std::array::from_fn(|row| match n.checked_sub(row + 1) {
                Some(from) if from / 16 == half => from as u8 % 16,
                _ => NOTHING,
            })
        };
        let reversed_from = [V::load8(&reversed_from(0)), V::load8(&reversed_from(1))];
        let mut count = 0;
        for pair in &pairs[..keys.len()] {
            let images = &mut out[count * n..][..(IMAGES - 1) * n + 32];
            // The first eight rows nearly always tell the images apart.
            let mut heads = [0; IMAGES];
            for (transposed, placement) in pair.iter().enumerate() {
                let (halves, upright) = (placement.as_chunks().0, V::load8(placement));
                let flipped = reversed_from[0].lookup8(&halves[0]) | reversed_from[1].lookup8(&halves[1]);
                let four = [upright, last_column.sub32(upright), flipped, last_column.sub32(flipped)];
                for (index, image) in (4 * transposed..).zip(four) {
                    images[index * n..][..32].copy_from_slice(&image.bytes());
                    heads[index] = image.bits().0[0].swap_bytes() >> (8 * 8usize.saturating_sub(n));
                }
            }
            let least_other = heads[1..].iter().fold(u64::MAX, |least, &head| least.min(head));
            count += if heads[0] == least_other {
                keep_distinct(images, n).min(yields.most())
            } else {
                usize::from(heads[0] < least_other) * yields.most()
            };
        }
        count
    }
}

/// Moves the different images to the front and returns how many there are, or 0 if the first is not the least.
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
