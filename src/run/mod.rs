//! Threads, progress and stopping.

mod cancel;
#[cfg(target_os = "linux")]
mod cgroup;
mod control;
mod cpu_name;
mod cpu_time;
mod meter;
#[allow(unsafe_code)]
mod processors;
mod stopwatch;
#[cfg(target_os = "linux")]
mod system_file;
#[allow(unsafe_code)]
mod threads;
mod watch;

pub use cancel::Cancel;
pub(crate) use control::{Control, Progress};
pub(crate) use cpu_name::write_cpu_name;
pub(crate) use cpu_time::CpuTime;
pub(crate) use meter::Meter;
pub(crate) use stopwatch::Stopwatch;
pub(crate) use threads::{catch_panic, lock};
pub(crate) use watch::Watch;
