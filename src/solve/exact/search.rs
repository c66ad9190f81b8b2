//! Exact search: finds every solution of a tight board in turn, or proves that there is none.
//!
//! Rows and columns are treated alike, as lines that each need a queen. A line with one option
//! left is filled at once, and a line with none is a dead end. Otherwise the search takes the line
//! with the fewest options, and among those the one that has most often been a dead end, and
//! splits: a queen on its first option, or that square ruled out. The cost is exponential in the
//! free rows, at a fraction of a microsecond a split.

use super::cover::Cover;
use super::lanes::{self, Group, LANES, Options};
use crate::board::{Square, bits};
use crate::error::Result;
use crate::memory::filled;
use crate::solve::meter::Meter;

/// Groups of lines to a word of `settled`.
const GROUPS_PER_WORD: usize = 64 / LANES;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(in crate::solve) enum Outcome {
    /// Every covered line has a queen.
    Found,
    /// There is no further solution.
    Exhausted,
    /// The budget ran out; the search can go on.
    Paused,
}

/// A depth-first search with its own stack: a level for each split whose second half is pending.
pub(super) struct Search<T> {
    cover: Cover<T>,
    /// Each level's options.
    options: Vec<Group<T>>,
    /// Each level's lines whose queen has been placed, a bit each.
    settled: Vec<u64>,
    /// How many levels are in use. The last is the one being worked on.
    levels: usize,
    /// How often each line was left without options.
    dead_ends: Vec<u64>,
}

impl<T: Options> Search<T> {
    pub(super) fn new(cover: Cover<T>) -> Result<Self> {
        let (groups, words) = (
            cover.start.len(),
            cover.start.len().div_ceil(GROUPS_PER_WORD),
        );
        // Each split settles a line.
        let depth = cover.lines + 1;
        let mut options = filled(depth * groups, cover.start[0])?;
        options[..groups].copy_from_slice(&cover.start);
        let mut settled = filled(depth * words, 0)?;
        for spare in cover.lines..64 * words {
            settled[spare / 64] |= 1 << (spare % 64);
        }
        let dead_ends = filled(cover.lines, 0)?;
        Ok(Self {
            cover,
            options,
            settled,
            levels: 1,
            dead_ends,
        })
    }

    /// Goes on to the next solution, spending about `budget` at most.
    pub(super) fn run(&mut self, budget: u64, meter: &mut Meter<'_>) -> Result<Outcome> {
        let groups = self.cover.start.len();
        let words = groups.div_ceil(GROUPS_PER_WORD);
        let end = meter.after(budget);
        while self.levels > 0 {
            if meter.spent() >= end {
                return Ok(Outcome::Paused);
            }
            meter.spend(12 + size_of_val(&self.cover.start[..]) as u64 / 32)?;
            let top = self.levels - 1;
            let (options, next_options) = self.options[top * groups..].split_at_mut(groups);
            let (settled, next_settled) = self.settled[top * words..].split_at_mut(words);
            if !propagate(&self.cover, options, settled, &mut self.dead_ends) {
                self.levels -= 1;
                continue;
            }
            let Some(line) = tightest(options, settled, &self.dead_ends) else {
                self.levels -= 1;
                return Ok(Outcome::Found);
            };
            let choice = self.cover.first(line, lanes::line(options, line));
            let (next_options, next_settled) =
                (&mut next_options[..groups], &mut next_settled[..words]);
            next_options.copy_from_slice(options);
            next_settled.copy_from_slice(settled);
            place(&self.cover, choice, next_options, next_settled);
            self.cover.choices[choice].strike(options);
            self.levels += 1;
        }
        Ok(Outcome::Exhausted)
    }

    /// The queens of the solution just found. Most come twice.
    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        let options = &self.options[self.levels * self.cover.start.len()..];
        (0..self.cover.lines).map(move |line| {
            self.cover.choices[self.cover.first(line, lanes::line(options, line))].square
        })
    }
}

#[inline(always)]
fn place<T: Options>(
    cover: &Cover<T>,
    choice: usize,
    options: &mut [Group<T>],
    settled: &mut [u64],
) {
    lanes::intersect(options, cover.survivors(choice));
    for (line, _) in cover.choices[choice].homes {
        settled[usize::from(line) / 64] |= 1 << (line % 64);
    }
}

/// Fills every line that has one option, until none has. False at a dead end.
#[inline(always)]
fn propagate<T: Options>(
    cover: &Cover<T>,
    options: &mut [Group<T>],
    settled: &mut [u64],
    dead_ends: &mut [u64],
) -> bool {
    loop {
        let mut quiet = true;
        for word in 0..settled.len() {
            let groups =
                &options[word * GROUPS_PER_WORD..options.len().min((word + 1) * GROUPS_PER_WORD)];
            let forced =
                lanes::select(groups, |line| line.without_lowest() == T::NONE) & !settled[word];
            for line in bits(forced).map(|bit| 64 * word + bit) {
                let last = lanes::line(options, line);
                if last == T::NONE {
                    dead_ends[line] += 1;
                    return false;
                }
                place(cover, cover.first(line, last), options, settled);
            }
            quiet &= forced == 0;
        }
        if quiet {
            return true;
        }
    }
}

/// The line to split on, unless all are settled.
#[inline(always)]
fn tightest<T: Options>(options: &[Group<T>], settled: &[u64], dead_ends: &[u64]) -> Option<usize> {
    // A rank is the line's closed squares, its dead ends and its number, so that the best is a
    // plain maximum.
    let rank = |line: usize, closed: u32| {
        u64::from(closed) << 58 | dead_ends[line] << 16 & u64::MAX >> 6 | line as u64
    };
    let mut best = 0;
    for (word, groups) in options.chunks(GROUPS_PER_WORD).enumerate() {
        let pairs = lanes::select(groups, |line| {
            line.without_lowest().without_lowest() == T::NONE
        });
        for bit in bits(pairs & !settled[word]) {
            best = best.max(rank(64 * word + bit, 62));
        }
    }
    if best == 0 {
        for (word, settled) in settled.iter().enumerate() {
            for line in bits(!settled).map(|bit| 64 * word + bit) {
                let closed = lanes::line(options, line).into().count_zeros();
                best = best.max(rank(line, closed + 1));
            }
        }
    }
    (best != 0).then_some(usize::from(best as u16))
}
