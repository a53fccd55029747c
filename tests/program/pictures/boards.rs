//! `export FILE board`.

use super::examples::{BOARDS, CLASSIC, FORMATS, TEXTBOOK, export, export_json, words_of};
use crate::harness::{Sandbox, files_in};

fn board(setup: &str, format: &str) -> String {
    export(
        &Sandbox::new(),
        &format!("set computer none; {setup}"),
        format,
        "board",
    )
}

/// How many circles the path of one style has.
fn circles(svg: &str, style: &str) -> usize {
    let path = svg
        .lines()
        .find(|line| line.contains(&format!("class=\"{style}\"")));
    path.map_or(0, |path| path.matches('M').count())
}

#[test]
fn every_game_has_a_board_in_every_format() {
    for setup in BOARDS {
        for format in FORMATS {
            let turn = if format == "json" {
                "\"to_move\": \"O\""
            } else {
                "O to move"
            };
            assert!(board(setup, format).contains(turn), "{setup}: {format}");
        }
    }
}

#[test]
fn a_finished_game_is_drawn_with_its_labels_and_its_line() {
    let svg = board("new classic; line a1 a2 b1 b2 c1", "svg");
    assert_eq!(words_of(&svg), ["a", "b", "c", "1", "2", "3", "X wins."]);
    assert!(svg.contains("class=\"cross-strike\" d=\"M10 10L30 10L50 10\""));
}

#[test]
fn discs_have_the_colours_that_their_players_know() {
    let rack = board("new connect4; line 4 4 3", "svg");
    let counts = ["red-disc", "yellow-disc", "hole"].map(|style| circles(&rack, style));
    assert_eq!(counts, [2, 1, 39]);

    let felt = board("new othello; f5", "svg");
    assert_eq!(
        ["black-disc", "white-disc"].map(|style| circles(&felt, style)),
        [4, 1]
    );
}

#[test]
fn checkers_has_numbered_squares_and_crowned_kings() {
    let svg = board("new checkers; setup B:W18,K22:B1,K10", "svg");
    let numbers: Vec<String> = (1..=32).map(|number| number.to_string()).collect();
    assert_eq!(words_of(&svg)[..32], numbers);
    assert_eq!(circles(&svg, "crown"), 2);
}

#[test]
fn a_board_of_pits_has_its_counts_and_each_rows_numbers() {
    let svg = board("new kalah 2 3; line 1", "svg");
    let [counts, labels] = ["0 3 4 0 4 1", "2 1 1 2 O X"];
    assert_eq!(words_of(&svg)[..12].join(" "), format!("{counts} {labels}"));
}

#[test]
fn a_side_that_moves_again_is_named_on_its_card() {
    let setup = "new kalah; set search minimax; set depth 2";
    let words = words_of(&export(&Sandbox::new(), setup, "svg", "2")).join("|");
    assert!(
        words.contains("MAX|X to move|MIN|O to move|leaves"),
        "{words}"
    );
    assert_eq!(words.matches("MAX: X to move").count(), 1, "{words}");
}

#[test]
fn the_json_file_holds_the_position() {
    let position = export_json(&Sandbox::new(), &format!("{CLASSIC}; b2"), "board");
    assert_eq!(position["board"], ".../.X./...");
}

#[test]
fn a_board_needs_a_board_game_and_takes_no_other_option() {
    let sandbox = Sandbox::new();
    let no_board = sandbox.refusal(&format!("{TEXTBOOK}; export slide.svg board"));
    assert!(no_board.contains("Leave out `board`"), "{no_board}");
    let mixed = sandbox.refusal("export slide.svg 2 board");
    assert!(mixed.contains("the board alone"), "{mixed}");
    assert_eq!(files_in(&sandbox.path("")).len(), 0);
}
