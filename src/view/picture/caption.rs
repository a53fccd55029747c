//! The words around a figure.

use super::figure::{Figure, Status};
use super::prose;
use super::request::Picture;
use crate::base::words::{counted, listed};
use crate::games::Move;
use crate::player::{Algorithm, Tree};
use crate::search::{Cutoff, Order};

/// Each part is a list of paragraphs, with no control characters.
pub(super) struct Caption {
    pub title: Vec<String>,
    pub note: Vec<String>,
    /// What was searched, and how. A worksheet and its key say the same.
    pub setting: Vec<String>,
    /// What the search found, or on a worksheet what to do.
    pub outcome: Vec<String>,
    /// Small print on how the search went.
    pub remarks: Vec<String>,
    /// The marks in the figure that need explaining.
    pub legend: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Best,
    Bound,
    Pruned,
}

impl Mark {
    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Best => "best line",
            Self::Bound => "only a bound",
            Self::Pruned => "pruned",
        }
    }
}

impl Caption {
    pub(super) fn new(picture: &Picture<'_>, figure: &Figure) -> Self {
        let tree = picture.tree;
        let outcome = if figure.has_answers() {
            finding(tree, figure)
        } else {
            task(tree).into()
        };
        Self {
            title: prose::paragraphs(picture.title.unwrap_or_default()),
            note: prose::paragraphs(picture.note.unwrap_or_default()),
            setting: prose::paragraphs(&setting(picture, figure)),
            outcome: vec![outcome],
            remarks: Vec::new(),
            legend: legend(tree, figure),
        }
    }

    /// A name for the whole, as a browser's tab or a screen reader wants it.
    pub(super) fn name(&self) -> &str {
        self.title
            .iter()
            .chain(&self.setting)
            .next()
            .map_or("", String::as_str)
    }
}

fn legend(tree: &Tree, figure: &Figure) -> Vec<Mark> {
    let mut marks = Vec::new();
    if figure.root().on_best_line && tree.player.algorithm != Algorithm::Random {
        marks.push(Mark::Best);
    }
    if figure.has(Status::Bound) {
        marks.push(Mark::Bound);
    }
    if figure.has(Status::Pruned) {
        marks.push(Mark::Pruned);
    }
    marks
}

fn setting(picture: &Picture<'_>, figure: &Figure) -> String {
    let tree = picture.tree;
    let state = &tree.root.state;
    let side = state.side_name(state.viewpoint());
    let mut text = format!("{}.", search_in_words(tree).join(", "));
    match tree.player.algorithm {
        Algorithm::Random => {}
        Algorithm::Mcts => text += &format!(" Means are of {side}'s reward, from 0 to 1."),
        _ => text += &format!(" Values are {side}'s."),
    }
    if figure.cards.iter().any(|card| !card.twins.is_empty()) {
        text += " ×N stands for N moves that are the same by symmetry.";
    }
    if picture.windows {
        text += " α and β are given on arrival → on leaving.";
    }
    text
}

/// The search's name, and then each setting that plays a part in it.
fn search_in_words(tree: &Tree) -> Vec<String> {
    let player = &tree.player;
    let state = &tree.root.state;
    let name = match player.algorithm {
        Algorithm::Random => "A random move",
        Algorithm::Average => "Averaging",
        Algorithm::Expectimax => "Expectimax",
        Algorithm::Minimax => "Minimax",
        Algorithm::AlphaBeta => "Alpha-beta",
        Algorithm::Perfect => "Perfect play",
        Algorithm::Mcts => "Monte Carlo tree search",
    };
    let mut parts = vec![name.to_owned()];
    if player.algorithm == Algorithm::Mcts {
        parts.push(counted(player.playouts, "playout"));
    }
    if state.has_board() && player.algorithm.looks_ahead() {
        if player.plies(state) < state.plies_left() {
            parts.push(format!("depth {}", player.depth));
            parts.push(format!("strength {}", player.strength));
        } else {
            parts.push("to the end of the game".into());
        }
    }
    if !state.has_board() && state.uses_depth() && player.plies(state) < state.plies_left() {
        parts.push(format!("depth {}", player.depth));
    }
    if player.algorithm == Algorithm::AlphaBeta {
        let rule = match player.cutoff {
            Cutoff::Equal => "cut when α ≥ β",
            Cutoff::Strict => "cut when α > β",
        };
        parts.push(order(tree).into());
        parts.push(rule.into());
    }
    if !tree.from.is_empty() {
        let line = state.line_names(&tree.from).join(" ");
        parts.push(format!("the branch after {line}"));
    }
    parts
}

fn order(tree: &Tree) -> &'static str {
    match tree.player.order {
        Order::Centre if tree.root.state.has_centre() => "centre first",
        Order::Reading | Order::Centre => "left to right",
        Order::Reverse => "right to left",
        Order::Best => "best move first",
        Order::Worst => "worst move first",
    }
}

fn finding(tree: &Tree, figure: &Figure) -> String {
    let state = &tree.root.state;
    let value = &figure.root().value;
    if !tree.from.is_empty() && value.is_empty() {
        return "This branch has no value.".into();
    }
    if !tree.from.is_empty() {
        return format!("This branch is worth {value}.");
    }
    let Some(best) = tree.root.best else {
        return format!("The root is worth {value}. Nobody chooses there, so no move is best.");
    };
    let mut name = state.name(best);
    let mut rivals: Vec<Move> = Vec::new();
    if let Some(card) = figure.level(1).find(|card| card.on_best_line) {
        if let Some(twin) = card.choice.filter(|&drawn| drawn != best) {
            name += &format!(" (drawn as {})", state.name(twin));
        }
        rivals.clone_from(&tree.tied);
        rivals.retain(|&tied| card.choice != Some(tied) && !card.twins.contains(&tied));
    }
    let ties = match rivals.len() {
        0 => String::new(),
        1 | 2 => format!(", tied with {}", listed(state.names(&rivals), "and")),
        many => format!(", tied with {many} others"),
    };
    let size = tree.size.as_ref().map_or_else(String::new, |size| {
        format!(" ({} visited)", counted(&size.nodes, "node"))
    });
    match tree.player.algorithm {
        Algorithm::Random => format!("Chance picks move {name}."),
        Algorithm::Mcts => format!("Move {name} is the most visited, with a mean of {value}."),
        _ => format!("Move {name} is best, worth {value}{ties}{size}."),
    }
}

fn task(tree: &Tree) -> &'static str {
    match tree.player.algorithm {
        Algorithm::AlphaBeta => "Fill in the values, and cross out what the search never looks at.",
        _ => "Fill in the values, and mark the move to play.",
    }
}
