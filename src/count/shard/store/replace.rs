//! The atomic write: a draft is written in full, flushed, and renamed over the checkpoint. It costs
//! two waits for the disk.
//!
//! The crates that do this, such as `tempfile`, allocate in ways that abort. They also give drafts
//! random names, and those that a crash leaves could then be found only by listing a folder of
//! perhaps 100,000 shards.

use super::place::Place;
use super::system::{cannot, check_room, is_unsupported, retry_while_stale};
use crate::error::Result;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub(in crate::count::shard) fn replace(place: &Place, text: &str) -> Result<()> {
    let failed = |error| cannot("save the checkpoint", place.checkpoint(), &error);
    // A draft that is there already may be another count's, so it is never opened or removed.
    for number in 0.. {
        let draft = place.draft(number)?;
        check_room(&draft)?;
        match retry_while_stale(|| replace_through(&draft, place.checkpoint(), text)) {
            Ok(()) => break,
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            Err(error) => return Err(failed(error)),
        }
    }
    // This makes the new name durable, on the systems that let a folder be opened.
    match File::open(place.folder()) {
        Ok(folder) => flush(&folder).map_err(failed),
        Err(_) => Ok(()),
    }
}

fn replace_through(draft: &Path, checkpoint: &Path, text: &str) -> io::Result<()> {
    let file = File::create_new(draft)?;
    let outcome = write_and_close(file, text).and_then(|()| fs::rename(draft, checkpoint));
    if outcome.is_err() {
        let _may_be_gone = fs::remove_file(draft);
    }
    outcome
}

fn write_and_close(mut file: File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    flush(&file)
}

/// Waits for the disk, on the file systems that can.
fn flush(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}
