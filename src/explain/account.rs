//! The one account of a node: why it has its value, and the working behind a mean.
//!
//! Every view of a search starts from this, and only chooses how much of it to say.

use num_bigint::BigUint;

use super::{Horizon, Node, NodeValue, Origin, SearchStep};
use crate::base::Value;
use crate::game::Move;
use crate::games::State;
use crate::player::Role;
use crate::search::{Bound, Limit, PartialMean, Window};

/// Why a node has its value, or none.
pub(crate) enum NodeReason<'a> {
    Pruned,
    /// `random` rates nothing, and other searches do not come everywhere.
    Unsearched,
    Hit(&'a Origin),
    /// It is the mean reward of so many playouts.
    Playouts(u32),
    GameOver,
    DepthEnds,
    /// Alpha-beta found it to be outside the window.
    Outside(Outside<'a>),
    /// It is the greatest or the least of its children's values.
    Picked,
    /// The same over the captures alone, and the strength if the side to move may stand on it.
    Quiescence,
    Mean(Working),
}

/// A value that is at most alpha, or at least beta.
pub(crate) struct Outside<'a> {
    pub value: Limit,
    /// Whether the limit is alpha.
    pub is_upper: bool,
    pub limit: &'a Limit,
}

/// How a mean comes about.
pub(crate) struct Working {
    pub mean: Value,
    pub moves: usize,
    /// Each move's value, with its probability at a chance node. Empty unless all are known.
    pub terms: Vec<(Option<String>, Value)>,
    pub is_weighted: bool,
    /// The sequences below the node, if the mean is a sum over them: no game among them ends early.
    pub sequences: Option<BigUint>,
}

impl Working {
    fn new<'a>(
        state: &State,
        node_value: &NodeValue,
        children: impl Iterator<Item = (Move, &'a Value)>,
    ) -> Self {
        let moves = state.moves().len();
        let term =
            |(choice, value): (Move, &Value)| (state.written_probability(choice), value.clone());
        let mut terms: Vec<_> = children.map(term).collect();
        if terms.len() < moves {
            terms.clear();
        }
        Self {
            mean: node_value.number().cloned().unwrap_or_default(),
            moves,
            terms,
            is_weighted: state.is_chance(),
            sequences: match node_value {
                NodeValue::Mean { sequences, .. } if state.info().is_uniform => {
                    Some(sequences.clone())
                }
                _ => None,
            },
        }
    }
}

impl SearchStep {
    /// What is known of a chance node's mean at a cut.
    pub(crate) fn partial_mean(&self) -> Option<PartialMean> {
        let mut mean = PartialMean::new(self.bounds.clone()?);
        let probabilities = self.state.probabilities()?;
        let moves = self.state.moves();
        for (choice, value) in &self.handed_back {
            mean.add(
                &probabilities[moves.binary_search(choice).ok()?],
                value.clone(),
            );
        }
        Some(mean)
    }

    /// The working of a step that hands back this mean.
    pub(crate) fn working(&self, mean: &NodeValue) -> Working {
        let children = self.handed_back.iter();
        Working::new(
            &self.state,
            mean,
            children.map(|(choice, value)| (*choice, value)),
        )
    }
}

impl Node {
    /// `role` is the node's own.
    pub(crate) fn reason(&self, role: Role) -> NodeReason<'_> {
        match (&self.value, &self.hit) {
            (NodeValue::Pruned, _) => NodeReason::Pruned,
            (NodeValue::Unrated, _) => NodeReason::Unsearched,
            (NodeValue::Sampled { visits, .. }, _) => NodeReason::Playouts(*visits),
            (_, Some(origin)) => NodeReason::Hit(origin),
            _ if self.state.is_over() => NodeReason::GameOver,
            _ if self.is_leaf => NodeReason::DepthEnds,
            (NodeValue::Value(value, bound), _) if *bound != Bound::Exact => {
                let is_upper = *bound == Bound::Upper;
                let Window { alpha, beta } = &self.window;
                let limit = if is_upper { alpha } else { beta };
                NodeReason::Outside(Outside {
                    value: Limit::At(value.clone()),
                    is_upper,
                    limit,
                })
            }
            _ if self.horizon != Horizon::Before => NodeReason::Quiescence,
            _ if role.picks() => NodeReason::Picked,
            _ => {
                let children = self.children.iter();
                let rated =
                    children.filter_map(|(choice, child)| Some((*choice, child.value.number()?)));
                NodeReason::Mean(Working::new(&self.state, &self.value, rated))
            }
        }
    }

    /// Whether the search tried any of its moves.
    pub(crate) fn is_searched_below(&self) -> bool {
        match self.value {
            NodeValue::Pruned | NodeValue::Unrated => false,
            _ if self.state.is_over() => false,
            // A node's first playout adds no child to it.
            NodeValue::Sampled { visits, .. } => visits > 1,
            _ => self.hit.is_none() && !self.is_leaf,
        }
    }
}
