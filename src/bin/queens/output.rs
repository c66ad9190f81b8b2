//! Writing placements to standard output.

use crate::failure::Outcome;
use clap::ValueEnum;
use std::io::{self, BufWriter, StdoutLock, Write};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Rows of Q and ., with an empty line between boards
    Board,
    /// One placement a line: the column of each row's queen
    Columns,
}

/// Writes the placements of one board size.
pub struct Printer {
    format: Format,
    printed: u64,
    out: BufWriter<StdoutLock<'static>>,
}

impl Printer {
    pub fn new(n: u32, format: Option<Format>) -> Self {
        let format = format.unwrap_or(if n <= 100 { Format::Board } else { Format::Columns });
        Self { format, printed: 0, out: BufWriter::new(io::stdout().lock()) }
    }

    pub fn print(&mut self, placement: &[u32]) -> Outcome {
        match self.format {
            Format::Board => {
                write!(self.out, "{}{}", if self.printed > 0 { "\n" } else { "" }, queens::render(placement)?)?
            }
            Format::Columns => {
                writeln!(self.out, "{}", placement.iter().map(u32::to_string).collect::<Vec<_>>().join(" "))?
            }
        }
        self.printed += 1;
        Ok(())
    }

    pub fn finish(mut self) -> Outcome {
        Ok(self.out.flush()?)
    }
}
