//! A count as numbered units whose values add up to the total, by either method.

use super::search::{Search, Walker};
use super::tables::TableCounter;
use crate::error::Result;
use crate::run::Watch;
use crate::simd::Backend;
use crate::split::plan::Plan;
use std::ops::Range;

#[allow(clippy::large_enum_variant)] // There is one for a whole count.
pub(super) enum Job {
    Split(Plan),
    Search(Search),
}

/// One thread's memory for a job.
#[allow(clippy::large_enum_variant)] // There is one for each thread.
pub(super) enum UnitCounter<'a> {
    Split(TableCounter<'a>),
    Search(Walker<'a>),
}

impl Job {
    pub(super) fn units(&self) -> u64 {
        match self {
            Self::Split(plan) => plan.units(),
            Self::Search(search) => search.units(),
        }
    }

    /// A guess at the work in some units, to be compared with that in others.
    pub(super) fn cost(&self, units: Range<u64>) -> f64 {
        match self {
            Self::Split(plan) => plan.cost(units),
            Self::Search(_) => (units.end - units.start) as f64,
        }
    }

    pub(super) fn counter(&self, backend: Backend) -> Result<UnitCounter<'_>> {
        match self {
            Self::Split(plan) => Ok(UnitCounter::Split(TableCounter::new(plan, backend))),
            Self::Search(search) => search.walker(backend).map(UnitCounter::Search),
        }
    }
}

impl UnitCounter<'_> {
    /// A unit's value, or any part of it that is `enough`. After a failure the counter is of no more
    /// use.
    pub(super) fn value(&mut self, unit: u64, enough: u128, watch: &Watch<'_>) -> Result<u128> {
        match self {
            Self::Split(counter) => counter.value(unit, watch),
            Self::Search(walker) => walker.count(Some(unit), enough, watch),
        }
    }
}
