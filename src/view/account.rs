//! The account of a node in words, for trees, traces, the explorer and pictures.

use num_bigint::BigUint;

use super::number::PLACES;
use super::{Line, Tone, number};
use crate::base::Value;
use crate::base::words::{counted, grouped, listed};
use crate::explain::{Horizon, Node, NodeReason, NodeValue, Origin, Outside, Tree, Working};
use crate::game::Move;
use crate::games::State;
use crate::player::Role;
use crate::search::{Algorithm, Bound};

/// A pruned branch with more leaves than this has them counted, not listed.
const MAX_LEAVES_LISTED: usize = 8;

/// Marks a node past the depth.
pub(super) const QUIESCENCE: &str = "quiescence";

/// Said of every tree for several players.
pub(super) const NO_PRUNING: &str = "Each player takes the first move with the greatest utility of its own. \
    Nothing is pruned: one player's gain need not be another's loss, so any leaf could still matter.";

/// `X plays b2`, or `CHANCE gives 2 (1/3)`. `tone` is for the move's name.
pub(super) fn who_plays(state: &State, choice: Move, tone: Tone) -> Line {
    let name = tone.on(state.name(choice));
    match state.written_probability(choice) {
        Some(probability) => Tone::Note
            .on(state.mover_name())
            .and(Tone::Dim, " gives ")
            .then(name)
            .and(Tone::Dim, format!(" ({probability})")),
        None => Tone::Mark(state.turn())
            .on(state.mover_name())
            .and(Tone::Dim, " plays ")
            .then(name),
    }
}

/// The node that a move leads to: by its name or its path in a homework tree, and else by the move.
pub(super) fn child_name(state: &State, choice: Move) -> String {
    let name = state.after(choice).node_name();
    name.unwrap_or_else(|| state.name(choice))
}

/// What goes before some moves' names, since bare numbers would read as values.
pub(super) fn noun_for(names: &[String]) -> &'static str {
    match names {
        _ if names.iter().any(|name| name.parse::<u32>().is_err()) => "",
        [_] => "move ",
        _ => "moves ",
    }
}

/// `b2 and c3`, or `moves 1 and 2`.
pub(super) fn move_names(state: &State, moves: &[Move]) -> String {
    let names = state.names(moves);
    format!("{}{}", noun_for(&names), listed(&names, "and"))
}

/// Whether a search has a MAX and a MIN.
pub(super) fn has_roles(algorithm: Algorithm) -> bool {
    !matches!(
        algorithm,
        Algorithm::Random | Algorithm::Average | Algorithm::Mcts
    )
}

/// Whose node it is: `MIN node`. On a board, only the searches that have roles say so.
pub(super) fn kind(tree: &Tree, node: &Node) -> String {
    let state = &node.state;
    match tree.role(node) {
        _ if state.is_over() => String::new(),
        role if has_roles(tree.player.algorithm) && !state.has_many_players() => {
            format!("{role} node")
        }
        _ if state.is_written_tree() => format!("{} node", state.mover_name()),
        _ => String::new(),
    }
}

/// A mean has `places` decimals, but a lone leaf is written as it is.
pub(super) fn value(node_value: &NodeValue, places: usize) -> String {
    match node_value {
        NodeValue::Mean { mean, sequences } if *sequences == 1_u8.into() => number::plain(mean),
        _ => number::node_value(node_value, places),
    }
}

/// `at most` or `at least`, if the value is a bound.
pub(super) fn bound(node_value: &NodeValue) -> Option<&'static str> {
    match node_value {
        NodeValue::Value(_, Bound::Upper) => Some("at most"),
        NodeValue::Value(_, Bound::Lower) => Some("at least"),
        _ => None,
    }
}

/// `2 <= alpha 3`.
pub(super) fn comparison(outside: &Outside<'_>) -> String {
    let relation = if outside.is_upper {
        "<= alpha"
    } else {
        ">= beta"
    };
    let [value, limit] = [&outside.value, outside.limit].map(number::limit);
    format!("{value} {relation} {limit}")
}

/// Where an entry of the table is from: `stored after a1 b1 c1`.
pub(super) fn stored_by(origin: &Origin) -> String {
    let line = origin.names.join(" ");
    if origin.is_mirrored {
        format!("stored after {line} (turned or flipped)")
    } else {
        format!("stored after {line}")
    }
}

/// How a view writes out the terms of a mean.
#[derive(Clone, Copy)]
pub(super) struct SumStyle {
    pub max_terms: usize,
    pub places: usize,
    pub times: &'static str,
    /// Whether it saves room by writing `3 - 4` for `3 + (-4)`.
    pub subtracts: bool,
}

/// `(3 + 12) / 2` or `1/2*8 + 1/2*24`, unless there is only one term or there are too many.
pub(super) fn terms(working: &Working, style: SumStyle) -> Option<String> {
    if !(2..=style.max_terms).contains(&working.terms.len()) {
        return None;
    }
    let mut sum = String::new();
    for (probability, value) in &working.terms {
        let weight = probability
            .as_ref()
            .map(|written| format!("{written}{}", style.times));
        let weight = weight.unwrap_or_default();
        let size = value.abs().decimal(style.places);
        let (plus, minus) = if sum.is_empty() {
            ("", "-")
        } else {
            (" + ", " - ")
        };
        sum += &match (value.is_negative(), style.subtracts) {
            (false, _) => format!("{plus}{weight}{size}"),
            (true, false) => format!("{plus}{weight}(-{size})"),
            (true, true) => format!("{minus}{weight}{size}"),
        };
    }
    if working.is_weighted {
        return Some(sum);
    }
    Some(format!("({sum}) / {}", working.moves))
}

/// `-22 / 10`: the sum that gives a mean over so many things.
pub(super) fn total(mean: &Value, count: impl Into<BigUint>, places: usize) -> [String; 2] {
    let count = count.into();
    let sum = mean.clone() * Value::whole(count.clone());
    [number::with_commas(&sum, places), grouped(count)]
}

/// `0.10 + 0.99 = 1.09`, for a move whose mean is written like this for its mover.
pub(super) fn ucb(written: &str, mean: f64, ucb: f64) -> String {
    format!("{written} + {:.2} = {ucb:.2}", ucb - mean)
}

/// The reason in a few words, where the rows of a tree do not show it.
pub(super) fn remark(tree: &Tree, node: &Node) -> Option<String> {
    let mark = (node.horizon == Horizon::Past).then(|| QUIESCENCE.to_owned());
    let standing = node.stands_pat().then(|| "stands pat".to_owned());
    let parts = Vec::from_iter(
        [mark, standing, short_reason(tree, node)]
            .into_iter()
            .flatten(),
    );
    (!parts.is_empty()).then(|| parts.join("; "))
}

fn short_reason(tree: &Tree, node: &Node) -> Option<String> {
    match node.reason(tree.role(node)) {
        NodeReason::Hit(origin) => Some(format!("hit: {}", stored_by(origin))),
        NodeReason::Pruned => leaves_below(&node.state),
        _ if node.state.is_over() && !node.state.is_written_tree() => Some("game over".into()),
        NodeReason::Outside(outside) => {
            let what = match node.children[..] {
                _ if node.is_exact_after_all => "all read, so exact, though",
                _ if node.has_a_cut() => "cut:",
                [] => return None,
                _ => "a cut further down:",
            };
            Some(format!("{what} {}", comparison(&outside)))
        }
        NodeReason::Quiescence if node.horizon == Horizon::At && !node.stands_pat() => {
            Some("captures follow".into())
        }
        _ => None,
    }
}

/// `(4, 6)`, in a tree that is written out.
fn leaves_below(state: &State) -> Option<String> {
    let leaves: Vec<String> = state.written_leaves().iter().map(number::plain).collect();
    match leaves.len() {
        0 => None,
        1..=MAX_LEAVES_LISTED => Some(format!("({})", leaves.join(", "))),
        many => Some(counted(many, "leaf")),
    }
}

/// The reason in full, for the node at the end of `path`.
pub(super) fn reason(tree: &Tree, path: &[Move], node: &Node, places: usize) -> String {
    let has_board = !node.state.is_written_tree();
    let role = tree.role(node);
    match node.reason(role) {
        NodeReason::Pruned => why_pruned(tree, path).unwrap_or_default(),
        NodeReason::Unsearched => why_unsearched(tree, path),
        NodeReason::Hit(origin) => format!("A hit in the table: {}.", stored_by(origin)),
        NodeReason::Playouts(visits) => {
            let playouts = counted(visits, "playout");
            if path.is_empty() {
                return format!("The mean reward of the most visited move, after {playouts}.");
            }
            let ucb = ucb_worked_out(tree, path, node).unwrap_or_default();
            format!("The mean reward of {playouts}, from 0 for the worst to 1.{ucb}")
        }
        NodeReason::GameOver if has_board => "The game's result.".into(),
        NodeReason::GameOver => String::new(),
        NodeReason::DepthEnds if node.horizon != Horizon::Before => {
            "Its strength: no capture is left.".into()
        }
        NodeReason::DepthEnds if has_board => "Its strength: the depth ends here.".into(),
        NodeReason::DepthEnds => "Its estimate: the depth ends here.".into(),
        // The limit may then be no value that a side is sure of.
        NodeReason::Outside(outside)
            if tree.player.has_window() || tree.player.bounds_in(&tree.root.state).is_some() =>
        {
            format!("It is outside its window: {}.", comparison(&outside))
        }
        NodeReason::Outside(outside) => {
            let side = if outside.is_upper { "MAX" } else { "MIN" };
            let elsewhere = format!(
                "{side} is sure of {} elsewhere",
                number::limit(outside.limit)
            );
            if node.is_exact_after_all {
                format!("All was read, so it is exact. But {elsewhere}.")
            } else {
                format!("{elsewhere}, so the exact value cannot matter.")
            }
        }
        NodeReason::Picked if node.state.has_many_players() => {
            let from = node
                .best
                .map(|best| format!(", from {}", move_names(&node.state, &[best])));
            format!(
                "The greatest for {}{}.",
                node.state.mover_name(),
                from.unwrap_or_default()
            )
        }
        NodeReason::Picked => {
            let which = if role == Role::Max {
                "greatest"
            } else {
                "least"
            };
            let moves = counted(node.state.moves().len(), "move");
            match node.best {
                Some(best) => format!("The {which} of {moves}, from {}.", node.state.name(best)),
                None => format!("The {which} of {moves}."),
            }
        }
        NodeReason::Quiescence => match node.best {
            Some(best) => format!("Quiescence: the best capture is {}.", node.state.name(best)),
            None if node.stands_pat() => "Its strength: no capture is better.".into(),
            None => "Quiescence: the search goes on through captures.".into(),
        },
        NodeReason::Mean(working) => mean_worked_out(&working, places),
    }
}

fn mean_worked_out(working: &Working, places: usize) -> String {
    let style = SumStyle {
        max_terms: 16,
        places,
        times: "*",
        subtracts: true,
    };
    let terms = terms(working, style);
    let moves = counted(working.moves, "move");
    match (&working.sequences, terms) {
        (_, Some(terms)) if working.is_weighted => format!("The weighted mean:\n{terms}"),
        (_, None) if working.is_weighted => format!("The weighted mean of {moves}."),
        (Some(sequences), terms) => {
            let terms = terms.filter(|_| *sequences == working.moves.into());
            let terms = terms.map_or(String::new(), |terms| format!("{terms}\n= "));
            let total = total(&working.mean, sequences.clone(), PLACES).join(" / ");
            format!(
                "The mean of {}:\n{terms}{total}",
                counted(sequences, "sequence")
            )
        }
        (None, terms) => {
            let total = total(&working.mean, working.moves, PLACES).join(" / ");
            format!("The mean of {moves}:\n{}", terms.unwrap_or(total))
        }
    }
}

/// `UCB: 1 - 0.90 + 0.99 = 1.09`, on a line of its own.
fn ucb_worked_out(tree: &Tree, path: &[Move], node: &Node) -> Option<String> {
    let parent = tree.root.descend(path.split_last()?.1)?;
    let mean = node.value.number()?.to_f64();
    let (written, for_mover) = match tree.role(parent) {
        Role::Min => (format!("1 - {mean:.2}"), 1.0 - mean),
        _ => (format!("{mean:.2}"), mean),
    };
    Some(format!(
        "\nUCB: {}",
        ucb(&written, for_mover, tree.ucb(parent, node)?)
    ))
}

/// The nearest cut above it.
fn why_pruned(tree: &Tree, path: &[Move]) -> Option<String> {
    (0..path.len()).rev().find_map(|length| {
        let node = tree.root.descend(&path[..length])?;
        let NodeReason::Outside(outside) = node.reason(tree.role(node)) else {
            return None;
        };
        let place = match path[..length].split_last() {
            Some((&choice, above)) => {
                format!(
                    "after {}",
                    move_names(&tree.root.state.after_all(above), &[choice])
                )
            }
            None => "at the root".to_owned(),
        };
        Some(format!(
            "It cannot matter. The search cut {place}, since\n{}.",
            comparison(&outside)
        ))
    })
}

fn why_unsearched(tree: &Tree, path: &[Move]) -> String {
    if let Err(no_value) = tree.root.state.check_numbers() {
        return no_value.to_string();
    }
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
