//! Alpha-beta: minimax that skips the moves which cannot matter.

use super::{Event, Game, Limit, Search, Window};
use crate::base::{Stop, Value};

/// The minimax value if it lies inside `window`, and otherwise a bound on it (fail-soft).
///
/// Start with [`Window::INFINITE`].
pub fn alphabeta<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
    mut window: Window,
) -> Result<Value, Stop> {
    if let Some(value) = search.enter(position, depth, &window)? {
        return Ok(value);
    }
    let (is_max, moves, mut values) = (
        search.is_max(position),
        search.moves(position, depth)?,
        Vec::new(),
    );
    for (tried, &choice) in moves.iter().enumerate() {
        if tried > 0 && search.cutoff.cuts(&window.alpha, &window.beta) {
            search.tell(Event::Cut(&moves[tried..]))?;
            break;
        }
        let child = search.play(position, choice);
        let value = alphabeta(search, &child, depth - 1, window.clone())?;
        values.push(value.clone());
        match Limit::At(value) {
            value if is_max && value > window.alpha => window.alpha = value,
            value if !is_max && value < window.beta => window.beta = value,
            _ => continue,
        }
        search.tell(Event::Narrow(&window))?;
    }
    search.leave(if is_max {
        values.into_iter().max()
    } else {
        values.into_iter().min()
    })
}
