//! Arrays that one pivot or stream has finished with, kept for building the next. Fresh ones would be
//! copied as they grew, and the system would clear each of their pages.

use crate::memory::Buffer;

/// Building a pivot or a stream takes at most this many at once.
const MOST: usize = 8;

#[derive(Default)]
pub(crate) struct Spares([Buffer<u32>; MOST]);

impl Spares {
    /// The longest, which holds rubbish; or an empty one.
    #[inline(never)]
    pub(super) fn take(&mut self) -> Buffer<u32> {
        let longest = self.0.iter_mut().max_by_key(|array| array.len());
        longest.map(std::mem::take).unwrap_or_default()
    }

    /// It takes the place of the shortest.
    pub(super) fn keep(&mut self, array: Buffer<u32>) {
        if let Some(shortest) = self.0.iter_mut().min_by_key(|array| array.len()) {
            *shortest = array;
        }
    }
}
