//! The least and the greatest of a list's numbers, which tell whether it counts from 0 or from 1.

use crate::error::Error;
use crate::text::read::lex::source::{Place, Source};

/// A number, and what a message about it needs.
#[derive(Clone, Copy)]
pub(super) struct Extreme<T> {
    pub number: u32,
    pub witness: T,
}

#[derive(Clone, Copy)]
pub(super) struct Range<T> {
    least: Extreme<T>,
    greatest: Extreme<T>,
}

impl<T: Copy + Default> Default for Range<T> {
    fn default() -> Self {
        let witness = T::default();
        Self {
            least: Extreme {
                number: u32::MAX,
                witness,
            },
            greatest: Extreme { number: 0, witness },
        }
    }
}

impl<T: Copy> Range<T> {
    #[inline]
    pub(super) fn include(&mut self, number: u32, witness: impl Fn() -> T) {
        let extreme = || Extreme {
            number,
            witness: witness(),
        };
        if number > self.greatest.number || self.is_empty() {
            self.greatest = extreme();
        }
        if number < self.least.number {
            self.least = extreme();
        }
    }

    pub(super) fn include_all(&mut self, other: Self) {
        if !other.is_empty() {
            self.include(other.least.number, || other.least.witness);
            self.include(other.greatest.number, || other.greatest.witness);
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.least.number > self.greatest.number
    }

    pub(super) fn greatest(&self) -> u32 {
        self.greatest.number
    }

    /// The size of the smallest board that holds all the numbers.
    pub(super) fn reach(&self) -> u64 {
        u64::from(self.greatest.number) + u64::from(self.least.number == 0)
    }

    /// The origin that the numbers show: a 0 among them, or else one that only fits from 1.
    pub(super) fn origin(&self, size: u32) -> Option<u32> {
        if self.is_empty() || self.least.number == 0 {
            Some(0)
        } else {
            (self.greatest.number >= size).then_some(1)
        }
    }

    /// A number that is off the board.
    pub(super) fn outlier(&self, size: u32, origin: u32) -> Option<T> {
        if self.is_empty() {
            None
        } else if self.least.number < origin {
            Some(self.least.witness)
        } else {
            (self.greatest.number - origin >= size).then_some(self.greatest.witness)
        }
    }
}

pub(super) fn unknown_origin(source: Source<'_>, at: Place, size: u32) -> Error {
    source.error(
        at,
        format_args!(
            "cannot tell if this counts from 0 or from 1, as it has neither 0 nor {size}; \
             say which with --origin 0 or --origin 1 (`origin` in the library)"
        ),
    )
}
