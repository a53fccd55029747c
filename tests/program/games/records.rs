//! PDN for checkers, and Othello's PGN, GGF and transcripts.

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
        clean.replace("11-15", "11 - 15").replace("5x21", "5 x 21") + "\u{1a}",
        clean.replace("6-1 *", "6-1*"),
        format!("```pdn\n{clean}```"),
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
    assert_eq!(shortest["score"], json!({"X": 64, "O": 0}));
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
        (
            "a.pdn",
            "[Event \"Cup\"]\n[Result \"*\"]\n[Event \"Board 2\"]\n1. 11-15",
            "line 3: The tag `Event` has two values",
        ),
        ("a.pdn", "11-15 23-19* 9-13 22-18*", "may end the game"),
        ("a.ggf", "(;GM[Othello]TY[8a]B[F5];)", "has TY[8a]"),
        ("a.ggf", "(;GM[Othello]B[F5]W[D", "never ends"),
        ("a.sgf", "(;GM[1]SZ[19];B[pd];)", "only Othello"),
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
            "1. f5 d6 2. Nf3 Nc6",
            "`Nf3` is no move. This file is read as othello",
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
        ("[A \"\"] *".repeat(50_001), "too many games"),
        (" ".repeat((4 << 20) + 1), "too large"),
    ] {
        let message = with_file("a.pdn", text).refusal("load a.pdn");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn json_under_a_records_name_loads() {
    let sandbox = with_file("a.pdn", r#"{"format": 2, "game": "nim", "moves": ["a1"]}"#);
    assert_eq!(sandbox.last("load a.pdn")["moves"], json!(["a1"]));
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

/// Each game's moves.
fn games_in(name: &str, text: &str) -> Vec<String> {
    let run = with_file(name, text).run(&["replay", "--json", name]);
    assert_eq!(run.status, 0, "{text}: {}", run.out);
    let line = |game: &Value| {
        let moves: Vec<String> = serde_json::from_value(game["moves"].clone()).unwrap();
        moves.join(" ")
    };
    run.json().iter().map(line).collect()
}

#[test]
fn the_content_says_which_game_it_is() {
    for name in ["a.txt", "a.pdn", "a.pgn", "a.json"] {
        for (text, moves) in [
            ("[Event \"a\"]\n1. 11-15 22-18 1-0\n", "11-15 22-18"),
            ("{\"Old Fourteenth\"} 11-15 23-19", "11-15 23-19"),
            ("[Event \"a\"]\n1. F5 D6 34-30\n", "f5 d6"),
            ("f5d6c3d3c4\n", "f5 d6 c3 d3 c4"),
            ("F5, D6, C3", "f5 d6 c3"),
        ] {
            assert_eq!(games_in(name, text), [moves], "{name}");
        }
    }
}

#[test]
fn other_bare_moves_are_those_of_the_current_game() {
    let sandbox = with_file("a.txt", "4473\n");
    sandbox.write("b.txt", "b2 a1");
    let loaded = sandbox.last("new connect4; load a.txt");
    assert_eq!(loaded["moves"], json!(["4", "4", "7", "3"]));
    assert_eq!(sandbox.last("load b.txt")["moves"], json!(["b2", "a1"]));
}

#[test]
fn games_are_told_apart_however_they_end() {
    for text in [
        "1. 11-15 23-19*\n1. 9-13 22-18*",
        "1. 11-15 23-19*1. 9-13 22-18",
        "1. 11-15 23-19\n1. 9-13 22-18",
        "1. 11-15* 1... 23-19! 1 - 0\n1. 9-13 22-18",
        "11-15 23-19 * 9-13 22-18",
    ] {
        assert_eq!(
            games_in("a.pdn", text),
            ["11-15 23-19", "9-13 22-18"],
            "{text}"
        );
    }
    assert_eq!(games_in("a.pdn", "1. 11-15*\n1. 9-13*"), ["11-15", "9-13"]);
    assert_eq!(games_in("a.txt", "f5d6c3\nf5f6\n"), ["f5 d6 c3", "f5 f6"]);
    assert_eq!(games_in("a.txt", "f5d6\nc3d3\n"), ["f5 d6 c3 d3"]);
    let problems = "[Event \"1\"]\n[FEN \"W:W32:B1\"]\n[Event \"2\"]\n[FEN \"W:W31:B1\"]";
    assert_eq!(games_in("a.pdn", problems), ["", ""]);
}

#[test]
fn a_comment_between_games_goes_with_the_nearer() {
    for (text, game) in [
        ("1. 11-15 *\n{Here} 1. 9-13 *", 2),
        ("1. 11-15 * {Here} 1. 9-13 *", 2),
        ("1. 11-15 1-0\n{Here}\n[Event \"b\"] 1. 9-13 *", 2),
        ("1. 11-15\n\n{Here}\n[Event \"b\"] 1. 9-13 *", 2),
        ("1. 11-15 1-0 {Here}\n[Event \"b\"] 1. 9-13 *", 1),
        ("1. 11-15\n{Here}\n[Event \"b\"] 1. 9-13 *", 1),
        ("1. 11-15 *\n1. 9-13 *\n\n{Here}", 2),
    ] {
        let sandbox = with_file("a.pdn", text);
        sandbox.answers("load a.pdn game 1; save 1; load a.pdn game 2; save 2");
        let has_note =
            [1, 2].map(|number| sandbox.read(&format!("{number}.json")).contains("Here"));
        assert_eq!(has_note, [game == 1, game == 2], "{text}");
    }
}

#[test]
fn ggf_is_read_with_its_players_and_its_board() {
    let board = "-------- -------- -------- ---O*--- ---*O--- -------- -------- --------";
    let game = |moves: &str| format!("(;GM[Othello]PB[ann]PW[bob]TY[8]BO[8 {board} *]{moves};)\n");
    let text = game("B[F5//0.01]W[D6/-1.5]") + &game("B[e6]");
    assert_eq!(games_in("a.ggf", &text), ["f5 d6", "e6"]);
    let shown = with_file("a.ggf", text).text("load a.ggf game 2");
    assert!(shown.contains("Black (X): ann; White (O): bob"), "{shown}");
}

#[test]
fn a_record_in_a_national_encoding_keeps_its_names() {
    let name = b"\xc8\xe2\xe0\xed\xee\xe2 \xc0\xeb\xe5\xea\xf1\xe0\xed\xe4\xf0 \xcf\xe5\xf2\xf0\xee\xe2\xe8\xf7";
    let sandbox = with_file("a.pdn", [b"[Black \"", &name[..], b"\"] 1. 11-15"].concat());
    assert!(
        sandbox
            .text("load a.pdn")
            .contains("Иванов Александр Петрович")
    );
}

#[test]
fn pdn_is_written_by_the_standard() {
    let sandbox = with_file("club.pdn", sample("club.pdn"));
    sandbox.answers("load club.pdn game 1; save a.pdn; load club.pdn game 2; save b.PDN");
    assert_eq!(
        sandbox.read("a.pdn"),
        r#"[Event "Club night"]
[Site "?"]
[Date "2026.03.04"]
[Round "?"]
[White "Zoë \"Two Kings\" Bell"]
[Black "O'Neil, Ann"]
[Result "1-0"]
[GameType "21"]

{A quiet start.} 1. 11-15 23-18 2. 8-11 24-20 3. 4-8 21-17? $2 {This loses a
man.} (3... 26-23 {Safer.} 4. 10-14 (4. 9-14 18x9) 4... 30-26) 4. 9-14! 18x9
5. 5x21 {two for one} *
"#
    );
    // Two routes lead from 2 to 18.
    assert!(sandbox.read("b.PDN").ends_with("\n1. 2x11x18 6-1 *\n"));
}

#[test]
fn a_game_survives_a_record() {
    for (extension, game) in [
        (
            "pdn",
            "new checkers; setup W:W18,K22:B1,K10; line 22-25 1-5; goto 0; line 18-15",
        ),
        (
            "pdn",
            r#"new checkers; note A {set} "in" [brackets]; line 9-13; note 50 % a \ b; note }"#,
        ),
        (
            "pgn",
            "new othello; line d3c3b3b2f5a3a1c1; line e3; goto 9; line f6; note Another.",
        ),
        (
            "pgn",
            "new othello; set first o; line e3 f3; goto 1; line d3; goto 0; line f4",
        ),
    ] {
        let sandbox = Sandbox::new();
        let file = format!("a.{extension}");
        sandbox.answers(&format!(
            "set computer none; {game}; save a; save {file}; load {file}; save b"
        ));
        let kept = |name: &str| {
            let saved: Value = serde_json::from_str(&sandbox.read(name)).unwrap();
            let mut lines = sandbox.last(&format!("load {name}; variations"))["lines"].clone();
            lines.as_array_mut().unwrap().sort_by_key(Value::to_string);
            json!([saved["start"], saved["note"], saved["moves"], lines])
        };
        assert_eq!(kept("b.json"), kept("a.json"), "{}", sandbox.read(&file));
    }
}

#[test]
fn the_result_follows_the_moves() {
    let sandbox = with_file("club.pdn", sample("club.pdn"));
    sandbox.write("end.pdn", "[Result \"0-1\"] [FEN \"B:W6:B2\"]");
    for (commands, file, result) in [
        ("new othello; line e6f4e3f6g5d6e7f5c5", "a.pgn", "64-0"),
        (
            "new checkers; setup B:WK32:BK1; line 1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32",
            "d.pdn",
            "1/2-1/2",
        ),
        ("load end.pdn; line 2x9", "b.pdn", "1-0"),
        ("load club.pdn game 1; variation 2", "c.pdn", "*"),
    ] {
        sandbox.answers(&format!("{commands}; save {file}"));
        let written = sandbox.read(file);
        assert!(
            written.contains(&format!("[Result \"{result}\"]")),
            "{written}"
        );
    }
}

#[test]
fn a_persons_own_keys_are_written_too() {
    let game = r#"{"game": "checkers", "student": "A\\12", "fen": 1, "moves": [{"move": "9-13", "seconds": 4}]}"#;
    let sandbox = with_file("a.json", game);
    sandbox.answers("load a; save a.pdn");
    let ending =
        "[Student \"A\\\\12\"]\n[MyFen \"1\"]\n[GameType \"21\"]\n\n1. 9-13 {[%seconds 4]} *\n";
    assert!(sandbox.read("a.pdn").ends_with(ending));
}

#[test]
fn what_a_record_cannot_hold_is_refused() {
    for (commands, cause) in [
        ("new nim; save a.pdn", "PDN holds checkers, not nim"),
        ("new checkers; save a.pgn", "ends in .pdn or .json"),
        ("new othello 6x6; save a.pgn", "not othello 6x6"),
        ("new checkers; record a.pdn", "lesson"),
    ] {
        let message = Sandbox::new().refusal(commands);
        assert!(message.contains(cause), "{commands}: {message}");
    }
}

#[test]
fn a_record_of_one_game_is_the_games_own_file() {
    let sandbox = with_file("a.pdn", "1. 11-15 *");
    sandbox.answers("load a.pdn; line 22-18; save a.pdn");
    assert!(sandbox.read("a.pdn").ends_with("1. 11-15 22-18 *\n"));
    for (name, text, loss) in [
        ("b.pdn", "% Mine\n1. 11-15 *", "remarks"),
        ("b.txt", "1. 11-15 *", "other programs"),
    ] {
        let message = with_file(name, text).refusal(&format!("load {name}; save {name}"));
        assert!(message.contains(loss), "{message}");
    }
}
