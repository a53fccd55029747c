//! Each common bug is named, whatever else the program does.

use super::players::{
    PYTHON, SAMPLE, STUDENT, assert_named, assert_named_in_every_style, causes, report,
};

#[test]
#[ignore = "takes ten seconds or more without a release build"]
fn mixed_up_signs_are_named() {
    assert_named_in_every_style(&[
        ("root-min", "sign", "minimises at the root"),
        ("always-max", "sign", "maximises on the opponent's turns"),
        ("always-min", "sign", "minimises on its later turns"),
        ("swapped-levels", "sign", "later turns and maximises"),
        ("moves-twice", "sign", "moved again"),
        ("no-negation", "sign", "negation"),
        ("scores-for-x", "one-side", "right as X"),
        ("always-o", "one-side", "right as O"),
    ]);
}

#[test]
fn faults_of_writing_are_named_and_do_not_hide_others() {
    assert_named_in_every_style(&[
        ("swapped", "row-column", "row first"),
        ("from-0", "numbering", "--numbering 0"),
    ]);
    // A sample holds no lost positions, since no move is wrong in them.
    let in_full = report(&[], &STUDENT, "starts-at-loss");
    assert_named(&in_full, "lost-default", "every move loses", "in full");
    assert_named(
        &report(&["--numbering", "0"], &STUDENT, "pairs"),
        "numbering",
        "--numbering 1",
        "from 1",
    );
    assert_eq!(
        report(&["--numbering", "0"], &STUDENT, "pairs from-0")["passed"],
        true
    );
    let all_three = report(&[], &STUDENT, "pairs from-0 swapped no-diagonals");
    assert_eq!(
        causes(&all_three),
        ["numbering", "row-column", "missing-line"]
    );
}

#[test]
fn faults_of_pruning_are_named() {
    assert_named_in_every_style(&[
        ("fail-soft ties=last", "bound-as-tie", "not >="),
        ("fail-hard ties=last", "fixed-order", "first free cell"),
    ]);
    for switches in [
        "fail-soft ties=random",
        "fail-hard ties=random",
        "fail-soft ties=random reflexes",
    ] {
        assert_named(
            &report(&[], &STUDENT, switches),
            "bound-as-tie",
            "",
            switches,
        );
    }
}

#[test]
fn faults_at_the_end_of_a_game_are_named() {
    assert_named_in_every_style(&[
        ("no-line=1", "missing-line", "a2 b2 c2"),
        ("no-line=7 random-opening", "missing-line", "c1 b2 a3"),
        ("no-diagonals", "missing-line", "the diagonals"),
        ("full-first", "full-board-draw", "then for a full board"),
    ]);
}

#[test]
#[ignore = "takes ten seconds or more without a release build"]
fn the_greatest_depth_that_fits_is_named() {
    assert_named_in_every_style(&[
        ("depth=1", "shallow", "depth 1"),
        ("depth=2 open-lines", "shallow", "depth 2"),
        ("random reflexes", "shallow", "depth 2"),
        ("depth=1 reflexes", "shallow", "no search yet"),
        ("depth=3", "shallow", "depth 3"),
        ("depth=4 open-lines", "shallow", "depth 4"),
        ("depth=5", "shallow", "depth 5"),
    ]);
}

#[test]
#[ignore = "takes ten seconds or more without a release build"]
fn each_kind_of_averaging_is_named() {
    assert_named_in_every_style(&[
        ("mean-replies", "averaging", "replies"),
        ("mean-both", "averaging", "both sides"),
        ("mean-both depth=4", "averaging", "to depth 4"),
        ("mean-leaves", "averaging", "leaves"),
    ]);
}

#[test]
fn sound_programs_pass_and_random_ones_get_no_cause() {
    let flawless = report(&[], &STUDENT, "depth-scores ties=random");
    for (field, count) in [
        ("positions", 4520),
        ("illegal", 0),
        ("blunders", 0),
        ("missed_wins", 0),
    ] {
        assert_eq!(flawless[field], count);
    }
    let slow = report(&[], &STUDENT, "");
    assert_eq!(slow["passed"], true);
    assert_eq!(causes(&slow), vec!["slow-win"]);
    for report in [
        flawless,
        report(&[], &STUDENT, "random"),
        report(&[], &STUDENT, "slips=5"),
    ] {
        assert_eq!(causes(&report), [""; 0]);
    }
}

#[test]
fn larger_games_are_sampled_and_diagnosed() {
    let options = ["--game", "3x4 k3", "--positions", "400"];
    assert_named(
        &report(&options, &STUDENT, "swapped pairs"),
        "row-column",
        "",
        "oblong",
    );
    assert_named(
        &report(&options, &STUDENT, "no-diagonals"),
        "missing-line",
        "the diagonals",
        "oblong",
    );
    let report = report(
        &["--game", "5x5 k4", "--positions", "200"],
        &STUDENT,
        "k=4 depth=2",
    );
    assert_eq!(report["positions"], 200);
    assert_named(&report, "shallow", "depth 2", "5x5");
}

#[test]
#[ignore = "needs Python"]
fn python_players_are_diagnosed() {
    let negamax = |bug: &str| {
        let seconds = if bug == "no-flush" { "10" } else { "60" };
        report(
            &["--move-time", seconds, SAMPLE[0], SAMPLE[1]],
            PYTHON,
            &format!("tests/players/negamax.py {bug}"),
        )
    };
    for (bug, cause, advice) in [
        ("no-minus", "sign", "at the root"),
        ("no-colour", "sign", "negation"),
        ("forgotten-line", "missing-line", "c1 b2 a3"),
        ("full-first", "full-board-draw", ""),
        ("three-plies", "shallow", "depth 3"),
    ] {
        assert_named(&negamax(bug), cause, advice, bug);
    }
    let in_full = report(&[], PYTHON, "tests/players/negamax.py none-when-lost");
    assert_named(&in_full, "lost-default", "`None`", "in full");
    assert_eq!(causes(&negamax("none")), [""; 0]);
    assert!(
        negamax("no-flush")["error"]
            .as_str()
            .unwrap()
            .contains("flush=True")
    );

    let homework = |against: &str, depth: u32| {
        let options = [
            "--game",
            "scoring",
            "--numbering",
            "0",
            "--positions",
            "200",
            "--against",
            against,
        ];
        report(
            &options,
            PYTHON,
            &format!("tests/players/averaging.py {depth}"),
        )
    };
    assert_eq!(homework("average depth 2", 2)["passed"], true);
    assert_named(
        &homework("average depth 2", 1),
        "shallow",
        "depth 1",
        "one ply",
    );
    assert_named(
        &homework("perfect", 2),
        "averaging",
        r#"--against "average depth 2""#,
        "homework",
    );
}
