//! The state folder, where each REPL keeps its games and its history.
//!
//! Each game has a file of its own, and a REPL holds a lock beside its current game. The system
//! releases a lock however its holder ends, so a game with a free lock is one that was left behind.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use etcetera::BaseStrategy;

use super::files;
use crate::script::MAX_FILE_BYTES;
use crate::workbench::{Failure, GAMES_KEPT};

pub(crate) struct StateFolder {
    path: PathBuf,
    current_game: Mutex<Option<LockedGame>>,
}

/// The file of a game that this REPL is playing.
struct LockedGame {
    game_number: u64,
    path: PathBuf,
    _lock: File,
}

impl StateFolder {
    /// `PLYWISE_STATE`, or the platform's place for such things. It need not exist yet.
    pub(crate) fn find() -> Self {
        let path = std::env::var_os("PLYWISE_STATE")
            .map(PathBuf::from)
            .or_else(usual_place)
            .unwrap_or_else(|| ".plywise".into());
        Self {
            path,
            current_game: Mutex::default(),
        }
    }

    pub(crate) fn history(&self) -> PathBuf {
        self.path.join("history")
    }

    pub(crate) fn create(&self) -> Result<(), Failure> {
        fs::create_dir_all(&self.path).map_err(|error| self.unwritable(&error))
    }

    pub(crate) fn save(&self, game_number: u64, content: &str) -> Result<(), Failure> {
        let mut current_game = self
            .current_game
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(game) = &*current_game
            && game.game_number == game_number
        {
            return files::write(&game.path, content);
        }
        let game = self
            .lock_new_game(game_number)
            .map_err(|error| self.unwritable(&error))?;
        files::write(&game.path, content)?;
        *current_game = Some(game);
        self.remove_old_games(content);
        files::remove_unlocked(&self.path, is_lock_of_no_game);
        Ok(())
    }

    pub(crate) fn games_left_behind(&self) -> Vec<String> {
        let paths = self.unlocked_games().into_iter();
        let games = paths.filter_map(|path| files::read(&path, MAX_FILE_BYTES + 1).ok());
        games
            .filter_map(|bytes| String::from_utf8(bytes).ok())
            .collect()
    }

    /// The games that no REPL is playing, newest first.
    fn unlocked_games(&self) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(&self.path) else {
            return Vec::new();
        };
        let mut games: Vec<PathBuf> = entries
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(|path| is_game(path) && !is_locked(path))
            .collect();
        games.sort_by_cached_key(|path| {
            let modified = path.metadata().and_then(|metadata| metadata.modified());
            Reverse(modified.ok())
        });
        games
    }

    fn lock_new_game(&self, game_number: u64) -> io::Result<LockedGame> {
        let (lock, lock_path) = tempfile::Builder::new()
            .prefix("game-")
            .suffix(".lock")
            .tempfile_in(&self.path)?
            .keep()?;
        // Where locks do not work, this game is offered to other REPLs too, which does no harm.
        let _ = lock.try_lock();
        Ok(LockedGame {
            game_number,
            path: lock_path.with_extension("json"),
            _lock: lock,
        })
    }

    /// Removes the oldest games, and any copy of the current one, such as the one just resumed.
    fn remove_old_games(&self, current_content: &str) {
        for (age, path) in self.unlocked_games().iter().enumerate() {
            let is_copy = fs::read_to_string(path).is_ok_and(|old| old == current_content);
            // What cannot be removed is only clutter.
            if (age >= GAMES_KEPT || is_copy) && fs::remove_file(path).is_ok() {
                let _ = fs::remove_file(path.with_extension("lock"));
            }
        }
    }

    fn unwritable(&self, error: &io::Error) -> Failure {
        files::cannot("write to", &self.path, error)
    }
}

fn usual_place() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    let folder = base.state_dir().unwrap_or_else(|| base.data_dir());
    Some(folder.join("plywise"))
}

fn is_game(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("game-") && name.ends_with(".json")
}

/// Such a lock is left if the program is killed just before it first writes the game.
fn is_lock_of_no_game(path: &Path) -> bool {
    let game = path.with_extension("json");
    path == game.with_extension("lock") && is_game(&game) && !game.exists()
}

fn is_locked(game: &Path) -> bool {
    let Ok(lock) = File::open(game.with_extension("lock")) else {
        return false;
    };
    matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock))
}
