//! Minimax values by any means: pruning, likely moves first, and a table of bounds.

use std::cmp::Reverse;

use super::rater::Rater;
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::games::GameState;
use crate::search::Side;
use crate::strength::Score;

/// Smaller subtrees are quicker to walk than to sort and look up.
const KEPT_FROM_DEPTH: u32 = 3;

pub(super) struct GeneralMinimax<G: GameState, R: Rater<G>> {
    side: Side,
    rater: R,
    pacer: Pacer,
    /// The least and the most that a position can be worth at a depth.
    bounds: Memo<(G, u32), [R::Score; 2]>,
}

impl<G: GameState, R: Rater<G>> GeneralMinimax<G, R> {
    pub(super) fn new(side: Side, rater: R, watch: &Watch) -> Self {
        Self {
            side,
            rater,
            pacer: watch.pacer(),
            bounds: Memo::new(128),
        }
    }

    pub(super) fn value(&mut self, state: &G, depth: u32) -> Result<R::Score, Stop> {
        self.search(state, depth, -R::Score::INFINITY, R::Score::INFINITY)
    }

    /// The value for `mover`, who may be either side.
    pub(super) fn value_for(
        &mut self,
        mover: Side,
        state: &G,
        depth: u32,
    ) -> Result<R::Score, Stop> {
        let value = self.value(state, depth)?;
        Ok(if mover == self.side { value } else { -value })
    }

    /// The moves of the greatest value, the likeliest first.
    pub(super) fn best_moves(&mut self, state: &G, depth: u32) -> Result<Vec<G::Move>, Stop> {
        let mut best_value = None;
        let mut best_moves = Vec::new();
        for choice in self.likely_first(state) {
            // With alpha below the best so far, a value equal to it is a true tie and not a bound.
            let alpha = best_value.map_or(-R::Score::INFINITY, Score::below);
            let value =
                Some(self.search(&state.after(choice), depth - 1, alpha, R::Score::INFINITY)?);
            if value > best_value {
                best_value = value;
                best_moves.clear();
            }
            if value == best_value {
                best_moves.push(choice);
            }
        }
        Ok(best_moves)
    }

    fn search(
        &mut self,
        state: &G,
        depth: u32,
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<R::Score, Stop> {
        self.pacer.step()?;
        if depth == 0 || state.outcome().is_some() {
            return Ok(self.rater.rate(state));
        }
        let depth = depth.min(state.plies_left());
        if depth < KEPT_FROM_DEPTH {
            return self.best_of(state.moves(), state, depth, alpha, beta);
        }
        let key = (state.table_key(), depth);
        let unknown = [-R::Score::INFINITY, R::Score::INFINITY];
        let [mut least, mut most] = self.bounds.get(&key).copied().unwrap_or(unknown);
        if least >= beta || least == most {
            return Ok(least);
        }
        if most <= alpha {
            return Ok(most);
        }
        let alpha = alpha.max(least);
        let beta = beta.min(most);
        let value = self.best_of(
            self.likely_first(state).into_iter(),
            state,
            depth,
            alpha,
            beta,
        )?;
        if value > alpha {
            least = value;
        }
        if value < beta {
            most = value;
        }
        self.bounds.insert(key, [least, most]);
        Ok(value)
    }

    fn best_of(
        &mut self,
        moves: impl Iterator<Item = G::Move>,
        state: &G,
        depth: u32,
        mut alpha: R::Score,
        mut beta: R::Score,
    ) -> Result<R::Score, Stop> {
        let is_max = state.turn() == self.side;
        let mut best = if is_max {
            -R::Score::INFINITY
        } else {
            R::Score::INFINITY
        };
        for choice in moves {
            let value = self.search(&state.after(choice), depth - 1, alpha, beta)?;
            if is_max {
                best = best.max(value);
                alpha = alpha.max(value);
            } else {
                best = best.min(value);
                beta = beta.min(value);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The moves by their strength one ply on, and among equals the central ones first.
    fn likely_first(&self, state: &G) -> Vec<G::Move> {
        let is_max = state.turn() == self.side;
        let mut moves: Vec<G::Move> = state.moves().collect();
        moves.sort_by_cached_key(|&choice| {
            let score = self.rater.rate(&state.after(choice));
            let for_mover = if is_max { score } else { -score };
            Reverse((for_mover, state.centrality(choice)))
        });
        moves
    }
}
