//! What `explore` says about its search, and about the node that is selected.

use super::{notes, ties};
use crate::base::words::counted;
use crate::explain::{Explorer, Node, NodeReason, NodeValue, Tree};
use crate::game::{Goal, Move};
use crate::games::State;
use crate::player::Role;
use crate::search::{Algorithm, Limit};
use crate::view::text::game::{grid, state};
use crate::view::{Line, Text, Tone, WIDTH, account, number};

const MIN_WIDTH: usize = 31;
/// A tree that is written out has wider rows, and less to say beside them.
const WIDTH_WITHOUT_BOARD: usize = 28;
/// A subtree with more leaves than this is not written out.
const MAX_LEAVES_WRITTEN: usize = 27;

pub(crate) fn heading(tree: &Tree) -> Line {
    let settings = notes::settings(&tree.player, &tree.root.state);
    let sentence = format!("Search: {settings}.");
    Tone::Strong.on(if sentence.len() <= WIDTH {
        sentence
    } else {
        settings
    })
}

/// Whose the values are, and the size of the whole search if it is known.
pub(crate) fn footer(explorer: &Explorer) -> String {
    let root = &explorer.tree().root;
    let whose = format!("Values are {}'s", root.state.viewpoint_name());
    match (&root.value, explorer.nodes()) {
        (NodeValue::Unrated, _) => String::new(),
        (NodeValue::Mean { sequences, .. }, _) => {
            format!("{whose}; {}", counted(sequences, "sequence"))
        }
        (_, Some(nodes)) => format!("{whose}; {}", counted(nodes, "node")),
        (_, None) => whose,
    }
}

/// The width that [`details`] needs for this game's board.
pub(crate) fn least_width(tree: &Tree) -> usize {
    let board = tree
        .root
        .state
        .diagram()
        .map(|diagram| grid::pieces(&diagram));
    board.map_or(WIDTH_WITHOUT_BOARD, |board| board.width().max(MIN_WIDTH))
}

/// The node at the end of a path: its position, its strength, and how its value comes about.
pub(crate) fn details(tree: &Tree, path: &[Move], width: usize, height: usize) -> Text {
    let Some(node) = tree.root.descend(path) else {
        return Text::default();
    };
    let mut facts = Text::default().line(status(tree, node));
    for line in strength(tree, &node.state) {
        facts.push(line);
    }
    let title = Text::default().line(title(tree, path, width));
    let position = position(tree, path, node, width);
    let room = height.saturating_sub(1 + position.lines().len() + facts.lines().len());
    let wrapped = |words: String| Text::wrapped(Tone::Plain, &words, width);
    let mut about_value = Text::wrapped(Tone::Strong, &value(tree, node), width);
    let tie = about_tie(tree, path, node);
    if path.is_empty() && !tree.passes.is_empty() {
        about_value = about_value.then(wrapped(tie.unwrap_or_default()));
        let rows = room.saturating_sub(about_value.lines().len());
        about_value = about_value.then(notes::last_passes(tree, rows.max(2) - 1));
    } else {
        let reason =
            tie.unwrap_or_else(|| account::reason(tree, path, node, notes::decimals(tree)));
        about_value = about_value.then(wrapped(reason)).then(windows(tree, node));
    }
    if about_value.lines().len() + 2 <= room {
        title.then(position).apart(facts).apart(about_value)
    } else {
        title.then(position).then(facts).then(about_value)
    }
}

fn value(tree: &Tree, node: &Node) -> String {
    let shown = node.shown_value();
    match (&shown, account::bound(&shown)) {
        (NodeValue::Pruned, _) => "Pruned".into(),
        (NodeValue::Unrated, _) => "Not searched".into(),
        (NodeValue::Value(value, _), Some(bound)) => {
            format!("Value: {bound} {}", number::plain(value))
        }
        _ => format!("Value: {}", account::value(&shown, notes::decimals(tree))),
    }
}

/// For the root and the move played, if that is not the move that gave the root its value.
fn about_tie(tree: &Tree, path: &[Move], node: &Node) -> Option<String> {
    let played = tree.root.best.filter(|_| !tree.root.value.is_bound())?;
    if path == [played] && matches!(node.reason(tree.role(node)), NodeReason::Outside(_)) {
        return Some(format!(
            "It ties with the best, and {}.",
            ties::tie_rule(tree)
        ));
    }
    let searched = tree.strongest_move(&[])?;
    let [from, tied] = [searched, played].map(|choice| tree.root.state.name(choice));
    (path.is_empty() && searched != played)
        .then(|| format!("From {from}. {tied} ties with it, and is played."))
}

/// The moves to the node. If they do not fit, the first are left out.
fn title(tree: &Tree, path: &[Move], width: usize) -> Line {
    if path.is_empty() {
        return Tone::Note.on("The current position");
    }
    let names = tree.root.state.line_names(path);
    let titles = (0..names.len()).map(|left_out| {
        let dots = if left_out > 0 { "... " } else { "" };
        format!("After {dots}{}", names[left_out..].join(" "))
    });
    let fitting = titles.into_iter().find(|title| title.len() <= width);
    Tone::Note.on(fitting.unwrap_or_default())
}

fn position(tree: &Tree, path: &[Move], node: &Node, width: usize) -> Text {
    let diagram = tree.root.state.diagram_after_all(path);
    let leaves = node.state.written_leaves().len();
    match diagram {
        Some(diagram) => grid::pieces(&diagram),
        None if leaves > MAX_LEAVES_WRITTEN => Text::default().line(counted(leaves, "leaf")),
        None => Text::wrapped(Tone::Plain, &state::spaced_notation(&node.state), width),
    }
}

fn status(tree: &Tree, node: &Node) -> Line {
    if !node.state.is_written_tree() && node.is_leaf {
        return state::status(&node.state);
    }
    let kind = account::kind(tree, node);
    match (!node.state.is_written_tree(), kind.is_empty()) {
        (true, true) => state::status(&node.state),
        (true, false) => state::status(&node.state).then(format!(": a {kind}")),
        (false, true) => "A leaf".into(),
        (false, false) => format!("A {kind}").into(),
    }
}

fn strength(tree: &Tree, state: &State) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Goal::Margin { .. } = state.goal() {
        lines.push(state::score(state));
    }
    if state.is_over() || state.check_estimates(0).is_err() || !state.uses_depth() {
        return lines;
    }
    let side = tree.root.state.viewpoint();
    let value = number::plain(&state.rate(&state.formula(&tree.player.strength), side));
    lines.push(if state.is_written_tree() {
        format!("Estimate: {value}").into()
    } else {
        format!("Strength for {}: {value}", state.side_name(side)).into()
    });
    lines
}

/// Alpha and beta on the way in, and on the way out where they differ.
fn windows(tree: &Tree, node: &Node) -> Text {
    let value = node.value.number().filter(|_| !tree.steps.is_empty());
    let (Algorithm::AlphaBeta, Some(value)) = (tree.player.algorithm, value) else {
        return Text::default();
    };
    let value = Limit::At(value.clone());
    let mut leaving = node.window.clone();
    match tree.role(node) {
        _ if !node.is_searched_below() => {}
        Role::Max => leaving.alpha = leaving.alpha.max(value),
        Role::Min => leaving.beta = leaving.beta.min(value),
        Role::Mean | Role::Chance => {}
    }
    let mut text = Text::default().line(Tone::Dim.on("In:  ").then(number::window(&node.window)));
    if leaving != node.window {
        text.push(Tone::Dim.on("Out: ").then(number::window(&leaving)));
    }
    text
}
