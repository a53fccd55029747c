//! What `explore` says about its search, and about the node that is selected.

use super::tree::{decimals, search_in_words};
use super::written_tree::spaced_notation;
use super::{grid, node_words, state, ties};
use crate::base::Value;
use crate::base::words::{counted, grouped};
use crate::games::{Goal, Move, State};
use crate::player::{Explorer, Node, NodeValue, Role, Tree};
use crate::search::{Algorithm, Bound, Limit};
use crate::view::narration::stored_by;
use crate::view::{Align, Line, Text, Tone, WIDTH, number};

const MIN_WIDTH: usize = 31;
/// A tree that is written out has wider rows, and less to say beside them.
const WIDTH_WITHOUT_BOARD: usize = 28;
/// A subtree with more leaves than this is not written out.
const MAX_LEAVES_WRITTEN: usize = 27;
/// A mean of more values than this is not written out term by term.
const MAX_TERMS: usize = 16;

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
    let leaves = node.state.given_leaves().len();
    match diagram {
        Some(diagram) => grid::pieces(&diagram),
        None if leaves > MAX_LEAVES_WRITTEN => Text::default().line(counted(leaves, "leaf")),
        None => Text::wrapped(Tone::Plain, &spaced_notation(&node.state), width),
    }
}

fn status(tree: &Tree, path: &[Move], node: &Node) -> Line {
    if node.state.has_board() && tree.is_at_depth_limit(path) {
        return state::status(&node.state);
    }
    let kind = node_words::kind(tree, node);
    match (node.state.has_board(), kind.is_empty()) {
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
    lines.push(if state.has_board() {
        format!("Strength for {}: {value}", state.side_name(side)).into()
    } else {
        format!("Estimate: {value}").into()
    });
    lines
}

fn value_and_reason(tree: &Tree, path: &[Move], node: &Node) -> (String, String) {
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
        _ if node.state.is_over() && node.state.has_board() => "The game's result.".into(),
        _ if node.state.is_over() => String::new(),
        _ if tree.is_at_depth_limit(path) && node.state.has_board() => {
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
fn about_root_tie(tree: &Tree) -> Option<String> {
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
