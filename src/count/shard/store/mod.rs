//! A checkpoint's file: reading it, locking it, and replacing it so that a crash at any moment
//! leaves a whole one. All of it must work on the network file systems of a cluster.

mod load;
mod lock;
mod place;
mod replace;
mod system;

pub(super) use load::{for_each_checkpoint, load};
pub(super) use lock::Lock;
pub(super) use place::Place;
pub(super) use replace::replace;
