//! Averaging: both sides are taken to move at random.

use super::{Game, Search, Window};
use crate::base::{Stop, Value};

/// The mean of the children's values, `depth` plies down.
pub fn average<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
) -> Result<Value, Stop> {
    if let Some(value) = search.enter(position, depth, &Window::INFINITE)? {
        return Ok(value);
    }
    let moves = search.moves(position, depth)?;
    let mut sum = Value::from(0);
    for &choice in &moves {
        let child = search.play(position, choice);
        sum = sum + average(search, &child, depth - 1)?;
    }
    search.leave(Some(sum / Value::whole(moves.len())))
}
