//! Whole games of seeded random play.

use crate::base::Random;
use crate::game::Move;
use crate::games::State;

/// The moves of a game from `start` to its end.
pub(super) fn random_game(start: &State, seed: u64) -> Vec<Move> {
    let mut random = Random::new(&[seed]);
    let mut state = start.clone();
    let mut line = Vec::new();
    while let Some(choice) = random.pick(&state.moves()) {
        line.push(choice);
        state = state.after(choice);
    }
    line
}
