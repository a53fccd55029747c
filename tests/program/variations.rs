//! A game as a tree of lines, and files that keep it.

use serde_json::{Value, json};

use crate::games::checkers::quiet_moves;
use crate::harness::{Sandbox, last, project, read_project, refusal, text};

/// It ends at the end of the third line.
const THREE_LINES: &str = "new classic; computer none; line b2 a1; note Sound.; line c3 c1; \
    goto 1; line b1 a1; goto 0; line b2 a1 a3";

fn lines_after(commands: &str) -> Value {
    last(&format!("{THREE_LINES}; {commands}; variations"))["lines"].clone()
}

fn moves_after(commands: &str) -> Value {
    last(&format!("{THREE_LINES}; {commands}"))["moves"].clone()
}

fn saved(sandbox: &Sandbox, name: &str) -> Value {
    serde_json::from_str(&sandbox.read(name)).unwrap()
}

#[test]
fn a_move_after_undo_starts_a_line_and_the_old_one_stays() {
    let lines = json!([
        ["b2", "a1", "c3", "c1"],
        ["b2", "b1", "a1"],
        ["b2", "a1", "a3"]
    ]);
    assert_eq!(lines_after("show"), lines);
    assert_eq!(lines_after("goto 1; b1; undo; a1; c3"), lines);
    assert_eq!(
        lines_after("variation 1; a3")[0],
        json!(["b2", "a1", "c3", "c1", "a3"])
    );
    assert_eq!(last("variations")["lines"], json!([]));
}

#[test]
fn a_move_that_is_there_already_goes_along_its_line() {
    assert_eq!(moves_after("goto 1; b1; redo"), json!(["b2", "b1", "a1"]));
    assert_eq!(
        moves_after("goto 1; a1; goto end"),
        json!(["b2", "a1", "a3"])
    );
    assert_eq!(
        moves_after("variation 2; goto 1; a1; goto 4"),
        json!(["b2", "a1", "c3", "c1"])
    );
    assert!(refusal("line a1 b2; goto 3").contains("0 to 2"));
    assert!(refusal("line a1 b2; variation 2").contains("has 1 line"));
}

#[test]
fn dropping_a_line_forgets_only_its_own_moves() {
    assert_eq!(
        lines_after("variation drop 1"),
        json!([["b2", "b1", "a1"], ["b2", "a1", "a3"]])
    );
    assert_eq!(moves_after("variation drop 1"), json!(["b2", "a1", "a3"]));
    assert_eq!(moves_after("variation drop 3"), json!(["b2", "a1"]));
    assert_eq!(
        moves_after("variation drop 3; redo"),
        json!(["b2", "a1", "c3"])
    );
    assert_eq!(
        lines_after("variation drop 1; variation drop 1; variation drop 1"),
        json!([])
    );
    let shown = text(&format!("{THREE_LINES}; variation drop 1; show moves"));
    assert!(shown.contains("Dropped c3 c1."), "{shown}");
    assert!(shown.contains("a1\n        Sound."), "{shown}");
}

#[test]
fn many_nested_lines_fit_the_screen_and_a_file() {
    let sandbox = Sandbox::new();
    let mut commands = "new checkers; computer none; depth 1; seed 1\n".to_owned();
    commands += "setup B:WK32,29:BK1,4\n";
    let asides = ["4-8", "29-25"].into_iter().cycle();
    for (aside, onward) in asides.zip(quiet_moves(70).split(' ')) {
        commands += &format!("{aside}; note {}; undo 1; {onward}\n", "words ".repeat(12));
    }
    let lines = sandbox.last(&format!("{commands}save deep; variations"))["lines"].clone();
    assert_eq!(lines.as_array().unwrap().len(), 71);
    assert_eq!(sandbox.last("load deep; variations")["lines"], lines);
    for row in sandbox.text("load deep; variations").lines() {
        assert!(row.chars().count() < 80, "{row}");
    }
}

#[test]
fn a_note_belongs_to_the_last_move_or_else_to_the_game() {
    let sandbox = Sandbox::new();
    sandbox.answers(
        "note Mine.; line b2 a1; note Good; line up three; goto 1; note One.; note Two.; save f",
    );
    let file = saved(&sandbox, "f.json");
    assert_eq!(file["note"], "Mine.");
    assert_eq!(file["moves"], json!([{"move": "b2", "note": "One.\nTwo."}]));
    assert_eq!(
        file["redo"],
        json!([{"move": "a1", "note": "Good; line up three"}])
    );
    assert!(sandbox.text("load f; redo").contains("Good; line up three"));
}

#[test]
fn a_note_can_be_dropped_and_the_other_keys_stay() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "f.json",
        r#"{"note": "Mine.", "moves": [{"move": "b2", "note": "Weak.", "my_mark": 3}, {"note": "The end."}]}"#,
    );
    assert!(sandbox.text("load f; variations").contains("\"Mine.\""));
    assert_eq!(
        sandbox.last("load f; note drop")["dropped"],
        "Weak.\nThe end."
    );
    sandbox.answers("load f; note drop; goto 0; note drop; goto 1; save g");
    let file = saved(&sandbox, "g.json");
    assert_eq!(file["moves"], json!([{"move": "b2", "my_mark": 3}]));
    assert_eq!(file.get("note"), None);
    assert!(
        sandbox
            .refusal("load g; note drop")
            .contains("no note here")
    );
}

#[test]
fn trying_another_move_keeps_an_annotated_game() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "f.json",
        r#"["b2", {"move": "a1", "note": "Weak."}, {"note": "The end."}]"#,
    );
    sandbox.answers("load f; undo 1; line c3; save f");
    let file = saved(&sandbox, "f.json");
    assert_eq!(file["moves"], json!(["b2", "c3"]));
    assert_eq!(
        file["variations"],
        json!([{"number": 1, "after": 1, "moves": [{"move": "a1", "note": "Weak.\nThe end."}]}])
    );
}

/// None of the kept files may be changed or removed.
#[test]
fn format_2_opens_whole() {
    let sandbox = Sandbox::new();
    let file = project("tests/data/format-2.json");
    let answers = sandbox.answers(&format!(
        "load {}; show settings; save again; variations; why",
        file.display()
    ));
    assert_eq!(answers[0]["moves"], json!(["4", "4", "3"]));
    assert_eq!(answers[1]["table"], "symmetry");
    assert_eq!(
        answers[3]["lines"],
        json!([
            ["4", "1", "5", "2"],
            ["4", "4", "3", "5"],
            ["4", "1", "3"],
            ["7"]
        ])
    );
    assert_eq!(answers[4]["search"], "expectimax");
    assert_eq!(
        sandbox.read("again.json"),
        read_project("tests/data/format-2.json").replace(r#""format": 2"#, r#""format": 3"#)
    );
}

#[test]
fn format_3_opens_whole() {
    let sandbox = Sandbox::new();
    let file = project("tests/data/format-3.json");
    let answers = sandbox.answers(&format!(
        "load {}; save again; variations; why",
        file.display()
    ));
    assert_eq!(answers[0]["board"], "B:WK2,15,32:B18");
    assert_eq!(
        answers[2]["lines"],
        json!([
            ["2x11x18", "6-1"],
            ["2x9x18", "7-2", "18-22"],
            ["2x11x18", "32-28"]
        ])
    );
    assert_eq!(answers[3]["search"], "minimax");
    assert_eq!(
        sandbox.read("again.json"),
        read_project("tests/data/format-3.json")
    );
}

#[test]
fn every_file_is_written_in_the_newest_format() {
    for commands in ["b2; save f", "record f; line b2 a1; hint"] {
        let sandbox = Sandbox::new();
        sandbox.answers(commands);
        assert_eq!(saved(&sandbox, "f.json")["format"], 3, "{commands}");
    }
}

#[test]
fn in_format_1_the_new_keys_are_peoples_own() {
    let sandbox = Sandbox::new();
    let own = r#""variations": "none", "table": 4, "my_table": 5, "moves": ["b2"]"#;
    sandbox.write("f.json", format!("{{{own}}}"));
    sandbox.answers("load f; save h; load h");
    let newer = saved(&sandbox, "h.json");
    assert_eq!(newer["my_variations"], "none");
    assert_eq!(newer["my_my_table"], 4);
    assert_eq!(newer["my_table"], 5);

    sandbox.write("f.json", format!(r#"{{"format": 2, {own}}}"#));
    assert!(sandbox.refusal("load f").contains("`table` is a setting"));
}

#[test]
fn own_keys_that_meet_on_a_move_and_differ_in_case_are_both_saved() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "f.json",
        r#"{"format": 2, "moves": [{"move": "a1", "Grade": 1}, "b2"],
            "variations": [{"after": 0, "moves": [{"move": "a1", "grade": 2}, "c3"]}]}"#,
    );
    sandbox.answers("load f; save g; load g");
    let first = &saved(&sandbox, "g.json")["moves"][0];
    assert_eq!(first["Grade"], 1);
    assert_eq!(first["my_grade"], 2);
}

#[test]
fn variations_written_by_hand_need_no_numbers() {
    let sandbox = Sandbox::new();
    let write = |variations: &str| {
        let file = format!(r#"{{"format": 2, "moves": "b2 a1", "variations": [{variations}]}}"#);
        sandbox.write("f.json", file);
    };
    write(r#"{"after": 1, "moves": "c3 d4"}, {"after": 0, "moves": "b2 c3"}"#);
    assert_eq!(
        sandbox.last("load f; variations")["lines"],
        json!([["b2", "a1"], ["b2", "c3", "d4"]])
    );
    for (variations, message) in [
        (
            r#"{"after": 3, "moves": "c3"}"#,
            "variation 1: It cannot branch off",
        ),
        (
            r#"{"after": 1, "moves": "c3 b2"}"#,
            "variation 1, move 2: b2 is taken",
        ),
        (
            r#"{"from": 1, "after": 1, "moves": "c3"}"#,
            "No earlier variation",
        ),
        (r#"{"number": 3, "after": 1, "moves": "c3"}"#, "from 1 to 2"),
        (r#"{"after": 1, "moves": [{"run": "new"}]}"#, "only moves"),
    ] {
        write(variations);
        let refusal = sandbox.refusal("load f");
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn why_explains_the_last_move_of_a_saved_game_and_of_a_recording() {
    let sandbox = Sandbox::new();
    let game = "seed 3; b2; depth 1; a4; depth 3; seed 4";
    let why = sandbox.last(&format!("{game}; save f; why"));
    assert_eq!(why["nodes"], 14);
    assert_eq!(sandbox.last("load f; why"), why);
    assert_eq!(sandbox.last(&format!("{game}; record r; why")), why);
    assert_eq!(sandbox.last("replay r; why"), why);
}

#[test]
fn changing_who_begins_says_where_the_moves_taken_back_have_gone() {
    let start = "new classic; b2; undo; set first o";
    assert!(text(start).contains("`resume` brings back"));
    assert!(text(&format!("{start}; resume")).contains("at its start.\n`redo`"));
    assert!(!text("new classic; set first o").contains("`resume`"));
}
