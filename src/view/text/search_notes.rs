//! What a student may wrongly take a search to be doing.

use crate::games::State;
use crate::player::Player;
use crate::search::{Algorithm, Budget, Deepening, TableMode};

/// A sentence for each of `deepening`, `budget` and `table` that is set but plays no part.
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
        let place = if game.has_board() {
            &under_search
        } else {
            "in a homework tree"
        };
        notes.push(format!("`table` plays no part {place}."));
    }
    notes
}

/// Tells `average` from expectimax, wherever a search of so many plies can give them different values.
pub(crate) fn not_expectimax(player: &Player, root: &State, depth: u32) -> Option<String> {
    // On a board the root's side has its second turn at the third ply.
    let may_differ = depth >= 3 || !root.has_board();
    if player.algorithm != Algorithm::Average || !may_differ {
        return None;
    }
    let side = root.viewpoint_name();
    Some(format!(
        "This is not expectimax: `average` takes a mean on {side}'s later turns too, \
         where `set search expectimax` takes the maximum."
    ))
}

/// Both kinds of note, for a tree or a trace.
pub(crate) fn all(player: &Player, root: &State, depth: u32) -> Vec<String> {
    let mut notes = Vec::from_iter(not_expectimax(player, root, depth));
    let idle = idle_settings(player, root);
    if !idle.is_empty() {
        notes.push(idle.join(" "));
    }
    notes
}
