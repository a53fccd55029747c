//! Files on the disk, written so that a kill or a full disk leaves the old file whole.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

use crate::session::files::folder_of;
use crate::workbench::Failure;

/// A chain of more symbolic links than this is taken for a loop.
const MAX_LINKS: usize = 64;

/// The start of a file: at most `limit` bytes.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64).read_to_end(&mut bytes))
        .map_err(|error| cannot("read", path, &error))?;
    Ok(bytes)
}

pub(crate) fn write(path: &Path, content: &str) -> Result<(), Failure> {
    replace(path, content.as_bytes()).map_err(|error| cannot("write", path, &error))
}

/// Writes a new file beside the old one, then renames it into place.
fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // A device or a pipe has no content to lose, and must not be replaced by a file.
        Ok(old) if !old.is_file() => {
            return File::options().write(true).open(path)?.write_all(content);
        }
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    let mut new = create_temporary(folder_of(&target))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(content)?;
    new.as_file().sync_all()?;
    new.persist(target)?;
    Ok(())
}

/// Writes over the end of a file in one go.
pub(crate) fn replace_end(
    path: &Path,
    start: u64,
    old_end: &[u8],
    new_end: &[u8],
) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    // Spaces cover what is left of a longer old end, so the file is whole before it is cut.
    let mut padded = new_end.to_vec();
    padded.resize(new_end.len().max(old_end.len()), b' ');
    if let Err(error) = write_at(&mut file, start, &padded) {
        // The old end fits where it was, even on a full disk.
        write_at(&mut file, start, old_end)?;
        file.set_len(start + old_end.len() as u64)?;
        return Err(error);
    }
    file.set_len(start + new_end.len() as u64)
}

fn write_at(file: &mut File, start: u64, content: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(start))?;
    file.write_all(content)?;
    file.sync_data()
}

/// The end of a chain of symbolic links, which need not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = folder_of(&path).join(target);
    }
    path
}

pub(crate) fn cannot(verb: &str, path: &Path, error: &io::Error) -> Failure {
    Failure::new(format_args!(
        "Cannot {verb} {}: {}",
        path.display(),
        explain(error)
    ))
}

/// The cause, and the remedy.
pub(crate) fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => {
            "there is no such file or folder. Check the name, or make the folder first.".into()
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "permission denied. Change the permissions, or use another place.".into()
        }
        ErrorKind::IsADirectory => "it is a folder. Name a file in it.".into(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "no space is left on the disk. Free some, or use another.".into()
        }
        _ => {
            let message = error.to_string();
            let words = message.split(" (os error").next().unwrap_or_default();
            format!("{}.", words.to_lowercase())
        }
    }
}

const TEMPORARY_PREFIX: &str = ".plywise-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// A folder may be huge, so each is looked through only once.
static CLEARED_FOLDERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A writer locks its temporary file. The system frees the lock however the writer ends, so a file
/// with a free lock is one that a kill left, and is cleared away.
fn create_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    let mut cleared = CLEARED_FOLDERS
        .lock()
        .unwrap_or_else(PoisonError::into_inner);
    if cleared.insert(folder.to_owned()) {
        remove_unlocked(folder, is_temporary);
    }
    loop {
        // Made as any file is, so that a new one gets the usual permissions.
        let file = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .suffix(TEMPORARY_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // Where locks do not work, nothing is cleared away either.
        let _ = file.as_file().lock();
        // Another plywise may have removed it just before it was locked.
        if file.path().try_exists()? {
            return Ok(file);
        }
    }
}

/// Removes the folder's files of one kind that no program has locked.
pub(crate) fn remove_unlocked(folder: &Path, is_of_kind: impl Fn(&Path) -> bool) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        let path = entry.path();
        if is_of_kind(&path)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(&path)
            && file.try_lock().is_ok()
        {
            // What cannot be removed is only clutter.
            let _ = fs::remove_file(&path);
        }
    }
}

fn is_temporary(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
}
