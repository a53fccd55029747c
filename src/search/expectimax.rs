//! Expectimax: MAX plays its best, and the opponent is taken to move at random.

use super::chance::weighted_mean;
use super::{Game, Limit, Search, Window};
use crate::base::{Stop, Value};

/// The greatest of the children's values on MAX's turns and their mean on the opponent's, `depth` plies down.
pub fn expectimax<G: Game>(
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
    let value = if search.is_max(position) && !search.is_chance(position) {
        max_value(search, position, depth)?
    } else {
        // The opponent's moves are all as likely.
        weighted_mean(search, position, depth, expectimax)?
    };
    search.leave(value)
}

fn max_value<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
) -> Result<Value, Stop> {
    let mut best = Limit::MinusInfinity;
    for choice in search.moves(position, depth)? {
        let child = search.play(position, choice);
        let value = expectimax(search, &child, depth - 1)?;
        best = best.max(Limit::At(value));
    }
    Ok(best.into_value())
}
