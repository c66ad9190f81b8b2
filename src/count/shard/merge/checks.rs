//! Doing some of a count's work again, to see whether it comes out the same.
//!
//! | check | computes | finds |
//! | --- | --- | --- |
//! | `spot_check` | random shards, as a count does | a wrong file, or a faulty machine |
//! | `verify` | every shard, without vector instructions | those, and a fault in the vector code |
//! | `check_units` | random units, as a count does and by the reference | a fault in the method |

use super::{Doubt, Merge, Part, with_options};
use crate::count::job::Job;
use crate::count::shard::sum::{NO_LIMIT, Shard};
use crate::count::shard::{reference, scheme};
use crate::error::{Result, error};
use crate::memory::{self, Grow};
use crate::problem::Problem;
use crate::random::{Random, fresh_seed};
use crate::run::Watch;
use crate::simd::Backend;
use crate::sort::sort_by_key;
use std::collections::HashSet;

/// A unit on whose value the fast path and the reference agree.
#[derive(Debug)]
pub(super) struct CheckedUnit {
    pub unit: u64,
    pub value: u128,
}

impl Merge {
    /// Computes every finished shard again on the portable path, and fails at the first whose
    /// checkpoint is wrong. The merge has no total after that.
    ///
    /// That takes longer than counting them did. `options` lends its threads, time limit, progress
    /// callback and cancel token. Progress starts afresh with each shard.
    pub fn verify(&self, options: Option<&Problem>) -> Result<()> {
        let job = scheme::job(&self.first()?.subject)?;
        with_options(options, |_, watch| {
            for part in self.finished_parts()? {
                self.recompute(part, &job, Backend::PORTABLE, watch)?;
            }
            Ok(())
        })
    }

    /// Computes so many finished shards again, chosen at random, and returns how many that was: all
    /// that have any work, if they are fewer. The count need not be complete, but until one such
    /// shard is finished the error is [`ErrorKind::Stopped`](crate::ErrorKind::Stopped).
    ///
    /// A shard takes as long as it did the first time. The rest is as for [`verify`](Self::verify),
    /// and a seed in `options` makes the choice repeatable.
    pub fn spot_check(&self, shards: u32, options: Option<&Problem>) -> Result<u32> {
        let job = scheme::job(&self.first()?.subject)?;
        let mut finished = self.finished_parts()?;
        let is_complete = finished.len() == self.first()?.deal.shards as usize;
        // Empty shards would make the check look better than it is.
        finished.retain(|part| !part.is_empty());
        if finished.is_empty() && !is_complete {
            return Err(error!(
                Stopped,
                "no shard with any work is finished, so none can be checked"
            ));
        }
        with_options(options, |options, watch| {
            let chosen = choose(shards, finished.len() as u64, options, watch)?;
            for &place in &chosen {
                self.recompute(finished[place as usize], &job, Backend::chosen(), watch)?;
            }
            Ok(chosen.len() as u32)
        })
    }

    /// Computes so many of the count's units, chosen at random, both as a count does and by a short
    /// reference that shares no kernel with it. Returns how many that was: all, if they are fewer.
    ///
    /// This tests the program on this machine, and not the checkpoints, which need not be finished.
    /// A difference is an [`ErrorKind::Internal`](crate::ErrorKind::Internal), and the merge has no
    /// total after it. The reference is hundreds of times slower than the count. `options` is as
    /// for [`spot_check`](Self::spot_check).
    pub fn check_units(&mut self, units: u32, options: Option<&Problem>) -> Result<u32> {
        let job = scheme::job(&self.first()?.subject)?;
        with_options(options, |options, watch| {
            let chosen = choose(units, job.units(), options, watch)?;
            let mut checked = memory::with_capacity(chosen.len())?;
            for &unit in &chosen {
                watch.set_fraction(checked.len() as f64 / chosen.len() as f64);
                watch.poll()?;
                checked.try_push(self.check_unit(&job, unit, watch)?)?;
            }
            self.checked_units.try_reserve(checked.len())?;
            self.checked_units.append(&mut checked);
            sort_by_key(&mut self.checked_units, |each| each.unit);
            self.checked_units.dedup_by_key(|each| each.unit);
            Ok(chosen.len() as u32)
        })
    }

    fn recompute(&self, part: &Part, job: &Job, backend: Backend, watch: &Watch<'_>) -> Result<()> {
        watch.poll()?;
        let subject = &self.first()?.subject;
        let deal = part.deal;
        let value = Shard { subject, job, deal }.sum(backend, watch)?;
        if value != part.sum {
            self.doubt.get_or_init(|| Doubt::WrongShard(deal));
            return Err(error!(
                InvalidArgument,
                "{} fails verification: it has {} for shard {}/{}, and the {} path gives {value}",
                part.file,
                part.sum,
                deal.index,
                deal.shards,
                backend.name()
            ));
        }
        part.recomputed_with.get_or_init(|| backend);
        Ok(())
    }

    fn check_unit(&self, job: &Job, unit: u64, watch: &Watch<'_>) -> Result<CheckedUnit> {
        let subject = &self.first()?.subject;
        let backend = Backend::chosen();
        let value = job.counter(backend)?.value(unit, NO_LIMIT, watch)?;
        let expected = reference::unit_value(subject, job, unit, watch)?;
        if value != expected {
            self.doubt.get_or_init(|| Doubt::WrongUnit(unit));
            return Err(error!(
                Internal,
                "unit {unit} of {subject} is {value} on the {} path, but {expected} by the \
                 reference: the program or this machine is at fault",
                backend.name()
            ));
        }
        Ok(CheckedUnit { unit, value })
    }
}

/// So many different numbers below `bound`, or all of them, ascending: Floyd's sampling algorithm.
fn choose(wanted: u32, bound: u64, options: &Problem, watch: &Watch<'_>) -> Result<Vec<u64>> {
    if wanted == 0 {
        return Err(error!(
            InvalidArgument,
            "a check of 0 items would prove nothing; ask for 1 or more"
        ));
    }
    let mut random = Random::new(options.selection.seed.unwrap_or_else(fresh_seed));
    let count = bound.min(wanted.into());
    let mut chosen = HashSet::new();
    chosen.try_reserve(count as usize)?;
    watch.each(bound - count..bound, |highest| {
        let drawn = random.below(highest as usize + 1) as u64;
        let is_new = !chosen.contains(&drawn);
        chosen.insert(if is_new { drawn } else { highest });
    })?;
    let mut chosen = memory::collect(chosen)?;
    chosen.sort_unstable();
    Ok(chosen)
}
