//! The forms that a file of rules may have, and the starters.

use std::env;

use serde_json::json;

use super::{assert_says, sandbox_with, stones_with};
use crate::harness::{Run, Sandbox, check_cases, column, project};

#[test]
#[ignore = "needs Python"]
fn the_reference_answers_hold() {
    check_cases(&project("tests/data/rules/rules.jsonl"));
}

#[test]
#[ignore = "needs Python"]
fn a_cs50_file_is_tic_tac_toe() {
    let sandbox = sandbox_with(&["tictactoe.py"]);
    let answers = sandbox.answers(
        "new tictactoe.py; count; set depth full; show tree; set search minimax; show tree",
    );
    assert_eq!(answers[1]["positions"], 5478);
    assert_eq!(answers[3]["nodes"], 18_297);
    assert_eq!(answers[5]["nodes"], 549_946);
    assert_eq!(column(&answers[5], "move")[1], "0,1");
    let set_up =
        r#"new tictactoe.py; setup [["X","X",null],["O","O",null],[null,null,null]]; solve"#;
    assert_eq!(sandbox.last(set_up)["best"], "0,2");
}

#[test]
#[ignore = "needs Python"]
fn states_with_equal_contents_are_one_position() {
    let rules = "
class Game:
    initial = State(frozenset(), {})
    def to_move(self, s): return len(s.taken) % 2
    def actions(self, s): return {'a', 'b', 'c', 'd'} - s.taken
    def result(self, s, a): return State(s.taken | {a}, {**s.marks, (a, 1): [a]})
    def is_terminal(self, s): return len(s.taken) == 4
    def utility(self, s, p): return 0";
    let init = " def __init__(self, taken, marks): self.taken, self.marks = taken, marks";
    for state in [
        format!("class State:\n{init}"),
        format!("class State:\n __slots__ = 'taken', 'marks'\n{init}"),
        "import dataclasses\n@dataclasses.dataclass\nclass State:\n taken: frozenset\n marks: dict"
            .into(),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("game.py", state + rules);
        assert_eq!(sandbox.last("new game.py; count")["positions"], 16);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_move_may_have_any_name() {
    for (actions, one, two) in [
        ("['take 1', 'take 2']", "take 1", "take 2"),
        ("[(0, 1, 'h'), (0, -1, 'v')]", "0,1,h", "0,-1,v"),
        ("['x(0,1)', 'A2']", "x(0,1)", "A2"),
        ("[((0, 1), (2, 3)), 'undo']", "0,1,2,3", "undo"),
    ] {
        let sandbox = stones_with(&format!(
            "A = {actions}\ntake = result\ndef actions(s): return A[:s[0]]\ndef result(s, a): return take(s, 1 + A.index(a))"
        ));
        let moves = format!("{one}; move {two}; line {one} {two}");
        sandbox.text(&format!(
            "set computer none; new game.py; {moves}; save game"
        ));
        assert_eq!(
            sandbox.last("load game")["moves"],
            json!([one, two, one, two])
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn values_and_terms_are_the_files_own() {
    let sandbox = stones_with(
        "def evaluate(s): return s[0] * 1000.5\ndef terms(s, p): return {'Open 2': s[0] * (p == 'A')}",
    );
    let start = "set computer none; set depth 1; new game.py";
    assert_eq!(sandbox.last(&format!("{start}; show tree"))["value"], 6003);
    assert_eq!(
        sandbox.last(&format!("{start}; 1; show tree"))["value"],
        -4002
    );
    let formula = format!("{start}; set strength evaluate + open_2; show tree");
    assert_eq!(sandbox.last(&formula)["value"], 6009);
}

#[test]
#[ignore = "needs Python"]
fn the_shipped_games_verify() {
    let sandbox = sandbox_with(&["dice_race.py", "boxes.py"]);
    sandbox.write("game.py", sandbox.run(&["starter", "rules"]).out);
    for (file, positions) in [("game.py", 135), ("dice_race.py", 257), ("boxes.py", 5559)] {
        let found = sandbox.run(&["--json", "verify", file]).json().remove(0);
        assert_eq!(found["positions"], positions, "{found}");
        assert_eq!(found["notation_fault"], json!(null));
    }
}

#[test]
#[ignore = "needs Java"]
fn the_java_starter_is_the_same_game() {
    let sandbox = Sandbox::new();
    sandbox.write("Rules.java", sandbox.run(&["starter", "rules-java"]).out);
    let verified = sandbox.run(&["verify", "rules", "java", "Rules.java"]);
    assert_says(&verified.out, &["no fault", "135 positions"]);
    let tree =
        sandbox.last("new rules java Rules.java; set ties first; save game; load game; show tree");
    assert_eq!((&tree["value"], &tree["nodes"]), (&json!(-1), &json!(62)));
}

/// Runs commands with a variable of the environment set to the folder that `.ci/run` names in another.
fn run_with(sandbox: &Sandbox, variable: &str, from: &str, commands: &str) -> Run {
    let mut command = sandbox.command(&["--json", "-c", commands]);
    if let Some(folder) = env::var_os(from) {
        command.env(variable, folder);
    }
    Run::of(command)
}

#[test]
#[ignore = "needs Python 3.8, in the folder OLDEST_PYTHON"]
fn the_adapter_runs_on_python_3_8() {
    let sandbox = sandbox_with(&["boxes.py", "pig.py"]);
    sandbox.write(
        "old.py",
        "import sys\nassert sys.version_info[:2] == (3, 8)\nfrom pig import *",
    );
    let run = run_with(
        &sandbox,
        "PATH",
        "OLDEST_PYTHON",
        "new old.py; show tree; new boxes.py; solve",
    );
    assert_eq!(run.json().pop().unwrap()["value"], 2, "{}", run.out);
}

#[test]
#[ignore = "needs aima3 and open_spiel, installed or in the folder PYTHON_GAMES"]
fn aimas_and_open_spiels_games_need_one_line() {
    let sandbox = Sandbox::new();
    let answer = |game: &str, commands: &str| {
        sandbox.write(
            "game.py",
            format!("from aima3.games import *\nfrom pyspiel import load_game\ngame = {game}"),
        );
        let commands = format!("new game.py; {commands}");
        run_with(&sandbox, "PYTHONPATH", "PYTHON_GAMES", &commands)
            .json()
            .pop()
            .unwrap()
    };
    assert_eq!(answer("Fig52Game()", "solve")["value"], 3);
    for game in ["TicTacToe()", "load_game('tic_tac_toe')"] {
        assert_eq!(answer(game, "set depth full; show tree")["nodes"], 18_297);
    }
    for game in ["ConnectFour()", "load_game('connect_four')"] {
        assert_eq!(answer(game, "set search minimax; show tree")["nodes"], 2801);
    }
    assert_eq!(
        answer(
            "load_game('pig')",
            "set search minimax; set depth 2; show tree"
        )["nodes"],
        11
    );
    for (game, reason) in [
        ("kuhn_poker", "hides"),
        ("matrix_rps", "at once"),
        ("pig(players=3)", "3 players"),
    ] {
        let refusal = answer(&format!("load_game('{game}')"), "");
        assert_says(refusal["error"].as_str().unwrap(), &[reason]);
    }
}
