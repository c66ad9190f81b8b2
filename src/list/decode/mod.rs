//! Turns packed solutions into placements of the whole board, and holds a few until they are read.
//!
//! ```text
//! legend   what the nibbles of a packed solution mean
//! narrow   up to n = 32, where a placement is one vector of bytes: about a nanosecond each
//! images   picks out the canonical ones among those, and makes their rotations and reflections
//! wide     larger boards, a placement at a time
//! ```

mod images;
mod legend;
mod narrow;
mod wide;

pub(super) use images::MAX_NARROW;
pub(super) use legend::{Legend, Packed, Queen, Reflections};

use crate::board::PackedRemainder;
use crate::error::Result;
use crate::simd::Backend;
use images::{IMAGES, Images};
use narrow::{AT_ONCE, Narrow};
use std::ops::Range;
use wide::Wide;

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
pub(crate) trait Column: Copy + From<u8> {
    fn narrow(column: u32) -> Self;
}

impl Column for u8 {
    fn narrow(column: u32) -> Self {
        column as u8
    }
}

impl Column for u32 {
    fn narrow(column: u32) -> Self {
        column
    }
}

#[allow(clippy::large_enum_variant)] // There is one for a whole list.
enum Width {
    Narrow(Narrow),
    Wide(Wide),
}

pub(super) struct Decoder {
    n: usize,
    width: Width,
    yields: Yield,
    /// The legend's.
    reflections: Reflections,
    /// Among the placements that were decoded last.
    unread: Range<usize>,
}

impl Decoder {
    pub(super) fn new(board: &PackedRemainder, yields: Yield, backend: Backend) -> Result<Self> {
        let n = board.size();
        let images = |kept| Images::new(n, AT_ONCE / IMAGES, kept).map(Some);
        let width = if n > MAX_NARROW {
            Width::Wide(Wide::new(board, yields == Yield::Canonical)?)
        } else {
            let images = match yields {
                Yield::Itself => None,
                Yield::Canonical => images(1)?,
                Yield::Images => images(IMAGES)?,
            };
            Width::Narrow(Narrow::new(board, images, backend)?)
        };
        Ok(Self {
            n,
            width,
            yields,
            reflections: Reflections::default(),
            unread: 0..0,
        })
    }

    /// Says how to read the solutions that come next.
    pub(super) fn set_legend(&mut self, legend: Legend<impl Iterator<Item = Queen>>) {
        self.reflections = legend.reflections;
        match &mut self.width {
            Width::Narrow(narrow) => narrow.set_legend(legend),
            Width::Wide(wide) => wide.set_legend(legend),
        }
    }

    /// Whether each of those yields exactly one placement.
    pub(super) fn is_one_for_one(&self) -> bool {
        self.yields == Yield::Itself && self.reflections.count() == 1
    }

    /// Decodes the first few of some solutions, once all before have been read, and returns how many.
    /// It cannot fail, because the caller may already hold placements that an error would lose.
    pub(super) fn decode(&mut self, solutions: &[impl Packed]) -> usize {
        match &mut self.width {
            Width::Narrow(narrow) => {
                let count = solutions.len().min(AT_ONCE / narrow.written_for_each());
                self.unread = 0..narrow.decode(&solutions[..count]);
                count
            }
            Width::Wide(wide) => {
                self.unread = 0..wide.decode(&solutions[0]);
                1
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    /// Reads up to `most` placements, into `out` if there is one, and returns how many.
    pub(super) fn read<T: Column>(&mut self, most: usize, out: Option<&mut [T]>) -> usize {
        let first = self.unread.start;
        let count = most.min(self.unread.len());
        self.unread.start += count;
        let Some(out) = out else {
            return count;
        };
        let out = &mut out[..count * self.n];
        match &self.width {
            Width::Narrow(narrow) => {
                for (to, &column) in out.iter_mut().zip(&narrow.placements[first * self.n..]) {
                    *to = column.into();
                }
            }
            Width::Wide(wide) => {
                for (to, &column) in out.iter_mut().zip(&wide.placement) {
                    *to = T::narrow(column);
                }
            }
        }
        count
    }
}
