//! A few hundred columns of the table, with only a byte for each entry, so that they stay in the cache.
//!
//! Matches are added here first. Before a byte can overflow, it and its neighbours are *spilled*:
//! added to the table and cleared. When the tile's classes are done, all that is left is spilled.
//!
//! A *cell* is one register of bytes: one row's entries for a *span* of 32 or 64 classes. Its bytes
//! are so ordered that a shift and a mask widen them to the table's words. With 8 words to a register:
//!
//! ```text
//! word       0             1             …    7
//! class      0 8 16 24     1 9 17 25          7 15 23 31
//! ```

use super::table::{Table, Window, check_lanes};
use crate::error::Result;
use crate::memory::Buffer;
use crate::run::Watch;
use crate::simd::{MAX_WORDS, Register, Vector};
use std::ops::Range;

/// The words of a cache line, which holds one or two cells of a row. A *slab* is such a line for every
/// row.
const LINE_WORDS: usize = MAX_WORDS;
const CLASSES_PER_SLAB: usize = 4 * LINE_WORDS;

/// Whether any byte has reached 128. A cell in which none has may be given up to 128 more.
#[inline(always)]
pub(super) fn must_spill<R: Register>(bytes: R) -> bool {
    !(bytes & R::splat32(0x8080_8080)).is_zero()
}

/// Which of a span's classes has one byte of a cell.
#[inline(always)]
pub(super) const fn class_at<R: Register>(byte: usize) -> usize {
    byte % 4 * R::WORDS + byte / 4
}

/// The most classes in a tile. Fewer would fit a nearer cache, but each tile pays for its own look-up
/// tables.
pub(super) const CLASSES_PER_TILE: usize = 8 * CLASSES_PER_SLAB;

pub(super) struct Tile {
    /// Slab after slab. All are zero, except between `start` and `empty_into`.
    words: Buffer<u32>,
    rows: usize,
    /// The first is a multiple of [`CLASSES_PER_SLAB`].
    classes: Range<usize>,
}

impl Default for Tile {
    fn default() -> Self {
        Self {
            words: Buffer::on_cache_lines(),
            rows: 0,
            classes: 0..0,
        }
    }
}

impl Tile {
    /// Makes it stand for some classes of a pivot with so many rows.
    pub(super) fn start(&mut self, rows: usize, classes: Range<usize>) -> Result<()> {
        let len = classes.len().div_ceil(CLASSES_PER_SLAB) * rows * LINE_WORDS;
        self.rows = rows;
        self.classes = classes;
        self.words.try_resize(len.max(self.words.len()), 0)
    }

    /// The cells of the span that starts at a class.
    #[inline(always)]
    pub(super) fn span<R: Register>(&mut self, first_class: usize) -> Cells<'_, R> {
        let in_tile = first_class - self.classes.start;
        let slabs = self.words.as_chunks_mut().0;
        Cells {
            lines: &mut slabs[in_tile / CLASSES_PER_SLAB * self.rows..][..self.rows],
            first_word: in_tile % CLASSES_PER_SLAB / 4,
            classes: first_class..self.classes.end,
            seen: R::Narrow::zero(),
        }
    }

    #[inline(always)]
    pub(super) fn empty_into<R: Register>(
        &mut self,
        table: &mut Window<'_>,
        watch: &Watch<'_>,
    ) -> Result<()> {
        for first_class in self.classes.clone().step_by(R::BYTES) {
            let mut cells = self.span::<R>(first_class);
            for row in 0..cells.lines.len() {
                cells.spill(row, table);
            }
            cells.check()?;
        }
        watch.poll()
    }
}

/// The cells of one span, by row.
pub(super) struct Cells<'a, R: Register> {
    lines: &'a mut [[u32; LINE_WORDS]],
    /// Where each cell lies in its line.
    first_word: usize,
    /// From the span's first class to the end of the tile.
    classes: Range<usize>,
    /// The entries of the table that spills have changed, ORed together.
    seen: R::Narrow,
}

impl<R: Register> Cells<'_, R> {
    #[inline(always)]
    fn cell(&mut self, row: usize) -> &mut [u32] {
        // The mask changes nothing, but shows the compiler that the cell is within its line.
        &mut self.lines[row][self.first_word & (LINE_WORDS - R::WORDS)..]
    }

    /// Adds to a row's cell, and returns its new bytes.
    #[inline(always)]
    pub(super) fn add(&mut self, row: usize, counts: R) -> R {
        let cell = self.cell(row);
        let sums = R::read(cell).add32(counts);
        sums.write(cell);
        sums
    }

    /// Moves a cell's counts to the table.
    #[inline(always)]
    pub(super) fn spill(&mut self, row: usize, table: &mut Window<'_>) {
        let cell = self.cell(row);
        let bytes = R::read(cell);
        R::zero().write(cell);

        let mut widened = [0; 4 * MAX_WORDS];
        for (byte, counts) in (0..4).zip(widened.chunks_exact_mut(R::WORDS)) {
            (bytes.shr32(8 * byte) & R::splat32(0xff)).write(counts);
        }
        // The table's row may end before the cell does.
        let len = self
            .classes
            .len()
            .min(R::BYTES)
            .next_multiple_of(Table::ROW_ALIGNMENT);
        let first = table.row_starts[row] as usize + self.classes.start;
        let entries = table.entries[first..first + len].as_chunks_mut().0;
        for (entries, counts) in entries.iter_mut().zip(widened.as_chunks().0) {
            let sums = R::Narrow::load32(entries).add32(R::Narrow::load32(counts));
            sums.store32(entries);
            self.seen = self.seen | sums;
        }
    }

    /// Ends the work on the span.
    #[inline(always)]
    pub(super) fn check(self) -> Result<()> {
        check_lanes(self.seen)
    }
}
