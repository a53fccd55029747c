//! The current game, its settings, and the games that it replaced.

use std::collections::VecDeque;
use std::sync::Arc;

use super::opponent::{OutsideOpponent, SharedOpponent};
use super::{
    Context, CurrentGame, Failure, GameEvent, GameReport, Report, Settings, SettingsEvent,
    SettingsReport, Source,
};
use crate::command::Setting;
use crate::game::{Move, Numbering};
use crate::games::{MoveStack, State};
use crate::player::Player;
use crate::script::Heading;

/// It is cheap to clone: a replay runs on a clone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Workbench {
    pub(super) game: CurrentGame,
    pub(super) settings: Settings,
    /// What `resume` brings back, the latest first.
    pub(super) replaced: VecDeque<Arc<(CurrentGame, Settings)>>,
    /// How many times the current game has been replaced.
    pub(super) changes_of_game: u64,
    /// Whether the last change replaced it, so that an `undo` now probably means `resume`.
    pub(super) just_replaced: bool,
    pub(super) has_mentioned_why: bool,
    pub(super) opponent: Option<SharedOpponent>,
}

impl Workbench {
    /// The default game on the default settings.
    pub(crate) fn new(seed: u64) -> Self {
        Self::at(State::default(), Settings::new(seed))
    }

    pub(super) fn at(start: State, settings: Settings) -> Self {
        Self {
            game: CurrentGame::new(start),
            settings,
            replaced: VecDeque::new(),
            changes_of_game: 0,
            just_replaced: false,
            has_mentioned_why: false,
            opponent: None,
        }
    }

    pub(crate) fn stack(&self) -> &MoveStack {
        &self.game.stack
    }

    pub(crate) fn state(&self) -> &State {
        self.game.stack.now()
    }

    /// The position, for a command that needs a board.
    pub(crate) fn board(&self, command: &str) -> Result<&State, Failure> {
        if !self.state().is_written_tree() {
            return Ok(self.state());
        }
        Err(Failure::new(format_args!(
            "`{command}` needs a board, and this is a homework tree. Try `new classic` or `new scoring`."
        )))
    }

    /// The position, for a command that needs it to have moves.
    pub(super) fn unfinished(&self) -> Result<&State, Failure> {
        self.state().check_unfinished()?;
        Ok(self.state())
    }

    /// Fails if no move can be made. A file may play on past a draw by repetition.
    pub(super) fn check_in_play(&self, context: &Context<'_>) -> Result<(), Failure> {
        if context.source == Source::Person {
            self.stack().check_unfinished()?;
        }
        self.unfinished().map(drop)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn player(&self) -> Player {
        self.settings.player(self.state())
    }

    /// From now on it makes the computer's moves on a board, except in a script.
    pub(crate) fn set_opponent(&mut self, opponent: Arc<dyn OutsideOpponent>) {
        self.opponent = Some(SharedOpponent(opponent));
    }

    pub(crate) fn has_opponent(&self) -> bool {
        self.opponent.is_some()
    }

    pub(crate) fn heading(&self) -> &Heading {
        &self.game.heading
    }

    /// Whether the game is a board on which nothing has been played.
    pub(crate) fn is_blank(&self) -> bool {
        self.game.is_blank()
    }

    pub(crate) fn game_report(&self) -> GameReport {
        GameReport {
            stack: self.stack().clone(),
            variations: self.game.variations.clone(),
            line: self.game.line,
            heading: Arc::clone(&self.game.heading),
            computer: self.settings.computer(),
            events: Vec::new(),
        }
    }

    pub(crate) fn report(&self, events: Vec<GameEvent>) -> Report {
        Report::Game(GameReport {
            events,
            ..self.game_report()
        })
    }

    pub(super) fn settings_report(&self, event: SettingsEvent) -> SettingsReport {
        SettingsReport {
            all: self.settings.all(self.state()),
            chosen: self.settings.chosen().map(Setting::name).collect(),
            event,
            put_moves_aside: false,
            player: self.player(),
            current: self.game_report(),
        }
    }

    /// A line of play from the current position, as the person would type it.
    pub(crate) fn line_as_typed(&self, line: &[Move]) -> String {
        let numbering = self.settings.numbering();
        let steps = self.state().walk(line).into_iter();
        let names: Vec<String> = steps
            .map(|(state, choice)| state.name_as_typed(choice, numbering))
            .collect();
        names.join(" ")
    }

    pub(super) fn numbering(&self, context: &Context<'_>) -> Numbering {
        match context.source {
            Source::Person => self.settings.numbering(),
            Source::Script(numbering) => numbering,
        }
    }
}
