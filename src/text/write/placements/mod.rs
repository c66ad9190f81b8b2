//! Writing placements: one of any size, or batches of small ones as fast as they are listed.

mod columns;
mod grids;

use crate::text::SquareName;
use grids::{Frame, Stamps};
use std::io::{self, Write};

/// About how much text is made at once: it stays in cache until it is written.
const CHUNK: usize = 1 << 16;

/// How a [`PlacementWriter`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlacementFormat {
    /// Rows of `Q` and `.`, with an empty line between boards.
    Grid,
    /// A line for each placement: `1 3 0 2`.
    Columns,
    /// Likewise, counted from 1: `2 4 1 3`.
    ColumnsFromOne,
    /// A line for each placement: `b4 d3 a2 c1`.
    Algebraic,
    /// An array of boards, each an array of row strings.
    Json,
    /// A line for each placement, with its array of row strings.
    JsonLines,
    /// A byte for each column; above n = 256, a little-endian `u32`.
    Binary,
}

/// Writes placements of one size. Give it a buffered `out`.
///
/// ```
/// use queens::{PlacementFormat, PlacementWriter};
///
/// let mut text = Vec::new();
/// let mut writer = PlacementWriter::new(4, PlacementFormat::Algebraic);
/// writer.write(&[1, 3, 0, 2], &mut text)?;
/// writer.finish(&mut text)?;
/// assert_eq!(text, b"b4 d3 a2 c1\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct PlacementWriter {
    n: usize,
    format: PlacementFormat,
    has_written: bool,
    /// For batches: a run of empty boards, or room for lines of columns.
    text: Vec<u8>,
}

impl PlacementWriter {
    /// The largest board whose columns fit a byte.
    pub const MAX_SIZE_FOR_BYTES: u32 = 256;

    /// For placements on the n×n board.
    pub fn new(n: u32, format: PlacementFormat) -> Self {
        Self {
            n: n as usize,
            format,
            has_written: false,
            text: Vec::new(),
        }
    }

    /// Writes one placement, whose queens may attack each other.
    pub fn write(&mut self, placement: &[u32], out: &mut impl Write) -> io::Result<()> {
        let is_off_board = |&col: &u32| col as usize >= self.n;
        if placement.len() != self.n || placement.iter().any(is_off_board) {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        self.write_checked(placement.iter().copied(), out)
    }

    /// Writes whole placements, a byte to a column, of a board that has at least one row.
    pub fn write_batch(&mut self, placements: &[u8], out: &mut impl Write) -> io::Result<()> {
        let n = self.n;
        let last_column = placements.iter().fold(0, |last, &col| last.max(col));
        let fits = n <= Self::MAX_SIZE_FOR_BYTES as usize && usize::from(last_column) < n;
        if !fits || !placements.len().is_multiple_of(n) {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        if let Some(frame) = Frame::of(self.format) {
            let stamps = Stamps::new(frame, n, placements.len() / n, &mut self.text)?;
            for run in placements.chunks(stamps.boards * n) {
                self.separate(frame, out)?;
                stamps.write(run, &mut self.text, out)?;
            }
            return Ok(());
        }
        match self.format {
            PlacementFormat::Columns => {
                columns::FROM_ZERO.write(n, placements, &mut self.text, out)
            }
            PlacementFormat::ColumnsFromOne => {
                columns::FROM_ONE.write(n, placements, &mut self.text, out)
            }
            PlacementFormat::Binary => out.write_all(placements),
            _ => placements.chunks(n).try_for_each(|placement| {
                self.write_checked(placement.iter().map(|&col| col.into()), out)
            }),
        }
    }

    /// Closes the array of [`PlacementFormat::Json`].
    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            PlacementFormat::Json if self.has_written => out.write_all(b"\n]\n"),
            PlacementFormat::Json => out.write_all(b"[]\n"),
            _ => Ok(()),
        }
    }

    fn write_checked(
        &mut self,
        mut columns: impl ExactSizeIterator<Item = u32>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if let Some(frame) = Frame::of(self.format) {
            self.separate(frame, out)?;
            return frame.write(columns.map(Some), out);
        }
        let n = self.n as u32;
        if self.format == PlacementFormat::Binary {
            let width = if n <= Self::MAX_SIZE_FOR_BYTES {
                1
            } else {
                size_of::<u32>()
            };
            return columns.try_for_each(|col| out.write_all(&col.to_le_bytes()[..width]));
        }
        let origin = u32::from(self.format == PlacementFormat::ColumnsFromOne);
        for (row, col) in (0..).zip(columns) {
            out.write_all(if row > 0 { b" " } else { b"" })?;
            match self.format {
                PlacementFormat::Algebraic => write!(out, "{}", SquareName { col, rank: n - row })?,
                _ => out.write_all(itoa::Buffer::new().format(col + origin).as_bytes())?,
            }
        }
        out.write_all(b"\n")
    }

    /// Writes what goes before the next board.
    fn separate(&mut self, frame: &Frame, out: &mut impl Write) -> io::Result<()> {
        let has_written = std::mem::replace(&mut self.has_written, true);
        let text = if has_written {
            frame.between_boards
        } else {
            frame.before_all
        };
        out.write_all(text.as_bytes())
    }
}

/// Makes room for `len` bytes in all, without aborting.
fn reserve(text: &mut Vec<u8>, len: usize) -> io::Result<()> {
    let more = len.saturating_sub(text.len());
    text.try_reserve(more)
        .map_err(|_| io::ErrorKind::OutOfMemory.into())
}
