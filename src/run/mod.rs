//! Threads, progress and stopping.

#[allow(unsafe_code)]
mod cancel;
mod control;
#[allow(unsafe_code)]
mod processors;
#[allow(unsafe_code)]
mod threads;
mod watch;

pub use cancel::Cancel;
pub(crate) use control::{Control, Progress};
pub(crate) use threads::{catch_panic, lock};
pub(crate) use watch::Watch;
