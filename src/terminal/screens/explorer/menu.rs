//! The other ways to search that the explorer offers.

use crate::games::State;
use crate::player::Player;
use crate::search::{Algorithm, Deepening, Order, TableMode};

/// More than this would mean a long wait.
const MAX_PLAYOUTS_TO_DOUBLE: u32 = 1_000_000;

pub(super) struct MenuEntry {
    pub label: String,
    pub player: Player,
}

/// Each search, and then the settings that play a part in the current one.
pub(super) fn entries(player: &Player, root: &State) -> Vec<MenuEntry> {
    let mut entries = Vec::new();
    let mut add = |label: String, player: Player| entries.push(MenuEntry { label, player });
    for &(name, algorithm) in Algorithm::WORDS {
        let mark = if algorithm == player.algorithm {
            " ◀"
        } else {
            ""
        };
        add(format!("{name}{mark}"), player.using(algorithm));
    }
    if player.algorithm == Algorithm::AlphaBeta {
        let mut changed = player.clone();
        changed.order = next(Order::WORDS, player.order);
        add(format!("order: {}", player.order), changed);
    }
    if player.algorithm.looks_ahead() && root.uses_depth() {
        let mut changed = player.clone();
        changed.deepening = next(Deepening::WORDS, player.deepening);
        add(format!("deepening: {}", player.deepening), changed);
    }
    if player.algorithm.is_minimax() && !root.is_written_tree() {
        let mut changed = player.clone();
        changed.table = next(TableMode::WORDS, player.table);
        add(format!("table: {}", player.table), changed);
    }
    entries
}

fn next<T: Copy + PartialEq>(words: &[(&str, T)], current: T) -> T {
    let place = words.iter().position(|(_, value)| *value == current);
    words[place.map_or(0, |place| (place + 1) % words.len())].1
}

/// What `-` and `+` do, if they do anything in this search.
pub(super) fn effort_words(player: &Player, root: &State) -> Option<[&'static str; 2]> {
    match player.algorithm {
        Algorithm::Mcts => Some(["fewer", "more playouts"]),
        algorithm if algorithm.looks_ahead() && root.uses_depth() => Some(["shallower", "deeper"]),
        _ => None,
    }
}

/// The player that looks so many plies deeper, or under `mcts` has twice or half the playouts.
pub(super) fn with_more_effort(player: &Player, root: &State, change: i32) -> Player {
    let mut changed = player.clone();
    match player.algorithm {
        _ if effort_words(player, root).is_none() => {}
        Algorithm::Mcts if change < 0 => changed.playouts = player.playouts.div_ceil(2),
        Algorithm::Mcts if player.playouts < MAX_PLAYOUTS_TO_DOUBLE => changed.playouts *= 2,
        Algorithm::Mcts => {}
        _ => changed.depth = player.depth.changed_by(change, root.plies_left()),
    }
    changed
}
