//! Listing an empty board in order by listing it in any order, which is ten times as fast, and sorting.
//!
//! The right half of the list is the left half backwards, in a mirror. So only the left half is kept.
//! There are three stages, and each can be stopped and taken up again:
//!
//! 1. `fill` puts each solution from `products` in a `bucket`, which `numbering` picks by its top rows.
//! 2. Threads sort the buckets.
//! 3. The reader gets them from the first to the last, and then, mirrored, from the last to the first.

mod bucket;
mod fill;
mod numbering;

use super::decode::{Column, Decoder, Yield};
use super::products::{Mirrors, Products};
use crate::board::{Board, PackedRemainder};
use crate::error::{ErrorKind, Result};
use crate::memory;
use crate::run::{Watch, lock};
use crate::simd::Backend;
use bucket::Bucket;
use fill::Filler;
use numbering::Numbering;
use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;

/// A smaller board is listed as fast by parts, and a larger one has too many rows for a key.
pub(super) const SIZES: RangeInclusive<usize> = 15..=numbering::MAX_SIZE;

/// Each holds a copy of the bucket that it sorts, so any more would not fit an iterator's memory.
const MAX_THREADS: usize = 6;

pub(super) struct Sorted {
    numbering: Numbering,
    buckets: Vec<Bucket>,
    stage: Stage,
    /// The most solutions that the reader has room for.
    most: u64,
    /// The solutions that the reader has had already, from another source, and that are yet to be
    /// passed over.
    to_skip: u64,
    /// Those of the bucket that is being read, and how many of them have been decoded. There is room for
    /// any bucket's.
    keys: Vec<u64>,
    decoded: usize,
    decoder: Decoder,
}

#[allow(clippy::large_enum_variant)] // There is one for a whole list.
enum Stage {
    Filling(Filler),
    /// Whether each bucket is done.
    Sorting(Vec<bool>),
    /// The buckets still to be read. Each has a place in the left half, and one in the right.
    Reading(Range<usize>),
}

impl Sorted {
    /// The list of an empty board of one of the [`SIZES`], after its first `to_skip` solutions. Once it
    /// has found more than `most`, it fails with [`ErrorKind::BufferTooSmall`].
    pub(super) fn new(n: usize, to_skip: u64, most: u64, watch: &Watch<'_>) -> Result<Self> {
        let board = PackedRemainder::of(&Board::new(n as u32)?, watch)?;
        let board = board.ok_or(ErrorKind::Internal)?;
        let products = Products::crew(&board, Mirrors::Optional, Backend::chosen())?;
        let products = products.ok_or(ErrorKind::Internal)?;
        let numbering = Numbering { n };
        Ok(Self {
            numbering,
            buckets: memory::filled(numbering.buckets(), Bucket::default())?,
            stage: Stage::Filling(Filler::new(numbering, products)?),
            most,
            to_skip,
            keys: Vec::new(),
            decoded: 0,
            decoder: Decoder::new(&board, Yield::Itself, Backend::chosen())?,
        })
    }

    /// Takes up to `most` of the placements at hand, into `out` if there is one, and returns how many.
    /// `None` if nothing is at hand.
    pub(super) fn take<T: Column>(&mut self, most: usize, out: Option<&mut [T]>) -> Option<usize> {
        if self.decoder.is_empty() {
            while self.decoded == self.keys.len() {
                self.begin_next_bucket()?;
            }
            self.decoded += self.decoder.decode(&self.keys[self.decoded..]);
        }
        Some(self.decoder.read(most, out))
    }

    /// Whether there is no more to come, once nothing is at hand.
    pub(super) fn is_exhausted(&self) -> bool {
        matches!(self.stage, Stage::Reading(_))
    }

    /// Does some work, once nothing is at hand. It may find nothing, and loses nothing when it fails.
    pub(super) fn refill(&mut self, watch: &Watch<'_>) -> Result<()> {
        match &mut self.stage {
            Stage::Filling(filler) if filler.count > self.most => {
                return Err(ErrorKind::BufferTooSmall.into());
            }
            Stage::Filling(filler) => {
                if filler.advance(&mut self.buckets, watch)? {
                    self.stage = Stage::Sorting(memory::filled(self.buckets.len(), false)?);
                }
            }
            Stage::Sorting(is_done) => {
                sort(&mut self.buckets, is_done, watch)?;
                let longest = self.buckets.iter().map(Bucket::len).max();
                self.keys.try_reserve_exact(longest.unwrap_or(0))?;
                self.stage = Stage::Reading(0..2 * self.buckets.len());
            }
            Stage::Reading(_) => {}
        }
        Ok(())
    }

    /// Fetches the keys of the next bucket that has any. `None` if none is at hand.
    fn begin_next_bucket(&mut self) -> Option<()> {
        let Stage::Reading(places) = &mut self.stage else {
            return None;
        };
        let half = self.buckets.len();
        let bucket_at = |place: usize| place.min(2 * half - 1 - place);
        let place = places.find(|&place| self.buckets[bucket_at(place)].len() > 0)?;
        let bucket = bucket_at(place);
        let is_mirrored = place >= half;

        self.keys.clear();
        self.buckets[bucket].read(self.numbering.prefix(bucket), &mut self.keys);
        if is_mirrored {
            self.keys.reverse();
            self.buckets[bucket] = Bucket::default();
        }
        self.decoded = self.keys.len().min(self.to_skip as usize);
        self.to_skip -= self.decoded as u64;
        self.decoder
            .set_legend(self.numbering.legend(bucket, is_mirrored));
        Some(())
    }
}

/// Sorts each bucket that is not done yet. One takes about a millisecond.
fn sort(buckets: &mut [Bucket], is_done: &mut [bool], watch: &Watch<'_>) -> Result<()> {
    let all = buckets.iter_mut().zip(is_done);
    let unsorted = Mutex::new(all.filter(|(_, is_done)| !**is_done));
    watch.parallel(watch.threads().min(MAX_THREADS), |watch| {
        let next = || lock(&unsorted).next();
        let mut scratch = Vec::new();
        while let Some((bucket, is_done)) = next() {
            bucket.sort(&mut scratch)?;
            *is_done = true;
            watch.poll()?;
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Problem;

    /// Only from n = 17 is a part of each key in its bucket's number. Those boards are too large to list
    /// in a test, so this takes their first solutions, and the mirror images of those.
    #[test]
    fn a_large_boards_solutions_come_back_in_order_and_then_mirrored() {
        for n in [17, 18] {
            let mut problem = Problem::new(n as u32).unwrap();
            problem.set_limit(Some(3000));
            let first = problem.list().unwrap();
            let first = Vec::from_iter(first.columns().iter().map(|&column| column as u8));
            let mirror = |&column: &u8| n as u8 - 1 - column;
            let last = Vec::from_iter(first.rchunks(n).flatten().map(mirror));

            let mut sorted = Sorted::new(n, 0, u64::MAX, Watch::idle()).unwrap();
            for placement in last.chunks(n).chain(first.chunks(n).step_by(7)) {
                let row = |row: usize| placement.get(row).map_or(1, |&column| column);
                let below = [2, 10].map(|top| std::array::from_fn(|index| row(top + index)));
                let top = [row(0), row(1)];
                let (bucket, key) = sorted.numbering.locate(top, below.map(u64::from_be_bytes));
                sorted.buckets[bucket].push(key).unwrap();
            }
            sorted.stage = Stage::Sorting(vec![false; sorted.buckets.len()]);
            sorted.refill(Watch::idle()).unwrap();

            let mut listed = Vec::new();
            let mut batch = vec![0u8; 100 * n];
            while let Some(count) = sorted.take(100, Some(&mut batch)) {
                listed.extend_from_slice(&batch[..count * n]);
            }
            assert!(listed == [first, last].concat(), "n = {n}");
        }
    }
}
