//! Borrowing the strings that end in a NUL: names and paths.

use super::guard::borrow;
use crate::error::{Result, error};
use std::ffi::{CStr, c_char};
#[cfg(not(javascript))]
use std::path::Path;

/// Errors call the argument `name`.
pub(super) unsafe fn utf8_of<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    let text = unsafe { c_string(text, name) }?;
    text.to_str()
        .map_err(|_| error!(InvalidArgument, "`{name}` is not UTF-8"))
}

/// Any bytes make a path on Unix.
#[cfg(unix)]
pub(super) unsafe fn path_of<'a>(path: *const c_char) -> Result<&'a Path> {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let bytes = unsafe { c_string(path, "path") }?.to_bytes();
    Ok(Path::new(OsStr::from_bytes(bytes)))
}

#[cfg(not(any(unix, javascript)))]
pub(super) unsafe fn path_of<'a>(path: *const c_char) -> Result<&'a Path> {
    unsafe { utf8_of(path, "path") }.map(Path::new)
}

unsafe fn c_string<'a>(text: *const c_char, name: &str) -> Result<&'a CStr> {
    unsafe { borrow(text, name).map(|_| CStr::from_ptr(text)) }
}
