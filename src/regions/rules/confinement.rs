//! Regions that are confined to some lines and use up all their stars, and the converse.
//!
//! ```text
//! a a b b x      Regions a and b lie within two rows, so those rows have no star for x.
//! a b b x x
//! ```

use super::matching::Matching;
use super::{Findings, Reason};
use crate::regions::cells::Cells;
use crate::regions::layout::Layout;
use crate::regions::state::{Consistent, NoRoom, State};
use crate::regions::unit::Kind;

/// Regions within lines. The converse finds no other crosses.
pub(in crate::regions) fn of_regions<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    findings: &mut Findings<'_, W>,
) -> Consistent {
    for lines in Kind::LINES {
        within(layout, state, Kind::Region, lines, findings)?;
    }
    Ok(())
}

/// Both ways round, since one may be far simpler to see than the other.
pub(in crate::regions) fn both_ways<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    findings: &mut Findings<'_, W>,
) -> Consistent {
    of_regions(layout, state, findings)?;
    for lines in Kind::LINES {
        within(layout, state, lines, Kind::Region, findings)?;
    }
    Ok(())
}

#[inline(never)]
fn within<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    inner: Kind,
    outer: Kind,
    findings: &mut Findings<'_, W>,
) -> Consistent {
    let takers = state.unfinished(outer);
    let mut matching = Matching::new(takers.units().map(|unit| (unit.index, state.need(unit))));
    for unit in state.unfinished(inner).units() {
        let span = layout.holding(state.open & layout.cells(unit), takers);
        let added = matching.add(unit.index, state.need(unit), span);
        added.map_err(|crowded| NoRoom(inner.group(crowded)))?;
    }
    for tight in matching.tight_sets() {
        let inner = inner.group(tight.givers);
        let outer = outer.group(tight.takers);
        let focus = state.open & layout.cells_of(inner);
        let crosses = (state.open & layout.cells_of(outer)) - focus;
        findings.add(
            Reason::Confinement { inner, outer },
            focus,
            Cells::EMPTY,
            crosses,
        );
    }
    Ok(())
}
