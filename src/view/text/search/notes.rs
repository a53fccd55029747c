//! What is said about a search as a whole: its settings, its passes, and what a student may
//! wrongly take it to be doing.

use num_bigint::BigUint;

use crate::base::words::{counted, grouped};
use crate::explain::{Node, Tree};
use crate::game::Move;
use crate::games::State;
use crate::player::{Player, Role};
use crate::search::{
    Algorithm, Bounds, Budget, Cutoff, Deepening, Exploration, Frontier, Order, Pass, Quiescence,
    TableMode, Window,
};
use crate::view::{Align, Line, Text, account, aside, number, titles};

/// `Search: alphabeta. Values are MAX's.`
pub(crate) fn search_and_viewpoint(player: &Player, state: &State) -> String {
    let search = format!("Search: {}.", settings(player, state));
    if player.algorithm == Algorithm::Random {
        return search;
    }
    format!("{search} Values are {}'s.", state.viewpoint_name())
}

/// The search, and the settings that bear on it.
pub(super) fn settings(player: &Player, state: &State) -> String {
    if player.uses_max_n(state) {
        return "max-n".into();
    }
    let mut words = player.in_game(state);
    if player.algorithm.looks_ahead() && player.order != Order::Reading {
        words += &format!(", order {}", player.order);
    }
    if player.algorithm == Algorithm::AlphaBeta && player.cutoff != Cutoff::Equal {
        words += &format!(", cutoff {}", player.cutoff);
    }
    if let Some(bounds) = player.bounds_in(state) {
        words += &format!(", bounds {bounds}");
    }
    if player.algorithm == Algorithm::Average && player.frontier != Frontier::Recursion {
        words += &format!(", with a {}", player.frontier);
    }
    words
}

/// How many decimals a mean is written with.
pub(super) fn decimals(tree: &Tree) -> usize {
    let children = tree.shown().children.iter();
    number::places_for(children.filter_map(|(_, child)| child.value.number()))
}

/// Whether a mean is a sum over its sequences, as it is where no game ends early.
pub(super) fn has_sums(tree: &Tree) -> bool {
    tree.player.algorithm == Algorithm::Average && tree.root.state.info().is_uniform
}

/// A sentence for each further setting of a search, such as `table`, that is set but plays no part.
pub(crate) fn idle_settings(player: &Player, game: &State) -> Vec<String> {
    let under_search = format!("under {}", player.algorithm);
    let mut notes = Vec::new();
    if player.deepening == Deepening::On && !player.deepens(game) {
        let place = if player.algorithm.looks_ahead() {
            "in a tree without estimates"
        } else {
            &under_search
        };
        notes.push(format!("`deepening` plays no part {place}."));
    }
    if player.budget != Budget::None && player.deepening == Deepening::Off {
        notes.push("`budget` plays no part until you `set deepening on`.".to_owned());
    } else if player.budget != Budget::None && !player.deepens(game) {
        notes.push("Neither does `budget`.".to_owned());
    }
    if player.table != TableMode::Off && !player.uses_table(game) {
        let place = if game.is_written_tree() {
            "in a homework tree"
        } else {
            &under_search
        };
        notes.push(format!("`table` plays no part {place}."));
    }
    if player.table == TableMode::Symmetry
        && player.uses_table(game)
        && !player.strength.is_symmetric()
    {
        notes.push(
            "`cells` can tell turns and flips apart, so `table symmetry` works as `table on`."
                .to_owned(),
        );
    }
    if player.exploration != Exploration::RootOfTwo && player.algorithm != Algorithm::Mcts {
        notes.push(format!("`exploration` plays no part {under_search}."));
    }
    if player.order != Order::Reading && player.uses_max_n(game) {
        notes.push("`order` plays no part with several players.".to_owned());
    }
    let or_in = |game_without: &'static str| match player.algorithm {
        Algorithm::AlphaBeta => game_without,
        _ => &under_search,
    };
    if player.quiescence == Quiescence::On && player.quiescence_in(game).is_none() {
        let place = or_in("in this game");
        notes.push(format!("`quiescence` plays no part {place}."));
    }
    if player.window != Window::INFINITE && !player.has_window() {
        notes.push(format!("`window` plays no part {under_search}."));
    }
    if player.bounds != Bounds::None && player.bounds_in(game).is_none() {
        let place = or_in("without chance");
        notes.push(format!("`bounds` plays no part {place}."));
    }
    notes
}

/// Tells `average` from expectimax, wherever a search of so many plies can give them different values.
pub(crate) fn not_expectimax(player: &Player, root: &State, depth: u32) -> Option<String> {
    let max = root.viewpoint();
    let chooses_next = |choice: Move| {
        let child = root.after(choice);
        child.turn() == max && !child.is_over() && !child.is_chance()
    };
    // Where the sides take turns, the root's side has its second at the third ply.
    let may_differ = depth >= 3
        || root.turn() != max
        || depth == 2 && root.moves().into_iter().any(chooses_next);
    if player.algorithm != Algorithm::Average || !may_differ {
        return None;
    }
    let side = root.viewpoint_name();
    Some(format!(
        "This is not expectimax: `average` takes a mean on {side}'s later turns too, \
         where `set search expectimax` takes the maximum."
    ))
}

/// How to work out the UCB of MIN's moves from means that are MAX's, if any such move is shown.
pub(crate) fn ucb_of_min(tree: &Tree) -> Option<String> {
    fn shows_a_move_of_min(tree: &Tree, node: &Node) -> bool {
        let mut children = node.children.iter();
        children.any(|(_, child)| tree.role(node) == Role::Min || shows_a_move_of_min(tree, child))
    }
    if tree.player.algorithm != Algorithm::Mcts || !shows_a_move_of_min(tree, tree.shown()) {
        return None;
    }
    let root = &tree.root.state;
    let min = root.side_name(root.viewpoint().other());
    Some(format!("The UCB of {min}'s moves starts from 1 - mean."))
}

/// The notes that a tree and a trace share.
pub(crate) fn all(player: &Player, root: &State, depth: u32) -> Vec<String> {
    let mut notes = Vec::from_iter(not_expectimax(player, root, depth));
    if player.uses_max_n(root) {
        notes.push(account::NO_PRUNING.into());
    }
    let idle = idle_settings(player, root);
    if !idle.is_empty() {
        notes.push(idle.join(" "));
    }
    notes
}

/// The passes of iterative deepening, a row to each. Empty if there are none.
pub(super) fn passes(root: &State, player: &Player, passes: &[Pass<Move>]) -> Text {
    let Some(last) = passes.last() else {
        return Text::default();
    };
    let columns = if player.uses_table(root) { 6 } else { 5 };
    let ending = why_it_ended(root, player, last).unwrap_or_default();
    Text::table(
        &vec![Align::Right; columns],
        pass_rows(root, player, passes),
    )
    .indented(2)
    .then(aside(ending))
}

/// A narrower table of at most so many.
pub(super) fn last_passes(tree: &Tree, count: usize) -> Text {
    let passes = &tree.passes[tree.passes.len().saturating_sub(count)..];
    let mut rows = pass_rows(&tree.root.state, &tree.player, passes);
    // The value comes before the move, as in the panel above it.
    rows.iter_mut().for_each(|row| row.swap(1, 2));
    Text::table(&[Align::Right; 4], rows)
}

fn pass_rows(root: &State, player: &Player, passes: &[Pass<Move>]) -> Vec<Vec<Line>> {
    let mut rows = vec![titles([
        "depth", "best", "value", "nodes", "in all", "hits",
    ])];
    let mut total = BigUint::ZERO;
    for pass in passes {
        total += &pass.size.nodes;
        let value = match player.algorithm {
            Algorithm::Average => pass.value.rounded(2),
            _ => number::plain(&pass.value),
        };
        let cells = [
            pass.depth.to_string(),
            pass.best.map(|best| root.name(best)).unwrap_or_default(),
            value,
            grouped(&pass.size.nodes),
            grouped(&total),
            grouped(pass.hits),
        ];
        rows.push(cells.map(Line::from).to_vec());
    }
    rows
}

/// If that was before the set depth.
fn why_it_ended(root: &State, player: &Player, last: &Pass<Move>) -> Option<String> {
    if last.depth == player.plies(root) {
        return None;
    }
    Some(match player.budget {
        Budget::Nodes(nodes) if !last.met_only_finished_games => format!(
            "The pass to depth {} would go over the budget of {}, so it is given up.",
            last.depth + 1,
            counted(nodes, "node")
        ),
        _ => "That pass met only finished games, so no deeper one is needed.".to_owned(),
    })
}
