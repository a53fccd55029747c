//! The words around a figure.

use super::figure::{Figure, Status};
use super::{Picture, prose};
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
        let marks = [
            (
                Mark::Best,
                figure.root().on_best_line && tree.player.algorithm != Algorithm::Random,
            ),
            (Mark::Bound, figure.has(Status::Bound)),
            (Mark::Pruned, figure.has(Status::Pruned)),
        ];
        let outcome = if figure.has_answers() {
            finding(tree, figure)
        } else {
            task(tree).into()
        };
        Self {
            title: prose::paragraphs(picture.title.unwrap_or_default()),
            note: prose::paragraphs(picture.note.unwrap_or_default()),
            setting: prose::paragraphs(&setting(tree, figure)),
            outcome: vec![outcome],
            legend: marks
                .into_iter()
                .filter_map(|(mark, is_used)| is_used.then_some(mark))
                .collect(),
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

fn setting(tree: &Tree, figure: &Figure) -> String {
    let (player, state) = (&tree.player, &tree.root.state);
    let mut parts: Vec<String> = vec![match player.algorithm {
        Algorithm::Random => "A random move".into(),
        Algorithm::Average => "Averaging".into(),
        Algorithm::Minimax => "Minimax".into(),
        Algorithm::AlphaBeta => "Alpha-beta".into(),
        Algorithm::Perfect => "Perfect play".into(),
        Algorithm::Mcts => format!(
            "Monte Carlo tree search, {}",
            counted(player.playouts, "playout")
        ),
    }];
    if state.board().is_some() && player.algorithm.looks_ahead() {
        parts.push(if player.plies(state) < state.plies_left() {
            format!("depth {}, strength {}", player.depth, player.strength)
        } else {
            "to the end of the game".into()
        });
    }
    if player.algorithm == Algorithm::AlphaBeta {
        parts.push(order(tree).into());
        parts.push(format!(
            "cut when α {} β",
            if player.cutoff == Cutoff::Equal {
                '≥'
            } else {
                '>'
            }
        ));
    }
    if !tree.from.is_empty() {
        parts.push(format!(
            "the branch after {}",
            state.names(&tree.from).join(" ")
        ));
    }
    let side = state.side_name(state.viewpoint());
    let view = match player.algorithm {
        Algorithm::Random => String::new(),
        Algorithm::Mcts => format!(" Means are of {side}'s reward, from 0 to 1."),
        _ => format!(" Values are {side}'s."),
    };
    let is_merged = figure.cards.iter().any(|card| !card.twins.is_empty());
    let merged = if is_merged {
        " ×N stands for N moves that are the same by symmetry."
    } else {
        ""
    };
    format!("{}.{view}{merged}", parts.join(", "))
}

fn order(tree: &Tree) -> &'static str {
    match tree.player.order {
        Order::Centre if tree.root.state.board().is_some() => "centre first",
        Order::Reading | Order::Centre => "left to right",
        Order::Reverse => "right to left",
        Order::Best => "best move first",
        Order::Worst => "worst move first",
    }
}

fn finding(tree: &Tree, figure: &Figure) -> String {
    let (state, value) = (&tree.root.state, &figure.root().value);
    if !tree.from.is_empty() {
        let worth = if value.is_empty() {
            "has no value".into()
        } else {
            format!("is worth {value}")
        };
        return format!("This branch {worth}.");
    }
    let Some(best) = tree.root.best else {
        return "No move is best.".into();
    };
    let card = figure
        .cards
        .iter()
        .find(|card| card.on_best_line && card.level == 1);
    let name = match card.and_then(|card| card.choice) {
        Some(twin) if twin != best => {
            format!("{} (drawn as {})", state.name(best), state.name(twin))
        }
        _ => state.name(best),
    };
    let is_rival = |choice: &Move| {
        card.is_some_and(|card| card.choice != Some(*choice) && !card.twins.contains(choice))
    };
    let rivals: Vec<Move> = tree.tied.iter().copied().filter(is_rival).collect();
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
