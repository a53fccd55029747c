//! Averaging and expectimax, with each position worked out once. Nothing can be pruned, since a mean needs every child.

use super::node::{Searchable, weighted_mean};
use super::rater::Rater;
use crate::base::{Memo, Pacer, Stop, Value, Watch};
use crate::game::Move;
use crate::search::Side;
use crate::strength::{Score, Total};

/// Smaller subtrees are quicker to walk than to look up.
const KEPT_FROM_DEPTH: u32 = 2;

pub(super) struct GeneralMeans<G: Searchable, R: Rater<G>> {
    /// The side that takes its best move. Under averaging, neither does.
    max: Option<Side>,
    rater: R,
    pacer: Pacer,
    /// In the rater's units, which saves a division at each leaf.
    values: Memo<(G, u32), Value>,
}

impl<G: Searchable, R: Rater<G>> GeneralMeans<G, R> {
    pub(super) fn average(rater: R, watch: &Watch) -> Self {
        Self {
            max: None,
            rater,
            pacer: watch.pacer(),
            values: Memo::new(48),
        }
    }

    pub(super) fn expectimax(max: Side, rater: R, watch: &Watch) -> Self {
        Self {
            max: Some(max),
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
        if depth == 0 || state.is_over() {
            return Ok(self.rater.rate(state).exact());
        }
        let depth = depth.min(state.plies_left());
        if depth < KEPT_FROM_DEPTH && state.probabilities().is_none() {
            return self.over_leaves(state);
        }
        let key = (self.rater.table_key(state), depth);
        if let Some(value) = self.values.get(&key) {
            return Ok(value.clone());
        }
        let value = self.over_children(state, depth)?;
        self.values
            .insert_owning(key, value.clone(), value.heap_bytes());
        Ok(value)
    }

    fn over_children(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        if let Some(probabilities) = state.probabilities() {
            let value_of = |choice: Move| self.search(&state.after(choice), depth - 1);
            let mean = weighted_mean(state, state.moves(), &probabilities, value_of)?;
            self.pacer.step_for(&mean)?;
            return Ok(mean);
        }
        if self.max == Some(state.turn()) {
            let mut best = None;
            for choice in state.moves() {
                best = best.max(Some(self.search(&state.after(choice), depth - 1)?));
            }
            return Ok(best.unwrap_or_default());
        }
        let mut sum = Value::default();
        let mut count = 0;
        for choice in state.moves() {
            sum = sum + self.search(&state.after(choice), depth - 1)?;
            self.pacer.step_for(&sum)?;
            count += 1;
        }
        Ok(sum / Value::from(count))
    }

    /// Most nodes are here, so the work is done in the rater's own numbers.
    fn over_leaves(&mut self, state: &G) -> Result<Value, Stop> {
        let scores = state
            .moves()
            .map(|choice| self.rater.rate(&state.after(choice)));
        if self.max == Some(state.turn()) {
            return Ok(scores.max().map(Score::exact).unwrap_or_default());
        }
        R::Total::mean(scores, &mut self.pacer)
    }
}
