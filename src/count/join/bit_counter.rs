//! A positional population count: for each of the 64 bits, how many words have it set.
//!
//! The counters are bytes, packed eight to a word, so one addition advances eight of them. They are
//! emptied into wide totals before any can overflow.

/// Bit 0 of every byte.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

pub(super) struct BitCounter {
    /// Byte b of `recent[i]` counts bit i of byte b of the words.
    recent: [u64; 8],
    recent_words: u8,
    earlier: [usize; 64],
}

impl BitCounter {
    /// Counts the bits of all the words.
    #[inline]
    pub(super) fn count(words: impl Iterator<Item = u64>) -> [usize; 64] {
        let mut counter = Self::starting_from([0; 64]);
        words.for_each(|word| counter.add(word));
        counter.totals()
    }

    fn starting_from(earlier: [usize; 64]) -> Self {
        Self {
            recent: [0; 8],
            recent_words: 0,
            earlier,
        }
    }

    #[inline]
    fn add(&mut self, word: u64) {
        self.recent = std::array::from_fn(|bit| self.recent[bit] + (word >> bit & LOW_BITS));
        self.recent_words += 1;
        if self.recent_words == u8::MAX {
            *self = Self::starting_from(self.totals());
        }
    }

    fn totals(&self) -> [usize; 64] {
        std::array::from_fn(|bit| {
            let recent = self.recent[bit % 8].to_le_bytes()[bit / 8];
            self.earlier[bit] + usize::from(recent)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::BitCounter;

    #[test]
    fn counts_each_bit_past_the_range_of_a_byte() {
        let mut rng = fastrand::Rng::with_seed(1);
        let words = Vec::from_iter((0..1000).map(|_| rng.u64(..) | 1 << 63));
        let expected = |bit| words.iter().filter(|&word| word >> bit & 1 == 1).count();
        assert_eq!(
            BitCounter::count(words.iter().copied()),
            std::array::from_fn(expected)
        );
    }
}
