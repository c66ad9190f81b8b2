//! The sum over column sets of the first colour's entry times the second's, with the weights of
//! symmetry.

use super::grid::{Grid, Symmetry};
use super::layout::{Class, Frame, Layout};
use crate::count::lines::reverse;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::Watch;

/// The two tables are read along different axes, so the terms go in tiles that keep both in cache.
const TILE: usize = 16;

/// The column side of a group of units: the same for all its row sets.
pub(super) struct Terms {
    pub layouts: [Layout; 2],
    /// For the weights 1, 2 and 4: each term's index in the first table and in the second.
    by_weight: [Vec<[u32; 2]>; 3],
}

/// The first colour takes these even or these odd columns.
#[derive(Clone, Copy)]
struct Half {
    /// Even columns are the first colour's pivot class and leave the second its streamed one; odd
    /// ones, the reverse.
    pivot: Class,
    streamed: Class,
    /// Whether its key equals that of the rows, so that transposing the board gives a solution
    /// that is counted too.
    ties: bool,
    /// Whether it stands for its mirror image too.
    mirrored: bool,
}

/// The tables of the two colours, for a first colour on any of these even and odd columns.
pub(super) fn layouts(grid: &Grid, [evens, odds]: [&[u32]; 2]) -> Result<[Layout; 2]> {
    let ([even, odd], movable) = (grid.widths(), grid.symmetry != Symmetry::None);
    let frame = |pivot_width, streamed_width, leads| Frame {
        pivot_width,
        streamed_width,
        leads,
        movable,
    };
    // An even board gets a spare column, so that the mirror keeps each quadrant in its place.
    let frames = match grid.symmetry {
        Symmetry::Even => [frame(even + 1, odd, false); 2],
        _ => [frame(even, odd, false), frame(odd, even, true)],
    };
    let second = |sets: &[u32], parity| {
        memory::collect(sets.iter().map(|&set| second_class(grid, set, parity)))
    };
    Ok([
        Layout::new(frames[0], evens, odds)?,
        Layout::new(frames[1], &second(odds, 1)?, &second(evens, 0)?)?,
    ])
}

/// The second colour's class on the even or odd columns that the first leaves.
pub(super) fn second_class(grid: &Grid, first: u32, parity: usize) -> u32 {
    (grid.half_columns()[parity] ^ first)
        << u32::from(parity == 1 && grid.symmetry == Symmetry::Even)
}

impl Terms {
    /// `key` is that of the rows.
    pub(super) fn new(
        grid: &Grid,
        key: u32,
        columns: [&[u32]; 2],
        watch: &Watch<'_>,
    ) -> Result<Self> {
        let layouts = layouts(grid, columns)?;
        let half = |set: u32, parity: usize| {
            let image = if grid.symmetry == Symmetry::Odd && parity == 0 {
                reverse(set, grid.widths()[0])
            } else {
                set
            };
            let sets = [set, second_class(grid, set, parity)];
            (set <= image).then(|| Half {
                pivot: layouts[parity].frame.pivot(sets[parity]),
                streamed: layouts[1 - parity].frame.streamed(sets[1 - parity]),
                ties: grid.symmetry == Symmetry::None
                    || grid.has_keys(parity) && grid.key(set) == key,
                mirrored: set < image,
            })
        };
        let [evens, odds] = [0, 1].map(|parity| {
            let mut halves =
                memory::collect(columns[parity].iter().filter_map(|&set| half(set, parity)))?;
            halves.sort_unstable_by_key(|half| half.streamed);
            Ok::<_, crate::Error>(halves)
        });
        let (evens, odds) = (evens?, odds?);
        let doublings = |even: &Half, odd_ties: bool| {
            usize::from(!even.ties && !odd_ties) + usize::from(even.mirrored)
        };
        // The room comes first: growing to gigabytes might copy them, which nothing could
        // interrupt.
        let (mut lens, tying) = ([0; 3], odds.iter().filter(|odd| odd.ties).count());
        for even in &evens {
            lens[doublings(even, true)] += tying;
            lens[doublings(even, false)] += odds.len() - tying;
        }
        let [once, twice, four_times] = lens.map(memory::with_capacity);
        let mut by_weight = [once?, twice?, four_times?];
        for evens in evens.chunks(TILE) {
            watch.poll()?;
            for odd in &odds {
                for even in evens {
                    let indices = [
                        layouts[0].index(even.pivot, odd.streamed),
                        layouts[1].index(odd.pivot, even.streamed),
                    ];
                    by_weight[doublings(even, odd.ties)].try_push(indices)?;
                }
            }
        }
        Ok(Self { layouts, by_weight })
    }

    /// Costs about two cycles a term.
    pub(super) fn sum(&self, [first, second]: [&[u32]; 2], watch: &Watch<'_>) -> Result<u128> {
        let mut sum = 0;
        for (doublings, terms) in self.by_weight.iter().enumerate() {
            for terms in terms.chunks(1 << 17) {
                watch.poll()?;
                let product = |&[i, j]: &[u32; 2]| {
                    u64::from(first[i as usize]) * u64::from(second[j as usize])
                };
                // Entries are below 2³¹, so four products fit 64 bits.
                let (fours, rest) = terms.as_chunks::<4>();
                let fours = fours.iter().map(|four| four.iter().map(product).sum());
                sum += fours
                    .chain(rest.iter().map(product))
                    .map(u128::from)
                    .sum::<u128>()
                    << doublings;
            }
        }
        Ok(sum)
    }
}
