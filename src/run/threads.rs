//! Threads that live only within a call.
//!
//! On Unix they are plain POSIX threads. The standard library's register a destructor on the
//! *calling* thread, which would outlive a `dlclose`, and abort when an allocation fails while they
//! start.

use crate::error::{Result, error};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, PoisonError};
#[cfg(unix)]
use std::{ffi::c_void, mem::MaybeUninit, ptr};

/// The stack that a thread has for the library's own work.
const STACK_BYTES: usize = 1 << 20;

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
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts `helper`, which must not panic, on up to `count` threads; runs `main` with the number
/// that started; and waits for them all.
#[cfg(unix)]
pub(super) fn beside<F: Fn() + Sync>(count: usize, helper: &F, main: impl FnOnce(usize)) {
    extern "C" fn start<F: Fn()>(helper: *mut c_void) -> *mut c_void {
        // SAFETY: this is the `&F` below, which is `Sync` and outlives the thread.
        (unsafe { &*helper.cast::<F>() })();
        ptr::null_mut()
    }

    struct Joined(Vec<libc::pthread_t>);
    impl Drop for Joined {
        fn drop(&mut self) {
            for &thread in &self.0 {
                // SAFETY: each thread was started joinable, and is joined once.
                unsafe { libc::pthread_join(thread, ptr::null_mut()) };
            }
        }
    }

    let mut threads = Joined(Vec::new());
    if threads.0.try_reserve_exact(count).is_ok() {
        let argument = ptr::from_ref(helper).cast_mut().cast();
        // SAFETY: `threads` joins every thread before the borrow of `helper` ends, even on a panic.
        let started = (0..count).map_while(|_| unsafe { spawn(start::<F>, argument) });
        threads.0.extend(started);
    }
    main(threads.0.len());
}

/// Starts a joinable thread, if the system will.
///
/// # Safety
///
/// `start` must be able to use `argument` until the thread is joined.
#[cfg(unix)]
unsafe fn spawn(
    start: extern "C" fn(*mut c_void) -> *mut c_void,
    argument: *mut c_void,
) -> Option<libc::pthread_t> {
    let mut thread = MaybeUninit::uninit();
    let mut attributes = MaybeUninit::uninit();
    // SAFETY: each object is used only after the call that initialises it has succeeded.
    unsafe {
        let mut create = |attributes| {
            let status = libc::pthread_create(thread.as_mut_ptr(), attributes, start, argument);
            (status == 0).then(|| thread.assume_init())
        };
        // Miri has threads, but not their attributes.
        if cfg!(miri) {
            return create(ptr::null());
        }
        if libc::pthread_attr_init(attributes.as_mut_ptr()) != 0 {
            return None;
        }
        let attributes = attributes.assume_init_mut();
        let started = enlarge_stack(attributes).and_then(|()| create(attributes));
        libc::pthread_attr_destroy(attributes);
        started
    }
}

/// Asks for [`STACK_BYTES`] more than the default stack.
///
/// glibc takes the host's thread-local variables out of each thread's stack, so any fixed size may
/// leave next to nothing. It has no public call that says how much it takes, but it makes the
/// default large enough for that. Pages that are never touched cost only addresses.
#[cfg(unix)]
fn enlarge_stack(attributes: &mut libc::pthread_attr_t) -> Option<()> {
    let mut default_bytes = 0;
    // SAFETY: the calls use nothing but these two references.
    let is_set = unsafe {
        libc::pthread_attr_getstacksize(attributes, &mut default_bytes) == 0
            && libc::pthread_attr_setstacksize(attributes, default_bytes.checked_add(STACK_BYTES)?)
                == 0
    };
    is_set.then_some(())
}

#[cfg(not(unix))]
pub(super) fn beside<F: Fn() + Sync>(count: usize, helper: &F, main: impl FnOnce(usize)) {
    std::thread::scope(|scope| {
        let start = |_: &usize| {
            std::thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, helper)
                .is_ok()
        };
        main((0..count).take_while(start).count());
    });
}
