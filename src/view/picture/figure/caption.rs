//! The words around a figure.

use super::board::colours_in_words;
use super::cards::ALL_READ;
use super::request::Picture;
use super::{Figure, Shape, Status, prose};
use crate::base::words::{counted, listed};
use crate::explain::Tree;
use crate::game::Move;
use crate::player::Role;
use crate::search::{Algorithm, Budget, Cutoff, Order, Pass};
use crate::view::text::notes::ucb_of_min;
use crate::view::{account, number};

/// Each part is a list of paragraphs, with no control characters.
pub(crate) struct Caption {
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
pub(crate) enum Mark {
    Best,
    Bound,
    Hit,
    Pruned,
}

impl Mark {
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Best => "best line",
            Self::Bound => "only a bound",
            Self::Hit => "from the table",
            Self::Pruned => "pruned",
        }
    }
}

impl Caption {
    pub(crate) fn new(picture: &Picture<'_>, figure: &Figure) -> Self {
        let tree = picture.tree;
        let (outcome, remarks) = if figure.has_answers() {
            (finding(tree, figure), remarks(tree, figure))
        } else {
            (task(tree).into(), Vec::new())
        };
        Self {
            title: prose::paragraphs(picture.title.unwrap_or_default()),
            note: prose::paragraphs(picture.note.unwrap_or_default()),
            setting: prose::paragraphs(&setting(picture, figure)),
            outcome: vec![outcome],
            remarks,
            legend: legend(tree, figure),
        }
    }

    /// A name for the whole, as a browser's tab or a screen reader wants it.
    pub(crate) fn name(&self) -> &str {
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
    if figure.cards.iter().any(|card| card.is_hit) {
        marks.push(Mark::Hit);
    }
    if figure.has(Status::Pruned) {
        marks.push(Mark::Pruned);
    }
    marks
}

fn setting(picture: &Picture<'_>, figure: &Figure) -> String {
    let tree = picture.tree;
    let state = &tree.root.state;
    let side = state.viewpoint_name();
    let mut text = format!("{}.", search_in_words(tree).join(", "));
    match tree.player.algorithm {
        Algorithm::Random => {}
        Algorithm::Mcts if !state.is_written_tree() => {
            text += &format!(" Means are of {side}'s reward, from 0 to 1.");
        }
        Algorithm::Mcts => {
            text += &format!(
                " Means are of {side}'s reward: 0 for the least leaf, 1 for the greatest."
            );
        }
        Algorithm::Average => {
            text += &format!(" Values are {side}'s, and below the root both sides move at random.");
        }
        Algorithm::Expectimax => {
            text += &format!(" Values are {side}'s, and the other side moves at random.");
        }
        _ => text += &format!(" Values are {side}'s."),
    }
    if let Some(colours) = colours_in_words(state) {
        text += &format!(" {colours}");
    }
    if has_a_mixed_level(figure) {
        text += " MAX's nodes are narrow at the top, MIN's at the bottom, and an oval is chance.";
    }
    if figure.cards.iter().any(|card| !card.twins.is_empty()) {
        text += " ×N stands for N moves that are the same by symmetry.";
    }
    if tree.player.algorithm.looks_ahead() && tree.player.order != Order::Reading {
        text += " Moves are drawn in the order tried.";
    }
    if picture.thinning.merged && !tree.player.strength.is_symmetric() {
        text += " No moves are merged, since the weights of cells can tell them apart.";
    }
    if picture.windows {
        text += " α and β are given on arrival → on leaving.";
    }
    text
}

/// Whether the margin alone cannot say who moves at a node.
fn has_a_mixed_level(figure: &Figure) -> bool {
    (0..figure.levels.len()).any(|level| {
        let shapes = figure.level(level).map(|card| card.shape);
        let mut inner = shapes.filter(|&shape| shape != Shape::Leaf);
        let first = inner.next();
        inner.any(|shape| Some(shape) != first)
    })
}

/// The search's name, and then each setting that plays a part in it.
fn search_in_words(tree: &Tree) -> Vec<String> {
    let player = &tree.player;
    let state = &tree.root.state;
    let name = match player.algorithm {
        _ if state.has_many_players() => "Max-n",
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
        parts.push(format!("exploration {:.2}", player.exploration.to_f64()));
    }
    if !state.is_written_tree() && player.algorithm.looks_ahead() {
        if player.plies(state) < state.plies_left() {
            parts.push(format!("depth {}", player.depth));
            parts.push(format!("strength {}", player.strength));
        } else {
            parts.push("to the end of the game".into());
        }
    }
    if state.is_written_tree() && state.uses_depth() && player.plies(state) < state.plies_left() {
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
    if player.quiescence_in(state).is_some() {
        parts.push("quiescence through captures".into());
    }
    if player.has_window() {
        let [alpha, beta] = [&player.window.alpha, &player.window.beta].map(number::limit);
        parts.push(prose::typeset(&format!(
            "α {alpha} and β {beta} at the root"
        )));
    }
    if let Some(bounds) = player.bounds_in(state) {
        let [low, high] = [&bounds.low, &bounds.high].map(number::plain);
        parts.push(prose::typeset(&format!(
            "pruning at chance nodes with all leaves from {low} to {high}"
        )));
    }
    if player.deepens(state) {
        parts.push("iterative deepening with the last pass's best move first".into());
        if let Budget::Nodes(nodes) = player.budget {
            parts.push(format!("a budget of {}", counted(nodes, "node")));
        }
    }
    if player.uses_table(state) {
        parts.push("a transposition table".into());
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
        Order::Reverse => "last move first",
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
    if let Some(unknown) = state.open_unknown() {
        return format!("The values depend on {unknown}.");
    }
    if tree.root.value.is_bound() {
        return format!(
            "The root is worth {value}, outside the window{}.",
            work_done(tree)
        );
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
    let size = work_done(tree);
    match tree.player.algorithm {
        Algorithm::Random => format!("Chance picks move {name}."),
        Algorithm::Mcts => {
            format!("Move {name} is the most visited{ties}. The root shows its mean, {value}.")
        }
        _ => format!("Move {name} is best, worth {value}{ties}{size}."),
    }
}

/// ` (11 nodes visited)`, if the search counts them.
fn work_done(tree: &Tree) -> String {
    let Some(nodes) = tree.nodes() else {
        return String::new();
    };
    let nodes = counted(nodes, "node");
    match tree.all_hits() {
        Some(hits) => format!(" ({nodes} visited, with {})", counted(hits, "hit")),
        None => format!(" ({nodes} visited)"),
    }
}

fn remarks(tree: &Tree, figure: &Figure) -> Vec<String> {
    let mut remarks: Vec<String> = tree
        .passes
        .iter()
        .map(|pass| pass_in_words(tree, pass))
        .collect();
    if let Some(last) = remarks.last_mut() {
        *last += " This is the pass that is drawn.";
    }
    let mut asides = figure.cards.iter().flat_map(|card| &card.asides);
    if asides.any(|aside| aside.text == ALL_READ) {
        remarks.push(format!(
            "\"{ALL_READ}\": alpha-beta counts this value as a bound, but all its moves were read, \
             so it is exact."
        ));
    }
    if tree.root.state.has_many_players() {
        remarks.push(account::NO_PRUNING.into());
    }
    remarks.extend(ucb_of_min(tree));
    remarks
}

fn pass_in_words(tree: &Tree, pass: &Pass<Move>) -> String {
    let value = prose::typeset(&number::plain(&pass.value));
    let found = match pass.best {
        Some(best) => format!("move {} is best, worth {value}", tree.root.state.name(best)),
        None => format!("worth {value}"),
    };
    format!(
        "Depth {}: {found} ({}).",
        pass.depth,
        counted(&pass.size.nodes, "node")
    )
}

fn task(tree: &Tree) -> &'static str {
    let algorithm = tree.player.algorithm;
    match algorithm {
        Algorithm::AlphaBeta if tree.root.state.open_unknown().is_some() => {
            "For each value of the unknown, find the best move and what the search never looks at."
        }
        Algorithm::AlphaBeta => "Fill in the values, and cross out what the search never looks at.",
        _ if !Role::of_root(&tree.root.state, algorithm).picks() => "Fill in the values.",
        _ => "Fill in the values, and mark the move to play.",
    }
}
