//! What lets an explorer run the same search again and again, with more nodes open each time.

use rustc_hash::FxHashMap;

use super::fail_soft::fail_soft_value;
use super::{Engine, MAX_ROWS, Player};
use crate::base::{Stop, Value, Watch};
use crate::games::State;
use crate::search::{Algorithm, Cutoff, Side, TreeSize, Window};

/// The value and the size of each closed node so far, by its position, its depth and its window.
#[derive(Default)]
pub(super) struct ClosedNodes(FxHashMap<(State, u32, Window), (Value, TreeSize)>);

impl ClosedNodes {
    pub(super) fn get(&self, key: &(State, u32, Window)) -> Option<(Value, TreeSize)> {
        self.0.get(key).cloned()
    }

    pub(super) fn insert(&mut self, key: (State, u32, Window), found: (Value, TreeSize)) {
        if self.0.len() >= MAX_ROWS {
            self.0.clear();
        }
        self.0.insert(key, found);
    }
}

impl Engine {
    /// An engine for one root. Its trees have the right values, but not the right size.
    pub(super) fn for_exploring(player: Player, watch: &Watch) -> Self {
        let mut engine = Self::new(player, watch);
        engine.closed_nodes = Some(ClosedNodes::default());
        engine
    }

    /// What the search hands back from a node, where that is quicker to find than the nodes it visits.
    pub(super) fn value_without_count(
        &mut self,
        state: &State,
        side: Side,
        depth: u32,
        window: &Window,
    ) -> Result<Option<Value>, Stop> {
        if self.player.deepens(state) || !state.has_board() {
            return Ok(None);
        }
        let algorithm = self.player.algorithm;
        let cuts_on_equality = self.player.cutoff == Cutoff::Equal;
        let search = self.fast_search(state, side);
        match algorithm {
            Algorithm::Minimax => search.minimax(state, depth).map(Some),
            Algorithm::Expectimax => search.expectimax(state, depth).map(Some),
            Algorithm::AlphaBeta if cuts_on_equality => {
                fail_soft_value(search, side, state, depth, window)
            }
            _ => Ok(None),
        }
    }
}
