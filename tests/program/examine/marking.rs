//! What passes, what is reported, and what becomes of programs that misbehave.

use std::path::{Path, PathBuf};

use super::players::{STUDENT, UNRULY, report, run, words};
use crate::harness::{Run, Sandbox, files_in};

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
    assert!(passes(&["--min", "95"], "depth=4"));
    assert!(!passes(&["--min", "99.5"], "depth=4"));
    assert!(!passes(&["--min", "70"], "starts-at-loss"));
    assert!(passes(&["--side", "o"], "always-o"));
    assert!(!passes(&["--side", "x"], "always-o"));
}

#[test]
fn no_one_passes_a_test_that_chance_could_pass() {
    for (options, cure) in [
        (["--min", "50"], "--min 61"),
        (["--positions", "3"], "--positions "),
        (["--against", "random"], "--against perfect"),
    ] {
        let marks = report(&options, &STUDENT, "");
        assert_eq!(marks["right"], marks["positions"]);
        assert_eq!(marks["passed"], false);
        let refusal = marks["refusal"].as_str().unwrap();
        assert!(refusal.contains(cure), "{refusal}");
    }
    assert_eq!(report(&["--min", "61"], &STUDENT, "")["passed"], true);
}

#[test]
fn the_marks_show_how_far_a_program_sees() {
    let against = |depth: &str| {
        report(
            &["--positions", "200", "--against", depth],
            &STUDENT,
            "depth=2",
        )
    };
    assert_eq!(against("any depth 2")["passed"], true);
    let marks = against("any depth 4");
    assert_eq!(marks["against"], "any depth 4");
    for at_depth in marks["by_depth"].as_array().unwrap() {
        assert_eq!(at_depth["positions"], 50);
        assert_eq!(
            at_depth["right"] == 50,
            at_depth["depth"].as_u64() <= Some(2)
        );
    }
    let random = report(&[], &STUDENT, "random");
    let [percent, by_chance] =
        ["percent", "by_chance"].map(|field| random[field].as_f64().unwrap());
    assert!((percent - by_chance).abs() < 3.0, "{percent} {by_chance}");
}

#[test]
fn a_failure_on_one_position_costs_only_that() {
    for (habit, phrase) in [
        ("crashes-once", "It lost 1 position"),
        ("hangs-once", "no answer in 2 s"),
        ("debugs-once", "more than one line"),
        ("breaks-once", "1 illegal move"),
    ] {
        let options = ["--game", "nim 3 4 5", "--min", "99", "--move-time", "2"];
        let text = words(&run(&options, &UNRULY, habit).out);
        assert!(
            text.contains("All 230 positions") && text.contains("229 right"),
            "{habit}: {text}"
        );
        assert!(
            text.contains("Passed") && text.contains(phrase),
            "{habit}: {text}"
        );
    }
    let row = run(&["--game", "nim 3 4 5", "--csv"], &UNRULY, "crashes-once").out;
    assert!(
        row.contains("failed with `IndexError: no heap d` on `1 2 2 X`"),
        "{row}"
    );
}

#[test]
fn bad_arguments_exit_with_2() {
    for options in [
        ["--min", "101"],
        ["--positions", "0"],
        ["--move-time", "nan"],
        ["--game", "9x9"],
        ["--against", "?"],
        ["--against", "any"],
        ["--against", "any depth 2 strength open"],
        ["--each", "no-placeholder.py"],
    ] {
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

/// What `--save` writes besides the report.
fn cases_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = files_in(folder);
    files.retain(|file| !file.ends_with("report.txt"));
    files
}

#[test]
fn saved_failures_replay() {
    for switches in ["depth=2", "starts-at-loss", "from-0", ""] {
        let sandbox = Sandbox::new();
        let folder = sandbox.path("week 9");
        let report = report(&["--save", folder.to_str().unwrap()], &STUDENT, switches);
        let files = cases_in(&folder);
        assert_eq!(files.len(), report["examples"].as_array().unwrap().len());
        let mut replay = sandbox.command(&["replay"]);
        replay.args(files);
        let replay = Run::of(replay);
        assert_eq!(replay.status, 0, "{replay:?}");
    }
}

#[test]
fn saving_leaves_no_failures_from_an_earlier_run() {
    let sandbox = Sandbox::new();
    let folder = sandbox.path("feedback");
    let save = |program: &str, switches: &str| {
        let options = [
            "--positions",
            "300",
            "--force",
            "--save",
            folder.to_str().unwrap(),
        ];
        report(&options, program, switches);
        cases_in(&folder).len()
    };
    assert_eq!(save(&STUDENT, "random"), 20);
    sandbox.write("feedback/failure-notes.json", "mine");
    assert_eq!(save(&STUDENT, "depth-scores"), 1);
    assert_eq!(save(&STUDENT, "random"), 21);
    assert_eq!(save("no-such-program", ""), 21);
    assert_eq!(save(&UNRULY, "quits"), 21);
    assert_eq!(sandbox.read("feedback/failure-notes.json"), "mine");
}

#[test]
fn a_pass_names_no_likely_cause() {
    for (options, switches) in [
        (&[][..], ""),
        (&["--min", "90"], "depth=4"),
        (&["--each", "numbers"], "{}"),
    ] {
        let run = run(options, &STUDENT, switches);
        assert_eq!(run.status, 0);
        assert!(!run.out.contains("Likely cause"), "{}", run.out);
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
        ("quits", "the cs50 or weiss adapter"),
        ("crashes", "given up on after 10"),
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
    assert_eq!(late["answered"], 7);
    assert_eq!(late["stderr"], "starting as hangs\n");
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

    // Under `nohup` a child would go on ignoring HUP. A signal that is handled here is fatal to it.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
    let ends = ["orderly", "crashes", "hangs", "lingers"].map(|habit| (habit, None));
    let stops = [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL]
        .map(|signal| ("hangs", Some(signal)));
    for (habit, signal) in ends.into_iter().chain(stops) {
        let sandbox = Sandbox::new();
        let lock: String = sandbox.path("lock").to_str().unwrap().to_owned();
        let options = [
            "--positions",
            "10",
            "--move-time",
            if signal.is_some() { "100" } else { "2" },
        ];
        let mut command = super::players::command(&sandbox, &options, &UNRULY, &[habit, &lock]);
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
