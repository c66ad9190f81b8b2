//! Counting matches where they are few: one by one, so that each bit of the pivot's vector may hold
//! any class, and the tree can split that much further. One pass keeps the words that have a match
//! and another peels off their bits, neither with a branch on the data. A match costs about a
//! nanosecond.

use super::matches::{Matches, PairTables};
use super::stream::Octets;
use crate::board::bits;
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{Bits, Vector};

/// Octets between two passes, and the most words that they can leave.
const BATCH: usize = 128;
const WORDS: usize = 8 * BATCH;

/// Words of matches, none of them zero.
#[derive(Clone)]
struct Words {
    words: [u32; WORDS + 8],
    /// For each word: its streamed class times 256, plus the place of its bit 0 within the vector.
    tags: [u32; WORDS + 8],
    /// The same for the bits just peeled off.
    peeled: [u32; WORDS],
}

/// The words whose bits count once, and those whose bits count twice.
#[derive(Default)]
pub(super) struct Sparse(Vec<Words>);

impl Sparse {
    pub(super) fn make_room(&mut self) -> Result<()> {
        if self.0.is_empty() {
            self.0.try_resize(
                2,
                Words {
                    words: [0; _],
                    tags: [0; _],
                    peeled: [0; _],
                },
            )
        } else {
            Ok(())
        }
    }

    /// Adds to `table` the matches of a vector whose bits belong to the table rows that begin at
    /// `starts`. Returns whether any entry has reached 2³¹.
    #[inline(always)]
    pub(super) fn tally<V: Vector, const PAIRS: usize>(
        &mut self,
        tables: &PairTables,
        stream: Octets<'_>,
        starts: &[u32; 256],
        table: &mut [u32],
    ) -> bool {
        let [once, twice] = &mut self.0[..] else {
            unreachable!("room was made")
        };
        let (places, mut seen) = (V::load32(&[0, 32, 64, 96, 128, 160, 192, 224]), 0);
        for start in (0..stream.len()).step_by(BATCH) {
            let batch = stream.part(start, BATCH);
            let (tests, mut lens) = (tables.test::<PAIRS>(batch), [0; 2]);
            for (index, &class) in batch.classes.iter().enumerate() {
                let Matches::<V> {
                    last,
                    ones,
                    twos,
                    fours,
                } = tests.octet(index);
                let (carry, tags) = (ones & last, V::splat32(u32::from(class) << 8) | places);
                lens[0] = once.keep(lens[0], ones ^ last, tags);
                lens[1] = twice.keep(lens[1], twos ^ carry, tags);
                if !(fours | (twos & carry)).is_zero() {
                    seen |= add_fours(
                        [fours.bits(), (twos & carry).bits()],
                        starts,
                        &mut table[usize::from(class)..],
                    );
                }
            }
            seen |= once.add::<V>(lens[0], 1, starts, table)
                | twice.add::<V>(lens[1], 2, starts, table);
        }
        seen >> 31 != 0
    }
}

/// Adds 4 to the entry of each set bit, and returns those entries ORed together.
#[cold]
fn add_fours(vectors: [Bits; 2], starts: &[u32; 256], table: &mut [u32]) -> u32 {
    let mut seen = 0;
    for (starts, word) in vectors
        .iter()
        .flat_map(|vector| starts.chunks(64).zip(vector.0))
    {
        for bit in bits(word) {
            table[starts[bit] as usize] += 4;
            seen |= table[starts[bit] as usize];
        }
    }
    seen
}

impl Words {
    /// Appends the words that are not zero to the first `len`, and returns the new length.
    #[inline(always)]
    fn keep<V: Vector>(&mut self, len: usize, words: V, tags: V) -> usize {
        let (keep, at) = (!words.eq32(V::zero()).signs32(), len % WORDS);
        words
            .compress32(keep)
            .store32(&mut self.words[at..][..8].as_chunks_mut().0[0]);
        tags.compress32(keep)
            .store32(&mut self.tags[at..][..8].as_chunks_mut().0[0]);
        len + keep.count_ones() as usize
    }

    /// Adds `weight` to the entry of each bit of the first `len` words, and returns those entries
    /// ORed together.
    #[inline(always)]
    fn add<V: Vector>(
        &mut self,
        mut len: usize,
        weight: u32,
        starts: &[u32; 256],
        table: &mut [u32],
    ) -> u32 {
        V::outline(
            #[inline(always)]
            move || {
                let mut seen = 0;
                while len > 0 {
                    let left = self.peel::<V>(len);
                    for &tag in &self.peeled[..len] {
                        let entry =
                            &mut table[(starts[usize::from(tag as u8)] + (tag >> 8)) as usize];
                        *entry += weight;
                        seen |= *entry;
                    }
                    len = left;
                }
                seen
            },
        )
    }

    /// Takes the lowest bit off each of the first `len` words, and returns how many are left.
    #[inline(always)]
    fn peel<V: Vector>(&mut self, len: usize) -> usize {
        self.words[len..][..8].fill(0);
        let mut left = 0;
        for index in 0..len.div_ceil(8).min(BATCH) {
            let (words, tags) = (
                V::load32(&self.words.as_chunks().0[index]),
                V::load32(&self.tags.as_chunks().0[index]),
            );
            let less = words.sub32(V::splat32(1));
            let zeros = less.and_not(words).count_ones8(0);
            let zeros = zeros.add32(zeros.shl32(16));
            tags.add32(zeros.add32(zeros.shl32(8)).shr32(24))
                .store32(&mut self.peeled.as_chunks_mut().0[index]);
            left = self.keep(left, words & less, tags);
        }
        left
    }
}
