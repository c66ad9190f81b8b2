//! Turns quartered solutions into placements and their reflections. A placement is one vector, with a
//! byte for each row, and costs about a nanosecond:
//!
//! ```text
//! for each row, the byte with its queen's nibble      one look-up
//! that nibble, doubled                                two shifts and two masks
//! its column                                          ORed with its parity
//! ```

use crate::board::Square;
use crate::count::{Quartered, QueenPlace, Reflections};
use crate::list::decode::MAX_NARROW;
use crate::list::lanes::NOTHING;
use crate::simd::{Backend, Kernel, Vector};

/// The bits of a doubled nibble.
const DOUBLED: u8 = 0x0f << 1;

type ByRow = [u8; MAX_NARROW];

/// Decodes the solutions of one unit.
pub(super) struct Decoder {
    n: usize,
    upright: Sources,
    upside_down: Sources,
    reflections: Reflections,
}

impl Decoder {
    /// The bytes after its last placement that [`decode`](Self::decode) needs, and leaves as they were.
    pub(super) const SLACK: usize = MAX_NARROW;

    pub(super) fn new(
        n: usize,
        placed: &[Square],
        places: impl Iterator<Item = QueenPlace>,
        reflections: Reflections,
    ) -> Self {
        let mut upright = Sources::NO_QUEENS;
        let mut upside_down = Sources::NO_QUEENS;
        // A board with these is not reflected.
        for queen in placed {
            upright.fixed[queen.row as usize] = queen.col as u8;
        }
        for place in places {
            upright.set(place.row, place);
            upside_down.set(n - 1 - place.row, place);
        }
        Self {
            n,
            upright,
            upside_down,
            reflections,
        }
    }

    /// The placements that each solution makes: 1, 2 or 4.
    pub(super) fn images(&self) -> usize {
        let Reflections {
            left_to_right,
            top_to_bottom,
        } = self.reflections;
        (1 + usize::from(left_to_right)) * (1 + usize::from(top_to_bottom))
    }

    /// Writes the placements of some solutions to the start of `out`, n bytes each.
    pub(super) fn decode(&self, backend: Backend, solutions: &[Quartered], out: &mut [u8]) {
        let end = solutions.len() * self.images() * self.n;
        let mut after = [0; Self::SLACK];
        after.copy_from_slice(&out[end..][..Self::SLACK]);
        let ways_up = [self.upright, self.upside_down];
        backend.run(Decode {
            n: self.n,
            ways_up: &ways_up[..=usize::from(self.reflections.top_to_bottom)],
            with_mirror_images: self.reflections.left_to_right,
            solutions,
            out,
        });
        out[end..][..Self::SLACK].copy_from_slice(&after);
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
    const NO_QUEENS: Self = Self {
        bytes: [NOTHING; _],
        low: [0; _],
        high: [0; _],
        fixed: [0; _],
    };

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
        // A solution's images stay together, so that the order does not depend on the reader's buffer.
        for solution in self.solutions {
            for sources in self.ways_up {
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
