//! A join that hands over its matches instead of counting them, for listing. It works as `sparse.rs`
//! does, and costs about two nanoseconds a match.

use super::diagonals::Offset;
use super::flat::Flat;
use super::itemised::Itemised;
use super::matches::Lookups;
use super::pivot::{Pivot, Recipe};
use super::quadrant::{PackedColumns, Quadrant};
use super::set_bits::{BoxedWordList, Tag, WordList};
use super::stream::Stream;
use super::table::{TableRow, Window};
use super::walk::{Tally, Walk};
use crate::error::{Error, Result};
use crate::memory::{self, Buffer, Grow};
use crate::run::Watch;
use crate::simd::{MAX_WORDS, Register, WideKernel};

/// The most queens in either quadrant.
pub(crate) const MOST_PAIRED_QUEENS: usize = PackedColumns::QUEENS_PER_WORD;

const MOST_LANES: usize = 32 * MAX_WORDS;

/// The most streamed placements whose matches are handed over together.
const STREAMED_TOGETHER: usize = 512;

/// A placement of one quadrant, and its class's share of the index of a table's entry.
#[derive(Clone, Copy, Default)]
struct Item {
    /// A nibble for each queen, with the top one's lowest.
    columns: u32,
    index: u32,
}

/// What the [`Tag`] of a match stands for.
#[derive(Clone, Copy)]
pub(crate) struct Sides<'a> {
    /// By lane, and by label.
    pivot: &'a [Item; MOST_LANES],
    streamed: &'a [Item; STREAMED_TOGETHER],
}

impl Sides<'_> {
    /// The pivot's placement and the streamed one. The `%` only spares a bounds check.
    #[inline(always)]
    fn items<R: Register>(&self, tag: u32) -> (&Item, &Item) {
        let label = Tag(tag).label::<R>() as usize % STREAMED_TOGETHER;
        (&self.pivot[Tag(tag).lane::<R>()], &self.streamed[label])
    }

    /// The entry that a count would add the match to.
    #[inline(always)]
    pub(crate) fn entry<R: Register>(self, tag: u32) -> usize {
        let (pivot, streamed) = self.items::<R>(tag);
        (pivot.index + streamed.index) as usize
    }

    /// A nibble for each queen's column: the pivot's in the low word, and the top queen's lowest.
    #[inline(always)]
    pub(crate) fn columns<R: Register>(self, tag: u32) -> u64 {
        let (pivot, streamed) = self.items::<R>(tag);
        u64::from(streamed.columns) << 32 | u64::from(pivot.columns)
    }
}

/// What is to be done with the matches. Mark its methods `#[inline(always)]`.
pub(crate) trait PairSink {
    /// Whether nearly every streamed placement has a match in every vector.
    const HAS_MANY_MATCHES: bool;

    fn take<R: Register>(&mut self, tags: &[u32], sides: Sides<'_>) -> Result<()>;

    /// Called after the last.
    fn finish<R: Register>(&mut self) -> Result<()> {
        Ok(())
    }
}

/// A pivot that remembers its placements.
pub(crate) struct ItemPivot {
    items: Vec<Item>,
    /// One for each [`Itemised::MOST_AT_ONCE`] items. Its rows are those items.
    pivots: Vec<Pivot>,
}

impl ItemPivot {
    /// The recipe must be for a sparse pivot.
    pub(crate) fn new(
        quadrant: Quadrant<'_>,
        rows: &[TableRow],
        recipe: Recipe,
        watch: &Watch<'_>,
    ) -> Result<Self> {
        let classes = memory::collect(rows.iter().map(|row| row.class))?;
        let placements = Itemised::new(quadrant, &classes, recipe.backend, watch)?;
        let mut items = memory::filled(placements.len(), Item::default())?;
        for row in rows {
            for placement in placements.of_class(row.class) {
                items[placement] = Item {
                    columns: placements.packed_columns(placement).word(0),
                    index: row.start,
                };
            }
        }
        let mut pivots = Vec::new();
        for first in (0..items.len()).step_by(Itemised::MOST_AT_ONCE) {
            let end = items.len().min(first + Itemised::MOST_AT_ONCE);
            // Listing fills no table: a row's number only names a placement.
            let row_len = 0;
            pivots.try_push(placements.pivot(first..end, row_len, recipe, watch)?)?;
        }
        Ok(Self { items, pivots })
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + self.pivots.iter().map(Pivot::bytes).sum::<usize>()
    }
}

/// Memory that one thread's joins reuse.
#[derive(Default)]
pub(crate) struct PairScratch {
    lookups: Lookups,
    levels: Vec<Flat<1>>,
    lists: Lists,
}

#[derive(Default)]
struct Lists {
    /// The streamed placements that have a match.
    matching: Flat<1>,
    /// Room for both arrays of [`Sides`].
    items: Buffer<Item>,
    words: BoxedWordList,
}

/// Gives a sink every pair of placements that shares no diagonal.
pub(crate) struct PairJoin<'a, S> {
    pub pivot: &'a ItemPivot,
    pub stream: &'a Stream,
    pub offset: Offset,
    /// How far apart the entries of neighbouring streamed classes lie.
    pub column_step: u32,
    pub sink: &'a mut S,
    pub scratch: &'a mut PairScratch,
    pub watch: &'a Watch<'a>,
}

impl<S: PairSink> WideKernel for PairJoin<'_, S> {
    type Output = Result<()>;

    fn run<R: Register>(self) -> Result<()> {
        let PairScratch {
            lookups,
            levels,
            lists,
        } = self.scratch;
        let items = self.pivot.items.chunks(Itemised::MOST_AT_ONCE);
        for (pivot, items) in self.pivot.pivots.iter().zip(items) {
            let mut tally = PairTally {
                items,
                column_step: self.column_step,
                sink: &mut *self.sink,
                lists,
            };
            let no_entries = &mut [];
            let mut walk = Walk::new::<R>(
                pivot,
                self.stream,
                self.offset,
                lookups,
                no_entries,
                self.watch,
            )?;
            walk.run::<R, _>(self.stream.octets(), &mut tally, levels)?;
        }
        self.sink.finish::<R>()
    }
}

struct PairTally<'a, S> {
    /// The pivot's, by row.
    items: &'a [Item],
    column_step: u32,
    sink: &'a mut S,
    lists: &'a mut Lists,
}

impl<S: PairSink> Tally for PairTally<'_, S> {
    type Level = Flat<1>;

    fn add<R: Register>(
        &mut self,
        lookups: &Lookups,
        stream: &Flat<1>,
        rows: &[u16],
        table: &mut Window<'_>,
    ) -> Result<()> {
        R::outline(
            #[inline(always)]
            || match lookups.in_use {
                3 => self.find_pairs::<R, 3>(lookups, stream, rows, table),
                _ => self.find_pairs::<R, 4>(lookups, stream, rows, table),
            },
        )
    }
}

impl<S: PairSink> PairTally<'_, S> {
    #[inline(always)]
    fn find_pairs<R: Register, const LOOKUPS: usize>(
        &mut self,
        lookups: &Lookups,
        stream: &Flat<1>,
        rows: &[u16],
        table: &Window<'_>,
    ) -> Result<()> {
        let Lists {
            matching,
            items,
            words,
        } = self.lists;
        let words = words.get()?;
        items.try_resize(MOST_LANES + STREAMED_TOGETHER, Item::default())?;
        let (by_lane, by_label) = items.split_first_chunk_mut().expect("there is room");
        let by_label: &mut [Item; STREAMED_TOGETHER] = by_label.try_into().expect("it is the rest");
        for (item, &row) in by_lane.iter_mut().zip(rows) {
            *item = self.items[usize::from(row)];
        }

        let matching = if S::HAS_MANY_MATCHES {
            stream
        } else {
            matching.keep_matching::<R, LOOKUPS>(stream, lookups)?;
            matching
        };
        let matcher = lookups.matcher::<R, LOOKUPS>();
        let mut placements = matching.placements().peekable();
        while placements.peek().is_some() {
            let mut len = 0;
            for ((label, item), placement) in (0..).zip(&mut *by_label).zip(&mut placements) {
                *item = Item {
                    columns: *placement[0],
                    index: self.column_step * u32::from(table.columns.of::<LOOKUPS, 1>(placement)),
                };
                len = words.add::<R>(len, matcher.test(placement), label);
                if WordList::is_full::<R>(len) {
                    break;
                }
            }
            let sides = Sides {
                pivot: by_lane,
                streamed: by_label,
            };
            R::outline(
                #[inline(always)]
                || {
                    while len > 0 {
                        self.sink.take::<R>(words.peel::<R>(&mut len), sides)?;
                    }
                    Ok::<(), Error>(())
                },
            )?;
        }
        Ok(())
    }
}
