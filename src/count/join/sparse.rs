//! Adding matches to the table where they are few: one by one, at about a nanosecond each.
//!
//! Each bit of the pivot's vector may then hold any class, which lets the tree split much further.
//! Finding the few set bits in many vectors would mispredict a branch at each, so it is done in two
//! passes, neither with a branch on the data:
//!
//! 1. The 32-bit words that are not zero are copied to a list, each with a tag that says where it
//!    came from.
//! 2. The lowest bit is peeled off every word in the list, and its entry of the table goes up. The
//!    words that have bits left are kept, and the pass is repeated until there are none.

use super::matches::PairTables;
use super::slices::VECTOR_BITS;
use super::stream::Octets;
use super::table::check_entries;
use crate::board::bits;
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{Bits, Vector};

/// The 32-bit words in a vector.
const WORDS_PER_VECTOR: usize = 8;

/// Octets in one first pass, and the most words that they can leave in a list.
const BATCH: usize = 128;
const MOST_WORDS: usize = WORDS_PER_VECTOR * BATCH;

/// For each place in the pivot's vector, where its row of the table starts.
type RowStarts = [u32; VECTOR_BITS];

/// Which entry of the table a bit belongs to. A word's tag is that of its bit 0, so adding a bit's
/// position gives the bit's own tag.
///
/// ```text
/// bits 8 and up      the streamed class
/// bits 0 to 7        the place in the pivot's vector
/// ```
#[derive(Clone, Copy)]
struct Tag(u32);

impl Tag {
    const CLASS_SHIFT: u32 = 8;

    /// The tags of the eight words of a vector of matches.
    #[inline(always)]
    fn of_words<V: Vector>(class: u16) -> V {
        let places = V::load32(&[0, 32, 64, 96, 128, 160, 192, 224]);
        V::splat32(u32::from(class) << Self::CLASS_SHIFT) | places
    }

    #[inline(always)]
    fn table_index(self, row_starts: &RowStarts) -> usize {
        let place = usize::from(self.0 as u8);
        let class = self.0 >> Self::CLASS_SHIFT;
        (row_starts[place] + class) as usize
    }
}

/// Words of matches, none of them zero. Its length is kept by the caller, in a register. There is
/// room to store a whole vector at its end.
#[derive(Clone)]
struct WordList {
    words: [u32; MOST_WORDS + WORDS_PER_VECTOR],
    tags: [u32; MOST_WORDS + WORDS_PER_VECTOR],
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
    #[inline(always)]
    pub(super) fn tally<V: Vector, const PAIRS: usize>(
        &mut self,
        tables: &PairTables,
        stream: Octets<'_>,
        row_starts: &RowStarts,
        table: &mut [u32],
    ) -> Result<()> {
        let [singles, doubles] = &mut self.lists[..] else {
            unreachable!("room was made")
        };
        let mut seen = 0;
        for start in (0..stream.len()).step_by(BATCH) {
            let batch = stream.part(start, BATCH);
            let matcher = tables.matcher::<PAIRS>(batch);
            let mut singles_len = 0;
            let mut doubles_len = 0;
            for (index, &class) in batch.classes.iter().enumerate() {
                let matches = matcher.test_octet::<V>(index);
                // Add in the eighth placement's matches, with two half adders.
                let ones = matches.ones ^ matches.eighth;
                let carried_twos = matches.ones & matches.eighth;
                let twos = matches.twos ^ carried_twos;
                let carried_fours = matches.twos & carried_twos;

                let tags = Tag::of_words(class);
                singles_len = singles.append(singles_len, ones, tags);
                doubles_len = doubles.append(doubles_len, twos, tags);
                if !(matches.fours | carried_fours).is_zero() {
                    let column = &mut table[usize::from(class)..];
                    seen |= add_fours(
                        &[matches.fours.bits(), carried_fours.bits()],
                        row_starts,
                        column,
                    );
                }
            }
            seen |= singles.add_to_table::<V>(singles_len, 1, row_starts, table);
            seen |= doubles.add_to_table::<V>(doubles_len, 2, row_starts, table);
        }
        check_entries(seen)
    }
}

/// The rare case in which four of an octet match one pivot placement. Adds 4 in the first column of
/// `table` for each set bit, and returns those entries ORed together.
#[cold]
fn add_fours(vectors: &[Bits], row_starts: &RowStarts, table: &mut [u32]) -> u32 {
    let mut seen = 0;
    for vector in vectors {
        for (row_starts, word) in row_starts.chunks(64).zip(vector.0) {
            for bit in bits(word) {
                let entry = &mut table[row_starts[bit] as usize];
                *entry += 4;
                seen |= *entry;
            }
        }
    }
    seen
}

impl WordList {
    /// Appends those of eight words that are not zero to the first `len`, and returns the new length.
    #[inline(always)]
    fn append<V: Vector>(&mut self, len: usize, words: V, tags: V) -> usize {
        let keep = !words.eq32(V::zero()).signs32();
        // The remainder changes nothing, but shows the compiler that no bounds check is needed.
        let at = len % MOST_WORDS;
        let kept_words = words.compress32(keep);
        let kept_tags = tags.compress32(keep);
        kept_words.store32(vector_at(&mut self.words, at));
        kept_tags.store32(vector_at(&mut self.tags, at));
        len + keep.count_ones() as usize
    }

    /// Adds `weight` to the entry of each bit of the first `len` words, and returns those entries
    /// ORed together.
    #[inline(always)]
    fn add_to_table<V: Vector>(
        &mut self,
        mut len: usize,
        weight: u32,
        row_starts: &RowStarts,
        table: &mut [u32],
    ) -> u32 {
        V::outline(
            #[inline(always)]
            move || {
                let mut seen = 0;
                while len > 0 {
                    let left = self.peel::<V>(len);
                    for &tag in &self.peeled[..len] {
                        let entry = &mut table[Tag(tag).table_index(row_starts)];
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
    fn peel<V: Vector>(&mut self, len: usize) -> usize {
        vector_at(&mut self.words, len).fill(0);
        let mut left = 0;
        // Again the `min` only spares bounds checks.
        for index in 0..len.div_ceil(WORDS_PER_VECTOR).min(BATCH) {
            let words = V::load32(&self.words.as_chunks().0[index]);
            let tags = V::load32(&self.tags.as_chunks().0[index]);
            let peeled = tags.add32(trailing_zeros(words));
            peeled.store32(&mut self.peeled.as_chunks_mut().0[index]);
            let without_lowest = words & words.sub32(V::splat32(1));
            left = self.append(left, without_lowest, tags);
        }
        left
    }
}

#[inline(always)]
fn vector_at(words: &mut [u32], at: usize) -> &mut [u32; WORDS_PER_VECTOR] {
    &mut words[at..][..WORDS_PER_VECTOR].as_chunks_mut().0[0]
}

/// The position of the lowest set bit of each word.
#[inline(always)]
fn trailing_zeros<V: Vector>(words: V) -> V {
    let below_lowest = words.sub32(V::splat32(1)).and_not(words);
    // Count those bits in each byte, and add the four counts up in the top byte.
    let by_byte = below_lowest.count_ones8(0);
    let by_two_bytes = by_byte.add32(by_byte.shl32(16));
    by_two_bytes.add32(by_two_bytes.shl32(8)).shr32(24)
}
