//! Saving, loading, replaying and recording.

use crate::harness::{Sandbox, files_in, project, read_project};
use serde_json::{Value, json};

fn input(name: &str) -> String {
    project(&format!("tests/data/inputs/{name}.json"))
        .display()
        .to_string()
}

#[test]
fn files_as_people_bring_them() {
    let sandbox = Sandbox::new();
    for name in [
        "clean",
        "bom-crlf",
        "utf16",
        "capitals",
        "comments",
        "pairs-from-0",
        "cells-from-0",
        "row-col-objects",
    ] {
        let state = &sandbox
            .run(&["--json", "replay", "--game", "classic", &input(name)])
            .json()[0];
        assert_eq!(state["board"], "O.X/XXO/O..", "{name}");
        assert_eq!(state["to_move"], "X", "{name}");
    }
    for (name, parts) in [
        ("ambiguous", ["from 0 or from 1", "numbering"]),
        ("occupied", ["move 3", "b2 is taken"]),
        ("after-the-end", ["move 6", "X had already won"]),
        ("wrong-player", ["move 2", "O's turn"]),
        ("misspelt-key", ["`moevs` is unknown", "`moves`"]),
        ("cut-short", ["ends early", "line 3, column"]),
        ("newer-format", ["Format 99", "newer plywise"]),
        ("writes-a-file", ["may not run `save`", "move 2"]),
    ] {
        let run = sandbox.run(&["replay", "--game", "classic", &input(name)]);
        assert_eq!(run.status, 1, "{name}");
        assert!(run.err.contains(name), "{}", run.err);
        for part in parts {
            assert!(run.err.contains(part), "{}", run.err);
        }
    }
    assert!(!sandbox.path("copy.json").exists());
    assert_eq!(
        sandbox
            .run(&["replay", "--numbering", "1", &input("ambiguous")])
            .status,
        0
    );
}

/// One file for each format that was ever released. None may be changed or removed.
#[test]
fn format_1_opens_whole() {
    let sandbox = Sandbox::new();
    let file = project("tests/data/format-1.json");
    let answers = sandbox.answers(&format!(
        "load {}; show settings; save again; redo 2",
        file.display()
    ));
    assert_eq!(answers[0]["board"], "X.../.OX./.XO./....");
    assert_eq!(answers[3]["board"], "X.../.OX./.XO./X..O");
    assert_eq!(answers[1]["strength"], "score + 0.5*threats");
    assert_eq!(answers[1]["seed"], 7);
    assert_eq!(
        sandbox.read("again.json"),
        read_project("tests/data/format-1.json").replace(r#""format": 1"#, r#""format": 3"#)
    );
}

#[test]
fn a_replay_keeps_to_its_own_settings_and_a_load_takes_them() {
    let sandbox = Sandbox::new();
    sandbox.write("f.json", r#"{"settings": {"depth": 1}, "moves": ["a1", {"run": "show tree", "expect": {"nodes": 16, "search": "average"}}]}"#);
    assert_eq!(
        sandbox.last("set depth 5; set search minimax; replay f; show settings")["depth"],
        5
    );
    assert_eq!(
        sandbox.last("set depth 5; load f; show settings")["depth"],
        1
    );
    assert_eq!(sandbox.last("replay f")["moves"], json!(["a1"]));
    assert!(
        sandbox
            .run(&["-c", "load f"])
            .out
            .contains("names no game, so it is read as scoring")
    );
}

#[test]
fn a_failed_expect_shows_the_step_and_both_values() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "f.json",
        r#"["b2", {"run": "show strength", "expect": {"strength": 9}}]"#,
    );
    assert_eq!(
        sandbox.refusal("replay f"),
        "f.json, step 2 (`show strength`): Expected `strength` to be 9, but it is 0."
    );
    assert_eq!(sandbox.last("load f")["moves"], json!(["b2"]));
}

#[test]
fn notes_and_unknown_keys_outlive_a_load_and_a_save() {
    let sandbox = Sandbox::new();
    sandbox.write("f.json", r#"{"title": "T", "date": 20, "moves": [{"run": "hint", "note": "one"}, {"move": "a1", "time": 4}, {"run": "hint", "note": "two"}]}"#);
    sandbox.answers("load f; save g");
    let saved: Value = serde_json::from_str(&sandbox.read("g.json")).unwrap();
    assert_eq!(saved["title"], "T");
    assert_eq!(saved["date"], 20);
    assert_eq!(
        saved["moves"],
        json!([{"move": "a1", "note": "one", "time": 4}, {"note": "two"}])
    );
}

#[test]
fn any_file_name_will_do() {
    let sandbox = Sandbox::new();
    for (name, file) in [
        ("week9", "week9.json"),
        ("'my game; #2'", "my game; #2.json"),
        ("it's é.txt", "it's é.txt"),
        ("~/v1.2", "v1.2.json"),
    ] {
        assert_eq!(
            sandbox.last(&format!("a1\nsave {name}\nnew\nload {name}"))["moves"][0],
            "a1"
        );
        assert!(sandbox.path(file).is_file(), "{name}");
    }
    assert!(
        sandbox
            .refusal("load week8")
            .contains("Did you mean week9.json?")
    );
    assert!(
        sandbox
            .refusal("save no/where")
            .contains("no such file or folder")
    );
    assert!(!sandbox.path("state").exists());
}

#[cfg(unix)]
#[test]
fn a_save_keeps_permissions_follows_links_and_never_leaves_half_a_file() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use crate::harness::{Run, binary};

    let sandbox = Sandbox::new();
    sandbox.write("real.json", "");
    fs::set_permissions(sandbox.path("real.json"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.json", sandbox.path("link.json")).unwrap();
    sandbox.answers("a1; save link");
    let saved = sandbox.read("real.json");
    assert!(sandbox.path("link.json").is_symlink());
    assert!(saved.contains("a1"));
    let permissions = fs::metadata(sandbox.path("real.json"))
        .unwrap()
        .permissions();
    assert_eq!(permissions.mode() & 0o777, 0o640);

    // A limit on the size of files stands in for a full disk.
    let script = r#"ulimit -f 0; "$0" --force -c 'save link'"#;
    let full = Run::of(sandbox.tool("sh", &["-c", script, &binary()]));
    assert_eq!(full.status, 1);
    assert!(full.err.contains("Cannot write link.json"), "{}", full.err);
    assert_eq!(sandbox.read("real.json"), saved);
    assert_eq!(files_in(&sandbox.path("")).len(), 2);
}

#[test]
fn many_files_are_all_tried() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "won.json",
        r#"{"game": "classic", "moves": "a1 a2 b1 b2 c1"}"#,
    );
    sandbox.write("=bad.json", "[");
    let run = sandbox.run(&["replay", "=bad.json", "won.json"]);
    let ending = "won.json: classic, 5 moves. X wins.\n2 files: 1 passed, 1 failed.\n";
    assert_eq!(run.status, 1);
    assert!(run.out.ends_with(ending), "{}", run.out);

    let run = sandbox.run(&["replay", "--json", "=bad.json", "won.json"]);
    assert!(run.json()[0]["error"].is_string());
    assert_eq!(run.json()[1]["file"], "won.json");
    assert!(run.err.contains("1 failed"), "{}", run.err);

    let rows = sandbox
        .run(&["replay", "--csv", "=bad.json", "won.json"])
        .out;
    let rows: Vec<&str> = rows.lines().collect();
    assert!(
        rows[1].starts_with("'=bad.json,,,,,,\"'=bad.json"),
        "{}",
        rows[1]
    );
    assert_eq!(rows[2], "won.json,classic,X,0,0,a1 a2 b1 b2 c1,,,,");
}

#[test]
fn a_files_text_cannot_drive_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("f.json", r#"{"title": "\u001b[2J", "moves": [{"move": "a1", "note": "\u009b1m\u202e"}, {"run": "hint", "expect": {"\u001b\u009b": 1}}]}"#);
    for arguments in [
        &["replay", "f.json"][..],
        &["replay", "--json", "f.json"],
        &["replay", "--csv", "f.json"],
        &["replay", "\u{1b}"],
    ] {
        let run = sandbox.run(arguments);
        assert!(
            !(run.out + &run.err).contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{arguments:?}"
        );
    }
    assert!(
        sandbox
            .run(&["replay", "f.json"])
            .out
            .contains(r"\u{1b}[2J")
    );
}

#[test]
fn a_lesson_is_recorded_as_it_is_given() {
    let sandbox = Sandbox::new();
    // There is no `record stop`: the file is whole after every step.
    sandbox.answers("set seed 1; new classic; record talk; note Begin.; a1; note A corner; safe.; c3; record drop; hint; check; undo");
    let lesson: Value = serde_json::from_str(&sandbox.read("talk.json")).unwrap();
    let steps = json!([{"move": "a1", "note": "A corner; safe."}, {"move": "b2", "computer": true},
        {"run": "hint", "expect": {"value": 0, "best": "b1"}}, {"run": "undo"}]);
    assert_eq!(lesson["note"], "Begin.");
    assert_eq!(lesson["moves"], steps);
    assert_eq!(sandbox.run(&["replay", "talk"]).status, 0);
    assert!(
        sandbox
            .refusal("record other; save other")
            .contains("being recorded")
    );
}

#[test]
fn every_lesson_is_built_in_and_passes_its_checks() {
    let sandbox = Sandbox::new();
    let answer = sandbox.last("lessons");
    let lessons = answer["lessons"].as_array().unwrap();
    let mut files = files_in(&project("scripts"));
    files.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "json")
    });
    assert_eq!(files.len(), lessons.len());

    for lesson in lessons {
        let name = lesson["name"].as_str().unwrap();
        let script = read_project(&format!("scripts/{name}.json"));
        for key in [r#""title""#, r#""note""#, r#""expect""#] {
            assert!(script.contains(key), "{name} has no {key}");
        }
        let run = sandbox.run(&["replay", name]);
        assert_eq!(run.status, 0, "{name}: {}", run.err);
        for line in run.out.lines() {
            assert!(line.chars().count() <= 80, "{name}: {line}");
        }
    }
}
