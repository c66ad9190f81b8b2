//! Pairing each placement of one colour with those of the other colour that have the same term.
//!
//! This is a hash join, with the term as a perfect hash. The colour with fewer placements is linked into
//! a chain for each term. Each placement of the other then follows its term's chain:
//!
//! ```text
//! term           0     1     2
//! chain          a-b         c
//! the others     x     y     z w        →     xa zc wc xb
//! ```
//!
//! Chains are short, and a loop along each would mispredict at its end. So all take one step together,
//! and those that have ended drop out.

use crate::error::Result;
use crate::list::decode::{Packed, Queen};
use crate::memory::Buffer;
use crate::simd::{MAX_WORDS, Register};
use crate::split::colour::Colour;
use crate::split::halves::Parity;
use crate::split::join::{MOST_PAIRED_QUEENS, PairSink, Sides};
use std::ops::Range;

/// The end of a chain.
const NO_LINK: u32 = u32::MAX;

/// Followers that are gathered before they set off, which keeps them in the first-level cache.
const FOLLOW_TOGETHER: usize = 512;

/// A solution, as a word for each quadrant: black's even and odd rows, and then white's. A word has a
/// nibble for each queen, which is half her column.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::list) struct Quartered(pub [u8; 16]);

impl Quartered {
    /// What a nibble stands for. The parity of a queen's column is known from her quadrant.
    pub(super) const COLUMNS: [u32; 16] =
        [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30];

    #[inline(always)]
    fn new(black: u64, white: u64) -> Self {
        Self((u128::from(white) << 64 | u128::from(black)).to_le_bytes())
    }

    /// Where to find a queen of a colour's even or odd rows, counted from the top.
    pub(super) fn queen(colour: Colour, rows: Parity, queen: usize, half_row: usize) -> Queen {
        let is_white = usize::from(colour == Colour::Second);
        let is_row_odd = usize::from(rows == Parity::Odd);
        Queen {
            row: (2 * half_row + is_row_odd) as u32,
            nibble: Some(((2 * is_white + is_row_odd) * MOST_PAIRED_QUEENS + queen) as u8),
            offset: (is_white ^ is_row_odd) as u32,
        }
    }
}

impl Packed for Quartered {
    #[inline(always)]
    fn nibbles(&self) -> [u8; 16] {
        self.0
    }
}

/// A placement of one colour, and the index of the link that comes next.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Link {
    columns: u64,
    next: u32,
}

/// One colour's placements, by term.
#[derive(Default)]
pub(super) struct Chains {
    /// By term, its first link.
    heads: Buffer<u32>,
    links: Buffer<Link>,
}

impl Chains {
    pub(super) fn reset(&mut self, terms: usize) -> Result<()> {
        self.links.truncate(0);
        self.heads.renew(terms)?;
        self.heads.try_resize(terms, NO_LINK)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.links.is_empty()
    }
}

impl PairSink for Chains {
    const HAS_MANY_MATCHES: bool = false;

    #[inline(always)]
    fn take<R: Register>(&mut self, tags: &[u32], sides: Sides<'_>) -> Result<()> {
        let first = self.links.len();
        let heads = &mut self.heads[..];
        let link = move |(index, &tag): (usize, &u32)| Link {
            columns: sides.columns::<R>(tag),
            next: std::mem::replace(&mut heads[sides.entry::<R>(tag)], (first + index) as u32),
        };
        self.links.try_extend(tags.iter().enumerate().map(link))
    }
}

/// Placements that are on their way along a chain, as a structure of arrays.
#[derive(Default)]
pub(super) struct Followers {
    /// The two words of each one's columns.
    low: Buffer<u32>,
    high: Buffer<u32>,
    /// The link that each has reached.
    next: Buffer<u32>,
    /// The arrays have room for a register more.
    len: usize,
}

impl Followers {
    #[inline(always)]
    fn make_room(&mut self, more: usize) -> Result<()> {
        let room = self.len + more + MAX_WORDS;
        for array in [&mut self.low, &mut self.high, &mut self.next] {
            array.try_resize(room.max(array.len()), 0)?;
        }
        Ok(())
    }
}

/// Among some places of parallel arrays, keeps those whose `next` is a link, and returns where they end.
#[inline(always)]
fn drop_ended<R: Register, const OTHERS: usize>(
    places: Range<usize>,
    next: &mut [u32],
    mut others: [&mut [u32]; OTHERS],
) -> usize {
    let mut end = places.start;
    for at in places.clone().step_by(R::WORDS) {
        let links = R::read(&next[at..]);
        let keep = (links ^ R::splat32(NO_LINK)).nonzero32() & R::first_lanes(places.end - at);
        links.compress32(keep).write(&mut next[end..]);
        for array in &mut others {
            let words = R::read(&array[at..]);
            words.compress32(keep).write(&mut array[end..]);
        }
        end += keep.into().count_ones() as usize;
    }
    end
}

/// Takes the placements of the colour that is not chained, and appends the solutions.
pub(super) struct ChainFollower<'a> {
    pub chains: &'a Chains,
    pub chained: Colour,
    pub followers: &'a mut Followers,
    pub solutions: &'a mut Buffer<Quartered>,
}

impl PairSink for ChainFollower<'_> {
    const HAS_MANY_MATCHES: bool = true;

    #[inline(always)]
    fn take<R: Register>(&mut self, tags: &[u32], sides: Sides<'_>) -> Result<()> {
        self.followers.make_room(tags.len())?;
        let Followers {
            low,
            high,
            next,
            len,
        } = self.followers;
        let heads = &self.chains.heads[..];
        let new = *len..*len + tags.len();
        for (next, &tag) in next[new.clone()].iter_mut().zip(tags) {
            *next = heads[sides.entry::<R>(tag)];
        }
        // Most have no chain. Until those are dropped, a tag stands in for the columns.
        low[new.clone()].copy_from_slice(tags);
        let kept = new.start..drop_ended::<R, 1>(new, next, [low]);
        for (low, high) in low[kept.clone()].iter_mut().zip(&mut high[kept.clone()]) {
            let columns = sides.columns::<R>(*low);
            *low = columns as u32;
            *high = (columns >> 32) as u32;
        }
        *len = kept.end;
        self.follow_while::<R>(FOLLOW_TOGETHER)
    }

    #[inline(always)]
    fn finish<R: Register>(&mut self) -> Result<()> {
        self.follow_while::<R>(1)
    }
}

impl ChainFollower<'_> {
    /// Takes steps as long as there are so many followers.
    #[inline(always)]
    fn follow_while<R: Register>(&mut self, fewest: usize) -> Result<()> {
        while self.followers.len >= fewest {
            R::outline(
                #[inline(always)]
                || match self.chained {
                    Colour::First => self.step::<R>(Quartered::new),
                    Colour::Second => self.step::<R>(|white, black| Quartered::new(black, white)),
                },
            )?;
        }
        Ok(())
    }

    /// Each follower makes a solution with the link that it has reached, and moves on. `solution` takes
    /// the link's columns, and then the follower's.
    #[inline(always)]
    fn step<R: Register>(&mut self, solution: impl Fn(u64, u64) -> Quartered) -> Result<()> {
        let links = &self.chains.links[..];
        let Followers {
            low,
            high,
            next,
            len,
        } = self.followers;
        let followers = next[..*len].iter_mut().zip(&low[..*len]).zip(&high[..*len]);
        self.solutions
            .try_extend(followers.map(|((next, &low), &high)| {
                let reached = links[*next as usize];
                *next = reached.next;
                solution(reached.columns, u64::from(high) << 32 | u64::from(low))
            }))?;
        *len = drop_ended::<R, 2>(0..*len, next, [low, high]);
        Ok(())
    }
}
