//! Expectimax, with each position worked out once. Nothing can be pruned, since a mean needs every child.

use super::rater::Rater;
use crate::base::{Memo, Pacer, Stop, Value, Watch};
use crate::games::GameState;
use crate::search::Side;
use crate::strength::{Score, Total};

/// Smaller subtrees are quicker to walk than to look up.
const KEPT_FROM_DEPTH: u32 = 2;

pub(super) struct GeneralExpectimax<G: GameState, R: Rater<G>> {
    side: Side,
    rater: R,
    pacer: Pacer,
    /// In the rater's units, which saves a division at each leaf.
    values: Memo<(G, u32), Value>,
}

impl<G: GameState, R: Rater<G>> GeneralExpectimax<G, R> {
    pub(super) fn new(side: Side, rater: R, watch: &Watch) -> Self {
        Self {
            side,
            rater,
            pacer: watch.pacer(),
            values: Memo::new(192),
        }
    }

    pub(super) fn value(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        Ok(self.search(state, depth)? / self.rater.unit())
    }

    fn search(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        self.pacer.step()?;
        if depth == 0 || state.outcome().is_some() {
            return Ok(self.rater.rate(state).exact());
        }
        let depth = depth.min(state.plies_left());
        if depth < KEPT_FROM_DEPTH {
            return self.over_leaves(state);
        }
        let key = (state.table_key(), depth);
        if let Some(value) = self.values.get(&key) {
            return Ok(value.clone());
        }
        let value = if state.turn() == self.side {
            self.max_value(state, depth)?
        } else {
            self.mean_value(state, depth)?
        };
        self.values
            .insert_owning(key, value.clone(), value.heap_bytes());
        Ok(value)
    }

    fn max_value(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        let mut best = None;
        for choice in state.moves() {
            let value = self.search(&state.after(choice), depth - 1)?;
            best = best.max(Some(value));
        }
        Ok(best.unwrap_or_default())
    }

    fn mean_value(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        let mut sum = Value::default();
        let mut count = 0;
        for choice in state.moves() {
            sum = sum + self.search(&state.after(choice), depth - 1)?;
            self.pacer.step_for(&sum)?;
            count += 1;
        }
        Ok(sum / Value::from(count))
    }

    /// Most nodes are here, so the work is done in machine numbers.
    fn over_leaves(&mut self, state: &G) -> Result<Value, Stop> {
        let scores = state
            .moves()
            .map(|choice| self.rater.rate(&state.after(choice)));
        if state.turn() == self.side {
            return Ok(scores.max().map(Score::exact).unwrap_or_default());
        }
        R::Total::mean(scores, &mut self.pacer)
    }
}
