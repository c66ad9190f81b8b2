//! Region puzzles.

mod puzzle;

mod text;

mod jobs;

mod steps;

mod generator;
