//! How a node's value comes from its children's.

use std::fmt;

use crate::games::State;
use crate::search::{Algorithm, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Max,
    Min,
    /// The side to move is taken to move at random, so each child counts alike.
    Mean,
    /// The game's own chance: each child counts by its probability.
    Chance,
}

impl Role {
    /// At a node below the root, in a search whose values count for `max`.
    pub(crate) fn of(state: &State, algorithm: Algorithm, max: Side) -> Self {
        if state.is_chance() {
            return Self::Chance;
        }
        match algorithm {
            Algorithm::Average => Self::Mean,
            _ if state.turn() == max => Self::Max,
            Algorithm::Expectimax => Self::Mean,
            _ => Self::Min,
        }
    }

    /// At the root, where even averaging takes the best move.
    pub(crate) fn of_root(state: &State, algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Average => Self::of(state, Algorithm::Minimax, state.viewpoint()),
            _ => Self::of(state, algorithm, state.viewpoint()),
        }
    }

    /// Whether one child is picked as the best.
    pub(crate) fn picks(self) -> bool {
        matches!(self, Self::Max | Self::Min)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Max => "MAX",
            Self::Min => "MIN",
            Self::Mean => "MEAN",
            Self::Chance => "CHANCE",
        })
    }
}
