//! A player against perfect play.

use super::atlas::AtlasCache;
use crate::base::{Stop, Watch};
use crate::game::Board;
use crate::player::Player;

#[derive(Clone, Debug)]
pub(crate) struct Accuracy;

/// `start` is the empty board.
pub(crate) fn accuracy(
    _start: &Board,
    _player: &Player,
    _seed: u64,
    _cache: &mut AtlasCache,
    _watch: &Watch,
) -> Result<Accuracy, Stop> {
    Err(Stop::Interrupted)
}
