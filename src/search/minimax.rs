//! Minimax: both sides are taken to play their best.

use super::chance::weighted_mean;
use super::quiescence::quiescence;
use super::{Game, Limit, Search, Window};
use crate::base::{Stop, Value};

/// The greatest of the children's values on MAX's turns and the least on MIN's, `depth` plies down.
pub fn minimax<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
) -> Result<Value, Stop> {
    if depth == 0 && search.has_quiescence() {
        return quiescence(search, position, Window::INFINITE);
    }
    search.enter(position, &Window::INFINITE)?;
    if depth == 0 || search.is_over(position) {
        return search.leaf(position);
    }
    if let Some(known) = search.shortcut(position, depth, &Window::INFINITE)? {
        return Ok(known);
    }
    // Some games give a side two moves in a row, so each position is asked whose turn it is.
    let value = if search.is_chance(position) {
        weighted_mean(search, position, depth, minimax)?
    } else if search.is_max(position) {
        max_value(search, position, depth)?.into_value()
    } else {
        min_value(search, position, depth)?.into_value()
    };
    search.store(position, depth, &Window::INFINITE, &value)?;
    search.leave(value)
}

fn max_value<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
) -> Result<Limit, Stop> {
    let mut best = Limit::MinusInfinity;
    for choice in search.moves(position, depth)? {
        let child = search.play(position, choice);
        let value = minimax(search, &child, depth - 1)?;
        best = best.max(Limit::At(value));
    }
    Ok(best)
}

fn min_value<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
) -> Result<Limit, Stop> {
    let mut best = Limit::PlusInfinity;
    for choice in search.moves(position, depth)? {
        let child = search.play(position, choice);
        let value = minimax(search, &child, depth - 1)?;
        best = best.min(Limit::At(value));
    }
    Ok(best)
}
