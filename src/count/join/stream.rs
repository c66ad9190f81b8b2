//! The streamed side of a join: placements as their queens' columns, eight to a vector.
//!
//! Eight placements of one class are an *octet*. A class's last octet is filled up with padding:
//!
//! ```text
//! octet     p p p p p p p p    p p p - - - - -    p p p p p - - -
//! class     0                  0                  1
//! ```
//!
//! A placement of up to eight queens is one 32-bit word. More queens take a second word, and the
//! second words lie in an array of their own.

use super::quadrant::{Class, Listing, PackedColumns, Quadrant};
use crate::count::halves::HalfSet;
use crate::error::Result;
use crate::memory::Buffer;
use crate::run::Watch;

/// Fills the lanes that hold no placement. It would put several queens in column 15, so it is not
/// the word of any placement.
pub(super) const PADDING: u32 = u32::MAX;

/// The placements in an octet.
pub(super) const OCTET: usize = 8;

const MAX_WORDS: usize = 2;

/// Octets packed between two polls.
const BETWEEN_POLLS: usize = 1 << 15;

/// How many words a placement of this many queens takes.
pub(super) const fn words_for(queens: usize) -> usize {
    if queens > PackedColumns::QUEENS_PER_WORD {
        2
    } else {
        1
    }
}

/// One [word](PackedColumns::word) of each placement of an octet.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct OctetWords(pub [u32; OCTET]);

/// A view of some octets, ascending by class.
#[derive(Clone, Copy)]
pub(super) struct Octets<'a> {
    /// By word, and then by octet. The array of a word that is not needed is empty.
    pub words: [&'a [OctetWords]; MAX_WORDS],
    /// For each octet, its class's place among the stream's classes, which is its column in the
    /// table.
    pub classes: &'a [u16],
}

impl Octets<'_> {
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

    /// The octets of the first `count` classes.
    pub(super) fn first_classes(self, count: usize) -> Self {
        let is_among_them = |&class: &u16| usize::from(class) < count;
        self.part(0, self.classes.partition_point(is_among_them))
    }
}

/// The owner of some [`Octets`].
#[derive(Default)]
pub(super) struct OctetStore {
    pub words: [Buffer<OctetWords>; MAX_WORDS],
    pub classes: Buffer<u16>,
    /// The octets in use. The buffers may be longer.
    pub len: usize,
}

impl OctetStore {
    /// Makes the buffers at least `len` octets long, for placements of `words` words.
    pub(super) fn make_room(&mut self, len: usize, words: usize) -> Result<()> {
        let len = len.max(self.classes.len());
        for word in &mut self.words[..words] {
            word.try_resize(len, OctetWords::default())?;
        }
        self.classes.try_resize(len, 0)
    }

    pub(super) fn octets(&self) -> Octets<'_> {
        let whole = Octets {
            words: self.words.each_ref().map(|word| &word[..]),
            classes: &self.classes,
        };
        whole.part(0, self.len)
    }
}

/// Every placement of some classes on a quadrant.
pub(in crate::count) struct Stream {
    /// The quadrant's rows, each with a queen.
    pub(super) rows: HalfSet,
    /// No queen stands past so many columns.
    pub(super) width: usize,
    store: OctetStore,
}

impl Stream {
    /// Costs a few nanoseconds a placement, and serves many pivots.
    pub(in crate::count) fn new(
        quadrant: Quadrant<'_>,
        classes: &[Class],
        watch: &Watch<'_>,
    ) -> Result<Self> {
        let listing = Listing::new(quadrant, classes.iter().copied(), watch)?;
        let octets_of = |&class| listing.class(class).len().div_ceil(OCTET);
        let mut store = OctetStore {
            len: classes.iter().map(octets_of).sum(),
            ..OctetStore::default()
        };
        let words = &mut store.words[..words_for(quadrant.rows.len())];
        for word in &mut *words {
            word.renew(store.len)?;
        }
        store.classes.renew(store.len)?;

        for (place, &class) in classes.iter().enumerate() {
            for placements in listing.class(class).chunks(OCTET) {
                for (index, word) in words.iter_mut().enumerate() {
                    let lanes = std::array::from_fn(|lane| match placements.get(lane) {
                        Some(placement) => placement.columns.word(index),
                        None => PADDING,
                    });
                    word.try_push(OctetWords(lanes))?;
                }
                store.classes.try_push(place as u16)?;
                if store.classes.len().is_multiple_of(BETWEEN_POLLS) {
                    watch.poll()?;
                }
            }
        }
        Ok(Self {
            rows: quadrant.rows,
            width: listing.width,
            store,
        })
    }

    pub(super) fn queens(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn octets(&self) -> Octets<'_> {
        self.store.octets()
    }

    pub(in crate::count) fn bytes(&self) -> usize {
        let per_octet = words_for(self.queens()) * size_of::<OctetWords>() + size_of::<u16>();
        self.store.len * per_octet
    }
}
