//! Growing regions from their stars, a square at a time, so that the puzzle never stops being well.
//!
//! A square in no region takes no star. So bare stars are a puzzle with one solution, and each new
//! square needs only a proof that it cannot hold a star itself. A square that no neighbour may take
//! is given to one anyway, and a square of each rival solution is set free instead.

use super::judge::Judge;
use super::stars::any_of;
use crate::error::Result;
use crate::random::Random;
use crate::regions::cells::{Cell, Cells, Indices};
use crate::regions::layout::Layout;
use crate::regions::unit::{Kind, MAX_SIZE};
use crate::run::Meter;

/// How many squares may be set free for each row of the board before the attempt is given up.
const RELEASES_PER_ROW: usize = 12;

/// How many different values each [`Habit`] may have.
const APPETITES: usize = 6;
const COMPACTNESSES: usize = 4;

/// How a region likes to grow.
#[derive(Clone, Copy, Default)]
struct Habit {
    /// How often it is chosen, beside the others.
    appetite: usize,
    /// Among how many squares it takes the one that it surrounds most. With 1 it sprawls.
    compactness: usize,
}

pub(super) struct Growth<'g, const W: usize> {
    layout: &'g mut Layout<W>,
    judge: &'g mut Judge<W>,
    random: &'g mut Random,
    solution: Cells<W>,
    /// The fewest squares that a region may have.
    smallest: usize,
    /// The squares in no region.
    free: Cells<W>,
    /// The squares that each region has tried in vain.
    barred: [Cells<W>; MAX_SIZE],
    /// The regions that may have a square left to try.
    growing: Indices,
    habits: [Habit; MAX_SIZE],
    releases_left: usize,
}

impl<'g, const W: usize> Growth<'g, W> {
    pub(super) fn new(
        layout: &'g mut Layout<W>,
        judge: &'g mut Judge<W>,
        random: &'g mut Random,
        solution: Cells<W>,
        smallest: usize,
    ) -> Self {
        let mut habits = [Habit::default(); MAX_SIZE];
        for habit in &mut habits[..layout.n] {
            habit.appetite = 2 + random.below(APPETITES);
            habit.compactness = 1 + random.below(COMPACTNESSES);
        }
        let all = |kind| layout.cells_of(layout.every(kind));
        Self {
            free: all(Kind::Row) - all(Kind::Region),
            barred: [Cells::EMPTY; MAX_SIZE],
            growing: Indices::below(layout.n),
            releases_left: RELEASES_PER_ROW * layout.n,
            habits,
            layout,
            judge,
            random,
            solution,
            smallest,
        }
    }

    /// Says whether the board was filled.
    pub(super) fn fill(mut self, meter: &mut Meter<'_>) -> Result<bool> {
        if self
            .judge
            .culprits(self.layout, self.solution, None, meter)?
            .is_some()
        {
            return Ok(false);
        }
        for region in 0..self.layout.n {
            while self.cells(region).len() < self.smallest {
                if !self.try_a_square(region, meter)? {
                    return Ok(false);
                }
            }
        }
        loop {
            while let Some(region) = self.next_region() {
                if !self.try_a_square(region, meter)? {
                    self.growing = self.growing.without(region);
                }
            }
            if self.free.is_empty() {
                return Ok(true);
            }
            if !self.force_a_square(meter)? {
                return Ok(false);
            }
        }
    }

    fn cells(&self, region: usize) -> Cells<W> {
        self.layout.cells(Kind::Region.unit(region))
    }

    fn next_region(&mut self) -> Option<usize> {
        let appetite = |region: usize| self.habits[region].appetite;
        let mut ticket = self.random.below(self.growing.iter().map(appetite).sum());
        self.growing.iter().find(|&region| {
            let is_drawn = ticket < appetite(region);
            ticket = ticket.wrapping_sub(appetite(region));
            is_drawn
        })
    }

    /// Offers a region one square, and says whether there was any left to offer.
    fn try_a_square(&mut self, region: usize, meter: &mut Meter<'_>) -> Result<bool> {
        let own = self.cells(region);
        let frontier = (own.beside() & self.free) - self.barred[region];
        let draws =
            (0..self.habits[region].compactness).filter_map(|_| any_of(frontier, self.random));
        let Some(cell) = draws.max_by_key(|&cell| (own & self.layout.around(cell)).len()) else {
            return Ok(false);
        };
        self.layout.assign(cell, region);
        if self
            .judge
            .culprits(self.layout, self.solution, Some(cell), meter)?
            .is_none()
        {
            self.free -= Cells::single(cell);
        } else {
            self.layout.release(Cells::single(cell), region);
            self.barred[region].insert(cell);
        }
        Ok(true)
    }

    /// Gives a free square to a neighbour, and frees others until all is well. Says whether it was.
    fn force_a_square(&mut self, meter: &mut Meter<'_>) -> Result<bool> {
        let taken = self.layout.cells_of(self.layout.every(Kind::Region));
        let Some(cell) = any_of(self.free & taken.beside(), self.random) else {
            return Ok(false);
        };
        let Some(neighbour) = any_of(Cells::single(cell).beside() & taken, self.random) else {
            return Ok(false);
        };
        self.layout.assign(cell, self.layout.region_of(neighbour));
        self.free -= Cells::single(cell);
        self.barred = [Cells::EMPTY; MAX_SIZE];
        self.growing = Indices::below(self.layout.n);
        while !self.free.contains(cell)
            && let Some(culprits) =
                self.judge
                    .culprits(self.layout, self.solution, Some(cell), meter)?
        {
            if self.releases_left == 0 {
                return Ok(false);
            }
            self.releases_left -= 1;
            let culprit = self.best_to_free(culprits - Cells::single(cell));
            self.set_free(culprit.unwrap_or(cell));
        }
        Ok(true)
    }

    /// What is left of a square's region without it and whatever hangs on it.
    fn rest_of_region(&self, cell: Cell) -> Cells<W> {
        let own = self.cells(self.layout.region_of(cell));
        let star = (own & self.solution).first().unwrap_or(cell);
        (own - Cells::single(cell)).piece_at(star)
    }

    /// One that its region can spare, that takes few others along, and that another region is next to.
    fn best_to_free(&mut self, mut culprits: Cells<W>) -> Option<Cell> {
        let mut best = None;
        let mut least_cost = usize::MAX;
        while least_cost > 1
            && let Some(cell) = any_of(culprits, self.random)
        {
            culprits -= Cells::single(cell);
            let own = self.cells(self.layout.region_of(cell));
            let rest = self.rest_of_region(cell);
            let can_be_spared = rest.len() >= self.smallest && !(own - rest).meets(self.solution);
            let others = self.layout.cells_of(self.layout.every(Kind::Region)) - own;
            let is_enclosed = !Cells::single(cell).beside().meets(others);
            let cost = (own - rest).len() + if is_enclosed { self.layout.n } else { 0 };
            if can_be_spared && cost < least_cost {
                least_cost = cost;
                best = Some(cell);
            }
        }
        best
    }

    fn set_free(&mut self, cell: Cell) {
        let region = self.layout.region_of(cell);
        let freed = self.cells(region) - self.rest_of_region(cell);
        self.layout.release(freed, region);
        self.free |= freed;
        self.barred[region].insert(cell);
    }
}
