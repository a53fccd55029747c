//! A program or a built-in player in a tournament.

use crate::base::{Stop, Watch};
use crate::examine::opponent::{NoMove, ask_for_move};
use crate::examine::program::Connection;
use crate::game::{Move, Numbering};
use crate::games::MoveStack;
use crate::player::{Engine, Player, Ties};

pub(crate) struct Entrant {
    pub name: String,
    kind: EntrantKind,
}

enum EntrantKind {
    Program(Connection),
    /// The engine and its tables are there only while it is playing.
    BuiltIn(Player, Option<Box<Engine>>),
}

impl Entrant {
    pub(crate) fn program(name: String, connection: Connection) -> Self {
        Self {
            name,
            kind: EntrantKind::Program(connection),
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
            kind: EntrantKind::BuiltIn(player, None),
        }
    }

    pub(super) fn is_program(&self) -> bool {
        matches!(self.kind, EntrantKind::Program(_))
    }

    /// Its move in an unfinished game.
    pub(super) fn choose(
        &mut self,
        game: &MoveStack,
        seed: u64,
        numbering: Numbering,
        watch: &Watch,
    ) -> Result<Result<Move, NoMove>, Stop> {
        let state = game.now();
        match &mut self.kind {
            EntrantKind::Program(connection) => ask_for_move(connection, state, numbering, watch),
            EntrantKind::BuiltIn(player, engine) => {
                let engine =
                    engine.get_or_insert_with(|| Box::new(Engine::new(player.clone(), watch)));
                let choice = engine.choose_in(game, seed).map_err(|stop| match stop {
                    // The usual remedies are commands for the prompt.
                    Stop::TooLarge(_) => Stop::TooLarge(format!(
                        "The search of `{}` is too large in {}. Enter a smaller one, as in --with \"alphabeta depth 4\".",
                        self.name,
                        state.game_name()
                    )),
                    other => other,
                })?;
                Ok(Ok(choice.expect("an unfinished game has a move")))
            }
        }
    }

    /// Frees its process or its tables until its next move.
    pub(super) fn rest(&mut self) {
        match &mut self.kind {
            EntrantKind::Program(connection) => connection.end(),
            EntrantKind::BuiltIn(_, engine) => *engine = None,
        }
    }
}
