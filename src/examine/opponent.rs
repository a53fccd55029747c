//! A student's program as a player of games.

use std::sync::{Mutex, PoisonError};

use super::program::{Connection, NoAnswer, RunFailure, question_line};
use super::text::run_failure;
use crate::base::words::excerpt;
use crate::base::{Stop, Watch};
use crate::game::{Move, Numbering};
use crate::games::State;
use crate::workbench::{Failure, OutsideOpponent};

/// Why a program made no move.
#[derive(Clone, Debug)]
pub(crate) enum NoMove {
    /// What it answered to which position, and what is wrong with that.
    Illegal(String),
    Failed(Box<RunFailure>),
}

impl NoMove {
    pub(crate) fn message(&self) -> String {
        match self {
            Self::Illegal(message) => message.clone(),
            Self::Failed(failure) => run_failure::in_a_game(failure),
        }
    }
}

/// Asks for a legal move, unless a pass is forced. After any failure but an illegal move, the next question starts the program afresh.
pub(super) fn ask_for_move(
    connection: &mut Connection,
    state: &State,
    numbering: Numbering,
    watch: &Watch,
) -> Result<Result<Move, NoMove>, Stop> {
    if let Some(pass) = state.forced_pass() {
        return Ok(Ok(pass));
    }
    match connection.ask(state, watch) {
        Ok(answer) => Ok(answer.choice(state, numbering).map_err(|error| {
            let said = excerpt(&answer.text);
            NoMove::Illegal(format!(
                "The program answered `{said}` to `{}`. {error}",
                question_line(state)
            ))
        })),
        Err(NoAnswer::Trouble(trouble)) => Ok(Err(NoMove::Failed(Box::new(
            connection.give_up(trouble, state),
        )))),
        Err(NoAnswer::Stop(stop)) => {
            connection.end();
            Err(stop)
        }
    }
}

/// The opponent of `plywise play`.
pub(crate) struct ProgramOpponent(Mutex<Connection>);

impl ProgramOpponent {
    /// Starts the program now, so that a wrong name shows before the first move.
    pub(crate) fn start(mut connection: Connection, game: &State) -> Result<Self, Failure> {
        match connection.start() {
            Ok(()) => Ok(Self(Mutex::new(connection))),
            Err(trouble) => Err(Failure::new(run_failure::message(
                &connection.give_up(trouble, game),
            ))),
        }
    }
}

impl OutsideOpponent for ProgramOpponent {
    fn choose(&self, state: &State, numbering: Numbering, watch: &Watch) -> Result<Move, Failure> {
        let mut connection = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = ask_for_move(&mut connection, state, numbering, watch)?;
        answer.map_err(|no_move| Failure::new(no_move.message()))
    }
}
