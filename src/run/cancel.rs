//! The cancel token: a shared flag. It counts its own references because `Arc::new` aborts when
//! memory runs out.

use crate::error::Result;
use crate::memory;
use std::fmt;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

struct Flag {
    requested: AtomicBool,
    owners: AtomicUsize,
}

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
pub struct Cancel(NonNull<Flag>);

// SAFETY: the flag holds only atomics, and lives until its last owner is dropped.
unsafe impl Send for Cancel {}
// SAFETY: as above.
unsafe impl Sync for Cancel {}

impl Cancel {
    /// A token on which nothing has been requested.
    pub fn new() -> Result<Self> {
        let flag = memory::collect([Flag {
            requested: AtomicBool::new(false),
            owners: AtomicUsize::new(1),
        }])?;
        Ok(Self(
            NonNull::from(Box::leak(flag.into_boxed_slice())).cast(),
        ))
    }

    /// Stops every call that watches this token, now and until [`reset`](Self::reset). Safe in a
    /// signal handler.
    pub fn request(&self) {
        self.flag().requested.store(true, Ordering::Relaxed);
    }

    /// Lets work run again.
    pub fn reset(&self) {
        self.flag().requested.store(false, Ordering::Relaxed);
    }

    pub(super) fn is_requested(&self) -> bool {
        self.flag().requested.load(Ordering::Relaxed)
    }

    fn flag(&self) -> &Flag {
        // SAFETY: `self` is an owner, so the flag is alive.
        unsafe { self.0.as_ref() }
    }
}

impl Clone for Cancel {
    fn clone(&self) -> Self {
        self.flag().owners.fetch_add(1, Ordering::Relaxed);
        Self(self.0)
    }
}

impl Drop for Cancel {
    fn drop(&mut self) {
        if self.flag().owners.fetch_sub(1, Ordering::AcqRel) == 1 {
            // SAFETY: this was the last owner, and a boxed slice of one flag has the layout of a
            // boxed flag.
            drop(unsafe { Box::from_raw(self.0.as_ptr()) });
        }
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cancel")
            .field("requested", &self.is_requested())
            .finish()
    }
}
