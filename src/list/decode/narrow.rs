//! Decoding on a board of up to 32 rows, where a placement is one vector with a byte for each row. Three
//! byte look-ups do it, in about a nanosecond. With the example of `legend.rs`:
//!
//! ```text
//! the solution            0x201
//! its nibbles, by row     -  2  0  -  1    one look-up for the high nibbles, one for the low
//! the board's columns     -  4  1  -  3    another
//! with the offsets        2  4  1  0  3
//! ```

use super::images::{IMAGES, Images, MAX_NARROW};
use super::legend::{Legend, NIBBLE_VALUES, Packed, Queen, Reflections};
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::list::lanes::{NOTHING, splat8};
use crate::memory;
use crate::simd::{Backend, Kernel, Vector};

/// The most placements decoded at once: they stay in the first-level cache.
pub(super) const AT_ONCE: usize = 512;

type ByRow = [u8; MAX_NARROW];

pub(super) struct Narrow {
    n: usize,
    backend: Backend,
    /// The last placements decoded, n bytes each. It never outgrows its first capacity.
    pub placements: Vec<u8>,
    /// `None` if each solution yields itself, and the legend's reflections.
    images: Option<Images>,
    upright: Sources,
    upside_down: Sources,
    columns: [u8; NIBBLE_VALUES],
    reflections: Reflections,
}

impl Narrow {
    pub(super) fn new(
        board: &PackedRemainder,
        images: Option<Images>,
        backend: Backend,
    ) -> Result<Self> {
        let mut upright = Sources::NO_QUEENS;
        for queen in &board.placed {
            upright.offsets[queen.row as usize] = queen.col as u8;
        }
        Ok(Self {
            n: board.size(),
            backend,
            placements: memory::with_capacity(AT_ONCE * board.size() + MAX_NARROW)?,
            images,
            upright,
            upside_down: Sources::NO_QUEENS,
            columns: [0; _],
            reflections: Reflections::default(),
        })
    }

    pub(super) fn set_legend(&mut self, legend: Legend<impl Iterator<Item = Queen>>) {
        self.columns = legend.columns.map(|column| column as u8);
        self.reflections = legend.reflections;
        for queen in legend.queens {
            let row = queen.row as usize;
            self.upright.set(row, queen);
            self.upside_down.set(self.n - 1 - row, queen);
        }
    }

    /// The placements that are written for each solution, whether or not they are kept.
    pub(super) fn written_for_each(&self) -> usize {
        match self.images {
            Some(_) => IMAGES,
            None => self.reflections.count(),
        }
    }

    /// Returns how many placements the solutions yield.
    pub(super) fn decode(&mut self, solutions: &[impl Packed]) -> usize {
        // Each placement is stored as a whole vector, which runs on into the next.
        let room = solutions.len() * self.written_for_each() * self.n + MAX_NARROW;
        self.placements.resize(self.placements.len().max(room), 0);
        self.backend.run(Decode {
            narrow: self,
            solutions,
        })
    }

    /// Writes each solution upright and, with two ways up, upside down; and each of those as it is
    /// and, with two ways round, mirrored.
    #[inline(always)]
    fn write<V: Vector, const WAYS_UP: usize, const WAYS_ROUND: usize>(
        &mut self,
        solutions: &[impl Packed],
    ) -> usize {
        // The `min` only spares bounds checks.
        let n = self.n.min(MAX_NARROW);
        let last_column: V = splat8((n as u8).wrapping_sub(1));
        let ways_up: [Sources<V>; 2] = [self.upright.load(), self.upside_down.load()];
        let columns = self.columns;
        let bytes_each = WAYS_UP * WAYS_ROUND * n;
        let placements = &mut self.placements[..];
        for (index, solution) in solutions.iter().enumerate() {
            let out = &mut placements[index * bytes_each..][..bytes_each - n + MAX_NARROW];
            let mut at = 0;
            for sources in &ways_up[..WAYS_UP] {
                let placement = sources.placement(solution, &columns);
                // No column is past the last, so no byte borrows from the next.
                let ways_round = [placement, last_column.sub32(placement)];
                for image in &ways_round[..WAYS_ROUND] {
                    out[at..][..MAX_NARROW].copy_from_slice(&image.bytes());
                    at += n;
                }
            }
        }
        solutions.len() * WAYS_UP * WAYS_ROUND
    }
}

/// Where each row of the board gets its column from, in memory or in vectors.
struct Sources<T = ByRow> {
    /// The byte of the solution that has the row's nibble, in its high half or in its low one.
    /// Otherwise [`NOTHING`].
    high_nibbles: T,
    low_nibbles: T,
    /// [`NOTHING`] for a row without a nibble. Otherwise 0.
    no_nibble: T,
    offsets: T,
}

impl Sources {
    const NO_QUEENS: Self = Self {
        high_nibbles: [NOTHING; _],
        low_nibbles: [NOTHING; _],
        no_nibble: [NOTHING; _],
        offsets: [0; _],
    };

    fn set(&mut self, row: usize, queen: Queen) {
        let byte_if_in_half = |half: u8| match queen.nibble {
            Some(nibble) if nibble % 2 == half => nibble / 2,
            _ => NOTHING,
        };
        self.low_nibbles[row] = byte_if_in_half(0);
        self.high_nibbles[row] = byte_if_in_half(1);
        self.no_nibble[row] = queen.nibble.map_or(NOTHING, |_| 0);
        self.offsets[row] = queen.offset as u8;
    }

    #[inline(always)]
    fn load<V: Vector>(&self) -> Sources<V> {
        Sources {
            high_nibbles: V::load8(&self.high_nibbles),
            low_nibbles: V::load8(&self.low_nibbles),
            no_nibble: V::load8(&self.no_nibble),
            offsets: V::load8(&self.offsets),
        }
    }
}

impl<V: Vector> Sources<V> {
    /// Bytes past the last row are zero.
    #[inline(always)]
    fn placement(&self, solution: &impl Packed, columns: &[u8; NIBBLE_VALUES]) -> V {
        let bytes = solution.nibbles();
        let high = self.high_nibbles.lookup8(&bytes).shr32(4);
        let low = self.low_nibbles.lookup8(&bytes);
        let values = ((high | low) & splat8(0x0f)) | self.no_nibble;
        values.lookup8(columns).add32(self.offsets)
    }
}

struct Decode<'a, S> {
    narrow: &'a mut Narrow,
    solutions: &'a [S],
}

impl<S: Packed> Kernel for Decode<'_, S> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let Self { narrow, solutions } = self;
        if let Some(images) = &mut narrow.images {
            let sources = narrow.upright.load::<V>();
            for (placement, solution) in images.placements().iter_mut().zip(solutions) {
                *placement = sources.placement(solution, &narrow.columns).bytes();
            }
            return images.write::<V>(solutions.len(), &mut narrow.placements);
        }
        let reflections = narrow.reflections;
        match (reflections.top_to_bottom, reflections.left_to_right) {
            (false, false) => narrow.write::<V, 1, 1>(solutions),
            (false, true) => narrow.write::<V, 1, 2>(solutions),
            (true, false) => narrow.write::<V, 2, 1>(solutions),
            (true, true) => narrow.write::<V, 2, 2>(solutions),
        }
    }
}
