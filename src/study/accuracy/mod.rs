//! A player against perfect play: how often it keeps the best result, and the worst that can be forced on it.

mod exhaustive;
mod forcing;
mod sampled;
#[cfg(test)]
mod tests;

pub(crate) use sampled::SAMPLES_PER_MOVE;

use super::solved_table::SolvedTableCache;
use crate::base::{Stop, Watch};
use crate::games::tic_tac_toe::{Board, Cell};
use crate::player::{Algorithm, Player};
use crate::search::{BySide, Frontier, Side};

/// `mcts` plays out every position afresh, so it is tried on all of them only up to this many cells.
const MAX_CELLS_FOR_MCTS: u32 = 9;

/// The standard normal quantile of a 95% interval.
const Z: f64 = 1.96;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Accuracy {
    pub start: Board,
    pub player: Player,
    pub seed: u64,
    /// By move number, from 1. Only the moves with a position to judge are listed.
    pub by_move: Vec<(u32, Tally)>,
    pub coverage: Coverage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// Every position with a choice of moves. There is a worst case for the player as each side.
    Exhaustive(BySide<Worst>),
    /// Positions from random games, with at most this many empty cells.
    Sampled { max_empty: u32 },
}

/// Positions judged, and those in which the player's move kept the best result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub positions: u64,
    pub kept: u64,
}

/// How badly the player can be made to do as one side. Results are from its own view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Worst {
    /// What perfect play gets.
    pub perfect: i32,
    /// Allowing for every move that chance could pick. For `mcts` that is taken to be any move.
    pub any_luck: Forced,
    /// For `mcts`, with the playouts that this seed gives.
    pub this_seed: Option<Forced>,
}

/// A result that an opponent can force, and the shortest game that ends in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub result: i32,
    pub line: Vec<Cell>,
}

/// `start` is the empty board. Where chance picks the move, the one that `seed` gives is judged.
pub(crate) fn accuracy(
    start: &Board,
    player: &Player,
    seed: u64,
    cache: &mut SolvedTableCache,
    watch: &Watch,
) -> Result<Accuracy, Stop> {
    // A frontier changes how the averages are worked out, never the move.
    let player = Player {
        frontier: Frontier::Recursion,
        ..player.clone()
    };
    let too_slow = player.algorithm == Algorithm::Mcts && start.legal().len() > MAX_CELLS_FOR_MCTS;
    let solved_table = if too_slow {
        None
    } else {
        cache.of(start, watch)?
    };
    let (tallies, coverage) = match solved_table {
        Some(solved_table) => exhaustive::judge(solved_table, &player, seed, watch)?,
        None => sampled::judge(start, &player, seed, watch)?,
    };
    let by_move = (1..)
        .zip(tallies)
        .filter(|(_, tally)| tally.positions > 0)
        .collect();
    Ok(Accuracy {
        start: *start,
        player,
        seed,
        by_move,
        coverage,
    })
}

impl Accuracy {
    pub(crate) fn overall(&self) -> Tally {
        self.by_move
            .iter()
            .fold(Tally::default(), |sum, (_, tally)| sum.plus(*tally))
    }
}

impl Tally {
    fn plus(self, other: Self) -> Self {
        Self {
            positions: self.positions + other.positions,
            kept: self.kept + other.kept,
        }
    }

    fn note(&mut self, kept: bool) {
        self.positions += 1;
        self.kept += u64::from(kept);
    }

    /// Wilson's 95% interval for the share kept, if this is a sample. Unlike the usual one it holds near 100%.
    pub(crate) fn interval(self) -> [f64; 2] {
        let (all, kept) = (self.positions.max(1) as f64, self.kept as f64);
        let spread = Z * (kept * (all - kept) / all + Z * Z / 4.0).sqrt();
        [-spread, spread]
            .map(|spread| ((kept + Z * Z / 2.0 + spread) / (all + Z * Z)).clamp(0.0, 1.0))
    }
}

/// A tally for each number of marks on the board.
type Tallies = Vec<Tally>;

/// Judges the player as X and as O at the same time, and joins the tallies.
/// A search keeps separate tables for each side, so split this way the threads share no work and need no locks.
fn as_both_sides<T: Send>(
    judge: impl Fn(Side) -> Result<(Tallies, T), Stop> + Sync,
) -> Result<(Tallies, [T; 2]), Stop> {
    let (as_x, as_o) = rayon::join(|| judge(Side::X), || judge(Side::O));
    let ((for_x, more_x), (for_o, more_o)) = (as_x?, as_o?);
    Ok((
        for_x
            .into_iter()
            .zip(for_o)
            .map(|(x, o)| x.plus(o))
            .collect(),
        [more_x, more_o],
    ))
}
