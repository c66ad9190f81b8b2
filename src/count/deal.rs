//! Dealing a job's units to shards, in O(1) a unit. Checkpoints depend on every constant here.
//!
//! Neighbouring units share their set-up and cost about the same, so they go out in blocks, and
//! each round of blocks gives one to every shard. The first shard's seat moves on by the golden
//! ratio each round, so that no period in the units' costs can favour a shard.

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
    pub index: u32,
    pub shards: u32,
}

impl Deal {
    pub(super) fn whole(units: u64) -> Self {
        Self {
            units,
            index: 0,
            shards: 1,
        }
    }

    fn block(self) -> u64 {
        (self.units / u64::from(self.shards) / FEWEST_ROUNDS).max(1)
    }

    /// Which of a round's blocks is this shard's.
    fn seat(self, round: u64) -> u64 {
        let shards = u64::from(self.shards);
        (u64::from(self.index) + ((u64::from((round as u32).wrapping_mul(GOLDEN)) * shards) >> 32))
            % shards
    }

    pub(super) fn steps(self) -> u64 {
        let block = self.block();
        let per_round = block * u64::from(self.shards);
        let (rounds, rest) = (self.units / per_round, self.units % per_round);
        rounds * block + rest.saturating_sub(self.seat(rounds) * block).min(block)
    }

    pub(super) fn unit(self, step: u64) -> u64 {
        let block = self.block();
        let round = step / block;
        (round * u64::from(self.shards) + self.seat(round)) * block + step % block
    }

    /// The units of some steps, as at most a few hundred ranges.
    pub(super) fn ranges(self, mut steps: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        std::iter::from_fn(move || {
            let first = self.unit(steps.clone().next()?);
            let len = (self.block() - steps.start % self.block()).min(steps.end - steps.start);
            steps.start += len;
            Some(first..first + len)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Deal;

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
            let mut dealt = Vec::new();
            for deal in (0..shards).map(|index| Deal {
                units,
                index,
                shards,
            }) {
                let own: Vec<u64> = (0..deal.steps()).map(|step| deal.unit(step)).collect();
                assert!(
                    own.is_sorted()
                        && deal
                            .ranges(0..deal.steps())
                            .flatten()
                            .eq(own.iter().copied())
                );
                dealt.extend(own);
            }
            dealt.sort_unstable();
            assert!(
                dealt.into_iter().eq(0..units),
                "{units} units, {shards} shards"
            );
        }
    }
}
