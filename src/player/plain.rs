//! Running a player's plain search on any game.

use super::Engine;
use crate::base::{Stop, Value};
use crate::fast::TableConfig;
use crate::game::Move;
use crate::games::{AnyGame, SharedTable, State};
use crate::search::{
    self, Algorithm, Observer, Search, SearchTable, Side, TableMode, Window, try_first,
};

/// One run of a plain search.
pub(super) struct PlainRun<'a> {
    pub root: &'a State,
    /// The side that the values count for.
    pub side: Side,
    pub depth: u32,
    /// The root's move to try before the others.
    pub first: Option<Move>,
}

impl<'a> PlainRun<'a> {
    pub(super) fn new(root: &'a State, depth: u32, first: Option<Move>) -> Self {
        Self {
            root,
            side: root.viewpoint(),
            depth,
            first,
        }
    }
}

impl Engine {
    /// An empty table for one run, if the player uses one.
    pub(super) fn new_table(&self, run: &PlainRun<'_>) -> Option<SharedTable> {
        if !self.player.uses_table(run.root) {
            return None;
        }
        let table_config = TableConfig {
            prunes: self.player.algorithm == Algorithm::AlphaBeta,
            uses_symmetry: self.player.table == TableMode::Symmetry,
        };
        let config = self.search_config(run.side);
        let search = run
            .root
            .fast_search(config, &self.player.strength, &self.watch);
        Some(SharedTable::new(search.with_table(table_config)))
    }

    /// Runs the search, and tells `observer` each event.
    pub(super) fn run_plain(
        &self,
        run: &PlainRun<'_>,
        table: Option<&SharedTable>,
        observer: &mut dyn Observer<AnyGame>,
    ) -> Result<Value, Stop> {
        run.root.check_estimates(run.depth)?;
        let formula = run.root.formula(&self.player.strength);
        let mut sorter = Self::new(self.player.clone(), &self.watch);
        let sort = |state: &State, depth: u32, moves: &mut [Move]| {
            sorter.sort(state, run.side, depth, moves)?;
            if depth == run.depth {
                try_first(moves, run.first);
            }
            Ok(())
        };
        let mut search = Search::new(&AnyGame::RULES, run.side, &formula)
            .cutoff(self.player.cutoff)
            .order(sort)
            .table(table.map(|table| table as &dyn SearchTable<AnyGame>))
            .observer(observer);
        let PlainRun { root, depth, .. } = *run;
        match self.player.algorithm {
            Algorithm::Average => search::average(&mut search, root, depth),
            Algorithm::Expectimax => search::expectimax(&mut search, root, depth),
            Algorithm::AlphaBeta => search::alphabeta(&mut search, root, depth, Window::INFINITE),
            _ => search::minimax(&mut search, root, depth),
        }
    }
}
