//! An explanation as a whole text: its words over a grid, JSON, or a picture.

use super::BoardFormat;
use super::numbering::Origin;
use crate::board::{Diagonal, Square};
use crate::error::{ErrorKind, Result};
use crate::memory::Text;
use crate::reasons::{Argument, Case, Explanation, Finding};
use crate::regions::Step;
use std::fmt::{self, Write};

/// A larger board is not drawn as a grid.
const MAX_GRID: u32 = 100;

/// How [`Explanation::to_text`] writes an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExplanationFormat {
    /// The [words](Explanation::words), and then the board as a grid. There `!` is the forced queen,
    /// and `x` a square that her argument rules out. Above n = 100 an impossible board is written as
    /// JSON, and any other is left out.
    Grid,
    /// For an impossible board, the smaller board as [`BoardFormat::Json`] writes it. For any other,
    /// an object with its `finding`, and if a `queen` is forced, her and the
    /// [`steps`](Explanation::steps).
    Json,
    /// The board, with the lines and the squares that the reason names.
    Svg,
}

impl Explanation {
    /// The explanation as text that ends in a newline, with rows and columns counted from 0 or 1.
    pub fn to_text(&self, format: ExplanationFormat, counts_from_one: bool) -> Result<String> {
        let origin = Origin(counts_from_one.into());
        let json = match counts_from_one {
            true => BoardFormat::JsonFromOne,
            false => BoardFormat::Json,
        };
        let is_impossible = matches!(self.case, Case::Impossible(_));
        let is_drawn = self.problem.size() <= MAX_GRID;
        let mut text = Text::default();
        let written = match format {
            ExplanationFormat::Svg => return self.render_svg(),
            ExplanationFormat::Json if is_impossible => return self.problem.to_text(json),
            ExplanationFormat::Json => self.json(&self.steps(origin.0)?, origin, &mut text),
            ExplanationFormat::Grid => {
                let words = self.words(origin.0);
                match &self.case {
                    Case::Impossible(_) if is_drawn => {
                        let grid = self.problem.to_text(BoardFormat::Grid)?;
                        let diagonals = self.problem.board.blocked_diagonals()?;
                        let equations = equations(&diagonals, self.problem.size(), origin);
                        write!(text, "{words}\n\n{grid}{equations}")
                    }
                    Case::Impossible(_) => {
                        write!(text, "{words}\n\n{}", self.problem.to_text(json)?)
                    }
                    Case::Forced(argument) if is_drawn => {
                        let grid = self.problem.to_text(BoardFormat::Grid)?;
                        write!(text, "{words}\n\n{}", marked(&grid, argument))
                    }
                    _ => writeln!(text, "{words}"),
                }
            }
        };
        written.map_err(|_| ErrorKind::OutOfMemory)?;
        Ok(text.0)
    }

    fn json(&self, steps: &[Step], origin: Origin, out: &mut Text) -> fmt::Result {
        write!(out, r#"{{"finding": "{}""#, self.finding().name())?;
        if let Finding::Forced(queen) = self.finding() {
            write!(out, r#", "queen": {}"#, origin.pair(queen))?;
            write!(out, r#", "steps": ["#)?;
            for (index, step) in steps.iter().enumerate() {
                let comma = if index == 0 { "" } else { ", " };
                write!(out, "{comma}{}", step.json(origin.0))?;
            }
            write!(out, "]")?;
        }
        writeln!(out, "}}")
    }
}

impl Finding {
    /// `impossible`, `forced`, `open` or `finished`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Impossible { .. } => "impossible",
            Self::Forced(_) => "forced",
            Self::Open => "open",
            Self::Finished => "finished",
        }
    }
}

/// A line for each diagonal, since a grid shows only their squares.
fn equations(diagonals: &[Diagonal], n: u32, origin: Origin) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        for diagonal in diagonals {
            let (sign, value) = diagonal.equation(n, origin.0);
            writeln!(f, "blocked diagonal: row {sign} column = {value}")?;
        }
        Ok(())
    })
}

fn marked(grid: &str, argument: &Argument) -> impl fmt::Display {
    let is_excluded = |square| {
        let mut exclusions = argument.exclusions.iter();
        exclusions.any(|exclusion| exclusion.squares.contains(&square))
    };
    fmt::from_fn(move |f| {
        for (row, line) in (0..).zip(grid.lines()) {
            for (col, mark) in (0..).zip(line.chars()) {
                f.write_char(match Square::new(row, col) {
                    square if square == argument.conclusion.queen => '!',
                    square if is_excluded(square) => 'x',
                    _ => mark,
                })?;
            }
            writeln!(f)?;
        }
        Ok(())
    })
}
