//! Writing a checkpoint. There is exactly one text for each state of a shard.

use super::{MAGIC, VERSION};
use crate::count::shard::provenance::{Contribution, Seconds};
use crate::count::shard::record::Record;
use crate::count::shard::scheme::Scheme;
use crate::count::shard::subject::{FreeLines, FreeRow, Subject};
use crate::error::{ErrorKind, Result};
use crate::memory::Text;
use std::fmt::{self, Display, Write};
use std::ops::Range;

pub(in crate::count::shard) fn write(record: &Record) -> Result<String> {
    write_as_version(VERSION, record)
}

pub(super) fn write_as_version(version: u32, record: &Record) -> Result<String> {
    let mut text = Text::default();
    let mut write_lines = || {
        writeln!(text, "{MAGIC}{version}")?;
        write_subject(&mut text, &record.subject)?;
        write_progress(&mut text, record)?;
        for contribution in record.provenance.contributions() {
            write_work(&mut text, contribution)?;
        }
        let checksum = crc32fast::hash(text.0.as_bytes());
        writeln!(text, "crc32 {checksum:08x}")
    };
    write_lines().map_err(|_| ErrorKind::OutOfMemory)?;
    Ok(text.0)
}

fn write_subject(text: &mut Text, subject: &Subject) -> fmt::Result {
    writeln!(text, "size {}", subject.n)?;
    writeln!(text, "board {}", subject.kind())?;
    if let Some(free) = subject.constraints() {
        write_free_lines(text, free)?;
    }
    writeln!(text, "scheme {}", Scheme::of(subject).name())
}

fn write_free_lines(text: &mut Text, free: &FreeLines) -> fmt::Result {
    write!(text, "columns")?;
    for column in &free.columns {
        write!(text, " {column}")?;
    }
    writeln!(text)?;
    for &row in &free.rows {
        let columns = free.columns.len();
        writeln!(text, "row {} {}", row.row, Squares { row, columns })?;
    }
    Ok(())
}

fn write_progress(text: &mut Text, record: &Record) -> fmt::Result {
    let Record { deal, state, .. } = record;
    writeln!(text, "units {}", deal.units)?;
    writeln!(text, "shard {}/{}", deal.index, deal.shards)?;
    writeln!(text, "done {}/{}", record.steps_done(), deal.steps())?;
    if state.pending.is_empty() {
        writeln!(text, "pending none")?;
    } else {
        writeln!(text, "pending {}", Runs(&state.pending))?;
    }
    writeln!(text, "partial-sum {}", state.sum)
}

fn write_work(text: &mut Text, contribution: &Contribution) -> fmt::Result {
    let Contribution { platform, effort } = contribution;
    writeln!(
        text,
        "work steps={} core-seconds={} version={} instruction-set={} cpu={}",
        effort.steps,
        Seconds(effort.cpu_time),
        platform.version,
        platform.instruction_set,
        platform.cpu
    )
}

/// A free row as `.` for each open square and `x` for each other.
pub(in crate::count::shard) struct Squares {
    pub row: FreeRow,
    /// How many columns are free.
    pub columns: usize,
}

impl Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for index in 0..self.columns {
            f.write_char(if self.row.is_open(index) { '.' } else { 'x' })?;
        }
        Ok(())
    }
}

/// Runs of numbers in the form `0,3-5,9`, which is also that of `sbatch --array`.
pub(in crate::count::shard) struct Runs<'a>(pub &'a [Range<u64>]);

impl Display for Runs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for run in self.0 {
            let last = run.end - 1;
            write!(f, "{separator}{}", run.start)?;
            if last > run.start {
                write!(f, "-{last}")?;
            }
            separator = ",";
        }
        Ok(())
    }
}
