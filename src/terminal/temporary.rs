//! The temporary files that a write goes through, and clearing away those that a kill left.
//!
//! A writer locks its temporary file. The system frees the lock however the writer ends, so a file
//! with a free lock is one that was left behind.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

const PREFIX: &str = ".plywise-";
const SUFFIX: &str = ".tmp";

/// A folder may be huge, so each is looked through only once.
static CLEARED_FOLDERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub(super) fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut cleared = CLEARED_FOLDERS
        .lock()
        .unwrap_or_else(PoisonError::into_inner);
    if cleared.insert(folder.to_owned()) {
        remove_unlocked(folder, is_temporary);
    }
    loop {
        // Made as any file is, so that a new one gets the usual permissions.
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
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
pub(super) fn remove_unlocked(folder: &Path, is_of_kind: impl Fn(&Path) -> bool) {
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
    name.starts_with(PREFIX) && name.ends_with(SUFFIX)
}
