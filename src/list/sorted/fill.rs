//! Filling the buckets from a list in any order, a batch of placements at a time.

use super::bucket::Bucket;
use super::numbering::{MAX_SIZE, Numbering};
use crate::error::Result;
use crate::list::crew::Crew;
use crate::list::products::Products;
use crate::memory;
use crate::run::Watch;
use crate::simd::{Backend, Kernel, Vector};
use std::ops::Range;

/// The placements that are read at a time.
const BATCH: usize = 512;

pub(super) struct Filler {
    numbering: Numbering,
    products: Crew<Products>,
    /// The last batch. Each placement is read as [`MAX_SIZE`] bytes, so there is room for those after it.
    placements: Vec<u8>,
    /// For each of its placements.
    keys: Vec<u64>,
    buckets: Vec<usize>,
    /// Which of the keys are in no bucket yet.
    pending: Range<usize>,
    /// The placements read so far.
    pub count: u64,
}

impl Filler {
    pub(super) fn new(numbering: Numbering, products: Crew<Products>) -> Result<Self> {
        Ok(Self {
            numbering,
            products,
            placements: memory::filled(BATCH * numbering.n + MAX_SIZE, 0)?,
            keys: memory::filled(BATCH, 0)?,
            buckets: memory::filled(BATCH, 0)?,
            pending: 0..0,
            count: 0,
        })
    }

    /// Does a round of the list, and says whether all is now in the buckets. It loses nothing when it
    /// fails.
    pub(super) fn advance(&mut self, buckets: &mut [Bucket], watch: &Watch<'_>) -> Result<bool> {
        loop {
            self.distribute(buckets)?;
            match self.products.take(BATCH, Some(&mut self.placements)) {
                Some(count) => {
                    self.count += count as u64;
                    self.pending = 0..count;
                    Backend::chosen().run(MakeKeys(self));
                }
                None if self.products.is_exhausted() => return Ok(true),
                None => return self.products.refill(watch).map(|()| false),
            }
        }
    }

    /// Puts the pending keys in their buckets.
    fn distribute(&mut self, buckets: &mut [Bucket]) -> Result<()> {
        for index in self.pending.clone() {
            let pushed = buckets[self.buckets[index]].push(self.keys[index]);
            pushed.inspect_err(|_| self.pending.start = index)?;
        }
        self.pending = 0..0;
        Ok(())
    }
}

/// Makes the keys and finds the buckets of a new batch. It is a kernel only so that the compiler may
/// vectorise its second loop.
struct MakeKeys<'a>(&'a mut Filler);

impl Kernel for MakeKeys<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(filler) = self;
        let numbering = filler.numbering;
        let count = filler.pending.end.min(BATCH);
        let mut tops = [[0; 2]; BATCH];
        let mut upper_rows = [[0; 8]; BATCH];
        let mut lower_rows = [[0; 8]; BATCH];
        for index in 0..count {
            let placement = &filler.placements[index * numbering.n..][..MAX_SIZE];
            tops[index].copy_from_slice(&placement[..2]);
            upper_rows[index].copy_from_slice(&placement[2..10]);
            lower_rows[index].copy_from_slice(&placement[10..]);
        }
        let keys = &mut filler.keys[..count];
        let buckets = &mut filler.buckets[..count];
        for index in 0..count {
            let below = [upper_rows[index], lower_rows[index]].map(u64::from_be_bytes);
            (buckets[index], keys[index]) = numbering.locate(tops[index], below);
        }
    }
}
