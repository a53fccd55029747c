//! The disk as a session's storage.

use std::fs;
use std::path::{Path, PathBuf};

use super::files;
use super::state_folder::StateFolder;
use crate::session::{FileKind, Storage};
use crate::workbench::Failure;

/// Of a huge folder only this many names are offered or compared.
const MAX_NAMES: usize = 100_000;

pub(crate) struct DiskStorage {
    state_folder: StateFolder,
}

impl DiskStorage {
    pub(crate) fn new() -> Self {
        Self {
            state_folder: StateFolder::find(),
        }
    }
}

impl Storage for DiskStorage {
    /// Does what a shell would: `~` is the home folder, and a dragged-in `my\ file` is `my file`.
    fn expand(&self, name: &str) -> PathBuf {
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

    fn canonical(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        let metadata = path.metadata().ok()?;
        if metadata.is_file() {
            Some(FileKind::File)
        } else if metadata.is_dir() {
            Some(FileKind::Folder)
        } else {
            Some(FileKind::Device)
        }
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        entries
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .take(MAX_NAMES)
            .collect()
    }

    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
        files::read(path, limit)
    }

    fn write(&self, path: &Path, content: &str) -> Result<(), Failure> {
        files::write(path, content)
    }

    fn replace_end(
        &self,
        path: &Path,
        start: usize,
        old_end: &str,
        new_end: &str,
    ) -> Result<(), Failure> {
        files::replace_end(path, start as u64, old_end.as_bytes(), new_end.as_bytes())
            .map_err(|error| files::cannot("write", path, &error))
    }

    fn autosave(&self, game_number: u64, content: &str) -> Result<(), Failure> {
        self.state_folder.save(game_number, content)
    }

    fn autosaved_games(&self) -> Vec<String> {
        self.state_folder.games_left_behind()
    }
}
