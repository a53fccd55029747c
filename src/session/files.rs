//! Opening and writing scripts.

use std::path::{Path, PathBuf};

use super::paths;
use super::storage::{FileKind, Storage};
use crate::base::words::nearest;
use crate::script::{LESSONS, MAX_FILE_BYTES, Script, lesson};
use crate::workbench::Failure;

/// A script, with where it came from.
pub(crate) struct OpenedScript {
    pub script: Script,
    /// For messages.
    pub name: String,
    /// The file's canonical path. A built-in lesson has none.
    pub path: Option<PathBuf>,
}

/// Opens a file by a typed name, or else the built-in lesson of that name.
pub(super) fn open(storage: &dyn Storage, name: &str) -> Result<OpenedScript, Failure> {
    if let Some(path) = paths::to_read(storage, name) {
        return open_path(storage, &path);
    }
    if let Some(text) = lesson(name) {
        return parse(text.as_bytes(), name.to_owned(), None);
    }
    if storage.kind(&storage.expand(name)) == Some(FileKind::Folder) {
        return Err(Failure::new(format_args!(
            "{name} is a folder. Name a file in it."
        )));
    }
    Err(Failure::new(format_args!(
        "There is no file {name}. {}",
        suggestion(storage, name)
    )))
}

/// Opens a name from the command line. A shell has expanded it, so a file of that very name wins.
pub(crate) fn open_argument(storage: &dyn Storage, path: &Path) -> Result<OpenedScript, Failure> {
    if storage.kind(path) == Some(FileKind::File) {
        open_path(storage, path)
    } else {
        open(storage, &path.to_string_lossy())
    }
}

/// The autosaved games that can be read, newest first.
pub(super) fn autosaved_games(storage: &dyn Storage) -> impl Iterator<Item = OpenedScript> {
    let paths = storage.autosaved_games().into_iter();
    let games = paths.filter_map(|path| open_path(storage, &path).ok());
    // The person never named these files, so `save` must not count them as a game's own.
    games.map(|game| OpenedScript { path: None, ..game })
}

/// Writes a script, unless it could not be read again.
pub(crate) fn write_script(
    storage: &dyn Storage,
    path: &Path,
    script: &Script,
) -> Result<(), Failure> {
    let text = script.write();
    if let Err(error) = Script::read(text.as_bytes()) {
        let cause = error.in_file(&path.display().to_string());
        return Err(Failure::new(format_args!("Cannot write {cause}")));
    }
    storage.write(path, &text)
}

/// The folder that holds a file.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

fn open_path(storage: &dyn Storage, path: &Path) -> Result<OpenedScript, Failure> {
    // One byte more than the limit is enough to know that it is passed.
    let bytes = storage.read(path, MAX_FILE_BYTES + 1)?;
    let name = path.display().to_string();
    parse(&bytes, name, Some(storage.canonical(path)))
}

fn parse(bytes: &[u8], name: String, path: Option<PathBuf>) -> Result<OpenedScript, Failure> {
    let script = Script::read(bytes).map_err(|error| Failure::new(error.in_file(&name)))?;
    Ok(OpenedScript { script, name, path })
}

/// The way out when there is no such file: a file or a lesson with a name like it.
fn suggestion(storage: &dyn Storage, name: &str) -> String {
    let path = paths::to_write(storage, name);
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let siblings = storage.list(folder_of(&path));
    if let Some(file) = nearest(&file_name, siblings.iter().map(String::as_str)) {
        return format!("Did you mean {}?", path.with_file_name(file).display());
    }
    match nearest(name, LESSONS.iter().map(|(name, _)| *name)) {
        Some(lesson) => format!("Did you mean {lesson}?"),
        None => "Check the name and the folder, or see `lessons` for the built-in ones.".into(),
    }
}
