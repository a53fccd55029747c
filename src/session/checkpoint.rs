//! What a session needs to go on after its program has been ended.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::conversation::Session;
use super::files;
use super::playback::Playback;
use crate::base::Watch;
use crate::study::solved_table::SolvedTableCache;
use crate::workbench::{Failure, Workbench};

/// A session between two commands, with no quiz, replay or recording under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    /// The game and its settings, as `save` writes them.
    pub game: String,
    /// These two decide what the next random tree and the next question will be.
    seed_is_fresh: bool,
    questions_asked: u64,
}

impl Session {
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            game: self.bench().saved().write(),
            seed_is_fresh: self.bench().settings().seed_is_fresh,
            questions_asked: self.quiz.asked,
        }
    }

    pub(crate) fn restore(
        &mut self,
        checkpoint: &Checkpoint,
        watch: &Watch,
    ) -> Result<(), Failure> {
        let restored = open_saved(&checkpoint.game, watch)?;
        let mut settings = restored.settings().clone();
        settings.seed_is_fresh = checkpoint.seed_is_fresh;
        self.interpreter.bench.adopt(&restored, settings);
        self.interpreter.autosave();
        self.quiz.asked = checkpoint.questions_asked;
        Ok(())
    }
}

/// The workbench of a game that this program saved.
pub(crate) fn open_saved(game: &str, watch: &Watch) -> Result<Workbench, Failure> {
    let opened = files::parse(game.as_bytes(), Path::new("the kept game"), watch)?.one_game()?;
    let cache = &mut SolvedTableCache::default();
    Playback::start(opened, &Workbench::new(0), watch, cache)?.skip_to_end(watch, cache)
}
