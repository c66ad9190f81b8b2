//! A list of squares, as they were written. Each takes 8 bytes, before and after it is resolved.

use super::range::{Range, unknown_origin};
use crate::error::{Error, Result};
use crate::memory::{self, Grow};
use crate::square::Square;
use crate::text::algebraic::SquareName;
use crate::text::read::lex::source::{Place, Source};
use crate::text::read::spot::Spot;

/// Fewer squares than this are never taken to fill a board of their own size.
const MIN_FULL: usize = 4;

/// What turns a list's numbers and names into squares.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub size: u32,
    /// Whether nothing has given the size, so that it is a chessboard's.
    pub is_size_assumed: bool,
    /// The origin that the caller or the text has stated.
    pub origin: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Squares {
    pub at: Place,
    /// What the numbers count from if nothing is stated. With `None`, they must show it.
    pub(super) usual_origin: Option<u32>,
    numbered: Vec<Square>,
    range: Range<(Square, Place)>,
    /// Squares such as `b4`, each with its rank in place of its row.
    named: Vec<Square>,
    farthest_name: Option<(SquareName, Place)>,
}

impl Squares {
    pub(crate) fn new(at: Place) -> Self {
        Self {
            at,
            ..Self::default()
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, spot: Spot, at: Place) -> Result<()> {
        match spot {
            Spot::Numbered(square) => {
                self.range.include(square.row, || (square, at));
                self.range.include(square.col, || (square, at));
                self.numbered.try_push(square)
            }
            Spot::Named(name) => {
                self.include_name(name, at);
                self.named.try_push(Square::new(name.rank, name.col))
            }
        }
    }

    #[inline]
    fn include_name(&mut self, name: SquareName, at: Place) {
        if name.reach() > self.reach_of_names() {
            self.farthest_name = Some((name, at));
        }
    }

    pub(super) fn append(&mut self, other: Self) -> Result<()> {
        if self.is_empty() {
            *self = other;
            return Ok(());
        }
        self.range.include_all(other.range);
        if let Some((name, at)) = other.farthest_name {
            self.include_name(name, at);
        }
        extend(&mut self.numbered, &other.numbered)?;
        extend(&mut self.named, &other.named)
    }

    pub(crate) fn into_spots(self) -> Result<Vec<Spot>> {
        let name = |Square { row: rank, col }| Spot::Named(SquareName { col, rank });
        let numbered = self.numbered.into_iter().map(Spot::Numbered);
        memory::collect(numbered.chain(self.named.into_iter().map(name)))
    }

    pub(crate) fn len(&self) -> usize {
        self.numbered.len() + self.named.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(super) fn has_pairs(&self) -> bool {
        !self.numbered.is_empty()
    }

    #[inline]
    fn reach_of_names(&self) -> u64 {
        self.farthest_name.map_or(0, |(name, _)| name.reach())
    }

    /// The size of the smallest board that has all these squares.
    pub(super) fn reach(&self) -> u64 {
        self.range.reach().max(self.reach_of_names())
    }

    /// Whether there is a queen for every row of the board, or of the smallest that has them all.
    pub(super) fn is_full(&self, size: Option<u32>) -> bool {
        match size {
            Some(size) => self.len() >= size as usize,
            None => self.len() >= MIN_FULL && self.len() as u64 >= self.reach(),
        }
    }

    /// The size of the board, if these are meant to fill it.
    pub(super) fn size_as_placement(&self) -> Option<u32> {
        let count = self.len() as u32;
        let fills = if self.has_pairs() {
            self.range.greatest() <= count
        } else {
            self.len() >= MIN_FULL && self.reach() == u64::from(count)
        };
        fills.then_some(count)
    }

    /// The squares of the board. `noun` is what a message calls one of them.
    pub(super) fn resolve(
        mut self,
        source: Source<'_>,
        frame: Frame,
        noun: &str,
    ) -> Result<Vec<Square>> {
        let size = frame.size;
        let shown = self.range.origin(size);
        let Some(origin) = frame.origin.or(self.usual_origin).or(shown) else {
            return Err(unknown_origin(source, self.at, size));
        };
        let frame = Frame {
            origin: Some(origin),
            ..frame
        };
        if let Some((square, at)) = self.range.outlier(size, origin) {
            return Err(frame.off_board(source, noun, Spot::Numbered(square), at));
        }
        let is_off = |(name, _): &(SquareName, Place)| name.reach() > size.into();
        if let Some((name, at)) = self.farthest_name.filter(is_off) {
            return Err(frame.off_board(source, noun, Spot::Named(name), at));
        }
        for square in &mut self.numbered {
            *square = Square::new(square.row - origin, square.col - origin);
        }
        for square in &mut self.named {
            square.row = size - square.row;
        }
        if self.numbered.is_empty() {
            return Ok(self.named);
        }
        extend(&mut self.numbered, &self.named)?;
        Ok(self.numbered)
    }
}

impl Frame {
    fn off_board(self, source: Source<'_>, noun: &str, spot: Spot, at: Place) -> Error {
        let size = self.size;
        let numbering = match (spot, self.origin) {
            (Spot::Named(_), _) => "",
            (_, Some(1)) => "; rows and columns count from 1 here",
            _ => "; rows and columns count from 0 here, unless --origin 1 says otherwise",
        };
        let assumption = if self.is_size_assumed {
            "; the board is 8x8 unless --size or an entry such as n = 12 says otherwise"
        } else {
            ""
        };
        source.error(
            at,
            format_args!("the {noun} {spot} is off the {size}x{size} board{numbering}{assumption}"),
        )
    }
}

pub(super) fn extend(list: &mut Vec<Square>, more: &[Square]) -> Result<()> {
    list.try_reserve(more.len())?;
    list.extend_from_slice(more);
    Ok(())
}

/// Says whether there were any repeats.
pub(crate) fn sort_without_repeats(squares: &mut Vec<Square>) -> bool {
    let listed = squares.len();
    squares.sort_unstable_by_key(|square| u64::from(square.row) << 32 | u64::from(square.col));
    squares.dedup();
    squares.len() < listed
}
