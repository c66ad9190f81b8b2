//! A bound on the second moment of a solution. In O(n), it refutes a board whose usable diagonals
//! lie too far from the centre or too near it, as when only one colour is open.
//!
//! Put the origin at the centre. A queen at (x, y) stands on the diagonals x + y and x − y, and
//! (x + y)² + (x − y)² = 2x² + 2y². Summed over a solution, the right side depends only on which
//! rows and columns are free. The left side is at least its value on the innermost usable
//! diagonals, and at most that on the outermost.

use super::{DiagonalSet, LongLineSet, Remainder, Square};
use crate::error::Result;
use crate::run::Meter;

/// Whether the diagonals that are not closed have room for the missing queens.
pub(super) fn fits_unclosed_diagonals(
    remainder: &Remainder<'_>,
    meter: &mut Meter<'_>,
) -> Result<bool> {
    let is_usable = |closed: &LongLineSet, diagonal| !closed.contains(diagonal);
    fits(remainder, remainder.closed_diagonals(), is_usable, meter)
}

/// Whether the diagonals that have an open square do. This looks at every word of every free row.
pub(super) fn fits_open_diagonals(
    remainder: &Remainder<'_>,
    meter: &mut Meter<'_>,
) -> Result<bool> {
    let mut open = DiagonalSet::empty(remainder.size(), meter)?;
    for (word, _) in remainder.free_columns().occupied_words() {
        for row in remainder.free_rows().iter() {
            meter.spend(2)?;
            let start = Square::new(row, 64 * word as u32);
            open.insert_right_of(start, remainder.open_in_row(row, word));
        }
    }
    fits(remainder, &open, LongLineSet::contains, meter)
}

/// `is_usable` tells from one direction of `diagonals` whether a diagonal may take a queen.
fn fits(
    remainder: &Remainder<'_>,
    diagonals: &DiagonalSet,
    is_usable: impl Fn(&LongLineSet, usize) -> bool,
    meter: &mut Meter<'_>,
) -> Result<bool> {
    // The number of each central diagonal, and twice that of the central row.
    let centre = remainder.size().saturating_sub(1);
    let squared_offset = |number: usize| (number.abs_diff(centre) as u128).pow(2);

    // The sum of (2x)² + (2y)², which is twice the right side.
    let mut doubled_moment = 0;
    let free_rows = remainder.free_rows().iter();
    for line in free_rows.chain(remainder.free_columns().iter()) {
        meter.spend(1)?;
        doubled_moment += squared_offset(2 * line as usize);
    }

    // Each missing queen takes one of the first usable diagonals. `None` if there are too few.
    let mut moment_of_first = |direction, order: &mut dyn Iterator<Item = usize>| -> Result<_> {
        let mut moment = 0;
        let mut wanted = remainder.missing();
        while wanted > 0 {
            meter.spend(1)?;
            let Some(diagonal) = order.next() else {
                return Ok(None);
            };
            if is_usable(direction, diagonal) {
                moment += squared_offset(diagonal);
                wanted -= 1;
            }
        }
        Ok(Some(moment))
    };
    let pairs = (1..=centre).flat_map(|offset| [centre - offset, centre + offset]);
    let outwards = std::iter::once(centre).chain(pairs);
    let mut least = 0;
    let mut most = 0;
    for direction in [&diagonals.rising, &diagonals.falling] {
        let Some(innermost) = moment_of_first(direction, &mut outwards.clone())? else {
            return Ok(false);
        };
        let outermost = moment_of_first(direction, &mut outwards.clone().rev())?;
        least += innermost;
        most += outermost.unwrap_or(innermost);
    }
    Ok((2 * least..=2 * most).contains(&doubled_moment))
}
