//! Averaging: both sides are taken to move at random.

use super::chance::weighted_mean;
use super::{Game, Search, Window};
use crate::base::{Stop, Value};

/// The mean of the children's values, `depth` plies down.
pub fn average<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
) -> Result<Value, Stop> {
    search.enter(position, &Window::INFINITE)?;
    if depth == 0 || search.is_over(position) {
        return search.leaf(position);
    }
    if let Some(known) = search.shortcut(position, depth, &Window::INFINITE)? {
        return Ok(known);
    }
    // Each move is as likely, unless the game gives probabilities.
    let mean = weighted_mean(search, position, depth, average)?;
    search.leave(mean)
}
