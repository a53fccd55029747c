//! What a recording keeps, and how its file is written.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::harness::{Sandbox, files_in};

#[test]
fn a_recording_means_the_same_under_any_numbering() {
    for game in ["classic", "connect4"] {
        for numbering in ["default", "0", "numpad"] {
            let sandbox = Sandbox::new();
            let mut commands = format!("new {game}; depth 2; numbering {numbering}; 1; record r");
            for command in [
                "show tree 1 from 6",
                "why 6",
                "show strength 6",
                "6",
                "reset",
                "undo",
                "show tree from 6",
                "line 6",
            ] {
                commands += &format!("; {command}; check");
            }
            let taught = sandbox.last(&format!("{commands}; variations"));
            for viewers in ["0", "1", "numpad"] {
                let seen = sandbox.last(&format!("numbering {viewers}; replay r; variations"));
                assert_eq!(seen, taught, "{game} {numbering} {viewers}");
            }
        }
    }
    let sandbox = Sandbox::new();
    sandbox.answers("new classic; numbering 0; record r; show tree 1 from 5");
    assert!(sandbox.read("r.json").contains("show tree 1 from c2"));
}

#[test]
fn a_command_that_is_left_out_says_so() {
    let run = Sandbox::new().pipe(&[], "record r; hint; quiz; skip; export t.svg; note Fine.");
    assert_eq!(run.status, 0);
    assert_eq!(run.err.lines().count(), 2, "{}", run.err);
    assert!(run.err.starts_with("`quiz` is left out of the recording"));
    assert!(run.err.contains("`export` is left out"));
}

#[test]
fn a_recording_starts_with_every_line_and_note() {
    let sandbox = Sandbox::new();
    let game = "line b2 a1; note Weak.; goto 1; line c3 d4; goto 0; line a4; variation 2; undo 1";
    sandbox.answers(&format!(
        "{game}; record r; line a2; note New.; save taught"
    ));
    sandbox.answers("load r; save seen");
    assert_eq!(sandbox.read("seen.json"), sandbox.read("taught.json"));
}

#[test]
fn the_file_is_whole_after_steps_are_edited_and_dropped() {
    let sandbox = Sandbox::new();
    sandbox.answers("record r; show; hint; note N.; check; b2; record drop");
    let lesson: Value = serde_json::from_str(&sandbox.read("r.json")).unwrap();
    assert_eq!(lesson["moves"].as_array().unwrap().len(), 2);
    assert_eq!(lesson["moves"][1]["note"], json!("N."));
    assert!(sandbox.read("r.json").ends_with("}\n"));
}

#[test]
fn temporary_files_that_no_program_holds_are_cleared_away() {
    let sandbox = Sandbox::new();
    for name in [".plywise-left.tmp", ".plywise-busy.tmp", ".plywiseconfig"] {
        sandbox.write(name, "{");
    }
    let busy = File::open(sandbox.path(".plywise-busy.tmp")).unwrap();
    busy.lock().unwrap();
    sandbox.answers("save f");
    assert!(!fs::exists(sandbox.path(".plywise-left.tmp")).unwrap());
    assert_eq!(files_in(&sandbox.path("")).len(), 3);
}
