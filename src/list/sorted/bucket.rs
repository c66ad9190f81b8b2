//! The keys of the solutions that share their top rows, at seven bytes each. With eight, n = 16 would not
//! fit an iterator's memory.

use crate::error::Result;
use crate::memory;

pub(super) const STORED_ROWS: usize = 14;

/// The last rows of a key.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Stored(u32, u16, u8);

impl Stored {
    #[inline(always)]
    fn new(key: u64) -> Self {
        Self(key as u32, (key >> 32) as u16, (key >> 48) as u8)
    }

    #[inline(always)]
    fn key(self) -> u64 {
        u64::from(self.0) | u64::from(self.1) << 32 | u64::from(self.2) << 48
    }
}

/// A bucket grows by so many keys, and so never moves any nor wastes much.
const CHUNK: usize = 2048;

#[derive(Clone, Default)]
pub(super) struct Bucket {
    full: Vec<Vec<Stored>>,
    /// The chunk that is being filled.
    last: Vec<Stored>,
}

impl Bucket {
    pub(super) fn len(&self) -> usize {
        self.full.iter().map(Vec::len).sum::<usize>() + self.last.len()
    }

    /// Nothing changes if it fails.
    #[inline(always)]
    pub(super) fn push(&mut self, key: u64) -> Result<()> {
        if self.last.len() == self.last.capacity() {
            self.start_chunk()?;
        }
        self.last.push(Stored::new(key));
        Ok(())
    }

    #[cold]
    fn start_chunk(&mut self) -> Result<()> {
        let next = memory::with_capacity(CHUNK)?;
        self.full.try_reserve(1)?;
        self.full.push(std::mem::replace(&mut self.last, next));
        Ok(())
    }

    /// Appends its keys, each with the prefix, to a vector that has room for them.
    pub(super) fn read(&self, prefix: u64, keys: &mut Vec<u64>) {
        for chunk in self.full.iter().chain([&self.last]) {
            keys.extend(chunk.iter().map(|stored| prefix | stored.key()));
        }
    }

    /// Sorts it, and drops repeats. Nothing changes if it fails.
    pub(super) fn sort(&mut self, scratch: &mut Vec<u64>) -> Result<()> {
        scratch.clear();
        scratch.try_reserve_exact(self.len())?;
        self.read(0, scratch);
        scratch.sort_unstable();
        scratch.dedup();
        let mut rest = &scratch[..];
        for chunk in self.full.iter_mut().chain([&mut self.last]) {
            chunk.truncate(rest.len());
            for (place, &key) in chunk.iter_mut().zip(rest) {
                *place = Stored::new(key);
            }
            rest = &rest[chunk.len()..];
        }
        Ok(())
    }
}
