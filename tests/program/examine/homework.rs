//! Under `--against`, bugs are modelled on that player.

use serde_json::Value as Json;

use super::players::{HOMEWORK, STUDENT, assert_named, causes, report};

const ORDERS: [&str; 3] = ["by-rows", "reverse", "by-columns"];

fn marks(against: &str, switches: &str) -> Json {
    let options = [
        "--game",
        "scoring",
        "--positions",
        "200",
        "--against",
        against,
    ];
    report(&options, &HOMEWORK, switches)
}

/// Each case is the planted bug, the cause, and some words of the advice. They take turns with the orders.
fn assert_all_named(cases: &[(&str, &str, &str)]) {
    for ((bug, cause, advice), order) in cases.iter().zip(ORDERS.iter().cycle()) {
        let switches = format!("{bug} {order}");
        assert_named(
            &marks("average depth 2", &switches),
            cause,
            advice,
            &switches,
        );
    }
}

#[test]
fn faults_in_averaging_are_named() {
    assert_all_named(&[
        ("truncates", "integer-division", "fraction"),
        ("floors", "integer-division", "fraction"),
        ("from-zero", "best-starts-at-zero", "minus infinity"),
        ("from-zero or-none", "best-starts-at-zero", "minus infinity"),
        ("no-undo", "no-undo", "fuller board"),
        ("depth=1", "shallow", "depth 1"),
        ("minimax", "no-mean", "worst reply"),
    ]);
    assert_named(
        &marks("average depth 2", "depth=3"),
        "too-deep",
        "depth 3",
        "depth 3",
    );
}

#[test]
fn the_advice_says_how_a_strength_differs() {
    assert_all_named(&[
        ("no-threats", "strength", "leaves out the term `threats`"),
        (
            "no-threats-of-theirs",
            "strength",
            "the opponent's `threats`",
        ),
        (
            "no-rising",
            "strength",
            "diagonals that run down to the left",
        ),
        (
            "no-diagonal-threats",
            "strength",
            "the diagonals in `threats`",
        ),
        ("no-gap", "strength", "X.X"),
        ("each-window", "strength", "once for each window"),
        ("for-x", "strength", "X's view"),
        ("for-them", "strength", "the opponent's view"),
    ]);
}

#[test]
fn a_strength_is_diagnosed_under_minimax_too() {
    let report = marks("minimax depth 2", "alphabeta no-gap");
    assert_named(&report, "strength", "X.X", "alpha-beta");
}

#[test]
fn sound_homework_passes_with_no_cause() {
    for order in ORDERS {
        let report = marks("average depth 2", order);
        assert_eq!(report["passed"], true);
        assert_eq!(causes(&report), [""; 0]);
    }
}

#[test]
fn a_perfect_player_is_too_deep_for_a_task_with_a_depth() {
    for against in [
        "average depth 2",
        "minimax depth 2",
        "minimax depth 2 strength open",
    ] {
        for style in ["numbers", "order=centre ties=random depth-scores"] {
            let report = report(&["--against", against], &STUDENT, style);
            assert_named(&report, "too-deep", "to the end of the game", against);
        }
    }
}
