//! What a sharded count counts, and which units it is cut into. `docs/large-counts.md` defines
//! both.
//!
//! Shards of one count may be run by different releases, so the choice is a rule on integers that
//! must never change. It has nothing to do with the cost model, which is free to follow the
//! kernels.

use crate::board::{Board, PackedRemainder, Square};
use crate::count::job::Job;
use crate::count::search::{Search, Turn};
use crate::count::split::{Grid, Plan};
use crate::error::{Result, error};
use crate::memory;
use crate::run::Watch;
use std::fmt;

/// Colour split takes boards up to this size: empty ones, and others with this many free rows and
/// 3/5 of their free squares open.
const MAX_SPLIT_SIZE: u32 = 32;
const FEWEST_SPLIT_ROWS: usize = 10;

/// A search has at least 2 to the power of its free rows as units, up to this power.
const MAX_PREFIX_BITS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scheme {
    ColourSplit,
    Prefix,
}

impl Scheme {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::ColourSplit => "colour-split-1",
            Self::Prefix => "prefix-1",
        }
    }
}

/// All of a board that its count depends on. It is small however many queens are placed.
#[derive(Debug)]
pub(super) struct Subject {
    pub n: u32,
    /// `None` if the placed queens conflict. Its list of them is left empty.
    pub free: Option<PackedRemainder>,
}

impl Subject {
    pub(super) fn of(board: &Board, watch: &Watch<'_>) -> Result<Self> {
        let n = board.size();
        if board.is_empty() && n > MAX_SPLIT_SIZE {
            return Err(error!(
                InvalidArgument,
                "n = {n} is past the limit of {MAX_SPLIT_SIZE} for counting an empty board"
            ));
        }
        Ok(Self {
            n,
            free: PackedRemainder::of(board, watch)?.map(|free| PackedRemainder {
                placed: Vec::new(),
                ..free
            }),
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.free
            .as_ref()
            .is_some_and(|free| open_squares(free) == u64::from(self.n).pow(2))
    }

    pub(super) fn scheme(&self) -> Scheme {
        let is_roomy = |free: &PackedRemainder| {
            let rows = free.rows.len();
            rows >= FEWEST_SPLIT_ROWS
                && 5 * open_squares(free) >= 3 * (rows * rows) as u64
                && !free.open.contains(&0)
        };
        match self.n {
            2..=MAX_SPLIT_SIZE if self.is_empty() || self.free.as_ref().is_some_and(is_roomy) => {
                Scheme::ColourSplit
            }
            _ => Scheme::Prefix,
        }
    }

    pub(super) fn job(&self) -> Result<Job> {
        let search = |free: &PackedRemainder| {
            Search::in_units(free, Turn::None, 1 << free.rows.len().min(MAX_PREFIX_BITS))
                .map(Job::Search)
        };
        match (&self.free, self.scheme()) {
            (Some(free), Scheme::Prefix) => search(free),
            (Some(_), _) if self.is_empty() => Plan::new(Grid::empty(self.n)).map(Job::Split),
            (Some(free), _) => Plan::new(Grid::constrained(self.n, free)).map(Job::Split),
            // One row without an open square: no units.
            (None, _) => {
                let zero = || memory::collect([0]);
                search(&PackedRemainder {
                    placed: Vec::new(),
                    rows: zero()?,
                    columns: zero()?,
                    open: memory::collect([0])?,
                })
            }
        }
    }

    /// The board for a count of classes, which refuses constraints that are not symmetric. `None`
    /// if there is no solution.
    pub(super) fn symmetric(&self) -> Result<Option<PackedRemainder>> {
        let Some(free) = &self.free else {
            return Ok(None);
        };
        let gap = |lines: &[u32]| {
            (0..)
                .zip(lines)
                .take_while(|(index, line)| index == *line)
                .count() as u32
        };
        let placed = match self.n as usize - free.rows.len() {
            0 => None,
            1 => Some(Square::new(gap(&free.rows), gap(&free.columns))),
            queens => {
                return Err(error!(
                    InvalidArgument,
                    "unique solutions need symmetric constraints, but {queens} queens are placed, and only one, at the \
                     centre, can be her own image"
                ));
            }
        };
        let whole = PackedRemainder {
            placed: memory::collect(placed)?,
            rows: memory::collect(free.rows.iter().copied())?,
            columns: memory::collect(free.columns.iter().copied())?,
            open: memory::collect(free.open.iter().copied())?,
        };
        whole.check_symmetric().map(|()| Some(whole))
    }
}

fn open_squares(free: &PackedRemainder) -> u64 {
    free.open
        .iter()
        .map(|row| u64::from(row.count_ones()))
        .sum()
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|subject| {
            subject
                .free
                .as_ref()
                .map(|free| (&free.rows, &free.columns, &free.open))
        });
        self.n == other.n && ours == theirs
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.n;
        match &self.free {
            _ if self.is_empty() => write!(f, "the empty {n}x{n} board"),
            Some(free) => write!(
                f,
                "a board of size {n} with {} open squares",
                open_squares(free)
            ),
            None => write!(f, "a board of size {n} whose queens conflict"),
        }
    }
}
