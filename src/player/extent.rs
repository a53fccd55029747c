//! How much of a tree is asked for, and refusing at once what could never be shown.

use super::plain::PlainRun;
use super::{Engine, Player};
use crate::base::words::{counted, grouped};
use crate::base::{Pacer, Stop};
use crate::game::{Move, MoveError};
use crate::games::{AnyGame, State};
use crate::search::{Algorithm, Event, Observer, Order, Side};
use crate::strength::Strength;

/// The most rows that a tree or a trace may have.
pub(crate) const MAX_ROWS: usize = 100_000;

/// Which part of a search's tree to show.
#[derive(Clone, Debug)]
pub(crate) struct Extent {
    /// Legal moves from the root to the node whose children are shown.
    pub from: Vec<Move>,
    /// The levels below that node. `None` is one, and the best move's replies too.
    pub levels: Option<u32>,
    /// More rows than this are refused. At most [`MAX_ROWS`].
    pub max_rows: usize,
}

impl Extent {
    pub(crate) fn levels(levels: u32) -> Self {
        Self {
            from: Vec::new(),
            levels: Some(levels),
            max_rows: MAX_ROWS,
        }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum TreeError {
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error(transparent)]
    Over(#[from] MoveError),
    #[error("The search never reaches {path}: {reason}.")]
    NotReached { path: String, reason: String },
}

pub(crate) fn too_many_rows(max: usize) -> Stop {
    Stop::TooLarge(format!(
        "That tree has more than {} rows. Ask for fewer levels, or for one branch with `from`.",
        grouped(max)
    ))
}

/// An observer that stops a search once it has visited so many nodes.
struct NodeLimit {
    max: usize,
    seen: usize,
    pacer: Pacer,
}

impl Observer<AnyGame> for NodeLimit {
    fn see(&mut self, event: Event<'_, AnyGame>) -> Result<(), Stop> {
        if matches!(event, Event::Enter { .. }) {
            self.seen += 1;
        }
        if self.seen > self.max {
            Err(too_many_rows(self.max))
        } else {
            self.pacer.step()
        }
    }
}

impl Engine {
    pub(super) fn check_extent(&mut self, state: &State, extent: &Extent) -> Result<(), TreeError> {
        let depth = self.depth(state)?;
        let Some(below) = depth.checked_sub(extent.from.len() as u32) else {
            let reason = format!("it looks only {} ahead", counted(depth, "ply"));
            return Err(TreeError::NotReached {
                path: state.line_names(&extent.from).join(" "),
                reason,
            });
        };
        let is_foreseeable = match self.player.algorithm {
            // Its tree is no larger than its playouts make it.
            Algorithm::Mcts => false,
            // How much it prunes below a node depends on the window that it arrives with.
            Algorithm::AlphaBeta => extent.from.is_empty(),
            _ => true,
        };
        let start = state.after_all(&extent.from);
        let levels = extent.levels.unwrap_or(1).min(below);
        if is_foreseeable {
            self.check_size(&start, state.viewpoint(), levels, extent.max_rows)?;
        }
        if self.player.algorithm == Algorithm::Average {
            self.check_queue(state, depth)?;
        }
        Ok(())
    }

    /// Fails if a plain search to `depth` visits more than `max` nodes, as soon as it has seen that many.
    pub(crate) fn check_size(
        &self,
        state: &State,
        side: Side,
        depth: u32,
        max: usize,
    ) -> Result<(), Stop> {
        // A tree that is written out is small, and may have no estimates at this depth.
        if state.is_written_tree() {
            return Ok(());
        }
        // What a table or an earlier pass saves cannot be foreseen. The recorder has its own limit.
        let is_reordered =
            self.player.deepens(state) && self.player.algorithm == Algorithm::AlphaBeta;
        if self.player.uses_table(state) || is_reordered {
            return Ok(());
        }
        let quick = Player {
            strength: Strength::flat(),
            ..Player::default()
        };
        let walker = match (self.player.algorithm, self.player.order) {
            // Sorting by true values is a search in itself. A tree of equal leaves prunes about as much as any can.
            (Algorithm::AlphaBeta, Order::Best | Order::Worst) => quick,
            (Algorithm::AlphaBeta, _) => self.player.clone(),
            // Only pruning depends on the strength or the order.
            _ => quick.using(Algorithm::Minimax),
        };
        let mut limit = NodeLimit {
            max,
            seen: 0,
            pacer: self.watch.pacer(),
        };
        let run = PlainRun {
            root: state,
            side,
            depth,
            first: None,
        };
        Self::new(walker, &self.watch).run_plain(&run, None, &mut limit)?;
        Ok(())
    }
}
