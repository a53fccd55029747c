//! Checkers.

use serde_json::{Value, json};

use super::share_of_points;
use crate::harness::{check_cases, column, last, project, refusal, text};

/// The man on 2 can reach 18 by way of 9 or of 11.
pub const TWO_ROUTES: &str = "B:W6,7,14,15,32:B2";

fn from(fen: &str, commands: &str) -> String {
    format!("set computer none; new checkers; setup {fen}; {commands}")
}

fn legal_moves(fen: &str) -> Value {
    column(&last(&from(fen, "set depth 1; show tree")), "move")
}

/// Kings on 1 and 32 walk round rings of 6 and 8 squares, so a position comes again only after 48 plies.
pub fn quiet_moves(plies: usize) -> String {
    let of_x = ["1-6", "6-10", "10-14", "14-9", "9-5", "5-1"];
    let of_o = [
        "32-27", "27-31", "31-26", "26-23", "23-19", "19-24", "24-28", "28-32",
    ];
    let turns = of_x.into_iter().cycle().zip(of_o.into_iter().cycle());
    let moves: Vec<&str> = turns.flat_map(<[&str; 2]>::from).take(plies).collect();
    moves.join(" ")
}

#[test]
fn every_reference_case() {
    check_cases(&project("tests/data/games/checkers.jsonl"));
}

#[test]
fn captures_are_forced_free_to_choose_and_whole() {
    assert_eq!(legal_moves(TWO_ROUTES), json!(["2x9x18", "2x11x18"]));
    assert_eq!(
        legal_moves("B:W14,16,23:B9,12"),
        json!(["9x18x27", "12x19x26"])
    );
    // A king may come round to its own square, but jumps no piece twice.
    assert_eq!(
        legal_moves("B:W6,7,14,15:BK2"),
        json!(["2x9x18x11x2", "2x11x18x9x2"])
    );
    // A new king would go on over 27.
    assert_eq!(legal_moves("B:W26,27:B22"), json!(["22x31"]));
    assert_eq!(last(&from("B:W26,27:B22", "22x31"))["board"], "W:W27:BK31");
}

#[test]
fn squares_named_as_in_chess_are_refused_with_a_move_that_would_do() {
    for written in ["c3-d4", "C3xE5", "move c3-d4"] {
        let message = refusal(&format!("new checkers; {written}"));
        assert!(
            message.contains("Number the squares from and to, as in 9-13"),
            "{message}"
        );
    }
}

#[test]
fn a_hint_marks_the_piece_and_every_square_that_it_lands_on() {
    let shown = text(&from("B:W14,23,32:B9", "hint"));
    assert!(shown.contains("Try 9x18x27."), "{shown}");
    assert_eq!(shown.matches("[X]").count(), 1, "{shown}");
    assert_eq!(shown.matches('*').count(), 2, "{shown}");
}

#[test]
fn a_move_is_read_as_people_write_it() {
    for written in [
        "9x18x27",
        "9x27",
        "9-27",
        "9X18X27",
        "9×27",
        "9:27",
        "9 27",
        "move 9x27",
    ] {
        let answer = last(&from("B:W14,23,29:B9", written));
        assert_eq!(answer["moves"], json!(["9x18x27"]), "{written}");
    }
}

#[test]
fn an_illegal_move_is_explained() {
    for (fen, written, cause) in [
        ("W:W22,30:B18", "30-25", "You must capture: 22x15."),
        ("B:W14,23:B9", "9x18", "goes on while it can: 9x18x27"),
        ("B:W26,27:B22", "22x31x24", "Crowning ends the move: 22x31"),
        (TWO_ROUTES, "2x18", "could be 2x9x18 or 2x11x18"),
        (
            "B:W32:B11",
            "11-7",
            "Only a king moves backward. From 11, play 11-15 or 11-16.",
        ),
        ("B:W32:B11", "11-19", "one square diagonally"),
        ("B:W32:B11,15", "11-15", "Square 15 is taken"),
        ("B:W32:B4,8", "4-8", "blocked"),
        ("B:W32:B11", "12-16", "no piece on 12"),
        ("B:W32:B11", "32-28", "is O's"),
        ("B:W32:B11", "11-33", "no square 33"),
        ("B:W32:B11", "11", "Say where it goes"),
        ("B:W32:B11", "c3", "as in 11-15"),
    ] {
        let message = refusal(&from(fen, written));
        assert!(message.contains(cause), "{written}: {message}");
    }
}

#[test]
fn a_side_with_no_move_has_lost() {
    assert_eq!(last(&from("B:W8,11:B4", "show board"))["result"], "O");
    assert_eq!(last(&from("B:W15:B11", "11x18"))["result"], "X");
}

#[test]
fn eighty_quiet_plies_are_a_draw() {
    let after = |plies: usize| from("B:WK32:BK1,4", &format!("line {}", quiet_moves(plies)));
    assert_eq!(last(&after(79))["result"], Value::Null);
    assert_eq!(last(&after(80))["result"], "draw");
    assert!(text(&after(80)).contains("80 of 80 plies"));
    assert!(refusal(&after(81)).contains("it was a draw"));
    let after_a_man_moves = last(&format!("{} 4-8 28-32 14-9", after(78)));
    assert_eq!(after_a_man_moves["result"], Value::Null);
}

#[test]
fn fen_is_read_in_each_of_its_forms() {
    for fen in [
        "W:W18,K22:B1,2,3,K10",
        "W:BK10,1-3:WK22,18.",
        "\"w: w18, k22: b1,2,3,k10\"",
        "[FEN \"W:W18,K22:B1,2,3,K10:H0:F1\"]",
        "W:W18,K22:B1,2,3,K10 O",
    ] {
        let answer = last(&from(fen, "show board"));
        assert_eq!(answer["board"], "W:W18,K22:B1,2,3,K10", "{fen}");
    }
    for (fen, cause) in [
        ("B:W18:B18", "18 is named twice"),
        ("B:W31-50:B1-20", "no square 33"),
        ("B:W2:B5", "Write K2"),
        ("B:W32:B1-13", "13 pieces"),
        ("B:W32:B1 O", "X is to move"),
        ("XO./.../...", "in FEN"),
    ] {
        let message = refusal(&from(fen, "show board"));
        assert!(message.contains(cause), "{fen}: {message}");
    }
}

#[test]
fn each_term_counts_what_it_says() {
    // X must play 10x17, which O cannot answer. If O were to move, it would play 14x7.
    for (term, of_x, of_o) in [
        ("men", 3, 2),
        ("kings", 0, 1),
        ("advance", 2, 4),
        ("mobility", 1, 1),
        ("guards", 2, 1),
        ("centre", 1, 1),
        ("captures", 1, 0),
        ("turn", 1, 0),
    ] {
        let commands = format!("set strength 100*my.{term} + their.{term}; show strength");
        let answer = last(&from("B:W14,K28,32:B1,4,10", &commands));
        assert_eq!(answer["strength"], 100 * of_x + of_o, "{term}");
    }
}

#[test]
fn perfect_play_wins_with_two_kings_against_one() {
    let game = last(&from(
        "B:WK32:BK1,K5",
        "set search perfect; set computer both; 1-6",
    ));
    assert_eq!(game["result"], "X");
}

/// O's king can leave its corner only by 8, where a king on 12 takes it.
#[test]
fn a_forced_result_is_proved_with_more_pieces_than_the_table_holds() {
    let won = last(&from("B:WK4:B1,2,K16,K29,K30", "solve"));
    assert_eq!(won["value"], 1000);
    let after_best = format!("{}; solve", won["best"].as_str().unwrap());
    assert_eq!(
        last(&from("B:WK4:B1,2,K16,K29,K30", &after_best))["value"],
        -1000
    );
}

#[test]
#[ignore = "searches five million positions"]
fn the_solver_gives_up_on_the_opening() {
    assert!(refusal("new checkers; solve").contains("up to 5 pieces"));
}

#[test]
#[ignore = "plays 200 games"]
fn improved_takes_three_quarters_of_the_points_from_basic() {
    assert!(share_of_points("checkers") >= 0.75);
}
