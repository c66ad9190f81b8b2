//! Finds the pairs of half placements that share no diagonal, testing 256 pairs in about 4 ns.
//!
//! One half is *tabulated*, in groups of eight placements: for each square of the other half, a byte
//! says which of the eight attack it. The other is *streamed*, in blocks of 32: for each row, a
//! vector has their columns. So one byte look-up a row tests a block against a group:
//!
//! ```text
//! clashes  =  row 0's bytes [the block's columns in row 0]  |  row 1's bytes [ … row 1]  |  …
//! ```
//!
//! Each bit that is still clear is a solution. They are few, so as in `split/join/sparse.rs` they are
//! gathered in two passes, neither with a branch on the data. The first keeps the 32-bit words that
//! have one, and the second peels a solution off every word until none is left.

use super::batch::{Batch, HalfList};
use super::block::{BLOCK, bytes_past, columns_by_row, distance_of_byte};
use super::cut::{MAX_HALF, Path, Sides};
use super::threats::{BySquare, GROUP, Threats};
use crate::list::crew::{Halt, TaskResult};
use crate::list::lanes::{LANE_NUMBERS, LANES, splat8, store};
use crate::list::parts::budget::{Budget, Found};
use crate::list::parts::part::Key;
use crate::simd::Vector;

/// A word of clashes with no solution in it.
const ALL_CLASH: u32 = u32::MAX;

/// The placements of one half on each set of a batch.
#[derive(Clone, Copy)]
pub(super) struct Grouped<'a> {
    list: &'a HalfList,
    batch: &'a Batch,
}

impl<'a> Grouped<'a> {
    pub(super) fn new(list: &'a HalfList, batch: &'a Batch) -> Self {
        Self { list, batch }
    }
}

/// Which pairs a word of clashes is about. Each of its bytes is a streamed placement, and each bit of
/// that a placement of the group.
///
/// ```text
/// bits 18 and up     the number of the group
/// bits 0 to 17       the index of the streamed placement in the lowest byte
/// ```
#[derive(Clone, Copy)]
struct Tag(u32);

impl Tag {
    const GROUP_SHIFT: u32 = 18;
    const MAX_GROUPS: usize = 1 << (u32::BITS - Self::GROUP_SHIFT);
    const MAX_STREAMED: usize = 1 << Self::GROUP_SHIFT;

    /// Adding this moves a tag to the next group.
    const ONE_GROUP: u32 = 1 << Self::GROUP_SHIFT;

    /// The tags of the eight words of a group's clashes with the block that begins at `start`.
    #[inline(always)]
    fn of_words<V: Vector>(group: usize, start: usize) -> V {
        let first = (group << Self::GROUP_SHIFT | start) as u32;
        V::splat32(first).add32(V::load32(&LANE_NUMBERS))
    }

    /// The indices of the two placements that one bit of the word is about.
    #[inline(always)]
    fn pair(self, bit: usize) -> Sides<usize> {
        let group = (self.0 >> Self::GROUP_SHIFT) as usize;
        let in_lowest_byte = self.0 as usize % Self::MAX_STREAMED;
        Sides {
            tabulated: GROUP * group + bit % GROUP,
            streamed: in_lowest_byte + distance_of_byte(bit / GROUP),
        }
    }
}

/// Buffers, kept from part to part.
#[derive(Debug, Default)]
pub(super) struct Pairer {
    /// For each group.
    tables: Vec<BySquare>,
    /// The words of clashes that have a solution, and the [`Tag`] of each.
    words: Vec<u32>,
    tags: Vec<u32>,
}

impl Pairer {
    /// Pairs the tabulated placements on each set with the streamed ones on the set at the same place
    /// in their batch, and appends the `key` of each pair that fits. No tabulated set may be empty.
    #[inline(always)]
    pub(super) fn pair<V: Vector>(
        &mut self,
        threats: &Threats,
        sides: Sides<Grouped<'_>>,
        key: impl Fn(Sides<Path>) -> Key,
        found: &mut Found,
        budget: &mut Budget<'_>,
    ) -> TaskResult<()> {
        let tabulated = sides.tabulated.list;
        let streamed = sides.streamed.list;
        let groups = tabulated.len.div_ceil(GROUP);
        if streamed.len + BLOCK > Tag::MAX_STREAMED || groups >= Tag::MAX_GROUPS {
            return Err(Halt::TooLarge);
        }
        budget.fit(&mut self.tables, groups)?;
        V::outline(
            #[inline(always)]
            || threats.tabulate::<V>(tabulated, &mut self.tables[..groups]),
        );

        let first_pass = match threats.streamed_rows {
            ..=6 => Self::keep_words::<V, 6>,
            7 => Self::keep_words::<V, 7>,
            _ => Self::keep_words::<V, MAX_HALF>,
        };
        let mut count = first_pass(self, sides, budget)?;

        let paths = Sides {
            tabulated: &tabulated.paths[..],
            streamed: &streamed.paths[..],
        };
        while count > 0 {
            count = self.peel(paths, &key, found.append(count, budget)?);
        }
        Ok(())
    }

    /// Tests every pair, fills `words` and `tags`, and returns how many there are. `ROWS` is at least
    /// the number of streamed rows.
    #[inline(always)]
    fn keep_words<V: Vector, const ROWS: usize>(
        &mut self,
        sides: Sides<Grouped<'_>>,
        budget: &mut Budget<'_>,
    ) -> TaskResult<usize> {
        V::outline(
            #[inline(always)]
            move || {
                let mut count = 0;
                for set in 0..sides.streamed.batch.len {
                    let tabulated = sides.tabulated.batch.range(set);
                    let streamed = sides.streamed.batch.range(set);
                    let first_group = tabulated.start / GROUP;
                    let last_group = (tabulated.end - 1) / GROUP;
                    let tables = &self.tables[first_group..=last_group];

                    let blocks = (streamed.end - streamed.start).div_ceil(BLOCK);
                    let room = count as usize + LANES * tables.len() * blocks;
                    budget.fit(&mut self.words, room)?;
                    budget.fit(&mut self.tags, room)?;
                    let mut kept = KeptWords {
                        words: &mut self.words[..room],
                        tags: &mut self.tags[..room],
                        len: count,
                    };

                    // Groups and blocks reach into the neighbouring sets, whose pairs must count as
                    // clashes.
                    let before_first: V = splat8(!(0xff << (tabulated.start % GROUP)));
                    let after_last: V = splat8(0xfe << ((tabulated.end - 1) % GROUP));
                    let mut start = streamed.start;
                    while start < streamed.end {
                        let columns = columns_by_row::<V>(&sides.streamed.list.paths, start);
                        let columns = &columns[..ROWS];
                        let past_end: V = bytes_past(streamed.end - start);
                        let mut tags: V = Tag::of_words(first_group, start);
                        let mut foreign = past_end | before_first;
                        for table in &tables[..tables.len() - 1] {
                            kept.append(clashes(columns, table) | foreign, tags);
                            foreign = past_end;
                            tags = tags.add32(V::splat32(Tag::ONE_GROUP));
                        }
                        let last_table = &tables[tables.len() - 1];
                        kept.append(clashes(columns, last_table) | foreign | after_last, tags);
                        start += BLOCK;
                    }
                    count = kept.len;
                }
                Ok(count as usize)
            },
        )
    }

    /// Takes one solution from each of the first `solutions.len()` words. Moves the words that have
    /// more to the front, and returns how many those are.
    #[inline(always)]
    fn peel(
        &mut self,
        paths: Sides<&[Path]>,
        key: &impl Fn(Sides<Path>) -> Key,
        solutions: &mut [Key],
    ) -> usize {
        let words = &mut self.words[..solutions.len()];
        let tags = &mut self.tags[..solutions.len()];
        let mut left = 0;
        for (index, solution) in solutions.iter_mut().enumerate() {
            let word = words[index];
            let tag = tags[index];
            let pair = Tag(tag).pair(word.trailing_ones() as usize);
            *solution = key(Sides {
                tabulated: paths.tabulated[pair.tabulated],
                streamed: paths.streamed[pair.streamed],
            });
            let with_that_bit_set = word | word.wrapping_add(1);
            words[left] = with_that_bit_set;
            tags[left] = tag;
            left += usize::from(with_that_bit_set != ALL_CLASH);
        }
        left
    }
}

/// For each placement of a block, a byte with a bit for each placement of a group that attacks it.
#[inline(always)]
fn clashes<V: Vector>(columns_by_row: &[V], table: &BySquare) -> V {
    let mut clashes = V::zero();
    for (columns, attackers) in columns_by_row.iter().zip(table.rows()) {
        clashes = clashes | columns.lookup8(attackers);
    }
    clashes
}

/// The end of the lists of words and tags, with room for whole vectors.
struct KeptWords<'a> {
    words: &'a mut [u32],
    tags: &'a mut [u32],
    len: u32,
}

impl KeptWords<'_> {
    /// Appends those of eight words that have a solution.
    #[inline(always)]
    fn append<V: Vector>(&mut self, clashes: V, tags: V) {
        let keep = !clashes.eq32(V::splat32(ALL_CLASH)).signs32();
        store(clashes.compress32(keep), self.words, self.len);
        store(tags.compress32(keep), self.tags, self.len);
        self.len += keep.count_ones();
    }
}
