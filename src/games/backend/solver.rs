//! The general solver: minimax to the end of the game.

use super::questions::{FastSearch, Solver};
use crate::base::{Stop, Value};
use crate::games::GameState;
use crate::search::Side;

/// The search counts for X, and rates every unfinished position 0.
pub(super) struct SearchSolver<G>(pub Box<dyn FastSearch<G>>);

impl<G: GameState> Solver<G> for SearchSolver<G> {
    fn value(&mut self, state: &G) -> Result<Value, Stop> {
        self.0.minimax(state, state.plies_left())
    }

    fn wins_within(&mut self, state: &G, side: Side, plies: u32) -> Result<bool, Stop> {
        let for_x = self.0.minimax(state, plies)?;
        Ok(Side::ahead(&for_x) == Some(side))
    }
}
