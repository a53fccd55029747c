//! Minimax: both sides are taken to play their best.

use super::{Game, Search, Window};
use crate::base::{Stop, Value};

/// The greatest of the children's values on MAX's turns and the least on MIN's, `depth` plies down.
pub fn minimax<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
) -> Result<Value, Stop> {
    if let Some(value) = search.enter(position, depth, &Window::INFINITE)? {
        return Ok(value);
    }
    let mut values = Vec::new();
    for choice in search.moves(position, depth)? {
        let child = search.play(position, choice);
        values.push(minimax(search, &child, depth - 1)?);
    }
    let best = if search.is_max(position) {
        values.into_iter().max()
    } else {
        values.into_iter().min()
    };
    search.leave(best)
}
