//! What a search asks where it stops.

use super::{AnyGame, State};
use crate::base::Value;
use crate::search::{Evaluator, Side};
use crate::strength::Strength;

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
