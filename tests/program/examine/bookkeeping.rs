//! The bugs that students report, each in several orders of moves.

use super::players::{CARELESS, SAMPLE, assert_named, causes, report};

const STYLES: [&str; 4] = [
    "order=012345678",
    "order=876543210 depth-scores",
    "order=036147258 ties=last",
    "order=402681357 prunes",
];

#[track_caller]
fn assert_named_in(styles: &[&str], bug: &str, cause: &str, advice: &str) {
    for style in styles {
        let switches = format!("{bug} {style}");
        assert_named(
            &report(&SAMPLE, &CARELESS, &switches),
            cause,
            advice,
            &switches,
        );
    }
}

#[test]
fn a_move_taken_for_a_value_is_named() {
    assert_named_in(
        &STYLES,
        "move-as-value",
        "move-as-value",
        "return the best value",
    );
}

#[test]
fn a_move_not_taken_back_is_named() {
    let styles = [STYLES[0], STYLES[1], STYLES[3]];
    assert_named_in(&styles, "no-undo", "no-undo", "Empty the cell");
    assert_named_in(&styles, "no-undo-at-root", "no-undo", "Empty the cell");
    // With >=, the last move has the fullest board, and so always looks best.
    assert_named_in(&[STYLES[2]], "no-undo", "fixed-order", "never taken back");
}

#[test]
fn a_shared_best_move_is_named() {
    assert_named_in(
        &STYLES,
        "best-overwritten",
        "best-overwritten",
        "local variable",
    );
}

#[test]
fn faults_in_the_rules_are_named_in_any_order_of_moves() {
    let styles = [STYLES[1], STYLES[2], "order=527130864 prunes"];
    assert_named_in(&styles, "plays-past-win", "plays-past-win", "after a line");
    assert_named_in(&styles, "no-column-for-x", "missing-line", "b1 b2 b3 for X");
    assert_named_in(&styles, "draw-as-loss", "draw-as-loss", "a draw as a loss");
    assert_named_in(&styles, "draw-as-win", "draw-as-loss", "a draw as a win");
}

#[test]
fn bugs_with_the_same_answers_are_all_listed() {
    let report_on = |options: &[&str], switches: &str| report(options, &CARELESS, switches);
    let wrong_side = report_on(&["--side", "o"], "wrong-side-tested");
    assert_named(
        &wrong_side,
        "full-board-draw",
        "tests the side to move",
        "wrong side",
    );

    let from_zero = report_on(&SAMPLE, "starts-at-zero");
    assert_eq!(causes(&from_zero), ["draw-as-loss", "best-starts-at-zero"]);
    assert_named(
        &from_zero,
        "draw-as-loss",
        "starts its best value at 0",
        "from zero",
    );
    let hurried = report_on(&SAMPLE, "starts-at-zero depth-scores");
    assert_eq!(causes(&hurried), ["best-starts-at-zero"]);
}

#[test]
fn a_bug_in_an_unusual_order_gets_no_wrong_name() {
    for bug in ["move-as-value", "no-undo", "best-overwritten"] {
        let report = report(&SAMPLE, &CARELESS, &format!("{bug} order=527130864"));
        // A program that still takes every win in one may be called shallow, with a warning.
        if !causes(&report).is_empty() {
            assert_named(&report, "shallow", "spoils every value", bug);
        }
    }
}

#[test]
fn no_sound_player_is_accused() {
    for style in STYLES {
        let report = report(&SAMPLE, &CARELESS, &format!("sound {style}"));
        assert_eq!(report["passed"], true);
        assert!(causes(&report).iter().all(|cause| *cause == "slow-win"));
    }
}

#[test]
fn bounds_in_a_table_are_named_even_if_it_is_emptied_for_each_move() {
    for order in ["012345678", "876543210"] {
        let switches = format!("bounds-in-table prunes empties-table order={order}");
        let report = report(&["--game", "classic"], &CARELESS, &switches);
        assert_named(&report, "stale-table", "exact or a bound", &switches);
    }
}
