//! The progress callback, whether it was given in Rust or in C.

use std::ffi::c_void;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::{fmt, ptr};

/// One from C is kept as it is, so that setting it allocates nothing.
#[derive(Clone)]
pub(crate) enum Progress {
    Rust(Arc<dyn Fn(Option<f64>) -> ControlFlow<()> + Send + Sync>),
    C {
        call: extern "C" fn(*mut c_void, f64) -> i32,
        /// The caller's pointer, as an address so that threads may share it.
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
