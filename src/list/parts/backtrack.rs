//! Lists a small or tight part in order, by backtracking with forward checking.
//!
//! One vector holds the open squares of all 16 rows, so a queen costs one AND, and is dropped as
//! soon as it leaves any row without a square. It has next to no set-up, and costs a few
//! nanoseconds for each queen tried.

use super::budget::{Budget, Found};
use super::diagonals::Diagonals;
use super::part::{Key, Part, key_shift};
use crate::board::LineSet;
use crate::list::crew::TaskResult;
use crate::list::lanes::LANE_NUMBERS;
use crate::simd::Vector;

/// A mask of columns for each row. In a vector, each lane of 32 bits holds two rows.
type Squares = [u16; Part::MAX_ROWS];

/// By a queen's row and column: the squares that she attacks in the other rows.
type Attacks<V> = [[V; Part::MAX_ROWS]; Part::MAX_ROWS];

const NANOSECONDS_PER_BRANCH: usize = 16;

/// A placement of the top rows, and what is left to try in the next.
#[derive(Clone, Copy)]
struct Level<V> {
    key: Key,
    /// A queen spares her own row, and the rows past the end stay full. So only a row to come can
    /// ever be empty.
    open: V,
    untried: LineSet<u16>,
}

/// The level of each row above the current one. An array of whole levels would take a third longer,
/// in copying their padding.
struct Path<V> {
    keys: [Key; Part::MAX_ROWS],
    open: [V; Part::MAX_ROWS],
    untried: [LineSet<u16>; Part::MAX_ROWS],
}

impl<V: Vector> Path<V> {
    #[inline(always)]
    fn new() -> Self {
        Self {
            keys: [0; _],
            open: [V::zero(); _],
            untried: [LineSet::default(); _],
        }
    }

    #[inline(always)]
    fn set(&mut self, row: usize, level: Level<V>) {
        self.keys[row] = level.key;
        self.open[row] = level.open;
        self.untried[row] = level.untried;
    }

    #[inline(always)]
    fn get(&self, row: usize) -> Level<V> {
        Level {
            key: self.keys[row],
            open: self.open[row],
            untried: self.untried[row],
        }
    }
}

/// Appends the solutions of a part, ascending. On an empty board, half of them are mirror images of
/// the others.
#[inline(always)]
pub(super) fn backtrack<V: Vector>(
    part: &Part,
    is_empty_board: bool,
    diagonals: &Diagonals,
    found: &mut Found,
    budget: &mut Budget<'_>,
) -> TaskResult<()> {
    let Some(last) = part.size.checked_sub(1) else {
        found.append(1, budget)?[0] = 0;
        return Ok(());
    };
    let mut attacks = [[V::zero(); _]; _];
    tabulate(&mut attacks, part, diagonals);
    let mut open = [u16::MAX; Part::MAX_ROWS];
    open[..part.size].copy_from_slice(&part.open[..part.size]);
    if is_empty_board {
        open[0] = LineSet::<u16>::below(part.size.div_ceil(2)).bits();
    }

    let first = found.len;
    search::<V>(&open, last, &attacks, found, budget)?;
    if is_empty_board {
        let is_left_of_centre = |key: &Key| 2 * (key >> key_shift(0)) < last as Key;
        let left_of_centre = found.keys[first..found.len].partition_point(is_left_of_centre);
        found.append_images(first..first + left_of_centre, part.mirror(), budget)?;
    }
    Ok(())
}

/// Fills in the attacks of a queen on each open square.
#[inline(always)]
fn tabulate<V: Vector>(attacks: &mut Attacks<V>, part: &Part, diagonals: &Diagonals) {
    let lane_numbers = V::load32(&LANE_NUMBERS);
    for (row, attacks) in attacks[..part.size].iter_mut().enumerate() {
        let own_lane = lane_numbers.eq32(V::splat32(row as u32 / 2));
        let own_row = own_lane & V::splat32(0xffff << (row % 2 * 16));
        for col in part.open_in(row) {
            let mut attacked = in_every_row::<V>(1 << col);
            for number in diagonals.through(row, col) {
                attacked = attacked | load(&diagonals.all[number].squares);
            }
            attacks[col] = attacked.and_not(own_row);
        }
    }
}

/// Fills the rows up to `last`, from the top. A row's number is taken modulo 16 only to spare a check
/// of the bounds.
#[inline(always)]
fn search<V: Vector>(
    open: &Squares,
    last: usize,
    attacks: &Attacks<V>,
    found: &mut Found,
    budget: &mut Budget<'_>,
) -> TaskResult<()> {
    let mut row = 0;
    let mut level = Level {
        key: 0,
        open: load::<V>(open),
        untried: LineSet::<u16>::from_bits(open[0]),
    };
    let mut path = Path::new();
    loop {
        let Some(col) = level.untried.pop_first() else {
            if row == 0 {
                return Ok(());
            }
            row -= 1;
            level = path.get(row % Part::MAX_ROWS);
            continue;
        };
        let open = level.open.and_not(attacks[row % Part::MAX_ROWS][col]);
        if has_empty_row(open) {
            continue;
        }
        let key = level.key | (col as Key) << key_shift(row);
        if row == last {
            found.append(1, budget)?[0] = key;
            continue;
        }
        budget.spend(NANOSECONDS_PER_BRANCH)?;
        path.set(row % Part::MAX_ROWS, level);
        row += 1;
        let untried = columns_of(open, row % Part::MAX_ROWS);
        level = Level { key, open, untried };
    }
}

#[inline(always)]
fn load<V: Vector>(squares: &Squares) -> V {
    let mut lanes = [0; 8];
    for (lane, &[low, high]) in lanes.iter_mut().zip(squares.as_chunks().0) {
        *lane = u32::from(low) | u32::from(high) << 16;
    }
    V::load32(&lanes)
}

#[inline(always)]
fn in_every_row<V: Vector>(columns: u16) -> V {
    V::splat32(u32::from(columns) * 0x0001_0001)
}

#[inline(always)]
fn columns_of<V: Vector>(squares: V, row: usize) -> LineSet<u16> {
    let bytes = squares.bytes().as_chunks().0[row];
    LineSet::<u16>::from_bits(u16::from_le_bytes(bytes))
}

/// Taking 1 from every row sets a top bit that was clear only if some row was zero.
#[inline(always)]
fn has_empty_row<V: Vector>(open: V) -> bool {
    let newly_set = open.sub32(in_every_row(1)).and_not(open);
    !(newly_set & in_every_row(0x8000)).is_zero()
}
