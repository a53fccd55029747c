//! Everything that decides which move the computer plays.

use std::fmt;

use crate::base::words::{counted, worded};
use crate::games::State;
use crate::search::{Algorithm, Cutoff, Depth, FULL_DEPTH, Frontier, Order};
use crate::strength::Strength;

worded! {
    /// Which of several equally good moves is played.
    pub(crate) enum Ties {
        /// The soonest win, the latest loss, or else the first in reading order.
        /// An opening move is random.
        Quickest = "quickest",
        /// The first one tried, as in the textbook.
        First = "first",
        Random = "random",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub algorithm: Algorithm,
    pub depth: Depth,
    pub strength: Strength,
    pub playouts: u32,
    pub ties: Ties,
    pub order: Order,
    pub cutoff: Cutoff,
    pub frontier: Frontier,
}

/// The textbook's alpha-beta, to the end of the game.
impl Default for Player {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::AlphaBeta,
            depth: Depth::Full,
            strength: Strength::Basic,
            playouts: 1000,
            ties: Ties::Quickest,
            order: Order::Reading,
            cutoff: Cutoff::Equal,
            frontier: Frontier::Recursion,
        }
    }
}

impl Player {
    /// The player that a game comes with.
    pub(crate) fn default_for(game: &State) -> Self {
        let (algorithm, depth) = game.usual_search();
        Self {
            algorithm,
            depth,
            ..Self::default()
        }
    }

    /// The same player with another search.
    pub(crate) fn using(&self, algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            ..self.clone()
        }
    }

    /// The player to ask for advice: this one, or under `random` the game's own search.
    pub(crate) fn adviser(self, game: &State) -> Self {
        if self.algorithm != Algorithm::Random {
            return self;
        }
        let (algorithm, _) = game.usual_search();
        self.using(algorithm)
    }

    /// The plies that its search really covers from a position.
    pub(crate) fn plies(&self, state: &State) -> u32 {
        let asked = match self.depth {
            _ if self.algorithm == Algorithm::Random => 1,
            Depth::Plies(plies) if self.algorithm.looks_ahead() && state.uses_depth() => plies,
            _ => FULL_DEPTH,
        };
        asked.min(state.plies_left())
    }
}

/// Only what plays a part: `average, depth 2, strength basic`.
impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.algorithm {
            Algorithm::Random | Algorithm::Perfect => write!(out, "{}", self.algorithm),
            Algorithm::Mcts => write!(out, "mcts, {}", counted(self.playouts, "playout")),
            algorithm => write!(
                out,
                "{algorithm}, depth {}, strength {}",
                self.depth, self.strength
            ),
        }
    }
}
