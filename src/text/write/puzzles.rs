//! Several boards as one text: in turn, on a sheet, or as pages to print.

use super::BoardFormat;
use super::pages::{Figure, pages};
use super::sheet::sheet;
use super::svg::pixels_wide;
use crate::error::{Result, error};
use crate::memory::{self, Text};
use crate::problem::Problem;

impl Problem {
    /// Several boards as [`to_text`](Self::to_text) writes one: a line of JSON each, grids with an
    /// empty line between them, or up to [`MAX_PAGES_PUZZLES`](crate::MAX_PAGES_PUZZLES) as one sheet
    /// in SVG or as pages in HTML. The other formats hold only one board.
    pub fn all_to_text(boards: &[&Self], format: BoardFormat) -> Result<String> {
        match format {
            BoardFormat::Html => {
                const RULES: &str = "Finish each board, so that every row and every column has one \
                    queen and no two queens share a diagonal. A crossed square takes no queen.";
                let figures = boards.iter().map(|board| figure(board));
                let largest = boards.iter().map(|board| board.size()).max();
                pages("Queens puzzles", RULES, largest.unwrap_or(0), figures)
            }
            _ if boards.len() == 1 => boards[0].to_text(format),
            BoardFormat::Svg => {
                let pictures = boards.iter().map(|board| board.render_svg(&[]));
                let widths = boards.iter().map(|board| pixels_wide(board.size()));
                sheet("boards", widths.max().unwrap_or(0), pictures)
            }
            BoardFormat::Grid => in_turn(boards, format, "\n"),
            BoardFormat::Json | BoardFormat::JsonFromOne => in_turn(boards, format, ""),
            _ => Err(error!(
                InvalidArgument,
                "this format holds one board, not {}; write them as JSON",
                boards.len()
            )),
        }
    }
}

fn in_turn(boards: &[&Problem], format: BoardFormat, gap: &str) -> Result<String> {
    let mut text = Text::default();
    for (index, board) in boards.iter().enumerate() {
        text.add(if index > 0 { gap } else { "" })?;
        text.add(board.to_text(format)?)?;
    }
    Ok(text.0)
}

fn figure(puzzle: &Problem) -> Result<Figure<String>> {
    let answer = puzzle.solve()?;
    let missing = answer.len() - puzzle.board.unsorted_queens().len();
    Ok(Figure {
        caption: memory::to_string(format_args!("{missing} to place"))?,
        puzzle: puzzle.render_svg(&[])?,
        answer: puzzle.render_svg(&answer)?,
    })
}
