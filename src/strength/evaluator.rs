//! What a search asks where it stops.

use super::Strength;
use crate::base::Value;
use crate::game::{AnyGame, Game, Side, State};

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

/// Rates boards by a strength.
pub(crate) struct ByStrength<'a>(pub &'a Strength);

impl Evaluator<AnyGame> for ByStrength<'_> {
    /// A homework tree is searched to its leaves, so it is never rated.
    fn rate(&self, state: &State, side: Side) -> Value {
        state
            .board()
            .map_or_else(Value::default, |board| self.0.rate(board, side))
    }
}
