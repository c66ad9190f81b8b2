//! Sorts a part's solutions: a least-significant-digit radix sort on the first nine rows, which few
//! solutions share, and then an insertion sort. About 10 ns a key.

use super::budget::{Attempt, Budget};
use super::part::Key;
use crate::simd::prefetch;

const DIGIT_BITS: u32 = 12;
const DIGITS: usize = 1 << DIGIT_BITS;
const PASSES: usize = 3;
/// Below this, clearing the counters costs more than comparing.
const RADIX_FROM: usize = 1000;
/// In keys: most of a cache line.
const PREFETCH_AHEAD: usize = 6;
/// The insertion sort gives up beyond this.
const MOST_MOVES_PER_KEY: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Sorter {
    spare: Vec<Key>,
    counters: Vec<u32>,
}

impl Sorter {
    pub(super) fn sort(&mut self, keys: &mut [Key], budget: &mut Budget<'_>) -> Attempt<()> {
        if keys.len() < RADIX_FROM {
            keys.sort_unstable();
            return Ok(());
        }
        budget.fit(&mut self.spare, keys.len())?;
        budget.fit(&mut self.counters, PASSES * DIGITS)?;
        self.counters.fill(0);
        let spare = &mut self.spare[..keys.len()];
        let counters = &mut self.counters.as_chunks_mut().0[..PASSES];
        for &key in &*keys {
            (0..PASSES).for_each(|pass| counters[pass][digit(key, pass)] += 1);
        }
        distribute(keys, spare, &mut counters[0], 0);
        distribute(spare, keys, &mut counters[1], 1);
        distribute(keys, spare, &mut counters[2], 2);
        if !insert_all(spare, keys) {
            spare.sort_unstable();
            keys.copy_from_slice(spare);
        }
        Ok(())
    }
}

#[inline(always)]
fn digit(key: Key, pass: usize) -> usize {
    let digits_from_top = (PASSES - pass) as u32;
    (key >> (Key::BITS - DIGIT_BITS * digits_from_top)) as usize % DIGITS
}

/// One stable pass, given how many keys have each digit.
#[inline(always)]
fn distribute(from: &[Key], to: &mut [Key], counters: &mut [u32; DIGITS], pass: usize) {
    // Each count becomes the place of the first key with that digit.
    let mut below = 0;
    for counter in counters.iter_mut() {
        below += std::mem::replace(counter, below);
    }
    for &key in from {
        let next = &mut counters[digit(key, pass)];
        to[*next as usize] = key;
        // Thousands of places are written in turn, more than the CPU's own prefetching can follow.
        prefetch(to, *next as usize + PREFETCH_AHEAD);
        *next += 1;
    }
}

/// Insertion sort from one slice into another. Gives up, before it turns quadratic, if many keys
/// were tied.
fn insert_all(from: &[Key], to: &mut [Key]) -> bool {
    let mut moves = 0;
    let mut greatest = 0;
    for (end, &key) in from.iter().enumerate() {
        let mut at = end;
        if key < greatest {
            while at > 0 && to[at - 1] > key {
                to[at] = to[at - 1];
                at -= 1;
            }
            moves += end - at;
            if moves > MOST_MOVES_PER_KEY * from.len() {
                return false;
            }
        }
        greatest = greatest.max(key);
        to[at] = key;
    }
    true
}
