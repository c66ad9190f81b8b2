//! Lists a small or tight part in order, by backtracking.
//!
//! One vector holds the open squares of all 16 rows, so a queen costs one AND, and is dropped as
//! soon as it leaves any row without a square. It has next to no set-up, and costs a few
//! nanoseconds for each queen tried.

use super::budget::{Attempt, Budget, Found};
use super::diagonals::Diagonals;
use super::lanes::LANE_NUMBERS;
use super::part::{Key, Part, key_shift};
use crate::simd::Vector;

/// A mask of columns for each row.
type Squares = [u16; Part::MAX_ROWS];

const NANOSECONDS_PER_BRANCH: usize = 16;

/// Appends the solutions of a part, ascending. On an empty board, half of them are mirror images of
/// the others.
#[inline(always)]
pub(super) fn backtrack<V: Vector>(
    part: &Part,
    is_empty_board: bool,
    diagonals: &Diagonals,
    found: &mut Found,
    budget: &mut Budget<'_>,
) -> Attempt<()> {
    let Some(last) = part.size.checked_sub(1) else {
        found.append(1, budget)?.1[0] = 0;
        return Ok(());
    };
    // A queen spares her own row, and the rows past the end stay full, so only a row to come can
    // ever be empty.
    let mut attacks = [[V::zero(); Part::MAX_ROWS]; Part::MAX_ROWS];
    let mut start = [u16::MAX; Part::MAX_ROWS];
    let lane_numbers = V::load32(&LANE_NUMBERS);
    for row in 0..part.size {
        start[row] = part.open[row];
        let own_row =
            lane_numbers.eq32(V::splat32(row as u32 / 2)) & V::splat32(0xffff << (row % 2 * 16));
        for col in part.open_in(row) {
            let [rising, falling] = diagonals
                .through(row, col)
                .map(|number| &diagonals.all[number].squares);
            attacks[row][col] =
                (load::<V>(rising) | load(falling) | V::splat32(0x0001_0001 << col))
                    .and_not(own_row);
        }
    }
    if is_empty_board {
        start[0] = (1 << part.size.div_ceil(2)) - 1;
    }

    let first = found.len;
    let mut above = [(V::zero(), 0, 0); Part::MAX_ROWS];
    let (mut row, mut open, mut untried, mut key): (_, _, _, Key) =
        (0, load::<V>(&start), start[0], 0);
    loop {
        if untried == 0 {
            if row == 0 {
                break;
            }
            row -= 1;
            (open, untried, key) = above[row % Part::MAX_ROWS];
            continue;
        }
        let col = untried.trailing_zeros() as usize;
        untried &= untried - 1;
        let left = open.and_not(attacks[row % Part::MAX_ROWS][col]);
        if has_empty_row(left) {
            continue;
        }
        let longer = key | (col as Key) << key_shift(row);
        if row == last {
            found.append(1, budget)?.1[0] = longer;
            continue;
        }
        budget.spend(NANOSECONDS_PER_BRANCH)?;
        above[row % Part::MAX_ROWS] = (open, untried, key);
        row += 1;
        (open, untried, key) = (
            left,
            u16::from_le_bytes(left.bytes().as_chunks().0[row % Part::MAX_ROWS]),
            longer,
        );
    }

    if is_empty_board {
        let left_of_centre = found.keys[first..found.len]
            .partition_point(|key| 2 * (key >> key_shift(0)) < last as Key);
        found.append_images(first..first + left_of_centre, part.mirror(), budget)?;
    }
    Ok(())
}

#[inline(always)]
fn load<V: Vector>(squares: &Squares) -> V {
    let mut lanes = [0; 8];
    for (lane, &[low, high]) in lanes.iter_mut().zip(squares.as_chunks().0) {
        *lane = u32::from(low) | u32::from(high) << 16;
    }
    V::load32(&lanes)
}

/// Taking 1 from every row sets a top bit that was clear only if some row was zero.
#[inline(always)]
fn has_empty_row<V: Vector>(open: V) -> bool {
    !(open.sub32(V::splat32(0x0001_0001)).and_not(open) & V::splat32(0x8000_8000)).is_zero()
}
