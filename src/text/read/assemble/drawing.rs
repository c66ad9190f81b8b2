//! A board that is drawn square by square: what its marks mean, and when that is in doubt.

use super::found::{Found, Queens};
use super::reading::Reading;
use crate::error::{Error, Result};
use crate::memory::Grow;
use crate::square::Square;
use crate::text::read::lex::source::{Place, Source};
use crate::text::read::marks::{Mark, Marks, symbol_of};
use crate::text::read::note::Remark;
use crate::text::read::options::{InputFormat, Purpose};

/// The first use of a mark that people write for more than one thing.
type Doubt = Option<(char, Place)>;

pub(crate) struct Drawing<'s> {
    source: Source<'s>,
    marks: Marks,
    purpose: Purpose,
    found: Found,
    queens: Vec<Square>,
    /// Whether some square is empty beyond doubt.
    has_empty: bool,
    closed: u64,
    /// `X`, `*`, `#` and `O`.
    cross: Doubt,
    star: Doubt,
    hash: Doubt,
    ring: Doubt,
}

impl<'s> Drawing<'s> {
    pub(crate) fn new(reading: &Reading<'s, '_>, size: u32, at: &str) -> Self {
        let mut found = Found::new(size, reading.source.place(at));
        found.is_drawn = true;
        found.no_king = "found no king in this grid; mark its square with K";
        Self {
            source: reading.source,
            marks: reading.marks(),
            purpose: reading.purpose(),
            found,
            queens: Vec::new(),
            has_empty: false,
            closed: 0,
            cross: None,
            star: None,
            hash: None,
            ring: None,
        }
    }

    /// Takes in the cell of a square. Squares must come in order.
    #[inline(always)]
    pub(crate) fn paint(&mut self, square: Square, cell: &str) -> Result<()> {
        if self.marks.is_usual_empty(cell) {
            self.has_empty = true;
            return Ok(());
        }
        self.paint_any(square, cell)
    }

    fn paint_any(&mut self, square: Square, cell: &str) -> Result<()> {
        match self.marks.read(cell) {
            Some(Mark::Blank | Mark::Empty) => self.has_empty = true,
            Some(Mark::Queen) => self.queens.try_push(square)?,
            Some(Mark::Ring) => _ = self.ring.get_or_insert(('O', self.source.place(cell))),
            Some(Mark::Closed) => self.close(square, cell)?,
            Some(Mark::King) => self.crown(square, cell)?,
            None => return Err(self.source.expected(self.marks, cell)),
        }
        Ok(())
    }

    fn close(&mut self, square: Square, cell: &str) -> Result<()> {
        let (first_use, symbol) = match symbol_of(cell) {
            Some('#') => (&mut self.hash, '#'),
            Some('*') => (&mut self.star, '*'),
            _ => (&mut self.cross, 'X'),
        };
        first_use.get_or_insert((symbol, self.source.place(cell)));
        self.closed += 1;
        match self.purpose {
            Purpose::Position => self.found.obstacles.try_push(square),
            _ => self.found.constraints()?.block(square),
        }
    }

    fn crown(&mut self, square: Square, cell: &str) -> Result<()> {
        match self.found.king.replace(square) {
            Some(first) => Err(self.source.error(
                self.source.place(cell),
                format_args!("expected one king, found two kings, at {first} and {square}"),
            )),
            None => Ok(()),
        }
    }

    /// Hands the board over, unless the meaning of a mark is in doubt.
    pub(crate) fn finish(mut self, reading: &mut Reading<'s, '_>) -> Result<()> {
        if let Some((symbol, at)) = self.unclear_mark() {
            return Err(self.unclear(symbol, at));
        }
        let hashes_could_be_queens = self.hash.filter(|_| self.could_all_be_queens());
        for (used, remark) in [
            (self.star, Remark::StarIsBlocked),
            (self.cross, Remark::CrossIsBlocked),
            (hashes_could_be_queens, Remark::HashIsBlocked),
        ] {
            if used.is_some() {
                reading.note.remark(remark);
            }
        }
        self.found.queens = Queens::Squares(self.queens);
        reading.add_drawn(self.found, InputFormat::Grid)
    }

    /// Whether the closed marks are as many as the queens that the board lacks altogether.
    fn could_all_be_queens(&self) -> bool {
        self.queens.is_empty() && self.closed == u64::from(self.found.size)
    }

    /// A mark is clear when the other kinds of square are there to rule out its other meanings.
    fn unclear_mark(&self) -> Doubt {
        let has_queen = !self.queens.is_empty() || self.marks.has_own_queen();
        let is_full = self.queens.len() >= self.found.size as usize;
        let has_empty = self.has_empty || self.ring.is_some();
        let is_cross_clear = has_queen && (has_empty || is_full && self.found.king.is_none());
        let is_star_clear = match self.purpose {
            Purpose::Problem => true,
            Purpose::Attempt => has_queen,
            Purpose::Position => is_cross_clear,
        };
        let is_hash_clear =
            has_queen || self.purpose != Purpose::Attempt || !self.could_all_be_queens();
        let is_ring_clear = has_queen && !self.has_empty;
        let uses = [
            (self.cross, is_cross_clear),
            (self.star, is_star_clear),
            (self.hash, is_hash_clear),
            (self.ring, is_ring_clear),
        ];
        uses.into_iter()
            .find_map(|(used, is_clear)| used.filter(|_| !is_clear))
    }

    fn unclear(&self, symbol: char, at: Place) -> Error {
        self.source.error(
            at,
            format_args!(
                "cannot tell what {symbol} means here; say which mark is the queen with \
                 --queen-mark, or write Q for a queen, . for an empty square and # for a blocked one"
            ),
        )
    }
}
