//! Adding matches to the table where they are few: one by one, at about a nanosecond each.
//!
//! Finding the few set bits in many vectors would mispredict a branch at each, so it is done in two
//! passes, neither with a branch on the data:
//!
//! 1. The 32-bit words that are not zero are copied to a list, each with a tag that says where it
//!    came from.
//! 2. The lowest bit is peeled off every word in the list, and its entry of the table goes up. The
//!    words that have bits left are kept, and the pass is repeated until there are none.

use super::matches::{Counts, PairTables};
use super::stream::Octets;
use super::table::{Window, check_entries};
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{MAX_WORDS, Register};

/// The most words that one first pass may leave in a list.
const MOST_WORDS: usize = 1024;

/// Which entry of the table a bit belongs to: its streamed class times the lanes in a vector, plus its
/// [lane](super::slices::lane_at). A word's tag is that of its bit 0.
#[derive(Clone, Copy)]
struct Tag(u32);

impl Tag {
    /// The tags of the words of a vector of matches.
    #[inline(always)]
    fn of_words<R: Register>(class: u16) -> R {
        let lanes: [u32; MAX_WORDS] = std::array::from_fn(|word| word as u32);
        R::splat32(u32::from(class) * R::BITS as u32) | R::read(&lanes)
    }

    /// The tags of one bit of each word, given those of the words.
    #[inline(always)]
    fn of_bits<R: Register>(tags: R, bits: R) -> R {
        tags | bits.shl32(R::WORDS.ilog2())
    }

    #[inline(always)]
    fn table_index<R: Register>(self, rows: &[u16], row_starts: &[u32]) -> usize {
        let lane = self.0 as usize % R::BITS;
        let class = self.0 / R::BITS as u32;
        (row_starts[usize::from(rows[lane])] + class) as usize
    }
}

/// Words of matches, none of them zero. Its length is kept by the caller, in a register. There is
/// room to store a whole vector at its end.
#[derive(Clone)]
#[repr(align(64))]
struct WordList {
    words: [u32; MOST_WORDS + MAX_WORDS],
    tags: [u32; MOST_WORDS + MAX_WORDS],
    /// The tags of the bits that have just been peeled off.
    peeled: [u32; MOST_WORDS],
}

#[derive(Default)]
pub(super) struct SparseTally {
    /// Two lists: of bits that stand for one match, and for two. They are too large for the stack.
    lists: Vec<WordList>,
}

impl SparseTally {
    pub(super) fn make_room(&mut self) -> Result<()> {
        if !self.lists.is_empty() {
            return Ok(());
        }
        let empty = WordList {
            words: [0; _],
            tags: [0; _],
            peeled: [0; _],
        };
        self.lists.try_resize(2, empty)
    }

    /// Adds to `table` the matches of a stream with the vector that `tables` were filled from.
    /// `rows` has the table row of each of the vector's lanes.
    #[inline(always)]
    pub(super) fn tally<R: Register, const PAIRS: usize>(
        &mut self,
        tables: &PairTables,
        stream: Octets<'_>,
        rows: &[u16],
        table: &mut Window<'_>,
    ) -> Result<()> {
        let [singles, doubles] = &mut self.lists[..] else {
            unreachable!("room was made")
        };
        for batch in stream.chunks(MOST_WORDS / R::WORDS) {
            let matcher = tables.matcher::<R, PAIRS>(batch);
            let mut singles_len = 0;
            let mut doubles_len = 0;
            for (index, &class) in batch.classes.iter().enumerate() {
                let mut counts = Counts::zero();
                counts.add(matcher.test_octet::<R>(index));
                let tags = Tag::of_words(class);
                singles_len = singles.append(singles_len, counts.ones, tags);
                doubles_len = doubles.append(doubles_len, counts.twos, tags);
                if !(counts.fours | counts.eights).is_zero() {
                    for (lanes, amount) in [(counts.fours, 4), (counts.eights, 8)] {
                        let mut words = [0; MAX_WORDS];
                        lanes.write(&mut words);
                        table.add_to_lanes(&words[..R::WORDS], rows, class.into(), amount)?;
                    }
                }
            }
            let seen = singles.add_to_table::<R>(singles_len, 1, rows, table)
                | doubles.add_to_table::<R>(doubles_len, 2, rows, table);
            check_entries(seen)?;
        }
        Ok(())
    }
}

impl WordList {
    /// Appends those of the words that are not zero to the first `len`, and returns the new length.
    #[inline(always)]
    fn append<R: Register>(&mut self, len: usize, words: R, tags: R) -> usize {
        let keep = words.nonzero32();
        // The remainder changes nothing, but shows the compiler that no bounds check is needed.
        let at = len % MOST_WORDS;
        words.compress32(keep).write(&mut self.words[at..]);
        tags.compress32(keep).write(&mut self.tags[at..]);
        len + keep.into().count_ones() as usize
    }

    /// Adds `weight` to the entry of each bit of the first `len` words, and returns those entries
    /// ORed together.
    #[inline(always)]
    fn add_to_table<R: Register>(
        &mut self,
        mut len: usize,
        weight: u32,
        rows: &[u16],
        table: &mut Window<'_>,
    ) -> u32 {
        R::outline(
            #[inline(always)]
            move || {
                let rows = &rows[..R::BITS];
                let row_starts = table.row_starts;
                let entries = &mut *table.entries;
                let mut seen = 0;
                while len > 0 {
                    let left = self.peel::<R>(len);
                    for &tag in &self.peeled[..len] {
                        let entry = &mut entries[Tag(tag).table_index::<R>(rows, row_starts)];
                        *entry += weight;
                        seen |= *entry;
                    }
                    len = left;
                }
                seen
            },
        )
    }

    /// Moves the lowest bit of each of the first `len` words to `peeled`, and returns how many words
    /// are left.
    #[inline(always)]
    fn peel<R: Register>(&mut self, len: usize) -> usize {
        R::zero().write(&mut self.words[len..]);
        let mut left = 0;
        // Again the `min` only spares bounds checks.
        for index in 0..len.div_ceil(R::WORDS).min(MOST_WORDS / R::WORDS) {
            let at = index * R::WORDS;
            let words = R::read(&self.words[at..]);
            let tags = R::read(&self.tags[at..]);
            let less_one = words.sub32(R::splat32(1));
            let trailing_zeros = less_one.and_not(words).count_ones32();
            Tag::of_bits(tags, trailing_zeros).write(&mut self.peeled[at..]);
            left = self.append(left, words & less_one, tags);
        }
        left
    }
}
