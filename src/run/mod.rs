//! Threads, progress and stopping. Nothing here knows of boards.
//!
//! | file | job |
//! | --- | --- |
//! | `control.rs`, `cancel.rs`, `progress.rs` | the caller's options for how work runs |
//! | `watch.rs`, `meter.rs` | how long work polls those options |
//! | `threads.rs`, `stack.rs`, `panics.rs` | threads that cannot harm the host |
//! | `processors.rs`, `cgroup.rs`, `cpu_name.rs`, `system_file.rs` | what the machine has |
//! | `clock.rs`, `stopwatch.rs`, `cpu_time.rs` | the time; the CPU time of one thread, and of a call |

mod cancel;
#[cfg(target_os = "linux")]
mod cgroup;
mod clock;
mod control;
mod cpu_name;
mod cpu_time;
mod meter;
mod panics;
#[allow(unsafe_code)]
mod processors;
mod progress;
#[allow(unsafe_code)]
mod stack;
mod stopwatch;
#[cfg(target_os = "linux")]
mod system_file;
#[allow(unsafe_code)]
mod threads;
mod watch;

pub use cancel::Cancel;
pub(crate) use clock::Instant;
pub(crate) use control::Control;
pub(crate) use cpu_name::write_cpu_name;
pub(crate) use cpu_time::CpuTime;
pub(crate) use meter::Meter;
pub(crate) use panics::{catch_panic, lock};
pub(crate) use progress::Progress;
pub(crate) use stopwatch::Stopwatch;
pub(crate) use watch::Watch;
