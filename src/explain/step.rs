//! The record of a plain search, from which traces, trees and pictures are all made.

use std::cmp::Ordering;

use num_bigint::BigUint;

use crate::base::Value;
use crate::game::Move;
use crate::games::State;
use crate::search::{Bound, LeafBounds, Window};

/// One thing that the search did at one node.
#[derive(Clone, Debug)]
pub(crate) struct SearchStep {
    /// The moves from the root to the node.
    pub path: Vec<Move>,
    /// The name of the last of those moves, or `root`.
    pub name: String,
    pub state: State,
    /// Alpha and beta at the node, after the step.
    pub window: Window,
    pub action: SearchAction,
    pub horizon: Horizon,
    /// Those of the leaves, at a chance node that is pruned by them.
    pub bounds: Option<LeafBounds>,
    /// At a return or a cut, what each move handed back, in the order tried.
    pub handed_back: Vec<(Move, Value)>,
    /// When a bound is handed back, whether the search below shows the value to be exact.
    pub is_exact_after_all: bool,
}

/// Where a node lies, in a search with quiescence. In any other, all are `Before`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Horizon {
    Before,
    /// The depth ends here, so only captures are tried.
    At,
    /// Only quiescence comes here.
    Past,
}

impl Horizon {
    /// For the node so many plies below the root, in a search with quiescence to this depth.
    pub(crate) fn of(plies: usize, depth: u32) -> Self {
        match plies.cmp(&(depth as usize)) {
            Ordering::Less => Self::Before,
            Ordering::Equal => Self::At,
            Ordering::Greater => Self::Past,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum SearchAction {
    /// Enters a node whose moves are then tried.
    Enter,
    /// Enters a leaf, and hands back its result or strength.
    Leaf(Value),
    /// Enters a node, searches below it unseen, and hands back what it is worth.
    Known(NodeValue),
    /// Enters a node, and hands back what the table has for it.
    Hit(NodeValue, Origin),
    /// The side to move may make no capture, and take this strength.
    StandPat(Value),
    /// The value just handed back has raised alpha or lowered beta.
    Narrow,
    /// The window has closed, so these moves are not tried.
    Cut(Vec<Move>),
    /// Hands back what an entered node is worth.
    Return(NodeValue),
}

/// The node whose search made an entry of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    /// The moves to it from the root, and their names.
    pub path: Vec<Move>,
    pub names: Vec<String>,
    /// Whether its position is a turn or a flip of the one that hits.
    pub is_mirrored: bool,
}

impl SearchStep {
    /// The value that it looks at, if it enters a leaf.
    pub(crate) fn leaf_value(&self) -> Option<&Value> {
        match &self.action {
            SearchAction::Leaf(value) => Some(value),
            _ => None,
        }
    }
}

/// What a search has to say about a node. Values are from the root's viewpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NodeValue {
    /// Under `minimax`, `alphabeta`, `expectimax` and `perfect`. Only alpha-beta gives bounds.
    Value(Value, Bound),
    /// Under `average`.
    Mean { mean: Value, sequences: BigUint },
    /// Under `mcts`: the mean reward, from 0 to 1.
    Sampled { mean: Value, visits: u32 },
    /// One for each of several players.
    Utilities(Vec<Value>),
    /// Alpha-beta never came here.
    Pruned,
    /// Under `random`, where `mcts` never came, or while an unknown has no value.
    Unrated,
}

impl NodeValue {
    pub(crate) fn is_bound(&self) -> bool {
        matches!(self, Self::Value(_, Bound::Upper | Bound::Lower))
    }

    /// The playouts that went through the node. Only `mcts` makes any.
    pub(crate) fn visits(&self) -> u32 {
        match self {
            Self::Sampled { visits, .. } => *visits,
            _ => 0,
        }
    }

    pub(crate) fn number(&self) -> Option<&Value> {
        match self {
            Self::Value(value, _)
            | Self::Mean { mean: value, .. }
            | Self::Sampled { mean: value, .. } => Some(value),
            Self::Utilities(_) | Self::Pruned | Self::Unrated => None,
        }
    }
}
