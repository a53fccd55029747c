//! `show tree` and `why`: a heading, the rows, a board of values, and what would puzzle a beginner.

use super::{aside, grid, say, tree_rows};
use crate::base::Value;
use crate::base::words::{counted, listed};
use crate::games::State;
use crate::player::{Algorithm, Node, NodeValue, Player, Ties, Tree};
use crate::search::{Bound, Cutoff, Frontier, Order};
use crate::view::{Text, Tone, number};

/// More pruned leaves than this are not listed.
const MAX_LEAVES_LISTED: usize = 24;

pub(super) fn why(tree: &Tree) -> Text {
    let state = &tree.root.state;
    let mover = state.mover_name();
    say(format!("Why {mover} played {}:", best_name(tree))).then(show(tree))
}

pub(super) fn show(tree: &Tree) -> Text {
    let shown = tree.shown();
    let children = shown.children.iter();
    let places = number::places_for(children.filter_map(|(_, child)| child.worth.value()));
    let rows = if shown.children.is_empty() {
        say("Nothing lies below it: the search stops there.")
    } else {
        tree_rows::rows(tree, places)
    };
    // The summary comes last, so that it is still on the screen after a tall tree.
    let summary = match values_on_the_board(shown, places) {
        Some(board) => board.beside(Text::default().line("").then(footer(tree, places))),
        None => footer(tree, places),
    };
    heading(tree, places)
        .then(rows)
        .apart(summary)
        .then(puzzles(tree))
}

fn heading(tree: &Tree, places: usize) -> Text {
    let state = &tree.root.state;
    let mut heading = search_in_words(&tree.player, state);
    if tree.player.algorithm != Algorithm::Random {
        heading += &format!(" Values are {}'s.", state.side_name(state.viewpoint()));
    }
    if !tree.from.is_empty() {
        heading += &format!(
            " After {}, worth {}:",
            state.line_names(&tree.from).join(" "),
            number::worth(&tree.shown().worth, places)
        );
    }
    say(heading)
}

/// The search and the settings that bear on it, as a sentence.
pub(super) fn search_in_words(player: &Player, state: &State) -> String {
    let mut words = if !state.uses_depth() && player.algorithm.looks_ahead() {
        player.algorithm.to_string()
    } else {
        player.to_string()
    };
    if player.algorithm.looks_ahead() && player.order != Order::Reading {
        words += &format!(", order {}", player.order);
    }
    if player.algorithm == Algorithm::AlphaBeta && player.cutoff != Cutoff::Equal {
        words += &format!(", cutoff {}", player.cutoff);
    }
    if player.algorithm == Algorithm::Average && player.frontier != Frontier::Recursion {
        words += &format!(", with a {}", player.frontier);
    }
    format!("Search: {words}.")
}

fn best_name(tree: &Tree) -> String {
    let name = tree.root.best.map(|best| tree.root.state.name(best));
    name.unwrap_or_default()
}

fn values_on_the_board(node: &Node, places: usize) -> Option<Text> {
    let has_a_value = |child: &Node| child.worth.value().is_some();
    if !node.children.iter().any(|(_, child)| has_a_value(child)) {
        return None;
    }
    grid::with_values(&node.state.diagram()?, node.best, |choice| {
        let child = node.child(choice).filter(|child| has_a_value(child))?;
        Some(number::worth(&child.worth, places))
    })
}

fn footer(tree: &Tree, places: usize) -> Text {
    let footer = Text::default()
        .line(Tone::Good.on(verdict(tree, places)))
        .prose(Tone::Plain, work_done(tree));
    let pruned = tree.root.pruned_leaves();
    let size = tree.size.as_ref();
    let is_all_shown = size.is_some_and(|size| size.nodes <= tree.root.count().into());
    if !is_all_shown || !(1..=MAX_LEAVES_LISTED).contains(&pruned.len()) {
        return footer;
    }
    let leaves = listed(pruned.iter().map(number::plain), "and");
    footer.prose(Tone::Plain, format!("Leaves never looked at: {leaves}"))
}

fn verdict(tree: &Tree, places: usize) -> String {
    let state = &tree.root.state;
    let mover = state.mover_name();
    let best = best_name(tree);
    let choice = if tree.from.is_empty() {
        format!("Best for {mover}: {best}")
    } else {
        format!("At the root, best for {mover}: {best}")
    };
    let worth = number::worth(&tree.root.worth, places);
    match tree.root.worth {
        NodeValue::Mean { .. } | NodeValue::Sampled { .. } => format!("{choice}, mean {worth}"),
        NodeValue::Value(..) => format!("{choice}, value {worth}"),
        NodeValue::Pruned | NodeValue::Unrated => format!("Drawn: {best}. Each move is as likely."),
    }
}

fn work_done(tree: &Tree) -> String {
    match (&tree.root.worth, &tree.size) {
        (NodeValue::Mean { sequences, .. }, _) => counted(sequences, "sequence"),
        (NodeValue::Sampled { visits, .. }, _) => {
            format!("{} (a win is 1, a loss 0)", counted(visits, "playout"))
        }
        (_, Some(size)) => counted(&size.nodes, "node"),
        (_, None) => String::new(),
    }
}

fn puzzles(tree: &Tree) -> Text {
    let mut notes = Vec::from_iter(about_levels(tree));
    if tree.player.algorithm != Algorithm::Random && tree.from.is_empty() {
        notes.extend(about_ties(tree));
    }
    let is_bound =
        |node: &Node| matches!(node.worth, NodeValue::Value(_, Bound::Upper | Bound::Lower));
    if tree
        .shown()
        .children
        .iter()
        .any(|(_, child)| is_bound(child))
    {
        notes.push(
            "<= and >= are bounds: the search stopped once the move could not matter.".into(),
        );
    }
    aside(notes.join("\n"))
}

fn stops_before_the_end(tree: &Tree) -> bool {
    tree.player.plies(&tree.root.state) < tree.root.state.plies_left()
}

fn about_levels(tree: &Tree) -> Option<String> {
    let below = tree.player.plies(&tree.root.state) - tree.from.len() as u32;
    if tree.levels <= below.max(1) || tree.levels == u32::MAX {
        return None;
    }
    let limit = if stops_before_the_end(tree) {
        "the depth reaches"
    } else {
        "the game has left"
    };
    Some(format!(
        "You asked for {} levels, but {limit} only {below}.",
        tree.levels
    ))
}

fn about_ties(tree: &Tree) -> Option<String> {
    let state = &tree.root.state;
    let best = tree.root.best?;
    let &[first, _, ..] = &tree.tied[..] else {
        return None;
    };
    let which = if tree.tied.len() < state.moves().len() {
        format!("{} moves tie", tree.tied.len())
    } else if stops_before_the_end(tree) && tree.player.algorithm.looks_ahead() {
        "All moves tie at this depth".to_owned()
    } else {
        "All moves tie".to_owned()
    };
    let mut note = format!("{which}. `ties {}` {}", tree.player.ties, tie_rule(tree));
    if best != first {
        note += &format!("; the textbook takes {}", state.name(first));
    }
    Some(note + ".")
}

fn tie_rule(tree: &Tree) -> &'static str {
    match (tree.player.ties, win_or_loss(tree)) {
        (Ties::First, _) => "takes the first tried",
        (Ties::Random, _) => "draws one",
        (Ties::Quickest, Some(value)) if value.is_negative() => "takes the latest loss",
        (Ties::Quickest, Some(_)) => "takes the soonest win",
        (Ties::Quickest, None) if tree.root.state.is_opening() => "draws an opening",
        (Ties::Quickest, None) => "takes the first in reading order",
    }
}

/// The root's value, if the search has found a forced win for either side.
fn win_or_loss(tree: &Tree) -> Option<&Value> {
    if matches!(tree.player.algorithm, Algorithm::Average | Algorithm::Mcts) {
        return None;
    }
    let win = tree.root.state.win_value()?;
    tree.root.worth.value().filter(|value| value.abs() == win)
}
