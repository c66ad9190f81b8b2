//! The streamed side of a join: placements as columns, eight of one class to a vector.

use super::quadrant::{Listing, Quadrant};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::Watch;

/// Fills the lanes that hold no placement. Two queens in column 15 can be no placement.
pub(super) const PADDING: u32 = u32::MAX;

/// Eight queens' columns, four bits each, for each of eight placements.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Octet(pub [u32; 8]);

/// Octets, ascending by class.
#[derive(Clone, Copy)]
pub(super) struct Octets<'a> {
    /// The top eight queens, and the rest. The second is empty if there are no more.
    pub words: [&'a [Octet]; 2],
    /// Each octet's class, as an index.
    pub classes: &'a [u16],
}

impl<'a> Octets<'a> {
    pub(super) fn len(self) -> usize {
        self.classes.len()
    }

    /// At most `len` octets from `start` on.
    pub(super) fn part(self, start: usize, len: usize) -> Self {
        let range = start..self.len().min(start + len);
        Self {
            words: self
                .words
                .map(|word| word.get(range.clone()).unwrap_or(&[])),
            classes: &self.classes[range],
        }
    }

    /// The octets of the first `classes` classes.
    pub(super) fn first_classes(self, classes: usize) -> Self {
        self.part(
            0,
            self.classes
                .partition_point(|&class| usize::from(class) < classes),
        )
    }
}

/// The owner of some [`Octets`].
#[derive(Default)]
pub(in crate::count) struct Stream {
    pub(super) words: [Vec<Octet>; 2],
    pub(super) classes: Vec<u16>,
    /// The octets in use. The vectors may be longer.
    pub(super) len: usize,
}

/// How many words a placement of this many queens takes.
pub(super) const fn words(queens: usize) -> usize {
    if queens > 8 { 2 } else { 1 }
}

impl Stream {
    pub(in crate::count) fn new(
        quadrant: Quadrant<'_>,
        classes: &[u32],
        watch: &Watch<'_>,
    ) -> Result<Self> {
        let listing = Listing::new(quadrant, classes, watch)?;
        let len = classes
            .iter()
            .map(|&class| listing.class(class).len().div_ceil(8))
            .sum();
        let mut stream = Self {
            len,
            classes: memory::with_capacity(len)?,
            ..Self::default()
        };
        let words = &mut stream.words[..words(quadrant.rows.count_ones() as usize)];
        for word in &mut *words {
            *word = memory::with_capacity(len)?;
        }
        for (index, &class) in classes.iter().enumerate() {
            for eight in listing.class(class).chunks(8) {
                for (half, word) in words.iter_mut().enumerate() {
                    word.push(Octet(std::array::from_fn(|lane| {
                        eight.get(lane).map_or(PADDING, |placement| {
                            (placement.columns >> (32 * half)) as u32
                        })
                    })));
                }
                stream.classes.push(index as u16);
                if stream.classes.len().is_multiple_of(1 << 15) {
                    watch.poll()?;
                }
            }
        }
        Ok(stream)
    }

    /// Makes room for `len` octets of `words` words each.
    pub(super) fn make_room(&mut self, len: usize, words: usize) -> Result<()> {
        let len = len.max(self.classes.len());
        self.words[..words]
            .iter_mut()
            .try_for_each(|word| word.try_resize(len, Octet::default()))?;
        self.classes.try_resize(len, 0)
    }

    pub(super) fn octets(&self) -> Octets<'_> {
        Octets {
            words: [&self.words[0], &self.words[1]],
            classes: &self.classes,
        }
        .part(0, self.len)
    }

    pub(in crate::count) fn bytes(&self) -> usize {
        size_of::<Octet>() * (self.words[0].len() + self.words[1].len())
            + size_of_val(&self.classes[..])
    }
}
