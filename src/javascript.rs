//! What the npm package's WebAssembly module needs beside the C ABI. From JavaScript it imports a
//! clock and entropy, which WebAssembly lacks. To JavaScript it exports an allocator, and functions
//! that stand in for callbacks. `js/src/wasm.ts` is the other side.

use std::alloc::{self, Layout};
use std::ffi::c_void;
use std::ptr::null_mut;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The milliseconds since some fixed moment. They never go back.
    pub(crate) safe fn milliseconds() -> f64;
    pub(crate) safe fn random_u64() -> u64;
    /// Calls the JavaScript function that `context` stands for.
    safe fn call_back(context: *mut c_void, argument: f64) -> i32;
}

/// Suits every type in the header. No block is empty.
fn layout(bytes: usize) -> Option<Layout> {
    Layout::from_size_align(bytes.max(1), align_of::<u64>()).ok()
}

/// Zeroed memory for arguments and results, or NULL.
#[unsafe(no_mangle)]
extern "C" fn queens_js_allocate(bytes: usize) -> *mut u8 {
    // SAFETY: the layout is not empty.
    layout(bytes).map_or(null_mut(), |layout| unsafe { alloc::alloc_zeroed(layout) })
}

/// # Safety
///
/// `block` came from `queens_js_allocate(bytes)`, and is not used again.
#[unsafe(no_mangle)]
unsafe extern "C" fn queens_js_free(block: *mut u8, bytes: usize) {
    if let Some(layout) = layout(bytes) {
        // SAFETY: the caller's contract.
        unsafe { alloc::dealloc(block, layout) };
    }
}

/// A `queens_progress` that calls JavaScript, whose own functions have no address.
#[unsafe(no_mangle)]
extern "C" fn queens_js_progress() -> extern "C" fn(*mut c_void, f64) -> i32 {
    extern "C" fn progress(context: *mut c_void, fraction: f64) -> i32 {
        call_back(context, fraction)
    }
    progress
}

/// Likewise a visitor that is shown one thing by its address.
#[unsafe(no_mangle)]
extern "C" fn queens_js_visitor() -> extern "C" fn(*mut c_void, *const c_void) -> i32 {
    extern "C" fn visit(context: *mut c_void, item: *const c_void) -> i32 {
        call_back(context, item.expose_provenance() as f64)
    }
    visit
}
