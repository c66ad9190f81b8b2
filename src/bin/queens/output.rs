//! Writing placements to standard output: one of any size, or batches of small ones at the speed
//! they are listed.

use crate::failure::Outcome;
use crate::picture::Picture;
use crate::terminal::wants_shading;
use clap::ValueEnum;
use queens::Problem;
use std::io::{self, BufWriter, Read, StdoutLock, Write};

/// The largest board whose columns fit a byte.
pub const MAX_SIZE_FOR_BYTES: u32 = 256;
/// About how much text is made at once: it stays in cache until it is written.
const CHUNK: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Rows of Q and ., with an empty line between boards; shaded on a terminal, unless NO_COLOR is
    /// set
    Board,
    /// One placement a line: the column of each row's queen
    Columns,
    /// An array of boards, each an array of row strings
    Json,
    /// A byte for each column, with no header; above n = 256, a little-endian uint32_t
    Binary,
    /// One picture: a board, or a contact sheet of several; above n = 64, dot plots
    Svg,
}

/// The text around the squares, in a format that shows every square.
struct Grid {
    /// Before every board but the first.
    separator: &'static str,
    before_board: &'static str,
    before_row: &'static str,
    after_row: &'static str,
    between_rows: &'static str,
    after_board: &'static str,
}

const BOARD: Grid = Grid {
    separator: "\n",
    before_board: "",
    before_row: "",
    after_row: "\n",
    between_rows: "",
    after_board: "",
};
const JSON: Grid = Grid {
    separator: ",",
    before_board: "\n  [",
    before_row: "\"",
    after_row: "\"",
    between_rows: ",",
    after_board: "]",
};

impl Grid {
    /// Writes one board, given each row's queen if it has one.
    fn write(
        &self,
        queens: impl ExactSizeIterator<Item = Option<u32>>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let n = queens.len() as u64;
        let dots = |count, out: &mut _| io::copy(&mut io::repeat(b'.').take(count), out);
        out.write_all(self.before_board.as_bytes())?;
        for (row, queen) in queens.enumerate() {
            write!(
                out,
                "{}{}",
                if row > 0 { self.between_rows } else { "" },
                self.before_row
            )?;
            if let Some(col) = queen {
                dots(col.into(), out)?;
                out.write_all(b"Q")?;
            }
            dots(n - queen.map_or(0, |col| u64::from(col) + 1), out)?;
            out.write_all(self.after_row.as_bytes())?;
        }
        out.write_all(self.after_board.as_bytes())
    }
}

/// Writes the placements of one board size.
pub struct Printer {
    n: usize,
    format: Format,
    has_printed: bool,
    /// Takes the placements, if they are drawn and not written.
    picture: Option<Picture>,
    /// For batches: a run of empty boards, or room for lines of columns.
    text: Vec<u8>,
    out: BufWriter<StdoutLock<'static>>,
}

impl Printer {
    pub fn new(problem: &Problem, format: Option<Format>) -> Outcome<Self> {
        let n = problem.size() as usize;
        let format = format.unwrap_or(if n <= 100 {
            Format::Board
        } else {
            Format::Columns
        });
        let picture = match format {
            Format::Svg => Some(Picture::svg(problem)?),
            Format::Board if wants_shading() => Some(Picture::shaded(problem)?),
            _ => None,
        };
        Ok(Self {
            n,
            format,
            has_printed: false,
            picture,
            text: Vec::new(),
            out: BufWriter::new(io::stdout().lock()),
        })
    }

    pub fn print(&mut self, placement: &[u32]) -> Outcome {
        if let Some(picture) = &mut self.picture {
            return picture.add(&mut self.out, placement);
        }
        match self.format {
            Format::Board | Format::Svg => self.print_grid(&BOARD, placement)?,
            Format::Json => self.print_grid(&JSON, placement)?,
            Format::Columns => {
                for (row, col) in placement.iter().enumerate() {
                    self.out.write_all(if row > 0 { b" " } else { b"" })?;
                    self.out
                        .write_all(itoa::Buffer::new().format(*col).as_bytes())?;
                }
                self.out.write_all(b"\n")?;
            }
            Format::Binary => {
                let width = if self.n <= MAX_SIZE_FOR_BYTES as usize {
                    1
                } else {
                    size_of::<u32>()
                };
                placement
                    .iter()
                    .try_for_each(|col| self.out.write_all(&col.to_le_bytes()[..width]))?;
            }
        }
        Ok(())
    }

    /// Prints whole placements, a byte to a column, of a board that has at least one row.
    pub fn print_batch(&mut self, placements: &[u8]) -> Outcome {
        if self.picture.is_some() {
            let widen =
                |placement: &[u8]| Vec::from_iter(placement.iter().map(|&col| u32::from(col)));
            return placements
                .chunks(self.n)
                .try_for_each(|placement| self.print(&widen(placement)));
        }
        Ok(match self.format {
            Format::Board | Format::Svg => self.stamp_grids(&BOARD, placements),
            Format::Json => self.stamp_grids(&JSON, placements),
            Format::Columns => self.print_lines(placements),
            Format::Binary => self.out.write_all(placements),
        }?)
    }

    /// Shows what has been printed so far.
    pub fn flush(&mut self) -> Outcome {
        Ok(self.out.flush()?)
    }

    pub fn finish(mut self) -> Outcome {
        if self.format == Format::Json {
            self.out
                .write_all(if self.has_printed { b"\n]\n" } else { b"[]\n" })?;
        }
        self.picture
            .take()
            .map_or(Ok(()), |picture| picture.finish(&mut self.out))?;
        self.flush()
    }

    /// Writes what goes before the next board.
    fn separate(&mut self, grid: &Grid) -> io::Result<()> {
        let opening = if self.format == Format::Json { "[" } else { "" };
        let has_printed = std::mem::replace(&mut self.has_printed, true);
        self.out
            .write_all(if has_printed { grid.separator } else { opening }.as_bytes())
    }

    fn print_grid(&mut self, grid: &Grid, placement: &[u32]) -> io::Result<()> {
        self.separate(grid)?;
        grid.write(placement.iter().copied().map(Some), &mut self.out)
    }

    /// Puts the queens on a run of empty boards, writes it, and takes them off again: 2n stores a
    /// board, not n².
    fn stamp_grids(&mut self, grid: &Grid, placements: &[u8]) -> io::Result<()> {
        let n = self.n;
        let row_len = grid.before_row.len() + n + grid.after_row.len() + grid.between_rows.len();
        let margins = grid.before_board.len() + grid.after_board.len() + grid.separator.len();
        let board_len = n * row_len - grid.between_rows.len() + margins;
        let boards = CHUNK.div_ceil(board_len).min(placements.len() / n).max(1);
        while self.text.len() < boards * board_len {
            grid.write(std::iter::repeat_n(None, n), &mut self.text)?;
            self.text.extend(grid.separator.bytes());
        }
        let stamp = |text: &mut [u8], placements: &[u8], mark| {
            for (board, placement) in text
                .chunks_exact_mut(board_len)
                .zip(placements.chunks_exact(n))
            {
                let squares = &mut board[grid.before_board.len() + grid.before_row.len()..];
                placement
                    .iter()
                    .enumerate()
                    .for_each(|(row, &col)| squares[row * row_len + usize::from(col)] = mark);
            }
        };
        for placements in placements.chunks(boards * n) {
            self.separate(grid)?;
            stamp(&mut self.text, placements, b'Q');
            self.out
                .write_all(&self.text[..placements.len() / n * board_len - grid.separator.len()])?;
            stamp(&mut self.text, placements, b'.');
        }
        Ok(())
    }

    /// Stores four bytes for every column, and steps on by as many as its number and a space take.
    fn print_lines(&mut self, placements: &[u8]) -> io::Result<()> {
        let lines = CHUNK / (3 * self.n);
        self.text.resize(4 * self.n * lines, 0);
        for placements in placements.chunks(lines * self.n) {
            let (text, mut len) = (&mut self.text[..], 0);
            for placement in placements.chunks_exact(self.n) {
                for &col in placement {
                    let (word, word_len) = &WORDS[usize::from(col)];
                    text[len..len + 4].copy_from_slice(word);
                    len += usize::from(*word_len);
                }
                text[len - 1] = b'\n';
            }
            self.out.write_all(&text[..len])?;
        }
        Ok(())
    }
}

/// Each byte in decimal with a space after it, and the length of that.
static WORDS: [([u8; 4], u8); 256] = {
    let mut words = [([b' '; 4], 0); 256];
    let mut number = 0;
    while number < words.len() {
        let digits = if number < 10 {
            1
        } else {
            number.ilog10() as usize + 1
        };
        let (mut place, mut rest) = (digits, number);
        while place > 0 {
            place -= 1;
            words[number].0[place] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        words[number].1 = digits as u8 + 1;
        number += 1;
    }
    words
};
