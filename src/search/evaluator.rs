//! What a search asks where it stops.

use super::{Game, Side};
use crate::base::Value;

/// Rates the unfinished positions at which a search runs out of depth.
///
/// A closure will do: `|position: &Position, side: Side| Value::from(0)`.
pub trait Evaluator<G: Game> {
    /// What the position is worth to `side`, which is the same side throughout a search.
    fn rate(&self, position: &G::Position, side: Side) -> Value;
}

impl<G: Game, F: Fn(&G::Position, Side) -> Value> Evaluator<G> for F {
    fn rate(&self, position: &G::Position, side: Side) -> Value {
        self(position, side)
    }
}
