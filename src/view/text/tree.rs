//! `show tree` and `why`: a heading, the rows, a board of values, and what would puzzle a beginner.

use super::{aside, grid, say, tree_rows};
use crate::base::words::{counted, listed};
use crate::games::State;
use crate::player::{Algorithm, Node, NodeValue, Player, Ties, Tree};
use crate::search::{Bound, Cutoff, Frontier, Order};
use crate::view::{Text, Tone, number};

pub(super) fn why(tree: &Tree) -> Text {
    let state = &tree.root.state;
    let played = tree
        .root
        .best
        .map(|best| state.name(best))
        .unwrap_or_default();
    say(format!(
        "Why {} played {played}:",
        state.side_name(state.turn())
    ))
    .then(show(tree))
}

pub(super) fn show(tree: &Tree) -> Text {
    let (state, shown) = (&tree.root.state, tree.shown());
    let places = number::places_for(
        shown
            .children
            .iter()
            .filter_map(|(_, child)| child.worth.value()),
    );
    let mut heading = search_in_words(&tree.player, state);
    if tree.player.algorithm != Algorithm::Random {
        heading += &format!(" Values are {}'s.", state.side_name(state.viewpoint()));
    }
    if !tree.from.is_empty() {
        heading += &format!(
            " After {}, worth {}:",
            state.names(&tree.from).join(" "),
            number::worth(&shown.worth, places)
        );
    }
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
    say(heading).then(rows).apart(summary).then(puzzles(tree))
}

/// The search and the settings that bear on it, as a sentence.
pub(super) fn search_in_words(player: &Player, state: &State) -> String {
    let mut words = if state.board().is_none() && player.algorithm.looks_ahead() {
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

fn values_on_the_board(node: &Node, places: usize) -> Option<Text> {
    let board = node.state.board().filter(|_| {
        node.children
            .iter()
            .any(|(_, child)| child.worth.value().is_some())
    })?;
    Some(grid::valued(board, node.best, |choice| {
        node.child(choice)
            .filter(|child| child.worth.value().is_some())
            .map(|child| number::worth(&child.worth, places))
    }))
}

fn footer(tree: &Tree, places: usize) -> Text {
    let (state, worth) = (&tree.root.state, &tree.root.worth);
    let best = tree
        .root
        .best
        .map(|best| state.name(best))
        .unwrap_or_default();
    let whose = format!(
        "{} {}",
        if tree.from.is_empty() {
            "Best for"
        } else {
            "At the root, best for"
        },
        state.side_name(state.turn())
    );
    let verdict = match worth {
        NodeValue::Mean { .. } | NodeValue::Sampled { .. } => {
            format!("{whose}: {best}, mean {}", number::worth(worth, places))
        }
        NodeValue::Value(..) => format!("{whose}: {best}, value {}", number::worth(worth, places)),
        NodeValue::Pruned | NodeValue::Unrated => format!("Drawn: {best}. Each move is as likely."),
    };
    let work = match (worth, &tree.size) {
        (NodeValue::Mean { sequences, .. }, _) => counted(sequences, "sequence"),
        (NodeValue::Sampled { visits, .. }, _) => {
            format!("{} (a win is 1, a loss 0)", counted(visits, "playout"))
        }
        (_, Some(size)) => counted(&size.nodes, "node"),
        (_, None) => String::new(),
    };
    let footer = Text::default()
        .line(Tone::Good.on(verdict))
        .prose(Tone::Plain, work);
    let (pruned, whole) = (
        tree.root.pruned_leaves(),
        tree.size
            .as_ref()
            .is_some_and(|size| size.nodes <= tree.root.count().into()),
    );
    match pruned.len() {
        1..=24 if whole => footer.prose(
            Tone::Plain,
            format!(
                "Leaves never looked at: {}",
                listed(pruned.iter().map(number::plain), "and")
            ),
        ),
        _ => footer,
    }
}

fn puzzles(tree: &Tree) -> Text {
    let (state, player) = (&tree.root.state, &tree.player);
    let below = player.plies(state) - tree.from.len() as u32;
    let mut notes = Vec::new();
    if tree.levels > below.max(1) && tree.levels != u32::MAX {
        let limit = if player.plies(state) < state.plies_left() {
            "the depth reaches"
        } else {
            "the game has left"
        };
        notes.push(format!(
            "You asked for {} levels, but {limit} only {below}.",
            tree.levels
        ));
    }
    if player.algorithm != Algorithm::Random && tree.from.is_empty() {
        notes.extend(about_ties(tree));
    }
    if tree.shown().children.iter().any(|(_, child)| {
        matches!(
            child.worth,
            NodeValue::Value(_, Bound::Upper | Bound::Lower)
        )
    }) {
        notes.push(
            "<= and >= are bounds: the search stopped once the move could not matter.".into(),
        );
    }
    aside(notes.join("\n"))
}

fn about_ties(tree: &Tree) -> Option<String> {
    let (state, player) = (&tree.root.state, &tree.player);
    let (best, first) = (tree.root.best?, *tree.tied.first()?);
    let racing =
        state.is_race() && !matches!(player.algorithm, Algorithm::Average | Algorithm::Mcts);
    let decided = tree
        .root
        .worth
        .value()
        .filter(|value| racing && value.abs() == crate::games::tic_tac_toe::WIN.into());
    let rule = match (player.ties, decided) {
        (Ties::First, _) => "takes the first tried",
        (Ties::Random, _) => "draws one",
        (Ties::Quickest, Some(value)) if value.is_negative() => "takes the latest loss",
        (Ties::Quickest, Some(_)) => "takes the soonest win",
        (Ties::Quickest, None)
            if state
                .board()
                .is_some_and(|board| board.position.taken().is_empty()) =>
        {
            "draws an opening"
        }
        (Ties::Quickest, None) => "takes the first in reading order",
    };
    let textbook = if best == first {
        String::new()
    } else {
        format!("; the textbook takes {}", state.name(first))
    };
    match tree.tied.len() {
        1 => None,
        all if all == state.moves().len() => {
            let cause =
                if player.plies(state) < state.plies_left() && player.algorithm.looks_ahead() {
                    " at this depth"
                } else {
                    ""
                };
            Some(format!(
                "All moves tie{cause}. `ties {}` {rule}{textbook}.",
                player.ties
            ))
        }
        tied => Some(format!(
            "{tied} moves tie. `ties {}` {rule}{textbook}.",
            player.ties
        )),
    }
}
