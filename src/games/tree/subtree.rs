//! A tree that is written out in full.

use std::fmt;
use std::sync::Arc;

use crate::base::words::grouped;
use crate::base::{MAX_DIGITS, Value};
use crate::search::Side;

pub(super) const MAX_LEAVES: usize = 10_000;
pub(super) const MAX_NODES: usize = 30_000;
pub(super) const MAX_LEVELS: usize = 32;

/// A node and all below it. Its numbers count for MAX.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Subtree {
    pub name: Option<String>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Body {
    Leaf(Value),
    Inner(InnerNode),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct InnerNode {
    /// Without one, the node is the opposite of the nearest MAX or MIN above it.
    pub kind: Option<NodeKind>,
    /// Its value where the depth ends on it.
    pub estimate: Option<Value>,
    /// There is at least one.
    pub branches: Vec<Arc<Subtree>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum NodeKind {
    /// MAX is X, and MIN is O.
    Choice(Side),
    /// With a probability for each branch, unless all are as likely.
    Chance(Option<Vec<Value>>),
}

impl NodeKind {
    pub(super) fn named(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "max" => Some(Self::Choice(Side::X)),
            "min" => Some(Self::Choice(Side::O)),
            "chance" => Some(Self::Chance(None)),
            _ => None,
        }
    }

    fn word(&self) -> &'static str {
        match self {
            Self::Choice(Side::X) => "max",
            Self::Choice(Side::O) => "min",
            Self::Chance(_) => "chance",
        }
    }
}

impl Subtree {
    pub(super) fn inner(&self) -> Option<&InnerNode> {
        match &self.body {
            Body::Leaf(_) => None,
            Body::Inner(inner) => Some(inner),
        }
    }

    pub(super) fn kind(&self) -> Option<&NodeKind> {
        self.inner()?.kind.as_ref()
    }

    pub(super) fn estimate(&self) -> Option<&Value> {
        self.inner()?.estimate.as_ref()
    }

    pub(super) fn branches(&self) -> &[Arc<Subtree>] {
        self.inner().map_or(&[], |inner| &inner.branches)
    }

    /// This node and all below it, level by level.
    pub(super) fn nodes(&self) -> Vec<&Self> {
        let mut nodes = vec![self];
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            nodes.extend(node.branches().iter().map(Arc::as_ref));
            next += 1;
        }
        nodes
    }

    /// The plies to the deepest leaf.
    pub(super) fn height(&self) -> usize {
        let through_each = self.branches().iter().map(|branch| branch.height() + 1);
        through_each.max().unwrap_or(0)
    }

    /// The leaves' values, from left to right.
    pub(super) fn values(&self) -> Vec<Value> {
        match &self.body {
            Body::Leaf(value) => vec![value.clone()],
            Body::Inner(inner) => inner
                .branches
                .iter()
                .flat_map(|branch| branch.values())
                .collect(),
        }
    }

    pub(super) fn leaves(&self) -> usize {
        let in_each = self.branches().iter().map(|branch| branch.leaves());
        in_each.sum::<usize>().max(1)
    }

    /// Whether it is only nested lists of numbers.
    pub(super) fn is_plain(&self) -> bool {
        let is_bare =
            |node: &Self| node.name.is_none() && node.kind().is_none() && node.estimate().is_none();
        self.nodes().into_iter().all(is_bare)
    }

    /// Whether some leaves would let alpha-beta prune it: that takes one choice below another.
    pub(super) fn can_be_pruned(&self) -> bool {
        match self.branches() {
            [only] => only.can_be_pruned(),
            branches => branches.iter().any(|branch| branch.leaves() > 1),
        }
    }

    /// Lets `change` alter each node: a parent before its children, and those from left to right.
    /// It is also given the node's level, counted on from this one's.
    pub(super) fn change_each(&mut self, level: usize, change: &mut impl FnMut(&mut Self, usize)) {
        change(self, level);
        if let Body::Inner(inner) = &mut self.body {
            for branch in &mut inner.branches {
                Arc::make_mut(branch).change_each(level + 1, change);
            }
        }
    }
}

pub(super) fn too_many_leaves() -> String {
    format!(
        "A tree has at most {} leaves and {} nodes.",
        grouped(MAX_LEAVES),
        grouped(MAX_NODES)
    )
}

pub(super) fn too_many_levels() -> String {
    format!("A tree has at most {MAX_LEVELS} levels.")
}

/// The tree as it is typed. A plain one is also JSON: `[[3,12],[2,4]]`.
impl fmt::Display for Subtree {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.name, &self.body) {
            (None, Body::Leaf(value)) => out.write_str(&value.decimal(MAX_DIGITS)),
            (Some(name), Body::Leaf(value)) => write!(out, "{name}={}", value.decimal(MAX_DIGITS)),
            (None, Body::Inner(inner)) => inner.fmt(out),
            (Some(name), Body::Inner(inner)) if inner.kind.is_some() => {
                write!(out, "{name} {inner}")
            }
            (Some(name), Body::Inner(inner)) => write!(out, "{name}{inner}"),
        }
    }
}

impl fmt::Display for InnerNode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(kind) = &self.kind {
            out.write_str(kind.word())?;
        }
        if let Some(estimate) = &self.estimate {
            write!(out, "={}", estimate.decimal(MAX_DIGITS))?;
        }
        let mut branches: Vec<String> = self.branches.iter().map(ToString::to_string).collect();
        if let Some(NodeKind::Chance(Some(probabilities))) = &self.kind {
            for (place, branch) in branches.iter_mut().enumerate() {
                *branch = format!("{}:{branch}", written(probabilities, place));
            }
        }
        write!(out, "[{}]", branches.join(","))
    }
}

/// One of a node's probabilities, in the style that suits its first few: `1/4, 3/4`, but `0.3, 0.7`.
pub(super) fn written(probabilities: &[Value], place: usize) -> String {
    const FIRST_FEW: usize = 6;
    let first_few = || probabilities.iter().take(FIRST_FEW);
    let are_decimals = first_few().any(|each| each.denominator() >= 10_u8.into())
        && first_few().all(|each| each.exact_decimal().is_some());
    let probability = &probabilities[place];
    match probability.exact_decimal() {
        Some(decimal) if are_decimals => decimal,
        _ => probability.to_string(),
    }
}
