//! A game in progress: a grid of stars, crosses and dots, below its puzzle.

use super::grid::each_id;
use super::ids::Ids;
use super::reading::Reading;
use crate::error::Result;
use crate::memory::Grow;
use crate::regions::Mark;
use crate::text::read::lex::token::first_line;

pub(super) const A_MARK: &str = "Q or * for a star, x for a cross, or a dot";

/// `own_star` is the user's mark for a star, whatever else it might mean.
pub(super) fn mark_of(id: &str, own_star: Option<char>) -> Option<Mark> {
    let mut characters = id.chars();
    let mark = characters.next().filter(|_| characters.next().is_none())?;
    match mark {
        _ if Some(mark) == own_star => Some(Mark::Star),
        'Q' | 'q' | '*' | '1' | '★' | '☆' | '⭐' | '♛' | '♕' | '👑' => Some(Mark::Star),
        'x' | 'X' | '×' | '✕' | '✗' | '❌' => Some(Mark::Cross),
        '.' | '_' | '-' | '#' | '0' | '·' | '⬜' => Some(Mark::Open),
        _ => None,
    }
}

/// Reads the game of the latest puzzle, if one starts the text, and returns the rest.
pub(super) fn read<'s>(reading: &mut Reading<'s, '_>, text: &'s str) -> Result<Option<&'s str>> {
    let source = reading.source;
    let own_star = reading.options.queen_mark;
    let first_row = Ids::of(first_line(text).0);
    let width = first_row.clone().count();
    let marks_in_it = first_row.clone().filter_map(|id| mark_of(id, own_star));
    let is_mostly_marks = 2 * marks_in_it.count() > width;
    let Some(puzzle) = reading.puzzle_without_game().filter(|_| is_mostly_marks) else {
        return Ok(None);
    };
    let n = puzzle.size() as usize;
    // A row of 0 and 1 may as well start another puzzle, and a few marks may be an ornament.
    let is_surely_a_game = 2 * width > n && !first_row.clone().any(|id| matches!(id, "0" | "1"));
    if width != n && is_surely_a_game {
        return Err(source.error(
            source.place(text),
            format_args!("expected a row of {n} marks, as the puzzle has, and this has {width}"),
        ));
    }
    let mut marks = Vec::new();
    let rest = each_id(source, text, n, None, |id| {
        marks.try_push(mark_of(id, own_star).ok_or_else(|| source.expected(A_MARK, id))?)
    });
    if rest.is_err() && !is_surely_a_game {
        return Ok(None);
    }
    let rest = rest?;
    for (square, mark) in puzzle.squares().zip(marks) {
        puzzle.set_mark(square, mark)?;
    }
    reading.end_game();
    Ok(Some(rest))
}
