//! The tree that a search's steps describe.

use super::{Node, NodeValue, SearchAction, SearchStep};
use crate::games::Move;
use crate::search::{Algorithm, Bound, Side};

/// `None` if the steps do not leave every node that they enter. Values count for `side`.
pub(super) fn tree_from_steps(
    steps: &[SearchStep],
    algorithm: Algorithm,
    side: Side,
) -> Option<Node> {
    let mut entered: Vec<Node> = Vec::new();
    for step in steps {
        let mut node = Node::bare(step.state.clone(), NodeValue::Unrated);
        match &step.action {
            SearchAction::Enter => {
                entered.push(node);
                continue;
            }
            SearchAction::Narrow => continue,
            SearchAction::Cut(skipped) => {
                for &choice in skipped {
                    let pruned = Node::bare(step.state.after(choice), NodeValue::Pruned);
                    entered.last_mut()?.children.push((choice, pruned));
                }
                continue;
            }
            SearchAction::Leaf(value) if algorithm == Algorithm::Average => {
                node.worth = NodeValue::Mean {
                    mean: value.clone(),
                    sequences: 1_u8.into(),
                };
            }
            SearchAction::Leaf(value) => node.worth = NodeValue::Value(value.clone(), Bound::Exact),
            SearchAction::Skim(worth) => node.worth = worth.clone(),
            SearchAction::Return(worth) => {
                node = entered.pop()?;
                node.worth = worth.clone();
                node.best = first_to_give_its_value(&node, side);
                node.children.sort_by_key(|(choice, _)| *choice);
            }
        }
        let Some(parent) = entered.last_mut() else {
            return Some(node);
        };
        parent.children.push((*step.path.last()?, node));
    }
    None
}

/// The textbook's choice, while the children are still in the order tried.
/// If none of them reached the window, it has none.
fn first_to_give_its_value(node: &Node, side: Side) -> Option<Move> {
    let NodeValue::Value(value, bound) = &node.worth else {
        return None;
    };
    let bound_if_none_did = if node.state.turn() == side {
        Bound::Upper
    } else {
        Bound::Lower
    };
    if *bound == bound_if_none_did {
        return None;
    }
    let (choice, _) = node
        .children
        .iter()
        .find(|(_, child)| child.worth.value() == Some(value))?;
    Some(*choice)
}
