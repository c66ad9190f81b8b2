//! The exact solver: depth-first search that asks of one square at a time whether it has a star.
//!
//! It branches in the unit with the fewest squares for each star. Most nodes get only the cheapest
//! rules. But when the star has cost much to refute, the other branch first gets stronger ones, of
//! about the same cost. So easy puzzles never pay for those, and hard ones spend a fixed share of
//! their time on them.

use super::cells::{Cell, Cells};
use super::layout::Layout;
use super::propagate::{Propagator, Strength};
use super::state::{Consistent, NoRoom, State};
use super::unit::{Kind, Unit};
use crate::error::Result;
use crate::memory::Grow;
use crate::run::Meter;
use std::cmp::Reverse;
use std::ops::ControlFlow;

/// After so much work for each row has been wasted on a star, these rules are applied.
const ESCALATION: [(u64, Strength); 2] = [(100, Strength::Counting), (10, Strength::Confinement)];

/// A region is taken to be this much tighter than a line with as many squares: its squares lie
/// together, so that a star there settles more.
const REGION_BIAS: f32 = 0.7;

/// A square that has been given a star, and will be crossed out next.
struct Choice<const W: usize> {
    before: State<W>,
    cell: Cell,
    work_before: u64,
}

/// How a search ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Exhausted,
    /// The visitor had seen enough.
    Satisfied,
    OverBudget,
}

/// Keeps its memory from one search to the next.
pub(super) struct Search<const W: usize> {
    choices: Vec<Choice<W>>,
}

impl<const W: usize> Search<W> {
    pub(super) fn new() -> Self {
        Self {
            choices: Vec::new(),
        }
    }

    pub(super) fn first(
        &mut self,
        layout: &Layout<W>,
        state: State<W>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Cells<W>>> {
        let mut found = None;
        self.run(layout, state, u64::MAX, meter, &mut |stars| {
            found = Some(stars);
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    /// Shows the stars of each solution to `visit`, until the work passes `budget`.
    pub(super) fn run(
        &mut self,
        layout: &Layout<W>,
        mut state: State<W>,
        budget: u64,
        meter: &mut Meter<'_>,
        visit: &mut dyn FnMut(Cells<W>) -> ControlFlow<()>,
    ) -> Result<Ending> {
        self.choices.clear();
        let mut propagator = Propagator::new(layout);
        let mut work_metered = 0;
        let mut work_at_solution = 0;
        let mut outcome = propagator.start(&mut state, Strength::Units);
        loop {
            meter.spend(WORK_PER_UNIT * (propagator.work - work_metered))?;
            work_metered = propagator.work;
            match outcome.and_then(|()| choose(layout, &state)) {
                Ok(Some(_)) if propagator.work > budget => return Ok(Ending::OverBudget),
                Ok(Some(cell)) => {
                    self.choices.try_push(Choice {
                        before: state,
                        cell,
                        work_before: propagator.work,
                    })?;
                    outcome = propagator.place(&mut state, cell, Strength::Units);
                    continue;
                }
                Ok(None) if visit(state.stars).is_break() => return Ok(Ending::Satisfied),
                Ok(None) => work_at_solution = propagator.work,
                Err(NoRoom(_)) => {}
            }
            let Some(choice) = self.choices.pop() else {
                return Ok(Ending::Exhausted);
            };
            let wasted = propagator.work - choice.work_before.max(work_at_solution);
            let wasted_per_row = wasted / layout.n as u64;
            state = choice.before;
            let earned = ESCALATION
                .iter()
                .find(|&&(least, _)| wasted_per_row >= least);
            let strength = earned.map_or(Strength::Units, |&(_, strength)| strength);
            outcome = propagator.cross(&mut state, choice.cell, strength);
        }
    }
}

/// The square to ask about, or `None` if the state is solved.
#[inline(always)]
fn choose<const W: usize>(layout: &Layout<W>, state: &State<W>) -> Consistent<Option<Cell>> {
    let mut best = None;
    let mut least = f32::INFINITY;
    for kind in Kind::ALL {
        for unit in state.unfinished(kind).units() {
            let looseness = looseness(layout, state, unit);
            if looseness < least {
                least = looseness;
                best = Some(unit);
            }
        }
    }
    let Some(unit) = best else {
        return Ok(None);
    };
    let area = state.open & layout.cells(unit);
    if state.need(unit) == 1 {
        return area.first().ok_or(unit.into()).map(Some);
    }
    // The likeliest star takes the least room from its own unit. Of those, the best to try closes most.
    let cost = |&cell: &Cell| {
        let shadow = state.shadow(layout, cell);
        ((shadow & area).len(), Reverse((shadow & state.open).len()))
    };
    area.iter().min_by_key(cost).ok_or(unit.into()).map(Some)
}

/// A unit's open squares for each star. Several stars also crowd each other, hence the root.
#[inline(always)]
fn looseness<const W: usize>(layout: &Layout<W>, state: &State<W>, unit: Unit) -> f32 {
    let squares = (state.open & layout.cells(unit)).len() as f32;
    let need = state.need(unit) as f32;
    let bias = if unit.kind == Kind::Region {
        REGION_BIAS
    } else {
        1.0
    };
    bias * squares / (need * need.sqrt())
}

/// The [`Meter`]'s units in one of the propagator's.
pub(super) const WORK_PER_UNIT: u64 = 4;
