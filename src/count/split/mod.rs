//! Counting by colour split, which never visits a solution. `docs/counting.md` explains the method.
//!
//! Queens on squares of different colours share no diagonal, so the solutions in which one colour
//! takes the rows R and the columns C number `first(R, C) × second(other rows, other columns)`.
//! Each factor is an entry in a table that a [`join`](super::join) fills. A [`Plan`] divides the
//! row sets into units, and a [`Worker`] computes a unit's value.

mod cache;
mod cost;
mod grid;
mod layout;
mod plan;
mod positions;
mod terms;
#[cfg(test)]
mod tests;
mod timing;
mod worker;

pub(super) use grid::Grid;
pub(super) use plan::Plan;
pub(super) use timing::Timer;
pub(super) use worker::Worker;
