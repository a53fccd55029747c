//! From a script's name as it was typed to the file that was meant.

use std::path::{Path, PathBuf};

use super::storage::{FileKind, Storage};

/// Where a script of this name is written: with `.json` added, unless it has an extension.
pub(super) fn to_write(storage: &dyn Storage, name: &str) -> PathBuf {
    let path = storage.expand(name);
    let names_a_folder = name.ends_with(['/', '\\']);
    if names_a_folder || has_extension(&path) || storage.kind(&path) == Some(FileKind::Device) {
        path
    } else {
        path.with_added_extension("json")
    }
}

/// The script that a name stands for, if there is one. What `save` would write comes first.
pub(super) fn to_read(storage: &dyn Storage, name: &str) -> Option<PathBuf> {
    let candidates = [
        to_write(storage, name),
        name.into(),
        storage.expand(name),
        storage.expand(name).with_added_extension("json"),
        to_write(storage, &name.replace('\\', "/")),
    ];
    candidates
        .into_iter()
        .find(|path| matches!(storage.kind(path), Some(FileKind::File | FileKind::Device)))
}

/// Only a short word counts, so `week 1.2` and `Mr. Li` have no extension.
fn has_extension(path: &Path) -> bool {
    let Some(extension) = path.extension().and_then(|extension| extension.to_str()) else {
        return false;
    };
    extension.len() <= 5 && extension.starts_with(char::is_alphabetic) && !extension.contains(' ')
}
