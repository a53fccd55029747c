//! `plywise examine`, run as a teacher would run it, on the players in `tests/players`.

mod players;

use crate::harness::{Run, Sandbox, files_in, read_project};
use players::*;

#[test]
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
        ("starts-at-loss", "lost-default", "every move loses"),
    ]);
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
        ("no-diagonals", "missing-line", "both diagonals"),
        ("full-first", "full-board-draw", "full board"),
    ]);
}

#[test]
fn the_greatest_depth_that_fits_is_named() {
    assert_named_in_every_style(&[
        ("depth=1", "shallow", "depth 1"),
        ("depth=2 open-lines", "shallow", "depth 2"),
        ("random reflexes", "shallow", "depth 2"),
        ("depth=3", "shallow", "depth 3"),
        ("depth=4 open-lines", "shallow", "depth 4"),
        ("depth=5", "shallow", "depth 5"),
    ]);
}

#[test]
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
    assert_eq!(
        (&slow["passed"], causes(&slow)),
        (&true.into(), vec!["slow-win"])
    );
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
fn the_task_decides_what_passes() {
    let passes =
        |options: &[&str], switches: &str| report(options, &STUDENT, switches)["passed"] == true;
    assert!(passes(
        &["--against", "average depth full"],
        "mean-both ties=last"
    ));
    assert!(!passes(&["--against", "average depth full"], ""));
    assert_eq!(
        report(&["--against", "random"], &STUDENT, "random")["missed_wins"],
        0
    );
    assert!(passes(&["--min", "95"], "depth=4") && !passes(&["--min", "99.5"], "depth=4"));
    assert!(!passes(&["--min", "0"], "starts-at-loss"));
    assert!(passes(&["--side", "o"], "always-o") && !passes(&["--side", "x"], "always-o"));
}

#[test]
fn bad_arguments_exit_with_2() {
    let cases = [
        ["--min", "101"],
        ["--positions", "0"],
        ["--move-time", "nan"],
        ["--game", "9x9"],
        ["--against", "?"],
    ];
    for options in cases.into_iter().chain([["--each", "no-placeholder.py"]]) {
        assert_eq!(run(&options, "unused", "").status, 2, "{options:?}");
    }
}

#[test]
fn a_report_fits_one_screen() {
    for switches in [
        "always-min depth-scores",
        "from-0 pairs",
        "scores-for-x",
        "starts-at-loss",
        "random",
        "",
    ] {
        let text = run(&[], &STUDENT, switches).out;
        assert!(text.contains("The simplest cases"), "{text}");
        assert!(
            text.lines().count() <= 23 && text.lines().all(|line| line.chars().count() < 80),
            "{text}"
        );
    }
}

#[test]
fn the_manuals_report_is_real() {
    let report = run(&[], &STUDENT, "fail-soft ties=last").out;
    assert!(
        read_project("docs/teachers.md").contains(&format!("```text\n{report}```")),
        "{report}"
    );
}

#[test]
fn saved_failures_replay() {
    for switches in ["depth=2", "starts-at-loss", "from-0", ""] {
        let sandbox = Sandbox::new();
        let folder = sandbox.path("week 9");
        let report = report(&["--save", folder.to_str().unwrap()], &STUDENT, switches);
        let files = files_in(&folder);
        assert_eq!(files.len(), report["examples"].as_array().unwrap().len());
        let mut replay = sandbox.command(&["replay"]);
        replay.args(files);
        let replay = Run::of(replay);
        assert_eq!(replay.status, 0, "{replay:?}");
    }
}

#[test]
fn a_class_gets_a_row_to_a_student() {
    let output = run(
        &["--csv", "--each", "depth=2", "=1+1", "depth-scores"],
        &STUDENT,
        "{}",
    );
    let text = output.out;
    let rows: Vec<&str> = text.lines().collect();
    assert_eq!(rows[1], "depth=2,false,4520,4238,93.76,0,282,0,shallow,");
    assert!(
        !rows[2].starts_with('='),
        "a spreadsheet would run {}",
        rows[2]
    );
    assert_eq!(rows[3..], ["depth-scores,true,4520,4520,100.00,0,0,0,,"]);
    assert_eq!(output.status, 1);

    let text: String = words(&run(&["--each", "crashes", "\x1b[2J", "prompts"], &UNRULY, "{}").out);
    assert!(
        text.contains("fixed-order prompts failed not marked: prints a prompt"),
        "{text}"
    );
    assert!(!text.contains('\x1b'));
}

#[test]
fn an_unruly_program_gets_a_report_with_its_standard_error() {
    for (habit, phrase) in [
        ("crashes", "index 9 is out of range"),
        ("quits", "with no answer to"),
        ("hangs", "after 7 answers"),
        ("floods-stderr", "no answer in 2 s"),
        ("unflushed", "flush"),
        ("prompts", "prompt"),
        ("banner", "`Welcome to tic-tac-toe`"),
        ("debugs-before", "more than one line"),
        ("debugs-after", "`549946`"),
        ("debugs-late", "`cache hit`"),
        ("floods-lines", "more than one line"),
        ("floods-one-line", "flooded"),
    ] {
        let output = run(&["--move-time", "2"], &UNRULY, habit);
        let text: String = words(&output.err);
        assert!(
            text.contains(phrase) && text.contains(&format!("starting as {habit}")),
            "{habit}: {text}"
        );
        assert!(text.len() < 2000 && !text.contains('\x1b'));
        assert_eq!(output.status, 1);
    }
    let late = report(&["--timeout", "2", "--positions", "20"], &UNRULY, "hangs");
    assert_eq!(
        (&late["answered"], &late["stderr"]),
        (&7.into(), &"starting as hangs\n".into())
    );
    let missing = report(&[], "no-such-player", "");
    assert!(
        missing["error"]
            .as_str()
            .unwrap()
            .contains("`no-such-player` was not found")
    );
}

#[test]
fn an_odd_but_orderly_program_is_marked() {
    let marks = |habit: &str| report(&["--positions", "100"], &UNRULY, habit);
    for habit in ["one-answer", "windows", "lingers"] {
        assert_eq!(marks(habit), marks("orderly"));
    }
    assert_eq!(marks("gibberish")["illegal"], 100);
}

/// The program's child holds the lock for a minute, and leaves a file if it lives that long.
#[cfg(unix)]
#[test]
fn nothing_is_left_running() {
    use std::fs;

    use rustix::process::{Pid, Signal, kill_process};

    let ends = ["orderly", "crashes", "hangs", "lingers"].map(|habit| (habit, None));
    let stops = [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL]
        .map(|signal| ("hangs", Some(signal)));
    for (habit, signal) in ends.into_iter().chain(stops) {
        let sandbox = Sandbox::new();
        let lock: String = sandbox.path("lock").to_str().unwrap().to_owned();
        let options = [
            "--positions",
            "20",
            "--move-time",
            if signal.is_some() { "100" } else { "2" },
        ];
        let mut command = command(&sandbox, &options, &UNRULY, &[habit, &lock]);
        let plywise = command
            .stdout(std::process::Stdio::piped())
            .stderr(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        if let Some(signal) = signal {
            while !fs::exists(format!("{lock}.held")).unwrap() {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            kill_process(Pid::from_child(&plywise), signal).unwrap();
        }
        assert!(!plywise.wait_with_output().unwrap().status.success());
        fs::File::open(&lock).unwrap().lock().unwrap();
        assert!(
            !fs::exists(format!("{lock}.outlived")).unwrap(),
            "{habit} {signal:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn python_players_are_diagnosed() {
    let negamax = |bug: &str| {
        report(
            &["--move-time", "3"],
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
        ("none-when-lost", "lost-default", "`None`"),
    ] {
        assert_named(&negamax(bug), cause, advice, bug);
    }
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

#[test]
#[ignore = "needs Python"]
fn the_python_starter_takes_the_first_empty_cell() {
    assert_named(
        &report(&[], PYTHON, "scripts/players/player.py"),
        "fixed-order",
        "a1 b1 c1 a2",
        "Python",
    );
}

#[test]
#[ignore = "needs Java"]
fn the_java_starter_takes_the_first_empty_cell() {
    let report = report(
        &["--move-time", "60"],
        "java",
        "scripts/players/Player.java",
    );
    assert_named(&report, "fixed-order", "a1 b1 c1 a2", "Java");
}
