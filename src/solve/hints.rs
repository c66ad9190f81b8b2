//! Which squares some solution uses.
//!
//! Each open square that no solution so far has used is tried as one more given queen. A success
//! marks n squares at once, so an open board takes about n log n solves. A tight board would take a
//! refutation for nearly every square, so after the first the exact search lists the solutions
//! alongside, with an equal share of the work. If that list ends, every square is settled.

use super::exact::{Exact, Outcome};
use super::graph::Graph;
use super::meter::Meter;
use super::open::Open;
use super::{race, write_given};
use crate::board::{Board, Square, queens_of};
use crate::error::{ErrorKind, Result, error};
use crate::problem::Problem;
use crate::run::Watch;

impl Problem {
    /// For each square, row by row, whether some solution has a queen on it. With no solution, all
    /// are false.
    ///
    /// An open board costs about n log n solves, and a tight one about as much as finding every
    /// solution.
    ///
    /// ```
    /// let hints = queens::Problem::new(4)?.hints()?;
    /// assert_eq!(hints[..4], [false, true, true, false]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn hints(&self) -> Result<Vec<bool>> {
        self.control.run(|watch| {
            let squares = usize::try_from(u64::from(self.size()).pow(2))
                .map_err(|_| ErrorKind::OutOfMemory)?;
            let mut used = Meter::new(watch).vector(squares, |_| false)?;
            mark_used(&self.board, &mut used, watch).map(|()| used)
        })
    }

    /// Writes the hints as 0 or 1 into the first n² elements of `used`.
    pub(crate) fn hints_into(&self, used: &mut [u8]) -> Result<()> {
        let (squares, len) = (u64::from(self.size()).pow(2), used.len());
        if squares > len as u64 {
            return Err(error!(
                BufferTooSmall,
                "the board has {squares} squares, and the buffer holds {len}"
            ));
        }
        let used = &mut used[..squares as usize];
        self.control.run(|watch| {
            for chunk in used.chunks_mut(1 << 20) {
                watch.poll()?;
                chunk.fill(0);
            }
            mark_used(&self.board, used, watch)
        })
    }
}

/// Sets the elements of `used`, all false at first, whose squares some solution uses.
fn mark_used<T: Copy + PartialEq + From<bool>>(
    board: &Board,
    used: &mut [T],
    watch: &Watch<'_>,
) -> Result<()> {
    let (n, meter) = (board.size(), &mut Meter::new(watch));
    let index = |square: Square| square.row as usize * n as usize + square.col as usize;
    let mark_all = |used: &mut [T], columns: &[u32]| {
        queens_of(columns).for_each(|queen| used[index(queen)] = true.into());
    };
    let Some(mut open) = Open::new(board, meter)? else {
        return Ok(());
    };
    let mut columns = meter.vector(n as usize, |_| 0)?;
    write_given(board, &mut columns, meter)?;
    if !race::complete(&open, 0, &mut columns, meter)? {
        return Ok(());
    }
    mark_all(used, &columns);

    let (mut lister, mut has_refuted) = (None, false);
    for square in (0..n).flat_map(|row| (0..n).map(move |col| Square::new(row, col))) {
        meter.spend(1)?;
        if used[index(square)] == true.into() || !open.place(square) {
            continue;
        }
        watch.set_fraction(index(square) as f64 / used.len() as f64);
        let before = meter.spent();
        columns[square.row as usize] = square.col;
        let is_used = race::complete(&open, index(square) as u64, &mut columns, meter)?;
        open.take_back(square);
        if is_used {
            mark_all(used, &columns);
        } else if !std::mem::replace(&mut has_refuted, true) {
            lister = Some(Exact::new(&Graph::new(&open, meter)?, None, meter)?)
                .filter(Exact::is_complete);
        }

        let end = meter.after(meter.spent() - before);
        while let Some(lister) = lister.as_mut().filter(|_| meter.spent() < end) {
            match lister.next(end - meter.spent(), meter)? {
                Outcome::Found => lister.for_each_queen(|queen| used[index(queen)] = true.into()),
                Outcome::Exhausted => return Ok(()),
                Outcome::Paused => {}
            }
        }
    }
    Ok(())
}
