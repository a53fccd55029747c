//! The move that a player would make, with what is needed to say why.

use crate::base::{Stop, Value, Watch};
use crate::game::Move;
use crate::games::{MoveStack, State};
use crate::player::{Engine, Player};

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub state: State,
    pub player: Player,
    /// `None` where the move is left to chance.
    pub best: Option<Move>,
    /// The plies that the search looked ahead.
    pub depth: u32,
    pub value: Option<Value>,
}

/// The game must not be over.
pub(crate) fn hint(
    game: &MoveStack,
    player: Player,
    seed: u64,
    watch: &Watch,
) -> Result<Hint, Stop> {
    let state = game.now();
    let mut engine = Engine::new(player.clone(), watch);
    let best = engine.best_in(game, seed)?;
    Ok(Hint {
        state: state.clone(),
        player,
        best,
        depth: engine.depth(state)?,
        value: engine.value(state, seed)?,
    })
}
