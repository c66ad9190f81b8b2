//! Placements that are drawn on their board, with its constraints: shaded on a terminal, or as SVG.

use crate::failure::{Failure, Outcome};
use crate::terminal;
use queens::{Cell, ErrorKind, MAX_SHEET_BOARDS, Problem, SquareState};
use std::io::Write;

pub struct Picture {
    problem: Problem,
    is_svg: bool,
    count: usize,
    /// The placements of an SVG, which is laid out once their number is known.
    columns: Vec<u32>,
}

impl Picture {
    pub fn svg(problem: &Problem) -> Outcome<Self> {
        Ok(Self {
            problem: problem.try_clone()?,
            is_svg: true,
            count: 0,
            columns: Vec::new(),
        })
    }

    pub fn shaded(problem: &Problem) -> Outcome<Self> {
        Ok(Self {
            is_svg: false,
            ..Self::svg(problem)?
        })
    }

    /// Refuses too many boards for one SVG. `flag` is how this command asks for fewer.
    pub fn check_count(count: usize, flag: &str) -> Outcome {
        if count > MAX_SHEET_BOARDS {
            let limit = format!("past the limit of {MAX_SHEET_BOARDS} boards for one picture");
            return Err(Failure::Input(format!(
                "{limit}; ask for fewer, as with {flag} 100"
            )));
        }
        Ok(())
    }

    pub fn add(&mut self, out: &mut impl Write, placement: &[u32]) -> Outcome {
        self.count += 1;
        if self.is_svg {
            // Only a list does not know its length beforehand.
            Self::check_count(self.count, "--limit")?;
            self.columns
                .try_reserve(placement.len())
                .map_err(|_| queens::Error::from(ErrorKind::OutOfMemory))?;
            self.columns.extend(placement);
            return Ok(());
        }
        if self.count > 1 {
            writeln!(out)?;
        }
        Ok(terminal::shade(
            out,
            self.problem.size(),
            |square| match self.problem.square(square) {
                Ok(SquareState::Queen) => Cell::Given,
                _ if placement[square.row as usize] == square.col => Cell::Queen,
                Ok(SquareState::Blocked) => Cell::Blocked,
                _ => Cell::Empty,
            },
        )?)
    }

    pub fn finish(self, out: &mut impl Write) -> Outcome {
        if self.is_svg {
            out.write_all(self.problem.render_svg(&self.columns)?.as_bytes())?;
        }
        Ok(())
    }
}
