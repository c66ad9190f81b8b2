//! Reading checkpoints, one or a folder of them, while counts on other machines replace them.

use super::place::is_companion;
use super::system::{cannot, check_room, retry_while_stale};
use crate::count::shard::format::{MAGIC, MAX_BYTES};
use crate::error::{Result, error};
use crate::memory::Grow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// What is at a path.
enum Found {
    Nothing,
    Folder,
    /// Such as a pipe, whose opening might wait for ever, or a device, which must not be replaced.
    Special,
    /// Enough of a plain file to read it as a checkpoint, or to refuse it.
    Text(Vec<u8>),
}

/// The text of one file; `None` if there is no such file.
pub(in crate::count::shard) fn load(path: &Path) -> Result<Option<Vec<u8>>> {
    match look_at(path)? {
        Found::Nothing => Ok(None),
        Found::Text(text) => Ok(Some(text)),
        Found::Folder | Found::Special => Err(not_a_plain_file(path)),
    }
}

/// Visits one file, or each file directly in a folder that begins as a checkpoint does.
pub(in crate::count::shard) fn for_each_checkpoint(
    path: &Path,
    mut visit: impl FnMut(&Path, &[u8]) -> Result<()>,
) -> Result<()> {
    check_room(path)?;
    // A shell's `*` names the companions too.
    if is_companion(path) {
        return Ok(());
    }
    match look_at(path)? {
        Found::Nothing => Err(error!(Io, "there is no file or folder {}", path.display())),
        Found::Special => Err(not_a_plain_file(path)),
        Found::Text(text) => visit(path, &text),
        Found::Folder => {
            let files = retry_while_stale(|| list(path))
                .map_err(|error| cannot("read the folder", path, &error))?;
            for file in &files {
                check_room(file)?;
                let is_broken_link = file.is_symlink() && !file.exists();
                if !is_companion(file)
                    && !is_broken_link
                    && let Found::Text(text) = look_at(file)?
                    && text.starts_with(MAGIC.as_bytes())
                {
                    visit(file, &text)?;
                }
            }
            Ok(())
        }
    }
}

fn not_a_plain_file(path: &Path) -> crate::Error {
    let path = path.display();
    error!(Io, "{path} is not a checkpoint: it is not a plain file")
}

/// The paths in a folder, sorted, so that errors name the same files each time.
fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let out_of_memory = |_| io::ErrorKind::OutOfMemory;
    let mut paths = Vec::new();
    check_room(folder).map_err(out_of_memory)?;
    for entry in fs::read_dir(folder)? {
        paths.try_push(entry?.path()).map_err(out_of_memory)?;
        check_room(folder).map_err(out_of_memory)?;
    }
    paths.sort_unstable();
    Ok(paths)
}

fn look_at(path: &Path) -> Result<Found> {
    check_room(path)?;
    let attempt = || {
        let kind = fs::metadata(path)?.file_type();
        if kind.is_file() {
            read_start(File::open(path)?).map(Found::Text)
        } else if kind.is_dir() {
            Ok(Found::Folder)
        } else {
            Ok(Found::Special)
        }
    };
    match retry_while_stale(attempt) {
        Ok(found) => Ok(found),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Found::Nothing),
        Err(error) => Err(cannot("read", path, &error)),
    }
}

/// Reads to the end, or until the file is plainly no checkpoint. Its stated length plays no part,
/// since NFS may give that of an earlier file.
fn read_start(mut file: File) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    let mut piece = [0; 4096];
    loop {
        let len = match file.read(&mut piece) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            outcome => outcome?,
        };
        text.try_reserve(len)?;
        text.extend_from_slice(&piece[..len]);
        let is_foreign = text.len() >= MAGIC.len() && !text.starts_with(MAGIC.as_bytes());
        if len == 0 || is_foreign || text.len() > MAX_BYTES {
            return Ok(text);
        }
    }
}
