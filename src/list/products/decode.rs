//! Turns quartered solutions into placements and their reflections, and holds a few until they are
//! read. A placement is one vector, with a byte for each row, and costs under a nanosecond:
//!
//! ```text
//! for each row, the byte with its queen's nibble      one look-up
//! that nibble, doubled                                two shifts and two masks
//! its column                                          ORed with its parity
//! ```

use crate::board::PackedRemainder;
use crate::count::{Quartered, QueenPlace, Reflections};
use crate::error::Result;
use crate::list::decode::{Column, MAX_NARROW, copy_columns};
use crate::list::lanes::NOTHING;
use crate::memory;
use crate::simd::{Backend, Kernel, Vector};
use std::ops::Range;

/// The most placements decoded at once: they stay in the first-level cache.
const AT_ONCE: usize = 1024;

/// The bits of a doubled nibble.
const DOUBLED: u8 = 0x0f << 1;

type ByRow = [u8; MAX_NARROW];

pub(super) struct Decoder {
    n: usize,
    /// The columns of the queens that were given, and 0 in the other rows.
    placed: ByRow,
    /// The last placements decoded, n bytes each, with room for a vector after them.
    columns: Vec<u8>,
    unread: Range<usize>,
}

impl Decoder {
    pub(super) fn new(board: &PackedRemainder) -> Result<Self> {
        let mut placed = [0; _];
        for queen in &board.placed {
            placed[queen.row as usize] = queen.col as u8;
        }
        Ok(Self {
            n: board.size(),
            placed,
            columns: memory::filled(AT_ONCE * board.size() + MAX_NARROW, 0)?,
            unread: 0..0,
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    /// Reads up to `most` placements, into `out` if there is one, and returns how many.
    pub(super) fn read<T: Column>(&mut self, most: usize, out: Option<&mut [T]>) -> usize {
        let count = most.min(self.unread.len());
        if let Some(out) = out {
            let columns = &self.columns[self.unread.start * self.n..];
            copy_columns(columns, &mut out[..count * self.n]);
        }
        self.unread.start += count;
        count
    }

    /// Decodes the first few of a unit's solutions, once all before have been read, and returns how
    /// many.
    pub(super) fn decode(
        &mut self,
        backend: Backend,
        places: impl Iterator<Item = QueenPlace>,
        reflections: Reflections,
        solutions: &[Quartered],
    ) -> usize {
        let mut upright = Sources::of_placed(self.placed);
        // Only an empty board is reflected.
        let mut upside_down = Sources::of_placed([0; _]);
        for place in places {
            upright.set(place.row, place);
            upside_down.set(self.n - 1 - place.row, place);
        }
        let ways_up = &[upright, upside_down][..=usize::from(reflections.top_to_bottom)];
        let images = ways_up.len() << u32::from(reflections.left_to_right);
        let solutions = &solutions[..solutions.len().min(AT_ONCE / images)];
        backend.run(Decode {
            n: self.n,
            ways_up,
            with_mirror_images: reflections.left_to_right,
            solutions,
            out: &mut self.columns,
        });
        self.unread = 0..solutions.len() * images;
        solutions.len()
    }
}

/// Where each row of the board gets its column from.
#[derive(Clone, Copy)]
struct Sources {
    /// For a free row, the byte of the solution that has its nibble. Otherwise [`NOTHING`].
    bytes: ByRow,
    /// [`DOUBLED`] if that is the byte's low nibble, or its high one. Otherwise 0.
    low: ByRow,
    high: ByRow,
    /// The parity of a free row's column, and the whole of another's.
    fixed: ByRow,
}

impl Sources {
    fn of_placed(placed: ByRow) -> Self {
        Self {
            bytes: [NOTHING; _],
            low: [0; _],
            high: [0; _],
            fixed: placed,
        }
    }

    fn set(&mut self, row: usize, place: QueenPlace) {
        self.bytes[row] = (place.nibble / 2) as u8;
        match place.nibble % 2 {
            0 => self.low[row] = DOUBLED,
            _ => self.high[row] = DOUBLED,
        }
        self.fixed[row] = place.column_parity;
    }

    /// Bytes past the last row are zero.
    #[inline(always)]
    fn placement<V: Vector>(&self, solution: &Quartered) -> V {
        let bytes = V::load8(&self.bytes).lookup8(&solution.0);
        let low = bytes.shl32(1) & V::load8(&self.low);
        let high = bytes.shr32(3) & V::load8(&self.high);
        low | high | V::load8(&self.fixed)
    }
}

struct Decode<'a> {
    n: usize,
    ways_up: &'a [Sources],
    with_mirror_images: bool,
    solutions: &'a [Quartered],
    out: &'a mut [u8],
}

impl Kernel for Decode<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        // The `min` only spares bounds checks.
        let n = self.n.min(MAX_NARROW);
        let last_column = V::load8(&[n as u8 - 1; _]);
        // Each placement is stored as a whole vector, which runs on into the next.
        let mut at = 0;
        for &sources in self.ways_up {
            for solution in self.solutions {
                let placement = sources.placement::<V>(solution);
                self.out[at..][..MAX_NARROW].copy_from_slice(&placement.bytes());
                at += n;
                if self.with_mirror_images {
                    // No column is past the last, so no byte borrows from the next.
                    let mirrored = last_column.sub32(placement);
                    self.out[at..][..MAX_NARROW].copy_from_slice(&mirrored.bytes());
                    at += n;
                }
            }
        }
    }
}
