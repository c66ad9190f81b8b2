//! Adding up the CPU time of a call's threads while they run. The process's own clock would count
//! the host's other threads too.

use super::{Instant, Stopwatch, lock};
use std::cell::Cell;
use std::mem;
use std::sync::Mutex;
use std::time::Duration;

/// Reading a thread's clock is a system call, and some work polls every microsecond.
const READ_EVERY: Duration = Duration::from_millis(10);

/// The time that threads have reported, and that nobody has taken yet.
#[derive(Default)]
pub(crate) struct CpuTime(Mutex<Duration>);

impl CpuTime {
    /// Starts to count this thread's time, until the result is dropped.
    pub(crate) fn count_this_thread(&self) -> ThreadTime<'_> {
        ThreadTime {
            total: self,
            stopwatch: Stopwatch::start(),
            reported_seconds: Cell::new(0.0),
            reported_at: Cell::new(Instant::now()),
        }
    }

    /// The time that has been reported since the last call.
    pub(crate) fn take(&self) -> Duration {
        mem::take(&mut lock(&self.0))
    }
}

/// One thread's part in a [`CpuTime`].
pub(crate) struct ThreadTime<'a> {
    total: &'a CpuTime,
    stopwatch: Stopwatch,
    reported_seconds: Cell<f64>,
    reported_at: Cell<Instant>,
}

impl ThreadTime<'_> {
    /// Keeps the total up to date, if it is called often.
    pub(crate) fn report_if_due(&self) {
        if self.reported_at.get().elapsed() >= READ_EVERY {
            self.report();
        }
    }

    fn report(&self) {
        let seconds = self.stopwatch.seconds();
        let more = seconds - self.reported_seconds.replace(seconds);
        *lock(&self.total.0) += Duration::try_from_secs_f64(more).unwrap_or_default();
        self.reported_at.set(Instant::now());
    }
}

impl Drop for ThreadTime<'_> {
    fn drop(&mut self) {
        self.report();
    }
}
