//! The words for one node of a tree, shared by `show tree` and `explore`.

use crate::base::Value;
use crate::base::words::{counted, grouped};
use crate::game::Move;
use crate::games::State;
use crate::player::{Node, NodeValue, Role, Tree};
use crate::search::{Algorithm, Bound};
use crate::view::{Line, Tone, number};

/// A pruned branch with more leaves than this has them counted, not listed.
const MAX_LEAVES_LISTED: usize = 8;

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

/// Whether a value in this tree is the game's result under best play, and no guess.
pub(super) fn is_proved(tree: &Tree, value: &Value) -> bool {
    let state = &tree.root.state;
    let assumes_best_play = tree.player.algorithm.assumes_best_play();
    let sees_the_end = tree.depth >= state.plies_left();
    let is_decided = state.is_win_or_loss(value);
    !state.is_written_tree() && assumes_best_play && (sees_the_end || is_decided)
}

/// What goes before some moves' names, since bare numbers would read as values.
pub(super) fn noun_for(names: &[String]) -> &'static str {
    match names {
        _ if names.iter().any(|name| name.parse::<u32>().is_err()) => "",
        [_] => "move ",
        _ => "moves ",
    }
}

/// Whose node it is: `MIN node`. On a board, only the searches that have a MAX and a MIN say so.
pub(super) fn kind(tree: &Tree, node: &Node) -> String {
    let state = &node.state;
    let has_roles = !matches!(
        tree.player.algorithm,
        Algorithm::Random | Algorithm::Average | Algorithm::Mcts
    );
    match tree.role(node) {
        _ if state.is_over() => String::new(),
        role if has_roles => format!("{role} node"),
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

/// Whether a mean is a sum over its sequences, as it is where no game ends early.
pub(super) fn has_sums(tree: &Tree) -> bool {
    tree.player.algorithm == Algorithm::Average && tree.root.state.info().is_uniform
}

/// The sum that gives this mean over so many things.
pub(super) fn sum(mean: &Value, count: Value) -> String {
    with_commas(&(mean.clone() * count))
}

pub(super) fn with_commas(value: &Value) -> String {
    if value.is_whole() {
        grouped(value)
    } else {
        number::plain(value)
    }
}

/// `2 <= alpha 3`: what makes a value a bound, if it is one.
pub(super) fn outside_window(node: &Node) -> Option<String> {
    let NodeValue::Value(value, bound) = &node.value else {
        return None;
    };
    let value = number::plain(value);
    let alpha = number::limit(&node.window.alpha);
    let beta = number::limit(&node.window.beta);
    match bound {
        Bound::Exact => None,
        Bound::Upper => Some(format!("{value} <= alpha {alpha}")),
        Bound::Lower => Some(format!("{value} >= beta {beta}")),
    }
}

/// What happened at a node that alpha-beta marks as a bound, if that is known.
pub(super) fn about_bound(node: &Node) -> Option<String> {
    let comparison = outside_window(node).filter(|_| node.hit.is_none())?;
    if node.is_exact_after_all {
        Some(format!("all read, so exact, though {comparison}"))
    } else if node.has_a_cut() {
        Some(format!("cut: {comparison}"))
    } else if node.children.is_empty() {
        None
    } else {
        Some(format!("a cut further down: {comparison}"))
    }
}

/// `(4, 6)`, in a tree that is written out.
pub(super) fn leaves_below(state: &State) -> String {
    let leaves: Vec<String> = state.written_leaves().iter().map(number::plain).collect();
    match leaves.len() {
        0 => String::new(),
        1..=MAX_LEAVES_LISTED => format!("({})", leaves.join(", ")),
        many => counted(many, "leaf"),
    }
}

/// `greatest`, `least` or `mean`: how a node's value comes from its children's.
pub(super) fn combination(role: Role) -> &'static str {
    match role {
        Role::Max => "greatest",
        Role::Min => "least",
        Role::Mean => "mean",
        Role::Chance => "weighted mean",
    }
}
