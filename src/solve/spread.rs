//! Refutes, in O(n) and on a board of any size, one whose free diagonals lie too far from the
//! centre or too near it.
//!
//! Put the origin at the centre. A queen at (x, y) stands on the diagonals x + y and x − y, and
//! (x + y)² + (x − y)² = 2x² + 2y². Summed over a solution, the right side depends only on which
//! rows and columns are free. The left side is at least its value on the innermost free diagonals,
//! and at most that on the outermost.

use super::line_set::LineSet;
use super::meter::Meter;
use super::open::Open;
use crate::error::Result;

/// False proves the board impossible.
pub(super) fn is_reachable(open: &Open<'_>, meter: &mut Meter<'_>) -> Result<bool> {
    let centre = open.size().saturating_sub(1);
    // A coordinate is half of its line's offset, and so the squares of the diagonals' offsets sum
    // to half of this.
    let mut needed = 0;
    for line in open.free_rows().chain(open.free_cols()) {
        meter.spend(1)?;
        needed += ((2 * line as usize).abs_diff(centre) as u128).pow(2);
    }
    let outwards = std::iter::once(centre)
        .chain((1..=centre).flat_map(|offset| [centre - offset, centre + offset]));
    let (mut least, mut most) = (0, 0);
    for taken in open.diagonals().directions() {
        let inner = sum_of_squares(outwards.clone(), taken, open, meter)?;
        let outer = sum_of_squares(outwards.clone().rev(), taken, open, meter)?;
        let Some((inner, outer)) = inner.zip(outer) else {
            return Ok(false);
        };
        (least, most) = (least + inner, most + outer);
    }
    Ok((2 * least..=2 * most).contains(&needed))
}

/// The squared offsets of the first free diagonals, one for each missing queen; `None` if there are
/// too few.
fn sum_of_squares(
    diagonals: impl Iterator<Item = usize>,
    taken: &LineSet,
    open: &Open<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<u128>> {
    let (mut sum, mut wanted) = (0, open.missing());
    for diagonal in diagonals {
        meter.spend(1)?;
        if wanted > 0 && !taken.contains(diagonal) {
            sum += (diagonal.abs_diff(open.size() - 1) as u128).pow(2);
            wanted -= 1;
        }
    }
    Ok((wanted == 0).then_some(sum))
}
