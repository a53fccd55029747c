//! How much of a tree is asked for, and refusing at once what could never be shown.

use crate::base::Stop;
use crate::base::words::{counted, grouped};
use crate::game::{Move, MoveError};
use crate::games::State;
use crate::player::{Engine, PlainRun, Player};
use crate::search::{Algorithm, Bounds, Event, Order, Quiescence, Side};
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

pub(super) fn check_extent(
    engine: &mut Engine,
    state: &State,
    extent: &Extent,
) -> Result<(), TreeError> {
    let depth = engine.depth(state)?;
    let algorithm = engine.player().algorithm;
    let has_quiescence = engine.player().quiescence_in(state).is_some();
    let below = depth.checked_sub(extent.from.len() as u32);
    let Some(below) = below.or(has_quiescence.then_some(0)) else {
        let reason = format!("it looks only {} ahead", counted(depth, "ply"));
        return Err(TreeError::NotReached {
            path: state.line_names(&extent.from).join(" "),
            reason,
        });
    };
    let is_foreseeable = match algorithm {
        // Its tree is no larger than its playouts make it.
        Algorithm::Mcts => false,
        // How much it prunes below a node depends on the window that it arrives with.
        Algorithm::AlphaBeta => extent.from.is_empty(),
        _ => true,
    };
    let start = state.after_all(&extent.from);
    let levels = extent.levels.unwrap_or(1).min(below);
    if is_foreseeable {
        check_size(engine, &start, state.viewpoint(), levels, extent.max_rows)?;
    }
    if algorithm == Algorithm::Average {
        engine.check_queue(state, depth)?;
    }
    Ok(())
}

/// Fails if a plain search to `depth` visits more than `max` nodes, as soon as it has seen that many.
pub(crate) fn check_size(
    engine: &Engine,
    state: &State,
    side: Side,
    depth: u32,
    max: usize,
) -> Result<(), Stop> {
    // A tree that is written out is small, and may have no estimates at this depth.
    if state.is_written_tree() {
        return Ok(());
    }
    let player = engine.player();
    // What a table or an earlier pass saves cannot be foreseen. The recorder has its own limit.
    let is_reordered = player.deepens(state) && player.algorithm == Algorithm::AlphaBeta;
    if player.uses_table(state) || is_reordered {
        return Ok(());
    }
    let quick = Player {
        strength: Strength::flat(),
        ..Player::default()
    };
    let walker = match (player.algorithm, player.order) {
        // Sorting by true values is a search in itengine. A tree of equal leaves prunes about as much as any can.
        (Algorithm::AlphaBeta, Order::Best | Order::Worst) => quick,
        // The walk may stop short of the player's depth, where these two do not apply.
        (Algorithm::AlphaBeta, _) => Player {
            quiescence: Quiescence::Off,
            bounds: Bounds::None,
            ..player.clone()
        },
        // Only pruning depends on the strength or the order.
        _ => quick.using(Algorithm::Minimax),
    };
    let mut run = PlainRun::new(&Engine::new(walker, engine.watch()), state, depth, None);
    run.side = side;
    let mut seen = 0;
    let is_too_large = run.finds(|event| {
        seen += usize::from(matches!(event, Event::Enter { .. }));
        seen > max
    })?;
    if is_too_large {
        return Err(too_many_rows(max));
    }
    Ok(())
}
