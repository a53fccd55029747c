//! What a program is examined in.

use crate::base::Value;
use crate::games::State;
use crate::player::{Algorithm, Depth, Player};
use crate::search::{FULL_DEPTH, Side};

#[derive(Clone, Debug)]
pub(crate) struct TestPlan {
    /// The first position of the game.
    pub start: State,
    /// Any move that this player ties for best is right.
    pub standard: Player,
    /// The only side that the program plays.
    pub side: Option<Side>,
    pub positions: Option<usize>,
    pub seed: u64,
    /// How many answers in a hundred must be right.
    pub pass_mark: Value,
}

impl TestPlan {
    pub(crate) fn asks_of(&self, side: Side) -> bool {
        self.side.is_none_or(|only| only == side)
    }

    /// Whether the right moves are those of perfect play.
    pub(crate) fn is_perfect(&self) -> bool {
        match self.standard.algorithm {
            Algorithm::Perfect => true,
            Algorithm::Minimax | Algorithm::AlphaBeta => self.depth() >= self.start.plies_left(),
            _ => false,
        }
    }

    /// How many plies the standard searches in full.
    pub(crate) fn depth(&self) -> u32 {
        match (self.standard.algorithm, self.standard.depth) {
            (Algorithm::Random | Algorithm::Mcts, _) => 1,
            (Algorithm::Perfect, _) | (_, Depth::Full) => FULL_DEPTH,
            (_, Depth::Plies(plies)) => plies,
        }
    }
}
