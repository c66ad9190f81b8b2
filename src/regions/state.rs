//! A puzzle that is partly solved.

use super::cells::{Cell, Cells, Indices, inline_if_narrow};
use super::layout::Layout;
use super::unit::{Group, Kind, MAX_SIZE, PerKind, PerUnit, Unit};
use crate::error::{Error, error};

/// A contradiction: these units have no room for their stars.
#[derive(Clone, Copy, Debug)]
pub(super) struct NoRoom(pub Group);

impl NoRoom {
    /// The error for one that turns up where a solution is known to exist.
    pub(super) fn unexpected(self) -> Error {
        error!(Internal, "a rule contradicts a solution of the puzzle")
    }
}

impl From<Unit> for NoRoom {
    fn from(unit: Unit) -> Self {
        Self(unit.into())
    }
}

/// What reasoning finds, unless it finds a contradiction.
pub(super) type Consistent<T = ()> = Result<T, NoRoom>;

/// No open square touches a star, or lies in a unit that has all its stars.
#[derive(Clone, Copy)]
pub(super) struct State<const W: usize> {
    pub stars: Cells<W>,
    /// The squares that are not decided.
    pub open: Cells<W>,
    /// How many stars each unit still lacks, and the units that lack any.
    needs: PerUnit<u8>,
    unfinished: PerKind<Indices>,
}

impl<const W: usize> State<W> {
    /// The start: every square that has a region is open.
    #[inline(never)]
    pub(super) fn new(layout: &Layout<W>) -> Self {
        Self {
            stars: Cells::EMPTY,
            open: layout.cells_of(layout.every(Kind::Region)),
            needs: PerKind::all([layout.stars as u8; MAX_SIZE]),
            unfinished: PerKind::all(Indices::below(layout.n)),
        }
    }

    /// The same in another number of words, which must hold its board.
    pub(super) fn resized<const V: usize>(&self) -> State<V> {
        State {
            stars: self.stars.resized(),
            open: self.open.resized(),
            needs: self.needs,
            unfinished: self.unfinished,
        }
    }

    #[inline(always)]
    pub(super) fn need(&self, unit: Unit) -> usize {
        self.needs[unit].into()
    }

    #[inline(always)]
    pub(super) fn need_of(&self, group: Group) -> usize {
        group.units().map(|unit| self.need(unit)).sum()
    }

    #[inline(always)]
    pub(super) fn unfinished(&self, kind: Kind) -> Group {
        kind.group(self.unfinished[kind])
    }

    pub(super) fn unfinished_units(&self) -> impl Iterator<Item = Unit> {
        let units = |kind| self.unfinished(kind).units();
        Kind::ALL.into_iter().flat_map(units)
    }

    #[inline(always)]
    pub(super) fn is_solved(&self) -> bool {
        self.unfinished[Kind::Row].is_empty()
    }

    /// Puts a star on an open square.
    pub(super) fn place(&mut self, layout: &Layout<W>, cell: Cell) {
        self.open -= self.shadow(layout, cell);
        self.stars |= Cells::single(cell);
        for unit in layout.units_of(cell) {
            self.needs[unit] -= 1;
            if self.needs[unit] == 0 {
                self.unfinished[unit.kind] = self.unfinished[unit.kind].without(unit.index);
            }
        }
    }

    /// Puts stars on squares that were open. They may rule each other out.
    #[inline(always)]
    pub(super) fn place_all(&mut self, layout: &Layout<W>, cells: Cells<W>) -> Consistent {
        inline_if_narrow::<W, _>(
            #[inline(always)]
            || {
                for cell in cells.iter() {
                    if !self.open.contains(cell) {
                        return Err(Kind::Region.unit(layout.region_of(cell)).into());
                    }
                    self.place(layout, cell);
                }
                Ok(())
            },
        )
    }

    /// What a star on an open square would close: the squares around it, itself too, and any unit
    /// that it finishes. One open square is in another's shadow just if that is in its own.
    #[inline(always)]
    pub(super) fn shadow(&self, layout: &Layout<W>, cell: Cell) -> Cells<W> {
        let mut shadow = layout.around(cell);
        for unit in layout.units_of(cell) {
            if self.needs[unit] == 1 {
                shadow |= layout.cells(unit);
            }
        }
        shadow
    }
}
