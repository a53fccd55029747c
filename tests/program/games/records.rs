//! PDN files, and Othello transcripts in PGN.

use serde_json::{Value, json};

use super::checkers::{TWO_ROUTES, quiet_moves};
use crate::harness::{Sandbox, read_project};

fn with_file(name: &str, content: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, content);
    sandbox
}

fn sample(name: &str) -> String {
    read_project(&format!("tests/data/records/{name}"))
}

/// Each game's last position.
fn boards(sandbox: &Sandbox, name: &str) -> Vec<Value> {
    let run = sandbox.run(&["replay", "--json", name]);
    assert_eq!(run.status, 0, "{}", run.out);
    run.json()
        .iter()
        .map(|game| game["board"].clone())
        .collect()
}

#[test]
fn every_game_of_a_pdn_file_replays_however_it_is_saved() {
    let expected = [
        "W:W20,22,25,26,27,28,29,30,31,32:B1,2,3,6,7,8,10,11,12,15,21",
        "B:WK1,14,32:B18",
        "W:WK32:BK1,K5",
    ];
    let clean = sample("club.pdn");
    for text in [
        clean.clone(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace(". ", "."),
        clean.replace(' ', "\u{a0}"),
        clean.replace("1-0\n\n", "1-0"),
        clean.replace("1-0\n", ""),
        clean.replace("11-15", "11–15").replace("5x21", "5×21"),
    ] {
        assert_eq!(
            boards(&with_file("CLUB.PDN", &text), "CLUB.PDN"),
            expected,
            "{text}"
        );
    }
}

#[test]
fn tags_comments_and_variations_are_kept_by_save() {
    let sandbox = with_file("club.pdn", sample("club.pdn"));
    let lines = sandbox.last("load club.pdn game 1; save kept; load kept; variations");
    let from_move_six = |line: &Value| json!(line.as_array().unwrap()[5..]);
    let lines: Vec<Value> = lines["lines"]
        .as_array()
        .unwrap()
        .iter()
        .map(from_move_six)
        .collect();
    assert_eq!(
        json!(lines),
        json!([
            ["21-17", "9-14", "18x9", "5x14x21"],
            ["26-23", "10-14", "30-26"],
            ["26-23", "9-14", "18x9"]
        ])
    );
    let kept: Value = serde_json::from_str(&sandbox.read("kept.json")).unwrap();
    assert_eq!(kept["title"], "Club night");
    assert_eq!(kept["tags"]["White"], "Zoë \"Two Kings\" Bell");
    assert!(
        kept["note"]
            .as_str()
            .unwrap()
            .ends_with("Result: 1-0\nA quiet start.")
    );
    assert_eq!(kept["moves"][5]["note"], "This loses a man.");
    assert_eq!(kept["moves"][8]["note"], "two for one");
}

#[test]
fn a_transcript_may_leave_out_passes_and_end_with_a_score() {
    let sandbox = with_file("club.pgn", sample("club.pgn"));
    let shortest = sandbox.last("load club.pgn game 1");
    assert_eq!(shortest["score"], json!({"X": 13, "O": 0}));
    assert_eq!(shortest["result"], "X");
    let moves = &sandbox.last("load club.pgn game 2")["moves"];
    assert_eq!(moves.as_array().unwrap()[7..], ["c1", "pass", "e3"]);
    assert!(sandbox.refusal("load club.pgn").contains("2 games"));

    let bare = with_file("bare.pgn", "f5d6 c3");
    assert_eq!(
        bare.last("load bare.pgn")["moves"],
        json!(["f5", "d6", "c3"])
    );
}

#[test]
fn later_moves_settle_a_short_capture_in_any_file() {
    let record = |moves: &str| format!("[FEN \"{TWO_ROUTES}\"] {moves}");
    let script =
        |moves: &str| json!({"game": "checkers", "start": TWO_ROUTES, "moves": moves}).to_string();
    for (moves, route) in [("2x18 6-1", "2x11x18"), ("2x18 7-3", "2x9x18")] {
        for (name, text) in [("a.pdn", record(moves)), ("a.json", script(moves))] {
            let loaded = with_file(name, text).last(&format!("load {name}"));
            assert_eq!(loaded["moves"][0], route, "{name}");
        }
    }
    for (name, text) in [
        ("a.pdn", record("2x18 32-28")),
        ("a.json", script("2x18 32-28")),
    ] {
        let message = with_file(name, text).refusal(&format!("load {name}"));
        assert!(message.contains("could be 2x9x18 or 2x11x18"), "{message}");
    }
}

#[test]
fn a_file_may_play_on_past_eighty_quiet_plies() {
    let sandbox = with_file(
        "long.pdn",
        format!("[FEN \"B:WK32:BK1\"] {}", quiet_moves(90)),
    );
    let loaded = sandbox.last("load long.pdn; save long; load long; goto 80; variation 1");
    assert_eq!(loaded["moves"].as_array().unwrap().len(), 90);
    assert_eq!(loaded["result"], Value::Null);
    sandbox.text("load long; review; review 81; show moves");
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (name, text, cause) in [
        (
            "a.pdn",
            "1. 11-15 22-18\n2. 9-13",
            "line 2 (move 3): You must capture: 15x22.",
        ),
        (
            "a.pdn",
            "1. 11-15\n{cut short",
            "line 2: This comment never ends",
        ),
        ("a.pdn", "1. 11-15 (1. 9-13", "variation never ends"),
        ("a.pdn", "1. 11-15)", "closes no variation"),
        ("a.pdn", "[Event Cup]\n1. 11-15", "line 1: Write a tag"),
        (
            "a.pdn",
            "[Event \"Cup\"] [White \"Ann\"] [WHITE \"Bo\"] 1. 11-15",
            "tag `WHITE` has two values",
        ),
        (
            "a.pgn",
            "[Event \"Cup\"] [White \"Ann\"] [White \"Bo\"] 1. f5",
            "tag `White` has two values",
        ),
        ("a.pdn", "1. 11 15", "`11` is no move"),
        (
            "a.pdn",
            "[GameType \"20\"] 1. 32-28",
            "GameType 20 is another game",
        ),
        ("a.pdn", "[FEN \"W:W31-50:B1-20\"]", "no square 33"),
        ("a.pdn", " \n", "no game in it"),
        (
            "a.pgn",
            "1. e4 e5 2. Nf3 Nc6",
            "`Nf3` is no move. A .pgn file is read as othello",
        ),
    ] {
        let message = with_file(name, text).refusal(&format!("load {name}"));
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_tag_repeated_with_its_value_is_kept_once() {
    let sandbox = with_file("a.pdn", r#"[White "Ann"] [WHITE "Ann"] 1. 11-15"#);
    sandbox.answers("load a.pdn; save b; load b");
    let saved: Value = serde_json::from_str(&sandbox.read("b.json")).unwrap();
    assert_eq!(saved["tags"], json!({"White": "Ann"}));
}

#[test]
fn a_faulty_game_fails_alone() {
    let sandbox = with_file("a.pdn", "1. 11-15 * 1. 11-19 * 1. 9-13 *");
    let run = sandbox.run(&["replay", "--json", "a.pdn"]);
    let failed: Vec<bool> = run
        .json()
        .iter()
        .map(|game| game.get("error").is_some())
        .collect();
    assert_eq!((run.status, failed), (1, vec![false, true, false]));
}

#[test]
fn the_limits_of_scripts_hold() {
    for (text, cause) in [
        (
            format!("[FEN \"B:WK32:BK1\"] {}", quiet_moves(100_001)),
            "too many steps",
        ),
        ("11-15 (".repeat(60_000), "too many steps"),
        ("[A \"\"]".repeat(50_001), "too many games"),
        (" ".repeat((4 << 20) + 1), "too large"),
    ] {
        let message = with_file("a.pdn", text).refusal("load a.pdn");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_game_saved_under_such_a_name_loads() {
    let loaded = Sandbox::new().last("set computer none; new nim; a1; save a.pdn; new; load a.pdn");
    assert_eq!(loaded["moves"], json!(["a1"]));
}

#[test]
fn the_manuals_record_replays() {
    let page = read_project("docs/games.md");
    let example = page
        .split("```")
        .find_map(|part| part.strip_prefix("pdn\n"));
    assert_eq!(
        boards(&with_file("a.pdn", example.unwrap()), "a.pdn"),
        ["B:W7,15,27:B18"]
    );
}

#[test]
fn a_checkers_record_under_the_other_extension_is_refused() {
    let message = with_file("a.pgn", "[Event \"a\"]\n1. 11-15 22-18 1-0\n").refusal("load a.pgn");
    assert!(message.contains(".pdn"), "{message}");
}
