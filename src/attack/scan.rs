//! The attackers of a king in one pass over the queens: eight at a time, with no branch on the
//! data, no allocation, and no cost that depends on n.
//!
//! All arithmetic wraps, as if the board lay in the corner of a torus 2³² squares round. There each
//! of the king's four lines is a loop, and every queen on the loop lies some number of steps along
//! *both* of its rays. So each ray needs only a running minimum. A winner that was reached by going
//! round the torus is farther away than the edge of the board, and is dropped at the end.

use super::ray::{Attackers, STEPS, along, check_all_on_board, check_on_board, ray_between};
use crate::board::Square;
use crate::error::{Error, ErrorKind, Result, error};
use crate::simd::{Backend, Kernel, Vector};
use std::array::from_fn;

/// The queens that attack a king on an n×n board. A queen behind another does not attack.
///
/// One pass over the queens, whatever n is, and no allocation. A queen listed twice is harmless; a
/// piece off the board, or a queen on the king, is an error.
///
/// ```
/// use queens::Square;
///
/// let queens = [(0, 1), (1, 0), (4, 0), (2, 4)].map(|(row, col)| Square::new(row, col));
/// let found = queens::attackers(8, &queens, Square::new(0, 0))?;
/// assert_eq!(*found, [Square::new(0, 1), Square::new(1, 0)]);
/// # Ok::<(), queens::Error>(())
/// ```
#[inline]
pub fn attackers(n: u32, queens: &[Square], king: Square) -> Result<Attackers> {
    let mut slots = [Square::default(); 8];
    attackers_into(n, queens, king, &mut slots).map(|len| Attackers { slots, len })
}

/// Stores the attackers at the front of `slots`, and returns their number.
#[inline(always)]
pub(crate) fn attackers_into(
    n: u32,
    queens: &[Square],
    king: Square,
    slots: &mut [Square; 8],
) -> Result<usize> {
    check_on_board(n, "the king", king)?;
    let scan = Scan {
        n,
        queens,
        king_row: king.row,
        king_col: king.col,
        slots,
    };
    let backend = Backend::chosen();
    let count = if backend == Backend::PORTABLE {
        scan.one_by_one()
    } else {
        backend.run(scan)
    };
    count.ok_or_else(|| name_the_stray(n, queens, king))
}

#[cold]
fn name_the_stray(n: u32, queens: &[Square], king: Square) -> Error {
    match (
        check_all_on_board(n, "queen", queens),
        queens.iter().position(|&queen| queen == king),
    ) {
        (Err(error), _) => error,
        (_, Some(index)) => error!(
            InvalidArgument,
            "queen {index} is on the king's square, {king}"
        ),
        _ => ErrorKind::Internal.into(),
    }
}

/// Finds and counts the attackers of a king that is on the board; `None` if a queen is off the
/// board or on the king.
struct Scan<'a> {
    n: u32,
    queens: &'a [Square],
    // Not a `Square`, which would be written in halves and read whole: that stalls the processor.
    king_row: u32,
    king_col: u32,
    slots: &'a mut [Square; 8],
}

impl Scan<'_> {
    /// Without real vectors it is several times faster to pass over the queens that are on no ray.
    #[inline(never)]
    fn one_by_one(self) -> Option<usize> {
        let king = Square::new(self.king_row, self.king_col);
        let mut nearest = [u32::MAX; 8];
        for &queen in self.queens {
            let rows = queen.row.abs_diff(king.row);
            let cols = queen.col.abs_diff(king.col);
            if queen.row.max(queen.col) >= self.n {
                return None;
            }
            if (rows.min(cols) == 0) | (rows == cols) {
                let ray = ray_between(king, queen)?;
                nearest[ray] = nearest[ray].min(rows.max(cols));
            }
        }
        let mut count = 0;
        for (ray, distance) in nearest.into_iter().enumerate() {
            self.slots[count] = along(king, ray, distance);
            count += usize::from(distance < u32::MAX);
        }
        Some(count)
    }
}

impl Kernel for Scan<'_> {
    type Output = Option<usize>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let mut seen = Seen::<V>::new(self.n, V::splat32(self.king_row), V::splat32(self.king_col));
        // Seeing a queen twice is harmless, so a part-filled vector is made up with repeats.
        if let Some(last) = self.queens.last_chunk() {
            seen.add(last);
            for eight in self.queens[..self.queens.len() - 1].as_chunks().0 {
                seen.add(eight);
            }
        } else if let Some(last) = self.queens.len().checked_sub(1) {
            seen.add(&from_fn(|lane| self.queens[lane.min(last)]));
        }
        if seen.is_valid(self.n) {
            Some(seen.attackers(self.n, self.slots))
        } else {
            None
        }
    }
}

/// What each of eight lanes has seen of the queens so far.
struct Seen<V> {
    king_row: V,
    king_col: V,
    /// For each ray, minus the distance to the nearest queen. That makes the nearest the largest,
    /// and none 0.
    nearest: [V; 8],
    /// The largest coordinate, or n − 1 if that is larger. A queen on the king counts as 2³² − 1,
    /// off any board.
    outermost: V,
}

impl<V: Vector> Seen<V> {
    #[inline(always)]
    fn new(n: u32, king_row: V, king_col: V) -> Self {
        Self {
            king_row,
            king_col,
            nearest: [V::zero(); 8],
            outermost: V::splat32(n - 1),
        }
    }

    #[inline(always)]
    fn add(&mut self, queens: &[Square; 8]) {
        #[allow(unsafe_code)]
        // SAFETY: a `Square` is two `u32`s in C's layout. Copied field by field, they load at a
        // third of the speed.
        let [first, second] = unsafe { &*queens.as_ptr().cast::<[[u32; 8]; 2]>() };
        let [rows, cols] = V::load32(first).unzip32(V::load32(second));
        let Self {
            king_row, king_col, ..
        } = *self;
        let south = rows.sub32(king_row);
        let north = king_row.sub32(rows);
        let east = cols.sub32(king_col);
        let west = king_col.sub32(cols);
        let falling = south.eq32(east);
        let column = cols.eq32(king_col);
        let rising = south.eq32(west);
        let row = rows.eq32(king_row);

        let lines = [
            (falling, south, north),
            (column, south, north),
            (rising, south, north),
            (row, east, west),
        ];
        for (line, (on_line, forwards, backwards)) in lines.into_iter().enumerate() {
            self.nearest[line] = self.nearest[line].max32(on_line & forwards);
            self.nearest[7 - line] = self.nearest[7 - line].max32(on_line & backwards);
        }
        self.outermost = self.outermost.max32(rows.max32(cols) | (row & column));
    }

    #[inline(always)]
    fn is_valid(&self, n: u32) -> bool {
        (self.outermost ^ V::splat32(n - 1)).is_zero()
    }

    /// From here on, lane r belongs to ray r.
    #[inline(always)]
    fn attackers(&self, n: u32, slots: &mut [Square; 8]) -> usize {
        #[inline(always)]
        fn larger<V: Vector>([a, b]: [V; 2]) -> V {
            a.max32(b)
        }
        #[inline(always)]
        fn fold_four<V: Vector>(rays: &[V]) -> V {
            larger(larger(rays[0].unzip32(rays[1])).unzip32(larger(rays[2].unzip32(rays[3]))))
        }
        let nearest = larger(fold_four(&self.nearest[..4]).unzip128(fold_four(&self.nearest[4..])));
        let (rows, rows_to_edge) =
            Self::follow(n, self.king_row, STEPS.map(|step| step.down), nearest);
        let (cols, cols_to_edge) =
            Self::follow(n, self.king_col, STEPS.map(|step| step.right), nearest);

        // The empty squares before each queen: 2³² − 1, more than any ray has, where there is none.
        let gap = nearest ^ V::splat32(u32::MAX);
        let hits = !gap
            .max32(rows_to_edge.min32(cols_to_edge))
            .eq32(gap)
            .signs32();
        let mut found_rows = [0; 8];
        let mut found_cols = [0; 8];
        rows.compress32(hits).store32(&mut found_rows);
        cols.compress32(hits).store32(&mut found_cols);
        *slots = from_fn(|at| Square::new(found_rows[at], found_cols[at]));
        hits.count_ones() as usize
    }

    /// On one axis, given the step of each ray along it: where each ray's nearest queen is, and the steps to
    /// the edge.
    #[inline(always)]
    fn follow(n: u32, king: V, steps: [i32; 8], nearest: V) -> (V, V) {
        let heading = |way| steps.map(|step| if step == way { u32::MAX } else { 0 });
        let back = V::load32(&heading(-1));
        let level = V::load32(&heading(0));
        let on = V::load32(&heading(1));

        let coordinate = king.add32(nearest & back).sub32(nearest & on);
        (
            coordinate,
            (king & back) | level | (V::splat32(n - 1).sub32(king) & on),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::attack::Position;

    #[test]
    fn every_back_end_agrees_with_a_position() {
        let mut random = fastrand::Rng::with_seed(1);
        for backend in Backend::supported().map(Some).chain([None]) {
            for n in [2, 3, 8, 20, u32::MAX].repeat(if cfg!(miri) { 1 } else { 400 }) {
                let mut coordinate =
                    || [random.u32(..n.min(6)), n - 1 - random.u32(..n.min(6))][random.usize(..2)];
                let mut square = || Square::new(coordinate(), coordinate());
                let king = square();
                let mut queens = Vec::from_iter((0..40).map(|_| square()));
                queens.truncate(random.usize(..40));
                let scan = |queens: &[Square]| {
                    let mut slots = [king; 8];
                    let scan = Scan {
                        n,
                        queens,
                        king_row: king.row,
                        king_col: king.col,
                        slots: &mut slots,
                    };
                    let len = match backend {
                        Some(backend) => backend.run(scan),
                        None => scan.one_by_one(),
                    }?;
                    Some(Attackers { slots, len })
                };
                assert_eq!(scan(&queens).is_none(), queens.contains(&king));

                queens.retain(|&queen| queen != king);
                let mut position = Position::new(n);
                position.add_all(crate::Piece::Queen, &queens).unwrap();
                assert_eq!(scan(&queens), position.attackers(king).ok());

                queens.insert(
                    random.usize(..=queens.len()),
                    Square::new(0, random.u32(n..)),
                );
                assert_eq!(scan(&queens), None);
            }
        }
    }
}
