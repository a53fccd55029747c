//! Iterative deepening: search 1 ply ahead, then 2, and so on, so that there is always an answer to give.

use std::fmt;

use num_bigint::BigUint;

use super::TreeSize;
use crate::base::words::worded;
use crate::base::{Stop, Value};

worded! {
    pub(crate) enum Deepening {
        Off = "off",
        On = "on",
    }
}

/// The most nodes that all the passes may visit. It stands in for a clock, so that a replay repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    None,
    Nodes(u64),
}

/// One finished search of a deepening.
#[derive(Clone, Debug)]
pub(crate) struct Pass<M> {
    pub depth: u32,
    pub value: Value,
    /// The first tried of the best moves. A root that takes a mean has none.
    pub best: Option<M>,
    pub size: TreeSize,
    pub hits: u64,
    /// If so, a deeper pass would find nothing new.
    pub met_only_finished_games: bool,
}

/// The passes that finish, the shallowest first. There is always one.
///
/// `search` gets a depth, the move to try first, and the nodes that it may visit.
/// It gives `None` if those are too few.
pub(crate) fn deepen<M: Copy>(
    max_depth: u32,
    budget: Budget,
    mut search: impl FnMut(u32, Option<M>, Budget) -> Result<Option<Pass<M>>, Stop>,
) -> Result<Vec<Pass<M>>, Stop> {
    let mut passes = Vec::new();
    let mut best = None;
    let mut spent = BigUint::ZERO;
    for depth in 1..=max_depth {
        let allowed = if depth == 1 {
            Budget::None
        } else {
            budget.less(&spent)
        };
        let Some(pass) = search(depth, best, allowed)? else {
            break;
        };
        best = pass.best;
        spent += &pass.size.nodes;
        let is_complete = pass.met_only_finished_games;
        passes.push(pass);
        if is_complete {
            break;
        }
    }
    Ok(passes)
}

/// Puts a move at the front, and leaves the rest in their order.
pub(crate) fn try_first<M: Eq>(moves: &mut [M], first: Option<M>) {
    let is_first = |choice: &M| Some(choice) == first.as_ref();
    if let Some(place) = moves.iter().position(is_first) {
        moves[..=place].rotate_right(1);
    }
}

impl Budget {
    pub(crate) fn allows(self, nodes: &BigUint) -> bool {
        match self {
            Self::None => true,
            Self::Nodes(max) => *nodes <= max.into(),
        }
    }

    fn less(self, spent: &BigUint) -> Self {
        match self {
            Self::None => Self::None,
            Self::Nodes(max) => {
                let spent = spent.try_into().unwrap_or(u64::MAX);
                Self::Nodes(max.saturating_sub(spent))
            }
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => out.pad("none"),
            Self::Nodes(nodes) => nodes.fmt(out),
        }
    }
}
