//! Solving as a person does: each step is by the easiest rule that finds anything.

use super::cells::{Cell, Cells};
use super::layout::Layout;
use super::propagate::{Finder, Propagator, Strength};
use super::rules::{Deduction, Findings, Reason, confinement, counting, units};
use super::search::{Search, WORK_PER_UNIT};
use super::state::{Consistent, NoRoom, State};
use super::step::Rule;
use crate::error::Result;
use crate::run::Meter;
use std::cmp::Reverse;

/// A short supposition forces at most this many further stars.
const SHORT_CHAIN: usize = 3;

/// A deduction, and the rung that it was found on.
#[derive(Clone, Copy)]
pub(super) struct Move<const W: usize> {
    pub rule: Rule,
    pub deduction: Deduction<W>,
}

impl<const W: usize> Move<W> {
    pub(super) fn apply(&self, layout: &Layout<W>, state: &mut State<W>) -> Consistent {
        state.open -= self.deduction.crosses;
        state.place_all(layout, self.deduction.stars)
    }
}

/// Takes steps until the state is solved or no rule up to `hardest` finds anything, and returns the
/// hardest rule that it took. The state must have a solution.
pub(super) fn climb<const W: usize>(
    layout: &Layout<W>,
    state: &mut State<W>,
    hardest: Rule,
    meter: &mut Meter<'_>,
) -> Result<Rule> {
    let mut taken = Rule::LastSquares;
    while let Some(next) = next_move(layout, state, hardest, meter)? {
        taken = taken.max(next.rule);
        next.apply(layout, state).map_err(NoRoom::unexpected)?;
    }
    Ok(taken)
}

/// The easiest step, by no rule harder than `hardest`. The state must have a solution.
pub(super) fn next_move<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    hardest: Rule,
    meter: &mut Meter<'_>,
) -> Result<Option<Move<W>>> {
    if state.is_solved() {
        return Ok(None);
    }
    meter.spend(WORK_PER_UNIT * 20 * layout.n as u64)?;
    let direct = direct_move(layout, state).map_err(NoRoom::unexpected)?;
    if direct.is_some() {
        return Ok(direct.filter(|found| found.rule <= hardest));
    }
    for rule in [Rule::ShortSupposition, Rule::Supposition, Rule::Search] {
        let refuted = match rule {
            _ if rule > hardest => None,
            Rule::ShortSupposition => shortest_chain(layout, state, meter)?,
            Rule::Supposition => easiest_supposition(layout, state, meter)?,
            _ => refuted_by_search(layout, state, meter)?,
        };
        if let Some(cell) = refuted {
            let deduction = Deduction {
                reason: Reason::Supposition(cell),
                focus: Cells::single(cell),
                stars: Cells::EMPTY,
                crosses: Cells::single(cell),
            };
            return Ok(Some(Move { rule, deduction }));
        }
    }
    Ok(None)
}

/// The easiest step that supposes nothing.
pub(super) fn direct_move<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
) -> Consistent<Option<Move<W>>> {
    let by = |rule: Rule, finder: Finder<W>| -> Consistent<_> {
        Ok(simplest(layout, state, finder)?.map(|deduction| Move { rule, deduction }))
    };
    if let last @ Some(_) = by(Rule::LastSquares, units::last_squares)? {
        return Ok(last);
    }
    let confined = by(Rule::Confinement, confinement::both_ways)?;
    if let Some(found) = confined.filter(|found| breadth(&found.deduction) == 1) {
        let rule = Rule::OneLine;
        return Ok(Some(Move { rule, ..found }));
    }
    if let found @ Some(_) = by(Rule::Crowding, units::crowding)?.or(confined) {
        return Ok(found);
    }
    match by(Rule::Tiling, units::tiling)? {
        None if layout.stars > 1 => by(Rule::Counting, counting::bands),
        found => Ok(found),
    }
}

/// How many units of one kind a person must keep in mind.
fn breadth<const W: usize>(deduction: &Deduction<W>) -> usize {
    match deduction.reason {
        Reason::Confinement { inner, outer } => inner.indices.len().max(outer.indices.len()),
        Reason::Counting { band, .. } => band.indices.len(),
        _ => 1,
    }
}

/// Of all that a rule finds: the narrowest, and then the one that settles most.
#[inline(never)]
fn simplest<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    finder: Finder<W>,
) -> Consistent<Option<Deduction<W>>> {
    let cost = |found: &Deduction<W>| {
        (
            breadth(found),
            Reverse(found.stars.len()),
            Reverse(found.crosses.len()),
        )
    };
    let mut best = None;
    let mut keep = |found: Deduction<W>| {
        if best.as_ref().is_none_or(|best| cost(&found) < cost(best)) {
            best = Some(found);
        }
    };
    finder(layout, state, &mut Findings(&mut keep))?;
    Ok(best)
}

/// How many last squares a star forces before some unit lacks room, if that is at most `most`.
pub(super) fn chain<const W: usize>(
    layout: &Layout<W>,
    mut state: State<W>,
    cell: Cell,
    most: usize,
) -> Option<usize> {
    state.place(layout, cell);
    let mut forced = 0;
    loop {
        let Ok(found) = simplest(layout, &state, units::last_squares) else {
            return Some(forced);
        };
        let stars = found?.stars;
        forced += stars.len();
        if forced > most {
            return None;
        }
        if state.place_all(layout, stars).is_err() {
            return Some(forced);
        }
    }
}

/// Whether a short supposition rules a square out.
pub(super) fn has_short_chain<const W: usize>(
    layout: &Layout<W>,
    state: State<W>,
    cell: Cell,
) -> bool {
    chain(layout, state, cell, SHORT_CHAIN).is_some()
}

fn shortest_chain<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Cell>> {
    let mut best = None;
    let mut most = SHORT_CHAIN;
    for cell in state.open.iter() {
        meter.spend(WORK_PER_UNIT * 3 * layout.n as u64)?;
        if let Some(forced) = chain(layout, *state, cell, most) {
            best = Some(cell);
            if forced <= 1 {
                break;
            }
            most = forced - 1;
        }
    }
    Ok(best)
}

/// The square whose star fails by the weakest rules, and with the least work.
fn easiest_supposition<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Cell>> {
    for strength in [Strength::Units, Strength::Counting] {
        let mut best = None;
        let mut least_work = u64::MAX;
        for cell in state.open.iter() {
            let mut propagator = Propagator::new(layout);
            let fails = propagator.place(&mut { *state }, cell, strength).is_err();
            meter.spend(WORK_PER_UNIT * propagator.work)?;
            if fails && propagator.work < least_work {
                least_work = propagator.work;
                best = Some(cell);
            }
        }
        if best.is_some() {
            return Ok(best);
        }
    }
    Ok(None)
}

/// A square that no solution has a star on. Those of the tightest units come first, as crossing
/// them out leads on soonest.
fn refuted_by_search<const W: usize>(
    layout: &Layout<W>,
    state: &State<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Cell>> {
    let tightness = |&cell: &Cell| {
        let spare = |unit| (state.open & layout.cells(unit)).len() - state.need(unit);
        layout.units_of(cell).map(spare).into_iter().min()
    };
    let mut search = Search::new();
    let mut suspects = state.open;
    while let Some(cell) = suspects.iter().min_by_key(tightness) {
        let mut supposed = *state;
        supposed.place(layout, cell);
        match search.first(layout, supposed, meter)? {
            Some(solution) => suspects -= solution,
            None => return Ok(Some(cell)),
        }
    }
    Ok(None)
}
