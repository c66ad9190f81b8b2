//! `nth` and `rank`: from a solution's number in the lexicographic list to the solution, and back.

use super::listed::{Request, fetch_by_listing, past_the_end, position};
use super::locator::Locator;
use crate::board::{
    PackedRemainder, Square, canonical, check, check_room, on_blocked_square, queens_of,
};
use crate::error::{Result, error};
use crate::list::SolutionStream;
use crate::memory;
use crate::problem::{Problem, Selection};
use crate::refusal::Setting::Limit;
use crate::run::{Meter, Watch};

impl Problem {
    /// Solution number `index`, counted from 0 in lexicographic order. It costs about as much as
    /// counting a board that has no symmetry, or near the start of the list, as finding the first.
    ///
    /// It refuses a limit, and the order plays no part. Unique solutions are reached by listing, which is
    /// slower.
    ///
    /// ```
    /// let problem = queens::Problem::new(8)?;
    /// assert_eq!(problem.nth(91)?, [7, 3, 0, 2, 5, 1, 6, 4]);
    /// assert_eq!(problem.rank(&[7, 3, 0, 2, 5, 1, 6, 4])?, 91);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn nth(&self, index: u64) -> Result<Vec<u32>> {
        PackedRemainder::check_listing_limit(&self.board)?;
        let mut columns = memory::filled(self.size() as usize, 0)?;
        self.nth_into(index, &mut columns).map(|()| columns)
    }

    pub(crate) fn nth_into(&self, index: u64, columns: &mut [u32]) -> Result<()> {
        self.control.run(|watch| {
            let mut stream = self.lexicographic(watch)?;
            check_room(stream.n, 1, columns.len())?;
            let columns = &mut columns[..stream.n];
            let locator = Locator::new(watch);
            let mut requests = [Request::new(index, 0)];
            if index < locator.listed_for_each || self.selection.unique {
                return fetch_by_listing(&mut stream, 0, &requests, columns, watch);
            }
            if stream.read(columns, watch)? == 0 {
                return Err(past_the_end(index, 0));
            }
            drop(stream);
            let (board, total) = locator.leading_run(&self.board, columns, index)?;
            locator.fetch(board, total, &mut requests, columns)
        })
    }

    /// The number that [`nth`](Self::nth) gives a solution, at about the same cost.
    ///
    /// It refuses a placement that is no solution of this problem, or, among unique solutions, is
    /// not canonical.
    pub fn rank(&self, columns: &[u32]) -> Result<u64> {
        self.control.run(|watch| {
            let mut stream = self.lexicographic(watch)?;
            self.check_solution(columns, watch)?;
            if self.selection.unique {
                return position(&mut stream, columns, watch);
            }
            // The rows that it shares with the first solution need no count.
            let mut first = memory::filled(columns.len(), 0)?;
            stream.read(&mut first, watch)?;
            drop(stream);
            let mut board = self.board.try_clone(watch)?;
            let is_shared = |queen: &Square| first[queen.row as usize] == queen.col;
            for queen in queens_of(columns).take_while(is_shared) {
                board.place(queen)?;
            }
            let before = Locator::new(watch).rank(&board, columns)?;
            before
                .try_into()
                .map_err(|_| error!(Overflow, "the rank, {before}, does not fit 64 bits"))
        })
    }

    /// The whole list, in order, which `nth`, `rank` and `sample` all start with.
    pub(super) fn lexicographic(&self, watch: &Watch<'_>) -> Result<SolutionStream> {
        self.refuse("nth, rank and sample", &[Limit])?;
        let selection = Selection {
            unique: self.selection.unique,
            ..Selection::default()
        };
        SolutionStream::new(&self.board, selection, watch)
    }

    fn check_solution(&self, columns: &[u32], watch: &Watch<'_>) -> Result<()> {
        let n = self.size();
        let rows = columns.len();
        if rows != n as usize {
            return Err(error!(
                InvalidArgument,
                "the placement has {rows} rows, and the board has {n}"
            ));
        }
        check(columns)?;
        self.check_constraints(columns, watch)?;
        if self.selection.unique && canonical(columns)? != columns {
            return Err(error!(
                InvalidArgument,
                "the placement is not canonical, so it is not among the unique ones"
            ));
        }
        Ok(())
    }

    /// Names the first given queen that a placement lacks, or else its first on a blocked square.
    fn check_constraints(&self, columns: &[u32], watch: &Watch<'_>) -> Result<()> {
        let meter = &mut Meter::new(watch);
        let mut lacking: Option<Square> = None;
        for &queen in self.board.unsorted_queens() {
            meter.spend(1)?;
            if columns[queen.row as usize] != queen.col {
                lacking = Some(lacking.map_or(queen, |other| other.min(queen)));
            }
        }
        if let Some(queen) = lacking {
            return Err(error!(
                InvalidArgument,
                "the placement lacks the board's queen at {queen}"
            ));
        }
        for queen in queens_of(columns) {
            meter.spend(1)?;
            if self.board.is_blocked(queen) {
                return Err(on_blocked_square(queen));
            }
        }
        Ok(())
    }
}
