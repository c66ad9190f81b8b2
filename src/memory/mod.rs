//! Allocation that fails softly. The standard collections abort the process when memory runs out,
//! so the library grows them only through these helpers or after a `try_reserve`.

mod pages;

pub(crate) use crate::soft_string::Text;

use crate::error::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// An empty vector with room for `capacity` items.
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    pages::prefer_huge(&items);
    Ok(items)
}

/// Empties a vector, and leaves it room for `capacity` items.
pub(crate) fn renew<T>(items: &mut Vec<T>, capacity: usize) -> Result<()> {
    items.clear();
    if items.capacity() < capacity {
        // The old block goes first, so that both are never held at once.
        *items = Vec::new();
        *items = with_capacity(capacity)?;
    }
    Ok(())
}

/// `resize`, for a vector that may reach gigabytes. It moves in pieces, with a `poll` before each,
/// because some allocators' `realloc` would copy it all at once.
pub(crate) fn resize_in_steps<T: Copy>(
    items: &mut Vec<T>,
    len: usize,
    value: T,
    poll: impl Fn() -> Result<()>,
) -> Result<()> {
    if items.capacity() < len {
        let mut moved = with_capacity(len.max(2 * items.capacity()))?;
        for piece in items.chunks(1 << 18) {
            poll()?;
            moved.extend_from_slice(piece);
        }
        *items = moved;
    }
    items.resize(len, value);
    Ok(())
}

/// `vec![value; len]`.
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// `items.collect::<Vec<_>>()`.
pub(crate) fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let items = items.into_iter();
    let mut all = with_capacity(items.size_hint().0)?;
    for item in items {
        all.try_push(item)?;
    }
    Ok(all)
}

/// A copy of a path, with a suffix added to its last part.
pub(crate) fn path(path: &Path, suffix: &str) -> Result<PathBuf> {
    let mut name = OsString::new();
    name.try_reserve_exact(path.as_os_str().len() + suffix.len())?;
    name.extend([path.as_os_str(), suffix.as_ref()]);
    Ok(name.into())
}

/// The growing methods of `Vec`, failing softly.
pub(crate) trait Grow<T> {
    fn try_push(&mut self, item: T) -> Result<()>;

    fn try_resize(&mut self, len: usize, value: T) -> Result<()>
    where
        T: Clone;
}

impl<T> Grow<T> for Vec<T> {
    #[inline]
    fn try_push(&mut self, item: T) -> Result<()> {
        make_room(self, 1)?;
        self.push(item);
        Ok(())
    }

    #[inline]
    fn try_resize(&mut self, len: usize, value: T) -> Result<()>
    where
        T: Clone,
    {
        make_room(self, len.saturating_sub(self.len()))?;
        self.resize(len, value);
        Ok(())
    }
}

#[inline]
fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if items.capacity() - items.len() < more {
        items.try_reserve(more)?;
        pages::prefer_huge(items);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;
    use std::cell::Cell;

    #[test]
    fn a_large_move_can_be_stopped_part_of_the_way_and_loses_nothing() {
        let mut items = collect(0..1u32 << 20).unwrap();
        let polls = Cell::new(0);
        let stop_at_third = || {
            if polls.replace(polls.get() + 1) == 2 {
                Err(ErrorKind::Stopped.into())
            } else {
                Ok(())
            }
        };
        let len = items.capacity() + 1;
        assert_eq!(
            resize_in_steps(&mut items, len, 7, stop_at_third)
                .unwrap_err()
                .kind(),
            ErrorKind::Stopped
        );
        assert!(items.iter().copied().eq(0..1 << 20));
        resize_in_steps(&mut items, len, 7, stop_at_third).unwrap();
        assert!(items.iter().copied().eq((0..1 << 20).chain([7])));
    }
}
