//! A puzzle on one line: `aabb/acbb/cccb/cddd`, all its ids in a row, or an address.

use super::address;
use super::draft::Draft;
use super::ids::{Ids, unwrapped};
use super::reading::Found;
use crate::error::Result;
use crate::text::read::lex::source::Source;

/// What may stand between two rows.
const ROW_ENDS: [char; 5] = ['/', ';', '|', ',', ' '];
/// Shorter texts are more likely to be words.
const MIN_SIZE: usize = 4;

/// Reads all of a text as one puzzle. `None` if it is nothing like one.
pub(super) fn read<'s>(source: Source<'s>, text: &'s str) -> Result<Option<Found>> {
    let text = unwrapped(text);
    if let Some(found) = address::read(source, text)? {
        return Ok(Some(found));
    }
    let shape = ROW_ENDS
        .into_iter()
        .find_map(|end| Some((Some(end), square_of_rows(text, end)?)))
        .or_else(|| Some((None, square_of_ids(text)?)));
    let Some((row_end, n)) = shape else {
        return refuse_uneven_rows(source, text).map(|()| None);
    };
    let mut draft = Draft::new(source, text);
    let mut ids = text.split(|c| Some(c) == row_end).flat_map(Ids::of);
    let puzzle = ids
        .clone()
        .try_for_each(|id| draft.push(id))
        .and_then(|()| draft.finish(n));
    match puzzle {
        Ok(puzzle) => Ok(Some(Found::new(source, text, puzzle))),
        Err(error) if repeats(&mut ids) * 4 >= n * n => Err(error),
        Err(_) => Ok(None),
    }
}

fn repeats<'t>(ids: impl Iterator<Item = &'t str>) -> usize {
    let mut previous = "";
    ids.filter(|&id| std::mem::replace(&mut previous, id) == id)
        .count()
}

fn rows(text: &str, end: char) -> impl Iterator<Item = &str> + Clone {
    text.split(end).filter(|row| !unwrapped(row).is_empty())
}

/// The size, if the text has as many rows as each has ids.
fn square_of_rows(text: &str, end: char) -> Option<usize> {
    let n = rows(text, end).count();
    let smallest = if end == '/' { 2 } else { MIN_SIZE };
    let is_square = || rows(text, end).all(|row| Ids::of(row).count() == n);
    (n >= smallest && is_square()).then_some(n)
}

/// The size, if the number of ids is a square.
fn square_of_ids(text: &str) -> Option<usize> {
    let count = Ids::of(text).count();
    let n = count.isqrt();
    (n >= MIN_SIZE && n * n == count && !text.contains('/')).then_some(n)
}

/// Refuses what was surely meant as rows between slashes.
fn refuse_uneven_rows(source: Source<'_>, text: &str) -> Result<()> {
    let rows = rows(text, '/');
    let n = rows.clone().count();
    let in_runs = rows.clone().filter(|row| Ids::of(row).come_in_runs());
    if n < 3 || 2 * in_runs.count() < n || text.contains(char::is_whitespace) {
        return Ok(());
    }
    for row in rows {
        let width = Ids::of(row).count();
        if width != n {
            return Err(source.error(
                source.place(row),
                format_args!("this puzzle has {n} rows, so each needs {n} squares, not {width}"),
            ));
        }
    }
    Ok(())
}
