//! Keeping a second count off a checkpoint, where the file system can.
//!
//! The lock is on a file beside the checkpoint, whose own file changes with each save. It only
//! spares wasted work: two counts on one checkpoint still save nothing false.

use super::place::Place;
use super::system::{cannot, check_room, retry_while_stale};
use crate::error::{Result, error};
use std::fs::{File, TryLockError};

/// The system takes the lock back if the process dies.
pub(in crate::count::shard) struct Lock(File);

impl Lock {
    pub(in crate::count::shard) fn take(place: &Place) -> Result<Self> {
        let path = place.lock();
        check_room(path)?;
        let mut options = File::options();
        options.write(true).create(true).truncate(false);
        let file = retry_while_stale(|| options.open(path))
            .map_err(|error| cannot("create the lock file", path, &error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(error!(
                Io,
                "{} is in use by another count, which holds the lock on {}; if that count's \
                 machine has failed, remove the lock file",
                place.checkpoint().display(),
                path.display()
            )),
            // File systems without locks say so in many ways: ENOLCK, ENOSYS, EOPNOTSUPP, 524.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self(file)),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone would leave the lock with any child that the caller has forked meanwhile.
        let _closing_follows = self.0.unlock();
    }
}
