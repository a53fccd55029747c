//! Giving a lesson on the class's own game the answers that it needs, so that it replays anywhere.

use std::sync::Arc;

use super::files::OpenedScript;
use super::playback::Playback;
use crate::base::Watch;
use crate::games::{ClassGame, RuleBook};
use crate::script::{MAX_FILE_BYTES, Script};
use crate::workbench::{Failure, Workbench};

/// How much of a small game a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SmallGames {
    Whole,
    AsNeeded,
}

/// Replays the script, and adds the answers about each position that this meets.
/// `viewer` knows the rules that the script names.
pub(crate) fn with_answers(
    mut script: Script,
    viewer: &Workbench,
    small_games: SmallGames,
    watch: &Watch,
) -> Result<Script, Failure> {
    let later_games = script.steps().filter_map(|step| step.new_game());
    let mut books: Vec<Arc<RuleBook>> = Vec::new();
    for game in script.game.iter().chain(later_games) {
        if let Some(named) = game.rule_book()
            && books.iter().all(|book| book.name() != named.name())
        {
            books.push(viewer.rule_book(named)?);
        }
    }
    if books.is_empty() {
        return Ok(script);
    }
    let whole = |book: &Arc<RuleBook>| match small_games {
        SmallGames::Whole => whole_game(book, watch),
        SmallGames::AsNeeded => Vec::new(),
    };
    let whole_games: Vec<_> = books.iter().map(whole).collect();
    script.rulebooks.clear();
    books.iter().for_each(|book| book.begin_noting());
    let replayed = replay(script.clone(), viewer, watch);
    for (book, whole_game) in books.iter().zip(whole_games) {
        script.rulebooks.push(Arc::new(book.saved(&whole_game)));
    }
    replayed.map(|()| script)
}

/// Every position of a game that fits in a file. A fault in a part that was never played must not prevent a save.
pub(super) fn whole_game(book: &Arc<RuleBook>, watch: &Watch) -> Vec<ClassGame> {
    book.answer_to(watch);
    let positions = book.whole_game().unwrap_or_default();
    if book.saved(&positions).write().len() > MAX_FILE_BYTES / 4 * 3 {
        return Vec::new();
    }
    positions
}

fn replay(script: Script, viewer: &Workbench, watch: &Watch) -> Result<(), Failure> {
    let opened = OpenedScript {
        script,
        name: "the lesson".into(),
        origin: None,
    };
    let mut playback = Playback::start(opened, viewer, watch)?;
    while !playback.is_at_end() {
        playback.step(watch)?;
    }
    playback.finish(watch).map(drop)
}
