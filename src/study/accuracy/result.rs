//! What `accuracy` finds, and the counting that all its methods share.

use crate::base::{Stop, Value};
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::{BySide, Side};
use crate::study::each_side::for_each_side;

/// The standard normal quantile of a 95% interval.
const Z: f64 = 1.96;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Accuracy {
    pub start: State,
    pub player: Player,
    pub seed: u64,
    /// By move number, from 1. Only the moves with a position to judge are listed.
    pub by_move: Vec<(u32, Tally)>,
    pub coverage: Coverage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// Every position with a choice of moves. There is a worst case for the player as each side.
    Exhaustive(Box<BySide<Worst>>),
    /// Positions from random games, from the move at which they are quick to solve.
    Sampled,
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
    pub perfect: Value,
    /// Allowing for every move that chance could pick. For `mcts` that is taken to be any move.
    pub any_luck: Forced,
    /// For `mcts`, with the playouts that this seed gives.
    pub this_seed: Option<Forced>,
}

/// A result that an opponent can force, and the shortest game that ends in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub result: Value,
    pub line: Vec<Move>,
}

impl Accuracy {
    pub(crate) fn overall(&self) -> Tally {
        self.by_move
            .iter()
            .fold(Tally::default(), |sum, (_, tally)| sum.plus(*tally))
    }
}

impl Tally {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            positions: self.positions + other.positions,
            kept: self.kept + other.kept,
        }
    }

    pub(super) fn note(&mut self, kept: bool) {
        self.positions += 1;
        self.kept += u64::from(kept);
    }

    /// Wilson's 95% interval for the share kept, if this is a sample. Unlike the usual one it holds near 100%.
    pub(crate) fn interval(self) -> [f64; 2] {
        let all = self.positions.max(1) as f64;
        let kept = self.kept as f64;
        let spread = Z * (kept * (all - kept) / all + Z * Z / 4.0).sqrt();
        [-spread, spread]
            .map(|spread| ((kept + Z * Z / 2.0 + spread) / (all + Z * Z)).clamp(0.0, 1.0))
    }
}

/// A tally for each number of plies played.
pub(super) type Tallies = Vec<Tally>;

/// Judges the player as X and as O, at the same time if memory allows, and joins the tallies.
///
/// A search keeps separate tables for each side, so the two threads share no work and need no locks.
pub(super) fn as_both_sides<T: Send + Clone>(
    player: &Player,
    start: &State,
    judge: impl Fn(Side) -> Result<(Tallies, T), Stop> + Sync,
) -> Result<(Tallies, BySide<T>), Stop> {
    let (as_x, as_o) = for_each_side(std::slice::from_ref(player), start, judge);
    let (tallies_of_x, more_of_x) = as_x?;
    let (tallies_of_o, more_of_o) = as_o?;
    let tallies = tallies_of_x
        .into_iter()
        .zip(tallies_of_o)
        .map(|(x, o)| x.plus(o));
    let more = [more_of_x, more_of_o];
    Ok((
        tallies.collect(),
        BySide::from_fn(|side| more[side as usize].clone()),
    ))
}

/// Whether the engine's move in an unfinished position gives nothing up.
pub(super) fn keeps_the_best(engine: &mut Engine, state: &State, seed: u64) -> Result<bool, Stop> {
    let Some(choice) = engine.choose(state, seed)? else {
        return Ok(true);
    };
    let value = engine.exact_value(state, state.turn())?;
    engine.keeps_the_value(state, choice, &value)
}
