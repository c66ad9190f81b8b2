//! How large a worker thread's stack must be.
//!
//! glibc takes the host's thread-local variables out of each thread's stack, so any fixed size may
//! leave next to nothing. The default size always covers them, but it follows `ulimit -s`, which
//! clusters often set to gigabytes, and then no thread might start.

/// The stack that a thread has for the library's own work.
pub(super) const WORK_BYTES: usize = 1 << 20;

/// Asks for [`WORK_BYTES`] on top of what the system takes for itself.
#[cfg(unix)]
pub(super) fn set_size(attributes: &mut libc::pthread_attr_t) -> Option<()> {
    let reserved_bytes = glibc_minimum(attributes).or_else(|| default_size(attributes))?;
    let bytes = reserved_bytes.checked_add(WORK_BYTES)?;
    // SAFETY: the call uses nothing but this reference.
    let status = unsafe { libc::pthread_attr_setstacksize(attributes, bytes) };
    (status == 0).then_some(())
}

/// The least stack on which a thread can start, its thread-local variables included.
///
/// The function that tells is private to glibc, so it is looked up by name, as Rust's standard
/// library does. It is absent from other C libraries, and from a program that is linked statically.
#[cfg(unix)]
fn glibc_minimum(attributes: &libc::pthread_attr_t) -> Option<usize> {
    use std::ffi::c_void;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    type GetMinstack = unsafe extern "C" fn(*const libc::pthread_attr_t) -> usize;
    const NOT_ASKED: usize = usize::MAX;
    const ABSENT: usize = 0;
    // A lock here could be held by another thread when the host forks. Asking twice does no harm.
    static BYTES: AtomicUsize = AtomicUsize::new(NOT_ASKED);

    if !cfg!(all(target_os = "linux", target_env = "gnu")) {
        return None;
    }
    if BYTES.load(Relaxed) == NOT_ASKED {
        // SAFETY: the function has had this type since glibc 2.15, and NULL becomes `None`.
        let bytes = unsafe {
            let address = libc::dlsym(libc::RTLD_DEFAULT, c"__pthread_get_minstack".as_ptr());
            let function = std::mem::transmute::<*mut c_void, Option<GetMinstack>>(address);
            function.map_or(ABSENT, |get_minstack| get_minstack(attributes))
        };
        BYTES.store(bytes, Relaxed);
    }
    Some(BYTES.load(Relaxed)).filter(|&bytes| bytes != ABSENT)
}

/// Most of it is never touched, and so costs only addresses.
#[cfg(unix)]
fn default_size(attributes: &libc::pthread_attr_t) -> Option<usize> {
    let mut bytes = 0;
    // SAFETY: the call uses nothing but these two references.
    let status = unsafe { libc::pthread_attr_getstacksize(attributes, &mut bytes) };
    (status == 0).then_some(bytes)
}
