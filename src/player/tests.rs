use std::collections::HashSet;

use super::{Engine, Player, Ties};
use crate::base::Watch;
use crate::games::{State, read_game};
use crate::search::{Algorithm, Side};

/// Tries every move of the person against every move that the computer's tie rule leaves open.
fn never_loses(
    state: &State,
    computer: Side,
    engine: &mut Engine,
    seen: &mut HashSet<String>,
) -> bool {
    if let Some(for_x) = state.outcome() {
        return Side::ahead(&for_x) != Some(computer.other());
    }
    if !seen.insert(state.notation_with_turn()) {
        return true;
    }
    let moves = if state.turn() == computer {
        engine.candidates(state, 0).unwrap()
    } else {
        state.moves()
    };
    moves
        .into_iter()
        .all(|choice| never_loses(&state.after(choice), computer, engine, seen))
}

#[test]
fn the_computer_never_loses_classic_at_full_depth() {
    let classic = read_game("classic").unwrap().exact().unwrap();
    for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Perfect] {
        for &(_, ties) in Ties::WORDS {
            let mut engine = Engine::new(
                Player {
                    algorithm,
                    ties,
                    ..Player::default()
                },
                &Watch::default(),
            );
            for first in Side::BOTH {
                for computer in Side::BOTH {
                    assert!(never_loses(
                        &classic.start(first),
                        computer,
                        &mut engine,
                        &mut HashSet::new()
                    ));
                }
            }
        }
    }
}
