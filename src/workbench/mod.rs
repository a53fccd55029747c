//! The state, and what each command does to it. Nothing here reads or writes anything.

mod archive;
mod change;
mod failure;
mod in_hand;
mod query;
mod report;
mod settings;
#[cfg(test)]
pub(crate) mod tests;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use failure::Failure;
use in_hand::InHand;
pub(crate) use report::{Event, Notice, Report, State, StrengthOf};
pub(crate) use settings::Settings;

use crate::base::Watch;
use crate::command::Request;
use crate::game::{Board, MoveStack, Numbering, Rules, Scene, Side};
use crate::player::Player;
use crate::script::Heading;
use crate::study::atlas::AtlasCache;

/// A game in hand with its settings. It is cheap to clone: a replay runs on a clone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Workbench {
    game: InHand,
    settings: Settings,
    /// What `resume` brings back.
    replaced: Option<Arc<(InHand, Settings)>>,
    /// Whether that was replaced by the last change, so that an `undo` now probably means it.
    just_replaced: bool,
    has_mentioned_why: bool,
}

/// What a command runs with, besides the state.
pub(crate) struct Context<'a> {
    pub watch: &'a Watch,
    pub cache: &'a mut AtlasCache,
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
        let game = InHand::new(Scene::Board(Board::empty(Rules::scoring(), Side::X)));
        Self {
            game,
            settings: Settings::new(seed),
            replaced: None,
            just_replaced: false,
            has_mentioned_why: false,
        }
    }

    /// A failure changes nothing, except that moves completed before a stop stay.
    pub(crate) fn run(&mut self, request: &Request, context: &mut Context<'_>) -> Result<Report, Failure> {
        match request {
            Request::Change(change) => self.change(change, context),
            Request::Query(query) => self.query(query, context),
        }
    }

    pub(crate) fn stack(&self) -> &MoveStack {
        &self.game.stack
    }

    pub(crate) fn scene(&self) -> &Scene {
        self.game.stack.now()
    }

    pub(crate) fn rules(&self) -> Option<Rules> {
        self.scene().board().map(|board| board.rules)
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

    pub(crate) fn state(&self, events: Vec<Event>) -> Report {
        Report::State(State { stack: self.game.stack.clone(), computer: self.settings.computer(), events })
    }

    fn numbering(&self, context: &Context<'_>) -> Numbering {
        match context.source {
            Source::Person => self.settings.numbering().unwrap_or(Numbering::FromOne),
            Source::Script(numbering) => numbering,
        }
    }

    /// Puts another game in hand, and keeps the old one for `resume` if there was anything to it.
    fn replace(&mut self, game: InHand, settings: Settings) {
        let old = (std::mem::replace(&mut self.game, game), std::mem::replace(&mut self.settings, settings));
        if !old.0.is_blank() {
            (self.replaced, self.just_replaced) = (Some(Arc::new(old)), true);
        }
    }

    /// Takes over another workbench's game, to be played on these settings.
    pub(crate) fn adopt(&mut self, other: &Self, settings: Settings) {
        self.replace(other.game.clone(), settings);
    }

    /// Swaps the game in hand for the one that was last replaced, if there is one.
    pub(crate) fn resume(&mut self) -> Option<Report> {
        let (game, settings) = Arc::unwrap_or_clone(self.replaced.take()?);
        self.just_replaced = false;
        self.replace(game, settings);
        Some(self.state(vec![Event::Resumed]))
    }
}
