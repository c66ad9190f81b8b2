//! Applying rules until nothing more follows, as fast as can be and with no record of why.

use super::cells::{Cell, Cells};
use super::layout::Layout;
use super::rules::room::Squeeze;
use super::rules::{Deduction, Findings, confinement, counting, units};
use super::state::{Consistent, State};
use super::unit::Kind;

/// Which rules are applied. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// What single units show.
    Units,
    Confinement,
    Tiling,
    Counting,
}

pub(super) type Finder<const W: usize> =
    fn(&Layout<W>, &State<W>, &mut Findings<'_, W>) -> Consistent;

/// Counts its work, in units of about one row or region looked at.
pub(super) struct Propagator<'l, const W: usize> {
    pub layout: &'l Layout<W>,
    pub work: u64,
}

impl<'l, const W: usize> Propagator<'l, W> {
    pub(super) fn new(layout: &'l Layout<W>) -> Self {
        Self { layout, work: 0 }
    }

    /// For a state that has not been propagated before.
    pub(super) fn start(&mut self, state: &mut State<W>, strength: Strength) -> Consistent {
        let board = self.layout.cells_of(self.layout.every(Kind::Row));
        self.resume(state, board, strength)
    }

    /// Puts a star on an open square of a state that has been propagated.
    #[inline(always)]
    pub(super) fn place(
        &mut self,
        state: &mut State<W>,
        cell: Cell,
        strength: Strength,
    ) -> Consistent {
        let was_open = state.open;
        state.place(self.layout, cell);
        self.resume(state, was_open - state.open, strength)
    }

    /// Likewise crosses one out.
    #[inline(always)]
    pub(super) fn cross(
        &mut self,
        state: &mut State<W>,
        cell: Cell,
        strength: Strength,
    ) -> Consistent {
        state.open -= Cells::single(cell);
        self.resume(state, Cells::single(cell), strength)
    }

    /// Goes on after some squares have changed.
    #[inline(always)]
    pub(super) fn resume(
        &mut self,
        state: &mut State<W>,
        changed: Cells<W>,
        strength: Strength,
    ) -> Consistent {
        self.settle_units(state, changed)?;
        if strength == Strength::Units {
            return Ok(());
        }
        self.apply_stronger(state, strength)
    }

    fn apply_stronger(&mut self, state: &mut State<W>, strength: Strength) -> Consistent {
        while !state.is_solved() {
            let has_news = self.apply(state, confinement::of_regions, 4)?
                || strength >= Strength::Tiling && self.apply(state, units::tiling, 2)?
                || strength == Strength::Counting
                    && self.layout.stars > 1
                    && self.apply(state, counting::bands, 40)?;
            if !has_news {
                break;
            }
        }
        Ok(())
    }

    /// Applies all that one rule finds, and says whether that was anything. `cost` is its work for
    /// each unfinished row.
    fn apply(&mut self, state: &mut State<W>, rule: Finder<W>, cost: u64) -> Consistent<bool> {
        self.work += cost * state.unfinished(Kind::Row).indices.len() as u64;
        let mut stars = Cells::EMPTY;
        let mut crosses = Cells::EMPTY;
        let mut gather = |found: Deduction<W>| {
            stars |= found.stars;
            crosses |= found.crosses;
        };
        rule(self.layout, state, &mut Findings(&mut gather))?;
        let was_open = state.open;
        state.open -= crosses;
        state.place_all(self.layout, stars)?;
        self.settle_units(state, was_open - state.open)?;
        Ok(state.open != was_open)
    }

    /// Squeezes each unit that holds a changed square, until none changes.
    fn settle_units(&mut self, state: &mut State<W>, mut changed: Cells<W>) -> Consistent {
        let layout = self.layout;
        while !changed.is_empty() {
            let was_open = state.open;
            for kind in Kind::ALL {
                for unit in kind
                    .group(layout.holding(changed, state.unfinished(kind)))
                    .units()
                {
                    let need = state.need(unit);
                    if need == 0 {
                        continue;
                    }
                    self.work += need as u64;
                    let area = state.open & layout.cells(unit);
                    let squeeze = Squeeze::of(layout, state, area, need).ok_or(unit)?;
                    state.open -= squeeze.crosses;
                    state.place_all(layout, squeeze.stars)?;
                }
            }
            changed = was_open - state.open;
        }
        Ok(())
    }
}
