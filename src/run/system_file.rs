//! Reading the small text files of `/proc` and `/sys` without allocating.

use std::fs::File;
use std::io::{Read, Write};

/// The standard library opens a path this short without allocating.
const MAX_PATH: usize = 383;

/// As much of a file as one read puts in `buffer`. Its path is the parts, joined.
pub(super) fn read<'a>(parts: &[&str], buffer: &'a mut [u8]) -> Option<&'a str> {
    let mut path = [0; MAX_PATH];
    let mut unused = &mut path[..];
    for part in parts {
        unused.write_all(part.as_bytes()).ok()?;
    }
    let path_len = MAX_PATH - unused.len();
    let path = str::from_utf8(&path[..path_len]).ok()?;

    let len = File::open(path).ok()?.read(buffer).ok()?;
    str::from_utf8(&buffer[..len]).ok()
}
