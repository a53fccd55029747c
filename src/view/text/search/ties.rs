//! Which of the root's moves are as good as the best, which are worse, and what decides between equals.

use crate::base::Value;
use crate::explain::Tree;
use crate::game::Move;
use crate::player::Ties;
use crate::search::Algorithm;
use crate::view::account;

/// More moves than this are counted, not named.
const MAX_NAMED: usize = 16;

/// A sentence or a few. There are none if the rows say it all.
pub(super) fn about_ties(tree: &Tree) -> Vec<String> {
    // Outside the window no move is known to be best.
    let Some(best) = tree
        .root
        .best
        .filter(|_| !tree.root.value.is_bound() && !tree.tied.is_empty())
    else {
        return Vec::new();
    };
    let state = &tree.root.state;
    let mut as_good = state.moves();
    as_good.retain(|choice| *choice != best && tree.tied.contains(choice));
    let mut worse = state.moves();
    worse.retain(|choice| !tree.tied.contains(choice));

    let mut sentences = Vec::new();
    if as_good.is_empty() {
        // A bound may look like a tie.
        if has_bounds(tree) {
            sentences.push("Every other move is worse.".to_owned());
        }
        return sentences;
    }
    if tree.player.algorithm == Algorithm::Mcts {
        // Their means may well differ.
        sentences.push(format!(
            "Visited as often: {}.",
            named(tree, &as_good, "another")
        ));
    } else if worse.is_empty() {
        let stops_early = tree.depth < state.plies_left() && tree.player.algorithm.looks_ahead();
        let at_depth = if stops_early { " at this depth" } else { "" };
        sentences.push(format!("All moves tie{at_depth}."));
    } else {
        sentences.push(format!("As good: {}.", named(tree, &as_good, "another")));
        if has_bounds(tree) {
            let which_lose = which_lose(tree, &worse);
            sentences.push(format!(
                "Worse: {}{which_lose}.",
                named(tree, &worse, "the other")
            ));
        }
    }
    sentences
}

/// What decided, if several moves tie.
pub(super) fn about_rule(tree: &Tree) -> Option<String> {
    let rule = tie_rule(tree);
    match tree.tied[..] {
        [first, _, ..] if Some(first) != tree.root.best => {
            let first = tree.root.state.name(first);
            Some(format!("{rule}; the textbook takes {first}."))
        }
        [_, _, ..] => Some(rule + "."),
        _ => None,
    }
}

fn has_bounds(tree: &Tree) -> bool {
    let mut children = tree.root.children.iter();
    children.any(|(_, child)| child.shown_value().is_bound())
}

/// Too many to name are counted, after the words `before_count`.
fn named(tree: &Tree, moves: &[Move], before_count: &str) -> String {
    if moves.len() > MAX_NAMED {
        return format!("{before_count} {} moves", moves.len());
    }
    account::move_names(&tree.root.state, moves)
}

fn which_lose(tree: &Tree, worse: &[Move]) -> &'static str {
    let loses = |choice: &Move| {
        let exact = tree.exact.iter().find(|(other, _)| other == choice);
        exact.is_some_and(|(_, value)| value.is_negative() && is_proved(tree, value))
    };
    match worse {
        _ if !worse.iter().all(loses) => "",
        [_] => ", which loses",
        _ => ", which lose",
    }
}

/// The setting, and what it does here.
pub(super) fn tie_rule(tree: &Tree) -> String {
    if tree.is_chosen_for_repetition {
        return "`ties` gives way: a side that is ahead avoids a repetition, and any other takes it".into();
    }
    let is_forced_win = |value: &&Value| {
        tree.player.algorithm.assumes_best_play() && tree.root.state.is_win_or_loss(value)
    };
    let effect = match (
        tree.player.ties,
        tree.root.value.number().filter(is_forced_win),
    ) {
        (Ties::First, _) => "takes the first tried",
        (Ties::Random, _) => "picks one at random",
        (Ties::Quickest, Some(value)) if value.is_negative() => "takes the latest loss",
        (Ties::Quickest, Some(_)) => "takes the soonest win",
        (Ties::Quickest, None) if tree.root.state.is_opening() => "picks an opening at random",
        (Ties::Quickest, None) => "takes the first in reading order",
    };
    format!("`ties {}` {effect}", tree.player.ties)
}

/// Whether a value in this tree is the game's result under best play, and no guess.
pub(super) fn is_proved(tree: &Tree, value: &Value) -> bool {
    let state = &tree.root.state;
    let sees_the_end = tree.depth >= state.plies_left();
    let is_certain = !state.is_written_tree() && !state.has_chance();
    is_certain
        && tree.player.algorithm.assumes_best_play()
        && (sees_the_end || state.is_win_or_loss(value))
}
