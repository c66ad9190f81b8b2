//! The exact search, on words as narrow as the board allows.

mod cover;
mod lanes;
mod search;

use super::graph::Graph;
use super::meter::Meter;
use super::race::{Method, Verdict};
use crate::board::Square;
use crate::error::Result;
use crate::random::Random;
use cover::{Cover, choose_lines};
use search::Search;

pub(super) use search::Outcome;

enum AnySearch {
    Narrow(Search<u16>),
    Middling(Search<u32>),
    Wide(Search<u64>),
}

pub(super) struct Exact {
    search: AnySearch,
    is_complete: bool,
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
            ..=16 => AnySearch::Narrow(Search::new(Cover::new(graph, &lines, random, meter)?)?),
            17..=32 => AnySearch::Middling(Search::new(Cover::new(graph, &lines, random, meter)?)?),
            _ => AnySearch::Wide(Search::new(Cover::new(graph, &lines, random, meter)?)?),
        };
        Ok(Self {
            search,
            is_complete: rows.max(lines.len() - rows) == graph.missing,
        })
    }

    /// Whether the search covers every free row or every free column, so that what it finds is a
    /// solution. That is always so with at most 64 free rows. Otherwise it can only refute.
    pub(super) fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Goes on to the next solution, spending about `budget` at most. Being stopped loses nothing.
    pub(super) fn next(&mut self, budget: u64, meter: &mut Meter<'_>) -> Result<Outcome> {
        match &mut self.search {
            AnySearch::Narrow(search) => search.run(budget, meter),
            AnySearch::Middling(search) => search.run(budget, meter),
            AnySearch::Wide(search) => search.run(budget, meter),
        }
    }

    /// Visits the queens that the solution just found adds to the board, each once or twice.
    pub(super) fn for_each_queen(&self, visit: impl FnMut(Square)) {
        match &self.search {
            AnySearch::Narrow(search) => search.queens().for_each(visit),
            AnySearch::Middling(search) => search.queens().for_each(visit),
            AnySearch::Wide(search) => search.queens().for_each(visit),
        }
    }
}

impl Method for Exact {
    fn advance(
        &mut self,
        columns: &mut [u32],
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        Ok(match self.next(budget, meter)? {
            Outcome::Found if self.is_complete => {
                self.for_each_queen(|queen| columns[queen.row as usize] = queen.col);
                Verdict::Solved
            }
            Outcome::Found => Verdict::Retired,
            Outcome::Exhausted => Verdict::Impossible,
            Outcome::Paused => Verdict::NotYet,
        })
    }
}
