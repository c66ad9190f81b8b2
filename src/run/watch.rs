//! Noticing, from inside long work on any number of threads, that it should stop.

use super::{Cancel, Control, Instant, catch_panic, lock, threads};
use crate::error::{Error, ErrorKind, Result, error};
use std::cell::Cell;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

/// Leaves work 30 ms between polls before the promised 50 ms between reports is missed.
const REPORT_EVERY: Duration = Duration::from_millis(20);

/// One thread's view of a running call. Work should [`poll`](Self::poll) it about every
/// millisecond.
pub(crate) struct Watch<'a> {
    control: &'a Control,
    deadline: Option<Instant>,
    /// The bits of the fraction done.
    fraction: &'a AtomicU64,
    /// The part of the whole call that this watch sees.
    stage: Stage,
    /// Set once another thread of the same `parallel` has failed.
    abandoned: Option<&'a AtomicBool>,
    /// When the callback is next due, or `None` once it has refused. Only the caller's thread has
    /// one.
    next_report: Option<&'a Cell<Option<Instant>>>,
    /// Done at each poll that does not stop the work.
    chore: Option<&'a dyn Fn() -> Result<()>>,
}

/// A part of a call, in fractions of the whole.
#[derive(Clone, Copy)]
struct Stage {
    start: f64,
    len: f64,
}

impl Stage {
    const WHOLE: Self = Self {
        start: 0.0,
        len: 1.0,
    };

    /// How much of the whole is done once this fraction of the stage is.
    fn at(self, fraction: f64) -> f64 {
        (self.start + self.len * fraction.clamp(0.0, 1.0)).min(1.0)
    }
}

impl Control {
    /// Runs one call of the API. The time limit counts from here.
    pub(crate) fn run<T>(&self, work: impl FnOnce(&Watch<'_>) -> Result<T>) -> Result<T> {
        let (deadline, first_report) = self.start_clocks();
        let next_report = first_report.map(|due| Cell::new(Some(due)));
        work(&Watch {
            control: self,
            deadline,
            fraction: &AtomicU64::new((-1f64).to_bits()),
            stage: Stage::WHOLE,
            abandoned: None,
            next_report: next_report.as_ref(),
            chore: None,
        })
    }

    /// When the time limit ends, and when the first report is due.
    #[inline(never)]
    fn start_clocks(&self) -> (Option<Instant>, Option<Instant>) {
        let after = |wait| Instant::now().checked_add(wait);
        let first_report = self.progress.as_ref().and_then(|_| after(REPORT_EVERY));
        (self.time_limit.and_then(after), first_report)
    }
}

impl Watch<'_> {
    /// Fails with [`ErrorKind::Stopped`] when the work should end. Costs at most one look at the
    /// clock.
    #[inline(never)]
    pub(crate) fn poll(&self) -> Result<()> {
        if self.abandoned.is_some_and(|flag| flag.load(Relaxed)) {
            return Err(ErrorKind::Stopped.into());
        }
        self.poll_cancel()?;
        if self.deadline.is_some() || self.next_report.is_some() {
            self.poll_clock()?;
        }
        self.chore.map_or(Ok(()), |chore| chore())
    }

    /// The same watch, whose polls also do a chore, such as saving a checkpoint when one is due.
    pub(crate) fn with_chore<'a>(&'a self, chore: &'a dyn Fn() -> Result<()>) -> Watch<'a> {
        Watch {
            chore: Some(chore),
            ..*self
        }
    }

    /// The same watch for a part of the work, whose fractions from 0 to 1 are reported as these.
    pub(crate) fn for_stage(&self, fractions: Range<f64>) -> Self {
        let start = self.stage.at(fractions.start);
        let len = self.stage.at(fractions.end) - start;
        Self {
            stage: Stage { start, len },
            ..*self
        }
    }

    /// A watch that never stops the work.
    #[cfg(test)]
    pub(crate) fn idle() -> &'static Watch<'static> {
        Box::leak(Box::new(Watch {
            control: Box::leak(Box::default()),
            deadline: None,
            fraction: Box::leak(Box::default()),
            stage: Stage::WHOLE,
            abandoned: None,
            next_report: None,
            chore: None,
        }))
    }

    /// Fails if the cancel token has been used, whatever the time.
    #[inline]
    pub(crate) fn poll_cancel(&self) -> Result<()> {
        if self
            .control
            .cancel
            .as_ref()
            .is_some_and(Cancel::is_requested)
        {
            return Err(error!(Stopped, "stopped by the cancel token"));
        }
        Ok(())
    }

    fn poll_clock(&self) -> Result<()> {
        let now = Instant::now();
        if let (Some(deadline), Some(limit)) = (self.deadline, self.control.time_limit)
            && now >= deadline
        {
            return Err(error!(
                Stopped,
                "stopped at the time limit of {} s",
                limit.as_secs_f64()
            ));
        }
        if let (Some(due), Some(progress)) = (self.next_report, &self.control.progress) {
            if due.get().is_some_and(|due| now >= due) {
                let goes_on = progress.report(f64::from_bits(self.fraction.load(Relaxed)));
                due.set(goes_on.then(|| Instant::now() + REPORT_EVERY));
            }
            due.get()
                .ok_or_else(|| error!(Stopped, "stopped by the progress callback"))?;
        }
        Ok(())
    }

    /// Visits items that each take well under a microsecond, and polls between long runs of them. A
    /// short list cannot be stopped.
    #[inline]
    pub(crate) fn each<T>(
        &self,
        items: impl IntoIterator<Item = T>,
        mut visit: impl FnMut(T),
    ) -> Result<()> {
        for (done, item) in (1usize..).zip(items) {
            visit(item);
            if done.is_multiple_of(1 << 14) {
                self.poll()?;
            }
        }
        Ok(())
    }

    /// Sets the fraction that the next report gives. Until then it is unknown.
    pub(crate) fn set_fraction(&self, fraction: f64) {
        self.fraction
            .store(self.stage.at(fraction).to_bits(), Relaxed);
    }

    /// How many threads a large job should use.
    pub(crate) fn threads(&self) -> usize {
        self.control.threads()
    }

    /// Runs `work` on this thread and on up to `threads − 1` others, and returns the first failure,
    /// which stops the rest. Fewer threads may start than were asked for, so `work` should take
    /// its tasks from a shared queue.
    pub(crate) fn parallel(
        &self,
        threads: usize,
        work: impl Fn(&Watch<'_>) -> Result<()> + Sync,
    ) -> Result<()> {
        if threads <= 1 {
            return work(self);
        }
        let abandoned = AtomicBool::new(false);
        let failure = Mutex::new(None::<Error>);
        let record = |result: Result<()>| {
            if let Err(error) = result {
                lock(&failure).get_or_insert(error);
                abandoned.store(true, Relaxed);
            }
        };
        let finished = Mutex::new(0);
        let one_finished = Condvar::new();
        let Self {
            control,
            deadline,
            fraction,
            stage,
            ..
        } = *self;
        let helper = || {
            let watch = Watch {
                control,
                deadline,
                fraction,
                stage,
                abandoned: Some(&abandoned),
                next_report: None,
                chore: None,
            };
            record(catch_panic(|| work(&watch)));
            *lock(&finished) += 1;
            one_finished.notify_one();
        };
        threads::beside(threads - 1, &helper, |started| {
            let watch = Watch {
                abandoned: Some(&abandoned),
                ..*self
            };
            record(catch_panic(|| work(&watch)));
            // The callback runs on this thread alone, so go on reporting until the others are done.
            let all_finished = || {
                let wait =
                    one_finished.wait_timeout_while(lock(&finished), REPORT_EVERY / 4, |count| {
                        *count < started
                    });
                *wait.unwrap_or_else(PoisonError::into_inner).0 == started
            };
            while !all_finished() {
                record(catch_panic(|| watch.poll()));
            }
        });
        lock(&failure).take().map_or(Ok(()), Err)
    }
}
