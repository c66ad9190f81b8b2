//! A random order of the columns that needs no memory, at a few multiplications a column.

use crate::random::Random;

/// The numbers below a bound of at most 2³¹, each once, in a scrambled order.
///
/// A counter runs up to the next power of two through steps that are each one-to-one on numbers
/// of that many bits; results past the bound are dropped.
pub(super) struct Shuffle {
    bound: u32,
    mask: u32,
    shift: u32,
    /// An odd multiplier and an addend for each round.
    keys: [(u32, u32); 4],
    counter: u32,
}

impl Shuffle {
    pub(super) fn new(bound: usize, random: &mut Random) -> Self {
        let range = (bound as u32).next_power_of_two();
        Self {
            bound: bound as u32,
            mask: range - 1,
            shift: range.ilog2() / 2 + 1,
            keys: [(); 4].map(|()| (random.next_u64() as u32 | 1, random.next_u64() as u32)),
            counter: 0,
        }
    }

    /// Writes the next numbers and says how many, perhaps 0; `None` at the end.
    pub(super) fn fill<const N: usize>(&mut self, batch: &mut [u32; N]) -> Option<usize> {
        let steps = (self.mask + 1 - self.counter).min(N as u32);
        for (number, counter) in batch.iter_mut().zip(self.counter..) {
            *number = self.keys.iter().fold(counter, |number, &(times, plus)| {
                let number = number.wrapping_mul(times).wrapping_add(plus) & self.mask;
                number ^ number >> self.shift
            });
        }
        let mut len = 0;
        for index in 0..steps as usize {
            let number = batch[index];
            batch[len] = number;
            len += usize::from(number < self.bound);
        }
        self.counter += steps;
        (steps > 0).then_some(len)
    }
}
