//! The value of the node that is selected in `explore`, and how it comes about.

use super::tree::decimals;
use super::{node_words, ties};
use crate::base::Value;
use crate::base::words::{counted, grouped};
use crate::game::Move;
use crate::player::{Node, NodeValue, Role, Tree};
use crate::search::{Algorithm, Bound};
use crate::view::narration::stored_by;
use crate::view::number;

/// A mean of more values than this is not written out term by term.
const MAX_TERMS: usize = 16;

pub(super) fn value_and_reason(tree: &Tree, path: &[Move], node: &Node) -> (String, String) {
    let places = decimals(tree);
    let value = match node.shown_value() {
        NodeValue::Pruned => return ("Pruned".into(), why_pruned(tree, path)),
        NodeValue::Unrated => return ("Not searched".into(), why_unrated(tree, path)),
        NodeValue::Value(value, Bound::Upper) => format!("at most {}", number::plain(&value)),
        NodeValue::Value(value, Bound::Lower) => format!("at least {}", number::plain(&value)),
        node_value => node_words::value(&node_value, places),
    };
    let reason = match (&node.value, &node.hit) {
        (_, Some(origin)) => format!("A hit in the table: {}.", stored_by(origin)),
        (NodeValue::Sampled { visits, .. }, _) if path.is_empty() => {
            format!(
                "The mean reward of the most visited move, after {}.",
                counted(visits, "playout")
            )
        }
        (NodeValue::Sampled { visits, .. }, _) => {
            format!(
                "The mean reward of {}, from 0 for the worst to 1.{}",
                counted(visits, "playout"),
                ucb_worked_out(tree, path, node).unwrap_or_default()
            )
        }
        _ if node.state.is_over() && !node.state.is_written_tree() => "The game's result.".into(),
        _ if node.state.is_over() => String::new(),
        _ if tree.is_at_depth_limit(path) && !node.state.is_written_tree() => {
            "Its strength: the depth ends here.".into()
        }
        _ if tree.is_at_depth_limit(path) => "Its estimate: the depth ends here.".into(),
        (node_value, _) if node_value.is_bound() && tree.root.best.as_slice() == path => {
            format!("It ties with the best, and {}.", ties::tie_rule(tree))
        }
        _ => match about_root_tie(tree) {
            Some(tie) if path.is_empty() => tie,
            _ => from_children(tree, node, places),
        },
    };
    (format!("Value: {value}"), reason)
}

/// Says so if the move played is not the one that gave the root its value.
pub(super) fn about_root_tie(tree: &Tree) -> Option<String> {
    let state = &tree.root.state;
    let searched = tree.strongest_move(&[])?;
    let played = tree.root.best.filter(|&played| played != searched)?;
    Some(format!(
        "From {}. {} ties with it, and is played.",
        state.name(searched),
        state.name(played)
    ))
}

/// `UCB: 1 - 0.90 + 0.99 = 1.09`, on a line of its own.
fn ucb_worked_out(tree: &Tree, path: &[Move], node: &Node) -> Option<String> {
    let parent = tree.root.descend(path.split_last()?.1)?;
    let ucb = tree.ucb(parent, node)?;
    let mean = node.value.number()?.to_f64();
    let (written, for_mover) = match tree.role(parent) {
        Role::Min => (format!("1 - {mean:.2}"), 1.0 - mean),
        _ => (format!("{mean:.2}"), mean),
    };
    let bonus = ucb - for_mover;
    Some(format!("\nUCB: {written} + {bonus:.2} = {ucb:.2}"))
}

fn why_pruned(tree: &Tree, path: &[Move]) -> String {
    let mut ancestors = (0..path.len()).rev().map(|length| &path[..length]);
    let cut = ancestors.find_map(|above| {
        let comparison = node_words::outside_window(tree.root.descend(above)?)?;
        Some((tree.root.state.line_names(above).pop()?, comparison))
    });
    match cut {
        Some((name, comparison)) => {
            let noun = node_words::noun_for(std::slice::from_ref(&name));
            format!("It cannot matter. The search cut after {noun}{name}, since\n{comparison}.")
        }
        None => String::new(),
    }
}

fn why_unrated(tree: &Tree, path: &[Move]) -> String {
    match tree.player.algorithm {
        Algorithm::Random => "Each move is as likely as any other.".into(),
        Algorithm::Mcts => "No playout added it to the tree.".into(),
        _ if path.len() as u32 > tree.depth => {
            format!(
                "The search looks only {} ahead.",
                counted(tree.depth, "ply")
            )
        }
        _ => "The table answered above it.".into(),
    }
}

/// How an inner node's value comes from its children's.
fn from_children(tree: &Tree, node: &Node, places: usize) -> String {
    let role = tree.role(node);
    let moves = node.state.moves().len();
    if node_words::outside_window(node).is_some() {
        return about_bound(node);
    }
    let how = node_words::combination(role);
    let start = format!("The {how} of {}", counted(moves, "move"));
    match (role, &node.value, node.best) {
        (Role::Mean, NodeValue::Mean { mean, sequences }, _) if node_words::has_sums(tree) => {
            let sum = node_words::sum(mean, Value::whole(sequences.clone()));
            let terms = terms(node, places).filter(|_| moves > 1 && *sequences == moves.into());
            let terms = terms.map_or(String::new(), |terms| format!("({terms}) / {moves}\n= "));
            format!(
                "The mean of {}:\n{terms}{sum} / {}",
                counted(sequences, "sequence"),
                grouped(sequences)
            )
        }
        (Role::Mean, node_value, _) => {
            let sum = node_value
                .number()
                .map(|mean| node_words::sum(mean, Value::whole(moves)));
            let above = terms(node, places)
                .map(|terms| format!("({terms})"))
                .or(sum);
            format!("{start}:\n{} / {moves}", above.unwrap_or_default())
        }
        (Role::Chance, ..) => match terms(node, places) {
            Some(terms) => format!("The {how}:\n{terms}"),
            None => format!("{start}."),
        },
        (_, _, Some(best)) => format!("{start}, from {}.", node.state.name(best)),
        (_, _, None) => format!("{start}."),
    }
}

/// The children's values as a sum, each with its probability if it has one.
fn terms(node: &Node, places: usize) -> Option<String> {
    if !(1..=MAX_TERMS).contains(&node.children.len()) {
        return None;
    }
    let probabilities = node.state.written_probabilities();
    let mut text = String::new();
    for (index, (_, child)) in node.children.iter().enumerate() {
        let value = child.value.number()?;
        let sign = match (index, value.is_negative()) {
            (0, false) => "",
            (0, true) => "-",
            (_, false) => " + ",
            (_, true) => " - ",
        };
        let weight = probabilities
            .get(index)
            .map_or(String::new(), |weight| format!("{weight}*"));
        text += &format!("{sign}{weight}{}", value.abs().decimal(places));
    }
    Some(text)
}

fn about_bound(node: &Node) -> String {
    let (side, limit) = match node.value {
        NodeValue::Value(_, Bound::Upper) => ("MAX", &node.window.alpha),
        _ => ("MIN", &node.window.beta),
    };
    let elsewhere = format!("{side} is sure of {} elsewhere", number::limit(limit));
    if node.is_exact_after_all {
        format!("All was read, so it is exact. But {elsewhere}.")
    } else {
        format!("{elsewhere}, so the exact value cannot matter.")
    }
}
