//! The move that a player would make, with what is needed to say why.

use crate::base::{Stop, Value, Watch};
use crate::games::{Move, State};
use crate::player::{Engine, Player};

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub state: State,
    pub player: Player,
    pub best: Move,
    pub value: Option<Value>,
}

/// `None` once the game is over.
pub(crate) fn hint(
    state: &State,
    player: Player,
    seed: u64,
    watch: &Watch,
) -> Result<Option<Hint>, Stop> {
    let mut engine = Engine::new(player.clone(), watch);
    let Some(best) = engine.choose(state, seed)? else {
        return Ok(None);
    };
    Ok(Some(Hint {
        state: state.clone(),
        player,
        best,
        value: engine.value_of(state, best, seed)?,
    }))
}
