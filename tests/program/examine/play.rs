//! `plywise play`: a program as the computer.

use serde_json::json;

use super::players::{STUDENT, UNRULY, words};
use crate::harness::{CTRL_C, Run, Sandbox, Terminal};

fn arguments<'a>(options: &[&'a str], program: &[&'a str]) -> Vec<&'a str> {
    [&["play", "--game", "classic"], options, &["--"], program].concat()
}

fn play(options: &[&str], program: &[&str], commands: &str) -> Run {
    Sandbox::new().pipe(&arguments(options, program), commands)
}

#[test]
fn the_program_replies_and_the_game_is_reviewed() {
    let answers = play(
        &["--json"],
        &[&UNRULY, "orderly"],
        "b2\nc3\nundo\nc1\na3\nreview",
    )
    .json();
    assert_eq!(answers[1]["moves"], json!(["b2", "a1", "c3", "b1"]));
    assert_eq!(answers[4]["moves"], json!(["b2", "a1", "c1", "b1", "a3"]));
    assert!(answers[5].to_string().contains("a3"), "{}", answers[5]);
}

#[test]
fn a_game_against_a_program_is_saved_and_recorded() {
    let sandbox = Sandbox::new();
    let commands = "record lesson\nb2\ngo\nrecord stop\nsave game";
    let run = sandbox.pipe(&arguments(&[], &[&UNRULY, "orderly"]), commands);
    assert!(run.out.contains("O (program) plays a1"), "{run:?}");
    for file in ["game", "lesson"] {
        let replayed = sandbox.last(&format!("load {file}"));
        assert_eq!(replayed["moves"], json!(["b2", "a1", "b1"]));
    }
}

#[test]
fn a_failure_of_the_program_names_its_cause_and_keeps_the_game() {
    for (program, phrase) in [
        (
            &[&**UNRULY, "gibberish"][..],
            "answered `banana` to `.../.X./... O`",
        ),
        (&[&UNRULY, "quits"], "starting as quits"),
        (&[&UNRULY, "floods-stderr"], "no answer in 1 s"),
    ] {
        let run = play(&["--move-time", "1"], program, "b2");
        let message = words(&run.err);
        assert!(
            message.contains(phrase) && message.contains("still O's turn"),
            "{message}"
        );
        assert_eq!(run.status, 1);
    }
    assert!(
        play(&[], &["no-such-player"], "")
            .err
            .contains("was not found")
    );
}

#[test]
fn ctrl_c_stops_a_program_that_thinks_for_ever() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &arguments(&[], &[&UNRULY, "floods-stderr"]), &[]);
    terminal
        .enter("b2")
        .see("Ctrl-C stops")
        .press(CTRL_C)
        .see("Stopped by Ctrl-C");
    terminal.enter("undo").see("Took back b2");
}

#[test]
fn the_program_plays_on_the_clickable_board() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &arguments(&["--tui"], &[&STUDENT]), &[]);
    terminal.click_cell("b2").see("O (program) plays a1");
    terminal.click_cell("b1").see("O (program) plays b3");
    terminal.see("Review the game").press("w").see("b3");
    terminal.until("the review", |screen| {
        !screen.contents().contains("Review the game")
    });
}
