//! The searches by name, how far they look, and the orders in which they can try their moves.

use std::fmt;

use crate::base::words::worded;

worded! {
    pub(crate) enum Algorithm {
        Random = "random",
        Average = "average",
        Expectimax = "expectimax",
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Perfect = "perfect",
        Mcts = "mcts",
    }
}

impl Algorithm {
    /// Whether it looks a set depth ahead and rates what it finds.
    pub(crate) fn looks_ahead(self) -> bool {
        matches!(
            self,
            Self::Average | Self::Expectimax | Self::Minimax | Self::AlphaBeta
        )
    }

    pub(crate) fn has_trace(self) -> bool {
        self.looks_ahead() || self == Self::Mcts
    }

    /// Whether its values are those of minimax to a set depth.
    pub(crate) fn is_minimax(self) -> bool {
        matches!(self, Self::Minimax | Self::AlphaBeta)
    }

    /// Whether it expects both sides' best moves, so that a win it finds is forced.
    pub(crate) fn assumes_best_play(self) -> bool {
        self.is_minimax() || self == Self::Perfect
    }
}

/// The skill level: how many plies a search looks ahead, the candidate move included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// At least 1.
    Plies(u32),
    Full,
}

impl Depth {
    /// So many plies deeper or shallower, from 1 up to the `whole_game`, which is `full`.
    pub(crate) fn changed_by(self, change: i32, whole_game: u32) -> Self {
        let plies = match self {
            Self::Plies(plies) => plies.min(whole_game),
            Self::Full => whole_game,
        };
        match plies.saturating_add_signed(change).max(1) {
            changed if changed >= whole_game => Self::Full,
            changed => Self::Plies(changed),
        }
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

worded! {
    pub(crate) enum Order {
        Reading = "reading",
        Reverse = "reverse",
        /// The cells in most lines first, then reading order.
        Centre = "centre",
        /// By true value for the side that moves: the most pruning that there can be.
        Best = "best",
        /// The other way round: the least.
        Worst = "worst",
    }
}
