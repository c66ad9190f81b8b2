//! The text of a checkpoint, version 1, which `docs/large-counts.md` defines and every release must
//! read.
//!
//! Reading is a pure function of the bytes, linear in their number. It takes only the very text
//! that writing would give, with LF or CRLF, so that a file has one meaning and no field goes
//! unchecked.

use super::scheme::Subject;
use crate::board::{Board, PackedRemainder, check_size};
use crate::count::deal::Deal;
use crate::count::schedule::State;
use crate::error::{Error, ErrorKind, Result, error};
use crate::memory::{self, Grow, Text};
use crate::run::Control;
use std::fmt::{self, Display, Write};
use std::ops::Range;
use std::str::FromStr;

/// How every version begins.
pub(super) const MAGIC: &str = "queens checkpoint ";
const VERSION: u32 = 1;

/// Several times the file of a count on the most threads allowed.
pub(super) const MAX_BYTES: usize = 1 << 20;

/// No count that can be run comes near this, and arithmetic on a sum below it cannot overflow.
pub(super) const MAX_SUM: u128 = 1 << 120;

/// What a checkpoint says.
#[derive(Debug)]
pub(super) struct Record {
    pub subject: Subject,
    pub deal: Deal,
    pub state: State,
}

/// Runs of numbers in the form `0,3-5,9`, which is also that of `sbatch --array`.
pub(super) struct Runs<'a>(pub &'a [Range<u64>]);

impl Display for Runs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, run)| {
            write!(f, "{}{}", if index == 0 { "" } else { "," }, run.start)?;
            if run.end - run.start > 1 {
                write!(f, "-{}", run.end - 1)
            } else {
                Ok(())
            }
        })
    }
}

pub(super) fn write(subject: &Subject, deal: Deal, state: &State) -> Result<String> {
    let mut text = Text::default();
    write_lines(&mut text, subject, deal, state).map_err(|_| ErrorKind::OutOfMemory)?;
    Ok(text.0)
}

fn write_lines(text: &mut Text, subject: &Subject, deal: Deal, state: &State) -> fmt::Result {
    writeln!(text, "{MAGIC}{VERSION}\nsize {}", subject.n)?;
    match &subject.free {
        None => writeln!(text, "board conflict")?,
        Some(_) if subject.is_empty() => writeln!(text, "board empty")?,
        Some(free) => {
            write!(text, "board constrained\ncolumns")?;
            free.columns
                .iter()
                .try_for_each(|col| write!(text, " {col}"))?;
            for (row, open) in free.rows.iter().zip(&free.open) {
                write!(text, "\nrow {row} ")?;
                (0..free.columns.len())
                    .try_for_each(|col| text.write_char(['x', '.'][(open >> col & 1) as usize]))?;
            }
            writeln!(text)?;
        }
    }
    writeln!(
        text,
        "scheme {}\nunits {}",
        subject.scheme().name(),
        deal.units
    )?;
    writeln!(text, "shard {}/{}", deal.index, deal.shards)?;
    writeln!(
        text,
        "done {}/{}",
        deal.steps() - state.steps_left(),
        deal.steps()
    )?;
    writeln!(
        text,
        "pending {}{}",
        Runs(&state.pending),
        if state.pending.is_empty() { "none" } else { "" }
    )?;
    writeln!(text, "partial-sum {}", state.sum)?;
    let checksum = crc32fast::hash(text.0.as_bytes());
    writeln!(text, "crc32 {checksum:08x}")
}

/// Reads a checkpoint. Errors call it `name`.
pub(super) fn read(name: &dyn Display, bytes: &[u8]) -> Result<Record> {
    if !bytes.starts_with(MAGIC.as_bytes()) {
        let why = if bytes.is_empty() {
            "it is empty"
        } else {
            "it does not begin with \"queens checkpoint\""
        };
        return Err(error!(Parse, "{name} is not a checkpoint: {why}"));
    }
    let damaged = |why: &str| error!(Parse, "{name} is damaged: {why}");
    if bytes.len() > MAX_BYTES {
        return Err(damaged("it is longer than any checkpoint"));
    }
    let bytes = memory::collect(
        (0..bytes.len())
            .filter(|&at| !bytes[at..].starts_with(b"\r\n"))
            .map(|at| bytes[at]),
    )?;
    let text = str::from_utf8(&bytes).map_err(|_| damaged("it is not text"))?;
    let mut lines = Lines {
        name,
        rest: text,
        number: 0,
    };
    let version: u32 = lines.parse(MAGIC.trim_end())?;
    if version != VERSION {
        return Err(error!(
            Parse,
            "{name} is a checkpoint of version {version}, and this release reads only {VERSION}"
        ));
    }
    let (body, checksum) = (text.rsplit_once("crc32 "))
        .and_then(|(body, last)| {
            Some((
                body,
                u32::from_str_radix(last.strip_suffix('\n')?, 16).ok()?,
            ))
        })
        .ok_or_else(|| damaged("it does not end with its checksum"))?;
    if checksum != crc32fast::hash(body.as_bytes()) {
        return Err(damaged("its checksum does not match"));
    }
    let record = lines.record()?;
    let again = write(&record.subject, record.deal, &record.state)?;
    if again != text {
        lines.number = 1 + again
            .lines()
            .zip(text.lines())
            .take_while(|(ours, theirs)| ours == theirs)
            .count();
        return Err(lines.wrong());
    }
    Ok(record)
}

/// The lines that have not been read yet.
struct Lines<'a> {
    name: &'a dyn Display,
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    fn wrong(&self) -> Error {
        error!(
            Parse,
            "{} is damaged: line {} is not valid", self.name, self.number
        )
    }

    /// What `read` makes of the next line, after its key.
    fn field<T>(&mut self, key: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Result<T> {
        let line;
        (line, self.rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.number += 1;
        line.strip_prefix(key)
            .and_then(|value| read(value.trim_start()))
            .ok_or_else(|| self.wrong())
    }

    fn parse<T: FromStr>(&mut self, key: &str) -> Result<T> {
        self.field(key, |value| value.parse().ok())
    }

    fn record(&mut self) -> Result<Record> {
        let subject = self.subject()?;
        self.field("scheme", Some)?;
        let units = self.parse("units")?;
        let (index, shards) = self.field("shard", |value| {
            pair(value, '/').filter(|(index, shards)| index < shards)
        })?;
        let deal = Deal {
            units,
            index,
            shards,
        };
        self.field("done", Some)?;
        let mut pending = Vec::<Range<u64>>::new();
        for run in self
            .field("pending", Some)?
            .split(',')
            .filter(|&run| run != "none")
        {
            let bounds = pair(run, '-').or_else(|| run.parse().ok().map(|step| (step, step)));
            let follows = |first| pending.last().is_none_or(|before| before.end < first);
            let bounds = bounds
                .filter(|&(first, last)| follows(first) && first <= last && last < deal.steps());
            let (first, last) = bounds.ok_or_else(|| self.wrong())?;
            pending.try_push(first..last + 1)?;
        }
        let sum = self.field("partial-sum", |value| {
            value.parse().ok().filter(|&sum| sum < MAX_SUM)
        })?;
        Ok(Record {
            subject,
            deal,
            state: State { pending, sum },
        })
    }

    fn subject(&mut self) -> Result<Subject> {
        let n = self.field("size", |value| check_size(value.parse().ok()?).ok())?;
        match self.field("board", Some)? {
            "conflict" => Ok(Subject { n, free: None }),
            "constrained" => Ok(Subject {
                n,
                free: Some(self.remainder(n)?),
            }),
            "empty" => Control::default()
                .run(|watch| Subject::of(&Board::new(n)?, watch))
                .map_err(|error| {
                    if error.kind() == ErrorKind::OutOfMemory {
                        error
                    } else {
                        self.wrong()
                    }
                }),
            _ => Err(self.wrong()),
        }
    }

    fn remainder(&mut self, n: u32) -> Result<PackedRemainder> {
        let next = |lines: &[u32], word: &str| {
            let fits = |line: &u32| {
                *line < n && lines.last() < Some(line) && lines.len() < PackedRemainder::MAX_ROWS
            };
            word.parse().ok().filter(fits)
        };
        let mut free = PackedRemainder {
            placed: Vec::new(),
            rows: Vec::new(),
            columns: Vec::new(),
            open: Vec::new(),
        };
        for word in self.field("columns", Some)?.split_whitespace() {
            free.columns
                .try_push(next(&free.columns, word).ok_or_else(|| self.wrong())?)?;
        }
        for _ in 0..free.columns.len() {
            let (row, squares) = self.field("row", |value| {
                let (row, squares) = value
                    .split_once(' ')
                    .filter(|(_, squares)| squares.len() == free.columns.len())?;
                Some((next(&free.rows, row)?, squares))
            })?;
            free.rows.try_push(row)?;
            free.open.try_push(
                squares
                    .bytes()
                    .rev()
                    .fold(0, |open, square| open << 1 | u64::from(square == b'.')),
            )?;
        }
        Ok(free)
    }
}

fn pair<T: FromStr>(text: &str, separator: char) -> Option<(T, T)> {
    let (first, second) = text.split_once(separator)?;
    first.parse().ok().zip(second.parse().ok())
}
