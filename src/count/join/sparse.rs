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
use super::stream::Octets;
use super::table::check_entries;
use crate::board::bits;
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{MAX_WORDS, Register};

/// The most words that one first pass may leave in a list.
const MOST_WORDS: usize = 1024;

/// Which entry of the table a bit belongs to: its streamed class times the bits in a vector, plus its
/// place in the vector. A word's tag is that of its bit 0, so adding a bit's position gives the bit's
/// own tag.
#[derive(Clone, Copy)]
struct Tag(u32);

impl Tag {
    /// The tags of the words of a vector of matches.
    #[inline(always)]
    fn of_words<R: Register>(class: u16) -> R {
        let places: [u32; MAX_WORDS] = std::array::from_fn(|word| 32 * word as u32);
        R::splat32(u32::from(class) * R::BITS as u32) | R::read(&places)
    }

    #[inline(always)]
    fn table_index<R: Register>(self, row_starts: &[u32]) -> usize {
        let place = self.0 as usize % R::BITS;
        let class = self.0 / R::BITS as u32;
        (row_starts[place] + class) as usize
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
    /// `row_starts` has the table row of each of the vector's places.
    #[inline(always)]
    pub(super) fn tally<R: Register, const PAIRS: usize>(
        &mut self,
        tables: &PairTables,
        stream: Octets<'_>,
        row_starts: &[u32],
        table: &mut [u32],
    ) -> Result<()> {
        let [singles, doubles] = &mut self.lists[..] else {
            unreachable!("room was made")
        };
        let mut seen = 0;
        let batch_len = MOST_WORDS / R::WORDS;
        for start in (0..stream.len()).step_by(batch_len) {
            let batch = stream.part(start, batch_len);
            let matcher = tables.matcher::<R, PAIRS>(batch);
            let mut singles_len = 0;
            let mut doubles_len = 0;
            for (index, &class) in batch.classes.iter().enumerate() {
                let matches = matcher.test_octet::<R>(index);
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
                    for fours in [matches.fours, carried_fours] {
                        let mut words = [0; MAX_WORDS];
                        fours.write(&mut words);
                        seen |= add_fours(&words, row_starts, column);
                    }
                }
            }
            seen |= singles.add_to_table::<R>(singles_len, 1, row_starts, table);
            seen |= doubles.add_to_table::<R>(doubles_len, 2, row_starts, table);
        }
        check_entries(seen)
    }
}

/// The rare case in which four of an octet match one pivot placement. Adds 4 in the first column of
/// `table` for each set bit, and returns those entries ORed together.
#[cold]
fn add_fours(words: &[u32], row_starts: &[u32], table: &mut [u32]) -> u32 {
    let mut seen = 0;
    for (row_starts, &word) in row_starts.chunks(32).zip(words) {
        for bit in bits(word.into()) {
            let entry = &mut table[row_starts[bit] as usize];
            *entry += 4;
            seen |= *entry;
        }
    }
    seen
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
        row_starts: &[u32],
        table: &mut [u32],
    ) -> u32 {
        R::outline(
            #[inline(always)]
            move || {
                let row_starts = &row_starts[..R::BITS];
                let mut seen = 0;
                while len > 0 {
                    let left = self.peel::<R>(len);
                    for &tag in &self.peeled[..len] {
                        let entry = &mut table[Tag(tag).table_index::<R>(row_starts)];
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
            tags.add32(trailing_zeros).write(&mut self.peeled[at..]);
            left = self.append(left, words & less_one, tags);
        }
        left
    }
}
