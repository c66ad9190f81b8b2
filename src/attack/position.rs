//! A board that is kept for many questions: O(log pieces) a question or a change, and memory linear
//! in the pieces.
//!
//! The pieces are sorted four ways, once for each direction of line: by line, then by place along
//! the line. What a square sees on two opposite rays are then its two neighbours in one of the
//! orders.

use super::ray::{Attackers, along, check_all_on_board, check_on_board, room};
use super::tree::{Search, Tree};
use crate::board::Square;
use crate::error::Result;
use crate::memory::{self, Grow};
use std::array::from_fn;
use std::fmt;
use std::hint::black_box;

/// About as many pieces as the caches hold.
const CACHED_PIECES: usize = 1 << 17;
/// The order whose keys are row, then column.
const BY_ROW: usize = 3;

/// What can stand on a square of a [`Position`]. Either stops a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    /// It attacks along all eight rays.
    Queen,
    /// It attacks nothing.
    Obstacle,
}

/// Queens and obstacles on a board of any size, for many questions about it. Threads may share one
/// to ask them.
///
/// A question about a square ignores whatever stands on it. Rays come in the order NW, N, NE, W, E,
/// SW, S, SE.
///
/// ```
/// use queens::{Piece, Position, Square};
///
/// let mut position = Position::new(5);
/// position.add(Piece::Queen, Square::new(0, 2))?;
/// position.add(Piece::Obstacle, Square::new(3, 1))?;
/// assert_eq!(*position.attackers(Square::new(3, 2))?, [Square::new(0, 2)]);
/// assert_eq!(position.reach(Square::new(3, 2))?, [2, 2, 2, 0, 2, 1, 1, 1]);
/// # Ok::<(), queens::Error>(())
/// ```
pub struct Position {
    n: u32,
    pieces: usize,
    orders: [Tree; 4],
}

/// A square's place in each order: its line in the upper half, and where it is on that line in the
/// lower.
///
/// Diagonals are numbered modulo 2³², so on the largest boards two of them share a number. A piece
/// on the other one seems to lie beyond the edge of the board, as does a piece on any other line,
/// and so is never seen.
#[inline(always)]
fn keys(Square { row, col }: Square) -> [u64; 4] {
    let lines = [
        (col.wrapping_sub(row), row),
        (col, row),
        (col.wrapping_add(row), row),
        (row, col),
    ];
    lines.map(|(line, place)| u64::from(line) << 32 | u64::from(place))
}

/// What a square sees on each ray.
struct View {
    from: Square,
    empty_squares: [u32; 8],
    ends_at_queen: [bool; 8],
}

impl View {
    #[inline]
    fn attackers(&self) -> Attackers {
        let mut found = Attackers::default();
        for ray in 0..8 {
            found.slots[found.len] = along(self.from, ray, self.empty_squares[ray] + 1);
            found.len += usize::from(self.ends_at_queen[ray]);
        }
        found
    }
}

impl Position {
    /// An empty n×n board. Costs nothing, whatever n is.
    pub fn new(n: u32) -> Self {
        Self {
            n,
            pieces: 0,
            orders: Default::default(),
        }
    }

    /// The number of rows.
    pub fn size(&self) -> u32 {
        self.n
    }

    /// Puts a piece on a square, in place of any that is there. O(log pieces). After an error
    /// nothing has changed.
    pub fn add(&mut self, piece: Piece, square: Square) -> Result<()> {
        check_on_board(self.n, piece.name(), square)?;
        let keys = self.fetch(square);
        self.orders
            .iter_mut()
            .zip(keys)
            .try_for_each(|(order, key)| order.make_room(key))?;
        let replaced: [_; 4] = from_fn(|line| self.orders[line].insert(keys[line], piece));
        self.pieces += usize::from(replaced[BY_ROW].is_none());
        Ok(())
    }

    /// [`Position::add`] for many squares; several times faster when they outnumber the pieces
    /// already there.
    ///
    /// If a square is off the board nothing changes. If memory runs out, some of the pieces may
    /// have been added.
    pub fn add_all(&mut self, piece: Piece, squares: &[Square]) -> Result<()> {
        check_all_on_board(self.n, piece.name(), squares)?;
        if squares.len() <= self.pieces {
            return squares
                .iter()
                .try_for_each(|&square| self.add(piece, square));
        }
        let mut rebuilt = Self::new(self.n);
        let mut entries = memory::with_capacity(self.pieces + squares.len())?;
        for line in 0..4 {
            // Of two entries for one square, the new one sorts first and is kept.
            entries.clear();
            entries.extend(squares.iter().map(|&square| (keys(square)[line], None)));
            self.orders[line].visit(&mut |(key, old)| entries.try_push((key, Some(old))))?;
            entries.sort_unstable();
            entries.dedup_by_key(|entry| entry.0);
            rebuilt.orders[line] = Tree::from_sorted(
                entries
                    .iter()
                    .map(|&(key, old)| (key, old.unwrap_or(piece))),
            )?;
        }
        *self = Self {
            pieces: entries.len(),
            ..rebuilt
        };
        Ok(())
    }

    /// Empties a square, and returns the piece that stood on it. O(log pieces).
    pub fn remove(&mut self, square: Square) -> Result<Option<Piece>> {
        check_on_board(self.n, "the square", square)?;
        let keys = self.fetch(square);
        let removed: [_; 4] = from_fn(|line| self.orders[line].remove(keys[line]));
        self.pieces -= usize::from(removed[BY_ROW].is_some());
        Ok(removed[BY_ROW])
    }

    /// The piece on a square. O(log pieces).
    pub fn piece(&self, square: Square) -> Result<Option<Piece>> {
        check_on_board(self.n, "the square", square)?;
        Ok(self.orders[BY_ROW].get(keys(square)[BY_ROW]))
    }

    /// The squares of every piece of one kind, row by row. O(pieces).
    pub fn squares(&self, piece: Piece) -> Result<Vec<Square>> {
        let mut squares = Vec::new();
        self.orders[BY_ROW].visit(&mut |(key, found)| {
            if found == piece {
                squares.try_push(Square::new((key >> 32) as u32, key as u32))
            } else {
                Ok(())
            }
        })?;
        Ok(squares)
    }

    /// The queens that attack a square. O(log pieces).
    pub fn attackers(&self, square: Square) -> Result<Attackers> {
        Ok(self.view(square)?.attackers())
    }

    /// How many empty squares a queen on `square` could move to along each ray. O(log pieces).
    pub fn reach(&self, square: Square) -> Result<[u32; 8]> {
        Ok(self.view(square)?.empty_squares)
    }

    /// [`Position::attackers`] for each square.
    pub fn attackers_batch(&self, squares: &[Square]) -> Result<impl Iterator<Item = Attackers>> {
        Ok(self.view_all(squares)?.map(|view| view.attackers()))
    }

    /// [`Position::reach`] for each square.
    pub fn reach_batch(&self, squares: &[Square]) -> Result<impl Iterator<Item = [u32; 8]>> {
        Ok(self.view_all(squares)?.map(|view| view.empty_squares))
    }

    /// The keys of a square that is about to change. In a large position, it first draws their four
    /// paths into the cache side by side, which the changes would do one after another.
    fn fetch(&self, square: Square) -> [u64; 4] {
        let keys = keys(square);
        if self.pieces > CACHED_PIECES {
            black_box(Search::side_by_side(&self.orders, keys));
        }
        keys
    }

    fn view(&self, square: Square) -> Result<View> {
        check_on_board(self.n, "the square", square)?;
        Ok(self.view_from(square))
    }

    fn view_all(&self, squares: &[Square]) -> Result<impl Iterator<Item = View>> {
        check_all_on_board(self.n, "square", squares)?;
        Ok(squares.iter().map(|&square| self.view_from(square)))
    }

    fn view_from(&self, from: Square) -> View {
        let mut view = View {
            from,
            empty_squares: room(self.n, from),
            ends_at_queen: [false; 8],
        };
        let keys = keys(from);
        for (line, search) in Search::side_by_side(&self.orders, keys).iter().enumerate() {
            for (ray, neighbour) in [line, 7 - line].into_iter().zip(search.neighbours()) {
                if let Some((other, piece)) = neighbour {
                    let gap = other.abs_diff(keys[line]) - 1;
                    let room = u64::from(view.empty_squares[ray]);
                    view.empty_squares[ray] = gap.min(room) as u32;
                    view.ends_at_queen[ray] = (gap < room) & (piece == Piece::Queen);
                }
            }
        }
        view
    }
}

impl Piece {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Queen => "queen",
            Self::Obstacle => "obstacle",
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("n", &self.n)
            .field("pieces", &self.pieces)
            .finish()
    }
}
