//! From settings to a move: which search runs, how ties are broken, and the tree that explains the choice.

mod engine;
mod extent;
mod recorder;
mod step;
#[cfg(test)]
mod tests;
mod ties;
mod tree;
mod unfold;

use std::fmt;

pub(crate) use engine::Engine;
pub(crate) use extent::{Extent, MAX_ROWS, TreeError};
pub(crate) use step::{SearchAction, SearchStep};
pub(crate) use ties::Ties;
pub(crate) use tree::{Node, NodeValue, Tree};

use crate::base::words::{counted, worded};
use crate::games::State;
use crate::games::tic_tac_toe::Rules;
use crate::search::{Cutoff, FULL_DEPTH, Frontier, Order};
use crate::strength::Strength;

worded! {
    pub(crate) enum Algorithm {
        Random = "random",
        Average = "average",
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Perfect = "perfect",
        Mcts = "mcts",
    }
}

impl Algorithm {
    /// Whether it looks a set depth ahead and rates what it finds.
    pub(crate) fn looks_ahead(self) -> bool {
        matches!(self, Self::Average | Self::Minimax | Self::AlphaBeta)
    }
}

/// The skill level: how many plies a search looks ahead, the candidate move included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// At least 1.
    Plies(u32),
    Full,
}

/// Everything that decides which move the computer plays.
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

impl Player {
    /// The player that a board game comes with, or that a homework tree does if there are no rules.
    pub(crate) fn default_for(rules: Option<Rules>) -> Self {
        let (algorithm, depth) = match rules {
            Some(rules) if rules == Rules::scoring() => (Algorithm::Average, Depth::Plies(2)),
            // As deep as still answers at once.
            Some(rules) if rules.cells().len() > 36 => (Algorithm::AlphaBeta, Depth::Plies(3)),
            Some(rules) if rules.cells().len() > 12 => (Algorithm::AlphaBeta, Depth::Plies(4)),
            _ => (Algorithm::AlphaBeta, Depth::Full),
        };
        Self {
            algorithm,
            depth,
            strength: Strength::basic(),
            playouts: 1000,
            ties: Ties::Quickest,
            order: Order::Reading,
            cutoff: Cutoff::Equal,
            frontier: Frontier::Recursion,
        }
    }

    /// The player to ask for advice: this one, or under `random` the game's own search.
    pub(crate) fn adviser(self, rules: Option<Rules>) -> Self {
        if self.algorithm == Algorithm::Random {
            Self {
                algorithm: Self::default_for(rules).algorithm,
                ..self
            }
        } else {
            self
        }
    }

    /// The plies that its search really covers from a state.
    pub(crate) fn plies(&self, state: &State) -> u32 {
        let asked = match (state, self.depth) {
            (State::Board(_), Depth::Plies(plies)) if self.algorithm.looks_ahead() => plies,
            _ if self.algorithm == Algorithm::Random => 1,
            _ => FULL_DEPTH,
        };
        asked.min(state.plies_left())
    }
}

impl fmt::Display for Depth {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plies(plies) => plies.fmt(out),
            Self::Full => out.pad("full"),
        }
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
