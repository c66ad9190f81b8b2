//! What one unit shows by itself, and two lines side by side.

use super::room::{Squeeze, fit};
use super::{Findings, Reason};
use crate::regions::cells::{Cells, Indices};
use crate::regions::layout::Layout;
use crate::regions::state::{Consistent, NoRoom, State};
use crate::regions::unit::Kind;

/// A unit with no open square to spare has a star on each.
pub(in crate::regions) fn last_squares<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    findings: &mut Findings<'_, W>,
) -> Consistent {
    for unit in state.unfinished_units() {
        let area = state.open & layout.cells(unit);
        if area.len() <= state.need(unit) {
            fit(layout, area, state.need(unit)).ok_or(unit)?;
            findings.add(Reason::LastSquares(unit), area, area, Cells::EMPTY);
        }
    }
    Ok(())
}

/// The squares that a unit cannot do without, and those where a star would crowd it.
pub(in crate::regions) fn crowding<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    findings: &mut Findings<'_, W>,
) -> Consistent {
    for unit in state.unfinished_units() {
        let area = state.open & layout.cells(unit);
        let squeeze = Squeeze::of(layout, state, area, state.need(unit)).ok_or(unit)?;
        findings.add(Reason::OnlyFit(unit), area, squeeze.stars, Cells::EMPTY);
        findings.add(Reason::Crowding(unit), area, Cells::EMPTY, squeeze.crosses);
    }
    Ok(())
}

/// A 2×2 block holds at most one star. If two lines are covered by as few blocks as they need
/// stars, each block has one.
pub(in crate::regions) fn tiling<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    findings: &mut Findings<'_, W>,
) -> Consistent {
    for (kind, across) in [(Kind::Row, Kind::Column), (Kind::Column, Kind::Row)] {
        let unfinished = state.unfinished(kind).indices;
        for first in unfinished
            .iter()
            .filter(|&line| line + 1 < layout.n && unfinished.contains(line + 1))
        {
            let lines = kind.group(Indices::single(first).with(first + 1));
            let area = state.open & layout.cells_of(lines);
            let places = layout.holding(area, layout.every(across));
            let blocks = Blocks::over(places);
            let need = state.need_of(lines);
            if blocks.count() < need {
                return Err(NoRoom(lines));
            }
            if blocks.count() > need {
                continue;
            }
            let mut stars = Cells::EMPTY;
            let mut crosses = Cells::EMPTY;
            // The blocks may be laid from either end.
            let mirrored =
                Blocks::over(places.mirrored(layout.n)).map(|block| block.mirrored(layout.n));
            for block in blocks.chain(mirrored) {
                let block = area & layout.cells_of(across.group(block));
                let squeeze = Squeeze::of(layout, state, block, 1).ok_or(NoRoom(lines))?;
                stars |= squeeze.stars;
                crosses |= squeeze.crosses;
            }
            findings.add(Reason::Tiling(lines), area, stars, crosses);
        }
    }
    Ok(())
}

/// The fewest pairs of neighbouring places that cover some places, from the lowest.
#[derive(Clone, Copy)]
struct Blocks(Indices);

impl Blocks {
    fn over(places: Indices) -> Self {
        Self(places)
    }
}

impl Iterator for Blocks {
    type Item = Indices;

    #[inline]
    fn next(&mut self) -> Option<Indices> {
        let block = self.0 & Indices::from_bits(0b11 << self.0.first()?);
        self.0 -= block;
        Some(block)
    }
}
