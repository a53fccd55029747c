//! The move that a player would make, with what is needed to say why.

use crate::base::{Stop, Value, Watch};
use crate::game::{Move, Scene};
use crate::player::{Engine, Player};

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub scene: Scene,
    pub player: Player,
    pub best: Move,
    pub value: Option<Value>,
}

/// `None` once the game is over.
pub(crate) fn hint(
    scene: &Scene,
    player: Player,
    seed: u64,
    watch: &Watch,
) -> Result<Option<Hint>, Stop> {
    let mut engine = Engine::new(player.clone(), watch);
    let Some(best) = engine.choose(scene, seed)? else {
        return Ok(None);
    };
    Ok(Some(Hint {
        scene: scene.clone(),
        player,
        best,
        value: engine.value_of(scene, best, seed)?,
    }))
}
