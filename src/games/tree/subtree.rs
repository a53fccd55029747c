//! A tree that is written out in full.

use std::fmt;
use std::sync::Arc;

use crate::base::{MAX_DIGITS, Value};

/// A leaf with its value for MAX, or a choice between one or more subtrees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// The same shape, with `leaf` giving the leaves from left to right.
    pub(super) fn with_leaves(&self, leaf: &mut impl FnMut() -> Value) -> Self {
        match self {
            Self::Leaf(_) => Self::Leaf(leaf()),
            Self::Fork(branches) => Self::Fork(
                branches
                    .iter()
                    .map(|branch| branch.with_leaves(leaf))
                    .collect(),
            ),
        }
    }

    /// Whether some leaves would let alpha-beta prune it: that takes one choice below another.
    pub(super) fn can_be_pruned(&self) -> bool {
        match self.branches() {
            [only] => only.can_be_pruned(),
            branches => branches.iter().any(|branch| branch.leaves() > 1),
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
