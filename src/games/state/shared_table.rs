//! One transposition table for a plain search and for the fast one that works below what is shown.

use std::cell::RefCell;

use super::{AnyGame, State};
use crate::base::{Stop, Value};
use crate::fast::TableSearch;
use crate::game::Move;
use crate::search::{SearchTable, TableEntry, TreeSize, Window};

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
