//! A search's tree as JSON.

use serde_json::{Value as Json, json};

use super::{count, number};
use crate::player::{Algorithm, Node, NodeValue, Tree};
use crate::search::Bound;

/// `value`, `best` and `nodes` are the whole search's. `children` are those of the node that `from` picks.
pub(crate) fn tree(tree: &Tree) -> Json {
    let state = &tree.root.state;
    let mut answer = json!({
        "value": tree.root.worth.value().map(number),
        "best": tree.root.best.map(|best| state.name(best)),
        "nodes": tree.size.as_ref().map(|size| count(&size.nodes)),
        "search": tree.player.algorithm.to_string(),
        "view": state.side_name(state.viewpoint()),
    });
    if let NodeValue::Mean { sequences, .. } = &tree.root.worth {
        answer["sequences"] = count(sequences);
    }
    if !tree.from.is_empty() {
        answer["from"] = json!(state.names(&tree.from));
    }
    answer["children"] = children(tree.shown(), tree.levels, tree.player.algorithm);
    answer
}

fn children(node: &Node, levels: u32, algorithm: Algorithm) -> Json {
    let entries = node.children.iter().map(|(choice, child)| {
        let mut entry = json!({ "move": node.state.name(*choice) });
        match &child.worth {
            NodeValue::Pruned => entry["pruned"] = true.into(),
            worth => entry["value"] = worth.value().map(number).into(),
        }
        match &child.worth {
            NodeValue::Value(_, bound) if algorithm == Algorithm::AlphaBeta => {
                entry["bound"] = name(*bound).into()
            }
            NodeValue::Mean { sequences, .. } => entry["sequences"] = count(sequences),
            NodeValue::Sampled { visits, .. } => entry["visits"] = (*visits).into(),
            NodeValue::Unrated if algorithm == Algorithm::Mcts => entry["visits"] = 0.into(),
            _ => {}
        }
        if levels > 1 && !child.children.is_empty() {
            entry["children"] = children(child, levels - 1, algorithm);
        }
        entry
    });
    entries.collect()
}

pub(super) fn name(bound: Bound) -> &'static str {
    match bound {
        Bound::Exact => "exact",
        Bound::Upper => "upper",
        Bound::Lower => "lower",
    }
}
