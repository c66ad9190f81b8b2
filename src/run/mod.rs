//! Threads, progress and stopping.

mod cancel;
#[cfg(target_os = "linux")]
mod cgroup;
mod control;
#[allow(unsafe_code)]
mod processors;
#[cfg(target_os = "linux")]
mod system_file;
#[allow(unsafe_code)]
mod threads;
mod watch;

pub use cancel::Cancel;
pub(crate) use control::{Control, Progress};
pub(crate) use threads::{catch_panic, lock};
pub(crate) use watch::Watch;
