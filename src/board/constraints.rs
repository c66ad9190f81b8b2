//! A board and its constraints. Memory follows the constraints given, never n².

use super::{Diagonal, Square, SquareSet};
use crate::error::{Result, error};
use crate::memory;
use crate::run::{Meter, Watch};
use crate::sort::sort_by_key;
use std::collections::HashSet;
use std::hash::Hash;

/// The largest board on which queens are placed: every diagonal's number fits 32 bits.
const MAX_SIZE: u32 = (1 << 31) - 1;

/// Refuses a board that is too large to place queens on.
pub(crate) fn check_size(n: usize) -> Result<u32> {
    match u32::try_from(n) {
        Ok(n @ ..=MAX_SIZE) => Ok(n),
        _ => Err(error!(
            InvalidArgument,
            "n = {n} is past the limit of {MAX_SIZE} (was it a negative number?)"
        )),
    }
}

/// What the constraints say about one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareState {
    /// Neither taken nor blocked. It may still be attacked.
    Open,
    /// A queen has been placed here.
    Queen,
    /// Blocked, by itself or with its diagonal.
    Blocked,
}

/// One thing that a board asks of its solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    Blocked(Square),
    Diagonal(Diagonal),
    Queen(Square),
}

/// An n×n board. Constraints add up: a queen on a blocked square leaves no solution.
#[derive(Debug)]
pub(crate) struct Board {
    n: u32,
    queens: HashSet<Square>,
    blocked: SquareSet,
    diagonals: HashSet<Diagonal>,
}

impl Board {
    pub(crate) fn new(n: u32) -> Result<Self> {
        let n = check_size(n as usize)?;
        Ok(Self {
            n,
            queens: HashSet::new(),
            blocked: SquareSet::new(n),
            diagonals: HashSet::new(),
        })
    }

    pub(crate) fn try_clone(&self, watch: &Watch<'_>) -> Result<Self> {
        Ok(Self {
            n: self.n,
            queens: copy(&self.queens, watch)?,
            blocked: self.blocked.try_clone(&mut Meter::new(watch))?,
            diagonals: copy(&self.diagonals, watch)?,
        })
    }

    pub(crate) fn size(&self) -> u32 {
        self.n
    }

    /// Whether the board has no constraint at all.
    pub(crate) fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty() && self.diagonals.is_empty()
    }

    pub(crate) fn constraint_count(&self) -> usize {
        self.queens.len() + self.blocked.len() + self.diagonals.len()
    }

    /// From the weakest kind to the strongest, and each kind sorted.
    pub(crate) fn constraints(&self) -> Result<Vec<Constraint>> {
        let blocked = self.blocked_squares()?.into_iter().map(Constraint::Blocked);
        let diagonals = self.blocked_diagonals()?.into_iter();
        let queens = self.queens()?.into_iter().map(Constraint::Queen);
        memory::collect(
            blocked
                .chain(diagonals.map(Constraint::Diagonal))
                .chain(queens),
        )
    }

    pub(crate) fn has(&self, constraint: Constraint) -> bool {
        match constraint {
            Constraint::Blocked(square) => self.blocked.contains(square),
            Constraint::Diagonal(diagonal) => self.diagonals.contains(&diagonal),
            Constraint::Queen(square) => self.queens.contains(&square),
        }
    }

    pub(crate) fn add(&mut self, constraint: Constraint) -> Result<()> {
        match constraint {
            Constraint::Blocked(square) => self.block(square),
            Constraint::Diagonal(diagonal) => self.block_diagonal(diagonal),
            Constraint::Queen(square) => self.place(square),
        }
    }

    pub(crate) fn remove(&mut self, constraint: Constraint) {
        match constraint {
            Constraint::Blocked(square) => self.blocked.remove(square),
            Constraint::Diagonal(diagonal) => _ = self.diagonals.remove(&diagonal),
            Constraint::Queen(square) => _ = self.queens.remove(&square),
        }
    }

    /// The placed queens, sorted so that nothing depends on the order of a hash table.
    pub(crate) fn queens(&self) -> Result<Vec<Square>> {
        let mut queens = memory::collect(self.queens.iter().copied())?;
        queens.sort_unstable();
        Ok(queens)
    }

    /// The squares blocked one by one, sorted.
    pub(crate) fn blocked_squares(&self) -> Result<Vec<Square>> {
        self.blocked.sorted()
    }

    /// The blocked diagonals, sorted.
    pub(crate) fn blocked_diagonals(&self) -> Result<Vec<Diagonal>> {
        let mut diagonals = memory::collect(self.diagonals.iter().copied())?;
        sort_by_key(&mut diagonals, |&diagonal| diagonal);
        Ok(diagonals)
    }

    /// The placed queens in no fixed order, for work that cannot wait for a sort.
    pub(crate) fn unsorted_queens(&self) -> impl ExactSizeIterator<Item = &Square> {
        self.queens.iter()
    }

    /// Likewise the blocked diagonals.
    pub(crate) fn unsorted_diagonals(&self) -> impl Iterator<Item = &Diagonal> {
        self.diagonals.iter()
    }

    /// The squares blocked one by one.
    #[inline]
    pub(super) fn blocked(&self) -> &SquareSet {
        &self.blocked
    }

    pub(crate) fn place(&mut self, square: Square) -> Result<()> {
        self.check_square(square)?;
        insert(&mut self.queens, square)
    }

    pub(crate) fn block(&mut self, square: Square) -> Result<()> {
        self.check_square(square)?;
        self.blocked.insert(square)
    }

    /// Blocks many squares. If the iterator knows its length, the memory is taken in one step.
    pub(crate) fn block_all(&mut self, squares: impl IntoIterator<Item = Square>) -> Result<()> {
        let mut squares = squares.into_iter();
        if let known @ 1.. = squares.size_hint().0 {
            self.blocked.reserve(known)?;
        }
        squares.try_for_each(|square| self.block(square))
    }

    pub(crate) fn block_diagonal(&mut self, diagonal: Diagonal) -> Result<()> {
        let (Diagonal::Rising(index) | Diagonal::Falling(index)) = diagonal;
        let n = self.n;
        let diagonals = (2 * n).saturating_sub(1);
        if index >= diagonals {
            return Err(error!(
                InvalidArgument,
                "diagonal {index} is off the {n}x{n} board, which has {diagonals} each way, counted from 0"
            ));
        }
        insert(&mut self.diagonals, diagonal)
    }

    /// Removes the queen and the block on a square. A blocked diagonal stays blocked.
    pub(crate) fn clear(&mut self, square: Square) -> Result<()> {
        self.check_square(square)?;
        self.queens.remove(&square);
        self.blocked.remove(square);
        Ok(())
    }

    pub(crate) fn state(&self, square: Square) -> Result<SquareState> {
        self.check_square(square)?;
        Ok(if self.queens.contains(&square) {
            SquareState::Queen
        } else if self.is_blocked(square) {
            SquareState::Blocked
        } else {
            SquareState::Open
        })
    }

    /// Whether a square of the board is blocked, by itself or with its diagonal.
    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        self.blocked.contains(square)
            || Diagonal::through(self.n, square)
                .iter()
                .any(|d| self.diagonals.contains(d))
    }

    fn check_square(&self, square: Square) -> Result<()> {
        let n = self.n;
        if square.row >= n || square.col >= n {
            return Err(error!(
                InvalidArgument,
                "square {square} is off the {n}x{n} board"
            ));
        }
        Ok(())
    }
}

fn insert<T: Eq + Hash>(set: &mut HashSet<T>, item: T) -> Result<()> {
    set.try_reserve(1)?;
    set.insert(item);
    Ok(())
}

fn copy<T: Copy + Eq + Hash>(set: &HashSet<T>, watch: &Watch<'_>) -> Result<HashSet<T>> {
    let mut copy = HashSet::new();
    copy.try_reserve(set.len())?;
    watch.each(set, |&item| _ = copy.insert(item))?;
    Ok(copy)
}
