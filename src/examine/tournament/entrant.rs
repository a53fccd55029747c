//! A program or a built-in player in a tournament.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::base::{Stop, Watch};
use crate::examine::opponent::{NoMove, ask_for_move};
use crate::examine::program::{Connection, Trouble};
use crate::game::{Move, Numbering};
use crate::games::{MoveStack, State};
use crate::player::{Engine, Player, Ties};

/// A program that has never answered is given up on after so many games.
const MAX_SILENT_GAMES: u32 = 3;

/// So is one that has run out of time so often, if that is in a third of its games or more.
const MAX_TIME_OUTS: u32 = 10;

pub(crate) struct Entrant {
    pub name: String,
    kind: EntrantKind,
}

enum EntrantKind {
    Program(Mutex<EnteredProgram>),
    BuiltIn(Player),
}

pub(super) struct EnteredProgram {
    connection: Connection,
    games: u32,
    silent_games: u32,
    time_outs: u32,
}

/// An entrant while it is playing.
pub(super) enum Seat<'a> {
    Program(MutexGuard<'a, EnteredProgram>),
    BuiltIn(&'a str, Box<Engine>),
}

#[derive(Clone)]
pub(crate) enum Forfeit {
    NoMove(NoMove),
    /// The program was not asked, since it has failed too often.
    GivenUp,
}

impl Forfeit {
    pub(super) fn message(&self) -> String {
        match self {
            Self::NoMove(no_move) => no_move.message(),
            Self::GivenUp => "The program had failed too often to be asked again.".into(),
        }
    }
}

impl Entrant {
    pub(crate) fn program(name: String, connection: Connection) -> Self {
        let program = EnteredProgram {
            connection,
            games: 0,
            silent_games: 0,
            time_outs: 0,
        };
        Self {
            name,
            kind: EntrantKind::Program(Mutex::new(program)),
        }
    }

    pub(crate) fn built_in(name: String, player: Player) -> Self {
        // As in `match`: with any other tie rule, it would repeat its games.
        let player = Player {
            ties: Ties::Random,
            ..player
        };
        Self {
            name,
            kind: EntrantKind::BuiltIn(player),
        }
    }

    /// A built-in player gets a new engine, so it can have several seats at once.
    pub(super) fn seat(&self, watch: &Watch) -> Seat<'_> {
        match &self.kind {
            EntrantKind::Program(program) => Seat::Program(locked(program)),
            EntrantKind::BuiltIn(player) => {
                Seat::BuiltIn(&self.name, Box::new(Engine::new(player.clone(), watch)))
            }
        }
    }

    /// Ends its process until its next move.
    pub(super) fn rest(&self) {
        if let EntrantKind::Program(program) = &self.kind {
            locked(program).connection.end();
        }
    }
}

fn locked(program: &Mutex<EnteredProgram>) -> MutexGuard<'_, EnteredProgram> {
    program.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Seat<'_> {
    /// Its move in an unfinished game.
    pub(super) fn choose(
        &mut self,
        game: &MoveStack,
        seed: u64,
        numbering: Numbering,
        watch: &Watch,
    ) -> Result<Result<Move, Forfeit>, Stop> {
        match self {
            Self::Program(program) => program.choose(game.now(), numbering, watch),
            Self::BuiltIn(name, engine) => {
                let choice = engine.choose_in(game, seed).map_err(|stop| match stop {
                    // The usual remedies are commands for the prompt.
                    Stop::TooLarge(_) | Stop::Endless => Stop::TooLarge(format!(
                        "The search of `{name}` is too large in {}. Enter a smaller one, as in --with \"alphabeta depth 4\".",
                        game.now().game_name()
                    )),
                    other => other,
                })?;
                Ok(Ok(choice.expect("an unfinished game has a move")))
            }
        }
    }

    pub(super) fn count_game(&mut self) {
        if let Self::Program(program) = self
            && !program.is_given_up()
        {
            program.games += 1;
        }
    }
}

impl EnteredProgram {
    fn is_given_up(&self) -> bool {
        let is_too_slow = self.time_outs >= MAX_TIME_OUTS && 3 * self.time_outs >= self.games;
        is_too_slow || self.silent_games >= MAX_SILENT_GAMES
    }

    fn choose(
        &mut self,
        state: &State,
        numbering: Numbering,
        watch: &Watch,
    ) -> Result<Result<Move, Forfeit>, Stop> {
        if self.is_given_up() {
            return Ok(Err(Forfeit::GivenUp));
        }
        let answer = ask_for_move(&mut self.connection, state, numbering, watch)?;
        if let Err(NoMove::Failed(failure)) = &answer {
            self.silent_games += u32::from(failure.answered == 0);
            self.time_outs += u32::from(matches!(failure.trouble, Trouble::Silent(_)));
        }
        if answer.is_err() {
            // Its stored state may have caused the forfeit, so it starts the next game afresh.
            self.connection.end();
        }
        Ok(answer.map_err(Forfeit::NoMove))
    }
}
