//! A second opinion on the value of one unit, for those who must defend a count.
//!
//! It follows the definitions in `docs/checkpoint-format.md` word for word, by plain backtracking.
//! It has no vectors, no joins, no pruning by spread and no shared tables, so it is hundreds of
//! times slower than a count. All that it takes from the fast path is which rows a unit's number
//! stands for.

mod colour_split;
mod one_colour;
mod prefix;
mod symmetry;

use super::subject::Subject;
use crate::board::LineSet;
use crate::count::job::Job;
use crate::error::Result;
use crate::run::Watch;

/// Rows or columns of a board of size 32 or less, or the even or the odd half of such a set.
type Set = LineSet<u32>;

/// Backtracking polls its watch once in this many steps.
const STEPS_PER_POLL: u32 = 1 << 14;

pub(super) fn unit_value(
    subject: &Subject,
    job: &Job,
    unit: u64,
    watch: &Watch<'_>,
) -> Result<u128> {
    let Some(free) = &subject.free else {
        return Ok(0);
    };
    match job {
        Job::Search(_) => prefix::unit_value(free, unit, watch),
        Job::Split(plan) => {
            let rows = Set::from_bits(plan.unit_rows(unit));
            colour_split::unit_value(subject, free, rows, watch)
        }
    }
}
