//! From bytes to tokens and bracketed values. Nothing here knows what a board is.

pub(super) mod brackets;
pub(super) mod decode;
pub(super) mod source;
pub(super) mod string;
pub(super) mod token;
pub(super) mod word;
