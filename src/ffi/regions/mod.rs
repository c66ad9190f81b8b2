//! Region puzzles.

mod puzzle;

mod text;

mod jobs;

pub(super) mod steps;

mod generator;
