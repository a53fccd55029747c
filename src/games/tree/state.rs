//! The trees of textbook exercises, as a game: a move picks a branch, and a leaf ends it.

use std::fmt;
use std::sync::Arc;

use crate::base::{MAX_DIGITS, Value};
use crate::search::{Game, Side};

/// A leaf with its value for MAX, or a choice between one or more subtrees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subtree {
    Leaf(Value),
    Fork(Arc<[Subtree]>),
}

impl Subtree {
    pub(crate) const MAX_LEAVES: usize = 10_000;
    pub(crate) const MAX_NODES: usize = 30_000;
    pub(crate) const MAX_LEVELS: usize = 32;

    /// The tree with this many branches at each level. `leaf` gives the leaves from left to right.
    pub(crate) fn uniform(branching: &[usize], leaf: &mut impl FnMut() -> Value) -> Self {
        match branching.split_first() {
            None => Self::Leaf(leaf()),
            Some((&count, below)) => {
                Self::Fork((0..count).map(|_| Self::uniform(below, leaf)).collect())
            }
        }
    }

    pub(crate) fn branches(&self) -> &[Subtree] {
        match self {
            Self::Leaf(_) => &[],
            Self::Fork(branches) => branches,
        }
    }

    /// The plies to the deepest leaf.
    pub(crate) fn height(&self) -> usize {
        self.branches()
            .iter()
            .map(|branch| branch.height() + 1)
            .max()
            .unwrap_or(0)
    }

    pub(crate) fn nodes(&self) -> usize {
        1 + self.branches().iter().map(Self::nodes).sum::<usize>()
    }

    /// The leaves' values, from left to right.
    pub(crate) fn values(&self) -> Vec<Value> {
        match self {
            Self::Leaf(value) => vec![value.clone()],
            Self::Fork(branches) => branches.iter().flat_map(Self::values).collect(),
        }
    }

    pub(crate) fn leaves(&self) -> usize {
        self.branches()
            .iter()
            .map(Self::leaves)
            .sum::<usize>()
            .max(1)
    }
}

/// Nested lists, which are also JSON: `[[3,12],[2,4]]`.
impl fmt::Display for Subtree {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Leaf(value) => write!(out, "{}", value.decimal(MAX_DIGITS)),
            Self::Fork(branches) => {
                write!(
                    out,
                    "[{}]",
                    branches
                        .iter()
                        .map(Self::to_string)
                        .collect::<Vec<_>>()
                        .join(",")
                )
            }
        }
    }
}

/// A place in a homework tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TreeState {
    pub subtree: Subtree,
    pub turn: Side,
}

/// The game of walking down a tree. A move is a branch's place from the left, counted from 0.
pub(crate) struct Homework;

impl Game for Homework {
    type Position = TreeState;
    type Move = usize;

    fn to_move(&self, tree_state: &TreeState) -> Side {
        tree_state.turn
    }

    fn moves(&self, tree_state: &TreeState) -> impl Iterator<Item = usize> {
        0..tree_state.subtree.branches().len()
    }

    fn play(&self, tree_state: &TreeState, branch: usize) -> TreeState {
        TreeState {
            subtree: tree_state.subtree.branches()[branch].clone(),
            turn: tree_state.turn.other(),
        }
    }

    fn outcome(&self, tree_state: &TreeState) -> Option<Value> {
        match &tree_state.subtree {
            Subtree::Leaf(value) => Some(value.clone()),
            Subtree::Fork(_) => None,
        }
    }
}
