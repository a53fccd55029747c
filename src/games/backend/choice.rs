//! Where a game chooses its back end.

use super::count::{self, GameSize};
use super::general::general_search;
use super::questions::{FastSearch, SearchConfig, Solver};
use super::solver::SearchSolver;
use crate::base::{Stop, Value, Watch};
use crate::games::GameState;
use crate::search::Side;
use crate::strength::Formula;

/// An empty `impl` gives a game the general back end. Each part serves every position of the game.
pub(crate) trait Backend: GameState {
    /// `formula` has only the game's own terms.
    fn fast_search(
        &self,
        config: SearchConfig,
        formula: &Formula,
        watch: &Watch,
    ) -> Box<dyn FastSearch<Self>> {
        general_search(self.goal(), config, formula, watch)
    }

    fn solver(&self, watch: &Watch) -> Box<dyn Solver<Self>> {
        general_solver(self, watch)
    }

    /// Counts all that can follow this position.
    fn game_size(&self, watch: &Watch) -> Result<GameSize, Stop> {
        count::game_size(self, watch)
    }
}

/// Minimax to the end of the game.
pub(crate) fn general_solver<G: Backend>(game: &G, watch: &Watch) -> Box<dyn Solver<G>> {
    let no_guess = Formula::Number(Value::default());
    Box::new(SearchSolver(game.fast_search(
        SearchConfig::textbook(Side::X),
        &no_guess,
        watch,
    )))
}
