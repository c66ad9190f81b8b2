//! The options that say how work runs: threads, time limit, progress callback and cancel token.

use super::{Cancel, Progress, processors};
use crate::error::{Result, error};
use std::time::Duration;

const MAX_THREADS: u32 = 4096;

/// How work runs. Cloning allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Control {
    /// 0 stands for every permitted CPU.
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
