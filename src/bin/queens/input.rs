//! The `BOARD` argument.

use crate::failure::{Failure, Outcome};
use clap::Args;
use queens::Problem;

#[derive(Args)]
pub struct Board {
    /// The size of an empty board
    #[arg(allow_negative_numbers = true)]
    board: String,
}

impl Board {
    pub fn read(&self) -> Outcome<Problem> {
        let n = self.board.parse().map_err(|_| Failure::Input(format!("{:?} is not a board size", self.board)))?;
        Ok(Problem::new(n)?)
    }
}
