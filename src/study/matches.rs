//! One player against another.

use crate::base::{Stop, Watch};
use crate::game::Board;
use crate::player::Player;

#[derive(Clone, Debug)]
pub(crate) struct Match;

/// `start` is the empty board.
pub(crate) fn play_match(
    _start: &Board,
    _games: u32,
    _players: [Player; 2],
    _seed: u64,
    _watch: &Watch,
) -> Result<Match, Stop> {
    Err(Stop::Interrupted)
}
