//! Whether a game is judged in every position, or in a sample.

use super::{Accuracy, exhaustive, sampled, tic_tac_toe};
use crate::base::{Stop, Watch};
use crate::games::State;
use crate::player::Player;
use crate::search::Frontier;
use crate::study::solved_table::SolvedTableCache;

/// `start` is the game's first position. Where chance picks the move, the one that `seed` gives is judged.
pub(crate) fn accuracy(
    start: &State,
    player: &Player,
    seed: u64,
    cache: &mut SolvedTableCache,
    watch: &Watch,
) -> Result<Accuracy, Stop> {
    // A frontier changes how the averages are worked out, never the move.
    let player = Player {
        frontier: Frontier::Recursion,
        ..player.clone()
    };
    // Tic-tac-toe's own method asks the player about only one of a position's turns and flips.
    let is_symmetric = player.strength.is_symmetric() && !player.has_window();
    let in_every_position = match start.tic_tac_toe().filter(|_| is_symmetric) {
        Some(board) => tic_tac_toe::judge(board, &player, seed, cache, watch)?,
        None => exhaustive::judge(start, &player, seed, watch)?,
    };
    let (tallies, coverage) = match in_every_position {
        Some(found) => found,
        None => sampled::judge(start, &player, seed, watch)?,
    };
    let by_move = (1..)
        .zip(tallies)
        .filter(|(_, tally)| tally.positions > 0)
        .collect();
    Ok(Accuracy {
        start: start.clone(),
        player,
        seed,
        by_move,
        coverage,
    })
}
