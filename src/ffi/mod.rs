//! The C ABI: pointers in, statuses out, no algorithms.
//!
//! The doc comments here are the text of `queens.h`, which lists the functions in the order of the
//! modules below. Every function has one safety contract, the header's conventions: a pointer is
//! NULL or points to what its type and length say.
#![allow(
    non_camel_case_types,
    clippy::missing_safety_doc,
    clippy::undocumented_unsafe_blocks
)]

mod guard;
mod status;
mod strings;

mod simple;

mod attack;

mod problem;

mod parse;

mod reader;

mod read;

mod write;

mod grade;

mod options;

mod cancel;

mod count;

mod shard;

// The npm package has no files to merge.
#[cfg(not(javascript))]
mod merge;

mod solve;

mod list;

mod by_square;

mod explain;

mod generate;

mod trace;

mod position;

mod svg;

mod regions;

#[cfg(test)]
mod tests;
