//! Searching, playing and marking on a class's own game, which may have dice or go in circles.

use serde_json::json;

use super::{assert_says, sandbox_with, stones_with};
use crate::harness::files_in;

#[test]
#[ignore = "needs Python"]
fn only_a_circle_that_is_met_asks_for_a_depth() {
    let sandbox = sandbox_with(&["corridor.py", "pig.py", "coins.py"]);
    for command in [
        "show tree",
        "set search minimax; show tree",
        "set search average; go",
        "count",
    ] {
        let refusal = sandbox.refusal(&format!("new corridor.py; set depth full; {command}"));
        assert_says(&refusal, &["go in circles"]);
        sandbox.text(&format!("new coins.py; set depth full; {command}"));
    }
    assert_says(
        &sandbox.refusal("new pig.py; solve"),
        &["circle through a move of chance"],
    );
}

/// A may wait for ever, and that is its first action. B can only wait.
const MAY_WAIT: &str = "def actions(s): return [0, 1] if s[1] == 'A' else [0]";

#[test]
#[ignore = "needs Python"]
fn a_perfect_player_gets_on_with_a_won_game() {
    for ties in ["quickest", "first", "random"] {
        let commands =
            format!("set search perfect; set ties {ties}; set computer both; new game.py");
        assert_eq!(stones_with(MAY_WAIT).last(&commands)["result"], "X");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_game_that_never_ends_is_given_up() {
    let sandbox = stones_with("def actions(s): return [0]");
    assert_eq!(sandbox.last("new game.py; solve")["value"], 0);
    assert_eq!(
        sandbox.last("new game.py; match 2 random vs alphabeta")["draws"],
        2
    );
    sandbox.text("new game.py; set search mcts; set playouts 3; go");
    assert_says(
        &sandbox.refusal("set computer both; new game.py"),
        &["no end is in sight"],
    );
    assert_says(
        &sandbox.run(&["verify", "game.py"]).err,
        &["No random game"],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_second_question_asks_the_rules_nothing() {
    let counts =
        "log = open('log', 'w', buffering=1)\ndef player(s):\n log.write('.\\n')\n return s[1]";
    let asked = |commands: &str| {
        let sandbox = stones_with(counts);
        sandbox.text(&format!("new game.py; {commands}"));
        sandbox.read("log").len()
    };
    assert!(asked("") < asked("show tree"));
    assert_eq!(
        asked("show tree"),
        asked("show tree; show tree; new; show tree")
    );
}

/// Expectiminimax on the rules and to the depth that its arguments give. At depth 0 it moves at random.
const SEARCHER: &str = r#"
import json, random, sys
game, depth = __import__(sys.argv[1]), int(sys.argv[2])
def value(s, me, depth):
    if game.terminal(s): return game.utility(s) * (1 if me == "X" else -1)
    if depth == 0: return 0
    chances = getattr(game, "chances", lambda s: [])(s)
    if chances: return sum(p * value(game.result(s, a), me, depth - 1) for a, p in chances)
    best = max if game.player(s) == me else min
    return best(value(game.result(s, a), me, depth - 1) for a in game.actions(s))
random.seed(1)
for line in sys.stdin:
    s = game.State(*json.loads(line.rsplit(" ", 1)[0]))
    rate = lambda a: value(game.result(s, a), game.player(s), depth - 1) if depth else random.random()
    print(max(game.actions(s), key=rate), flush=True)
"#;

#[test]
#[ignore = "needs Python"]
fn by_default_only_a_deep_enough_search_passes() {
    let sandbox = sandbox_with(&["pawns.py", "dice_race.py"]);
    sandbox.write("searcher.py", SEARCHER);
    for game in ["pawns", "dice_race"] {
        let passes = |depth: u32| {
            let words =
                format!("examine --json --game {game}.py -- python3 searcher.py {game} {depth}");
            let marks = sandbox
                .run(&Vec::from_iter(words.split(' ')))
                .json()
                .remove(0);
            assert_eq!(marks["illegal"], 0, "{marks}");
            marks["passed"] == true
        };
        assert_eq!([0, 1, 20].map(passes), [false, false, true], "{game}");
    }
}

/// It always walks.
const WALKER: &str = "import sys\nfor line in sys.stdin: print('walk', flush=True)";

#[test]
#[ignore = "needs Python"]
fn students_programs_are_never_asked_for_a_roll() {
    let sandbox = sandbox_with(&["dice_race.py"]);
    sandbox.write("walker.py", WALKER);
    let run = |words: &str| {
        let words = format!("--json --game dice_race.py {words} -- python3 walker.py");
        sandbox.run(&Vec::from_iter(words.split(' '))).json()
    };
    let marks = run("examine --save failures").remove(0);
    assert_eq!(
        (&marks["illegal"], &marks["passed"]),
        (&json!(0), &json!(false)),
        "{marks}"
    );
    for standing in run("tournament --games 6 --with perfect --save games") {
        assert_eq!(standing["forfeits"], 0, "{standing}");
    }
    for folder in ["failures", "games"] {
        let mut files = files_in(&sandbox.path(folder));
        files.retain(|file| !file.ends_with("report.txt"));
        for file in files {
            let replayed = sandbox.run(&["replay", file.to_str().unwrap()]);
            assert_eq!(replayed.status, 0, "{}", replayed.err);
        }
    }
}

#[test]
#[cfg(unix)]
fn moves_with_no_square_are_buttons() {
    let sandbox = crate::harness::Sandbox::new();
    let mut terminal = crate::harness::Terminal::at_prompt(&sandbox);
    terminal.enter("load dice-race; new; tui");
    terminal.see(">walk< [roll]");
    terminal.press("\r");
    terminal.see("X plays walk");
}

#[test]
#[ignore = "needs Python"]
fn random_play_leaves_a_circle() {
    let played = sandbox_with(&["corridor.py"]).last("new corridor.py; match 20 random vs random");
    assert_eq!(played["draws"], 0);
}
