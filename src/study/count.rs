//! The size of a game.

use crate::base::{Stop, Watch};
use crate::game::Board;

#[derive(Clone, Debug)]
pub(crate) struct Count;

pub(crate) fn count(_board: &Board, _watch: &Watch) -> Result<Count, Stop> {
    Err(Stop::Interrupted)
}
