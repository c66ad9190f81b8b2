//! The cancel token: a shared flag.

use crate::error::{ErrorKind, Result};
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
// Unlike the standard library's, this one can be made without aborting when memory runs out.
use triomphe::Arc;

/// Stops work from another thread or a signal handler. Clones share one flag.
///
/// ```
/// use queens::{Cancel, ErrorKind, Problem};
///
/// let cancel = Cancel::new()?;
/// let mut problem = Problem::new(24)?;
/// problem.set_cancel(Some(&cancel));
///
/// std::thread::spawn(move || cancel.request());
/// assert_eq!(problem.count().unwrap_err().kind(), ErrorKind::Stopped);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone)]
pub struct Cancel {
    requested: Arc<AtomicBool>,
}

impl Cancel {
    /// A token on which nothing has been requested.
    pub fn new() -> Result<Self> {
        let requested = Arc::try_new(AtomicBool::new(false)).map_err(|_| ErrorKind::OutOfMemory)?;
        Ok(Self { requested })
    }

    /// Stops every call that watches this token, now and until [`reset`](Self::reset). Safe in a
    /// signal handler.
    pub fn request(&self) {
        self.requested.store(true, Ordering::Relaxed);
    }

    /// Lets work run again.
    pub fn reset(&self) {
        self.requested.store(false, Ordering::Relaxed);
    }

    pub(super) fn is_requested(&self) -> bool {
        self.requested.load(Ordering::Relaxed)
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cancel")
            .field("requested", &self.is_requested())
            .finish()
    }
}
