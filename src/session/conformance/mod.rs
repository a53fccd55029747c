//! What every game of the list must do. No line here names a game, so a new one is tested at once.

mod commands;
mod rules;

use crate::base::Random;
use crate::game::Move;
use crate::games::{MoveStack, State};

/// The moves of a game of seeded random play, from `start` to its end.
fn random_game(start: &State, seed: u64) -> Vec<Move> {
    let mut random = Random::new(&[seed]);
    let mut game = MoveStack::new(start.clone());
    while !game.is_over() {
        game.play(random.pick(&game.now().moves()).unwrap());
    }
    game.played()
}
