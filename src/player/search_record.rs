//! The record of a whole search, with the bounds that are exact after all marked.

use super::plain::PlainRun;
use super::recorder::{IsOpen, SearchRecord};
use super::tree_from_steps::{mark_exact_returns, tree_from_steps};
use super::{Engine, SearchAction, SearchStep};
use crate::base::Stop;
use crate::games::State;
use crate::search::{Algorithm, Budget, TreeSize};

/// No one works out a larger homework tree by hand.
const MAX_NODES_BY_HAND: u32 = 2_000;

impl Engine {
    /// Records the search from `root`, in full at the nodes that `is_open` picks. Under deepening it is the last pass.
    pub(crate) fn record(
        &mut self,
        root: &State,
        is_open: IsOpen<'_>,
    ) -> Result<(Vec<SearchStep>, TreeSize), Stop> {
        let run = self.last_run(root)?;
        let record = self.record_run(&run, is_open)?;
        Ok((record.steps, record.size))
    }

    pub(super) fn record_run(
        &mut self,
        run: &PlainRun<'_>,
        is_open: IsOpen<'_>,
    ) -> Result<SearchRecord, Stop> {
        let record = self.record_within(run, is_open, Budget::None)?;
        let mut record = record.unwrap_or_default();
        if self.player.algorithm == Algorithm::AlphaBeta {
            let is_closed = |step: &SearchStep| matches!(step.action, SearchAction::Known(_));
            let whole = if record.steps.iter().any(is_closed) {
                self.record_if_done_by_hand(run)?
            } else {
                None
            };
            let fullest = whole.as_ref().unwrap_or(&record);
            let root = tree_from_steps(&fullest.steps, Algorithm::AlphaBeta, run.side);
            mark_exact_returns(&mut record.steps, &root);
        }
        Ok(record)
    }

    /// A student reads every level of a homework tree, so the levels that are not shown count too.
    fn record_if_done_by_hand(&mut self, run: &PlainRun<'_>) -> Result<Option<SearchRecord>, Stop> {
        if !run.root.is_written_tree()
            || self.tree_size(run.root, run.depth)?.nodes > MAX_NODES_BY_HAND.into()
        {
            return Ok(None);
        }
        self.record_within(run, &|_| true, Budget::None)
    }
}
