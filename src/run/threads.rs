//! Threads that live only within a call.
//!
//! On Unix they are plain POSIX threads. The standard library's register a destructor on the
//! *calling* thread, which would outlive a `dlclose`, and abort when an allocation fails while they
//! start.

use super::stack;
#[cfg(unix)]
use std::{ffi::c_void, mem::MaybeUninit, ptr};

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
        let started = stack::set_size(attributes).and_then(|()| create(attributes));
        libc::pthread_attr_destroy(attributes);
        started
    }
}

#[cfg(not(unix))]
pub(super) fn beside<F: Fn() + Sync>(count: usize, helper: &F, main: impl FnOnce(usize)) {
    std::thread::scope(|scope| {
        let start = |_: &usize| {
            std::thread::Builder::new()
                .stack_size(stack::WORK_BYTES)
                .spawn_scoped(scope, helper)
                .is_ok()
        };
        main((0..count).take_while(start).count());
    });
}
