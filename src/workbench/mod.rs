//! The state, and what each command does to it. Nothing here reads or writes anything.

mod change;
mod current_game;
mod failure;
mod playing;
mod query;
mod report;
mod rule_books;
mod scripts;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod trees;
mod variations;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use self::current_game::CurrentGame;
use crate::base::{Stop, Watch};
use crate::command::{Request, Setting};
use crate::game::{Move, Numbering};
use crate::games::{MoveStack, RuleBook, RulesProgram, RulesSource, State};
use crate::player::Player;
use crate::study::solved_table::SolvedTableCache;

pub(crate) use current_game::FileOrigin;
pub(crate) use failure::Failure;
pub(crate) use query::lesson_titles;
pub(crate) use report::{
    GameEvent, GameReport, ListedGame, Notice, Report, SettingsEvent, SettingsReport, StrengthOf,
};
pub(crate) use settings::Settings;

/// Older replaced games than these are forgotten.
pub(crate) const GAMES_KEPT: usize = 20;

/// Makes the program for some rules. Only a terminal has one.
pub(crate) type Launcher = fn(&RulesSource) -> Result<Box<dyn RulesProgram>, Stop>;

/// It is cheap to clone: a replay runs on a clone.
#[derive(Clone)]
pub(crate) struct Workbench {
    game: CurrentGame,
    settings: Settings,
    /// What `resume` brings back, the latest first.
    replaced: VecDeque<Arc<(CurrentGame, Settings)>>,
    /// How many times the current game has been replaced.
    changes_of_game: u64,
    /// Whether the last change replaced it, so that an `undo` now probably means `resume`.
    just_replaced: bool,
    has_mentioned_why: bool,
    /// Whether a person waits for the computer. A program's settings are never changed for it.
    is_attended: bool,
    launcher: Option<Launcher>,
    /// One for each name: the rules that were started last, or else a file's.
    rule_books: Vec<Arc<RuleBook>>,
    /// All clones share these two.
    opponent: Option<Arc<dyn OutsideOpponent>>,
    cache: Arc<Mutex<SolvedTableCache>>,
}

impl Workbench {
    /// The default game on the default settings.
    pub(crate) fn new(seed: u64) -> Self {
        Self::at(State::default(), Settings::new(seed))
    }

    fn at(start: State, settings: Settings) -> Self {
        Self {
            game: CurrentGame::new(start),
            settings,
            replaced: VecDeque::new(),
            changes_of_game: 0,
            just_replaced: false,
            has_mentioned_why: false,
            is_attended: false,
            launcher: None,
            rule_books: Vec::new(),
            opponent: None,
            cache: Arc::default(),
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
    fn unfinished(&self) -> Result<&State, Failure> {
        self.state().check_unfinished()?;
        Ok(self.state())
    }

    /// Fails if no move can be made. A file may play on past a draw by repetition.
    fn check_in_play(&self, context: &Context<'_>) -> Result<(), Failure> {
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
        self.opponent = Some(opponent);
    }

    pub(crate) fn set_attended(&mut self, is_attended: bool) {
        self.is_attended = is_attended;
    }

    /// Gives another game its own search or depth, where the one that a person chose in this game
    /// would keep them waiting. The event tells of that.
    pub(crate) fn fit_settings(&self, settings: &mut Settings, game: &State) -> Option<GameEvent> {
        if !self.is_attended || game.game_name() == self.state().game_name() {
            return None;
        }
        let dropped = settings.drop_too_slow(game);
        (!dropped.is_empty()).then_some(GameEvent::TooSlow(dropped))
    }

    pub(crate) fn has_opponent(&self) -> bool {
        self.opponent.is_some()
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

    fn settings_report(&self, event: SettingsEvent) -> SettingsReport {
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

    fn numbering(&self, context: &Context<'_>) -> Numbering {
        match context.source {
            Source::Person => self.settings.numbering(),
            Source::Script(numbering) => numbering,
        }
    }

    /// A failure changes nothing, except that moves completed before a stop stay.
    pub(crate) fn run(
        &mut self,
        request: &Request,
        context: &Context<'_>,
    ) -> Result<Report, Failure> {
        self.answer_to(context.watch);
        let before = self.state().rule_book().is_some().then(|| self.clone());
        let result = match request {
            Request::Change(change) => self.change(change, context),
            Request::Query(query) => self.query(query, context),
        };
        // Each move was checked before it was played.
        let has_kept_moves = matches!(
            (request, &result),
            (Request::Change(_), Err(Failure { kept: Some(_), .. }))
        );
        if !has_kept_moves && let Err(stop) = context.watch.check() {
            *self = before.unwrap_or_else(|| self.clone());
            return Err(stop.into());
        }
        result
    }

    /// A number that changes whenever the current game is replaced.
    pub(crate) fn game_number(&self) -> u64 {
        self.changes_of_game
    }

    /// Whether `resume` should have the current game. An empty board is not worth a place there,
    /// and nor is an untouched copy of a file or a lesson.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        !self.game.is_blank() && !self.game.is_as_opened()
    }

    /// Gives the game that was current, if it is worth keeping.
    fn swap(
        &mut self,
        game: CurrentGame,
        settings: Settings,
    ) -> Option<Arc<(CurrentGame, Settings)>> {
        let is_worth_keeping = self.is_worth_keeping();
        self.changes_of_game += 1;
        let old = (
            std::mem::replace(&mut self.game, game),
            std::mem::replace(&mut self.settings, settings),
        );
        is_worth_keeping.then(|| Arc::new(old))
    }

    fn replace(&mut self, game: CurrentGame, settings: Settings) {
        if let Some(old) = self.swap(game, settings) {
            self.replaced.retain(|other| !other.0.is_copy_of(&old.0));
            self.replaced.push_front(old);
            self.replaced.truncate(GAMES_KEPT);
            self.just_replaced = true;
        }
    }

    /// Takes over another workbench's game, to be played on these settings.
    pub(crate) fn adopt(&mut self, other: &Self, settings: Settings) {
        self.replace(other.game.clone(), settings);
        self.learn_books_of(other);
    }

    /// Takes over a game that can be opened again from where it came.
    pub(crate) fn adopt_opened(&mut self, other: &Self, settings: Settings) {
        self.adopt(other, settings);
        self.game.as_opened = Some((self.game.variations.clone(), self.game.heading.clone()));
    }

    /// Puts another workbench's game behind those that `resume` already has, unless it is one of them.
    pub(crate) fn remember(&mut self, other: Self) {
        let is_same = |game: &CurrentGame| game.is_copy_of(&other.game);
        if !is_same(&self.game) && !self.replaced.iter().any(|replaced| is_same(&replaced.0)) {
            self.replaced
                .push_back(Arc::new((other.game, other.settings)));
        }
    }

    /// Brings back the game that was last replaced. The current one goes last, so repeating this visits them all.
    pub(crate) fn resume(&mut self) -> Option<Report> {
        let (game, settings) = Arc::unwrap_or_clone(self.replaced.pop_front()?);
        let old = self.swap(game, settings);
        self.replaced.extend(old);
        self.just_replaced = false;
        Some(self.report(vec![GameEvent::Resumed {
            others: self.replaced.len(),
        }]))
    }
}

/// What a command runs with, besides the state.
pub(crate) struct Context<'a> {
    pub watch: &'a Watch,
    pub source: Source,
}

impl<'a> Context<'a> {
    pub(crate) fn of_person(watch: &'a Watch) -> Self {
        let source = Source::Person;
        Self { watch, source }
    }
}

/// Who gave the command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Person,
    /// The computer never replies by itself, and numbers count as the script says.
    Script(Numbering),
}

/// A player from outside, which makes the computer's moves in place of its search.
pub(crate) trait OutsideOpponent: Send + Sync {
    /// A legal move in an unfinished game.
    fn choose(&self, state: &State, numbering: Numbering, watch: &Watch) -> Result<Move, Failure>;
}
