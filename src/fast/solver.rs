//! The solver for any game: minimax to the end.

use super::endless::EndlessValues;
use super::node::Searchable;
use super::questions::{FastSearch, Solver};
use crate::base::{Stop, Value, Watch};
use crate::game::Goal;
use crate::search::{FULL_DEPTH, Side};

pub(crate) struct GeneralSolver<G> {
    goal: Goal,
    search: Box<dyn FastSearch<G>>,
    endless: EndlessValues<G>,
    /// In a game of unknown length.
    has_met_a_circle: bool,
}

impl<G: Searchable> GeneralSolver<G> {
    /// The search must count for X. Its formula only says which moves to try first.
    pub(crate) fn new(goal: Goal, search: Box<dyn FastSearch<G>>, watch: &Watch) -> Self {
        Self {
            goal,
            search,
            endless: EndlessValues::new(watch),
            has_met_a_circle: false,
        }
    }
}

impl<G: Searchable> Solver<G> for GeneralSolver<G> {
    fn value(&mut self, state: &G) -> Result<Value, Stop> {
        if state.has_unknown_length() && !self.has_met_a_circle {
            match self.search.minimax(state, FULL_DEPTH) {
                Err(Stop::Endless) => self.has_met_a_circle = true,
                value => return value,
            }
        }
        match state.plies_left() {
            _ if self.has_met_a_circle => self.endless.value(state),
            FULL_DEPTH => self.endless.value(state),
            plies => self.search.minimax(state, plies),
        }
    }

    fn wins_within(&mut self, state: &G, side: Side, plies: u32) -> Result<bool, Stop> {
        let Goal::Win(win) = self.goal else {
            return Ok(false);
        };
        let for_x = self.search.minimax(state, plies)?;
        Ok(side.view(for_x) == win.into())
    }
}
