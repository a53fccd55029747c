//! Connect Four.

use serde_json::{Value, json};

use crate::harness::{Sandbox, assert_answer, check_cases, last, project, refusal, text};

/// X has a forced win at the end, which each side had thrown away once before.
const GAME: &str = "444443555533113352";

fn after(commands: &str) -> String {
    format!("set computer none; new connect4; {commands}")
}

fn each_ply(plies: &Value, field: &str) -> Value {
    let plies = plies.as_array().unwrap();
    plies.iter().map(|ply| ply[field].clone()).collect()
}

fn value_of_the_empty_board(size: &str) -> i64 {
    let answer = last(&format!("new connect4 {size}; solve"));
    answer["value"].as_i64().unwrap()
}

#[test]
fn every_reference_case() {
    check_cases(&project("tests/data/games/connect4.jsonl"));
}

/// The positions are from Böck, arXiv 2507.05267.
#[test]
fn sequences_and_positions_by_ply() {
    let plies = &last(&after("count 8"))["plies"];
    let sequences = [7, 49, 343, 2401, 16_807, 117_649, 823_536, 5_673_234];
    let positions = [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275];
    assert_eq!(each_ply(plies, "sequences"), json!(sequences));
    assert_eq!(each_ply(plies, "positions"), json!(positions));
}

/// These figures, and the results by size, are Tromp's.
#[test]
fn all_positions_of_4x4() {
    assert_answer("new connect4 4x4; count", r#"{"positions": 161029}"#);
}

#[test]
#[ignore = "counts four million positions"]
fn all_positions_of_4x5() {
    assert_answer("new connect4 4x5; count", r#"{"positions": 3945711}"#);
}

#[test]
fn results_of_small_boards() {
    let values = ["4x4", "4x5", "5x5", "4x6"].map(value_of_the_empty_board);
    assert_eq!(values, [0, 0, 0, -1000]);
}

#[test]
#[ignore = "solves boards of up to 36 cells"]
fn results_of_larger_boards() {
    let values = ["5x6", "4x7", "5x7", "6x6", "4x8"].map(value_of_the_empty_board);
    assert_eq!(values, [0, 0, 0, -1000, -1000]);
}

#[test]
#[ignore = "solves the usual board"]
fn only_the_middle_column_wins() {
    let opening = after("solve");
    assert_answer(&opening, r#"{"value": 1000, "best": "4", "plies": 41}"#);
    let each_column: String = (1..=4)
        .map(|column| format!("\nnew connect4; {column}; solve"))
        .collect();
    let answers = Sandbox::new().answers(&format!("set computer none{each_column}"));
    let for_o = answers.iter().filter_map(|answer| answer["value"].as_i64());
    // Columns 5 to 7 are the mirror images of 3 to 1.
    assert_eq!(Vec::from_iter(for_o), [1000, 1000, 0, -1000]);
}

#[test]
fn solve_gives_the_distance_on_any_size() {
    for size in ["6x7", "8x8", "4x8"] {
        let commands = format!("set computer none; new connect4 {size}; line 4455; solve");
        assert_answer(&commands, r#"{"value": 1000, "plies": 3}"#);
        assert!(text(&commands).contains("X wins in 3 plies"));
    }
}

#[test]
fn a_column_has_a_number_and_a_letter() {
    let board = |commands: &str| last(&after(commands))["board"].clone();
    let expected = board("4; 4; 1");
    assert_eq!(board("d; D; a"), expected);
    assert_eq!(board("line 441"), expected);
    assert_eq!(board("set numbering 0; line 330"), expected);
    assert_eq!(board("set numbering 0; line 030"), board("line 141"));
}

#[test]
fn an_illegal_move_is_explained() {
    for (commands, cause) in [
        ("line 444444; 4", "Column 4 is full."),
        ("line 444444; d", "Column 4 (d) is full."),
        ("8", "There is no column 8: they are 1 to 7."),
        ("4453", "`line 4453` plays several moves."),
        ("d1", "name only its column, 1 to 7"),
        ("line 1212121; 3", "X had already won"),
        ("new connect4 3x9", "4 to 8 rows and 4 to 8 columns"),
    ] {
        let message = refusal(&after(commands));
        assert!(message.contains(cause), "{commands}: {message}");
    }
}

#[test]
fn a_board_that_breaks_a_rule_is_refused() {
    for (board, cause) in [
        ("..../..X./..../.O..", "column 3 has an empty cell below it"),
        ("..../..../..../XX..", "X has 2 discs and O has 0"),
        ("..../..../..../X... X", "so it is O's turn"),
        ("..../O.../OOO./XXXX X", "O has moved after X's four"),
        ("..../X.../OOOX/XXXX", "take turns"),
        ("..../..../..../X..Z", "`Z` is not a disc"),
    ] {
        let message = refusal(&format!("new connect4 4x4; setup {board}"));
        assert!(message.contains(cause), "{board}: {message}");
    }
}

#[test]
fn a_printed_board_can_be_pasted() {
    let played = after("line 44531");
    let shown = text(&played);
    let lines: Vec<&str> = shown.lines().collect();
    let own = lines[lines.len() - 7..].join("\n");
    let empty_rows = "| | | | | | | |\n".repeat(4);
    let framed = format!(" 0 1 2 3 4 5 6\n{empty_rows}| | | |Y| | | |\n|R| |Y|R|R| | |");
    for board in [own, framed] {
        let pasted = last(&format!("{}\n{board}", after("setup")));
        assert_eq!(pasted["board"], last(&played)["board"], "{board}");
    }
}

#[test]
#[ignore = "solves positions with four discs"]
fn review_proves_the_end_and_estimates_the_opening() {
    let review = last(&after(&format!("line {GAME}; review")));
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves[0]["proved"], false);
    assert_eq!([&moves[0]["depth"], &moves[1]["depth"]], [10, 10]);
    assert!(moves[4..].iter().all(|each| each["proved"] == true));
    assert_eq!(review["turning_point"], 16);
}

#[test]
fn compare_marks_an_estimate() {
    let early = after("4; compare");
    assert_answer(&early, r#"{"proved": false, "depth": 10}"#);
    assert!(text(&early).contains("~ marks an estimate"));
    assert_answer(
        &after(&format!("line {GAME}; compare")),
        r#"{"proved": true}"#,
    );
}

#[test]
fn a_forced_win_is_proved_however_early_it_comes() {
    let review = last(&after("line 445536; review 5"));
    assert_eq!(review["moves"][0]["proved"], true);
}

#[test]
fn count_says_what_to_try_instead() {
    assert!(refusal("new 6x6 k4; count").contains("Try `count N`"));
    let plies = &last("set computer none; new nim 2; count 3")["plies"];
    assert_eq!(each_ply(plies, "sequences"), json!([2, 1, 0]));
}

#[test]
#[ignore = "plays 200 games"]
fn improved_wins_three_quarters_of_the_points() {
    let result = last("set seed 1; new connect4; set depth 4; match 200 improved vs basic");
    let count = |field: &str| result[field].as_u64().unwrap();
    assert!(2 * count("wins") + count("draws") >= 300, "{result}");
}

#[test]
#[ignore = "goes through 161,029 positions"]
fn accuracy_is_exhaustive_on_the_smallest_board() {
    let perfect = last("new connect4 4x4; set search perfect; accuracy");
    assert_eq!(perfect["best_kept"], perfect["positions"]);
    assert!(perfect["worst"].is_object());
}

#[test]
fn review_does_not_fault_the_only_winning_first_move() {
    let review = last("new connect4; line 4; review");
    assert!(review["moves"][0]["better"].is_null(), "{review}");
    assert!(review["turning_point"].is_null(), "{review}");
}

#[test]
fn a_line_may_have_more_digits_than_a_number() {
    let state = last("new connect4; line 1111112222223333335555");
    assert_eq!(state["moves"].as_array().unwrap().len(), 22);
}
