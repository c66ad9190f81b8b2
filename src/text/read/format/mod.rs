//! The formats. Each is a function from the start of a block to values, which changes no state.
//!
//! A format that does not know the block returns `None` after a glance. One that does gives its values
//! to `emit` one at a time, so that a file of many boards is never held whole, and returns the rest.
//!
//! ```text
//! grid      a mark for every square: `shape` sizes up a row, and `marks` paints its cells
//! table     numbers under a header, such as `row,col`
//! fen       FEN and EPD
//! header    a line that states the size or the stars, such as `8x8`
//! spots     lists of squares, written in any way
//! numbers   lines of numbers: columns, pairs or a size
//! sat       what a SAT solver prints
//! regions   tells a region puzzle from what stands around it; `map` reads its ids
//! address   puzz.link's addresses and saved files
//! ```

mod address;
mod fen;
mod grid;
mod header;
mod map;
mod marks;
mod numbers;
mod regions;
pub(super) mod sat;
mod shape;
pub(super) mod spots;
mod table;

use super::lex::rows::{Cut, Rows, is_blank};
use super::lex::token::{Kind, Tokens, starts_with};
use super::names::Role;
use super::options::{InputFormat, Options, Purpose};
use crate::error::Result;
use crate::square::Square;

pub(crate) use numbers::greatest_of;

/// Stands for a row without a queen. No board has such a column.
pub(crate) const GAP: u32 = u32::MAX;

/// What a block says, before the size of its board and the origin of its numbers are known.
pub(crate) enum Value<'t> {
    /// One number, which is the item's text.
    Number,
    /// The column of each row's queen, or [`GAP`].
    Columns(Vec<u32>),
    Squares(spots::Squares),
    Drawing(Drawing),
    Map(map::Map<'t>),
}

impl Value<'_> {
    /// The size of the board, if this shows a whole one.
    pub(crate) fn size(&self) -> Option<u32> {
        match self {
            Self::Columns(columns) => Some(columns.len() as u32),
            Self::Drawing(drawing) => Some(drawing.size),
            Self::Map(map) => Some(map.size),
            Self::Number | Self::Squares(_) => None,
        }
    }

    pub(crate) fn squares(&self) -> Option<&spots::Squares> {
        match self {
            Self::Squares(list) => Some(list),
            _ => None,
        }
    }

    /// Whether one value is a drawing and the other a list of its queens, counted from 0 or from 1.
    pub(crate) fn shows_same_queens(&self, other: &Self) -> bool {
        let ((Self::Drawing(drawing), list) | (list, Self::Drawing(drawing))) = (self, other)
        else {
            return false;
        };
        let is_drawn = |spot: spots::Spot, origin| {
            spot.on(drawing.size, origin)
                .is_some_and(|it| drawing.queens.binary_search(&it).is_ok())
        };
        (0..=1).any(|origin| match list {
            Self::Columns(columns) => {
                let mut queens = (origin..)
                    .zip(columns)
                    .map(|(row, &col)| spots::Spot::Numbered(Square::new(row, col)));
                columns.len() == drawing.queens.len() && queens.all(|queen| is_drawn(queen, origin))
            }
            Self::Squares(list) => {
                list.len() == drawing.queens.len()
                    && list.spots().all(|queen| is_drawn(queen, origin))
            }
            _ => false,
        })
    }
}

/// A grid or a FEN. Its lists are sorted.
#[derive(Default)]
pub(crate) struct Drawing {
    pub size: u32,
    pub format: InputFormat,
    pub queens: Vec<Square>,
    /// Blocked squares, obstacles or crosses.
    pub closed: Vec<Square>,
    pub king: Option<Square>,
}

pub(crate) struct Item<'t> {
    pub text: &'t str,
    pub value: Value<'t>,
    /// What the value is, if its own form says so, as `8x8` does.
    pub role: Option<Role>,
    /// For the note.
    pub remark: Option<&'static str>,
}

impl<'t> Item<'t> {
    pub(crate) fn new(text: &'t str, value: Value<'t>) -> Self {
        Self {
            text,
            value,
            role: None,
            remark: None,
        }
    }

    pub(crate) fn number(role: Role, text: &'t str) -> Self {
        Self {
            role: Some(role),
            ..Self::new(text, Value::Number)
        }
    }
}

/// What is known of a block from outside it.
#[derive(Clone, Copy)]
pub(crate) struct Context<'t> {
    pub whole_text: &'t str,
    pub options: &'t Options,
    pub purpose: Purpose,
    pub takes_many: bool,
    pub has_king: bool,
    pub is_before_any_board: bool,
    pub size: Option<u32>,
    /// Of the block's name.
    pub role: Role,
}

impl Context<'_> {
    /// Whether numbers can only be rows and columns of squares.
    fn wants_pairs(&self) -> bool {
        self.role.is_list() && self.role != Role::Queens
            || self.has_king
            || self.purpose == Purpose::Regions
            || self.options.format == InputFormat::Pairs
    }

    /// Moves past the blank rows in a list with an entry on each line, unless they end it. They do if
    /// it fills its board, or if it may be one of many partial boards.
    #[inline]
    fn skip_blank_rows(&self, rows: &mut Rows<'_>, is_full: bool) {
        let may_be_one_of_many = self.takes_many && self.purpose != Purpose::Attempt;
        if is_full || may_be_one_of_many || self.role.is_list() {
            return;
        }
        let mut ahead = *rows;
        while !rows.rest.starts_with(char::is_alphanumeric)
            && ahead.next_line().is_some_and(is_blank)
        {
            *rows = ahead;
        }
    }
}

pub(crate) type Emit<'e, 't> = &'e mut dyn FnMut(Item<'t>) -> Result<()>;
pub(crate) type Taken<'t> = Result<Option<&'t str>>;
pub(crate) type Format = for<'t> fn(&Context<'t>, Rows<'t>, Emit<'_, 't>) -> Taken<'t>;

/// The formats that may read a block that is not between brackets, in the order in which they are tried.
pub(crate) fn for_lines(purpose: Purpose, text: &str, cut: Cut) -> &'static [Format] {
    if cut == Cut::Whole && starts_with(text, Kind::Open) {
        // Any other group is for the reader of lists.
        return &[spots::on_lines];
    }
    if Tokens(text).is_at_label() {
        return for_labelled_lines(purpose, text, cut);
    }
    match (purpose, cut) {
        (Purpose::Regions, _) => &[
            address::read,
            address::saved_file,
            regions::read,
            grid::read,
            header::read,
            spots::on_lines,
            numbers::read,
        ],
        // The usual case: whole lines of a board.
        (_, Cut::Lines) => &[
            grid::read,
            table::read,
            fen::read,
            header::read,
            spots::on_lines,
            numbers::read,
        ],
        _ => &[fen::read, header::read, spots::on_lines, numbers::read],
    }
}

/// Likewise for a block that seems to start with a name. A grid with numbered rows does too.
fn for_labelled_lines(purpose: Purpose, text: &str, cut: Cut) -> &'static [Format] {
    let may_be_numbered = cut == Cut::Lines && text.starts_with(|c: char| c.is_ascii_digit());
    let is_indented = cut == Cut::Lines && text.starts_with(' ');
    match purpose {
        Purpose::Regions if may_be_numbered => &[regions::read],
        Purpose::Regions => &[address::read, spots::on_lines],
        _ if may_be_numbered || is_indented => &[grid::read, spots::on_lines],
        _ => &[spots::on_lines],
    }
}

/// Likewise for what stands between two brackets, each with the way that it is cut into rows.
pub(crate) fn for_list(purpose: Purpose, list: &str, is_record: bool) -> &'static [(Format, Cut)] {
    let mut tokens = Tokens(list);
    tokens.skip_gap();
    let first = tokens.next();
    // Java prints a list of strings without their quotes.
    let may_have_rows = matches!(first.kind, Kind::Open | Kind::String)
        || first.text.len() > 1 && first.text.starts_with(['.', 'Q']);
    const REGION_ROWS: (Format, Cut) = (regions::read, Cut::Elements);
    const GRID: (Format, Cut) = (grid::read, Cut::Elements);
    const REGIONS: (Format, Cut) = (regions::read, Cut::Whole);
    const SQUARES: (Format, Cut) = (spots::in_list, Cut::Whole);
    const NUMBERS: (Format, Cut) = (numbers::read, Cut::Whole);
    match (may_have_rows, purpose) {
        _ if is_record => &[SQUARES],
        (true, Purpose::Regions) => &[REGION_ROWS, GRID, REGIONS, SQUARES, NUMBERS],
        (true, _) => &[GRID, SQUARES, NUMBERS],
        (false, Purpose::Regions) => &[REGIONS, SQUARES, NUMBERS],
        (false, _) => &[SQUARES, NUMBERS],
    }
}
