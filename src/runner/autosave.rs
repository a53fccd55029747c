//! The state folder, where each REPL keeps its game in hand.
//!
//! A REPL writes only its own file, and holds a lock beside it while it runs. The system lets go of a lock however
//! its holder ends, so a game with a free lock is one that was left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::files::{self, Opened};
use crate::script::Script;
use crate::workbench::Failure;

/// Older games than these are deleted.
const GAMES_KEPT: usize = 20;

pub(crate) struct StateFolder {
    path: PathBuf,
    /// This REPL's file and its lock, once it has saved.
    own: Option<(PathBuf, File)>,
}

impl StateFolder {
    /// `PLYWISE_STATE`, or the platform's place for such things. It need not exist yet.
    pub(crate) fn find() -> Self {
        let usual = || {
            let base = etcetera::choose_base_strategy().ok()?;
            Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join("plywise"))
        };
        let path = std::env::var_os("PLYWISE_STATE").map(PathBuf::from).or_else(usual);
        Self { path: path.unwrap_or_else(|| ".plywise".into()), own: None }
    }

    pub(crate) fn history(&self) -> PathBuf {
        self.path.join("history")
    }

    pub(crate) fn create(&self) -> Result<(), Failure> {
        fs::create_dir_all(&self.path).map_err(|error| self.unwritable(&error))
    }

    pub(super) fn has_saved(&self) -> bool {
        self.own.is_some()
    }

    pub(super) fn save(&mut self, script: &Script) -> Result<(), Failure> {
        let (path, _) = match &self.own {
            Some(own) => own,
            None => self.own.insert(self.claim().map_err(|error| self.unwritable(&error))?),
        };
        files::write(path, &script.write())
    }

    fn claim(&self) -> io::Result<(PathBuf, File)> {
        self.left_behind().iter().skip(GAMES_KEPT).for_each(|path| Self::discard(path));
        let new = tempfile::Builder::new().prefix("game-").suffix(".lock").tempfile_in(&self.path)?;
        let (lock, path) = new.keep().map_err(|failed| failed.error)?;
        // Where locks do not work, a running REPL's game is offered to another too, which does no harm.
        let _ = lock.try_lock();
        Ok((path.with_extension("json"), lock))
    }

    /// The newest game that was left behind and can be read.
    pub(crate) fn last_game(&self) -> Option<Opened> {
        self.left_behind().iter().find_map(|path| files::open_path(path).ok())
    }

    /// Newest first.
    fn left_behind(&self) -> Vec<PathBuf> {
        let is_in_use = |path: &Path| {
            File::open(path.with_extension("lock"))
                .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(fs::TryLockError::WouldBlock)))
        };
        let is_game = |path: &Path| {
            path.file_name()
                .and_then(|name| name.to_str())
                .is_some_and(|name| name.starts_with("game-") && name.ends_with(".json"))
        };
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut games: Vec<PathBuf> =
            entries.map(|entry| entry.path()).filter(|path| is_game(path) && !is_in_use(path)).collect();
        games.sort_by_cached_key(|path| {
            std::cmp::Reverse(
                path.metadata().and_then(|found| found.modified()).unwrap_or(SystemTime::UNIX_EPOCH),
            )
        });
        games
    }

    pub(super) fn discard(game: &Path) {
        // What cannot be deleted is only clutter.
        let _ = fs::remove_file(game).and_then(|()| fs::remove_file(game.with_extension("lock")));
    }

    fn unwritable(&self, error: &io::Error) -> Failure {
        Failure::new(format_args!("Cannot write to {}: {}", self.path.display(), files::explain(error)))
    }
}
