//! An engine for an explorer, which needs a search's values long before its count of nodes.

use super::closed_nodes::ClosedNodes;
use super::fail_soft::fail_soft_value;
use super::{Engine, Player};
use crate::base::{Stop, Value, Watch};
use crate::games::State;
use crate::search::{Algorithm, Cutoff, Side, Window};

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
        if self.player.deepens(state) || state.is_written_tree() {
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
