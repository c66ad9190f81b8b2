//! Exact search: finds every solution of a tight board in turn, or proves that there is none. It is
//! DPLL on an exact cover problem, with unit propagation and conflict-weighted branching.
//!
//! Rows and columns are treated alike, as lines that each need a queen. A line with one option
//! left is filled at once, and a line with none is a dead end. Otherwise the search takes the line
//! with the fewest options, and among those the one that has most often been a dead end, and
//! splits: a queen on its first option, or that square ruled out. The cost is exponential in the
//! free rows, at a fraction of a microsecond a split.

use super::cover::Cover;
use super::lanes::{self, Group, LANES, Options};
use crate::board::{Lines, Square};
use crate::error::Result;
use crate::memory::filled;
use crate::run::Meter;
use crate::solve::Verdict;

/// Groups of lines to a word of `settled`.
const GROUPS_PER_WORD: usize = 64 / LANES;

/// A depth-first search with its own stack: a level for each split whose second half is pending.
pub(super) struct Dfs<T> {
    cover: Cover<T>,
    /// Each level's options.
    options: Vec<Group<T>>,
    /// Each level's lines whose queen has been placed, 64 to a word.
    settled: Vec<Lines>,
    /// How many levels are in use. The last is the one being worked on.
    levels: usize,
    /// How often each line was left without options.
    dead_ends: Vec<u64>,
}

impl<T: Options> Dfs<T> {
    pub(super) fn new(cover: Cover<T>) -> Result<Self> {
        let groups = cover.start.len();
        let words = groups.div_ceil(GROUPS_PER_WORD);
        // Each split settles a line.
        let depth = cover.lines + 1;
        let mut options = filled(depth * groups, cover.start[0])?;
        options[..groups].copy_from_slice(&cover.start);
        let mut settled = filled(depth * words, Lines::EMPTY)?;
        for spare in cover.lines..64 * words {
            settle(&mut settled, spare);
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
    pub(super) fn run(&mut self, budget: u64, meter: &mut Meter<'_>) -> Result<Verdict> {
        let groups = self.cover.start.len();
        let words = groups.div_ceil(GROUPS_PER_WORD);
        let vectors = size_of_val(&self.cover.start[..]) / 32;
        let work_of_a_split = 12 + vectors as u64;
        let end = meter.after(budget);
        while self.levels > 0 {
            if meter.spent() >= end {
                return Ok(Verdict::NotYet);
            }
            meter.spend(work_of_a_split)?;
            let top = self.levels - 1;
            let (options, next_options) = self.options[top * groups..].split_at_mut(groups);
            let (settled, next_settled) = self.settled[top * words..].split_at_mut(words);
            if !propagate(&self.cover, options, settled, &mut self.dead_ends) {
                self.levels -= 1;
                continue;
            }
            let Some(line) = tightest(options, settled, &self.dead_ends) else {
                self.levels -= 1;
                return Ok(Verdict::Solved);
            };
            let choice = self.cover.first(line, lanes::line(options, line));
            let next_options = &mut next_options[..groups];
            let next_settled = &mut next_settled[..words];
            next_options.copy_from_slice(options);
            next_settled.copy_from_slice(settled);
            place(&self.cover, choice, next_options, next_settled);
            self.cover.choices[choice].strike(options);
            self.levels += 1;
        }
        Ok(Verdict::Impossible)
    }

    /// A covered line's queen in the solution just found.
    pub(super) fn queen_of(&self, line: usize) -> Square {
        let options = &self.options[self.levels * self.cover.start.len()..];
        let choice = self.cover.first(line, lanes::line(options, line));
        self.cover.choices[choice].square
    }
}

#[inline(always)]
fn place<T: Options>(
    cover: &Cover<T>,
    choice: usize,
    options: &mut [Group<T>],
    settled: &mut [Lines],
) {
    lanes::intersect(options, cover.survivors(choice));
    for home in cover.choices[choice].homes {
        settle(settled, home.line.into());
    }
}

#[inline(always)]
fn settle(settled: &mut [Lines], line: usize) {
    settled[line / 64] |= Lines::single(line % 64);
}

/// Fills every line that has one option, until none has. False at a dead end.
#[inline(always)]
fn propagate<T: Options>(
    cover: &Cover<T>,
    options: &mut [Group<T>],
    settled: &mut [Lines],
    dead_ends: &mut [u64],
) -> bool {
    loop {
        let mut quiet = true;
        for word in 0..settled.len() {
            let groups =
                &options[word * GROUPS_PER_WORD..options.len().min((word + 1) * GROUPS_PER_WORD)];
            let forced =
                lanes::select(groups, |line| line.without_lowest() == T::NONE) - settled[word];
            for line in forced.iter().map(|bit| 64 * word + bit) {
                let last = lanes::line(options, line);
                if last == T::NONE {
                    dead_ends[line] += 1;
                    return false;
                }
                place(cover, cover.first(line, last), options, settled);
            }
            quiet &= forced.is_empty();
        }
        if quiet {
            return true;
        }
    }
}

/// The line to split on, unless all are settled.
#[inline(always)]
fn tightest<T: Options>(
    options: &[Group<T>],
    settled: &[Lines],
    dead_ends: &[u64],
) -> Option<usize> {
    // Usually some line has just two options, and vectors find those without counting.
    let has_two = |line: T| line.without_lowest().without_lowest() == T::NONE;
    let mut best = Urgency::NONE;
    for (word, groups) in options.chunks(GROUPS_PER_WORD).enumerate() {
        for offset in (lanes::select(groups, has_two) - settled[word]).iter() {
            let line = 64 * word + offset;
            best = best.max(Urgency::new(2, dead_ends[line], line));
        }
    }
    if best == Urgency::NONE {
        for (word, &settled) in settled.iter().enumerate() {
            for offset in (Lines::below(64) - settled).iter() {
                let line = 64 * word + offset;
                let count = lanes::line(options, line).into().count_ones();
                best = best.max(Urgency::new(count, dead_ends[line], line));
            }
        }
    }
    (best != Urgency::NONE).then_some(best.line())
}

/// How good a line is to split on. It is one word, so that the best is found without a branch:
///
/// ```text
/// | 65 − its options: 6 bits | its dead ends: 42 bits | its number: 16 bits |
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Urgency(u64);

impl Urgency {
    /// Less than that of any line.
    const NONE: Self = Self(0);

    /// For a line with 2 to 64 options.
    #[inline(always)]
    fn new(options: u32, dead_ends: u64, line: usize) -> Self {
        let tightness = u64::from(65 - options) << 58;
        let failures = (dead_ends % (1 << 42)) << 16;
        Self(tightness | failures | line as u64)
    }

    #[inline(always)]
    fn line(self) -> usize {
        usize::from(self.0 as u16)
    }
}
