//! The text of a checkpoint, which `docs/checkpoint-format.md` defines. Every release must read
//! every earlier version.
//!
//! ```text
//! queens checkpoint 2
//! size 15
//! board empty
//! scheme colour-split-1
//! units 644
//! shard 1/3
//! done 92/212
//! pending 38-108,163-211
//! partial-sum 534906
//! work steps=92 core-seconds=0.004210 version=0.1.0 instruction-set=avx2 cpu=x86_64 AMD EPYC
//! crc32 9f85cf15
//! ```
//!
//! Version 1 is the same without the `work` lines.

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::{Runs, Squares, write};

/// How every version begins.
pub(super) const MAGIC: &str = "queens checkpoint ";

/// The version that is written.
const VERSION: u32 = 2;

/// The first version with `work` lines.
const WORK_SINCE: u32 = 2;

/// Several times the file of a count on the most threads allowed.
pub(super) const MAX_BYTES: usize = 1 << 20;
