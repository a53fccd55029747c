//! The searches by name, and how far they look.

use std::fmt;

use crate::base::words::worded;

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

impl fmt::Display for Depth {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plies(plies) => plies.fmt(out),
            Self::Full => out.pad("full"),
        }
    }
}
