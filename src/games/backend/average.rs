//! Averaging, with each position worked out once.

use super::rater::Rater;
use crate::base::{Memo, Pacer, Stop, Value, Watch};
use crate::games::GameState;
use crate::strength::Total;

/// Smaller subtrees are quicker to walk than to look up.
const KEPT_FROM_DEPTH: u32 = 2;

pub(super) struct GeneralAverage<G: GameState, R: Rater<G>> {
    rater: R,
    pacer: Pacer,
    means: Memo<(G, u32), Value>,
}

impl<G: GameState, R: Rater<G>> GeneralAverage<G, R> {
    pub(super) fn new(rater: R, watch: &Watch) -> Self {
        Self {
            rater,
            pacer: watch.pacer(),
            means: Memo::new(48),
        }
    }

    pub(super) fn mean(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        self.pacer.step()?;
        if depth == 0 || state.outcome().is_some() {
            return Ok(self.rater.to_value(self.rater.rate(state)));
        }
        let depth = depth.min(state.plies_left());
        if depth < KEPT_FROM_DEPTH {
            return self.mean_of_leaves(state);
        }
        let key = (state.table_key(), depth);
        if let Some(mean) = self.means.get(&key) {
            return Ok(mean.clone());
        }
        let mut sum = Value::default();
        let mut count = 0;
        for choice in state.moves() {
            sum = sum + self.mean(&state.after(choice), depth - 1)?;
            self.pacer.step_for(&sum)?;
            count += 1;
        }
        let mean = sum / Value::from(count);
        self.means
            .insert_owning(key, mean.clone(), mean.heap_bytes());
        Ok(mean)
    }

    /// Most nodes are here, so the sum is kept in machine numbers.
    fn mean_of_leaves(&mut self, state: &G) -> Result<Value, Stop> {
        let scores = state
            .moves()
            .map(|choice| self.rater.rate(&state.after(choice)));
        Ok(R::Total::mean(scores, &mut self.pacer)? / self.rater.unit())
    }
}
