//! The sequences of moves at each ply, against the counts that Aart Bik published.

use crate::game::{Described, GameRules, Move};
use crate::games::checkers::Checkers;
use crate::games::othello::Othello;

/// A pass is a ply, and a game that ended earlier is not counted.
const OTHELLO: [u64; 10] = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056];
const CHECKERS: [u64; 10] = [
    7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564,
];

fn sequences<G: GameRules>(state: &G, plies: usize) -> u64 {
    if plies == 1 {
        return state.moves().count() as u64;
    }
    let after = |choice: Move| sequences(&state.after(choice), plies - 1);
    state.moves().map(after).sum()
}

fn check<G: Described + GameRules>(name: &str, published: &[u64]) {
    let (_, game) = G::read_game(name).unwrap();
    for (&count, plies) in published.iter().zip(1..) {
        assert_eq!(sequences(game.state(), plies), count, "{name}, ply {plies}");
    }
}

#[test]
fn the_first_eight_plies() {
    check::<Othello>("othello", &OTHELLO[..8]);
    check::<Checkers>("checkers", &CHECKERS[..8]);
}

#[test]
#[ignore = "walks 40 million sequences"]
fn the_first_ten_plies() {
    check::<Othello>("othello", &OTHELLO);
    check::<Checkers>("checkers", &CHECKERS);
}
