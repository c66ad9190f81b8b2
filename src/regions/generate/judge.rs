//! Whether a puzzle that is being grown still has one solution, and can still be solved at its grade.

use crate::error::Result;
use crate::regions::cells::{Cell, Cells};
use crate::regions::ladder::has_short_chain;
use crate::regions::layout::Layout;
use crate::regions::propagate::{Propagator, Strength};
use crate::regions::search::{Ending, Search, WORK_PER_UNIT};
use crate::regions::state::{Consistent, State};
use crate::regions::step::Grade;
use crate::run::Meter;
use std::ops::ControlFlow;

/// What the search may spend on one square, for each square of the board. A star that takes more to
/// refute would take a person too long.
const BUDGET_PER_SQUARE: u64 = 40;

/// The squares, other than those of the solution, that stand in the way. Without one of them things
/// may be well.
pub(super) type Culprits<const W: usize> = Option<Cells<W>>;

pub(super) struct Judge<const W: usize> {
    /// The hardest that the puzzle may be.
    pub grade: Grade,
    search: Search<W>,
}

impl<const W: usize> Judge<W> {
    pub(super) fn new() -> Self {
        Self {
            grade: Grade::Expert,
            search: Search::new(),
        }
    }

    /// Judges a puzzle that was well without the square `newest`, or else one that is all new.
    pub(super) fn culprits(
        &mut self,
        layout: &Layout<W>,
        solution: Cells<W>,
        newest: Option<Cell>,
        meter: &mut Meter<'_>,
    ) -> Result<Culprits<W>> {
        let mut state = State::new(layout);
        if self.grade == Grade::Expert {
            // Any other solution has a star on the newest square.
            newest.inspect(|&cell| state.place(layout, cell));
            return self.rival(layout, solution, state, meter);
        }
        let mut propagator = Propagator::new(layout);
        let _has_a_solution = self.reason(&mut propagator, &mut state, solution, newest);
        meter.spend(WORK_PER_UNIT * propagator.work)?;
        let is_well = state.is_solved() || newest.is_some_and(|cell| !state.open.contains(cell));
        Ok((!is_well).then_some(state.open - solution))
    }

    fn rival(
        &mut self,
        layout: &Layout<W>,
        solution: Cells<W>,
        state: State<W>,
        meter: &mut Meter<'_>,
    ) -> Result<Culprits<W>> {
        let budget = BUDGET_PER_SQUARE * (layout.n * layout.n * layout.stars * layout.stars) as u64;
        let mut rival = Cells::EMPTY;
        let mut visit = |stars| {
            rival = stars - solution;
            match rival.is_empty() {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        };
        Ok(
            match self.search.run(layout, state, budget, meter, &mut visit)? {
                Ending::Exhausted => None,
                Ending::Satisfied => Some(rival),
                Ending::OverBudget => Some(state.open - solution),
            },
        )
    }

    /// Applies the rules of the grade, until the newest square is ruled out. From there on the
    /// puzzle is one that was well.
    fn reason(
        &self,
        propagator: &mut Propagator<'_, W>,
        state: &mut State<W>,
        solution: Cells<W>,
        newest: Option<Cell>,
    ) -> Consistent {
        let is_done = |state: &State<W>| newest.is_some_and(|cell| !state.open.contains(cell));
        let strength = match self.grade {
            Grade::Easy => Strength::Units,
            Grade::Medium => Strength::Tiling,
            _ => Strength::Counting,
        };
        propagator.start(state, Strength::Units)?;
        if !is_done(state) {
            propagator.resume(state, Cells::EMPTY, strength)?;
        }
        let mut was_open = Cells::EMPTY;
        while self.grade == Grade::Hard && state.open != was_open {
            was_open = state.open;
            for cell in (was_open - solution).iter() {
                propagator.work += 3 * propagator.layout.n as u64;
                if is_done(state) {
                    return Ok(());
                }
                if state.open.contains(cell) && has_short_chain(propagator.layout, *state, cell) {
                    propagator.cross(state, cell, Strength::Units)?;
                }
            }
            propagator.resume(state, Cells::EMPTY, strength)?;
        }
        Ok(())
    }
}
