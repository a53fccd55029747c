//! The tree that a search's steps describe.

use super::{Horizon, Node, NodeValue, SearchAction, SearchStep};
use crate::base::{Value, greatest};
use crate::game::Move;
use crate::player::Role;
use crate::search::{Algorithm, Bound, Side};

/// The steps are those of a finished search, whose values count for `side`.
pub(super) fn tree_from_steps(steps: &[SearchStep], algorithm: Algorithm, side: Side) -> Node {
    root_of(steps, algorithm, side).expect("a finished search has left its root")
}

/// Marks the steps that hand back a bound which `root`, a tree of the same search, shows to be exact.
pub(super) fn mark_exact_returns(steps: &mut [SearchStep], root: &Node) {
    for step in steps {
        if matches!(
            step.action,
            SearchAction::Return(_) | SearchAction::Known(_)
        ) {
            let node = root.descend(&step.path);
            step.is_exact_after_all = node.is_some_and(|node| node.is_exact_after_all);
        }
    }
}

fn root_of(steps: &[SearchStep], algorithm: Algorithm, side: Side) -> Option<Node> {
    let mut entered: Vec<Node> = Vec::new();
    for step in steps {
        let mut node = Node::bare(step.state.clone(), NodeValue::Unrated);
        node.window = step.window.clone();
        node.horizon = step.horizon;
        node.is_leaf = step.leaf_value().is_some();
        match &step.action {
            SearchAction::Enter => {
                entered.push(node);
                continue;
            }
            SearchAction::StandPat(strength) => {
                entered.last_mut()?.standing = Some(strength.clone());
                continue;
            }
            SearchAction::Narrow => continue,
            SearchAction::Cut(skipped) => {
                for &choice in skipped {
                    let mut pruned = Node::bare(step.state.after(choice), NodeValue::Pruned);
                    if step.horizon != Horizon::Before {
                        pruned.horizon = Horizon::Past;
                    }
                    entered.last_mut()?.children.push((choice, pruned));
                }
                continue;
            }
            SearchAction::Leaf(value) if algorithm == Algorithm::Average => {
                node.value = NodeValue::Mean {
                    mean: value.clone(),
                    sequences: 1_u8.into(),
                };
            }
            SearchAction::Leaf(value) => node.value = NodeValue::Value(value.clone(), Bound::Exact),
            SearchAction::Known(node_value) => {
                node.value = node_value.clone();
                node.is_exact_after_all = step.is_exact_after_all;
            }
            SearchAction::Hit(node_value, origin) => {
                node.value = node_value.clone();
                node.hit = Some(origin.clone());
            }
            SearchAction::Return(node_value) => {
                node = entered.pop()?;
                node.value = node_value.clone();
                node.is_exact_after_all = step.is_exact_after_all || children_settle_bound(&node);
                if entered.is_empty() && algorithm == Algorithm::Average {
                    take_best_mean(&mut node);
                } else {
                    let role = Role::of(&node.state, algorithm, side);
                    node.best = first_to_give_its_value(&node, role);
                }
            }
        }
        let Some(parent) = entered.last_mut() else {
            return Some(node);
        };
        parent.children.push((*step.path.last()?, node));
    }
    None
}

/// Whether the node's value is a bound, and none of its children could change it.
fn children_settle_bound(node: &Node) -> bool {
    let NodeValue::Value(value, Bound::Upper | Bound::Lower) = &node.value else {
        return false;
    };
    node.children.iter().all(|(_, child)| match &child.value {
        NodeValue::Value(_, Bound::Exact) => true,
        _ if node.state.is_chance() => child.is_exact_after_all,
        NodeValue::Value(at_least, Bound::Lower) if at_least > value => true,
        NodeValue::Value(at_most, Bound::Upper) if at_most < value => true,
        _ => child.is_exact_after_all,
    })
}

/// The textbook's choice. It has none if no child reached the window, or if it stands pat.
fn first_to_give_its_value(node: &Node, role: Role) -> Option<Move> {
    let NodeValue::Value(value, bound) = &node.value else {
        return None;
    };
    let bound_if_none_did = match role {
        Role::Max => Bound::Upper,
        Role::Min => Bound::Lower,
        Role::Mean | Role::Chance => return None,
    };
    if *bound == bound_if_none_did || node.standing.as_ref() == Some(value) {
        return None;
    }
    let (choice, _) = node
        .children
        .iter()
        .find(|(_, child)| child.value.number() == Some(value))?;
    Some(*choice)
}

/// Averaging takes a mean at every node but the root, which takes the first tried of its best moves.
fn take_best_mean(root: &mut Node) {
    if Role::of_root(&root.state, Algorithm::Average).picks() {
        root.best = best_children(root).first().copied();
        take_mean_of_best_move(root);
    }
}

/// The root is worth its best move, under `average` and `mcts` too.
pub(super) fn take_mean_of_best_move(root: &mut Node) {
    let best_child = root.best.and_then(|best| root.child(best));
    let Some(best_value) = best_child.and_then(|child| child.value.number()).cloned() else {
        return;
    };
    if let NodeValue::Mean { mean, .. } | NodeValue::Sampled { mean, .. } = &mut root.value {
        *mean = best_value;
    }
}

/// The moves whose values are best for the side to move at the root.
pub(super) fn best_children(root: &Node) -> Vec<Move> {
    let is_max = root.state.turn() == root.state.viewpoint();
    let mut values = Vec::new();
    for (choice, child) in &root.children {
        if let Some(value) = child.value.number().cloned() {
            values.push((*choice, if is_max { value } else { -value }));
        }
    }
    greatest(&values, Value::cmp)
}
