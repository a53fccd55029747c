//! The state, and what each command does to it. Nothing here reads or writes anything.

mod archive;
mod change;
mod current_game;
mod failure;
mod query;
mod replacing;
mod report;
mod settings;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use current_game::CurrentGame;
pub(crate) use failure::Failure;
pub(crate) use report::{GameEvent, GameReport, Notice, Report, StrengthOf};
pub(crate) use settings::Settings;

use crate::base::Watch;
use crate::command::Request;
use crate::games::tic_tac_toe::{Board, Rules};
use crate::games::{MoveStack, Numbering, State};
use crate::player::Player;
use crate::script::Heading;
use crate::search::Side;
use crate::study::solved_table::SolvedTableCache;

/// Older replaced games than these are forgotten.
pub(crate) const GAMES_KEPT: usize = 20;

/// A game in hand with its settings. It is cheap to clone: a replay runs on a clone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Workbench {
    game: CurrentGame,
    settings: Settings,
    /// What `resume` brings back, the latest first.
    replaced: VecDeque<Arc<(CurrentGame, Settings)>>,
    /// How many times the game in hand has been replaced.
    changes_of_game: u64,
    /// Whether that was replaced by the last change, so that an `undo` now probably means it.
    just_replaced: bool,
    has_mentioned_why: bool,
}

/// What a command runs with, besides the state.
pub(crate) struct Context<'a> {
    pub watch: &'a Watch,
    pub cache: &'a mut SolvedTableCache,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Person,
    /// The computer never replies by itself, and numbers count as the script says.
    Script(Numbering),
}

impl Workbench {
    /// The scoring game on the default settings.
    pub(crate) fn new(seed: u64) -> Self {
        Self::at(
            State::Board(Board::empty(Rules::scoring(), Side::X)),
            Settings::new(seed),
        )
    }

    fn at(start: State, settings: Settings) -> Self {
        let (game, replaced) = (CurrentGame::new(start), VecDeque::new());
        Self {
            game,
            settings,
            replaced,
            changes_of_game: 0,
            just_replaced: false,
            has_mentioned_why: false,
        }
    }

    /// A failure changes nothing, except that moves completed before a stop stay.
    pub(crate) fn run(
        &mut self,
        request: &Request,
        context: &mut Context<'_>,
    ) -> Result<Report, Failure> {
        match request {
            Request::Change(change) => self.change(change, context),
            Request::Query(query) => self.query(query, context),
        }
    }

    pub(crate) fn stack(&self) -> &MoveStack {
        &self.game.stack
    }

    pub(crate) fn state(&self) -> &State {
        self.game.stack.now()
    }

    pub(crate) fn rules(&self) -> Option<Rules> {
        self.state().board().map(|board| board.rules)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn player(&self) -> Player {
        self.settings.player(self.rules())
    }

    pub(crate) fn heading(&self) -> &Heading {
        &self.game.heading
    }

    /// The file that this game was loaded from or saved to.
    pub(crate) fn origin(&self) -> Option<&PathBuf> {
        self.game.origin.as_ref()
    }

    pub(crate) fn set_origin(&mut self, origin: PathBuf) {
        self.game.origin = Some(origin);
    }

    /// Whether there is nothing in hand but an empty board.
    pub(crate) fn is_blank(&self) -> bool {
        self.game.is_blank()
    }

    pub(crate) fn report(&self, events: Vec<GameEvent>) -> Report {
        Report::Game(GameReport {
            events,
            ..self.standing()
        })
    }

    fn numbering(&self, context: &Context<'_>) -> Numbering {
        match context.source {
            Source::Person => self.settings.numbering().unwrap_or(Numbering::FromOne),
            Source::Script(numbering) => numbering,
        }
    }
}
