//! One move beside the one that a search prefers, with the exact value of each.

use crate::base::Watch;
use crate::explain::{Explorer, Tree, TreeError};
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::{Algorithm, Depth};

#[derive(Clone, Debug)]
pub(crate) struct WhyNot {
    pub player: Player,
    /// It has no bounds, and holds both lines with all the replies along them.
    pub tree: Tree,
    /// The move asked about, and each side's strongest move after it.
    pub asked_line: Vec<Move>,
    /// The same for the move preferred.
    pub best_line: Vec<Move>,
    /// Whether the computer has made the move preferred.
    pub is_played: bool,
}

pub(crate) fn why_not(
    state: &State,
    asked: Move,
    best: Move,
    player: &Player,
    seed: u64,
    watch: &Watch,
) -> Result<WhyNot, TreeError> {
    // Only these settings bear on a move's exact value.
    let exact = Player {
        algorithm: match player.algorithm {
            Algorithm::AlphaBeta => Algorithm::Minimax,
            other => other,
        },
        depth: Depth::Plies(Engine::new(player.clone(), watch).depth(state)?),
        strength: player.strength.clone(),
        playouts: player.playouts,
        exploration: player.exploration.clone(),
        ties: player.ties,
        quiescence: player.quiescence,
        has_quiescent_minimax: player.algorithm == Algorithm::AlphaBeta,
        ..Player::default()
    };
    let mut explorer = Explorer::new(state, exact, seed, watch)?;
    Ok(WhyNot {
        player: player.clone(),
        asked_line: explorer.open_played_line(&[asked])?,
        best_line: explorer.open_played_line(&[best])?,
        tree: explorer.tree().clone(),
        is_played: false,
    })
}
