//! A pass means a pass, whatever a program remembers.

use std::process::Command;

use super::players::{CARELESS, HOMEWORK, STUDENT, causes, report, run};
use crate::harness::Run;

fn last_answer(switches: &str, lines: &[&str]) -> String {
    let mut command = Command::new(&*CARELESS);
    command.args(switches.split(' '));
    let answers = Run::with_input(command, lines.join("\n") + "\n").out;
    answers.lines().last().unwrap().to_owned()
}

#[test]
fn a_stale_table_fails_and_a_short_run_brings_the_failure_back() {
    for style in ["order=012345678", "order=876543210", "order=402681357"] {
        let switches = format!("bounds-in-table prunes {style}");
        let report = report(&[], &CARELESS, &switches);
        assert_eq!(report["passed"], false);
        assert_eq!(report["positions"], 4520);
        assert_eq!(causes(&report), ["stale-table"], "{style}");

        let lines = report["run"].as_array().unwrap().iter();
        let lines: Vec<&str> = lines.map(|line| line.as_str().unwrap()).collect();
        assert!((2..=5).contains(&lines.len()));
        let alone = last_answer(&switches, &lines[lines.len() - 1..]);
        assert_ne!(last_answer(&switches, &lines), alone);
    }
    let text = run(&[], &CARELESS, "bounds-in-table prunes").out;
    assert!(
        text.contains("type these lines") && text.lines().count() <= 23,
        "{text}"
    );
}

#[test]
fn a_table_that_forgets_the_depth_fails_in_a_sampled_game() {
    let options = [
        "--game",
        "scoring",
        "--positions",
        "40",
        "--against",
        "average depth 3",
    ];
    let report = report(&options, &HOMEWORK, "depth=3 table");
    assert_eq!(report["positions"], 40);
    assert_eq!(causes(&report), ["stale-table"]);
}

#[test]
fn a_sound_table_passes() {
    assert_eq!(report(&[], &CARELESS, "sound-table")["passed"], true);
}

#[test]
fn seeded_chance_is_not_taken_for_a_stale_table() {
    for switches in ["slips=1", "slips=15", "slips=30", "depth=2 ties=random"] {
        let report = report(&["--positions", "1500"], &STUDENT, switches);
        assert_eq!(report["passed"], false);
        assert!(!causes(&report).contains(&"stale-table"), "{switches}");
    }
}
