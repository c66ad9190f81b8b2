//! The options that say how work runs: threads, time limit, progress callback and cancel token.

use super::{Cancel, processors};
use crate::error::{Result, error};
use std::ffi::c_void;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, ptr};

const MAX_THREADS: u32 = 4096;

/// A progress callback. One from C is kept as it is, so that setting it allocates nothing.
#[derive(Clone)]
pub(crate) enum Progress {
    Rust(Arc<dyn Fn(Option<f64>) -> ControlFlow<()> + Send + Sync>),
    C {
        call: extern "C" fn(*mut c_void, f64) -> i32,
        context: usize,
    },
}

impl Progress {
    /// Whether to go on. A negative fraction is unknown.
    pub(super) fn report(&self, fraction: f64) -> bool {
        match self {
            Self::Rust(call) => call((fraction >= 0.0).then_some(fraction)).is_continue(),
            Self::C { call, context } => {
                call(ptr::with_exposed_provenance_mut(*context), fraction) == 0
            }
        }
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}

/// How work runs. Cloning allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Control {
    threads: u32,
    pub time_limit: Option<Duration>,
    pub progress: Option<Progress>,
    pub cancel: Option<Cancel>,
}

impl Control {
    pub(crate) fn set_threads(&mut self, threads: u32) -> Result<()> {
        if threads > MAX_THREADS {
            return Err(error!(
                InvalidArgument,
                "{threads} threads is past the limit of {MAX_THREADS}; 0 means all CPUs"
            ));
        }
        self.threads = threads;
        Ok(())
    }

    /// How many threads a large job should use.
    pub(crate) fn threads(&self) -> usize {
        match self.threads {
            0 => processors::permitted(),
            threads => threads as usize,
        }
    }
}
