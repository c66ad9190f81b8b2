//! The text of a checkpoint, which `docs/large-counts.md` defines. Every release must read every
//! earlier version.
//!
//! ```text
//! queens checkpoint 1
//! size 15
//! board empty
//! scheme colour-split-1
//! units 644
//! shard 1/3
//! done 92/212
//! pending 38-108,163-211
//! partial-sum 534906
//! crc32 74f78c30
//! ```

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::{Runs, write};

/// How every version begins.
pub(super) const MAGIC: &str = "queens checkpoint ";

/// Several times the file of a count on the most threads allowed.
pub(super) const MAX_BYTES: usize = 1 << 20;
