//! The solver against minimax, and against published and brute-force answers.

mod plain;
mod techniques;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use proptest::prelude::*;

use super::BoardSolver;
use crate::base::{Stop, Watch};
use crate::games::tic_tac_toe::{Cell, Position, Rules, WIN};
use crate::search::Side;
use plain::{Minimax, any_positions, every_board, game, random_position, seeded, solver};

fn assert_agrees(solver: &mut BoardSolver, minimax: &mut Minimax, position: &Position) {
    let rules = minimax.rules;
    let (value, plies) = minimax.solve(position);
    let at = format!("{rules} {} {}", rules.notation(position), position.turn());
    if !rules.is_scoring() {
        for side in Side::BOTH {
            let winning_value = if side == position.turn() { WIN } else { -WIN };
            for within in 0..12 {
                let wins = value == winning_value && plies <= within;
                assert_eq!(
                    solver.wins_within(position, side, within),
                    Ok(wins),
                    "{at}: {side} in {within}"
                );
            }
        }
    }
    for target in [value + 1, value, value - 1, 0, 1, i32::MIN, i32::MAX] {
        assert_eq!(
            solver.reaches(position, target),
            Ok(value >= target),
            "{at}: {target}"
        );
    }
    assert_eq!(
        (solver.value(position), solver.plies(position)),
        (Ok(value), Ok(plies)),
        "{at}"
    );
    let (solved, best) = solver.solve(position).unwrap();
    assert_eq!(
        (solved, best.is_none()),
        (value, rules.is_over(position)),
        "{at}"
    );
    assert!(
        best.is_none_or(|cell| rules.legal(position).contains(cell)),
        "{at}"
    );
    assert!(
        best.is_none_or(|cell| minimax.value_of(position, cell) == value),
        "{at}"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_method_agrees_with_minimax((rules, position) in any_positions(9)) {
        let mut solver = solver(rules);
        let mut minimax = Minimax::new(rules);
        prop_assert_eq!(solver.value(&position), Ok(minimax.value(&position)));
        for cell in rules.legal(&position).iter() {
            assert_agrees(&mut solver, &mut minimax, &position.after(cell));
        }
        assert_agrees(&mut solver, &mut minimax, &position);
    }
}

#[test]
fn one_solver_is_right_on_every_position_of_the_small_games() {
    for name in [
        "classic",
        "3x3 k3 scoring",
        "3x3 k2 scoring",
        "2x4 k3",
        "1x2 k2",
        "8x1 k3",
        "2x2 k2 scoring",
    ] {
        let rules = game(name);
        let mut solver = solver(rules);
        let mut minimax = Minimax::new(rules);
        minimax.solve(&rules.start(Side::O));
        for position in minimax.known.keys().copied().collect::<Vec<Position>>() {
            assert_agrees(&mut solver, &mut minimax, &position);
        }
    }
}

#[test]
#[ignore = "plain minimax is slow on these positions"]
fn one_solver_is_right_deep_in_the_larger_games() {
    for name in [
        "4x4 k3",
        "4x4 k4",
        "3x6 k3",
        "5x5 k4",
        "4x6 k4",
        "6x5 k4",
        "6x6 k5",
        "scoring",
        "5x4 k3 scoring",
    ] {
        let rules = game(name);
        let mut solver = solver(game(name));
        for seed in 0..12 {
            let mut minimax = Minimax::new(rules);
            minimax.solve(&random_position(
                rules,
                Side::BOTH[seed as usize % 2],
                13,
                seed,
            ));
            let early = minimax
                .known
                .keys()
                .filter(|position| rules.empty(position).len() >= 10);
            for position in early.copied().collect::<Vec<Position>>() {
                assert_agrees(&mut solver, &mut minimax, &position);
            }
        }
    }
}

#[test]
fn the_reference_positions_have_their_values_and_distances() {
    for line in include_str!("../../../../tests/data/positions.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rules = game(case["game"].as_str().unwrap());
        let position = rules
            .setup(case["board"].as_str().unwrap(), Side::X)
            .unwrap();
        let mut solver = solver(rules);
        for cell in rules
            .legal(&position)
            .iter()
            .filter(|_| case["perfect"].is_object())
        {
            let name = rules.name(cell);
            let child = position.after(cell);
            let at = format!("{rules} {} {name}", case["board"]);
            assert_eq!(
                Some(i64::from(-solver.value(&child).unwrap())),
                case["perfect"][&name].as_i64(),
                "{at}"
            );
            if case["plies"].is_object() {
                assert_eq!(
                    Some(u64::from(solver.plies(&child).unwrap() + 1)),
                    case["plies"][&name].as_u64(),
                    "{at}"
                );
            }
        }
    }
}

#[test]
fn the_empty_boards_have_their_published_values() {
    let wins = [
        "4x4 k3", "6x5 k4", "5x6 k4", "6x6 k4", "7x5 k4", "7x6 k4", "7x7 k4", "8x5 k4", "8x8 k4",
    ];
    let draws = [
        "classic", "scoring", "4x4 k4", "5x4 k4", "6x4 k4", "5x5 k4", "5x5 k5", "6x6 k5", "7x7 k5",
    ];
    for (names, value) in [(wins, WIN), (draws, 0)] {
        for rules in names.map(game) {
            assert_eq!(
                solver(rules).value(&rules.start(Side::X)),
                Ok(value),
                "{rules}"
            );
        }
    }
}

/// The moves that are best by value, and by distance too if the game is not drawn.
fn best_moves(rules: Rules, board: &str, turn: Side) -> String {
    let position = rules.read_pasted(&format!("{board} {turn}"), turn).unwrap();
    let mut solver = solver(rules);
    let mut rank = |cell: Cell| {
        let value = -solver.value(&position.after(cell)).unwrap();
        (
            value,
            -value.signum() * solver.plies(&position.after(cell)).unwrap() as i32,
        )
    };
    let best = rules.legal(&position).iter().map(&mut rank).max();
    let cells = rules
        .legal(&position)
        .iter()
        .filter(|&cell| Some(rank(cell)) == best);
    cells
        .map(|cell| rules.name(cell))
        .collect::<Vec<String>>()
        .join(" ")
}

#[test]
fn the_scoring_game_is_drawn_but_most_replies_to_b2_lose_by_six() {
    let rules = Rules::scoring();
    let mut solver = solver(Rules::scoring());
    assert!(
        rules
            .cells()
            .iter()
            .all(|cell| solver.value(&rules.start(Side::X).after(cell)) == Ok(0))
    );
    let position = rules.setup("..../.X../..../....", Side::X).unwrap();
    for cell in rules.legal(&position).iter() {
        let holds = ["c2", "b3", "c3"].contains(&rules.name(cell).as_str());
        assert_eq!(
            solver.value(&position.after(cell)),
            Ok(if holds { 0 } else { 6 })
        );
    }
}

#[test]
fn the_classic_traps_are_avoided() {
    for (board, turn, best) in [
        ("XXO/OX./O..", Side::X, "b3 c3"),
        ("..O/.X./.X.", Side::O, "b1"),
        ("O../.../X.X", Side::O, "b3"),
        ("XOO/XOX/.XO", Side::X, "a3"),
        ("O../.O./..X", Side::X, "c1 a3"),
    ] {
        assert_eq!(best_moves(Rules::classic(), board, turn), best, "{board}");
    }
    let rules = Rules::classic();
    let mut solver = solver(Rules::classic());
    assert_eq!(
        solver.value(&rules.setup(".../.../O.X", Side::X).unwrap()),
        Ok(WIN)
    );
    assert_eq!(
        solver.value(&rules.setup(".../.X./O.X", Side::X).unwrap()),
        Ok(0)
    );
}

#[test]
fn a_board_too_large_to_solve_still_answers_near_questions() {
    let rules = game("8x8 k5");
    let mut solver = solver(game("8x8 k5"));
    assert_eq!(
        solver.wins_within(&rules.start(Side::X), Side::X, 9),
        Ok(false)
    );
    let three = rules.setup(
        "O......O/......../......../..XXX.../......../......../......../O.......",
        Side::X,
    );
    assert_eq!(
        [2, 3].map(|plies| solver.wins_within(&three.clone().unwrap(), Side::X, plies)),
        [Ok(false), Ok(true)]
    );
    assert_eq!(solver.plies(&three.unwrap()), Ok(3));
}

/// A watch that calls the work off at its `ticks`th look, until the flag is lowered again.
fn interrupting_watch(ticks: u32) -> (Watch, Arc<AtomicBool>) {
    let flag = Arc::<AtomicBool>::default();
    let count = AtomicU32::new(1);
    let raised = Arc::clone(&flag);
    let listener = move |_| {
        let tick = count.fetch_add(1, Relaxed);
        raised.store(tick.is_multiple_of(ticks), Relaxed);
    };
    (
        Watch::new(Arc::clone(&flag), None, Box::new(listener)),
        flag,
    )
}

#[test]
fn every_game_is_solved_or_stops_when_told() {
    for rules in every_board().flat_map(|rules| [rules, rules.with_scoring()]) {
        let answer = BoardSolver::new(rules, &interrupting_watch(1).0).value(&rules.start(Side::O));
        // The first player could steal any winning strategy of the second.
        assert!(
            matches!(answer, Ok(0..) | Err(Stop::Interrupted)),
            "{rules}"
        );
    }
}

#[test]
fn a_stopped_solver_goes_on_to_the_right_answer() {
    for rules in ["5x5 k4", "5x4 k3 scoring"].map(game) {
        let (watch, flag) = interrupting_watch(2);
        let start = rules.start(Side::X);
        let mut stopped = BoardSolver::new(rules, &watch);
        let mut stops = 0;
        while stopped.value(&start).is_err() {
            flag.store(false, Relaxed);
            stops += 1;
        }
        assert!(stops > 1, "{rules}");
        for cell in rules.cells().iter().take(8) {
            let answer = std::iter::repeat_with(|| {
                flag.store(false, Relaxed);
                stopped.value(&start.after(cell))
            });
            assert_eq!(
                answer.flatten().next(),
                solver(rules).value(&start.after(cell)).ok(),
                "{rules}"
            );
        }
    }
}
