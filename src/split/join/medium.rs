//! Adding matches to the table where they are too many to take one by one, and the pivot is too
//! large to do without a deep tree. The cost does not depend on how many there are.
//!
//! The matches of one streamed class are first added up in [vertical counters](Counts): four
//! registers, which hold a number up to 15 for each lane of the pivot's vector. But the lanes belong
//! to rows all over the table, so these numbers cannot be added to it with vector instructions. The
//! counters of a *span* of 32 or 64 classes are therefore transposed. That gives a register for each
//! lane, with a byte for each class, and one addition puts it in that lane's row of the [`Tile`]:
//!
//! ```text
//!            lanes a b c …                        classes 0 1 2 …
//! class 0          3 0 1                 lane a           3 0 2        → the row of a's class
//! class 1          0 0 4    transpose →  lane b           0 0 1        → the row of b's class
//! class 2          2 1 0                 lane c           1 4 0        → the row of c's class
//! ```

use super::matches::{Counts, Lookups, Matches};
use super::slices::lane_at;
use super::stream::OctetStore;
use super::table::Window;
use super::tile::{Cells, Tile, class_at, must_spill};
use crate::error::Result;
use crate::memory::Buffer;
use crate::simd::{MAX_WORDS, PART_WORDS, Register, transpose_bits, transpose_bytes};
use std::ops::Range;

/// The bits of a counter, and so the registers of one class.
const COUNTER_BITS: usize = 4;

const PART_BYTES: usize = 4 * PART_WORDS;

const fn words_per_class<R: Register>() -> usize {
    COUNTER_BITS * R::WORDS
}

const fn words_per_span<R: Register>() -> usize {
    R::BYTES * words_per_class::<R>()
}

pub(super) struct MediumTally {
    /// Those of one span, class after class. All are zero between spans.
    counters: Buffer<u32>,
    pub tile: Tile,
}

impl Default for MediumTally {
    fn default() -> Self {
        Self {
            counters: Buffer::on_cache_lines(),
            tile: Tile::default(),
        }
    }
}

impl MediumTally {
    /// Gets ready for some streamed classes, and a pivot with so many rows.
    pub(super) fn start<R: Register>(&mut self, rows: usize, classes: Range<usize>) -> Result<()> {
        self.counters.try_resize(words_per_span::<R>(), 0)?;
        self.tile.start(rows, classes)
    }

    /// Adds to the tile the matches of a stream with the vector that `lookups` was filled from.
    /// `rows` has the table row of each of the vector's lanes. What does not fit goes to `table`.
    #[inline(always)]
    pub(super) fn tally<R: Register, const LOOKUPS: usize>(
        &mut self,
        lookups: &Lookups,
        stream: &OctetStore,
        rows: &[u16],
        table: &mut Window<'_>,
    ) -> Result<()> {
        let counters = &mut self.counters[..words_per_span::<R>()];
        let mut stream = stream.octets();
        while let Some(&class) = stream.classes.first() {
            let first_class = usize::from(class) / R::BYTES * R::BYTES;
            let (span, later) = stream.split_at_class(first_class + R::BYTES);
            stream = later;

            let matcher = lookups.matcher::<R, LOOKUPS>();
            for (octet, &class) in span.words[0].iter().zip(span.classes) {
                let own = &mut counters[usize::from(class) % R::BYTES * words_per_class::<R>()..];
                let [ones, twos, fours, eights] = read_registers(own);
                let mut counts = Counts {
                    ones,
                    twos,
                    fours,
                    eights,
                };
                let wrapped = counts.add(Matches::of(matcher.test_octet::<R, 1>([&octet.0])));
                write_registers([counts.ones, counts.twos, counts.fours, counts.eights], own);
                if !wrapped.is_zero() {
                    let mut words = [0; MAX_WORDS];
                    wrapped.write(&mut words);
                    table.add_to_lanes(
                        &words[..R::WORDS],
                        rows,
                        class.into(),
                        1 << COUNTER_BITS,
                    )?;
                }
            }
            R::outline(
                #[inline(always)]
                || flush::<R>(counters, rows, &mut self.tile, first_class, table),
            )?;
        }
        Ok(())
    }
}

#[inline(always)]
fn read_registers<R: Register>(words: &[u32]) -> [R; COUNTER_BITS] {
    let mut registers = [R::zero(); _];
    for (index, register) in registers.iter_mut().enumerate() {
        *register = R::read(&words[index * R::WORDS..]);
    }
    registers
}

#[inline(always)]
fn write_registers<R: Register>(registers: [R; COUNTER_BITS], words: &mut [u32]) {
    for (index, register) in registers.into_iter().enumerate() {
        register.write(&mut words[index * R::WORDS..]);
    }
}

/// Empties a span's counters into its cells of the tile.
#[inline(always)]
fn flush<R: Register>(
    counters: &mut [u32],
    rows: &[u16],
    tile: &mut Tile,
    first_class: usize,
    table: &mut Window<'_>,
) -> Result<()> {
    let counters = &mut counters[..words_per_span::<R>()];
    let rows = &rows[..R::BITS];
    let mut cells = tile.span::<R>(first_class);

    // Bring the bits of each counter together, as a nibble. Register r of a class then has the
    // counters of bits r, r + 4, r + 8… of each word.
    for class in counters.chunks_exact_mut(words_per_class::<R>()) {
        let mut registers = read_registers::<R>(class);
        transpose_bits(&mut registers);
        write_registers(registers, class);
    }

    // Transpose the same 16 bytes of every class at a time. Each byte has two lanes' counters.
    for first in (0..words_per_class::<R>()).step_by(PART_WORDS) {
        let mut by_class = [R::zero(); PART_BYTES];
        for (byte, parts) in by_class.iter_mut().enumerate() {
            let first_part = &counters[class_at::<R>(byte) * words_per_class::<R>() + first..];
            *parts = R::read_parts(
                first_part,
                class_at::<R>(PART_BYTES) * words_per_class::<R>(),
            );
        }
        let [a, b, c, d] = *transpose_bytes(by_class).as_chunks().0 else {
            unreachable!("a part has four words")
        };
        let rows = &rows[lane_at(R::WORDS, first % R::WORDS, first / R::WORDS)..];
        // Written out, so that the registers need not go through memory.
        add_word(a, rows, &mut cells, table);
        add_word(b, &rows[1..], &mut cells, table);
        add_word(c, &rows[2..], &mut cells, table);
        add_word(d, &rows[3..], &mut cells, table);
    }
    counters.fill(0);
    cells.check()
}

/// Adds the counters that were one word of every class: a register for each byte, whose two nibbles
/// belong to two lanes. `rows` starts at the lane of the lowest nibble.
#[inline(always)]
fn add_word<R: Register>(
    bytes: [R; 4],
    rows: &[u16],
    cells: &mut Cells<'_, R>,
    table: &mut Window<'_>,
) {
    let lane_of = |nibble: usize| lane_at(R::WORDS, 0, COUNTER_BITS * nibble);
    let rows = &rows[..=lane_of(7)];
    let low_nibbles = R::splat32(0x0f0f_0f0f);
    // Eight nibbles add at most 120, even if they all have the same row.
    let mut sums = R::zero();
    for (byte, &two_lanes) in bytes.iter().enumerate() {
        sums = sums | cells.add(rows[lane_of(2 * byte)].into(), two_lanes & low_nibbles);
        sums = sums
            | cells.add(
                rows[lane_of(2 * byte + 1)].into(),
                two_lanes.shr32(4) & low_nibbles,
            );
    }
    if must_spill(sums) {
        for &row in rows.iter().step_by(lane_of(1)) {
            cells.spill(row.into(), table);
        }
    }
}
