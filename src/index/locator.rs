//! The limits at which finding a place in the list turns from counting to listing.

use crate::run::Watch;

pub(super) struct Locator<'a> {
    /// Listing this many solutions to reach one costs no more than another count.
    pub listed_for_each: u64,
    /// The most free rows that are listed as fast as they are counted.
    pub listed_rows: usize,
    pub(super) watch: &'a Watch<'a>,
}

impl<'a> Locator<'a> {
    pub(super) fn new(watch: &'a Watch<'a>) -> Self {
        Self {
            listed_for_each: 2_000_000,
            listed_rows: 15,
            watch,
        }
    }
}
