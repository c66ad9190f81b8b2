//! The C ABI: pointers in, statuses out, no algorithms.
//!
//! The doc comments here are the text of `queens.h`, which follows the order of the modules below;
//! `tests/header/generate/` arranges it. Every function has one safety contract, the header's
//! conventions: a pointer is NULL or points to what its type and length say.
#![allow(
    non_camel_case_types,
    clippy::missing_safety_doc,
    clippy::undocumented_unsafe_blocks
)]

mod control;
mod guard;
mod strings;

mod status;

mod simple;

mod attack;

mod last_error;

mod problem;

mod options;

mod cancel;

mod count;

mod solve;

mod list;

mod batch;

mod by_square;

// The npm package has no shards, and no files to merge.
#[cfg(not(javascript))]
mod shard;

#[cfg(not(javascript))]
mod merge;

mod position;

mod parse;

mod reader;

mod read;

mod write;

mod svg;

mod grade;

mod explain;

mod generate;

mod trace;

mod regions;

#[cfg(test)]
mod tests;
