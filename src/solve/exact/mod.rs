//! The exact search, on words as narrow as the board allows. `search.rs` is the algorithm, `cover.rs`
//! its table, and `lanes.rs` the vector operations on both.

mod cover;
mod lanes;
mod search;

use super::graph::Graph;
use super::verdict::Verdict;
use crate::board::Square;
use crate::error::Result;
use crate::random::Random;
use crate::run::Meter;
use cover::{Cover, choose_lines};
use search::Dfs;

enum ByWidth {
    Narrow(Dfs<u16>),
    Middling(Dfs<u32>),
    Wide(Dfs<u64>),
}

pub(super) struct Exact {
    search: ByWidth,
    /// How many rows and columns it covers.
    lines: usize,
    is_complete: bool,
    /// How many solutions [`advance`](Self::advance) has reported.
    pub found: u64,
}

impl Exact {
    /// With `random`, solutions come in a random order.
    pub(super) fn new(
        graph: &Graph,
        random: Option<Random>,
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        let lines = choose_lines(graph)?;
        let rows = lines.iter().filter(|&&line| line < graph.rows).count();
        let search = match lines.last().map_or(0, |&widest| graph.on(widest).len()) {
            ..=16 => ByWidth::Narrow(Dfs::new(Cover::new(graph, &lines, random, meter)?)?),
            17..=32 => ByWidth::Middling(Dfs::new(Cover::new(graph, &lines, random, meter)?)?),
            _ => ByWidth::Wide(Dfs::new(Cover::new(graph, &lines, random, meter)?)?),
        };
        Ok(Self {
            search,
            lines: lines.len(),
            is_complete: rows.max(lines.len() - rows) == graph.missing,
            found: 0,
        })
    }

    /// Whether the search covers every free row or every free column, so that what it finds is a
    /// solution. That is always so with at most 64 free rows. Otherwise it can only refute.
    pub(super) fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Goes on to the next solution, spending about `budget` at most. Being stopped loses nothing.
    /// `Solved` means that every covered line has a queen, and `Impossible` that there is no further way.
    pub(super) fn next(&mut self, budget: u64, meter: &mut Meter<'_>) -> Result<Verdict> {
        match &mut self.search {
            ByWidth::Narrow(search) => search.run(budget, meter),
            ByWidth::Middling(search) => search.run(budget, meter),
            ByWidth::Wide(search) => search.run(budget, meter),
        }
    }

    /// [`next`](Self::next), as a member of the portfolio.
    pub(super) fn advance(&mut self, budget: u64, meter: &mut Meter<'_>) -> Result<Verdict> {
        Ok(match self.next(budget, meter)? {
            Verdict::Solved if self.is_complete => {
                self.found += 1;
                Verdict::Solved
            }
            Verdict::Solved => Verdict::Retired,
            verdict => verdict,
        })
    }

    /// The queens that the solution just found adds to the board, each once or twice.
    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        (0..self.lines).map(|line| match &self.search {
            ByWidth::Narrow(search) => search.queen_of(line),
            ByWidth::Middling(search) => search.queen_of(line),
            ByWidth::Wide(search) => search.queen_of(line),
        })
    }
}
