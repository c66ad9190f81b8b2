//! The sum over sets of columns: the first colour's count on them, times the second colour's count on
//! the rest.
//!
//! A *term* gives the first colour one set of even columns and one of odd columns. That makes a
//! class for each of the four quadrants, and so picks an entry in each colour's table:
//!
//! ```text
//! column            0 1 2 3 4 5      pivot class      streamed class
//! first colour      x x . . x .      even: 0 and 4    odd: 1
//! second colour     . . x x . x      odd: 3 and 5     even: 2
//! ```
//!
//! The two indices are the same for every row split of a group. So they are worked out once, and
//! each row split's sum is then a plain pass over that list. From about n = 27 the list would take too
//! much memory, and costs little beside the joins, so there it is worked out anew for each sum.
//!
//! On an empty board a term may stand for others, and its weight doubles for each of two reasons:
//!
//! - It stands for its transpose, unless the key of its columns ties with that of the rows. See
//!   `split/symmetry.rs`.
//! - On an odd board it stands for its left-right mirror image, unless its even columns are
//!   symmetric. On an even board that mirror exchanges the colours, so `row_splits.rs` uses it.

use super::layout::{Bounds, Layout, PivotClass, StreamedClass, layouts};
use crate::error::Result;
use crate::memory::{Buffer, Grow};
use crate::run::Watch;
use crate::split::colour::{ByColour, Colour};
use crate::split::grid::Grid;
use crate::split::halves::{HalfSet, Parity};
use crate::split::join::Table;
use crate::split::plan::ColumnSets;
use crate::split::symmetry::{Key, Symmetry};

/// A set of even columns is a row of one table and a column of the other. To keep both in the cache,
/// the terms go in tiles of this many such sets: loop blocking, as in a matrix transpose.
const TILE: usize = 16;

/// Terms added up between two polls.
const BETWEEN_POLLS: usize = 1 << 17;

/// The most terms that are kept in a list.
const MOST_LISTED: usize = 1 << 22;

/// A weight is 1, 2 or 4.
const MOST_DOUBLINGS: usize = 2;

/// A term, as the index of its entry in each colour's table.
type Term = ByColour<u32>;

/// The terms of a group, and the layouts that they index.
pub(super) struct Terms {
    pub layouts: ByColour<Layout>,
    evens: Vec<HalfTerm>,
    odds: Vec<HalfTerm>,
    /// Every term, unless there are too many.
    listed: Option<TermList>,
}

/// List d has the terms of weight 2ᵈ.
type TermList = [Buffer<Term>; MOST_DOUBLINGS + 1];

/// Half of a term: a set of even columns for the first colour, or a set of odd ones.
#[derive(Clone, Copy)]
struct HalfTerm {
    /// Even columns give the first colour its pivot class, and the second its streamed class. For
    /// odd columns it is the other way round.
    pivot: PivotClass,
    streamed: StreamedClass,
    /// Whether its key is that of the rows. No half term has a lesser one.
    ties_with_rows: bool,
    stands_for_mirror_image: bool,
}

impl Terms {
    /// Lists the terms of a group whose rows have `row_key`. Costs a few nanoseconds a term.
    pub(super) fn new(
        grid: &Grid,
        row_key: Key,
        sets: ColumnSets<'_>,
        watch: &Watch<'_>,
    ) -> Result<Self> {
        let layouts = layouts(grid, sets, Bounds::USUAL)?;
        let evens = half_terms(grid, row_key, &layouts, Parity::Even, sets.even)?;
        let odds = half_terms(grid, row_key, &layouts, Parity::Odd, sets.odd)?;
        let mut terms = Self {
            layouts,
            evens,
            odds,
            listed: None,
        };
        if terms.evens.len() * terms.odds.len() <= MOST_LISTED {
            let mut list = TermList::default();
            terms.list(&terms.evens, &mut list, watch)?;
            terms.listed = Some(list);
        }
        Ok(terms)
    }

    /// Makes `list` the terms of some sets of even columns, each with every set of odd ones.
    fn list(&self, evens: &[HalfTerm], list: &mut TermList, watch: &Watch<'_>) -> Result<()> {
        let Self { layouts, odds, .. } = self;
        let tying_odds = odds.iter().filter(|odd| odd.ties_with_rows).count();
        let mut lens = [0; MOST_DOUBLINGS + 1];
        for even in evens {
            lens[doublings(even, true)] += tying_odds;
            lens[doublings(even, false)] += odds.len() - tying_odds;
        }
        for (terms, len) in list.iter_mut().zip(lens) {
            terms.renew(len)?;
        }

        for tile in evens.chunks(TILE) {
            watch.poll()?;
            for odd in odds {
                for even in tile {
                    list[doublings(even, odd.ties_with_rows)].try_push(Term {
                        first: layouts.first.index(even.pivot, odd.streamed),
                        second: layouts.second.index(odd.pivot, even.streamed),
                    })?;
                }
            }
        }
        Ok(())
    }

    /// The weighted sum of every term's product. Costs about two cycles a term that is listed.
    pub(super) fn sum(&self, tables: ByColour<&Table>, watch: &Watch<'_>) -> Result<u128> {
        if let Some(list) = &self.listed {
            return weighted_sum(list, tables, watch);
        }
        let mut list = TermList::default();
        let mut sum = 0;
        for tile in self.evens.chunks(TILE) {
            self.list(tile, &mut list, watch)?;
            sum += weighted_sum(&list, tables, watch)?;
        }
        Ok(sum)
    }
}

fn weighted_sum(list: &TermList, tables: ByColour<&Table>, watch: &Watch<'_>) -> Result<u128> {
    let mut sum = 0;
    for (doublings, terms) in list.iter().enumerate() {
        for terms in terms.chunks(BETWEEN_POLLS) {
            watch.poll()?;
            sum +=
                sum_of_products(terms, &tables.first.entries, &tables.second.entries) << doublings;
        }
    }
    Ok(sum)
}

/// The half terms for some sets of even or of odd columns, in an order that is kind to the cache.
fn half_terms(
    grid: &Grid,
    row_key: Key,
    layouts: &ByColour<Layout>,
    parity: Parity,
    sets: &[HalfSet],
) -> Result<Vec<HalfTerm>> {
    let pivot_owner = match parity {
        Parity::Even => Colour::First,
        Parity::Odd => Colour::Second,
    };
    let uses_mirror = grid.symmetry == Symmetry::OddBoard && parity == Parity::Even;
    let mut halves = Vec::new();
    for &set in sets {
        let mirrored = set.mirrored(grid.widths()[parity]);
        if uses_mirror && mirrored < set {
            continue;
        }
        halves.try_push(HalfTerm {
            pivot: layouts[pivot_owner].frame.pivot_class(set),
            streamed: layouts[pivot_owner.other()].frame.streamed_class(set),
            ties_with_rows: grid.key(set, parity) == row_key,
            stands_for_mirror_image: uses_mirror && mirrored != set,
        })?;
    }
    halves.sort_unstable_by_key(|half| half.streamed);
    Ok(halves)
}

/// How many times the weight of a term is doubled.
#[inline]
fn doublings(even: &HalfTerm, odd_ties_with_rows: bool) -> usize {
    // The key of the columns is the lesser of their halves' keys, so it ties if either does.
    let stands_for_transpose = !even.ties_with_rows && !odd_ties_with_rows;
    usize::from(stands_for_transpose) + usize::from(even.stands_for_mirror_image)
}

fn sum_of_products(terms: &[Term], first: &[u32], second: &[u32]) -> u128 {
    let product = |term: &Term| {
        u64::from(first[term.first as usize]) * u64::from(second[term.second as usize])
    };
    // Entries are below 2³¹, so four products fit 64 bits, and only every fourth addition is wide.
    let (fours, rest) = terms.as_chunks::<4>();
    let sums_of_four = fours.iter().map(|four| four.iter().map(product).sum());
    let parts = sums_of_four.chain(rest.iter().map(product));
    parts.map(u128::from).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::split::plan::Plan;

    #[test]
    fn terms_that_are_not_kept_give_the_same_sum() {
        let watch = Watch::idle();
        let mut rng = fastrand::Rng::with_seed(5);
        let plan = Plan::new(Grid::empty(15)).unwrap();
        let group = &plan.groups[0];
        let mut terms = Terms::new(&plan.grid, group.key, plan.column_sets(group), watch).unwrap();
        assert!(terms.evens.len() > TILE);
        let mut tables = ByColour::<Table>::default();
        for colour in Colour::BOTH {
            let entries = (0..terms.layouts[colour].len).map(|_| rng.u32(..1 << 31));
            tables[colour].entries.try_extend(entries).unwrap();
        }
        let tables = ByColour::from_fn(|colour| &tables[colour]);
        let from_list = terms.sum(tables, watch).unwrap();
        assert!(terms.listed.take().is_some() && from_list > 0);
        assert_eq!(terms.sum(tables, watch), Ok(from_list));
    }
}
