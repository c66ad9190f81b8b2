//! Finding the few set bits in many vectors, at about a nanosecond each.
//!
//! A loop over each vector's bits would mispredict a branch at every one. So the 32-bit words that are
//! not zero are first copied to a list, each with a [`Tag`] that says where it came from. Then the
//! lowest bit is peeled off every word in the list, and the words that have bits left are kept, until
//! there are none:
//!
//! ```text
//! words      0110  1000  0111        0100  0110        0100
//! peeled     0010  1000  0001        0100  0010        0100
//! ```

use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{MAX_WORDS, Register};

/// The most words in a list.
const MOST_WORDS: usize = 1024;

/// Where a bit came from: its vector's label times the lanes in a vector, plus its
/// [lane](super::slices::lane_at). A word's tag is that of its bit 0.
#[derive(Clone, Copy)]
pub(super) struct Tag(pub u32);

impl Tag {
    /// The tags of the words of a vector.
    #[inline(always)]
    fn of_words<R: Register>(label: u32) -> R {
        let lanes: [u32; MAX_WORDS] = std::array::from_fn(|word| word as u32);
        R::splat32(label * R::BITS as u32) | R::read(&lanes)
    }

    /// The tags of one bit of each word, given those of the words.
    #[inline(always)]
    fn of_bits<R: Register>(tags: R, bits: R) -> R {
        tags | bits.shl32(R::WORDS.ilog2())
    }

    #[inline(always)]
    pub(super) fn lane<R: Register>(self) -> usize {
        self.0 as usize % R::BITS
    }

    #[inline(always)]
    pub(super) fn label<R: Register>(self) -> u32 {
        self.0 / R::BITS as u32
    }
}

/// Holds one list, which is too large for the stack.
#[derive(Default)]
pub(super) struct BoxedWordList(Vec<WordList>);

impl BoxedWordList {
    #[inline(always)]
    pub(super) fn get(&mut self) -> Result<&mut WordList> {
        if self.0.is_empty() {
            self.0.try_push(WordList::EMPTY)?;
        }
        Ok(&mut self.0[0])
    }
}

/// Words, none of them zero. Its length is kept by the caller, in a register. There is room to store a
/// whole vector at its end.
#[repr(align(64))]
pub(super) struct WordList {
    words: [u32; MOST_WORDS + MAX_WORDS],
    tags: [u32; MOST_WORDS + MAX_WORDS],
    /// The tags of the bits that have just been peeled off.
    peeled: [u32; MOST_WORDS],
}

impl WordList {
    const EMPTY: Self = Self {
        words: [0; _],
        tags: [0; _],
        peeled: [0; _],
    };

    /// Whether a list of this length must be emptied before another vector is added.
    #[inline(always)]
    pub(super) fn is_full<R: Register>(len: usize) -> bool {
        len > MOST_WORDS - R::WORDS
    }

    /// Adds a vector to the first `len` words, and returns the new length. The label is below 2²³.
    #[inline(always)]
    pub(super) fn add<R: Register>(&mut self, len: usize, vector: R, label: u32) -> usize {
        self.append(len, vector, Tag::of_words(label))
    }

    /// Appends those of the words that are not zero to the first `len`, and returns the new length.
    #[inline(always)]
    fn append<R: Register>(&mut self, len: usize, words: R, tags: R) -> usize {
        let keep = words.nonzero32();
        // The `%` changes nothing, but shows the compiler that no bounds check is needed.
        let at = len % MOST_WORDS;
        words.compress32(keep).write(&mut self.words[at..]);
        tags.compress32(keep).write(&mut self.tags[at..]);
        len + keep.into().count_ones() as usize
    }

    /// Takes the lowest bit off each of the first `len` words, and returns the [`Tag`]s of those bits.
    /// `len` becomes the number of words that are left.
    #[inline(always)]
    pub(super) fn peel<R: Register>(&mut self, len: &mut usize) -> &[u32] {
        let before = *len;
        R::zero().write(&mut self.words[before..]);
        let mut left = 0;
        // Again the `min` only spares bounds checks.
        for index in 0..before.div_ceil(R::WORDS).min(MOST_WORDS / R::WORDS) {
            let at = index * R::WORDS;
            let words = R::read(&self.words[at..]);
            let tags = R::read(&self.tags[at..]);
            let less_one = words.sub32(R::splat32(1));
            let trailing_zeros = less_one.and_not(words).count_ones32();
            Tag::of_bits(tags, trailing_zeros).write(&mut self.peeled[at..]);
            left = self.append(left, words & less_one, tags);
        }
        *len = left;
        &self.peeled[..before]
    }
}
