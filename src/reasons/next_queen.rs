//! A queen that every solution has, and why.
//!
//! The solver says which queens are forced. The argument for one goes through the other open squares
//! of her row or her column, and finds a dead end for each. A few of the narrowest such lines are
//! tried, and the shortest argument wins.

use super::dead_end::{DeadEnd, Forced};
use crate::board::{Remainder, RowOrColumn, Square, queens_of};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::random::Random;
use crate::run::{Meter, Watch};
use crate::solve::{Verdict, solve_within};
use crate::sort::sort_by_key;

/// The arguments that are compared.
const ARGUMENTS: usize = 8;
/// Lines with more open squares than this count as equally wide.
const WIDE: usize = 16;
/// An appeal to search counts as a dead end of this length for each square.
const LENGTH_OF_A_SEARCH: usize = 20;

/// Some squares that take no queen, for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exclusion {
    pub squares: Vec<Square>,
    /// What a queen on any of them leads to. `None` if only a search shows that she is wrong.
    pub dead_end: Option<DeadEnd>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Argument {
    /// Between them they have every other open square of the queen's line.
    pub exclusions: Vec<Exclusion>,
    pub conclusion: Forced,
}

impl Argument {
    /// `None` if no queen is forced. `solution` is any one solution.
    pub(super) fn find(
        remainder: &Remainder<'_>,
        solution: &[u32],
        watch: &Watch<'_>,
    ) -> Result<Option<Self>> {
        let meter = &mut Meter::new(watch);
        let mut jury = Jury::new(remainder, solution, meter)?;
        let mut best: Option<Self> = None;
        let mut compared = 0;
        for (index, candidate) in narrowest_first(remainder, solution, meter)?.enumerate() {
            watch.set_fraction(index as f64 / (2 * remainder.missing()) as f64);
            meter.spend(1)?;
            if !jury.is_forced(candidate.queen, meter)? {
                continue;
            }
            let argument = Self::towards(candidate, remainder, meter)?;
            if argument.exclusions.is_empty() {
                return Ok(Some(argument));
            }
            if best
                .as_ref()
                .is_none_or(|it| argument.length() < it.length())
            {
                best = Some(argument);
            }
            compared += 1;
            if compared == ARGUMENTS {
                break;
            }
        }
        Ok(best)
    }

    fn towards(conclusion: Forced, start: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Self> {
        let mut others = Vec::new();
        start.scan(conclusion.line, meter, |square| {
            if square != conclusion.queen {
                others.try_push(square)?;
            }
            Ok(true)
        })?;
        let mut remainder = start.try_clone(meter)?;
        let mut exclusions: Vec<Exclusion> = Vec::new();
        for square in others {
            remainder.place(square)?;
            let dead_end = DeadEnd::find(&remainder, meter)?;
            remainder.take_back();
            match exclusions.iter_mut().find(|it| it.dead_end == dead_end) {
                Some(alike) => alike.squares.try_push(square)?,
                None => exclusions.try_push(Exclusion {
                    squares: memory::collect([square])?,
                    dead_end,
                })?,
            }
        }
        sort_by_key(&mut exclusions, |it| (it.length(), it.squares[0]));
        Ok(Self {
            exclusions,
            conclusion,
        })
    }

    fn length(&self) -> usize {
        self.exclusions.iter().map(Exclusion::length).sum()
    }
}

impl Exclusion {
    fn length(&self) -> usize {
        let by_search = LENGTH_OF_A_SEARCH * self.squares.len();
        self.dead_end.as_ref().map_or(by_search, DeadEnd::length)
    }
}

/// Each free line, with the queen that the solution has on it.
fn narrowest_first(
    remainder: &Remainder<'_>,
    solution: &[u32],
    meter: &mut Meter<'_>,
) -> Result<impl Iterator<Item = Forced> + use<>> {
    let mut by_width: [Vec<Forced>; WIDE + 1] = Default::default();
    for row in remainder.free_rows().iter() {
        let queen = Square::new(row, solution[row as usize]);
        for line in [RowOrColumn::Row(row), RowOrColumn::Column(queen.col)] {
            let mut width = 0;
            remainder.scan(line, meter, |_| {
                width += 1;
                Ok(width < WIDE)
            })?;
            by_width[width].try_push(Forced { line, queen })?;
        }
    }
    Ok(by_width.into_iter().flatten())
}

/// Tells which queens of one solution are in all the others.
struct Jury<'a> {
    remainder: &'a Remainder<'a>,
    solution: &'a [u32],
    /// By row, where it is known.
    is_forced: Vec<Option<bool>>,
    rival: Vec<u32>,
    seeds: Random,
}

impl<'a> Jury<'a> {
    fn new(
        remainder: &'a Remainder<'a>,
        solution: &'a [u32],
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        Ok(Self {
            remainder,
            solution,
            is_forced: meter.vector(solution.len(), |_| None)?,
            rival: meter.vector(solution.len(), |_| 0)?,
            seeds: Random::new(1),
        })
    }

    fn is_forced(&mut self, queen: Square, meter: &mut Meter<'_>) -> Result<bool> {
        if let Some(known) = self.is_forced[queen.row as usize] {
            return Ok(known);
        }
        let mut without_her = self.remainder.try_clone(meter)?;
        without_her.close(queen)?;
        let seeds = &mut self.seeds;
        if solve_within(u64::MAX, &without_her, seeds, &mut self.rival, meter)? != Verdict::Solved {
            self.is_forced[queen.row as usize] = Some(true);
            return Ok(true);
        }
        for (other, &col) in queens_of(&self.rival).zip(self.solution) {
            meter.spend(1)?;
            if other.col != col {
                self.is_forced[other.row as usize] = Some(false);
            }
        }
        Ok(false)
    }
}
