//! Adding matches to the table where they are few: one by one, at about a nanosecond each.
//!
//! Finding the few set bits in many vectors would mispredict a branch at each, so it is done in three
//! passes, none with a branch on the data:
//!
//! 1. The streamed placements that match anything are copied to a list.
//! 2. Those are tested again. The 32-bit words of the results that are not zero are copied to another
//!    list, each with a tag that says where it came from.
//! 3. The lowest bit is peeled off every word in that list, and its entry of the table goes up. The
//!    words that have bits left are kept, and the pass is repeated until there are none.

use super::flat::Flat;
use super::matches::PairTables;
use super::stream::OCTET;
use super::table::{Window, check_entries};
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{MAX_WORDS, Register};

/// The most words in a list.
const MOST_WORDS: usize = 1024;

/// Which entry of the table a bit belongs to: its streamed class times the lanes in a vector, plus its
/// [lane](super::slices::lane_at). A word's tag is that of its bit 0.
#[derive(Clone, Copy)]
struct Tag(u32);

impl Tag {
    /// The tags of the words of a vector of matches.
    #[inline(always)]
    fn of_words<R: Register>(class: u32) -> R {
        let lanes: [u32; MAX_WORDS] = std::array::from_fn(|word| word as u32);
        R::splat32(class * R::BITS as u32) | R::read(&lanes)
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
pub(super) struct SparseTally<const WORDS: usize> {
    /// The streamed placements that have a match.
    matching: Flat<WORDS>,
    /// One list, which is too large for the stack.
    list: Vec<WordList>,
}

impl<const WORDS: usize> SparseTally<WORDS> {
    /// Adds to `table` the matches of a stream with the vector that `tables` were filled from.
    /// `rows` has the table row of each of the vector's lanes.
    #[inline(always)]
    pub(super) fn tally<R: Register, const PAIRS: usize>(
        &mut self,
        tables: &PairTables,
        stream: &Flat<WORDS>,
        rows: &[u16],
        table: &mut Window<'_>,
    ) -> Result<()> {
        if self.list.is_empty() {
            self.list.try_push(WordList::EMPTY)?;
        }
        let list = &mut self.list[0];
        R::outline(
            #[inline(always)]
            || {
                let matcher = tables.matcher::<R, PAIRS>();
                self.matching.select::<R::Narrow, OCTET>(
                    stream,
                    #[inline(always)]
                    move |octet| R::nonzero_among(matcher.test_octet(octet)),
                )
            },
        )?;
        let matcher = tables.matcher::<R, PAIRS>();
        let mut len = 0;
        let mut seen = 0;
        for placement in self.matching.placements() {
            let class = table.columns.of::<PAIRS, WORDS>(placement).into();
            len = list.append::<R>(len, matcher.test(placement), Tag::of_words(class));
            if len > MOST_WORDS - R::WORDS {
                seen |= list.add_to_table::<R>(len, rows, table);
                len = 0;
            }
        }
        check_entries(seen | list.add_to_table::<R>(len, rows, table))
    }
}

impl WordList {
    const EMPTY: Self = Self {
        words: [0; _],
        tags: [0; _],
        peeled: [0; _],
    };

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

    /// Adds 1 to the entry of each bit of the first `len` words, and returns those entries
    /// ORed together.
    #[inline(always)]
    fn add_to_table<R: Register>(
        &mut self,
        mut len: usize,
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
                        *entry += 1;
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
