//! The fast searches and the solver for a position of any game.

use std::cell::RefCell;

use super::strength::ExactRater;
use super::{AnyGame, State};
use crate::base::{Stop, Value, Watch};
use crate::fast::{
    Distance, FastSearch, GameSize, GeneralSolver, PlyCount, Reach, SearchConfig, Shortcuts,
    Solver, TableConfig, TableSearch, count_by_ply, general_search,
};
use crate::game::Move;
use crate::games::list::with_game;
use crate::search::{LeafBounds, SearchTable, Side, TableEntry, TreeSize, Window};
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
        with_game!(&self.position, game => {
            if let Some(own) = game.fast_search(&self.info, config, &formula, watch) {
                return Box::new(Adapter(own));
            }
        });
        self.exact_search(config, strength, None, watch)
    }

    /// The same in exact fractions. It takes any window, and with `bounds` it prunes at chance nodes.
    pub(crate) fn exact_search(
        &self,
        config: SearchConfig,
        strength: &Strength,
        bounds: Option<LeafBounds>,
        watch: &Watch,
    ) -> Box<dyn FastSearch<Self>> {
        let rater = ExactRater {
            formula: self.formula(strength),
            side: config.side,
            bounds,
            is_symmetric: strength.is_symmetric(),
        };
        general_search(config, rater, watch)
    }

    /// It serves every position of this game.
    pub(crate) fn solver(&self, watch: &Watch) -> Box<dyn Solver<Self>> {
        with_game!(&self.position, game => {
            if let Some(own) = game.solver(watch) {
                return Box::new(Adapter(own));
            }
        });
        let search = self.fast_search(SearchConfig::textbook(Side::X), &Strength::Basic, watch);
        Box::new(GeneralSolver::new(self.goal(), search, watch))
    }

    pub(crate) fn is_quick_to_solve(&self) -> bool {
        with_game!(&self.position, game => game.reach()) == Reach::Quick
    }

    pub(crate) fn is_within_solvers_reach(&self) -> bool {
        with_game!(&self.position, game => game.reach()) <= Reach::Within
    }

    /// See [`Estimates::margin`](crate::game::Estimates::margin).
    pub(crate) fn estimate_margin(&self) -> Option<Value> {
        self.info.estimates.margin.map(Value::from)
    }

    pub(crate) fn usual_plies_left(&self) -> u32 {
        with_game!(&self.position, game => game.usual_plies_left())
    }

    /// The counts for plies 1 to `plies`, as far as the work got, and how it ended.
    pub(crate) fn count_by_ply(
        &self,
        plies: u32,
        watch: &Watch,
    ) -> (Vec<PlyCount>, Result<(), Stop>) {
        let mut counts = Vec::new();
        let ending =
            with_game!(&self.position, game => count_by_ply(game, plies, &mut counts, watch));
        (counts, ending)
    }

    pub(crate) fn game_size(&self, watch: &Watch) -> Result<GameSize, Stop> {
        with_game!(&self.position, game => game.game_size(watch))
    }
}

/// Takes each [`State`] apart for a search or a solver that knows only its own game.
struct Adapter<B>(B);

fn own<G: Shortcuts>(state: &State) -> &G {
    state
        .of_game()
        .expect("a search is asked only about its own game")
}

impl<G: Shortcuts> FastSearch<State> for Adapter<Box<dyn FastSearch<G>>> {
    fn averages(&mut self, state: &State, depth: u32) -> Result<Vec<(Move, Value)>, Stop> {
        self.0.averages(own(state), depth)
    }

    fn best_by_average(&mut self, state: &State, depth: u32) -> Result<Vec<Move>, Stop> {
        self.0.best_by_average(own(state), depth)
    }

    fn expectimax(&mut self, state: &State, depth: u32) -> Result<Value, Stop> {
        self.0.expectimax(own(state), depth)
    }

    fn with_table(&self, config: TableConfig) -> Box<dyn TableSearch<State>> {
        Box::new(Adapter(self.0.with_table(config)))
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

impl<G: Shortcuts> TableSearch<State> for Adapter<Box<dyn TableSearch<G>>> {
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

impl<G: Shortcuts> Solver<State> for Adapter<Box<dyn Solver<G>>> {
    fn value(&mut self, state: &State) -> Result<Value, Stop> {
        self.0.value(own(state))
    }

    fn gives_up(&self) -> bool {
        self.0.gives_up()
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

/// One transposition table for a plain search and for the fast one that works below what is shown.
pub(crate) struct SharedTable(RefCell<Box<dyn TableSearch<State>>>);

impl SharedTable {
    pub(crate) fn new(search: Box<dyn TableSearch<State>>) -> Self {
        Self(RefCell::new(search))
    }

    /// See [`TableSearch::search`].
    pub(crate) fn search(
        &self,
        state: &State,
        depth: u32,
        window: &Window,
        path: &[Move],
    ) -> Result<(Value, TreeSize, u64), Stop> {
        self.0.borrow_mut().search(state, depth, window, path)
    }
}

impl SearchTable<AnyGame> for SharedTable {
    fn look_up(
        &self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Option<TableEntry<Value, Vec<Move>>> {
        self.0.borrow().look_up(state, depth, window)
    }

    fn store(
        &self,
        state: &State,
        depth: u32,
        window: &Window,
        value: &Value,
        path: &[Move],
    ) -> Result<(), Stop> {
        self.0.borrow_mut().store(state, depth, window, value, path)
    }
}
