//! Files kept in memory, all in one folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::storage::{FileKind, Storage};
use crate::workbench::Failure;

/// One session's view of the files.
#[derive(Default)]
pub(super) struct MemoryStorage {
    contents: Arc<Mutex<MemoryContents>>,
    /// How many sessions had these files before this one.
    session: u64,
}

#[derive(Default)]
struct MemoryContents {
    files: BTreeMap<PathBuf, String>,
    /// Each autosaved game, under its session and its game number.
    games: BTreeMap<(u64, u64), PathBuf>,
}

impl MemoryStorage {
    /// The same files, for the session that follows this one.
    pub(super) fn reopened(&self) -> Self {
        Self {
            contents: Arc::clone(&self.contents),
            session: self.session + 1,
        }
    }

    fn contents(&self) -> MutexGuard<'_, MemoryContents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        let exists = self.contents().files.contains_key(path);
        exists.then_some(FileKind::File)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        if folder != Path::new(".") {
            return Vec::new();
        }
        let contents = self.contents();
        let paths = contents.files.keys();
        paths.map(|path| path.display().to_string()).collect()
    }

    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
        match self.contents().files.get(path) {
            Some(content) => Ok(content.bytes().take(limit).collect()),
            None => Err(Failure::new(format_args!(
                "There is no file {}.",
                path.display()
            ))),
        }
    }

    fn write(&self, path: &Path, content: &str) -> Result<(), Failure> {
        self.contents().files.insert(path.into(), content.into());
        Ok(())
    }

    fn replace_end(
        &self,
        path: &Path,
        start: usize,
        _: &str,
        new_end: &str,
    ) -> Result<(), Failure> {
        let kept = self.read(path, start)?;
        self.write(path, &(String::from_utf8_lossy(&kept) + new_end))
    }

    fn autosave(&self, game_number: u64, content: &str) -> Result<(), Failure> {
        let path = PathBuf::from(format!(".game-{}-{game_number}.json", self.session));
        self.write(&path, content)?;
        let key = (self.session, game_number);
        self.contents().games.insert(key, path);
        Ok(())
    }

    fn autosaved_games(&self) -> Vec<PathBuf> {
        let contents = self.contents();
        let earlier = contents.games.range(..(self.session, 0));
        earlier.rev().map(|(_, path)| path.clone()).collect()
    }
}
