//! The start of a new puzzle: its solution, and for each region the stars and a path that joins them.

use crate::error::Result;
use crate::random::Random;
use crate::regions::cells::{Cell, Cells};
use crate::regions::layout::Layout;
use crate::regions::propagate::{Propagator, Strength};
use crate::regions::state::State;
use crate::regions::unit::Kind;
use crate::run::Meter;

/// How often placing stars at random may run into a dead end before the attempt is given up.
const TRIES: usize = 20;

#[inline(never)]
pub(super) fn any_of<const W: usize>(cells: Cells<W>, random: &mut Random) -> Option<Cell> {
    cells.iter().nth(random.below(cells.len()))
}

/// Finds stars that keep the rules of rows and columns.
pub(super) struct Scatter<const W: usize> {
    /// A board whose regions are its rows, and so ask nothing more.
    layout: Layout<W>,
}

impl<const W: usize> Scatter<W> {
    pub(super) fn new(n: usize, stars: usize) -> Result<Self> {
        let mut layout = Layout::blank(n, stars)?;
        for cell in layout.cells_of(layout.every(Kind::Row)).iter() {
            layout.assign(cell, cell.row);
        }
        Ok(Self { layout })
    }

    pub(super) fn stars(&self, random: &mut Random, meter: &Meter<'_>) -> Result<Option<Cells<W>>> {
        (0..TRIES)
            .find_map(|_| self.try_once(random, meter).transpose())
            .transpose()
    }

    fn try_once(&self, random: &mut Random, meter: &Meter<'_>) -> Result<Option<Cells<W>>> {
        let strength = match self.layout.stars {
            1 => Strength::Units,
            _ => Strength::Counting,
        };
        let mut propagator = Propagator::new(&self.layout);
        let mut state = State::new(&self.layout);
        while let Some(cell) = any_of(state.open, random) {
            meter.poll()?;
            let before = state;
            if propagator.place(&mut state, cell, strength).is_err() {
                state = before;
                if propagator.cross(&mut state, cell, strength).is_err() {
                    return Ok(None);
                }
            }
        }
        Ok(state.is_solved().then_some(state.stars))
    }
}

/// Deals the stars out to the regions of a blank layout, joined by short paths. `None` if some path
/// finds no way.
pub(super) fn join<const W: usize>(
    layout: &mut Layout<W>,
    stars: Cells<W>,
    random: &mut Random,
) -> Option<()> {
    let mut free = layout.cells_of(layout.every(Kind::Row));
    for region in 0..layout.n {
        // Going in reading order leaves no star stranded far behind.
        let mut cells = Cells::single((stars & free).first()?);
        for _ in 1..layout.stars {
            cells |= path_to_nearest(cells, stars & free, free, random)?;
        }
        free -= cells;
        cells.iter().for_each(|cell| layout.assign(cell, region));
    }
    Some(())
}

/// A shortest path through free squares from `start` to a goal outside it, by breadth-first search.
/// It has the goal, and nothing of the start.
fn path_to_nearest<const W: usize>(
    start: Cells<W>,
    goals: Cells<W>,
    free: Cells<W>,
    random: &mut Random,
) -> Option<Cells<W>> {
    const LONGEST: usize = 12;
    let mut rings = [Cells::EMPTY; LONGEST];
    let mut reached = start;
    for distance in 0..LONGEST {
        rings[distance] = (reached.beside() & free) - reached;
        reached |= rings[distance];
        if let Some(goal) = any_of(rings[distance] & goals, random) {
            let mut step = Cells::single(goal);
            let mut path = step;
            for &ring in rings[..distance].iter().rev() {
                step = Cells::single(any_of(step.beside() & ring, random)?);
                path |= step;
            }
            return Some(path);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorKind;
    use crate::run::{Cancel, Control};

    /// On a large board with many stars it takes seconds.
    #[test]
    fn scattering_can_be_stopped() {
        let scatter = Scatter::<4>::new(10, 2).unwrap();
        let cancel = Cancel::new().unwrap();
        let mut control = Control::default();
        control.cancel = Some(cancel.clone());
        let scattered =
            || control.run(|watch| scatter.stars(&mut Random::new(1), &Meter::new(watch)));
        assert_eq!(scattered().unwrap().map(Cells::len), Some(20));
        cancel.request();
        assert_eq!(
            scattered().err().map(|it| it.kind()),
            Some(ErrorKind::Stopped)
        );
    }
}
