//! How the stars of a *band* of neighbouring lines are shared among the regions that reach into it.
//!
//! A region puts no more stars in the band than it has room for there, and no fewer than it lacks
//! room for outside. The band's total then bounds each region's share by those of the others, and
//! the part of the region on either side can be squeezed like a unit.

use super::room::{Squeeze, room};
use super::{Findings, Reason, Side};
use crate::regions::cells::{Cells, Indices};
use crate::regions::layout::Layout;
use crate::regions::state::{Consistent, NoRoom, State};
use crate::regions::unit::{Group, Kind, MAX_SIZE};

/// Wider bands than this are looked at only if they start at the edge.
const MAX_WIDTH: usize = 4;

/// The fewest and the most stars that something may have in a band.
#[derive(Clone, Copy, Default)]
struct Share {
    least: usize,
    most: usize,
}

pub(in crate::regions) fn bands<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    findings: &mut Findings<'_, W>,
) -> Consistent {
    for kind in Kind::LINES {
        let unfinished = state.unfinished(kind).indices;
        for first in unfinished.iter() {
            let is_at_edge = unfinished.first() == Some(first);
            let widest = if is_at_edge {
                unfinished.len() - 1
            } else {
                MAX_WIDTH
            };
            let mut band = kind.group(Indices::EMPTY);
            let mut area = Cells::EMPTY;
            for last in (unfinished - Indices::below(first)).iter().take(widest) {
                band.indices = band.indices.with(last);
                area |= state.open & layout.cells(kind.unit(last));
                share_out(layout, state, band, area, findings)?;
            }
        }
    }
    Ok(())
}

/// `area` is the open squares of the band.
#[inline(always)]
fn share_out<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    band: Group,
    area: Cells<W>,
    findings: &mut Findings<'_, W>,
) -> Consistent {
    let regions = Kind::Region.group(layout.holding(area, state.unfinished(Kind::Region)));
    let mut shares = [Share::default(); MAX_SIZE];
    let mut total = Share::default();
    for region in regions.units() {
        let open = state.open & layout.cells(region);
        let need = state.need(region);
        let share = Share {
            least: need - room(layout, open - area, need),
            most: room(layout, open & area, need),
        };
        total.least += share.least;
        total.most += share.most;
        shares[region.index] = share;
    }
    let wanted = state.need_of(band);
    if !(total.least..=total.most).contains(&wanted) {
        return Err(NoRoom(band));
    }
    for region in regions.units() {
        let own = shares[region.index];
        let need = state.need(region);
        let open = state.open & layout.cells(region);
        let least_inside = wanted.saturating_sub(total.most - own.most);
        let least_outside = need.saturating_sub(wanted - (total.least - own.least));
        // A bound that the region's own shape gives is the business of a simpler rule.
        for (side, part, least, known) in [
            (Side::Inside, open & area, least_inside, own.least),
            (Side::Outside, open - area, least_outside, need - own.most),
        ] {
            if least <= known {
                continue;
            }
            let mut squeeze = Squeeze::of(layout, state, part, least).ok_or(NoRoom(band))?;
            if least == need {
                squeeze.crosses |= open - part;
            }
            let reason = Reason::Counting {
                band,
                region,
                side,
                least,
            };
            findings.add(reason, part, squeeze.stars, squeeze.crosses);
        }
    }
    Ok(())
}
