use std::sync::Arc;

use proptest::prelude::*;
use serde_json::json;

use super::limits::MAX_STEPS;
use super::*;
use crate::base::property_tests::seeded;
use crate::base::{Json, Stop, Watch};

const CLEAN: &str =
    r#"{"title": "Café", "game": "classic", "settings": {"depth": 2}, "moves": ["b2", [1, 1], 3]}"#;

fn parsed(text: &str) -> Json {
    Json::read(text).unwrap()
}

fn refusal(text: &str) -> String {
    Script::read(text.as_bytes()).unwrap_err().in_file("f")
}

#[test]
fn untidy_files_equal_their_clean_twin() {
    let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| {
        format!("{mark}{CLEAN}")
            .encode_utf16()
            .flat_map(order)
            .collect::<Vec<u8>>()
    };
    let windows_1252 = CLEAN.chars().map(|character| character as u8).collect();
    let mut files = vec![windows_1252];
    files.extend(
        ["", "\u{feff}"]
            .into_iter()
            .flat_map(|mark| [utf16(mark, u16::to_le_bytes), utf16(mark, u16::to_be_bytes)]),
    );
    files.extend(
        [
            &format!("```json\n{CLEAN}\n```"),
            &format!("\u{feff}// one\r{CLEAN} /* two */ # three"),
            r#"{"TITLE": "Café", "Game": " CLASSIC", "Settings": {"Depth": "2",}, "Moves": ["B2 ", ["1", 1.0], "3",],}"#,
            r#"{"format": 1.0, "title": "Café", "game": "3x3 k3", "start": null, "redo": null,
                "settings": {"depth": 2.0, "ties": null}, "moves": "b2, (1, 1) 3"}"#,
            r#"{"title": "Café", "game": "classic", "settings": {"level": 2},
                "moves": [{"move": "b2", "note": null}, {"row": 1, "column": 1}, {"run": "play 3"}]}"#,
        ]
        .map(|text: &str| text.as_bytes().to_vec()),
    );
    for file in files {
        assert_eq!(
            Script::read(&file),
            Script::read(CLEAN.as_bytes()),
            "{}",
            decode(&file)
        );
    }
}

#[test]
fn what_could_change_the_game_is_refused() {
    for (text, message) in [
        (
            "{\"moves\": [],\n\"Moves\": [\"a1\"]}",
            "f, line 2: The key `Moves` is there twice",
        ),
        (
            r#"{"moves": [{"move": "a1", "move": "a2"}]}"#,
            "move 1 (line 1): The key `move` is there twice",
        ),
        (r#"{"moves": [], "mine": {"a": 1, "a": 2}}"#, "twice"),
        (r#"{"moves": []} ["a1"]"#, "more after the end"),
        (
            r#"{"moves": [], "gmae": "classic"}"#,
            "Did you mean `game`?",
        ),
        (
            r#"{"moves": [], "board": "X../.../..."}"#,
            "Did you mean `start`?",
        ),
        (
            r#"{"moves": [], "firstPlayer": "o"}"#,
            "Did you mean `start`?",
        ),
        (r#"[{"move": "c3", "mark": "O"}]"#, "Did you mean `player`?"),
        (r#"{"moves": "1 2, 3 4"}"#, "rows and columns"),
        (r#"{"moves": "1,2"}"#, "rows and columns"),
        ("[-1]", "move 1"),
        ("my game", "A game is written"),
        ("[(0, 0)]", "[row, column]"),
        (r#"{"moves": [], "first": "o"}"#, "is a setting"),
        (r#"{"moves": [], "game": "4x4"}"#, "how many in a row"),
        (
            r#"{"moves": [{"move": "a1", "palyer": "O"}]}"#,
            "Did you mean `player`?",
        ),
        (r#"{"moves": [{"move": "a1", "run": "go"}]}"#, "two steps"),
        (r#"{"moves": ["a1", 2.5]}"#, "move 2"),
        (r#"{"moves": ["a1", null]}"#, "move 2"),
        (r#"{"moves": ["a1",, "a2"]}"#, "not JSON"),
        (r#"{"moves": [,]}"#, "not JSON"),
        (r#"{"moves": [], "settings": {"depth": 0}}"#, "at least 1"),
        (r#"{"format": 99, "moevs": 1}"#, "newer plywise"),
        ("{'moves': []}", "double quotes"),
        ("[] /* ", "never closed"),
        ("", "empty"),
    ] {
        assert!(refusal(text).contains(message), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_script_cannot_reach_outside_however_it_asks() {
    for command in [
        "save x",
        " SAVE x",
        "go; save x",
        "go\nload x",
        "open x",
        "q",
        "exit",
        "tui",
        "quiz",
        "resume",
        "replay 1",
        "export x.svg",
        "record x",
    ] {
        assert!(
            refusal(&json!([{"run": command}]).to_string()).contains("may not run"),
            "{command}"
        );
    }
}

#[test]
fn limits_are_named() {
    assert!(refusal(&"[".repeat(100)).contains("64 levels"));
    assert!(refusal(&format!("[{}1]", "1,".repeat(MAX_STEPS))).contains("100,000"));
    assert!(refusal(&" ".repeat((4 << 20) + 1)).contains("4 MiB"));
}

#[test]
fn a_few_words_cannot_fill_the_memory_with_trees() {
    let step = json!({"run": "new tree random 10x10x10x10"});
    let file = json!(vec![step; 5000]).to_string();
    assert!(refusal(&file).contains("1,000,000 in all"));
}

#[test]
fn reading_can_be_stopped() {
    let interrupted = Watch::new(Arc::new(true.into()), None, Box::new(|_| ()));
    for text in [CLEAN, r#"[{"moves": []}, {"moves": []}]"#] {
        let error = ScriptFile::read(text.as_bytes(), "json", &interrupted).unwrap_err();
        assert_eq!(error.message, Stop::Interrupted.to_string());
    }
}

#[test]
fn what_is_written_reads_back_the_same() {
    let text = r#"{"title": "a\u001b//", "name": "N", "date": null, "marks": [0.90, 123456789012345678901234567890], "game": "tree",
        "tree": [[1, -2.5], 3], "start": "min", "numbering": 0, "settings": {"strength": "2", "seed": 7}, "before": [1],
        "moves": [{"player": "X", "move": [1, 2], "computer": true, "time": 3}, {"run": "why", "expect": {"value": 0.90}}, {"note": "n"}],
        "redo": ["b2"]}"#;
    let script = Script::read(text.as_bytes()).unwrap();
    assert_eq!(Script::read(script.write().as_bytes()), Ok(script.clone()));
    assert!(
        script
            .write()
            .contains("[0.90, 123456789012345678901234567890]")
    );
}

#[test]
fn expectations_round_to_the_digits_written() {
    let real = parsed(
        r#"{"value": 7.666666666666667, "nodes": 51090942171709440001, "moves": ["a1"], "score": {"X": 0, "O": 3}}"#,
    );
    let holds = |wanted: &str| check_expectation(&parsed(wanted), &real).is_ok();
    for wanted in [
        r#"{"value": 7.67}"#,
        r#"{"value": 7.7, "score": {"O": 3}}"#,
        r#"{"nodes": 51090942171709440001}"#,
        r#"{"moves": ["A1"]}"#,
    ] {
        assert!(holds(wanted), "{wanted}");
    }
    for wanted in [
        r#"{"value": 8}"#,
        r#"{"value": 7.70}"#,
        r#"{"nodes": 51090942171709440000}"#,
        r#"{"moves": []}"#,
        r#"{"best": null}"#,
    ] {
        assert!(!holds(wanted), "{wanted}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_bytes_panic_the_reader(edits in proptest::collection::vec((0..CLEAN.len(), any::<u8>()), 0..4), end in 0..2 * CLEAN.len()) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (place, byte) in edits {
            bytes[place] = byte;
        }
        bytes.truncate(end);
        match Script::read(&bytes) {
            Ok(script) => assert_eq!(Script::read(script.write().as_bytes()), Ok(script)),
            Err(error) => assert!(!error.message.is_empty()),
        }
    }
}
