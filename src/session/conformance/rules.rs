//! The promises of a game's rules and notation, at each position of some random games.

use std::ops::Add;

use super::random_game;
use crate::game::{Goal, Move, Numbering, Square};
use crate::games::samples::games;
use crate::games::{State, read_game};
use crate::search::Side;
use crate::strength::Strength;

/// Every position of six games of each kind, the finished ones too. Each side begins three.
fn positions() -> Vec<State> {
    let mut positions = Vec::new();
    for game in games() {
        for (first, seed) in Side::BOTH.into_iter().cycle().zip(0..6) {
            let start = game.start(first);
            let line = random_game(&start, seed);
            positions.extend(start.walk(&line).into_iter().map(|(state, _)| state));
            positions.push(start.after_all(&line));
        }
    }
    positions
}

fn boards() -> impl Iterator<Item = State> {
    positions()
        .into_iter()
        .filter(|state| !state.is_written_tree())
}

#[test]
fn a_games_name_reads_back() {
    for game in games().into_iter().filter(|state| !state.is_written_tree()) {
        let read = read_game(&game.game_name()).unwrap().exact();
        assert_eq!(read, Ok(game));
    }
}

#[test]
fn there_are_moves_until_the_game_is_over_and_it_ends_in_time() {
    for state in positions() {
        let moves = state.moves();
        assert_eq!(moves.is_empty(), state.is_over(), "{state:?}");
        assert_eq!(state.plies_left() == 0, state.is_over(), "{state:?}");
        assert!(moves.is_sorted_by(|one, next| one < next), "{state:?}");
        for choice in moves {
            let next = state.after(choice);
            let is_nearer_the_end = next.plies_left() < state.plies_left();
            assert!(is_nearer_the_end || state.may_go_in_circles(), "{next:?}");
        }
    }
}

#[test]
fn a_moves_name_reads_back() {
    for state in positions() {
        for choice in state.moves() {
            let read = state.read_move(&state.move_text(choice), Numbering::FromOne);
            assert_eq!(read, Ok(choice), "{state:?}");
        }
    }
}

#[test]
fn the_notation_reads_back() {
    for state in boards() {
        let text = state.notation_with_turn();
        let read = state.start(Side::X).setup(&text, Side::X);
        let read = read.unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(read.notation_with_turn(), text);
        assert_eq!(read.game_name(), state.game_name());
        // The notation may leave out what only a draw by length depends on.
        if !state.is_over() {
            assert_eq!(read.moves(), state.moves(), "{text}");
        }
    }
}

#[test]
fn the_diagrams_clicks_are_the_moves() {
    for state in positions() {
        let Some(diagram) = state.diagram() else {
            assert!(state.is_written_tree(), "{state:?}");
            continue;
        };
        assert_eq!(diagram.squares.len(), diagram.rows() * diagram.columns());
        let moves: Vec<Move> = diagram.clicks.iter().map(|(choice, _)| *choice).collect();
        assert_eq!(moves, state.moves(), "{state:?}");

        for (choice, route) in &diagram.clicks {
            // No move's clicks are the start of another's.
            let is_whole = diagram.moves_on(route) == diagram.moves_beginning(route);
            assert!(route.is_empty() || is_whole, "{state:?}");
            for &square in route {
                assert_ne!(diagram.squares[square], Square::Unused, "{state:?}");
            }
            // A move that is clicked on the board changes the board.
            let after = state.diagram_after(*choice).unwrap();
            assert!(
                route.is_empty() || after.squares != diagram.squares,
                "{state:?}"
            );
        }
    }
}

#[test]
fn no_guess_outranks_a_win_and_symmetry_changes_no_rating() {
    for game in games() {
        let formulas = [Strength::Basic, Strength::Improved].map(|named| game.formula(&named));
        for (state, _) in game.walk(&random_game(&game, 0)) {
            for formula in &formulas {
                let rating = state.rate(formula, Side::X);
                assert_eq!(state.canonical().rate(formula, Side::X), rating);
                if let Goal::Win(win) = state.goal() {
                    assert!(rating.abs() < win.into(), "{state:?}");
                }
            }
        }
    }
}

#[test]
fn chance_has_a_probability_for_each_move_and_they_add_up() {
    for state in positions() {
        let Some(probabilities) = state.probabilities() else {
            continue;
        };
        assert!(state.has_chance(), "{state:?}");
        assert_eq!(probabilities.len(), state.moves().len(), "{state:?}");
        assert_eq!(probabilities.into_iter().reduce(Add::add), Some(1.into()));
    }
}

#[test]
fn the_suite_meets_a_pass_an_extra_turn_dice_and_circles() {
    assert!(boards().any(|state| state.is_chance()));
    assert!(boards().any(|state| state.may_go_in_circles()));
    let mut has_passed = false;
    let mut has_moved_twice = false;
    for state in boards() {
        for choice in state.moves() {
            let next = state.after(choice);
            has_passed |= next.notation() == state.notation();
            has_moved_twice |= next.turn() == state.turn();
        }
    }
    assert!(has_passed);
    assert!(has_moved_twice);
}
