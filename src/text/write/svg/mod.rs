//! SVG pictures of both jobs: what goes into each. The cost is O(pieces and constraints drawn),
//! never O(n²).

mod canvas;
mod explanation;
mod heat_map;
pub(super) mod style;

use crate::attack::{Piece, Position, along, ray_between, room};
use crate::board::{Board, Diagonal, Square, check, queens_of};
use crate::error::{Result, error};
use crate::problem::Problem;
use canvas::Canvas;
use style::{ATTACKER, BYSTANDER, GIVEN, KING, OBSTACLE, QUEEN};

pub(super) use canvas::pixels_wide;

/// The most placements on one contact sheet.
pub const MAX_SHEET_BOARDS: usize = 10_000;

impl Problem {
    /// Draws the board as SVG, with its blocked squares and given queens. Above n = 64 it is a dot
    /// plot.
    ///
    /// `placements` holds n columns each: none for the board alone, one to draw on it, or up to
    /// [`MAX_SHEET_BOARDS`] for a contact sheet. Where queens attack each other, the first two
    /// are marked with the line that they share.
    ///
    /// ```
    /// let picture = queens::Problem::new(4)?.render_svg(&[1, 3, 0, 2])?;
    /// assert!(picture.starts_with("<svg"));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn render_svg(&self, placements: &[u32]) -> Result<String> {
        let board = &self.board;
        let n = self.size();
        let columns = placements.len();
        if !columns.is_multiple_of(n as usize) {
            return Err(error!(
                InvalidArgument,
                "{columns} columns are not a whole number of placements of {n}"
            ));
        }
        let placements = placements.chunks(n.max(1) as usize);
        let mut canvas = match placements.len() {
            0 => Canvas::new(n, 1, format_args!("The {n}x{n} board")),
            1 => Canvas::new(
                n,
                1,
                format_args!("A placement of queens on the {n}x{n} board"),
            ),
            count @ ..=MAX_SHEET_BOARDS => {
                Canvas::new(n, count, format_args!("{count} placements of {n} queens"))
            }
            count => Err(error!(
                InvalidArgument,
                "{count} placements are past the limit of {MAX_SHEET_BOARDS} for one picture; draw several"
            )),
        }?;
        canvas.define_board(|canvas| draw_constraints(canvas, board))?;
        if columns == 0 {
            canvas.tile(0, |canvas| {
                draw_conflict(canvas, conflict_in(board.check())?)
            })?;
        }
        for (index, columns) in placements.enumerate() {
            canvas.tile(index, |canvas| draw_placement(canvas, board, columns))?;
        }
        canvas.finish()
    }
}

fn draw_constraints(canvas: &mut Canvas, board: &Board) -> Result<()> {
    let ends = |diagonal: Diagonal| {
        let mut squares = diagonal.squares(board.size());
        let top = squares.next().unwrap_or_default();
        [top, squares.next_back().unwrap_or(top)]
    };
    canvas.blocked(
        &board.blocked_squares()?,
        board.blocked_diagonals()?.into_iter().map(ends),
    )?;
    canvas.pieces(GIVEN, board.queens()?)
}

fn draw_placement(canvas: &mut Canvas, board: &Board, columns: &[u32]) -> Result<()> {
    let on_a_blocked_square = || {
        queens_of(columns)
            .find(|&queen| board.is_blocked(queen))
            .map(|queen| [queen; 2])
    };
    let conflict = conflict_in(check(columns))?.or_else(on_a_blocked_square);
    canvas.pieces(
        QUEEN,
        queens_of(columns).filter(|&queen| board.state(queen) != Ok(crate::SquareState::Queen)),
    )?;
    draw_conflict(canvas, conflict)
}

/// The queens of a failed check. Any other failure is passed on.
fn conflict_in(checked: Result<()>) -> Result<Option<[Square; 2]>> {
    checked.map_or_else(
        |error| error.conflict().map(Some).ok_or(error),
        |()| Ok(None),
    )
}

fn draw_conflict(canvas: &mut Canvas, conflict: Option<[Square; 2]>) -> Result<()> {
    let Some([first, second]) = conflict else {
        return Ok(());
    };
    if let Some(ray) = ray_between(first, second) {
        let room = room(canvas.size(), first);
        canvas.guide([ray, 7 - ray].map(|ray| along(first, ray, room[ray])))?;
        canvas.attack([first, second])?;
    }
    canvas.pieces(ATTACKER, [first, second])
}

impl Position {
    /// Draws the position as SVG, with a king on this square and a line from each queen that
    /// attacks it. The king hides any piece on its square. Above n = 64 it is a dot plot.
    pub fn render_svg(&self, king: Square) -> Result<String> {
        let n = self.size();
        let attackers = self.attackers(king)?;
        let count = attackers.len();
        let queens = if attackers.len() == 1 {
            "queen"
        } else {
            "queens"
        };
        let title =
            format_args!("The king at {king} of the {n}x{n} board is attacked by {count} {queens}");
        let mut canvas = Canvas::new(n, 1, title)?;
        canvas.define_board(|_| Ok(()))?;
        canvas.tile(0, |canvas| {
            for (piece, style) in [(Piece::Obstacle, OBSTACLE), (Piece::Queen, BYSTANDER)] {
                let squares = self.squares(piece)?.into_iter();
                canvas.pieces(
                    style,
                    squares.filter(|square| *square != king && !attackers.contains(square)),
                )?;
            }
            attackers
                .iter()
                .try_for_each(|&queen| canvas.attack([queen, king]))?;
            canvas.pieces(ATTACKER, attackers.iter().copied())?;
            canvas.pieces(KING, [king])
        })?;
        canvas.finish()
    }
}
