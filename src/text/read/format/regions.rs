//! Telling a region puzzle from what stands around it.
//!
//! Any line of text is a row of ids, so a block shows that it is a puzzle by being one: n rows of n
//! ids, of which n are different. A block that is none is a faulty puzzle if it nearly is one, and
//! otherwise a title.

use super::map::{self, MAX_ID_BYTES, MAX_SIZE, Map, ids};
use super::{Context, Emit, Item, Taken, Value, header};
use crate::error::Result;
use crate::text::read::lex::place::{before, refusal};
use crate::text::read::lex::rows::{Cut, Rows, is_filler, named_columns, unpadded};
use crate::text::read::lex::token::{Kind, starts_with};
use crate::text::read::lex::word::digits;
use crate::text::read::names::Role;

pub(super) fn read<'t>(context: &Context<'t>, mut rows: Rows<'t>, emit: Emit<'_, 't>) -> Taken<'t> {
    if (context.role.is_list() || context.role == Role::Stars) && rows.cut != Cut::Lines {
        return Ok(None);
    }
    let start = rows.rest.trim_ascii_start();
    let mut below = rows;
    let shape = below
        .next()
        .and_then(shape)
        .filter(|_| rows.cut == Cut::Lines);
    // `1 1 2` may also be the first row of a puzzle.
    let shape = shape.filter(|_| map::grid(&mut rows.clone()).is_err());
    if shape.is_some() {
        rows = below;
    }
    let map = match (puzzle(context, &mut rows)?, shape) {
        (None, None) => return Ok(None),
        (Some(map), None) => map,
        (Some(map), Some((size, stars))) if map.size == size => Map {
            stars: Some(stars),
            ..map
        },
        (_, Some((size, _))) => {
            return Err(refusal!(
                start,
                "expected a puzzle of {size}x{size} below this header"
            ));
        }
    };
    emit(Item::new(start, Value::Map(map)))?;
    Ok(Some(rows.rest))
}

/// The size and the stars of `10 10 2`.
fn shape(line: &str) -> Option<(u32, u32)> {
    let mut numbers = line
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty())
        .map(digits);
    let [height, width, stars] = [numbers.next()??, numbers.next()??, numbers.next()??];
    (numbers.next().is_none() && height == width).then_some((height, stars))
}

fn puzzle<'t>(context: &Context<'t>, rows: &mut Rows<'t>) -> Result<Option<Map<'t>>> {
    let mut below = *rows;
    let may_be_row = |row: &&str| {
        row.len() <= MAX_SIZE * MAX_SIZE * MAX_ID_BYTES
            && !starts_with(unpadded(row), Kind::Open)
            && (rows.cut == Cut::Lines || !row.contains(':'))
    };
    let Some(first) = below.next_filled().filter(may_be_row) else {
        return Ok(None);
    };
    let mut after_grid = *rows;
    let mut as_grid = whole_grid(context, &mut after_grid);
    if as_grid.is_err() && named_columns(first).is_some() {
        after_grid = below;
        as_grid = map::grid(&mut after_grid).or(as_grid);
    }
    let fault = match as_grid {
        // The marks of a game can pass for the regions of a tiny puzzle.
        Ok(map)
            if context.role != Role::Regions
                && map
                    .ids
                    .iter()
                    .all(|id| digits(id).is_none() && context.mark_of(id).is_some()) =>
        {
            return Ok(None);
        }
        // So can two squares, in a list beside the regions.
        Ok(map)
            if map.size == 2
                && rows.cut != Cut::Lines
                && !context.is_before_any_board
                && !matches!(context.role, Role::Bare | Role::Regions) =>
        {
            return Ok(None);
        }
        Ok(map) => {
            refuse_stars_among_regions(context, before(rows.rest, after_grid.rest))?;
            *rows = after_grid;
            return Ok(Some(map));
        }
        Err(_) if is_game(context, *rows) => return Ok(None),
        Err(fault) => is_faulty_grid(first, below).then_some(fault),
    };
    // As `--each` writes it: `aabb/acbb/cccb/cddd 2 stars`.
    let (line, mut tail) = first.split_once(' ').unwrap_or((first, ""));
    let stars = header::stars(&mut tail)
        .and_then(digits)
        .filter(|_| tail.trim_ascii().is_empty());
    let as_line = map::one_line(if stars.is_some() { line } else { first });
    // A row of nine ids is often a puzzle of 3x3 by chance.
    let is_line = as_line
        .as_ref()
        .is_ok_and(|map| map.as_ref().is_some_and(|map| map.size > 3));
    match fault {
        Some(fault) if !is_line => Err(fault),
        // A list of puzzles is for the reader of lists.
        _ if rows.cut == Cut::Elements => Ok(None),
        _ => {
            *rows = below;
            Ok(as_line?.map(|map| Map { stars, ..map }))
        }
    }
}

/// Takes a grid. A row below it must start another puzzle or a game, or be unlike a row.
fn whole_grid<'t>(context: &Context<'t>, rows: &mut Rows<'t>) -> Result<Map<'t>> {
    let map = map::grid(rows)?;
    let mut below = (*rows).filter(|row| !is_filler(row));
    let Some(row) = below.next() else {
        return Ok(map);
    };
    let is_as_wide = |row| ids(row).count() == map.size as usize;
    let is_row =
        is_as_wide(row) && ids(row).all(|id| map.ids.contains(&id)) && !is_game(context, *rows);
    match rows.cut == Cut::Elements || is_row && !below.next().is_some_and(is_as_wide) {
        true => Err(refusal!(
            row,
            "this is a row too many for a puzzle of {0}x{0}",
            map.size
        )),
        false => Ok(map),
    }
}

/// Whether the first two rows are mostly marks. As 0 and 1 are also ids, those must be all marks, and
/// must not be the first grid of a text.
fn is_game(context: &Context<'_>, rows: Rows<'_>) -> bool {
    let may_be_numbers = !context.is_before_any_board || rows.cut != Cut::Lines;
    rows.filter(|row| !is_filler(row)).take(2).all(|row| {
        let non_marks = ids(row).filter(|id| context.mark_of(id).is_none()).count();
        match ids(row).any(|id| digits(id).is_some()) {
            true => may_be_numbers && non_marks == 0,
            false => 2 * non_marks < ids(row).count(),
        }
    })
}

/// Whether a row is a list between brackets; or whether a third of its ids have their like below them,
/// as in regions and in no two lines of text.
fn is_faulty_grid(first: &str, mut below: Rows<'_>) -> bool {
    if below.cut == Cut::Elements && first.matches(',').count() > 1 {
        return true;
    }
    let second = below.next_filled().unwrap_or_default();
    let same = ids(first)
        .zip(ids(second))
        .filter(|(upper, lower)| upper == lower)
        .count();
    same > 1 && 3 * same >= ids(first).count() && !first.contains('/')
}

/// A star that is drawn into the regions hides the region of its square.
fn refuse_stars_among_regions(context: &Context<'_>, grid: &str) -> Result<()> {
    let is_own_star = |id: &&str| id.chars().eq(context.options.queen_mark);
    match Rows::lines(grid).flat_map(ids).find(is_own_star) {
        Some(id) => Err(refusal!(
            id,
            "{id} is the option `queen_mark`, but stands among the regions; draw the game below them"
        )),
        None => Ok(()),
    }
}
