//! What all the ways of judging a player share.

use super::Tally;
use crate::base::Stop;
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::{BySide, Side};
use crate::study::each_side::for_each_side;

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
