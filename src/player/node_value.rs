//! What a search has to say about a node.

use num_bigint::BigUint;

use crate::base::Value;
use crate::search::Bound;

/// Values are from the root's viewpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NodeValue {
    /// Under `minimax`, `alphabeta`, `expectimax` and `perfect`. Only alpha-beta gives bounds.
    Value(Value, Bound),
    /// Under `average`.
    Mean { mean: Value, sequences: BigUint },
    /// Under `mcts`: the mean reward, from 0 to 1.
    Sampled { mean: Value, visits: u32 },
    /// Alpha-beta never came here.
    Pruned,
    /// Under `random`, or where `mcts` never came.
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
            Self::Pruned | Self::Unrated => None,
        }
    }
}
