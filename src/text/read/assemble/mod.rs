//! From the parts that the formats find to whole boards.
//!
//! A text may give its parts in any order, so squares wait in a [`draft`] as they were written.
//! [`reading`] decides where one board ends and the next begins, and [`found`] is the result.

pub(super) mod columns;
mod draft;
pub(super) mod drawing;
pub(super) mod found;
mod handover;
pub(super) mod mentions;
mod range;
pub(super) mod reading;
pub(super) mod squares;
