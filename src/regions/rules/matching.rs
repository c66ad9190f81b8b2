//! Hall's theorem, for units that each hand several stars to units of another kind.
//!
//! A *giver*, such as a region, hands its stars to the *takers*, such as rows, that it has open
//! squares in. Both kinds need the same number in all. Augmenting paths find one way to hand them
//! over. Then a giver leads to the givers that fill its takers, and whatever can be reached from a
//! giver is a *tight set*: its takers have no room for anyone else's stars. O(k n²) word operations.

use crate::regions::cells::Indices;
use crate::regions::unit::MAX_SIZE;

type PerIndex<T> = [T; MAX_SIZE];

pub(super) struct Matching {
    givers: Indices,
    /// The takers that each giver may use.
    spans: PerIndex<Indices>,
    /// How many stars each taker still has room for, and the takers that have any.
    room: PerIndex<u8>,
    hungry: Indices,
    /// For each taker, how many stars it has from each giver, and the givers that it has any from.
    given: PerIndex<PerIndex<u8>>,
    suppliers: PerIndex<Indices>,
}

/// Some givers, and all the takers that they may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Closure {
    pub givers: Indices,
    pub takers: Indices,
}

impl Matching {
    #[inline]
    pub(super) fn new(takers: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut matching = Self {
            givers: Indices::EMPTY,
            spans: [Indices::EMPTY; MAX_SIZE],
            room: [0; MAX_SIZE],
            hungry: Indices::EMPTY,
            given: [[0; MAX_SIZE]; MAX_SIZE],
            suppliers: [Indices::EMPTY; MAX_SIZE],
        };
        for (taker, need) in takers {
            matching.room[taker] = need as u8;
            matching.hungry = matching.hungry.with(taker);
        }
        matching
    }

    /// Hands over a giver's stars, or else returns givers that have too many for their takers.
    #[inline]
    pub(super) fn add(&mut self, giver: usize, stars: usize, span: Indices) -> Result<(), Indices> {
        self.givers = self.givers.with(giver);
        self.spans[giver] = span;
        for _ in 0..stars {
            let mut tried = Indices::single(giver);
            if !self.augment(giver, &mut tried) {
                return Err(tried);
            }
        }
        Ok(())
    }

    /// Finds room for one more star of a giver, perhaps by moving another's.
    fn augment(&mut self, giver: usize, tried: &mut Indices) -> bool {
        if let Some(taker) = (self.spans[giver] & self.hungry).first() {
            self.room[taker] -= 1;
            if self.room[taker] == 0 {
                self.hungry = self.hungry.without(taker);
            }
            self.give(giver, taker);
            return true;
        }
        for taker in self.spans[giver].iter() {
            while let Some(other) = (self.suppliers[taker] - *tried).first() {
                *tried = tried.with(other);
                if self.augment(other, tried) {
                    self.take_back(other, taker);
                    self.give(giver, taker);
                    return true;
                }
            }
        }
        false
    }

    #[inline]
    fn give(&mut self, giver: usize, taker: usize) {
        self.given[taker][giver] += 1;
        self.suppliers[taker] = self.suppliers[taker].with(giver);
    }

    #[inline]
    fn take_back(&mut self, giver: usize, taker: usize) {
        self.given[taker][giver] -= 1;
        if self.given[taker][giver] == 0 {
            self.suppliers[taker] = self.suppliers[taker].without(giver);
        }
    }

    /// The least tight set that each giver is in, unless that is everything. Each comes once.
    pub(super) fn tight_sets(&self) -> impl Iterator<Item = Closure> {
        // The givers that are known to reach everything.
        let mut loose = Indices::EMPTY;
        let mut seen = [Indices::EMPTY; MAX_SIZE];
        self.givers.iter().filter_map(move |giver| {
            let Some(closure) = self.closure(giver, loose) else {
                loose = loose.with(giver);
                return None;
            };
            let is_new = closure
                .givers
                .iter()
                .all(|other| seen[other] != closure.givers);
            seen[giver] = closure.givers;
            is_new.then_some(closure)
        })
    }

    #[inline]
    fn closure(&self, start: usize, loose: Indices) -> Option<Closure> {
        let mut closure = Closure {
            givers: Indices::single(start),
            takers: Indices::EMPTY,
        };
        let mut waiting = closure.givers;
        while let Some(giver) = waiting.pop_first() {
            for taker in (self.spans[giver] - closure.takers).iter() {
                waiting |= self.suppliers[taker] - closure.givers;
                closure.givers |= self.suppliers[taker];
            }
            closure.takers |= self.spans[giver];
            if !(closure.givers & loose).is_empty() {
                return None;
            }
        }
        (closure.givers != self.givers).then_some(closure)
    }
}
