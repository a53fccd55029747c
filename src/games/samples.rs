//! Random positions of every game, for the property tests of every layer.

use proptest::prelude::*;
use proptest::sample::select;

use super::tic_tac_toe::samples::boards;
use super::{State, game_examples, read_game};
use crate::base::Random;
use crate::search::Side;

/// The start of each game that `help games` lists, and of some variants of them.
pub(crate) fn games() -> Vec<State> {
    let variants = [
        "nim 2 7 max 3 misere",
        "nim 1 14 0 2",
        "kalah 3 2",
        "connect4 4x5",
        "connect4 8x8",
        "tree min [[1,2.5],3,[[4],5]]",
        "tree random 3x2x3",
    ];
    let names = game_examples().map(|(name, _)| name).chain(variants);
    let start = |name: &str| {
        read_game(name)
            .unwrap()
            .state()
            .randomised(None, &mut Random::new(&[1]))
    };
    names.map(start).collect()
}

/// An unfinished position of any game, with either side starting. It has at most `max_plies_left`,
/// unless random play comes to its last move, or to 60 plies, sooner.
pub(crate) fn states(max_plies_left: u32) -> impl Strategy<Value = State> {
    let parts = (
        select(games()),
        select(Side::BOTH.to_vec()),
        1..=max_plies_left,
        any::<u64>(),
    );
    let of_any_game = parts.prop_map(|(game, first, plies_left, seed)| {
        let is_far_enough =
            |plies: u32, state: &State| state.plies_left() <= plies_left || plies == 60;
        game.start(first)
            .after_random_moves(&mut Random::new(&[seed]), is_far_enough)
    });
    prop_oneof![2 => of_any_game, 1 => boards(max_plies_left).prop_map(State::from)]
}
