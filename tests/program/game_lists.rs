//! Files of several games, and moves written as a transcript.

use serde_json::json;

use crate::harness::{Sandbox, last, project, refusal};

const TWO_GAMES: &str =
    r#"[{"game": "classic", "moves": ["b2"]}, {"game": "nim", "moves": ["a1", "b2"]}]"#;

fn input(name: &str) -> String {
    let path = project(&format!("tests/data/inputs/lists/{name}.json"));
    path.display().to_string()
}

#[test]
fn each_game_of_a_list_has_its_own_answer() {
    let file = input("games-list");
    let run = Sandbox::new().run(&[
        "replay",
        "--json",
        "--game",
        "classic",
        "--numbering",
        "0",
        &file,
    ]);
    let answers = run.json();
    assert_eq!(run.status, 0, "{}", run.err);
    assert_eq!(answers.len(), 2);
    assert_eq!(answers[0]["moves"], json!(["a1", "b2"]));
    assert_eq!(answers[1]["moves"], json!(["c3"]));
    assert_eq!(answers[1]["number"], 2);
}

#[test]
fn a_faulty_game_fails_alone() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "f.json",
        r#"{"games": [{"moevs": []}, ["a1", "a1"], ["c3"]]}"#,
    );
    let run = sandbox.run(&["replay", "--csv", "f.json"]);
    let rows: Vec<&str> = run.out.lines().collect();
    assert_eq!(run.status, 1);
    assert!(rows[0].ends_with("error,number,start,forfeit"));
    assert!(
        rows[1].contains("f.json game 1, line 1: `moevs`"),
        "{}",
        rows[1]
    );
    assert!(rows[2].contains("f.json game 2, move 2"), "{}", rows[2]);
    assert_eq!(rows[3], "f.json,scoring,unfinished,0,0,c3,,3,,");
    assert!(run.err.ends_with("3 games: 1 passed, 2 failed.\n"));
}

#[test]
fn one_game_is_picked_by_its_number() {
    let sandbox = Sandbox::new();
    sandbox.write("my week.json", TWO_GAMES);
    for command in ["load my week game 2", "replay 'my week.json' GAME 2"] {
        assert_eq!(sandbox.last(command)["moves"], json!(["a1", "b2"]));
    }
    for command in [
        "load my week",
        "replay my week",
        "load my week game 3",
        "load my week game 0",
    ] {
        assert!(sandbox.refusal(command).contains("holds 2 games"));
    }
    let picked = sandbox.run(&["replay", "--json", "my week.json", "game", "1"]);
    assert_eq!(picked.json().len(), 1);
    assert_eq!(picked.json()[0]["moves"], json!(["b2"]));

    sandbox.write("my week game 2.json", r#"["d4"]"#);
    assert_eq!(sandbox.last("load my week game 2")["moves"], json!(["d4"]));
}

#[test]
fn lists_of_moves_are_games_but_pairs_and_boards_are_not() {
    let sandbox = Sandbox::new();
    for (text, is_list) in [
        (r#"[["b2", "a1"], ["c3", "a1"]]"#, true),
        ("[[0, 4, 8, 1], [4, 0, 2]]", true),
        ("[[0, 0], [1, 1], [2]]", false),
        ("[[3, 12, 8], [2, 4, 6]]", false),
    ] {
        sandbox.write("f.json", text);
        assert_eq!(
            sandbox.refusal("load f").contains("2 games"),
            is_list,
            "{text}"
        );
    }
}

#[test]
fn only_a_first_move_suggests_that_the_other_side_began() {
    let sandbox = Sandbox::new();
    let twice = sandbox.refusal(&format!("load {}", input("same-side-twice")));
    assert!(twice.ends_with("move 2: It is O's turn, not X's. Look for a missing move."));
    sandbox.write("f.json", r#"[{"move": "a1", "player": "O"}]"#);
    assert!(sandbox.refusal("load f").contains(r#""start": "O""#));
}

#[test]
fn a_line_is_played_whole_or_not_at_all() {
    assert_eq!(
        last("line 1. b2 a1 2. c3")["moves"],
        json!(["b2", "a1", "c3"])
    );
    assert_eq!(last("new tree [[3,12],[2,4]]; line 1 2")["value"], 12);
    assert!(refusal("line b2 a1 b2").starts_with("Move 3: b2 is taken"));
    assert!(refusal("line 1.1 2.2").starts_with("Move 1"));
}

#[test]
fn a_scripts_moves_may_be_a_numbered_text() {
    let sandbox = Sandbox::new();
    sandbox.write("f.json", r#"{"moves": "1. b2 a1 2.c3"}"#);
    assert_eq!(sandbox.last("load f")["moves"], json!(["b2", "a1", "c3"]));
    sandbox.write("f.json", r#"["00", "11"]"#);
    assert!(sandbox.refusal("load f").contains("move 1"));
}
