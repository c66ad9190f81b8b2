//! The picture of an explanation: its board, with a frame round each line that it speaks of.
//!
//! On such a line a dot is a square that some queen attacks, a ring one that is still open, and a cross
//! one that the argument rules out. Forced queens are white.

use super::canvas::{Canvas, Point};
use super::style::{ALARM, BYSTANDER, CELL, INK, NEXT};
use super::{draw_conflict, draw_constraints};
use crate::board::{Board, Remainder, RowOrColumn, Square};
use crate::error::Result;
use crate::reasons::{Argument, Case, Cause, DeadEnd, Explanation};
use crate::run::Meter;

/// A dot plot shows no more lines than this.
const MAX_LINES: usize = 256;

/// The outlines of the marks, from the centre of their square.
const DOT: &str = "m-4 0a4 4 0 1 0 0-.1z";
const RING: &str = "m-20 0a20 20 0 1 0 0-.1z";
const CROSS: &str = "m-22-22 44 44m0-44-44 44";

impl Explanation {
    pub(in crate::text) fn render_svg(&self) -> Result<String> {
        let board = &self.problem.board;
        // The words have nothing that XML escapes.
        let mut canvas = Canvas::new(board.size(), 1, format_args!("{}", self.words(0)))?;
        canvas.define_board(|canvas| draw_constraints(canvas, board))?;
        canvas.tile(0, |canvas| match &self.case {
            Case::Impossible(blame) => match &blame.cause_of_core {
                Some(Cause::Attack(queens)) => draw_conflict(canvas, Some(*queens)),
                Some(Cause::QueenOnBlockedSquare(at)) => draw_conflict(canvas, Some([*at; 2])),
                Some(Cause::DeadEnd(dead_end)) => draw_dead_end(canvas, board, dead_end),
                Some(Cause::NoRoomOnDiagonals) | None => Ok(()),
            },
            Case::Forced(argument) => draw_argument(canvas, board, argument),
            Case::Open | Case::Finished => Ok(()),
        })?;
        self.problem.with_metadata(&canvas.finish()?)
    }
}

fn draw_dead_end(canvas: &mut Canvas, board: &Board, dead_end: &DeadEnd) -> Result<()> {
    let forced = dead_end.forced.iter().map(|forced| forced.queen);
    draw_lines(
        canvas,
        board,
        forced.clone(),
        &dead_end.shortage.lines,
        true,
    )?;
    canvas.pieces(BYSTANDER, forced)
}

fn draw_argument(canvas: &mut Canvas, board: &Board, argument: &Argument) -> Result<()> {
    let conclusion = argument.conclusion;
    draw_lines(canvas, board, [], &[conclusion.line], false)?;
    let excluded = argument.exclusions.iter().flat_map(|it| &it.squares);
    draw_marks(canvas, "excluded", CROSS, ALARM, excluded.copied())?;
    canvas.pieces(NEXT, [conclusion.queen])
}

/// Frames some lines, and marks their squares as they are once the `added` queens stand.
fn draw_lines(
    canvas: &mut Canvas,
    board: &Board,
    added: impl IntoIterator<Item = Square>,
    lines: &[RowOrColumn],
    shows_open: bool,
) -> Result<()> {
    let n = board.size();
    if canvas.is_plot() {
        let mut shown = lines.iter().take(MAX_LINES);
        return shown.try_for_each(|line| canvas.guide([line.square(0), line.square(n - 1)]));
    }
    for line in lines {
        let first = canvas.centre(line.square(0));
        let last = canvas.centre(line.square(n - 1));
        let reach = CELL / 2 - 4;
        writeln!(
            canvas,
            "<rect class='focus' x='{}' y='{}' width='{}' height='{}' rx='12' fill='{ALARM}' \
             fill-opacity='.12' stroke='{ALARM}' stroke-width='6'/>",
            first.x - reach,
            first.y - reach,
            last.x - first.x + 2 * reach,
            last.y - first.y + 2 * reach
        )?;
    }
    let Some(mut remainder) = Remainder::of(board, &mut Meter::unwatched())? else {
        return Ok(());
    };
    for queen in added {
        remainder.place(queen)?;
    }
    let squares = lines
        .iter()
        .flat_map(|line| (0..n).map(|at| line.square(at)));
    let is_attacked = |&square: &Square| !remainder.is_open(square) && !board.is_blocked(square);
    draw_marks(
        canvas,
        "attacked",
        DOT,
        INK,
        squares.clone().filter(is_attacked),
    )?;
    let open = squares.filter(|&square| shows_open && remainder.is_open(square));
    draw_marks(canvas, "open", RING, ALARM, open)
}

fn draw_marks(
    canvas: &mut Canvas,
    class: &str,
    outline: &str,
    colour: &str,
    squares: impl Iterator<Item = Square>,
) -> Result<()> {
    let mut squares = squares.peekable();
    if squares.peek().is_none() {
        return Ok(());
    }
    write!(
        canvas,
        "<path class='{class}' fill='none' stroke='{colour}' stroke-width='9' stroke-linecap='round' d='"
    )?;
    for square in squares {
        let Point { x, y } = canvas.centre(square);
        write!(canvas, "M{x} {y}{outline}")?;
    }
    writeln!(canvas, "'/>")
}
