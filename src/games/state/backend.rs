//! A game's own back end, asked about any [`State`] of that game.

use crate::base::{Stop, Value, Watch};
use crate::games::Move;
use crate::games::backend::{
    Backend, Distance, FastSearch, GameSize, PlyCount, SearchConfig, Solver, TableConfig,
    TableSearch, count_by_ply,
};
use crate::games::list::{Listed, State, with_game};
use crate::search::{Side, TableEntry, TreeSize, Window};
use crate::strength::Strength;

impl State {
    /// It serves every position of this game.
    pub(crate) fn fast_search(
        &self,
        config: SearchConfig,
        strength: &Strength,
        watch: &Watch,
    ) -> Box<dyn FastSearch<Self>> {
        let formula = self.formula(strength);
        with_game!(self, game => Box::new(Adapter(game.fast_search(config, &formula, watch))))
    }

    /// It serves every position of this game.
    pub(crate) fn solver(&self, watch: &Watch) -> Box<dyn Solver<Self>> {
        with_game!(self, game => Box::new(Adapter(game.solver(watch))))
    }

    /// The counts for plies 1 to `plies`, as far as the work got, and how it ended.
    pub(crate) fn count_by_ply(
        &self,
        plies: u32,
        watch: &Watch,
    ) -> (Vec<PlyCount>, Result<(), Stop>) {
        let mut counts = Vec::new();
        let ending = with_game!(self, game => count_by_ply(game, plies, &mut counts, watch));
        (counts, ending)
    }

    pub(crate) fn game_size(&self, watch: &Watch) -> Result<GameSize, Stop> {
        with_game!(self, game => game.game_size(watch))
    }
}

/// Takes each [`State`] apart for a back end that knows only its own game.
struct Adapter<B>(B);

fn own<G: Listed>(state: &State) -> &G {
    G::inside(state).expect("a back end is asked only about its own game")
}

impl<G: Listed> FastSearch<State> for Adapter<Box<dyn FastSearch<G>>> {
    fn averages(&mut self, state: &State, depth: u32) -> Result<Vec<(Move, Value)>, Stop> {
        self.0.averages(own(state), depth)
    }

    fn best_by_average(&mut self, state: &State, depth: u32) -> Result<Vec<Move>, Stop> {
        self.0.best_by_average(own(state), depth)
    }

    fn expectimax(&mut self, state: &State, depth: u32) -> Result<Value, Stop> {
        self.0.expectimax(own(state), depth)
    }

    fn with_table(&self, config: TableConfig) -> Option<Box<dyn TableSearch<State>>> {
        Some(Box::new(Adapter(self.0.with_table(config)?)))
    }

    fn minimax(&mut self, state: &State, depth: u32) -> Result<Value, Stop> {
        self.0.minimax(own(state), depth)
    }

    fn best_by_minimax(&mut self, state: &State, depth: u32) -> Result<Vec<Move>, Stop> {
        self.0.best_by_minimax(own(state), depth)
    }

    fn alphabeta(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        self.0.alphabeta(own(state), depth, window)
    }

    fn tree_size(&mut self, state: &State, depth: u32) -> Result<TreeSize, Stop> {
        self.0.tree_size(own(state), depth)
    }

    fn ordered(&mut self, state: &State, depth: u32) -> Result<Vec<Move>, Stop> {
        self.0.ordered(own(state), depth)
    }
}

impl<G: Listed> TableSearch<State> for Adapter<Box<dyn TableSearch<G>>> {
    fn look_up(
        &self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Option<TableEntry<Value, Vec<Move>>> {
        self.0.look_up(own(state), depth, window)
    }

    fn store(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
        value: &Value,
        path: &[Move],
    ) -> Result<(), Stop> {
        self.0.store(own(state), depth, window, value, path)
    }

    fn search(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
        path: &[Move],
    ) -> Result<(Value, TreeSize, u64), Stop> {
        self.0.search(own(state), depth, window, path)
    }
}

impl<G: Listed> Solver<State> for Adapter<Box<dyn Solver<G>>> {
    fn value(&mut self, state: &State) -> Result<Value, Stop> {
        self.0.value(own(state))
    }

    fn try_value(&mut self, state: &State) -> Result<Option<Value>, Stop> {
        self.0.try_value(own(state))
    }

    fn reaches(&mut self, state: &State, side: Side, target: &Value) -> Result<bool, Stop> {
        self.0.reaches(own(state), side, target)
    }

    fn quick_best_move(&mut self, state: &State) -> Result<Option<Move>, Stop> {
        self.0.quick_best_move(own(state))
    }

    fn solve_with_distance(&mut self, state: &State) -> Result<Option<Distance>, Stop> {
        self.0.solve_with_distance(own(state))
    }

    fn wins_within(&mut self, state: &State, side: Side, plies: u32) -> Result<bool, Stop> {
        self.0.wins_within(own(state), side, plies)
    }

    fn plies_to_win(&mut self, state: &State, winner: Side) -> Result<u32, Stop> {
        self.0.plies_to_win(own(state), winner)
    }
}
