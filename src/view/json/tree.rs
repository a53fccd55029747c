//! A search's tree as JSON.

use crate::base::{Json, json};
use crate::explain::{Node, NodeValue, Tree};
use crate::game::Move;
use crate::games::State;
use crate::search::{Algorithm, Bound, Pass};
use crate::study::why_not::WhyNot;

/// `value`, `best` and `nodes` are the whole search's.
/// `children` are those of the node that `from` picks.
pub(crate) fn tree(tree: &Tree) -> Json {
    let state = &tree.root.state;
    let algorithm = tree.player.algorithm;
    let mut answer = json!({
        "value": tree.root.value.number(),
        "best": tree.root.best.map(|best| state.name(best)),
        "nodes": tree.nodes(),
        "search": algorithm.to_string(),
        "view": state.viewpoint_name(),
    });
    if let NodeValue::Mean { sequences, .. } = &tree.root.value {
        answer.set("sequences", sequences);
    }
    answer.set_some("hits", tree.all_hits());
    if !tree.passes.is_empty() {
        answer.set("passes", passes(state, &tree.passes, tree.hits.is_some()));
    }
    if !tree.from.is_empty() {
        answer.set("from", state.line_names(&tree.from));
    }
    answer.set("children", children(tree, tree.shown(), tree.levels));
    answer
}

pub(super) fn passes(root: &State, passes: &[Pass<Move>], has_table: bool) -> Vec<Json> {
    let mut entries = Vec::new();
    for pass in passes {
        let mut entry = json!({
            "depth": pass.depth,
            "value": &pass.value,
            "best": pass.best.map(|best| root.name(best)),
            "nodes": &pass.size.nodes,
        });
        entry.set_some("hits", has_table.then_some(pass.hits));
        entries.push(entry);
    }
    entries
}

pub(super) fn why(found: &Tree) -> Json {
    let mut answer = tree(found);
    answer.set("tied", found.root.state.names(&found.tied));
    answer
}

pub(super) fn why_not(found: &WhyNot) -> Json {
    let root = &found.tree.root;
    let value = |line: &[Move]| root.child(line[0])?.value.number();
    let replies = |line: &[Move]| {
        let node = root.child(line[0])?;
        Some(children(&found.tree, node, 1))
    };
    json!({
        "move": root.state.name(found.asked_line[0]),
        "value": value(&found.asked_line),
        "best": root.state.name(found.best_line[0]),
        "best_value": value(&found.best_line),
        "view": root.state.viewpoint_name(),
        "replies": replies(&found.asked_line),
        "best_replies": replies(&found.best_line),
        "line": root.state.line_names(&found.asked_line),
        "best_line": root.state.line_names(&found.best_line),
    })
}

fn children(tree: &Tree, node: &Node, levels: u32) -> Vec<Json> {
    let algorithm = tree.player.algorithm;
    let mut entries = Vec::new();
    for (choice, child) in &node.children {
        let mut entry = json!({"move": node.state.name(*choice)});
        match &child.value {
            NodeValue::Pruned => entry.set("pruned", true),
            searched => entry.set("value", searched.number()),
        }
        match &child.value {
            NodeValue::Value(_, bound) if algorithm == Algorithm::AlphaBeta => {
                entry.set("bound", bound_name(*bound));
            }
            NodeValue::Mean { sequences, .. } => entry.set("sequences", sequences),
            NodeValue::Sampled { visits, .. } => entry.set("visits", *visits),
            NodeValue::Unrated if algorithm == Algorithm::Mcts => entry.set("visits", 0),
            _ => {}
        }
        if algorithm == Algorithm::Mcts {
            entry.set("ucb", tree.ucb(node, child));
        }
        if let Some(origin) = &child.hit {
            entry.set("hit", true);
            entry.set("from", origin.names.clone());
        }
        if levels > 1 && !child.children.is_empty() {
            entry.set("children", children(tree, child, levels - 1));
        }
        entries.push(entry);
    }
    entries
}

pub(super) fn bound_name(bound: Bound) -> &'static str {
    match bound {
        Bound::Exact => "exact",
        Bound::Upper => "upper",
        Bound::Lower => "lower",
    }
}
