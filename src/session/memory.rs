//! Files and kept games in memory, all in one folder. The web page is told what to keep of them.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::storage::{FileKind, Storage};
use crate::script::decode;
use crate::workbench::Failure;

#[derive(Default)]
pub(crate) struct MemoryStorage(Mutex<MemoryFiles>);

/// Something that was written, and should outlive the program.
pub(crate) enum ToKeep {
    File {
        name: String,
        text: String,
    },
    /// With the text that this game had before, if it had one.
    Game {
        text: String,
        replaces: Option<String>,
    },
}

#[derive(Default)]
struct MemoryFiles {
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// The games of other sessions, newest first.
    earlier_games: Vec<String>,
    /// This session's games, by their numbers.
    own_games: BTreeMap<u64, String>,
    /// What the page has not yet been told.
    changes: Vec<ToKeep>,
}

impl MemoryStorage {
    pub(crate) fn new(earlier_games: Vec<String>) -> Self {
        Self(Mutex::new(MemoryFiles {
            earlier_games,
            ..MemoryFiles::default()
        }))
    }

    /// Adds a file that the page already keeps.
    pub(crate) fn add(&self, name: &str, bytes: Vec<u8>) {
        self.lock().files.insert(name.into(), bytes);
    }

    /// Adds a file from outside, and gives the name that commands know it by.
    pub(crate) fn add_picked(&self, name: &str, bytes: Vec<u8>) -> String {
        // Anything else could end the command, or be read as a part of it.
        let is_safe = |character: char| character.is_alphanumeric() || ".-()".contains(character);
        let name = name.replace(|character: char| !is_safe(character), "_");
        let text = decode(&bytes);
        self.add(&name, bytes);
        let change = ToKeep::File {
            name: name.clone(),
            text,
        };
        self.lock().changes.push(change);
        name
    }

    pub(crate) fn text_of(&self, name: &str) -> String {
        let contents = self.lock();
        let bytes = contents.files.get(Path::new(name));
        bytes.map(|bytes| decode(bytes)).unwrap_or_default()
    }

    /// Forgets a picture once it has been downloaded, since no command reads one.
    pub(crate) fn remove(&self, name: &str) {
        let mut contents = self.lock();
        contents.files.remove(Path::new(name));
        let is_about_it = |change: &ToKeep| match change {
            ToKeep::File { name: written, .. } => written == name,
            _ => false,
        };
        contents.changes.retain(|change| !is_about_it(change));
    }

    pub(crate) fn take_changes(&self) -> Vec<ToKeep> {
        mem::take(&mut self.lock().changes)
    }

    pub(crate) fn forget_changes_to_games(&self) {
        let is_to_a_game = |change: &ToKeep| matches!(change, ToKeep::Game { .. });
        self.lock().changes.retain(|change| !is_to_a_game(change));
    }

    /// Whether `resume` has a game besides the one with this number.
    pub(crate) fn has_other_games(&self, game_number: u64) -> bool {
        let contents = self.lock();
        let mut own_numbers = contents.own_games.keys();
        !contents.earlier_games.is_empty() || own_numbers.any(|&number| number != game_number)
    }

    /// Takes the games that all tabs have kept by now, newest first.
    pub(crate) fn learn_of_games(&self, mut games: Vec<String>) {
        let mut contents = self.lock();
        games.retain(|game| !contents.own_games.values().any(|own| own == game));
        contents.earlier_games = games;
    }

    /// Leaves this session's games to the `resume` of the next.
    pub(crate) fn end_session(&self) {
        let mut contents = self.lock();
        for game in mem::take(&mut contents.own_games).into_values() {
            contents.earlier_games.insert(0, game);
        }
    }

    fn lock(&self) -> MutexGuard<'_, MemoryFiles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    /// A download cannot choose its folder, so only the file's own name counts.
    fn expand(&self, name: &str) -> PathBuf {
        name.rsplit(['/', '\\']).next().unwrap_or(name).into()
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.lock().files.get(path).map(|_| FileKind::File)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        if folder != Path::new(".") {
            return Vec::new();
        }
        let contents = self.lock();
        let paths = contents.files.keys();
        paths.map(|path| path.display().to_string()).collect()
    }

    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
        match self.lock().files.get(path) {
            Some(bytes) => Ok(bytes[..limit.min(bytes.len())].to_vec()),
            None => Err(Failure::new(format_args!(
                "There is no file {}. Type `load` to pick one.",
                path.display()
            ))),
        }
    }

    fn write(&self, path: &Path, content: &str) -> Result<(), Failure> {
        let name = path.display().to_string();
        if name.is_empty() {
            return Err(Failure::new("That is a folder. Name a file."));
        }
        let mut contents = self.lock();
        contents.files.insert(path.into(), content.into());
        let text = content.to_owned();
        contents.changes.push(ToKeep::File { name, text });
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
        let mut contents = self.lock();
        let text = content.to_owned();
        contents.earlier_games.retain(|game| *game != text);
        let replaces = contents.own_games.insert(game_number, text.clone());
        contents.changes.push(ToKeep::Game { text, replaces });
        Ok(())
    }

    fn autosaved_games(&self) -> Vec<String> {
        self.lock().earlier_games.clone()
    }
}
