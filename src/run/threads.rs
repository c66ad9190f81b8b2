//! Threads that live only within a call.
//!
//! On Unix they are plain POSIX threads. The standard library's register a destructor on the *calling* thread, which
//! would outlive a `dlclose`, and abort when an allocation fails while they start.

use crate::error::{Result, error};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, PoisonError};

const STACK_BYTES: usize = 1 << 20;

/// Turns a panic into an internal error.
#[inline(always)]
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    #[cold]
    fn describe(panic: Box<dyn std::any::Any + Send>) -> crate::Error {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        error!(Internal, "internal error: {}", text.unwrap_or("a panic"))
    }
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(describe(panic)))
}

/// Locks a mutex. Poison is ignored, because the panic behind it already fails the whole call.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts `helper`, which must not panic, on up to `count` threads; runs `main` with the number that started; and
/// waits for them all.
#[cfg(unix)]
pub(super) fn beside<F: Fn() + Sync>(count: usize, helper: &F, main: impl FnOnce(usize)) {
    use std::{ffi::c_void, mem::MaybeUninit, ptr};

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
    let mut attributes = MaybeUninit::uninit();
    // SAFETY: each object is used only after the call that initialises it has succeeded, and `threads` joins every
    // thread before the borrow of `helper` ends, even on a panic.
    unsafe {
        if threads.0.try_reserve_exact(count).is_ok() && libc::pthread_attr_init(attributes.as_mut_ptr()) == 0 {
            libc::pthread_attr_setstacksize(attributes.as_mut_ptr(), STACK_BYTES);
            let (mut thread, argument) = (MaybeUninit::uninit(), ptr::from_ref(helper).cast_mut().cast());
            while threads.0.len() < count
                && libc::pthread_create(thread.as_mut_ptr(), attributes.as_ptr(), start::<F>, argument) == 0
            {
                threads.0.push(thread.assume_init());
            }
            libc::pthread_attr_destroy(attributes.as_mut_ptr());
        }
    }
    main(threads.0.len());
}

#[cfg(not(unix))]
pub(super) fn beside<F: Fn() + Sync>(count: usize, helper: &F, main: impl FnOnce(usize)) {
    std::thread::scope(|scope| {
        let start = |_: &usize| std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, helper).is_ok();
        main((0..count).take_while(start).count());
    });
}
