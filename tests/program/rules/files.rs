//! Saved games and lessons, which need no Python and never start a program.

use serde_json::json;

use super::{STONES, assert_says, sandbox_with, stones_with};
use crate::harness::{Sandbox, last, project, text};

#[test]
fn a_small_game_is_played_and_searched_from_its_file() {
    let sandbox = Sandbox::new();
    let played =
        sandbox.last("load own-game; new; set computer both; set search perfect; new; save again");
    assert_eq!(played["result"], "O");
    assert_eq!(
        sandbox.last("load again; set computer none; new; count")["positions"],
        135
    );
    let tree = last("load own-game; set strength 3*pawns; set depth 2; line b1b2; show tree");
    assert_eq!(tree["value"], 0);
    assert_says(
        &text("load own-game"),
        &["a  b  c", "3  O  O  O", "Type a1a2, b1b2 or c1c2."],
    );
}

#[test]
fn every_command_works_on_a_saved_game() {
    for lesson in ["own-game", "dice-race"] {
        let sandbox = Sandbox::new();
        let commands = "new; rules; score; show strength; hint; go; why; go; moves; compare; review; trace; \
                        show nodes; count 3; solve all; match 4 mcts vs random; export tree.svg; export tree.tex; \
                        export board.svg board; export tree.html; quiz; skip; undo; redo";
        let shown = sandbox.text(&format!("load {lesson}; set seed 1; {commands}"));
        assert!(
            !shown.contains("MAX gets") && !shown.contains("400"),
            "{shown}"
        );
    }
}

#[test]
fn rolls_come_from_the_seed() {
    let game = |seed: u32| {
        last(&format!(
            "load dice-race; set computer both; set search random; set seed {seed}; new"
        ))["moves"]
            .clone()
    };
    assert_eq!(game(1), game(1));
    assert!((2..6).any(|seed| game(seed) != game(1)));
}

#[test]
fn no_file_starts_a_program() {
    let sandbox = stones_with("open('ran', 'w')");
    for script in [
        r#"{"game": "game.py", "moves": []}"#,
        r#"[{"run": "new game.py"}]"#,
        r#"{"game": "rules python3 game.py", "moves": []}"#,
    ] {
        sandbox.write("lesson.json", script);
        for command in ["load lesson", "replay lesson"] {
            assert_says(&sandbox.refusal(command), &["Start the rules first"]);
        }
    }
    assert!(!sandbox.path("ran").exists());
}

const TWO_POSITIONS: &str = r#"{"format": 3, "game": "game.py", "moves": ["take 1"], "rulebooks": [{
    "name": "game.py", "game": {}, "positions": [
    {"answer": {"key": "a", "turn": "X", "moves": ["take 1", "0,1,h"]}, "next": [1], "looks": {"notation": "<b>"}},
    {"answer": {"key": "b", "turn": "O", "moves": ["take 1"]}, "looks": {"notation": "b", "text": "one\ntwo"}}
]}]}"#;

#[test]
fn beyond_the_file_there_is_no_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("part.json", TWO_POSITIONS);
    assert_says(
        &sandbox.text("load part; export b.svg board; export b.tex board"),
        &["  one ", "  two "],
    );
    for command in [
        "take 1",
        "go",
        "show tree",
        "solve",
        "count",
        "hint",
        "export t.svg",
        "undo; 0,1,h",
    ] {
        let refusal = sandbox.refusal(&format!("load part; {command}"));
        assert_says(&refusal, &["holds no answer", "`new game.py`"]);
    }
    assert!(!sandbox.path("t.svg").exists());
}

#[test]
fn damaged_answers_are_refused() {
    let sandbox = Sandbox::new();
    for (sound, damaged) in [
        (r#""next": [1]"#, r#""next": [9]"#),
        (r#""turn": "O""#, r#""turn": 3"#),
        (r#""key": "b""#, r#""key": "a""#),
    ] {
        sandbox.write("part.json", TWO_POSITIONS.replace(sound, damaged));
        assert_says(&sandbox.refusal("load part"), &["damaged"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_lessons_hold_the_answers_of_the_shipped_games() {
    for (game, lesson) in [("pawns.py", "own-game"), ("dice_race.py", "dice-race")] {
        let path = project(&format!("scripts/games/{game}"));
        text(&format!("new {}; replay {lesson}", path.display()));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_game_of_thousands_of_positions_is_saved_whole() {
    let sandbox = sandbox_with(&["tictactoe.py"]);
    sandbox.text("new tictactoe.py; save whole");
    std::fs::remove_file(sandbox.path("tictactoe.py")).unwrap();
    let tree = sandbox.last("load whole; set depth full; show tree");
    assert_eq!(tree["nodes"], 18_297);
}

#[test]
#[ignore = "needs Python"]
fn a_lesson_on_a_large_game_holds_what_it_needs() {
    let sandbox = sandbox_with(&["pig.py"]);
    sandbox.text("set computer none; record lesson; new pig.py; line roll 4; show tree 2; check; trace; hint; record stop; save game");
    assert!(sandbox.read("lesson.json").len() < 100_000);
    assert_eq!(sandbox.run(&["replay", "lesson.json"]).status, 0);
    assert_says(
        &sandbox.refusal("load game; hold"),
        &["Start the rules first"],
    );
    let played_on = sandbox.last("new pig.py; load game; hold");
    assert_eq!(played_on["moves"], json!(["roll", "4", "hold"]));
}

#[test]
#[ignore = "needs Python"]
fn rules_that_now_answer_otherwise_say_where() {
    let sandbox = stones_with("");
    sandbox.text("new game.py; save game");
    sandbox.write(
        "game.py",
        format!("{STONES}def actions(s): return [1, 2][:s[0]] if s != [4, 'A'] else [1]"),
    );
    let refusal = sandbox.refusal("new game.py; load game");
    assert_says(
        &refusal,
        &[
            "answer otherwise",
            "after `line ",
            "was `1 2`, and is now `1`",
        ],
    );
    assert_eq!(sandbox.last("load game; solve")["value"], 1);
}

#[test]
#[ignore = "needs Python"]
fn new_reads_an_edited_file_afresh() {
    let edits_itself = "open('game.py', 'a').write('def initial_state(): return [6, \"A\"]\\n')";
    let answers = stones_with(edits_itself).answers("new game.py; solve; new game.py; solve");
    assert_eq!(
        (&answers[1]["value"], &answers[3]["value"]),
        (&json!(1), &json!(-1))
    );
}

#[test]
#[ignore = "needs Python"]
fn a_picture_shows_a_state_that_is_text() {
    let sandbox = sandbox_with(&["pig.py"]);
    sandbox.text("new pig.py; export tree.dot");
    assert!(sandbox.read("tree.dot").contains("((0, 0), 0, 0, False)"));
}
