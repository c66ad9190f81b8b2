//! Keeping a panic within the call in which it happened.

use crate::error::{Result, error};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Turns a panic into an internal error.
#[inline(always)]
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    #[cold]
    fn describe(panic: Box<dyn std::any::Any + Send>) -> crate::Error {
        let text = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        error!(Internal, "internal error: {}", text.unwrap_or("a panic"))
    }
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(describe(panic)))
}

/// Locks a mutex. Poison is ignored, because the panic behind it already fails the whole call.
#[inline(never)]
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
