//! Folders for the files that a test writes.

use std::fs;
use std::path::{Path, PathBuf};

/// An empty folder. Each test needs a name of its own.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("scratch")
        .join(name);
    let _may_not_exist = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// What follows a key on its line of a checkpoint.
pub fn field(checkpoint: &Path, key: &str) -> String {
    let text = fs::read_to_string(checkpoint).unwrap();
    text.lines()
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(' '))
        .unwrap()
        .into()
}

/// A checkpoint's text with a new checksum, so that an edit passes for the library's own work.
pub fn resealed(text: &str) -> String {
    let body = &text[..text.rfind("crc32 ").unwrap()];
    let mut crc = u32::MAX;
    for bit in body
        .bytes()
        .flat_map(|byte| (0..8).map(move |bit| u32::from(byte >> bit)))
    {
        crc = if (crc ^ bit) & 1 == 1 {
            (crc >> 1) ^ 0xedb8_8320
        } else {
            crc >> 1
        };
    }
    format!("{body}crc32 {:08x}\n", !crc)
}
