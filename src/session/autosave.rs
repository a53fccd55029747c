//! The state folder, where each REPL keeps its games.
//!
//! Each game has a file of its own, and a REPL holds a lock beside the one in hand. The system lets go of a lock
//! however its holder ends, so a game with a free lock is one that was left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::files::{self, Opened};
use crate::script::Script;
use crate::workbench::{Failure, GAMES_KEPT};

pub(crate) struct StateFolder {
    path: PathBuf,
    own: Option<Claim>,
}

/// The file of the game in hand.
struct Claim {
    game_number: u64,
    path: PathBuf,
    _lock: File,
}

impl StateFolder {
    /// `PLYWISE_STATE`, or the platform's place for such things. It need not exist yet.
    pub(crate) fn find() -> Self {
        let usual = || {
            let base = etcetera::choose_base_strategy().ok()?;
            Some(
                base.state_dir()
                    .unwrap_or_else(|| base.data_dir())
                    .join("plywise"),
            )
        };
        let path = std::env::var_os("PLYWISE_STATE")
            .map(PathBuf::from)
            .or_else(usual);
        Self {
            path: path.unwrap_or_else(|| ".plywise".into()),
            own: None,
        }
    }

    pub(crate) fn history(&self) -> PathBuf {
        self.path.join("history")
    }

    pub(crate) fn create(&self) -> Result<(), Failure> {
        fs::create_dir_all(&self.path).map_err(|error| self.unwritable(&error))
    }

    pub(super) fn save(&mut self, game_number: u64, script: &Script) -> Result<(), Failure> {
        let text = script.write();
        if let Some(claim) = self
            .own
            .as_ref()
            .filter(|claim| claim.game_number == game_number)
        {
            return files::write(&claim.path, &text);
        }
        let claim = self
            .claim(game_number)
            .map_err(|error| self.unwritable(&error))?;
        files::write(&claim.path, &text)?;
        self.own = Some(claim);
        // A game that was resumed now has a new file, and its old one would only be offered again.
        for (age, path) in self.left_behind().iter().enumerate() {
            if age >= GAMES_KEPT || fs::read_to_string(path).is_ok_and(|old| old == text) {
                // What cannot be deleted is only clutter.
                let _ = fs::remove_file(path)
                    .and_then(|()| fs::remove_file(path.with_extension("lock")));
            }
        }
        Ok(())
    }

    fn claim(&self, game_number: u64) -> io::Result<Claim> {
        let new = tempfile::Builder::new()
            .prefix("game-")
            .suffix(".lock")
            .tempfile_in(&self.path)?;
        let (lock, path) = new.keep().map_err(|failed| failed.error)?;
        // Where locks do not work, a running REPL's game is offered to another too, which does no harm.
        let _ = lock.try_lock();
        Ok(Claim {
            game_number,
            path: path.with_extension("json"),
            _lock: lock,
        })
    }

    /// The games that were left behind and can be read, newest first.
    pub(crate) fn games(&self) -> impl Iterator<Item = Opened> + use<> {
        self.left_behind()
            .into_iter()
            .filter_map(|path| files::open_path(&path).ok())
    }

    /// Newest first.
    fn left_behind(&self) -> Vec<PathBuf> {
        let is_in_use = |path: &Path| {
            File::open(path.with_extension("lock")).is_ok_and(|lock| {
                matches!(lock.try_lock_shared(), Err(fs::TryLockError::WouldBlock))
            })
        };
        let is_game = |path: &Path| {
            path.file_name()
                .and_then(|name| name.to_str())
                .is_some_and(|name| name.starts_with("game-") && name.ends_with(".json"))
        };
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut games: Vec<PathBuf> = entries
            .map(|entry| entry.path())
            .filter(|path| is_game(path) && !is_in_use(path))
            .collect();
        games.sort_by_cached_key(|path| {
            std::cmp::Reverse(
                path.metadata()
                    .and_then(|found| found.modified())
                    .unwrap_or(SystemTime::UNIX_EPOCH),
            )
        });
        games
    }

    fn unwritable(&self, error: &io::Error) -> Failure {
        Failure::new(format_args!(
            "Cannot write to {}: {}",
            self.path.display(),
            files::explain(error)
        ))
    }
}
