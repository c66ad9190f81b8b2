//! Proves a board impossible by a Farkas certificate: even fractions of queens would not fit. That
//! catches too few diagonals for some set of rows, and subtler pigeonholes, where a search would
//! try every arrangement of the pigeons first.
//!
//! Give every column a price, and every diagonal a price of 0 or more. A solution uses each column
//! once and each diagonal at most once, so it pays at most the sum of all prices. It also pays at
//! least, for each row, the price of that row's cheapest square. Prices under which the second sum
//! is the greater are a proof.
//!
//! They are found by Sinkhorn's scaling. Spread each row's queen over its squares, and rescale line
//! after line until none is overloaded. If that cannot be done, the weights of the crowded lines
//! shrink for ever, each at a steady rate, and those rates are the prices. The proof is checked in
//! whole numbers, so rounding cannot fake one. A sweep costs 16 reads a square.

use super::graph::Graph;
use super::verdict::Verdict;
use crate::error::Result;
use crate::memory::filled;
use crate::run::Meter;

const MAX_SWEEPS: u32 = 1024;
/// Weights stay within this factor of 1, so that a product of four neither overflows nor vanishes.
const RANGE: f64 = 1e70;
/// Prices are counted in these parts of a unit.
const PRICE_SCALE: f64 = 1e6;

pub(super) struct Farkas {
    /// For each line. A square holds the product of its lines' weights, as a fraction of a queen.
    weights: Vec<f64>,
    /// The weights at the last attempt at a proof.
    earlier: Vec<f64>,
    prices: Vec<i64>,
    sweeps: u32,
}

impl Farkas {
    /// The graph must be whole, and every other call must be given the same one.
    pub(super) fn new(graph: &Graph) -> Result<Self> {
        let lines = graph.lines();
        Ok(Self {
            weights: filled(lines, 1.0)?,
            earlier: filled(lines, 1.0)?,
            prices: filled(lines, 0)?,
            sweeps: 0,
        })
    }

    /// Works on for about `budget`.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        let end = meter.after(budget);
        while meter.spent() < end {
            if self.sweeps == MAX_SWEEPS {
                return Ok(Verdict::Retired);
            }
            self.sweep(graph, meter)?;
            self.sweeps += 1;
            if self.sweeps.is_power_of_two() || self.sweeps.is_multiple_of(32) {
                self.set_prices(graph);
                if self.prices_are_a_proof(graph, meter)? {
                    return Ok(Verdict::Impossible);
                }
            }
        }
        Ok(Verdict::NotYet)
    }

    /// Rescales each row and column to hold one queen, and each diagonal to hold no more.
    fn sweep(&mut self, graph: &Graph, meter: &mut Meter<'_>) -> Result<()> {
        for line in 0..graph.lines() {
            let squares = graph.on(line);
            meter.spend(1 + squares.len() as u64 / 2)?;
            let share = |&square: &u32| -> f64 {
                graph.squares[square as usize]
                    .lines
                    .iter()
                    .map(|&line| self.weights[line as usize])
                    .product()
            };
            let load: f64 = squares.iter().map(share).sum();
            let most = if line < graph.required { RANGE } else { 1.0 };
            self.weights[line] = (self.weights[line] / load).clamp(1.0 / RANGE, most);
        }
        Ok(())
    }

    /// Prices the columns and diagonals by how their weights have shrunk since the last attempt.
    /// Rows stay free of charge.
    fn set_prices(&mut self, graph: &Graph) {
        for line in graph.rows..graph.lines() {
            let price = ((self.earlier[line] / self.weights[line]).ln() * PRICE_SCALE) as i64;
            self.prices[line] = if line < graph.required {
                price
            } else {
                price.max(0)
            };
        }
        self.earlier.copy_from_slice(&self.weights);
    }

    /// Whether the rows must pay more than all the lines are worth.
    fn prices_are_a_proof(&self, graph: &Graph, meter: &mut Meter<'_>) -> Result<bool> {
        let price = |&square: &u32| -> i64 {
            graph.squares[square as usize]
                .lines
                .iter()
                .map(|&line| self.prices[line as usize])
                .sum()
        };
        let mut least_paid = 0;
        for row in 0..graph.rows {
            meter.spend(graph.on(row).len() as u64)?;
            let Some(cheapest) = graph.on(row).iter().map(price).min() else {
                return Ok(true);
            };
            least_paid += cheapest;
        }
        Ok(least_paid > self.prices.iter().sum())
    }
}
