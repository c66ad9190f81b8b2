//! Printing placements to standard output, within the command's time limit.

use crate::failure::{Failure, Outcome};
use crate::picture::Picture;
use crate::terminal::wants_shading;
use crate::work::Deadline;
use clap::ValueEnum;
use queens::{PlacementFormat, PlacementWriter, Problem};
use std::io::{self, BufWriter, StdoutLock, Write};

/// The largest board that is drawn unless another format is asked for.
const MAX_DRAWN_BY_DEFAULT: u32 = 100;

/// The clock is looked at after this many bytes, so a short answer is always printed whole.
const BYTES_PER_LOOK: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Rows of Q and ., with an empty line between boards; shaded on a terminal, unless NO_COLOR is
    /// set
    Board,
    /// One placement a line: the column of each row's queen
    Columns,
    /// One placement a line: squares as chess names them
    #[value(alias = "squares")]
    Algebraic,
    /// An array of boards, each an array of row strings
    Json,
    /// A byte for each column, from 0, with no header; above n = 256, a little-endian uint32_t
    Binary,
    /// One picture: a board, or a contact sheet of several; above n = 64, dot plots
    Svg,
}

/// How placements are to be printed.
#[derive(Clone, Copy)]
pub struct Style {
    pub format: Option<Format>,
    pub origin: u32,
    /// Whether each must take one line.
    pub is_line: bool,
}

impl Style {
    fn format(self, n: u32) -> Outcome<Format> {
        match self.format {
            Some(Format::Board | Format::Binary | Format::Svg) if self.is_line => {
                Err(Failure::Input(
                    "--each prints a line for each board: use --format columns, algebraic or json"
                        .into(),
                ))
            }
            Some(format) => Ok(format),
            None if self.is_line || n > MAX_DRAWN_BY_DEFAULT => Ok(Format::Columns),
            None => Ok(Format::Board),
        }
    }
}

/// Standard output. Once the deadline has passed, it fails in the middle of a huge board.
struct Timed {
    out: StdoutLock<'static>,
    deadline: Deadline,
    /// The bytes since the clock was looked at, or since the latest board began.
    bytes: usize,
}

impl Write for Timed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes >= BYTES_PER_LOOK {
            self.deadline.check().map_err(|_| io::ErrorKind::TimedOut)?;
            self.bytes = 0;
        }
        self.bytes += bytes.len();
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Prints the placements of one board.
pub struct Printer {
    n: usize,
    writer: PlacementWriter,
    /// Takes the placements, if they are drawn and not written.
    picture: Option<Picture>,
    out: BufWriter<Timed>,
}

impl Printer {
    pub fn new(problem: &Problem, style: Style, deadline: Deadline) -> Outcome<Self> {
        let format = style.format(problem.size())?;
        let picture = match format {
            Format::Svg => Some(Picture::svg(problem)?),
            Format::Board if wants_shading() => Some(Picture::shaded(problem)?),
            _ => None,
        };
        let format = match format {
            Format::Board | Format::Svg => PlacementFormat::Grid,
            Format::Columns if style.origin == 1 => PlacementFormat::ColumnsFromOne,
            Format::Columns => PlacementFormat::Columns,
            Format::Algebraic => PlacementFormat::Algebraic,
            Format::Json if style.is_line => PlacementFormat::JsonLines,
            Format::Json => PlacementFormat::Json,
            Format::Binary => PlacementFormat::Binary,
        };
        Ok(Self {
            n: problem.size() as usize,
            writer: PlacementWriter::new(problem.size(), format),
            picture,
            out: BufWriter::new(Timed {
                out: io::stdout().lock(),
                deadline,
                bytes: 0,
            }),
        })
    }

    pub fn print(&mut self, placement: &[u32]) -> Outcome {
        self.out.get_mut().bytes = 0;
        let printed = match &mut self.picture {
            Some(picture) => picture.add(&mut self.out, placement),
            None => self
                .writer
                .write(placement, &mut self.out)
                .map_err(Failure::from),
        };
        self.explain(printed)
    }

    /// Prints whole placements, a byte to a column, of a board that has at least one row.
    pub fn print_batch(&mut self, placements: &[u8]) -> Outcome {
        if self.picture.is_some() {
            let widen = |bytes: &[u8]| Vec::from_iter(bytes.iter().map(|&col| u32::from(col)));
            return placements
                .chunks(self.n)
                .try_for_each(|it| self.print(&widen(it)));
        }
        // Past the clock, since a batch is short and the list looks at the time between them.
        self.out.flush()?;
        let mut out = BufWriter::new(&mut self.out.get_mut().out);
        self.writer.write_batch(placements, &mut out)?;
        Ok(out.flush()?)
    }

    /// Shows what has been printed so far.
    pub fn flush(&mut self) -> Outcome {
        self.out.get_mut().bytes = 0;
        Ok(self.out.flush()?)
    }

    pub fn finish(mut self) -> Outcome {
        self.flush()?;
        let out = &mut self.out.get_mut().out;
        self.writer.finish(out)?;
        self.picture.map_or(Ok(()), |picture| picture.finish(out))?;
        Ok(out.flush()?)
    }

    fn explain(&self, printed: Outcome) -> Outcome {
        match &printed {
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::TimedOut => {
                self.out.get_ref().deadline.check().and(printed)
            }
            _ => printed,
        }
    }
}
