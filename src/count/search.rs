//! Backtracking with forward checking, for the boards that colour split does not suit: small,
//! tight, wider than 32, or held to a rotation. It costs some tens of nanoseconds a queen.
//!
//! Each queen strikes the squares that she attacks from the rows to come, and is dropped if that
//! leaves a row or a column bare. The row with the fewest open squares is filled next. The same
//! step serves to count, and to estimate the size of the tree.
//!
//! Rows and columns are indices among the free ones.

use super::attacks::Attacks;
pub(super) use super::attacks::Turn;
use crate::board::{Lines, PackedRemainder};
use crate::error::Result;
use crate::memory;
use crate::random::Random;
use crate::run::Watch;
use crate::simd::{Backend, Kernel, Vector};
use crate::sort::sort_by_key;

/// Enough units to keep any machine's threads busy.
const FEWEST_UNITS: u64 = 1 << 16;
const STEPS_BETWEEN_POLLS: u32 = 1 << 14;

/// A board, ready to be backtracked by any number of [`Walker`]s.
#[derive(Debug)]
pub(super) struct Search {
    size: usize,
    attacks: Attacks,
    /// The rows that a unit fixes: those with the fewest open squares, upper ones first.
    unit_rows: Vec<usize>,
}

/// What one random descent says of the whole search. Both figures are right on average.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe {
    pub solutions: f64,
    pub nodes: f64,
    /// The queens that the probe itself placed.
    pub steps: u32,
}

impl Search {
    pub(super) fn new(board: &PackedRemainder, turn: Turn) -> Result<Self> {
        Self::in_units(board, turn, FEWEST_UNITS)
    }

    /// With at least so many units, if there are that many ways to fill the rows. Checkpoints store
    /// their numbers.
    pub(super) fn in_units(board: &PackedRemainder, turn: Turn, fewest: u64) -> Result<Self> {
        let size = board.rows.len();
        let attacks = Attacks::new(board, turn)?;
        let mut unit_rows = memory::collect(0..size)?;
        sort_by_key(&mut unit_rows, |&row| (attacks.open[row].len(), row));
        let mut units = 1;
        let mut needed = 0;
        while units < fewest && needed < size {
            units *= attacks.open[unit_rows[needed]].len() as u64;
            needed += 1;
        }
        unit_rows.truncate(needed);
        Ok(Self {
            size,
            attacks,
            unit_rows,
        })
    }

    /// The number of units. Each is one choice of an open square in each of a few rows, and its
    /// number has those choices as its digits.
    pub(super) fn units(&self) -> u64 {
        let choices = |&row: &usize| self.attacks.open[row].len() as u64;
        self.unit_rows.iter().map(choices).product()
    }

    pub(super) fn walker(&self, backend: Backend) -> Result<Walker<'_>> {
        Ok(Walker {
            search: self,
            backend,
            levels: memory::filled((self.size + 1) * self.size, Lines::EMPTY)?,
            path: memory::with_capacity(self.size + 1)?,
        })
    }
}

/// One thread's memory for a [`Search`].
pub(super) struct Walker<'a> {
    search: &'a Search,
    backend: Backend,
    /// The open columns of each row, after 0, 1, 2, … queens.
    levels: Vec<Lines>,
    /// The branchings above the current one.
    path: Vec<Branching>,
}

/// A partial placement, and the row that it fills next.
#[derive(Clone, Copy)]
struct Branching {
    /// The rows and columns without a queen.
    rows: Lines,
    columns: Lines,
    row: usize,
    /// The columns of that row that are still to be tried.
    untried: Lines,
}

/// What one step of the search came to.
#[derive(PartialEq, Eq)]
enum Step {
    Solution,
    Nothing,
    Exhausted,
}

impl Walker<'_> {
    /// The solutions in one unit, or in all. It may stop early once it has found `enough`.
    pub(super) fn count(
        &mut self,
        unit: Option<u64>,
        enough: u128,
        watch: &Watch<'_>,
    ) -> Result<u128> {
        let open = &self.search.attacks.open;
        self.levels[..open.len()].copy_from_slice(open);
        if let Some(mut digits) = unit {
            for &row in self.search.unit_rows.iter().rev() {
                let choices = open[row].len() as u64;
                let col = open[row].iter().nth((digits % choices) as usize);
                self.levels[row] = col.into_iter().collect();
                digits /= choices;
            }
        }
        self.backend.run(Count {
            walker: self,
            enough,
            watch,
        })
    }

    /// Knuth's estimate: follows one random branch, and multiplies the choices that it had on the
    /// way.
    pub(super) fn probe(&mut self, random: &mut Random) -> Probe {
        self.levels[..self.search.size].copy_from_slice(&self.search.attacks.open);
        self.backend.run(Descend {
            walker: self,
            random,
        })
    }

    /// Starts a search from the first level.
    #[inline(always)]
    fn root(&mut self) -> Branching {
        let rows = Lines::below(self.search.size);
        self.path.clear();
        let row = rows.iter().min_by_key(|&row| self.levels[row].len());
        Branching {
            rows,
            columns: rows,
            row: row.unwrap_or(0),
            untried: row.map_or(Lines::EMPTY, |row| self.levels[row]),
        }
    }

    /// Tries the next column, or goes back if there is none.
    #[inline(always)]
    fn step(&mut self, at: &mut Branching) -> Step {
        let Some(col) = at.untried.pop_first() else {
            let Some(parent) = self.path.pop() else {
                return Step::Exhausted;
            };
            *at = parent;
            return Step::Nothing;
        };
        let child = self.place(*at, self.path.len(), col);
        if child.rows.is_empty() {
            Step::Solution
        } else if child.untried.is_empty() {
            Step::Nothing
        } else if child.rows.without_first().is_empty() {
            // The last row has one column left, so it needs no step of its own.
            Step::Solution
        } else {
            self.path.push(std::mem::replace(at, child));
            Step::Nothing
        }
    }

    /// Places the queen after `depth` others. The new branching has nothing to try if a row or a
    /// column is left bare.
    #[inline(always)]
    fn place(&mut self, at: Branching, depth: usize, col: usize) -> Branching {
        let size = self.search.size;
        let (before, after) = self.levels[depth * size..].split_at_mut(size);
        let after = &mut after[..size];
        let spared = self.search.attacks.spared(at.row, col);
        let rows = at.rows.without(at.row);
        let columns = at.columns.without(col);
        let mut tightest = RowRank::LAST;
        let mut covered = Lines::EMPTY;
        for row in rows.iter() {
            after[row] = before[row] & spared[row];
            tightest = tightest.min(RowRank::new(after[row], row));
            covered |= after[row];
        }
        let row = tightest.row();
        let is_alive = covered == columns && !rows.is_empty();
        Branching {
            rows,
            columns,
            row,
            untried: if is_alive { after[row] } else { Lines::EMPTY },
        }
    }
}

/// Orders rows by their number of open squares, then from the top. It is one word, so that the least
/// is found without a branch: 64 × the squares + the row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RowRank(u32);

impl RowRank {
    const LAST: Self = Self(u32::MAX);

    #[inline(always)]
    fn new(open: Lines, row: usize) -> Self {
        Self((64 * open.len() + row) as u32)
    }

    #[inline(always)]
    fn row(self) -> usize {
        self.0 as usize % 64
    }
}

// The two loops below use no vectors; they are kernels for the sake of the CPU's own popcount.

struct Count<'a, 'b> {
    walker: &'a mut Walker<'b>,
    enough: u128,
    watch: &'a Watch<'a>,
}

impl Kernel for Count<'_, '_> {
    type Output = Result<u128>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Result<u128> {
        let mut at = self.walker.root();
        if at.rows.is_empty() {
            return Ok(1);
        }
        let mut found = 0;
        loop {
            for _ in 0..STEPS_BETWEEN_POLLS {
                match self.walker.step(&mut at) {
                    Step::Nothing => {}
                    Step::Solution if found + 1 < self.enough => found += 1,
                    Step::Solution => return Ok(found + 1),
                    Step::Exhausted => return Ok(found),
                }
            }
            self.watch.poll()?;
        }
    }
}

struct Descend<'a, 'b> {
    walker: &'a mut Walker<'b>,
    random: &'a mut Random,
}

impl Kernel for Descend<'_, '_> {
    type Output = Probe;

    #[inline(always)]
    fn run<V: Vector>(self) -> Probe {
        let mut at = self.walker.root();
        let mut probe = Probe {
            solutions: 1.0,
            ..Probe::default()
        };
        while !at.rows.is_empty() {
            let choices = at.untried.len();
            probe.solutions *= choices as f64;
            probe.nodes += probe.solutions;
            let Some(col) = at.untried.iter().nth(self.random.below(choices)) else {
                break;
            };
            at = self.walker.place(at, probe.steps as usize, col);
            probe.steps += 1;
        }
        probe
    }
}
