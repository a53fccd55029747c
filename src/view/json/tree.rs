//! A search's tree.

use serde::Serialize;

use crate::base::{Json, Value};
use crate::explain::{Horizon, Node, NodeValue, Tree};
use crate::game::Move;
use crate::games::State;
use crate::player::Player;
use crate::search::{Algorithm, Bound, Pass};
use crate::study::why_not::WhyNot;

/// `value`, `best` and `nodes` are the whole search's.
#[derive(Serialize)]
pub(crate) struct TreeAnswer {
    value: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<&'static str>,
    best: Option<String>,
    nodes: Json,
    search: String,
    view: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    sequences: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    passes: Vec<PassEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    from: Vec<String>,
    /// Those of the node that `from` picks.
    pub children: Vec<ChildEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tied: Option<Vec<String>>,
}

#[derive(Serialize)]
pub(super) struct PassEntry {
    depth: u32,
    value: Json,
    best: Option<String>,
    nodes: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<u64>,
}

#[derive(Serialize)]
pub(crate) struct ChildEntry {
    pub r#move: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pruned: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sequences: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ucb: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hit: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quiescence: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub children: Option<Vec<ChildEntry>>,
    /// In a picture, the moves like this one that are left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub twins: Vec<String>,
}

pub(crate) fn tree(tree: &Tree) -> TreeAnswer {
    let state = &tree.root.state;
    TreeAnswer {
        value: value_at(state, tree.root.value.number()),
        bound: bound_at_root(&tree.player, state, tree.root.value.number()),
        best: tree.root.best.map(|best| state.name(best)),
        nodes: tree.nodes().into(),
        search: tree.player.algorithm.to_string(),
        view: state.viewpoint_name(),
        sequences: sequences(&tree.root.value),
        hits: tree.all_hits(),
        passes: passes(state, &tree.passes, tree.hits.is_some()),
        from: state.line_names(&tree.from),
        children: children(tree, tree.shown(), tree.levels),
        tied: None,
    }
}

pub(super) fn why(found: &Tree) -> TreeAnswer {
    TreeAnswer {
        tied: Some(found.root.state.names(&found.tied)),
        ..tree(found)
    }
}

pub(super) fn passes(root: &State, passes: &[Pass<Move>], has_table: bool) -> Vec<PassEntry> {
    let entry = |pass: &Pass<Move>| PassEntry {
        depth: pass.depth,
        value: Json::from(&pass.value),
        best: pass.best.map(|best| root.name(best)),
        nodes: Json::from(&pass.size.nodes),
        hits: has_table.then_some(pass.hits),
    };
    passes.iter().map(entry).collect()
}

fn children(tree: &Tree, node: &Node, levels: u32) -> Vec<ChildEntry> {
    let algorithm = tree.player.algorithm;
    let is_mcts = algorithm == Algorithm::Mcts;
    let mut entries = Vec::new();
    let mut in_reading_order = Vec::from_iter(&node.children);
    in_reading_order.sort_by_key(|(choice, _)| *choice);
    for (choice, child) in in_reading_order {
        let is_pruned = matches!(child.value, NodeValue::Pruned);
        let shows_children = levels > 1 && !child.children.is_empty();
        entries.push(ChildEntry {
            r#move: node.state.name(*choice),
            pruned: is_pruned.then_some(true),
            value: (!is_pruned).then(|| value_at(&child.state, child.value.number())),
            bound: match child.value {
                NodeValue::Value(_, bound) if algorithm == Algorithm::AlphaBeta => {
                    Some(bound_name(bound))
                }
                _ => None,
            },
            sequences: sequences(&child.value),
            visits: match child.value {
                NodeValue::Sampled { visits, .. } => Some(visits),
                NodeValue::Unrated if is_mcts => Some(0),
                _ => None,
            },
            ucb: is_mcts.then(|| tree.ucb(node, child).into()),
            hit: child.hit.as_ref().map(|_| true),
            quiescence: (child.horizon == Horizon::Past).then_some(true),
            from: child.hit.as_ref().map(|origin| origin.names.clone()),
            children: shows_children.then(|| children(tree, child, levels - 1)),
            twins: Vec::new(),
        });
    }
    entries
}

/// A node's value. With several players it is a list, and it is null where it depends on an unknown.
pub(crate) fn value_at(node: &State, value: Option<&Value>) -> Json {
    match node.utilities() {
        Some(each) => Json::Array(each.into_iter().map(Json::from).collect()),
        None => value.filter(|_| node.open_unknown().is_none()).into(),
    }
}

fn sequences(value: &NodeValue) -> Option<Json> {
    match value {
        NodeValue::Mean { sequences, .. } => Some(sequences.into()),
        _ => None,
    }
}

/// Only a search with a window that was set says it.
pub(super) fn bound_at_root(
    player: &Player,
    root: &State,
    value: Option<&Value>,
) -> Option<&'static str> {
    let value = value.filter(|_| player.has_window())?;
    Some(bound_name(player.bound_at_root(root, value)))
}

pub(super) fn bound_name(bound: Bound) -> &'static str {
    match bound {
        Bound::Exact => "exact",
        Bound::Upper => "upper",
        Bound::Lower => "lower",
    }
}

#[derive(Serialize)]
pub(super) struct WhyNotAnswer {
    r#move: String,
    value: Json,
    best: String,
    best_value: Json,
    view: &'static str,
    replies: Option<Vec<ChildEntry>>,
    best_replies: Option<Vec<ChildEntry>>,
    line: Vec<String>,
    best_line: Vec<String>,
}

pub(super) fn why_not(found: &WhyNot) -> WhyNotAnswer {
    let root = &found.tree.root;
    let value = |line: &[Move]| root.child(line[0])?.value.number();
    let replies = |line: &[Move]| Some(children(&found.tree, root.child(line[0])?, 1));
    WhyNotAnswer {
        r#move: root.state.name(found.asked_line[0]),
        value: value(&found.asked_line).into(),
        best: root.state.name(found.best_line[0]),
        best_value: value(&found.best_line).into(),
        view: root.state.viewpoint_name(),
        replies: replies(&found.asked_line),
        best_replies: replies(&found.best_line),
        line: root.state.line_names(&found.asked_line),
        best_line: root.state.line_names(&found.best_line),
    }
}
