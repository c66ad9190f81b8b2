//! Allocation that fails softly. The standard collections abort the process when memory runs out,
//! so the library grows them only through these helpers or after a `try_reserve`.
//!
//! The helpers here are for a plain `Vec`. An array that may reach many megabytes is faster to fill
//! and to free as a [`Buffer`].

#[allow(unsafe_code)]
mod block;
#[allow(unsafe_code)]
mod buffer;

pub(crate) use crate::soft_string::Text;
pub(crate) use buffer::Buffer;

use crate::error::{ErrorKind, Result};
use std::ffi::OsString;
use std::fmt::{Display, Write};
use std::path::{Path, PathBuf};

/// An empty vector with room for `capacity` items.
#[inline(never)]
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// `vec![value; len]`.
#[inline(never)]
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// `items.collect::<Vec<_>>()`.
pub(crate) fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let items = items.into_iter();
    let mut all = with_capacity(items.size_hint().0)?;
    all.try_extend(items)?;
    Ok(all)
}

impl Text {
    /// Appends something, as `write!` does, with the library's error if memory runs out.
    pub(crate) fn add(&mut self, value: impl Display) -> Result<()> {
        write!(self, "{value}").map_err(|_| ErrorKind::OutOfMemory.into())
    }
}

/// The text that a value shows. Its `Display` must fail only when its output does.
#[inline(never)]
pub(crate) fn to_string(value: impl Display) -> Result<String> {
    let mut text = Text::default();
    write!(text, "{value}").map_err(|_| ErrorKind::OutOfMemory)?;
    Ok(text.0)
}

/// A copy of a path, with a suffix added to its last part.
pub(crate) fn path(path: &Path, suffix: &str) -> Result<PathBuf> {
    let mut name = OsString::new();
    name.try_reserve_exact(path.as_os_str().len() + suffix.len())?;
    name.extend([path.as_os_str(), suffix.as_ref()]);
    Ok(name.into())
}

/// `Vec::push` and `Vec::extend`, failing softly.
pub(crate) trait Grow<T> {
    fn try_push(&mut self, item: T) -> Result<()>;

    fn try_extend(&mut self, items: impl IntoIterator<Item = T>) -> Result<()> {
        items.into_iter().try_for_each(|item| self.try_push(item))
    }
}

impl<T> Grow<T> for Vec<T> {
    #[inline]
    fn try_push(&mut self, item: T) -> Result<()> {
        #[cold]
        #[inline(never)]
        fn grow<T>(items: &mut Vec<T>) -> Result<()> {
            Ok(items.try_reserve(1)?)
        }
        if self.len() == self.capacity() {
            grow(self)?;
        }
        self.push(item);
        Ok(())
    }
}
