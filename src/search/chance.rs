//! Chance nodes, such as a roll of the dice.

use super::{Game, Search};
use crate::base::{Stop, Value};

/// The sum of each child's value times its probability. `value_of` is the search to go on with.
pub(super) fn weighted_mean<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
    value_of: impl Fn(&mut Search<'_, G>, &G::Position, u32) -> Result<Value, Stop>,
) -> Result<Value, Stop> {
    let mut mean = Value::from(0);
    for (choice, probability) in search.moves_with_probabilities(position, depth)? {
        let child = search.play(position, choice);
        mean = mean + probability * value_of(search, &child, depth - 1)?;
    }
    Ok(mean)
}
