//! Dropping the constraints that the others imply, until each one left is needed. The solutions stay
//! the same throughout. So an impossible board ends as a minimal unsatisfiable subset, and a finished
//! one as a puzzle with no needless queen.
//!
//! It is the deletion algorithm, which costs a solve for each constraint, with three refinements:
//!
//! - The solver is asked only for a solution that breaks the constraint, such as one with a queen on
//!   the blocked square. That is a much smaller search.
//! - A solve has a budget. The constraints that outrun it wait for the next pass, with a larger one.
//!   So the easy ones are gone by the time that the work is stopped.
//! - A solution that breaks one block often shows others to be needed, when two queens swap columns.
//!   That is known as model rotation.

use crate::board::{Board, Constraint, Remainder, Square, SquareState, queens_of};
use crate::error::Result;
use crate::memory;
use crate::random::Random;
use crate::run::{Meter, Watch};
use crate::solve::{Verdict, solve_within};
use std::collections::HashSet;

/// The growth of the budget from each pass to the next.
const GROWTH: u64 = 16;

/// Takes from the board those of `suspects` that the rest imply, trying them in order. A solve of the
/// first pass has the `budget`. If the work is stopped, the board still has the solutions that it had.
pub(super) fn thin(
    board: &mut Board,
    mut suspects: Vec<Constraint>,
    budget: u64,
    watch: &Watch<'_>,
) -> Result<()> {
    let meter = &mut Meter::new(watch);
    let mut judge = Judge {
        columns: meter.vector(board.size() as usize, |_| 0)?,
        needed_blocks: HashSet::new(),
        seeds: Random::new(0),
        budget,
    };
    let all = suspects.len();
    let mut decided = 0;
    while !suspects.is_empty() {
        let mut undecided = memory::with_capacity(suspects.len())?;
        for suspect in suspects {
            watch.set_fraction(decided as f64 / all as f64);
            watch.poll()?;
            board.remove(suspect);
            let verdict = judge.can_break(suspect, board, meter);
            if verdict != Ok(Verdict::Impossible) {
                board.add(suspect)?;
            }
            match verdict? {
                Verdict::Solved | Verdict::Impossible => decided += 1,
                _ => undecided.push(suspect),
            }
        }
        suspects = undecided;
        judge.budget = judge.budget.saturating_mul(GROWTH);
    }
    Ok(())
}

struct Judge {
    /// The latest solution.
    columns: Vec<u32>,
    /// Blocked squares for which a solution is known that breaks nothing else.
    needed_blocks: HashSet<Square>,
    seeds: Random,
    budget: u64,
}

impl Judge {
    /// Whether the rest of the board has a solution that breaks a constraint.
    fn can_break(
        &mut self,
        suspect: Constraint,
        rest: &Board,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        if matches!(suspect, Constraint::Blocked(square) if self.needed_blocks.contains(&square)) {
            return Ok(Verdict::Solved);
        }
        let Some(mut remainder) = Remainder::of(rest, meter)? else {
            return Ok(Verdict::Impossible);
        };
        match suspect {
            Constraint::Queen(square) => {
                remainder.close(square)?;
                self.solve(&remainder, meter)
            }
            Constraint::Blocked(square) => {
                let verdict = self.solve_with(square, rest, &mut remainder, meter)?;
                if verdict == Verdict::Solved && remainder.is_open(square) {
                    self.rotate(square, &remainder, meter)?;
                }
                Ok(verdict)
            }
            Constraint::Diagonal(diagonal) => {
                let mut overall = Verdict::Impossible;
                for square in diagonal.squares(rest.size()) {
                    meter.spend(1)?;
                    match self.solve_with(square, rest, &mut remainder, meter)? {
                        Verdict::Solved => return Ok(Verdict::Solved),
                        Verdict::Impossible => {}
                        undecided => overall = undecided,
                    }
                }
                Ok(overall)
            }
        }
    }

    fn solve(&mut self, remainder: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Verdict> {
        let columns = &mut self.columns;
        solve_within(self.budget, remainder, &mut self.seeds, columns, meter)
    }

    /// Whether there is a solution with a queen on this square.
    fn solve_with(
        &mut self,
        square: Square,
        board: &Board,
        remainder: &mut Remainder<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        if board.state(square)? == SquareState::Queen {
            return self.solve(remainder, meter);
        }
        if !remainder.is_open(square) {
            return Ok(Verdict::Impossible);
        }
        remainder.place(square)?;
        let verdict = self.solve(remainder, meter);
        remainder.take_back();
        verdict
    }

    /// The latest solution has its `offender` on a square that is to be blocked. Each swap of columns
    /// that moves her off it, and lands one queen on one other blocked square, shows that one needed.
    fn rotate(
        &mut self,
        offender: Square,
        remainder: &Remainder<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<()> {
        let mut taken = remainder.closed_diagonals().try_clone(meter)?;
        for queen in queens_of(&self.columns) {
            meter.spend(1)?;
            taken.insert_through(queen);
        }
        for row in remainder.free_rows().iter() {
            meter.spend(1)?;
            let moved = Square::new(offender.row, self.columns[row as usize]);
            let displaced = Square::new(row, offender.col);
            if taken.crosses(moved) || taken.crosses(displaced) {
                continue;
            }
            let needed = match (remainder.is_blocked(moved), remainder.is_blocked(displaced)) {
                (true, false) => moved,
                (false, true) => displaced,
                _ => continue,
            };
            self.needed_blocks.try_reserve(1)?;
            self.needed_blocks.insert(needed);
        }
        Ok(())
    }
}
