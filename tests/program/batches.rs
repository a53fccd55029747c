//! The verdicts of `plywise replay` on a class's files.

use crate::harness::Sandbox;

const ENDLESS: &str = r#"{"game": "8x8 k5", "moves": [{"run": "set depth 30"}, {"run": "hint"}]}"#;

fn row(name: &str, script: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write(name, script);
    let run = sandbox.run(&["replay", "--csv", name]);
    let (header, row) = run.out.trim_end().split_once('\n').unwrap();
    assert!(header.ends_with(",moves,error,number,start,forfeit"));
    row.to_owned()
}

#[test]
fn a_row_shows_any_start_but_the_usual_one() {
    for (script, ending) in [
        (
            r#""start": "XX./OO./... X", "moves": ["c1"]"#,
            "c1,,,XX./OO./... X,",
        ),
        (
            r#""moves": [{"run": "setup XX./OO./..."}, "c1"]"#,
            "c1,,,XX./OO./... X,",
        ),
        (r#""start": "O", "moves": ["c1"]"#, "c1,,,.../.../... O,"),
        (r#""start": ".../.../...", "moves": ["c1"]"#, "c1,,,,"),
    ] {
        let row = row("f.json", &format!(r#"{{"game": "classic", {script}}}"#));
        assert!(row.ends_with(ending), "{row}");
    }
}

#[test]
fn othellos_scores_agree_with_its_margin() {
    let wipe_out = r#"{"game": "othello", "moves": "d3c3b3d2e1d6d7e3f4"}"#;
    assert!(row("f.json", wipe_out).starts_with("f.json,othello,X,64,0,"));
    let draw = r#"{"game": "othello 4x4", "start": "X.../..../..../...O X", "moves": []}"#;
    assert!(row("f.json", draw).starts_with("f.json,othello 4x4,draw,8,8,"));
}

#[test]
fn no_part_of_a_name_is_a_formula() {
    for name in ["a;=1+1;.json", "a; @b.json", "=a;-b.json"] {
        // The message about the file has its name too, in a later column.
        let row = row(name, "[");
        for cell in row.split([',', ';', '\t']) {
            let cell = cell.trim_start_matches(['"', ' ']);
            assert!(!cell.starts_with(['=', '+', '-', '@']), "{row}");
        }
    }
}

#[test]
fn the_games_of_a_file_share_its_time() {
    let sandbox = Sandbox::new();
    let quick = r#"{"moves": [{"run": "score"}]}"#;
    sandbox.write("list.json", format!(r#"[{ENDLESS}, {quick}, ["b2"]]"#));
    sandbox.write("next.json", quick);
    let run = sandbox.run(&[
        "replay",
        "--json",
        "--timeout",
        "2",
        "list.json",
        "next.json",
    ]);
    let failed = Vec::from_iter(run.json().iter().map(|game| game["error"].is_string()));
    assert_eq!(failed, [true, true, false, false]);
}

#[test]
#[ignore = "slow: it waits for the time limit"]
fn a_batch_has_a_time_limit_of_its_own() {
    assert!(row("f.json", ENDLESS).contains("Timed out"));
}
