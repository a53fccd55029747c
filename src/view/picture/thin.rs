//! Which of a node's moves are drawn.

use std::cmp::Reverse;

use super::request::Picture;
use crate::base::Value;
use crate::games::{Move, State};
use crate::player::{Node, NodeValue};
use crate::search::{Bound, Order};

/// A move to draw.
pub(super) struct Branch<'a> {
    pub choice: Move,
    pub node: &'a Node,
    /// The other moves that it stands for.
    pub twins: Vec<Move>,
}

impl Branch<'_> {
    pub(super) fn stands_for(&self, choice: Option<Move>) -> bool {
        choice.is_some_and(|choice| choice == self.choice || self.twins.contains(&choice))
    }
}

/// The branches of `parent` that are left after `merged` and `top`, in reading order.
pub(super) fn branches<'a>(picture: &Picture<'_>, parent: &'a Node) -> Vec<Branch<'a>> {
    let all = parent.children.iter().map(|(choice, node)| Branch {
        choice: *choice,
        node,
        twins: Vec::new(),
    });
    let mut branches: Vec<Branch<'a>> = all.collect();
    if picture.thinning.merged {
        branches = merged(picture, &parent.state, branches);
    }
    if let Some(top) = picture.thinning.top {
        let is_max = parent.state.turn() == picture.tree.root.state.viewpoint();
        branches.sort_by_cached_key(|branch| Reverse(merit(branch, parent.best, is_max)));
        branches.truncate(top.max(1));
    }
    branches.sort_by_key(|branch| branch.choice);
    branches
}

/// What `top` ranks a branch by, the most telling first.
fn merit(branch: &Branch<'_>, best: Option<Move>, is_max: bool) -> impl Ord + use<> {
    let node_value = &branch.node.value;
    let value: Option<Value> = node_value.number().cloned();
    let for_mover = value.map(|value| if is_max { value } else { -value });
    let is_exact = matches!(node_value, NodeValue::Value(_, Bound::Exact));
    (
        branch.stands_for(best),
        node_value.visits(),
        for_mover,
        is_exact,
    )
}

/// Of each set of twins, keeps the one that the search knows best: the first tried, or the most visited.
fn merged<'a>(
    picture: &Picture<'_>,
    state: &State,
    mut branches: Vec<Branch<'a>>,
) -> Vec<Branch<'a>> {
    if picture.tree.player.order == Order::Reverse {
        branches.reverse();
    }
    if !picture.is_worksheet() {
        branches.sort_by_key(|branch| Reverse(branch.node.value.visits()));
    }
    let mut kept: Vec<Branch<'a>> = Vec::new();
    for branch in branches {
        let twins = state.twins(branch.choice);
        if twins.is_empty() || !kept.iter().any(|earlier| twins.contains(&earlier.choice)) {
            kept.push(Branch { twins, ..branch });
        }
    }
    kept
}

/// Whether `merged` would leave out any move at or below `node`.
pub(super) fn has_twins(node: &Node) -> bool {
    node.children
        .iter()
        .any(|(choice, child)| !node.state.twins(*choice).is_empty() || has_twins(child))
}
