//! Region puzzles.

pub(super) mod puzzle;

pub(super) mod text;

pub(super) mod jobs;

pub(super) mod steps;

pub(super) mod generator;
