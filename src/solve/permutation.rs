//! A pseudorandom permutation of the columns that needs no memory, at a few multiplications a column.

use crate::random::Random;

/// The numbers below a bound of at most 2³¹, each once, in a scrambled order.
///
/// A counter runs up to the next power of two, through rounds of multiply and xorshift that are
/// each one-to-one on numbers of that many bits. Results past the bound are dropped.
pub(super) struct Permutation {
    bound: u32,
    /// One less than the power of two.
    mask: u32,
    shift: u32,
    rounds: [Round; 4],
    counter: u32,
}

#[derive(Clone, Copy)]
struct Round {
    /// Odd, so that multiplying loses nothing.
    multiplier: u32,
    addend: u32,
}

impl Permutation {
    pub(super) fn new(bound: usize, random: &mut Random) -> Self {
        let range = (bound as u32).next_power_of_two();
        Self {
            bound: bound as u32,
            mask: range - 1,
            shift: range.ilog2() / 2 + 1,
            rounds: std::array::from_fn(|_| Round {
                multiplier: random.next_u64() as u32 | 1,
                addend: random.next_u64() as u32,
            }),
            counter: 0,
        }
    }

    /// Writes the next numbers and says how many, perhaps 0; `None` at the end.
    pub(super) fn fill<const N: usize>(&mut self, batch: &mut [u32; N]) -> Option<usize> {
        let steps = (self.mask + 1 - self.counter).min(N as u32);
        for (number, counter) in batch.iter_mut().zip(self.counter..) {
            *number = self.scramble(counter);
        }
        // Keep those below the bound, without a branch.
        let mut len = 0;
        for index in 0..steps as usize {
            let number = batch[index];
            batch[len] = number;
            len += usize::from(number < self.bound);
        }
        self.counter += steps;
        (steps > 0).then_some(len)
    }

    #[inline]
    fn scramble(&self, mut number: u32) -> u32 {
        for Round { multiplier, addend } in self.rounds {
            number = number.wrapping_mul(multiplier).wrapping_add(addend) & self.mask;
            number ^= number >> self.shift;
        }
        number
    }
}
