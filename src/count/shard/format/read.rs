//! Reading a checkpoint: a pure function of its bytes, linear in their number.
//!
//! What has been read is written out again and compared with the file. So a file has one meaning,
//! and the parser may be lax about spelling, and skip the lines that follow from the others.

use super::write::write_as_version;
use super::{MAGIC, MAX_BYTES, VERSION, WORK_SINCE};
use crate::board::check_size;
use crate::count::deal::Deal;
use crate::count::schedule::State;
use crate::count::shard::provenance::{Effort, Label, Platform, Provenance};
use crate::count::shard::record::{MAX_SUM, Record};
use crate::count::shard::subject::{FreeLines, FreeRow, MAX_EMPTY_SIZE, Subject};
use crate::error::{Error, Result, error};
use crate::memory::{self, Grow};
use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;
use std::time::Duration;

/// Reads a checkpoint. Errors call it `file`.
pub(in crate::count::shard) fn read(file: &dyn Display, bytes: &[u8]) -> Result<Record> {
    if bytes.is_empty() {
        return Err(error!(Parse, "{file} is not a checkpoint: it is empty"));
    }
    if !bytes.starts_with(MAGIC.as_bytes()) {
        return Err(error!(
            Parse,
            "{file} is not a checkpoint: it does not begin with \"queens checkpoint\""
        ));
    }
    let damaged = |why: &str| error!(Parse, "{file} is damaged: {why}");
    if bytes.len() > MAX_BYTES {
        return Err(damaged("it is longer than any checkpoint"));
    }
    let bytes = crlf_to_lf(bytes)?;
    let text = str::from_utf8(&bytes).map_err(|_| damaged("it is not text"))?;
    let mut parser = Parser {
        file,
        rest: text,
        line_number: 0,
    };

    // The version comes before the checksum, which a later version may compute in another way.
    let version: u32 = parser.number(MAGIC.trim_end())?;
    if !(1..=VERSION).contains(&version) {
        return Err(error!(
            Parse,
            "{file} is a checkpoint of version {version}, and this release reads only \
             versions 1 to {VERSION}"
        ));
    }
    match checksum_matches(text) {
        None => return Err(damaged("it does not end with its checksum")),
        Some(false) => return Err(damaged("its checksum does not match")),
        Some(true) => {}
    }

    let record = parser.record(version)?;
    let rewritten = write_as_version(version, &record)?;
    if rewritten != text {
        let pairs = rewritten.lines().zip(text.lines());
        let alike = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        return Err(invalid_line(file, alike + 1));
    }
    Ok(record)
}

fn crlf_to_lf(bytes: &[u8]) -> Result<Vec<u8>> {
    let kept = (0..bytes.len()).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
    memory::collect(kept.map(|at| bytes[at]))
}

/// `None` if the last line is no checksum.
fn checksum_matches(text: &str) -> Option<bool> {
    let (body, digits) = text.strip_suffix('\n')?.rsplit_once("crc32 ")?;
    let stated = u32::from_str_radix(digits, 16).ok()?;
    Some(stated == crc32fast::hash(body.as_bytes()))
}

fn invalid_line(file: &dyn Display, number: usize) -> Error {
    error!(Parse, "{file} is damaged: line {number} is not valid")
}

/// Takes the lines in their fixed order. Each is a key, a space and a value.
struct Parser<'a> {
    file: &'a dyn Display,
    rest: &'a str,
    /// That of the line last taken, from 1.
    line_number: usize,
}

impl<'a> Parser<'a> {
    fn record(&mut self, version: u32) -> Result<Record> {
        let subject = self.subject()?;
        self.value("scheme")?;
        let deal = self.deal()?;
        self.value("done")?;
        let pending = self.pending(deal.steps())?;
        let sum = self.number("partial-sum")?;
        self.require(sum < MAX_SUM)?;
        let mut record = Record {
            subject,
            deal,
            state: State { pending, sum },
            provenance: Provenance::default(),
        };
        while version >= WORK_SINCE && self.rest.starts_with("work ") {
            self.work(&mut record)?;
        }
        Ok(record)
    }

    fn subject(&mut self) -> Result<Subject> {
        let size = self.number("size")?;
        let n = check_size(size).map_err(|_| self.invalid())?;
        match self.value("board")? {
            "empty" if n <= MAX_EMPTY_SIZE => Subject::empty(n),
            "conflict" => Ok(Subject { n, free: None }),
            "constrained" => {
                let free = Some(self.free_lines(n)?);
                Ok(Subject { n, free })
            }
            _ => Err(self.invalid()),
        }
    }

    fn free_lines(&mut self, n: u32) -> Result<FreeLines> {
        let mut free = FreeLines::default();
        for word in self.value("columns")?.split_whitespace() {
            let column = self.parse(word)?;
            let ascends = free.columns.last().is_none_or(|&last| last < column);
            self.require(ascends && column < n && free.columns.len() < FreeLines::MAX_ROWS)?;
            free.columns.try_push(column)?;
        }
        while free.rows.len() < free.columns.len() {
            let value = self.value("row")?;
            let (row, squares) = self.split(value, ' ')?;
            let row = self.parse(row)?;
            let ascends = free.rows.last().is_none_or(|last| last.row < row);
            self.require(ascends && row < n && squares.len() == free.columns.len())?;
            let open = squares.match_indices('.').map(|(at, _)| 1 << at).sum();
            free.rows.try_push(FreeRow { row, open })?;
        }
        Ok(free)
    }

    fn deal(&mut self) -> Result<Deal> {
        let units = self.number("units")?;
        let shard = self.value("shard")?;
        let (index, shards) = self.split(shard, '/')?;
        let deal = Deal {
            units,
            index: self.parse(index)?,
            shards: self.parse(shards)?,
        };
        self.require(deal.index < deal.shards)?;
        Ok(deal)
    }

    /// Ascending runs of steps that do not touch, such as `3,7-12`; or `none`.
    fn pending(&mut self, steps: u64) -> Result<Vec<Range<u64>>> {
        let mut runs = Vec::<Range<u64>>::new();
        let value = self.value("pending")?;
        if value == "none" {
            return Ok(runs);
        }
        for run in value.split(',') {
            let (first, last) = run.split_once('-').unwrap_or((run, run));
            let first: u64 = self.parse(first)?;
            let last: u64 = self.parse(last)?;
            let leaves_gap = runs.last().is_none_or(|before| before.end < first);
            self.require(leaves_gap && first <= last && last < steps)?;
            runs.try_push(first..last + 1)?;
        }
        Ok(runs)
    }

    /// Adds a line of the form `work NAME=VALUE…`, in which only the last value may have spaces.
    fn work(&mut self, record: &mut Record) -> Result<()> {
        let mut fields = self.value("work")?.splitn(5, ' ');
        let mut field = |name: &str| {
            let value = fields.next().and_then(|field| field.strip_prefix(name));
            value.ok_or_else(|| self.invalid())
        };
        let effort = Effort {
            steps: self.parse(field("steps=")?)?,
            cpu_time: self.seconds(field("core-seconds=")?)?,
        };
        let platform = Platform {
            version: Label::new(field("version=")?)?,
            instruction_set: Label::new(field("instruction-set=")?)?,
            cpu: Label::new(field("cpu=")?)?,
        };
        let unrecorded_steps = record.steps_done() - record.provenance.effort().steps;
        self.require(effort.steps <= unrecorded_steps)?;
        record.provenance.add(&platform, effort)
    }

    /// A number of seconds with six decimals.
    fn seconds(&self, word: &'a str) -> Result<Duration> {
        let (seconds, microseconds) = self.split(word, '.')?;
        let seconds = Duration::from_secs(self.parse(seconds)?);
        Ok(seconds.saturating_add(Duration::from_micros(self.parse(microseconds)?)))
    }

    /// Takes the next line, which must have this key, and gives the rest of it.
    fn value(&mut self, key: &str) -> Result<&'a str> {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.rest = rest;
        self.line_number += 1;
        let value = line.strip_prefix(key).ok_or_else(|| self.invalid())?;
        Ok(value.trim_start())
    }

    fn number<T: FromStr>(&mut self, key: &str) -> Result<T> {
        let value = self.value(key)?;
        self.parse(value)
    }

    fn parse<T: FromStr>(&self, word: &str) -> Result<T> {
        word.parse().map_err(|_| self.invalid())
    }

    fn split(&self, value: &'a str, separator: char) -> Result<(&'a str, &'a str)> {
        value.split_once(separator).ok_or_else(|| self.invalid())
    }

    fn require(&self, holds: bool) -> Result<()> {
        if holds { Ok(()) } else { Err(self.invalid()) }
    }

    fn invalid(&self) -> Error {
        invalid_line(self.file, self.line_number)
    }
}
