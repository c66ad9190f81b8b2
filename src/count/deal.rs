//! Dealing a job's units to shards, in O(1) a unit. Checkpoints depend on every constant here.
//!
//! It is a block-cyclic distribution. Neighbouring units share their set-up and cost about the same,
//! so they go out in *blocks*, and each *round* of blocks gives one to every shard. The order of the
//! shards is rotated each round, by Fibonacci hashing, so that no period in the units' costs can
//! favour a shard. With 5 shards:
//!
//! ```text
//!            block 0   1   2   3   4
//! round 0    shard 0   1   2   3   4
//! round 1          2   3   4   0   1
//! round 2          4   0   1   2   3
//! ```

use std::ops::Range;

/// Blocks are as long as they can be while each shard still gets this many.
const FEWEST_ROUNDS: u64 = 32;

/// 2³² over the golden ratio.
const GOLDEN: u32 = 0x9e37_79b9;

/// The units of one shard. Its *steps* number them from 0, in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deal {
    /// The units of all shards together.
    pub units: u64,
    /// This is shard `index` of `shards`.
    pub index: u32,
    pub shards: u32,
}

impl Deal {
    /// One shard that has every unit.
    pub(super) fn whole(units: u64) -> Self {
        Self {
            units,
            index: 0,
            shards: 1,
        }
    }

    /// The units in a block.
    fn block_len(self) -> u64 {
        (self.units / u64::from(self.shards) / FEWEST_ROUNDS).max(1)
    }

    /// Which of a round's blocks is this shard's.
    fn block_in(self, round: u64) -> u64 {
        let shards = u64::from(self.shards);
        // The fractional part of the round over the golden ratio, in 32 bits.
        let fraction = (round as u32).wrapping_mul(GOLDEN);
        let rotation = (u64::from(fraction) * shards) >> 32;
        (u64::from(self.index) + rotation) % shards
    }

    /// How many units the shard has.
    pub(super) fn steps(self) -> u64 {
        let block_len = self.block_len();
        let round_len = block_len * u64::from(self.shards);
        let whole_rounds = self.units / round_len;
        // The units may run out before the shard's block of the last round, or within it.
        let in_last_round = self.units % round_len;
        let before_own_block = self.block_in(whole_rounds) * block_len;
        let in_last_block = in_last_round.saturating_sub(before_own_block);
        whole_rounds * block_len + in_last_block.min(block_len)
    }

    pub(super) fn unit(self, step: u64) -> u64 {
        let block_len = self.block_len();
        let round = step / block_len;
        let block = round * u64::from(self.shards) + self.block_in(round);
        block * block_len + step % block_len
    }

    /// The units of some steps, as a range for each block. There are at most a few hundred.
    pub(super) fn ranges(self, mut steps: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        std::iter::from_fn(move || {
            if steps.is_empty() {
                return None;
            }
            let first = self.unit(steps.start);
            let left_in_block = self.block_len() - steps.start % self.block_len();
            let len = left_in_block.min(steps.end - steps.start);
            steps.start += len;
            Some(first..first + len)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Deal;

    fn units_of(units: u64, index: u32, shards: u32) -> Vec<u64> {
        let deal = Deal {
            units,
            index,
            shards,
        };
        let own = Vec::from_iter((0..deal.steps()).map(|step| deal.unit(step)));
        for from in [0, deal.steps() / 3] {
            let in_ranges = Vec::from_iter(deal.ranges(from..deal.steps()).flatten());
            assert_eq!(in_ranges, own[from as usize..]);
        }
        assert!(own.is_sorted());
        own
    }

    #[test]
    fn the_picture_is_true() {
        assert_eq!(units_of(15, 0, 5), [0, 5 + 3, 10 + 1]);
    }

    #[test]
    fn every_unit_goes_to_one_shard() {
        for (units, shards) in [
            (0, 3),
            (5, 1),
            (5, 9),
            (1000, 1),
            (1000, 7),
            (100_003, 64),
            (70_000, 100_000),
        ] {
            let each = (0..shards).flat_map(|index| units_of(units, index, shards));
            let mut dealt = Vec::from_iter(each);
            dealt.sort_unstable();
            let is_each_once = dealt.into_iter().eq(0..units);
            assert!(is_each_once, "{units} units, {shards} shards");
        }
    }
}
