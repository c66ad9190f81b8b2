//! The `BOARD` and `FILE` arguments.

use crate::failure::{Failure, Outcome};
use clap::Args;
use queens::{ErrorKind, MAX_TEXT_BYTES, Notation, Problem};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Board {
    /// The size of an empty board; or a file with a grid, JSON, FEN or CSPLib; or - for standard
    /// input
    #[arg(allow_negative_numbers = true)]
    board: PathBuf,
}

impl Board {
    pub fn read(&self) -> Outcome<Problem> {
        let name = self.board.to_string_lossy();
        match name.parse::<i128>().map(u32::try_from) {
            Ok(Ok(n)) => Ok(Problem::new(n)?),
            Ok(Err(_)) => Err(Failure::Input(format!(
                "{name} is not a board size, which is from 0 to {}",
                i32::MAX
            ))),
            Err(_) if name != "-" && !self.board.try_exists().unwrap_or(true) => {
                Err(Failure::Input(format!(
                    "{name:?} is not a board size, and there is no such file"
                )))
            }
            Err(_) => parse_file(&self.board, |text| Problem::parse(text)),
        }
    }
}

/// A file of placements, and what it may leave unsaid.
#[derive(Args)]
pub struct Placements {
    /// Columns (1 3 0 2, or 2413), squares (b4 d5), a grid, JSON, FEN or CSPLib; - is standard
    /// input
    file: PathBuf,
    /// Whether the file's numbers count from 0 or from 1 [default: whichever they show]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u32).range(0..=1))]
    origin: Option<u32>,
    /// The size of the board [default: what the file shows; 8 for a few squares]
    #[arg(long, value_name = "N")]
    size: Option<u32>,
}

impl Placements {
    pub fn parse<T>(&self, parse: impl FnOnce(&[u8], Notation) -> queens::Result<T>) -> Outcome<T> {
        parse_file(&self.file, |text| {
            parse(
                text,
                Notation {
                    size: self.size,
                    origin: self.origin,
                },
            )
        })
    }
}

/// Reads a file, or standard input for `-`, and parses it. An error in the text is given the file's
/// name.
pub fn parse_file<T>(path: &Path, parse: impl FnOnce(&[u8]) -> queens::Result<T>) -> Outcome<T> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin {
        "standard input".into()
    } else {
        path.to_string_lossy()
    };
    let mut text = Vec::new();
    // One byte past the limit is enough for the library to refuse it, and ends an endless input.
    let mut read =
        |from: &mut dyn Read| from.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut text);
    if is_stdin {
        read(&mut io::stdin())
    } else {
        std::fs::File::open(path).and_then(|mut file| read(&mut file))
    }
    .map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    parse(&text).map_err(|error| match error.kind() {
        ErrorKind::Parse | ErrorKind::InvalidArgument => Failure::Input(format!("{name}: {error}")),
        _ => error.into(),
    })
}
