//! Words of a title that are harmless beside some boards, and about the board beside others.
//!
//! "Blocked queens" may head a list of blocked squares, but above a board that has none it says
//! something that was not read. Each mention waits here until the boards are known.

use crate::error::Result;
use crate::text::read::lex::source::{Place, Quoted, Source};

#[derive(Clone, Copy)]
pub(crate) enum Mention {
    /// `8x8` or `8 queens`.
    Size(u32),
    /// A word such as `v2`, which names a square on boards of at least this size.
    Square(u64),
    /// A word for blocked squares or obstacles.
    Closed,
    /// A rook or a knight.
    OtherPiece,
    /// `(col, row)` or `(x, y)`.
    ColumnFirst,
}

/// What the boards of a text turned out to have.
#[derive(Default)]
pub(super) struct Seen {
    pub largest_size: u32,
    pub has_closed_square: bool,
    pub has_fen: bool,
    pub has_pairs: bool,
}

#[derive(Default)]
pub(super) struct Mentions {
    /// The latest size.
    size: Option<(u32, Place)>,
    /// The square that the smallest board has.
    square: Option<(u64, Place)>,
    closed: Option<Place>,
    other_piece: Option<Place>,
    column_first: Option<Place>,
    pub seen: Seen,
}

impl Mentions {
    pub(super) fn add(&mut self, mention: Mention, at: Place) {
        match mention {
            Mention::Size(size) => self.size = Some((size, at)),
            Mention::Square(reach) => {
                let this = (reach, at);
                self.square = Some(self.square.map_or(this, |other| other.min(this)));
            }
            Mention::Closed => _ = self.closed.get_or_insert(at),
            Mention::OtherPiece => _ = self.other_piece.get_or_insert(at),
            Mention::ColumnFirst => _ = self.column_first.get_or_insert(at),
        }
    }

    /// Refuses to assume a size when a title has spoken of another.
    pub(super) fn check_assumed(&self, source: Source<'_>, assumed: u32) -> Result<()> {
        match self.size {
            Some((size, at)) if size != assumed => Err(source.error(
                at,
                format_args!(
                    "cannot tell if the board is {assumed}x{assumed} or {size}x{size}; \
                     say which with a line such as n = {size}, or with --size"
                ),
            )),
            _ => Ok(()),
        }
    }

    /// Refuses a mention that no board accounts for.
    pub(super) fn check(&self, source: Source<'_>) -> Result<()> {
        let seen = &self.seen;
        let is_on_a_board = |&(reach, _): &(u64, Place)| reach <= seen.largest_size.into();
        let unaccounted = [
            (
                self.square.filter(is_on_a_board).map(|(_, at)| at),
                "names a square, but not in a list that can be read; if it is a title, start it \
                 with title:",
            ),
            (
                self.closed.filter(|_| !seen.has_closed_square),
                "speaks of squares that the text does not give; list them, as in blocked: a8 b7",
            ),
            (
                self.other_piece.filter(|_| !seen.has_fen),
                "speaks of a piece that is not a queen",
            ),
            (
                self.column_first.filter(|_| seen.has_pairs),
                "puts the column first, but pairs are read as row and column; write them as a \
                 table under the header col,row",
            ),
        ];
        for (at, why) in unaccounted {
            if let Some(at) = at {
                let text = Quoted(source.line_from(at));
                return Err(source.error(at, format_args!("{text} {why}")));
            }
        }
        Ok(())
    }
}
