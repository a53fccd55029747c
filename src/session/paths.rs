//! From a file name as it was typed to the file that was meant.

use std::path::{Path, PathBuf};

/// Does what a shell would have done: `~` is the home folder, and a dragged-in `my\ file` is `my file`.
pub(crate) fn expand(name: &str) -> PathBuf {
    let name = if cfg!(windows) {
        name.to_owned()
    } else {
        name.replace("\\ ", " ")
    };
    match (name.strip_prefix('~'), std::env::home_dir()) {
        (Some(""), Some(home)) => home,
        (Some(rest), Some(home)) if rest.starts_with(['/', '\\']) => home.join(&rest[1..]),
        _ => name.into(),
    }
}

/// Where a script of this name is written: with `.json` added, unless it has an extension of its own.
pub(super) fn to_write(name: &str) -> PathBuf {
    let path = expand(name);
    let is_word = |extension: &str| {
        extension.len() <= 5
            && extension.starts_with(char::is_alphabetic)
            && !extension.contains(' ')
    };
    let is_special = name.ends_with(['/', '\\'])
        || path
            .metadata()
            .is_ok_and(|found| !found.is_file() && !found.is_dir());
    if is_special
        || path
            .extension()
            .and_then(|extension| extension.to_str())
            .is_some_and(is_word)
    {
        path
    } else {
        with_json(&path)
    }
}

/// The script that a name stands for, if there is one. What `save` would write comes first.
pub(super) fn to_read(name: &str) -> Option<PathBuf> {
    let forward = name.replace('\\', "/");
    let mut candidates = [
        to_write(name),
        name.into(),
        expand(name),
        with_json(&expand(name)),
        to_write(&forward),
    ]
    .into_iter();
    candidates.find(|path| path.exists() && !path.is_dir())
}

fn with_json(path: &Path) -> PathBuf {
    path.with_added_extension("json")
}

/// One spelling for each file, to tell whether two names mean the same.
pub(super) fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
