//! Alpha-beta: minimax that skips the moves which cannot matter.

use super::chance::weighted_mean;
use super::quiescence::quiescence;
use super::star1::star1;
use super::{Event, Game, Limit, Search, Window};
use crate::base::{Stop, Value};

/// The minimax value if it lies inside `window`, and otherwise a bound on it (fail-soft).
///
/// Start with [`Window::INFINITE`].
pub fn alphabeta<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
    window: Window,
) -> Result<Value, Stop> {
    if depth == 0 && search.has_quiescence() {
        return quiescence(search, position, window);
    }
    search.enter(position, &window)?;
    if depth == 0 || search.is_over(position) {
        return search.leaf(position);
    }
    if let Some(known) = search.shortcut(position, depth, &window)? {
        return Ok(known);
    }
    // Some games give a side two moves in a row, so each position is asked whose turn it is.
    let value = if search.is_chance(position) {
        match search.leaf_bounds() {
            Some(bounds) => star1(search, position, depth, &window, bounds, alphabeta)?,
            None => weighted_mean(search, position, depth, exact_value)?,
        }
    } else if search.is_max(position) {
        max_value(search, position, depth, window.clone())?.into_value()
    } else {
        min_value(search, position, depth, window.clone())?.into_value()
    };
    search.store(position, depth, &window, &value)?;
    search.leave(value)
}

/// A mean needs each child's exact value, so the window starts afresh below a chance node.
fn exact_value<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
) -> Result<Value, Stop> {
    alphabeta(search, position, depth, Window::INFINITE)
}

/// MAX takes the greatest value and raises alpha, until MIN would never let play come here.
fn max_value<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
    mut window: Window,
) -> Result<Limit, Stop> {
    let moves = search.moves(position, depth)?;
    let mut best = Limit::MinusInfinity;
    for (index, &choice) in moves.iter().enumerate() {
        let child = search.play(position, choice);
        let value = alphabeta(search, &child, depth - 1, window.clone())?;
        best = best.max(Limit::At(value));
        if best > window.alpha {
            window.alpha = best.clone();
            search.tell(Event::Narrow(&window))?;
        }
        if search.is_closed(&window) {
            search.cut(&moves[index + 1..])?;
            break;
        }
    }
    Ok(best)
}

/// MIN takes the least value and lowers beta, until MAX would never let play come here.
fn min_value<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
    mut window: Window,
) -> Result<Limit, Stop> {
    let moves = search.moves(position, depth)?;
    let mut best = Limit::PlusInfinity;
    for (index, &choice) in moves.iter().enumerate() {
        let child = search.play(position, choice);
        let value = alphabeta(search, &child, depth - 1, window.clone())?;
        best = best.min(Limit::At(value));
        if best < window.beta {
            window.beta = best.clone();
            search.tell(Event::Narrow(&window))?;
        }
        if search.is_closed(&window) {
            search.cut(&moves[index + 1..])?;
            break;
        }
    }
    Ok(best)
}
