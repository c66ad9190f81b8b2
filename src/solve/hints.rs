//! Which squares some solution uses.
//!
//! Each square that `prepare` leaves open, and that no solution so far has used, is tried as one
//! more queen. A success marks n squares at once, so an open board takes about n log n solves. A
//! tight board would take a refutation for nearly every square, so after the first the exact search
//! lists the solutions alongside, with an equal share of the work. If that list ends, every square
//! is settled.

use super::bottleneck::Bottleneck;
use super::complete::complete;
use super::exact::Exact;
use super::graph::Graph;
use super::verdict::Verdict;
use crate::board::{Board, Remainder, Square, prepare, queens_of};
use crate::error::{ErrorKind, Result, error};
use crate::problem::Problem;
use crate::random::Random;
use crate::refusal::Setting::{Limit, Unique};
use crate::run::{Meter, Watch};

impl Problem {
    /// For each square, row by row, whether some solution has a queen on it. With no solution, all
    /// are false. It refuses `unique` and a limit.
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
        self.refuse("hints", &[Unique, Limit])?;
        self.control.run(|watch| {
            let squares = usize::try_from(u64::from(self.size()).pow(2))
                .map_err(|_| ErrorKind::OutOfMemory)?;
            let mut used = Meter::new(watch).vector(squares, |_| false)?;
            mark_used(&self.board, &mut used, watch).map(|()| used)
        })
    }

    /// Writes the hints as 0 or 1 into the first n² elements of `used`.
    pub(crate) fn hints_into(&self, used: &mut [u8]) -> Result<()> {
        self.refuse("hints", &[Unique, Limit])?;
        let squares = u64::from(self.size()).pow(2);
        let len = used.len();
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

/// A mark for each square of the board, row by row: a `bool` for Rust, and a byte for C.
struct Marks<'a, T> {
    n: usize,
    used: &'a mut [T],
}

impl<T: Copy + PartialEq + From<bool>> Marks<'_, T> {
    fn index(&self, square: Square) -> usize {
        square.row as usize * self.n + square.col as usize
    }

    fn has(&self, square: Square) -> bool {
        self.used[self.index(square)] == true.into()
    }

    fn add(&mut self, queens: impl Iterator<Item = Square>) {
        for queen in queens {
            self.used[self.index(queen)] = true.into();
        }
    }
}

/// Sets the elements of `used`, all false at first, whose squares some solution uses.
fn mark_used<T: Copy + PartialEq + From<bool>>(
    board: &Board,
    used: &mut [T],
    watch: &Watch<'_>,
) -> Result<()> {
    watch.poll()?;
    let meter = &mut Meter::new(watch);
    let Ok(remainder) = prepare(board, meter)? else {
        return Ok(());
    };
    let n = remainder.size();
    let mut solver = Solver::new(remainder, meter)?;
    if !solver.solve(meter)? {
        return Ok(());
    }
    let mut marks = Marks { n, used };
    marks.add(queens_of(&solver.columns));

    let mut lister = None;
    let lines = 0..board.size();
    let row_by_row = lines
        .clone()
        .flat_map(|row| lines.clone().map(move |col| Square::new(row, col)));
    for (index, square) in row_by_row.enumerate() {
        meter.spend(1)?;
        if marks.has(square) || !solver.remainder.is_open(square) {
            continue;
        }
        watch.set_fraction(index as f64 / (n * n) as f64);
        let before = meter.spent();
        if solver.solve_with(square, meter)? {
            marks.add(queens_of(&solver.columns));
        } else if lister.is_none() {
            lister = Some(Exact::new(
                &Graph::new(&solver.remainder, meter)?,
                None,
                meter,
            )?);
        }
        if let Some(lister) = lister.as_mut().filter(|lister| lister.is_complete())
            && list_some(lister, meter.spent() - before, &mut marks, meter)? == Verdict::Impossible
        {
            break;
        }
    }
    Ok(())
}

/// Solves one board over and over, each time with another queen added.
struct Solver<'a> {
    remainder: Remainder<'a>,
    /// Found once, to be filled first every time.
    bottleneck: Option<Bottleneck>,
    /// The last solution.
    columns: Vec<u32>,
    seeds: Random,
}

impl<'a> Solver<'a> {
    fn new(remainder: Remainder<'a>, meter: &mut Meter<'_>) -> Result<Self> {
        let mut columns = meter.vector(remainder.size(), |_| 0)?;
        remainder.write_queens(&mut columns, meter)?;
        Ok(Self {
            bottleneck: Bottleneck::of(&remainder, meter)?,
            remainder,
            columns,
            seeds: Random::new(0),
        })
    }

    /// Whether there is a solution.
    fn solve(&mut self, meter: &mut Meter<'_>) -> Result<bool> {
        let Self {
            remainder,
            bottleneck,
            columns,
            seeds,
        } = self;
        let mut verdict = Verdict::NotYet;
        if let Some(bottleneck) = bottleneck {
            verdict = bottleneck.try_first(remainder, seeds, columns, meter)?;
        }
        if verdict == Verdict::NotYet {
            verdict = complete(u64::MAX, None, remainder, seeds, columns, meter)?.verdict;
        }
        Ok(verdict == Verdict::Solved)
    }

    /// Whether there is one with a queen on this open square.
    fn solve_with(&mut self, queen: Square, meter: &mut Meter<'_>) -> Result<bool> {
        self.columns[queen.row as usize] = queen.col;
        self.remainder.place(queen)?;
        let is_solved = self.solve(meter)?;
        self.remainder.take_back();
        Ok(is_solved)
    }
}

/// Marks the solutions that the lister finds within a budget.
fn list_some<T: Copy + PartialEq + From<bool>>(
    lister: &mut Exact,
    budget: u64,
    marks: &mut Marks<'_, T>,
    meter: &mut Meter<'_>,
) -> Result<Verdict> {
    let end = meter.after(budget);
    loop {
        match lister.next(meter.left_until(end), meter)? {
            Verdict::Solved => marks.add(lister.queens()),
            verdict => return Ok(verdict),
        }
    }
}
