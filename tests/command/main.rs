//! The command, as a user types it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod attack;
mod check;
mod limits;
mod list;
mod manual;
mod progress;
mod regions;
