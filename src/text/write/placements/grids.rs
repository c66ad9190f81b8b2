//! Formats that show every square.
//!
//! For a batch, the queens are stamped on a run of empty boards, which is written, and then they are
//! taken off again: 2n stores a board, not n².

use super::{CHUNK, PlacementFormat, reserve};
use std::io::{self, Read, Write};

/// The text around the squares.
pub(super) struct Frame {
    pub before_all: &'static str,
    pub between_boards: &'static str,
    before_board: &'static str,
    before_row: &'static str,
    after_row: &'static str,
    between_rows: &'static str,
    after_board: &'static str,
}

const GRID: Frame = Frame {
    before_all: "",
    between_boards: "\n",
    before_board: "",
    before_row: "",
    after_row: "\n",
    between_rows: "",
    after_board: "",
};

const JSON: Frame = Frame {
    before_all: "[",
    between_boards: ",",
    before_board: "\n  [",
    before_row: "\"",
    after_row: "\"",
    between_rows: ",",
    after_board: "]",
};

const JSON_LINES: Frame = Frame {
    before_all: "",
    between_boards: "",
    before_board: "[",
    after_board: "]\n",
    ..JSON
};

impl Frame {
    pub(super) fn of(format: PlacementFormat) -> Option<&'static Self> {
        match format {
            PlacementFormat::Grid => Some(&GRID),
            PlacementFormat::Json => Some(&JSON),
            PlacementFormat::JsonLines => Some(&JSON_LINES),
            _ => None,
        }
    }

    /// Writes one board, given each row's queen if it has one.
    pub(super) fn write(
        &self,
        queens: impl ExactSizeIterator<Item = Option<u32>>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let n = queens.len() as u64;
        let dots = |count, out: &mut _| io::copy(&mut io::repeat(b'.').take(count), out);
        out.write_all(self.before_board.as_bytes())?;
        for (row, queen) in queens.enumerate() {
            let between = if row > 0 { self.between_rows } else { "" };
            write!(out, "{between}{}", self.before_row)?;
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

/// The layout of a run of empty boards.
pub(super) struct Stamps {
    frame: &'static Frame,
    n: usize,
    /// From the start of one row to the next, and of one board to the next.
    row_len: usize,
    board_len: usize,
    /// How many boards the run has.
    pub boards: usize,
}

impl Stamps {
    /// Makes `text` a run that is long enough for `wanted` boards, or that fills a chunk.
    pub(super) fn new(
        frame: &'static Frame,
        n: usize,
        wanted: usize,
        text: &mut Vec<u8>,
    ) -> io::Result<Self> {
        let row_len = frame.before_row.len() + n + frame.after_row.len() + frame.between_rows.len();
        let margins = frame.before_board.len() + frame.after_board.len();
        let board_len =
            n * row_len - frame.between_rows.len() + margins + frame.between_boards.len();
        let boards = CHUNK.div_ceil(board_len).min(wanted).max(1);
        reserve(text, boards * board_len)?;
        while text.len() < boards * board_len {
            frame.write(std::iter::repeat_n(None, n), text)?;
            text.extend(frame.between_boards.bytes());
        }
        Ok(Self {
            frame,
            n,
            row_len,
            board_len,
            boards,
        })
    }

    /// Writes at most [`boards`](Self::boards) placements, and leaves the run empty again.
    pub(super) fn write(
        &self,
        placements: &[u8],
        text: &mut [u8],
        out: &mut impl Write,
    ) -> io::Result<()> {
        let len = placements.len() / self.n * self.board_len - self.frame.between_boards.len();
        self.stamp(text, placements, b'Q');
        let written = out.write_all(&text[..len]);
        self.stamp(text, placements, b'.');
        written
    }

    fn stamp(&self, text: &mut [u8], placements: &[u8], mark: u8) {
        let first_square = self.frame.before_board.len() + self.frame.before_row.len();
        let boards = text.chunks_exact_mut(self.board_len);
        for (board, placement) in boards.zip(placements.chunks_exact(self.n)) {
            let squares = &mut board[first_square..];
            for (row, &col) in placement.iter().enumerate() {
                squares[row * self.row_len + usize::from(col)] = mark;
            }
        }
    }
}
