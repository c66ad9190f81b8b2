//! A checkpoint's file: reading it, locking it, and replacing it so that a crash at any moment
//! leaves a whole one.
//!
//! A save costs two waits for the disk. The lock is on a file beside the checkpoint, whose own file
//! changes each time.

use super::format::{MAGIC, MAX_BYTES};
use crate::error::{Error, Result, error};
use crate::memory;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const LOCK: &str = ".lock";
const DRAFT: &str = ".queens-draft";

/// Fails unless there is memory for the standard library's next few calls on a path. They allocate
/// for a long path, a folder, a link and the words of an error, and abort if they cannot. The room
/// is given straight back for their use.
pub(super) fn check_room(path: &Path) -> Result<()> {
    const FOLDER_BYTES: usize = 64 << 10;
    let room = memory::with_capacity::<u8>(
        path.as_os_str()
            .len()
            .saturating_mul(4)
            .saturating_add(FOLDER_BYTES),
    )?;
    // An allocation that is never used may be optimised away.
    drop(std::hint::black_box(room));
    Ok(())
}

pub(super) fn cannot(verb: &str, path: &Path, error: &io::Error) -> Error {
    check_room(path)
        .err()
        .unwrap_or_else(|| error!(Io, "cannot {verb} {}: {error}", path.display()))
}

/// Whether this is one of the files that lie beside a checkpoint in use. They come and go.
pub(super) fn is_companion(path: &Path) -> bool {
    let ends_with = |suffix: &str| {
        path.as_os_str()
            .as_encoded_bytes()
            .ends_with(suffix.as_bytes())
    };
    ends_with(DRAFT) || ends_with(LOCK) && !fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

/// Enough of a file to read it as a checkpoint or to refuse it; `None` if there is no such file.
pub(super) fn load(path: &Path) -> Result<Option<Vec<u8>>> {
    let failed = |error| cannot("read", path, &error);
    check_room(path)?;
    // Opening a pipe might wait for ever, and a device must not be replaced.
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(found) if !found.is_file() => {
            return Err(error!(
                Io,
                "{} is not a checkpoint: it is not a plain file",
                path.display()
            ));
        }
        found => found.map_err(failed)?,
    };
    let mut file = File::open(path).map_err(failed)?;
    let len = file
        .metadata()
        .map_err(failed)?
        .len()
        .min(MAX_BYTES as u64 + 1) as usize;
    let mut bytes = memory::filled(len, 0)?;
    let (start, rest) = bytes.split_at_mut(len.min(MAGIC.len()));
    file.read_exact(start).map_err(failed)?;
    if start == MAGIC.as_bytes() {
        file.read_exact(rest).map_err(failed)?;
    }
    Ok(Some(bytes))
}

/// The right to replace one checkpoint. The system takes it back if the process dies.
pub(super) struct Store {
    path: PathBuf,
    draft: PathBuf,
    lock_path: PathBuf,
    lock: File,
}

impl Store {
    pub(super) fn lock(path: &Path) -> Result<Self> {
        check_room(path)?;
        // A link stays a link, and shares the lock of its target.
        let path = match path.is_symlink() {
            true => {
                fs::canonicalize(path).map_err(|error| cannot("follow the link", path, &error))?
            }
            false => memory::path(path, "")?,
        };
        let (draft, lock_path) = (memory::path(&path, DRAFT)?, memory::path(&path, LOCK)?);
        let lock = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&lock_path);
        let lock = lock.map_err(|error| cannot("create the lock file", &lock_path, &error))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(error!(
                Io,
                "{} is in use by another count, which holds the lock on {}",
                path.display(),
                lock_path.display()
            )),
            // Some cluster file systems have no locks. Two counts on one file waste time, but save
            // only true states.
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                Err(cannot("lock", &lock_path, &error))
            }
            _ => Ok(Self {
                path,
                draft,
                lock_path,
                lock,
            }),
        }
    }

    pub(super) fn save(&self, text: &str) -> Result<()> {
        check_room(&self.path)?;
        self.replace(text).map_err(|error| {
            let _may_not_exist = fs::remove_file(&self.draft);
            cannot("save the checkpoint", &self.path, &error)
        })
    }

    fn replace(&self, text: &str) -> io::Result<()> {
        // A draft left by a crash is removed rather than opened, in case it is a link to something
        // else.
        let _seldom_exists = fs::remove_file(&self.draft);
        let mut draft = File::create_new(&self.draft)?;
        draft.write_all(text.as_bytes())?;
        draft.sync_all()?;
        drop(draft);
        fs::rename(&self.draft, &self.path)?;
        // This makes the new name durable, on the systems and file systems that let a folder be
        // opened and flushed.
        let folder = self
            .path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        match File::open(folder).map(|folder| folder.sync_all()) {
            Ok(Err(error))
                if !matches!(
                    error.kind(),
                    io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported
                ) =>
            {
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// Removes the lock file of a finished checkpoint. That is never written again, so no race for
    /// the lock matters.
    pub(super) fn retire(self) {
        if check_room(&self.path).is_ok() && is_companion(&self.lock_path) {
            let _harmless_if_left = fs::remove_file(&self.lock_path);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        // Closing alone would leave the lock with any child that the caller has forked meanwhile.
        let _closing_follows = self.lock.unlock();
    }
}
