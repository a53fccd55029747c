//! The same work for X and for O, on two cores where memory allows.

use crate::games::State;
use crate::player::Player;
use crate::search::Side;

/// X's result and O's. `players` are those whose searches the work runs, in the game of `start`.
pub(super) fn for_each_side<T: Send>(
    players: &[Player],
    start: &State,
    work: impl Fn(Side) -> T + Sync,
) -> (T, T) {
    if players.iter().any(|player| player.needs_much_memory(start)) {
        (work(Side::X), work(Side::O))
    } else {
        rayon::join(|| work(Side::X), || work(Side::O))
    }
}
