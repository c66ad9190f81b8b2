//! Puzzles between brackets: `{"regions": [[0,0,1,1], …], "stars": 1}`, the rows alone, or a list
//! of either.

use super::draft::Draft;
use super::game::{A_MARK, mark_of};
use super::ids::Ids;
use super::one_line;
use super::reading::{Found, Reading, located};
use super::words::{self, PUZZLES, SIZES, STARS};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::regions::{Mark, Regions};
use crate::square::Square;
use crate::text::read::lex::brackets::{Open, Parser, Value};
use crate::text::read::lex::source::{Place, Source};
use crate::text::read::lex::string::unescape;
use crate::text::read::lex::token::first_line;
use crate::text::read::lex::word::{is_any_of, is_nothing};
use std::borrow::Cow;

const COLLECTIONS: &[&str] = &["puzzles", "levels", "boards", "grids"];
const STARS_PLACED: &[&str] = &["queens", "stars", "givens", "placed"];
const CROSSES: &[&str] = &["crosses", "blocked"];
const GAMES: &[&str] = &["game", "marks", "attempt", "state"];
/// Lists that say nothing about the question.
const EXTRAS: &[&str] = &[
    "solution",
    "solutions",
    "answer",
    "regioncolors",
    "palette",
    "meta",
    "metadata",
];

/// Reads the value that starts a text, and returns the rest.
pub(super) fn read<'s>(reading: &mut Reading<'s, '_>, text: &'s str) -> Result<&'s str> {
    let mut parser = Parser::new(reading.source, text);
    let value = parser.value()?;
    read_puzzles(reading, &mut parser, value)?;
    if let Some(comment) = parser.skipped_comment() {
        words::read(reading, first_line(comment).0)?;
    }
    Ok(parser.rest())
}

/// Reads one puzzle, or a list of them.
fn read_puzzles<'s>(
    reading: &mut Reading<'s, '_>,
    parser: &mut Parser<'s, 's>,
    value: Value<'s>,
) -> Result<()> {
    match value {
        Value::Record(record) => read_record(reading, parser, record),
        Value::List(list) if holds_puzzles(*parser, list)? => {
            while let Some(item) = parser.item(list)? {
                read_puzzles(reading, parser, item)?;
            }
            Ok(())
        }
        _ => reading.add(read_map(parser, value)?),
    }
}

/// Whether the items of a list are puzzles, rather than rows or ids.
fn holds_puzzles<'s>(mut ahead: Parser<'s, 's>, list: Open<'s>) -> Result<bool> {
    let is_whole = |source, text: &str| {
        text.contains('/') && !matches!(one_line::read(source, text), Ok(None))
    };
    let source = ahead.source;
    Ok(match ahead.item(list)? {
        Some(Value::Record(_)) => true,
        Some(Value::String(text)) => is_whole(source, text),
        Some(Value::List(inner)) => match ahead.item(inner)? {
            Some(Value::List(_)) => true,
            // Either a row of colours, or a puzzle whose rows are strings.
            Some(Value::String(first)) => has_equal_lengths(ahead, inner, first)?,
            _ => false,
        },
        _ => false,
    })
}

/// Whether a list of strings, of which one has been read, is square and has no repeats in the way
/// that a row of colour names has.
fn has_equal_lengths<'s>(
    mut ahead: Parser<'s, 's>,
    list: Open<'s>,
    first: &'s str,
) -> Result<bool> {
    let width = Ids::of(first).count();
    let mut rows = 1;
    let mut repeats = Ids::of(first).repeats();
    while let Some(item) = ahead.item(list)? {
        match item.scalar().map(Ids::of) {
            Some(row) if row.clone().count() == width => repeats += row.repeats(),
            _ => return Ok(false),
        }
        rows += 1;
    }
    Ok(rows == width && 3 * repeats > width * width)
}

/// Reads the regions of one puzzle.
fn read_map<'s>(parser: &mut Parser<'s, 's>, value: Value<'s>) -> Result<Found> {
    let source = parser.source;
    let at = value.at();
    let mut draft = Draft::new(source, at);
    if let Value::String(text) = value
        && !text.contains('\\')
        && let Some(found) = one_line::read(source, text)?
    {
        return Ok(found);
    }
    let n = each_id(parser, value, |id| draft.push(id))?;
    Ok(Found::new(source, at, draft.finish(n)?))
}

/// Shows each id of a square board to `visit`, and returns its size. The board is a list of rows, a
/// list of all its ids, or a string with a row on each line.
fn each_id<'s>(
    parser: &mut Parser<'s, 's>,
    value: Value<'s>,
    mut visit: impl FnMut(Cow<'s, str>) -> Result<()>,
) -> Result<usize> {
    let source = parser.source;
    let list = match value {
        Value::List(list) => list,
        Value::String(text) => {
            let text = unescape(source, text)?;
            let rows = text
                .split(['\n', '/'])
                .filter(|row| Ids::of(row).next().is_some());
            let n = rows.clone().count();
            for row in rows {
                check_width(source, value.at(), each_copied_id(row, &mut visit)?, n)?;
            }
            return Ok(n);
        }
        _ => return Err(source.expected("a list of rows", value.at())),
    };
    let shape = Shape::of(*parser, list)?;
    while let Some(item) = parser.item(list)? {
        let width = match item {
            Value::List(row) if !shape.is_flat => {
                let mut width = 0;
                while let Some(id) = parser.item(row)? {
                    visit(id_of(source, id)?)?;
                    width += 1;
                }
                width
            }
            _ if shape.is_flat => visit(id_of(source, item)?).map(|()| shape.n)?,
            _ => each_copied_id(&id_of(source, item)?, &mut visit)?,
        };
        check_width(source, item.at(), width, shape.n)?;
    }
    Ok(shape.n)
}

struct Shape {
    n: usize,
    /// Whether the items are ids, rather than rows.
    is_flat: bool,
}

impl Shape {
    fn of<'s>(mut ahead: Parser<'s, 's>, list: Open<'s>) -> Result<Self> {
        let mut items = 0usize;
        let mut first_width = None;
        while let Some(item) = ahead.item(list)? {
            if let (0, Some(_)) = (items, item.scalar()) {
                first_width = Some(Ids::of(&id_of(ahead.source, item)?).count());
            }
            ahead.skip(item)?;
            items += 1;
        }
        let root = items.isqrt();
        let is_flat =
            first_width.is_some_and(|width| width.abs_diff(items) > 1) && root * root == items;
        let n = if is_flat { root } else { items };
        Ok(Self { n, is_flat })
    }
}

fn id_of<'s>(source: Source<'s>, value: Value<'s>) -> Result<Cow<'s, str>> {
    let text = value.scalar();
    unescape(
        source,
        text.ok_or_else(|| source.expected("an id", value.at()))?,
    )
}

/// Shows the ids of a row that may be no part of the text, and counts them.
fn each_copied_id<'s>(
    row: &str,
    visit: &mut impl FnMut(Cow<'s, str>) -> Result<()>,
) -> Result<usize> {
    Ids::of(row).try_for_each(|id| visit(memory::to_string(id)?.into()))?;
    Ok(Ids::of(row).count())
}

fn check_width(source: Source<'_>, row: &str, width: usize, n: usize) -> Result<()> {
    match width == n {
        true => Ok(()),
        false => Err(source.error(
            source.place(row),
            format_args!("this grid has {n} rows, so each needs {n} squares, not {width}"),
        )),
    }
}

/// A mark, and where it is written.
struct Marked {
    square: Square,
    mark: Mark,
    at: Place,
}

/// The fields of one record, which may come in any order.
#[derive(Default)]
struct Fields {
    found: Option<Found>,
    has_collection: bool,
    /// Those from lists of squares, which count from the origin.
    listed: Vec<Marked>,
    /// Those from a grid.
    drawn: Vec<Mark>,
    origin: Option<u32>,
}

fn read_record<'s>(
    reading: &mut Reading<'s, '_>,
    parser: &mut Parser<'s, 's>,
    record: Open<'s>,
) -> Result<()> {
    let source = reading.source;
    let mut fields = Fields::default();
    while let Some(name) = parser.name(record)? {
        let value = parser.value()?;
        fields.read(reading, parser, name, value)?;
    }
    match fields.found.take() {
        Some(mut found) => {
            let origin = fields.origin.or(reading.options.origin).unwrap_or(0);
            fields.play(source, &mut found.puzzle, origin, record.at)?;
            reading.add(found)
        }
        // What it says of stars beside a list of puzzles is about them all.
        None if fields.has_collection => match reading.header_stars.take() {
            Some(stars) => reading.state_stars(stars),
            None => Ok(()),
        },
        None => Err(source.expected("a record with \"regions\"", record.at)),
    }
}

impl Fields {
    fn read<'s>(
        &mut self,
        reading: &mut Reading<'s, '_>,
        parser: &mut Parser<'s, 's>,
        name: &'s str,
        value: Value<'s>,
    ) -> Result<()> {
        let source = reading.source;
        let is = |names| is_any_of(name, names);
        let is_list = matches!(value, Value::List(_));
        let is_count = matches!(value, Value::Word(_));
        match value {
            Value::Word(word) if is_nothing(word) => {}
            _ if is(STARS) && !is_list => {
                reading.header_stars = Some(reading.stated(parser.number(value)?, value.at()));
            }
            _ if is(SIZES) || is(&["rows", "cols", "columns"]) && is_count => {
                reading.state_size(reading.stated(parser.number(value)?, value.at()))?;
            }
            _ if is(&["origin"]) => self.origin = Some(parser.number(value)?),
            _ if is(COLLECTIONS) => {
                if let Some(stars) = reading.header_stars.take() {
                    reading.state_stars(stars)?;
                }
                self.has_collection = true;
                read_puzzles(reading, parser, value)?;
            }
            Value::Record(record) if is(PUZZLES) => {
                self.has_collection = true;
                read_record(reading, parser, record)?;
            }
            _ if is(PUZZLES) && !is_count && !words::is_caption(name) => {
                if self.found.is_some() {
                    return Err(words::refusal(
                        source,
                        name,
                        "gives the regions a second time",
                    ));
                }
                self.found = Some(read_map(parser, value)?);
            }
            Value::List(list) if is(STARS_PLACED) => self.read_squares(parser, list, Mark::Star)?,
            Value::List(list) if is(CROSSES) => self.read_squares(parser, list, Mark::Cross)?,
            _ if is(GAMES) => {
                let own_star = reading.options.queen_mark;
                each_id(parser, value, |id| {
                    let mark = mark_of(&id, own_star);
                    let wrong = || {
                        source.error(
                            source.place(value.at()),
                            format_args!("expected {A_MARK}, found {id:?}"),
                        )
                    };
                    self.drawn.try_push(mark.ok_or_else(wrong)?)
                })?;
            }
            _ => {
                let is_harmless = value.scalar().is_some() && !is(STARS_PLACED) && !is(CROSSES);
                if !words::is_caption(name) && !is(EXTRAS) {
                    words::judge_name(source, name)?;
                    if !is_harmless {
                        return Err(
                            source.expected("regions, stars, queens, crosses or game", name)
                        );
                    }
                }
                parser.skip(value)?;
                reading.pass_over(name);
            }
        }
        Ok(())
    }

    /// Reads `[[row, column], …]`.
    fn read_squares<'s>(
        &mut self,
        parser: &mut Parser<'s, 's>,
        list: Open<'s>,
        mark: Mark,
    ) -> Result<()> {
        let source = parser.source;
        while let Some(item) = parser.item(list)? {
            let no_pair = || source.expected("a square as [row, column]", item.at());
            let Value::List(pair) = item else {
                return Err(no_pair());
            };
            let mut number = || {
                let value = parser.item(pair)?.ok_or_else(no_pair)?;
                parser.number(value)
            };
            let square = Square::new(number()?, number()?);
            if parser.item(pair)?.is_some() {
                return Err(no_pair());
            }
            let at = source.place(item.at());
            self.listed.try_push(Marked { square, mark, at })?;
        }
        Ok(())
    }

    fn play(
        &self,
        source: Source<'_>,
        puzzle: &mut Regions,
        origin: u32,
        record: &str,
    ) -> Result<()> {
        let squares = puzzle.squares().count();
        if origin > 1 || ![0, squares].contains(&self.drawn.len()) {
            let why = if origin > 1 {
                "the origin is 0 or 1"
            } else {
                "the game and the regions differ in size"
            };
            return Err(source.error(source.place(record), format_args!("{why}")));
        }
        for (square, &mark) in puzzle.squares().zip(&self.drawn) {
            puzzle.set_mark(square, mark)?;
        }
        for &Marked { square, mark, at } in &self.listed {
            let shifted = Square::new(
                square.row.wrapping_sub(origin),
                square.col.wrapping_sub(origin),
            );
            let n = puzzle.size();
            let fault = match puzzle.mark(shifted) {
                Err(_) => format_args!(
                    "the square {square} is off the {n}x{n} board, which counts from {origin}"
                ),
                Ok(known) if known != Mark::Open && known != mark => {
                    format_args!("the square {square} has both a star and a cross")
                }
                Ok(_) => {
                    puzzle
                        .set_mark(shifted, mark)
                        .map_err(|error| located(source, at, error))?;
                    continue;
                }
            };
            return Err(source.error(at, fault));
        }
        Ok(())
    }
}
