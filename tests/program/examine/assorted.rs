//! No sound program is given a bug, in any game. One that has a bug is told which.

use serde_json::Value as Json;

use super::players::{ASSORTED, assert_named, causes, run};

/// The report on each program, which is a list of switches for `tests/players/assorted`.
fn reports(game: &str, against: &str, positions: u32, programs: &[&str]) -> Vec<Json> {
    let positions = positions.to_string();
    let mut options = vec!["--json", "--game", game, "--against", against];
    options.extend(["--positions", &positions, "--each"]);
    options.extend(programs);
    let kind = game.split(' ').next().unwrap();
    let run = run(&options, &ASSORTED, &format!("{kind} {{}}"));
    let read = |line: &str| serde_json::from_str(line).unwrap();
    let reports: Vec<Json> = run.out.lines().map(read).collect();
    assert_eq!(reports.len(), programs.len(), "{run:?}");
    reports
}

/// They may be told that their evaluation is not the task's, or that they are in no hurry to win.
#[track_caller]
fn assert_unaccused(game: &str, against: &str, positions: u32, programs: &[&str]) {
    let reports = reports(game, against, positions, programs);
    assert!(reports.iter().any(|report| report["blunders"] != 0));
    for report in reports {
        let is_no_bug = |cause: &&str| ["strength", "slow-win"].contains(cause);
        assert_eq!(report["illegal"], 0, "{report}");
        assert!(causes(&report).iter().all(is_no_bug), "{report}");
    }
}

/// Each case is a program, its cause, and some words of the advice.
#[track_caller]
fn assert_all_named(game: &str, against: &str, positions: u32, cases: &[(&str, &str, &str)]) {
    let programs = Vec::from_iter(cases.iter().map(|(program, ..)| *program));
    let reports = reports(game, against, positions, &programs);
    for (report, (program, cause, advice)) in reports.iter().zip(cases) {
        assert_named(report, cause, advice, program);
    }
}

#[test]
fn monte_carlo_gets_no_cause() {
    let programs = [
        "uct=100",
        "uct=100,seed=7,c=7,by-mean",
        "uct=40,remembers",
        "uct=60,takes-wins,order=shuffled",
        "playouts=5",
        "playouts=30,order=centre",
    ];
    for report in reports("classic", "perfect", 300, &programs) {
        assert_ne!(report["blunders"], 0);
        assert_eq!(causes(&report), [""; 0], "{report}");
    }
}

#[test]
fn sound_tic_tac_toe_is_not_accused() {
    let programs = [
        "depth=3,weights=1_0_0",
        "depth=3,weights=0_0_1,ties=last",
        "depth=3,weights=1_1_0,order=history",
        "depth=3,weights=0_1_1,ties=random,sooner",
        "depth=3,order=centre",
        "depth=3,weights=1_0_0,noise=3,remembers",
    ];
    assert_unaccused("classic", "minimax depth 3", 300, &programs);
}

#[test]
fn sound_connect_four_is_not_accused() {
    let programs = [
        "depth=2,weights=0_0_1",
        "depth=2,weights=1_0_0,order=reverse",
        "depth=2,weights=0_1_0,order=centre,sooner",
        "depth=2,weights=1_1_1,ties=random",
        "depth=2,weights=0_1_3,order=promising,nodes=100",
        "depth=2,ties=random,takes-wins",
        "depth=2,order=history",
        "uct=30",
    ];
    assert_unaccused("connect4", "alphabeta depth 2", 100, &programs);
}

#[test]
fn sound_othello_is_not_accused() {
    let programs = [
        "depth=3,weights=1_0_0",
        "depth=3,weights=1_0_0,free",
        "depth=3,weights=1_0_0,wins-first,ties=last",
        "depth=3,weights=1_5_1,order=columns",
        "depth=3,weights=0_0_1,ties=random",
        "depth=3,weights=0_9_1,wins-first,sooner,nodes=100",
        "playouts=3",
    ];
    assert_unaccused("othello 4x4", "alphabeta depth 3", 150, &programs);
}

#[test]
fn sound_checkers_is_not_accused() {
    let programs = [
        "depth=2,weights=1_0_0",
        "depth=2,weights=0_1_0,quiescence",
        "depth=2,weights=20_10_1,order=reverse",
        "depth=2,weights=2_1_0,ties=random,sooner",
        "depth=2,weights=10_5_0,noise=4,order=history",
    ];
    assert_unaccused("checkers", "alphabeta depth 2", 100, &programs);
}

#[test]
fn sound_kalah_is_not_accused() {
    let programs = [
        "depth=3,weights=1_0_0,free",
        "depth=3,weights=1_1_0,order=reverse",
        "depth=3,weights=4_1_1,wins-first",
        "depth=3,weights=2_0_1,ties=random,nodes=100",
        "uct=20",
    ];
    assert_unaccused("kalah", "alphabeta depth 3", 100, &programs);
}

#[test]
fn sound_nim_is_not_accused() {
    let programs = [
        "uct=100",
        "uct=300,by-mean",
        "playouts=10",
        "playouts=10,order=reverse",
    ];
    assert_unaccused("nim", "perfect", 100, &programs);
}

#[test]
fn an_evaluation_of_ones_own_is_not_taken_for_a_shallow_search() {
    let own = ["depth=2,weights=0_0_1"];
    let against = |standard: &str| reports("connect4", standard, 200, &own).remove(0);
    assert_eq!(against("any depth 2")["passed"], true);
    assert!(!causes(&against("alphabeta depth 2")).contains(&"shallow"));
    assert_named(&against("any depth 4"), "shallow", "depth 2", own[0]);
}

#[test]
fn bugs_in_connect_four_are_named() {
    let cases = [
        ("depth=3,bug=direction=3", "missing-line", "to the left"),
        (
            "depth=3,bug=direction=1,weights=0_1_1",
            "missing-line",
            "columns",
        ),
        ("depth=3,bug=from-below", "move-from-below", "last move"),
        (
            "depth=3,bug=from-below,order=reverse",
            "move-from-below",
            "last move",
        ),
        ("depth=3,bug=root-min,weights=1_0_1", "sign", "at the root"),
    ];
    assert_all_named("connect4 4x5", "minimax depth 3 strength 0", 500, &cases);
}

#[test]
fn a_pass_that_is_not_searched_is_named() {
    let cases = [
        (
            "depth=3,weights=1_0_0,bug=pass-stops,ties=last",
            "pass",
            "stops searching",
        ),
        (
            "depth=3,weights=1_0_0,bug=pass-loses",
            "pass",
            "counts a loss",
        ),
    ];
    assert_all_named("othello 4x4", "alphabeta depth 3", 500, &cases);
}

#[test]
#[ignore = "needs Python"]
fn a_rules_file_is_diagnosed_like_any_game() {
    let game = "tests/data/rules/tictactoe.py";
    let cases = [
        ("bug=root-min", "sign", "at the root"),
        ("bug=always-max", "sign", "the opponent's turns"),
        ("bug=draw-loses", "draw-as-loss", "a draw as a loss"),
        ("depth=2", "shallow", "depth 2"),
    ];
    assert_all_named(game, "perfect", 300, &cases);
    assert_unaccused(
        game,
        "perfect",
        300,
        &["uct=100", "playouts=10", "ties=random"],
    );
}
