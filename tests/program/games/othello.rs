//! Othello.

use std::{env, fs};

use serde_json::json;

use super::share_of_points;
use crate::harness::{Sandbox, check_cases, last, project, refusal, text};

/// After X's c1, O has no move, and X has c4.
const BEFORE_A_PASS: &str = "new othello 4x4; setup XO../..../..../XO.. X";

#[test]
fn every_reference_case() {
    check_cases(&project("tests/data/games/othello.jsonl"));
}

#[test]
fn the_smallest_board_is_worth_minus_ten() {
    assert_eq!(last("new othello 4x4; solve")["value"], -10);
}

#[test]
fn an_illegal_move_is_explained() {
    for (written, cause) in [
        ("a1", "a1 outflanks none of O's discs"),
        ("d4", "d4 is taken by O"),
        ("pass", "only when it has no move"),
        ("i9", "from a1 to h8"),
    ] {
        let message = refusal(&format!("new othello; {written}"));
        assert!(message.contains(cause), "{message}");
        assert!(message.contains("X can play d3, c4, f5 or e6"), "{message}");
    }
    assert!(refusal("new othello 6x8").contains("4x4, 6x6 or 8x8"));
}

#[test]
fn a_forced_pass_is_made_for_the_person_and_undone_with_their_move() {
    let start = format!("set computer none; {BEFORE_A_PASS}");
    assert!(text(&format!("{start}; c1")).contains("O has no move, and passes."));
    assert_eq!(
        last(&format!("{start}; c1"))["moves"],
        json!(["c1", "pass"])
    );
    assert_eq!(last(&format!("{start}; c1; undo"))["moves"], json!([]));
    let redone = last(&format!("{start}; c1; undo; redo"));
    assert_eq!(redone["moves"], json!(["c1", "pass"]));

    let against_x = last(&format!("{start}; set computer x; set ties first; go"));
    assert_eq!(against_x["moves"], json!(["c1", "pass", "c4"]));
}

#[test]
fn the_empty_cells_go_to_the_winner() {
    let start = format!("set computer none; {BEFORE_A_PASS}");
    assert_eq!(last(&format!("{start}; solve"))["value"], 16);
    let end = last(&format!("{start}; c1; c4"));
    assert_eq!(end["result"], "X");
    assert_eq!(end["score"], json!({"X": 16, "O": 0}));
}

#[test]
fn a_transcript_or_a_script_may_leave_passes_out() {
    let whole = json!(["c1", "pass", "c4"]);
    for line in ["c1c4", "C1 C4", "c1 pass c4", "1. c1 -- 2. c4", "c1pac4"] {
        let answer = last(&format!("{BEFORE_A_PASS}; line {line}"));
        assert_eq!(answer["moves"], whole, "{line}");
    }
    for moves in [
        json!("c1c4"),
        json!(["c1", "c4"]),
        json!(["c1", {"move": "c4", "player": "X"}]),
        json!(["c1", {"move": "pass", "player": "O"}, "c4"]),
    ] {
        let sandbox = Sandbox::new();
        let script =
            json!({"game": "othello 4x4", "start": "XO../..../..../XO.. X", "moves": moves});
        sandbox.write("game.json", script.to_string());
        assert_eq!(sandbox.last("load game")["moves"], whole, "{moves}");
    }
}

#[test]
fn a_board_is_read_in_one_word_and_as_it_is_printed() {
    let played = last("set computer none; new othello; f5");
    let one_word = format!("{0}---OX------XXX--{0}", "-".repeat(24));
    let shown = text("set computer none; new othello; f5");
    let printed = shown
        .lines()
        .skip(shown.lines().count() - 9)
        .collect::<Vec<_>>()
        .join("\n");
    for board in [format!("{one_word} O"), one_word, format!("\n{printed}\n")] {
        let set_up = last(&format!("set computer none; new othello; setup {board}"));
        assert_eq!(set_up["board"], played["board"], "{board}");
        assert_eq!(set_up["to_move"], "O", "{board}");
    }
    let smaller = refusal("new othello; setup ..../.OX./.XO./....");
    assert!(smaller.contains("`new othello 4x4`"), "{smaller}");
}

/// ```text
///   X O . .
///   . O X .
///   . X O .
///   . . . .
/// ```
#[test]
fn each_term_counts_what_it_says() {
    let start = "set computer none; new othello 4x4; setup XO../.OX./.XO./.... X";
    for (term, of_x, of_o) in [
        ("score", 3, 3),
        ("mobility", 5, 5),
        ("corners", 1, 0),
        ("frontier", 3, 3),
        ("risky", 2, 1),
        ("turn", 1, 0),
    ] {
        let formula = format!("100*my.{term} + their.{term}");
        let answer = last(&format!("{start}; set strength {formula}; show strength"));
        assert_eq!(answer["strength"], 100 * of_x + of_o, "{term}");
    }
}

#[test]
#[ignore = "plays 200 games"]
fn improved_takes_three_quarters_of_the_points_from_basic() {
    assert!(share_of_points("othello") >= 0.75);
}

/// The French federation's problems are not ours to ship. Set `PLYWISE_FFO` to their `fforum-40-59.obf`.
#[test]
#[ignore = "needs a file of problems, and takes half a minute"]
fn ffo_40_to_44() {
    let path = env::var_os("PLYWISE_FFO").expect("set PLYWISE_FFO to the file of problems");
    let problems = fs::read_to_string(path).unwrap();
    let mut values = Vec::new();
    for problem in problems.lines().take(5) {
        let (board, _) = problem.split_once(';').unwrap();
        let solved = last(&format!(
            "set computer none; new othello; setup {board}; solve"
        ));
        values.push(solved["value"].clone());
    }
    assert_eq!(values, [38, 0, 6, -12, -14]);
}

#[test]
fn the_opening_is_refused_by_the_solver_at_once() {
    let message = refusal("new othello; solve");
    assert!(message.contains("60 empty cells"), "{message}");
}

#[test]
fn a_game_that_accuracy_prints_can_be_pasted() {
    let report = text("new othello 4x4; accuracy");
    let mut lines = report.lines().map(str::trim);
    let game = lines.find(|line| line.starts_with("set computer none; new; "));
    let end = last(&format!("new othello 4x4; {}", game.unwrap()));
    assert!(!end["result"].is_null(), "{end}");
}
