//! What a position seems to be worth, where the solver does not reach.

use super::solution::Refutation;
use crate::base::{Stop, Value, Watch, greatest};
use crate::game::Move;
use crate::games::{AnyGame, State};
use crate::player::{Engine, Player};
use crate::search::{Order, Search, Side, Window, alphabeta};
use crate::strength::Strength;

/// Minimax with the `improved` strength, which goes on through captures where the depth ends.
pub(super) struct Estimator(Engine);

impl Estimator {
    pub(super) fn new(watch: &Watch) -> Self {
        let player = Player {
            strength: Strength::Improved,
            order: Order::Best,
            ..Player::default()
        };
        Self(Engine::new(player, watch))
    }

    pub(super) fn value(&mut self, state: &State, side: Side, depth: u32) -> Result<Value, Stop> {
        let Some(captures) = state.captures() else {
            return self.0.fast_search(state, side).minimax(state, depth);
        };
        let formula = state.formula(&Strength::Improved);
        // A much shallower search tells which moves to try first.
        let likely_first = |state: &State, depth: u32, moves: &mut [Move]| match depth / 2 {
            0 => Ok(()),
            shallow => self.0.sort(state, side, shallow, moves),
        };
        let mut search = Search::new(&AnyGame::RULES, side, &formula)
            .order(likely_first)
            .quiescence(captures);
        alphabeta(&mut search, state, depth, Window::INFINITE)
    }

    /// What a move is worth to the side that makes it. The depth counts the move.
    pub(super) fn value_of(
        &mut self,
        state: &State,
        choice: Move,
        depth: u32,
    ) -> Result<Value, Stop> {
        self.value(&state.after(choice), state.turn(), depth - 1)
    }

    /// The moves from the best to the worst, with equals in reading order.
    pub(super) fn ranking(&mut self, state: &State, depth: u32) -> Result<Vec<Move>, Stop> {
        let mut values = self.values(state, depth)?;
        values.sort_by_key(|(_, value)| -value.clone());
        Ok(values.into_iter().map(|(choice, _)| choice).collect())
    }

    /// The best move, if it is so clearly better than `played` that the estimate can be trusted.
    pub(super) fn advice(
        &mut self,
        state: &State,
        played: Move,
        depth: u32,
    ) -> Result<Option<Move>, Stop> {
        let Some(margin) = state.estimate_margin() else {
            return Ok(None);
        };
        let before = self.value(state, state.turn(), depth)?;
        let after = self.value_of(state, played, depth)?;
        if before - after < margin {
            return Ok(None);
        }
        Ok(self.ranking(state, depth)?.first().copied())
    }

    /// The line that the search expects after a mistake.
    pub(super) fn refute(&mut self, after_mistake: &State, depth: u32) -> Result<Refutation, Stop> {
        let mut refutation = Refutation {
            line: Vec::new(),
            sharpest: 0,
            replies: after_mistake.moves().len(),
        };
        let mut state = after_mistake.clone();
        for depth_left in (1..=depth).rev() {
            let best: Vec<Move> = greatest(&self.values(&state, depth_left)?, Value::cmp);
            let Some(&choice) = best.first() else {
                break;
            };
            if refutation.line.is_empty() {
                refutation.sharpest = best.len();
            }
            refutation.line.push(choice);
            state = state.after(choice);
        }
        Ok(refutation)
    }

    /// Each move with its value, in reading order.
    fn values(&mut self, state: &State, depth: u32) -> Result<Vec<(Move, Value)>, Stop> {
        let mut values = Vec::new();
        for choice in state.moves() {
            values.push((choice, self.value_of(state, choice, depth)?));
        }
        Ok(values)
    }
}
