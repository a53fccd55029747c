//! What `explore` says about its search, and about the node that is selected.

use super::explorer_value::{about_root_tie, value_and_reason};
use super::tree::search_in_words;
use super::written_tree::spaced_notation;
use super::{grid, node_words, state};
use crate::base::words::{counted, grouped};
use crate::game::{Goal, Move};
use crate::games::State;
use crate::player::{Explorer, Node, NodeValue, Role, Tree};
use crate::search::{Algorithm, Limit};
use crate::view::{Align, Line, Text, Tone, WIDTH, number};

const MIN_WIDTH: usize = 31;
/// A tree that is written out has wider rows, and less to say beside them.
const WIDTH_WITHOUT_BOARD: usize = 28;
/// A subtree with more leaves than this is not written out.
const MAX_LEAVES_WRITTEN: usize = 27;

pub(crate) fn heading(tree: &Tree) -> Line {
    let words = search_in_words(&tree.player, &tree.root.state);
    if words.len() <= WIDTH {
        return Tone::Strong.on(words);
    }
    Tone::Strong.on(words.trim_start_matches("Search: ").trim_end_matches('.'))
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
    let mut facts = Text::default().line(status(tree, path, node));
    for line in strength(tree, &node.state) {
        facts.push(line);
    }
    let (value, reason) = value_and_reason(tree, path, node);
    let mut about_value = Text::wrapped(Tone::Strong, &value, width);
    about_value = about_value.then(Text::wrapped(Tone::Plain, &reason, width));
    if tree.player.algorithm == Algorithm::AlphaBeta && node.value.number().is_some() {
        about_value = about_value.then(windows(tree, path, node));
    }
    let title = Text::default().line(title(tree, path, width));
    let position = position(tree, path, node, width);
    let room = height.saturating_sub(1 + position.lines().len() + facts.lines().len());
    if path.is_empty() && !tree.passes.is_empty() {
        let tie = about_root_tie(tree).unwrap_or_default();
        about_value = Text::wrapped(Tone::Strong, &value, width).then(Text::wrapped(
            Tone::Plain,
            &tie,
            width,
        ));
        let rows = room.saturating_sub(about_value.lines().len());
        about_value = about_value.then(passes(tree, rows));
    }
    if about_value.lines().len() + 2 <= room {
        title.then(position).apart(facts).apart(about_value)
    } else {
        title.then(position).then(facts).then(about_value)
    }
}

/// The last passes, as many as fit in `height` under their titles.
fn passes(tree: &Tree, height: usize) -> Text {
    let titles = ["depth", "value", "best", "nodes"];
    let mut rows = vec![titles.map(|title| Tone::Dim.on(title)).to_vec()];
    let left_out = tree.passes.len().saturating_sub(height.max(2) - 1);
    for pass in &tree.passes[left_out..] {
        let best = pass.best.map(|best| tree.root.state.name(best));
        rows.push(vec![
            pass.depth.to_string().into(),
            pass.value.decimal(2).into(),
            best.unwrap_or_default().into(),
            grouped(&pass.size.nodes).into(),
        ]);
    }
    Text::table(&[Align::Right; 4], rows)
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
        None => Text::wrapped(Tone::Plain, &spaced_notation(&node.state), width),
    }
}

fn status(tree: &Tree, path: &[Move], node: &Node) -> Line {
    if !node.state.is_written_tree() && tree.is_at_depth_limit(path) {
        return state::status(&node.state);
    }
    let kind = node_words::kind(tree, node);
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
fn windows(tree: &Tree, path: &[Move], node: &Node) -> Text {
    let line = |when: &str, alpha: &Limit, beta: &Limit| {
        let alpha = number::limit(alpha);
        let beta = number::limit(beta);
        Tone::Dim
            .on(when)
            .then(format!("alpha {alpha}, beta {beta}"))
    };
    let arrival = &node.window;
    let text = Text::default().line(line("In:  ", &arrival.alpha, &arrival.beta));
    let is_searched_below =
        !tree.is_at_depth_limit(path) && node.hit.is_none() && !node.state.is_over();
    let Some(value) = node.value.number().filter(|_| is_searched_below) else {
        return text;
    };
    let value = Limit::At(value.clone());
    match tree.role(node) {
        Role::Max if value > arrival.alpha => text.line(line("Out: ", &value, &arrival.beta)),
        Role::Min if value < arrival.beta => text.line(line("Out: ", &arrival.alpha, &value)),
        _ => text,
    }
}
