//! What a student may wrongly take a search to be doing.

use crate::game::Move;
use crate::games::State;
use crate::player::{Node, Player, Role, Tree};
use crate::search::{Algorithm, Budget, Deepening, Exploration, TableMode};

/// A sentence for each of `deepening`, `budget`, `table` and `exploration` that is set but plays no part.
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
    if player.exploration != Exploration::RootOfTwo && player.algorithm != Algorithm::Mcts {
        notes.push(format!("`exploration` plays no part {under_search}."));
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
    let idle = idle_settings(player, root);
    if !idle.is_empty() {
        notes.push(idle.join(" "));
    }
    notes
}
