//! The squares of each unit of a puzzle, as sets.

use super::cells::{Cell, Cells, Indices, inline_if_narrow};
use super::unit::{Group, Kind, MAX_SIZE, Unit};
use crate::error::Result;
use crate::memory;

pub(super) struct Layout<const W: usize> {
    pub n: usize,
    /// How many each unit gets.
    pub stars: usize,
    /// The rows, then the columns, then the regions.
    units: Vec<Cells<W>>,
    /// Each row with the rows next to it, and likewise each column.
    near_rows: Vec<Cells<W>>,
    near_columns: Vec<Cells<W>>,
    /// For the squares that have one.
    region_of: [[u8; MAX_SIZE]; MAX_SIZE],
}

impl<const W: usize> Layout<W> {
    /// A board whose regions are all empty.
    pub(super) fn blank(n: usize, stars: usize) -> Result<Self> {
        let all = Indices::below(n);
        let mut units = memory::with_capacity(3 * n)?;
        units.extend((0..n).map(|row| Cells::grid(Indices::single(row), all)));
        units.extend((0..n).map(|col| Cells::grid(all, Indices::single(col))));
        units.resize(3 * n, Cells::EMPTY);
        let widened = |lines: &[Cells<W>]| {
            let near =
                |at: usize| lines[at.saturating_sub(1)] | lines[at] | lines[(at + 1).min(n - 1)];
            memory::collect((0..n).map(near))
        };
        Ok(Self {
            n,
            stars,
            near_rows: widened(&units[..n])?,
            near_columns: widened(&units[n..2 * n])?,
            units,
            region_of: [[0; MAX_SIZE]; MAX_SIZE],
        })
    }

    /// Puts a square that has no region into one.
    #[inline]
    pub(super) fn assign(&mut self, cell: Cell, region: usize) {
        self.units[2 * self.n + region].insert(cell);
        self.region_of[cell.row][cell.col] = region as u8;
    }

    /// Takes squares out of a region.
    pub(super) fn release(&mut self, cells: Cells<W>, region: usize) {
        self.units[2 * self.n + region] -= cells;
    }

    pub(super) fn every(&self, kind: Kind) -> Group {
        kind.group(Indices::below(self.n))
    }

    #[inline(always)]
    pub(super) fn cells(&self, unit: Unit) -> Cells<W> {
        self.units[unit.kind as usize * self.n + unit.index]
    }

    #[inline(always)]
    pub(super) fn cells_of(&self, group: Group) -> Cells<W> {
        inline_if_narrow::<W, _>(
            #[inline(always)]
            || {
                let add = |all, unit| all | self.cells(unit);
                group.units().fold(Cells::EMPTY, add)
            },
        )
    }

    #[inline(always)]
    pub(super) fn region_of(&self, cell: Cell) -> usize {
        self.region_of[cell.row % MAX_SIZE][cell.col % MAX_SIZE].into()
    }

    /// The row, the column and the region of a square that has a region.
    #[inline(always)]
    pub(super) fn units_of(&self, cell: Cell) -> [Unit; 3] {
        [
            Kind::Row.unit(cell.row),
            Kind::Column.unit(cell.col),
            Kind::Region.unit(self.region_of(cell)),
        ]
    }

    /// A square and the eight that touch it.
    #[inline(always)]
    pub(super) fn around(&self, cell: Cell) -> Cells<W> {
        self.near_rows[cell.row] & self.near_columns[cell.col]
    }

    /// The units among some that hold one of these squares.
    #[inline(always)]
    pub(super) fn holding(&self, cells: Cells<W>, among: Group) -> Indices {
        inline_if_narrow::<W, _>(
            #[inline(always)]
            || match among.kind {
                Kind::Row => cells.rows() & among.indices,
                Kind::Column => cells.columns() & among.indices,
                Kind::Region => {
                    let bit = |unit: Unit| u32::from(self.cells(unit).meets(cells)) << unit.index;
                    Indices::from_bits(among.units().fold(0, |all, unit| all | bit(unit)))
                }
            },
        )
    }
}
