//! A tree that is written out in full.

use std::fmt;
use std::sync::Arc;

use crate::base::words::grouped;
use crate::base::{MAX_DIGITS, Value};
use crate::search::Side;

pub(super) const MAX_LEAVES: usize = 10_000;
pub(super) const MAX_NODES: usize = 30_000;
pub(super) const MAX_LEVELS: usize = 32;
pub(super) const PLAYERS: [&str; 9] = [
    "Player 1", "Player 2", "Player 3", "Player 4", "Player 5", "Player 6", "Player 7", "Player 8",
    "Player 9",
];

/// A node and all below it. Its numbers count for MAX.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Subtree {
    pub name: Option<String>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Body {
    Leaf(Value),
    /// The one leaf that stands for any number.
    Unknown(Unknown),
    /// A leaf of a tree for several players, with a number for each.
    Utilities(Vec<Value>),
    Inner(InnerNode),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unknown {
    pub symbol: String,
    /// The number that is being tried for it.
    pub tried: Option<Value>,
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
            Body::Inner(inner) => Some(inner),
            _ => None,
        }
    }

    /// A leaf's value for MAX, or for the first player. No search runs on an unknown that is not being tried.
    pub(super) fn value(&self) -> Option<Value> {
        match &self.body {
            Body::Leaf(value) => Some(value.clone()),
            Body::Unknown(unknown) => Some(unknown.tried.clone().unwrap_or_default()),
            Body::Utilities(utilities) => utilities.first().cloned(),
            Body::Inner(_) => None,
        }
    }

    /// The unknown, if it is here or below.
    pub(super) fn unknown(&self) -> Option<&Unknown> {
        match &self.body {
            Body::Unknown(unknown) => Some(unknown),
            _ => self.branches().iter().find_map(|branch| branch.unknown()),
        }
    }

    /// How many utilities a leaf has, in a tree for several players.
    pub(super) fn players(&self) -> Option<usize> {
        match &self.body {
            Body::Utilities(utilities) => Some(utilities.len()),
            _ => self.branches().first()?.players(),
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
        let below = self.branches().iter().flat_map(|branch| branch.values());
        self.value().into_iter().chain(below).collect()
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
            (Some(name), Body::Unknown(unknown)) if *name != unknown.symbol => {
                write!(out, "{name}={unknown}")
            }
            (_, Body::Unknown(unknown)) => unknown.fmt(out),
            (name, Body::Utilities(utilities)) => {
                if let Some(name) = name {
                    write!(out, "{name}=")?;
                }
                let numbers = utilities.iter().map(|utility| utility.decimal(MAX_DIGITS));
                write!(out, "({})", Vec::from_iter(numbers).join(","))
            }
            (None, Body::Inner(inner)) => inner.fmt(out),
            (Some(name), Body::Inner(inner)) if inner.kind.is_some() => {
                write!(out, "{name} {inner}")
            }
            (Some(name), Body::Inner(inner)) => write!(out, "{name}{inner}"),
        }
    }
}

/// `x`, or `x?5` while 5 is being tried.
impl fmt::Display for Unknown {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.tried {
            Some(tried) => write!(out, "{}?{}", self.symbol, tried.exactly()),
            None => out.write_str(&self.symbol),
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
