//! Kalah.

use serde_json::json;

use super::share_of_points;
use crate::harness::{Sandbox, check_cases, last, project};

#[test]
fn every_reference_case() {
    check_cases(&project("tests/data/games/kalah.jsonl"));
}

#[test]
fn the_rules_of_sowing() {
    for (board, pit, after, to_move) in [
        // A last seed in the store gives another turn.
        ("1 2 1 0/1 1 1 0", 2, "1 0 2 1/1 1 1 0", json!("X")),
        // Sowing skips the other side's store.
        ("1 1 5 0/1 1 1 0", 3, "2 1 0 1/2 2 2 0", json!("O")),
        // A lone last seed takes the seeds opposite, but only if there are any.
        ("1 0 1 0/1 4 1 0", 1, "0 0 1 5/1 0 1 0", json!("O")),
        ("1 0 1 0/1 0 1 0", 1, "0 1 1 0/1 0 1 0", json!("O")),
        // An empty row ends the game, and the other side keeps its own.
        ("0 0 1 3/2 0 1 0", 3, "0 0 0 4/0 0 0 3", json!(null)),
    ] {
        let state = last(&format!("new kalah 3 2; setup {board} x; line {pit}"));
        assert_eq!(
            (&state["board"], &state["to_move"]),
            (&json!(after), &to_move)
        );
    }
}

#[test]
fn a_size_or_a_board_that_does_not_fit_is_refused() {
    for (commands, cause) in [
        ("new kalah 9 4", "1 to 8 pits"),
        ("new kalah 6", "the seeds in each pit"),
        ("new kalah; setup 1 2 3/4 5 6", "new kalah PITS SEEDS"),
        ("new kalah 1 1; setup 100 0/100 0", "128 seeds"),
        ("new kalah; line 3 3", "Play 1, 2, 4, 5 or 6"),
    ] {
        let run = Sandbox::new().run(&["-c", commands]);
        assert!(run.err.contains(cause), "{commands}: {}", run.err);
    }
}

#[test]
fn improved_clearly_beats_basic() {
    assert!(share_of_points("kalah") > 0.65);
}

#[test]
fn a_review_of_a_small_board_is_proved() {
    let review = last("new kalah 4 3; line 4 1 3 3 2; review 5");
    assert_eq!(review["moves"][0]["proved"], true, "{review}");
    assert!(review["moves"][0]["better"].is_null(), "{review}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_is_examined_on_endings() {
    let sandbox = Sandbox::new();
    let first_pit = "import sys
for line in sys.stdin:
    row = line.split('/')[line.split()[-1] == 'O'].split()
    print(next(pit for pit in range(1, 7) if row[pit - 1] != '0'), flush=True)
";
    sandbox.write("player.py", first_pit);
    let arguments = "--json examine --game kalah --positions 50 -- python3 player.py";
    let run = sandbox.run(&Vec::from_iter(arguments.split(' ')));
    assert_eq!(run.json()[0]["positions"], 50, "{}", run.err);
    assert_eq!(run.status, 1);
}
