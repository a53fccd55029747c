//! Minimax values by any means: pruning, likely moves first, and a table of bounds.

use std::cmp::Reverse;

use super::node::{Searchable, by_rank, node_value, ordered};
use super::questions::SearchConfig;
use super::quiescence::GeneralQuiescence;
use super::rater::Rater;
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::game::{MAX_PLIES, Move};
use crate::search::{Cutoff, FULL_DEPTH, Order, Side};
use crate::strength::Score;

/// Smaller subtrees are quicker to walk than to sort and look up.
const KEPT_FROM_DEPTH: u32 = 3;

pub(super) struct GeneralMinimax<G: Searchable, R: Rater<G>> {
    side: Side,
    pub quiescence: Option<GeneralQuiescence<R>>,
    rater: R,
    pacer: Pacer,
    /// The least and the most that a position can be worth at a depth.
    bounds: Memo<(G, u32), [R::Score; 2]>,
}

impl<G: Searchable, R: Rater<G>> GeneralMinimax<G, R> {
    pub(super) fn new(config: SearchConfig, rater: R, watch: &Watch) -> Self {
        Self {
            side: config.side,
            quiescence: GeneralQuiescence::new(config, rater.clone(), watch),
            rater,
            pacer: watch.pacer(),
            bounds: Memo::new(128),
        }
    }

    pub(super) fn value(&mut self, state: &G, depth: u32) -> Result<R::Score, Stop> {
        self.search(state, depth, Score::whole_window())
    }

    /// The moves in `order`. The `best` and `worst` orders need their true values.
    pub(super) fn ordered(
        &mut self,
        state: &G,
        order: Order,
        depth: u32,
    ) -> Result<Vec<Move>, Stop> {
        let is_max = state.turn() == self.side;
        ordered(state, order, |child| {
            let value = self.value(child, depth - 1)?;
            Ok(if is_max { value } else { -value })
        })
    }

    /// The moves of the greatest value, in reading order.
    pub(super) fn best_moves(&mut self, state: &G, depth: u32) -> Result<Vec<Move>, Stop> {
        let mut best_value = None;
        let mut best_moves = Vec::new();
        for choice in self.likely_first(state) {
            // With alpha below the best so far, a value equal to it is a true tie and not a bound.
            let alpha = best_value.clone().map_or(-R::Score::INFINITY, Score::below);
            let window = [alpha, R::Score::INFINITY];
            let value = Some(self.search(&state.after(choice), depth - 1, window)?);
            if value > best_value {
                best_value = value;
                best_moves = vec![choice];
            } else if value == best_value {
                best_moves.push(choice);
            }
        }
        best_moves.sort();
        Ok(best_moves)
    }

    fn search(&mut self, state: &G, depth: u32, window: [R::Score; 2]) -> Result<R::Score, Stop> {
        if depth == 0
            && let Some(quiescence) = &mut self.quiescence
        {
            return quiescence.value(state, window, None);
        }
        self.pacer.step()?;
        if depth == 0 || state.is_over() {
            return Ok(self.rater.rate(state));
        }
        // Where the game's length is unknown, a search to the end counts down from the full depth.
        let is_to_the_end = depth > MAX_PLIES && state.has_unknown_length();
        if is_to_the_end && FULL_DEPTH - depth >= MAX_PLIES {
            return Err(Stop::Endless);
        }
        let plies = depth.min(state.plies_left());
        let depth = if is_to_the_end { depth } else { plies };
        if depth < KEPT_FROM_DEPTH && self.quiescence.is_some() {
            // Each leaf is now a search, so it pays to try the captures first.
            let captures = state.likely_captures().into_iter();
            let others = state.moves().filter(|&choice| !state.is_capture(choice));
            return self.expand(state, captures.chain(others), depth, window);
        }
        if depth < KEPT_FROM_DEPTH {
            return self.expand(state, state.moves(), depth, window);
        }
        let kept_depth = if is_to_the_end { FULL_DEPTH } else { depth };
        let key = (self.rater.table_key(state), kept_depth);
        let known = self.bounds.get(&key).cloned();
        let [mut least, mut most] = known.unwrap_or(Score::whole_window());
        let [alpha, beta] = window;
        if least >= beta || least == most {
            return Ok(least);
        }
        if most <= alpha {
            return Ok(most);
        }
        let window = [alpha.max(least.clone()), beta.min(most.clone())];
        let moves = self.likely_first(state).into_iter();
        let value = self.expand(state, moves, depth, window.clone())?;
        let [alpha, beta] = window;
        if value > alpha {
            least = value.clone();
        }
        if value < beta {
            most = value.clone();
        }
        self.bounds
            .insert_owning(key, [least, most], value.heap_bytes());
        Ok(value)
    }

    fn expand(
        &mut self,
        state: &G,
        moves: impl Iterator<Item = Move>,
        depth: u32,
        window: [R::Score; 2],
    ) -> Result<R::Score, Stop> {
        let max = self.side;
        let value_of = |choice, window| self.search(&state.after(choice), depth - 1, window);
        node_value(state, moves, max, Some(Cutoff::Equal), window, value_of)
    }

    /// The moves by their strength one ply on, and among equals the central ones first.
    fn likely_first(&self, state: &G) -> Vec<Move> {
        let is_max = state.turn() == self.side;
        let with_rank = |choice: Move| {
            let score = self.rater.rate(&state.after(choice));
            let for_mover = if is_max { score } else { -score };
            (Reverse((for_mover, state.centrality(choice))), choice)
        };
        by_rank(state.moves().map(with_rank).collect())
    }
}
