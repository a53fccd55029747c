//! What `plywise starter` prints works with no checkout.

use std::env;
use std::path::Path;

use serde_json::Value as Json;

use super::players::{PYTHON, assert_named};
use crate::harness::{Run, Sandbox, project, read_project};

/// The Java and JavaScript starters of these play legal moves too.
const SIMPLE_GAMES: [&str; 5] = [
    "3x5 k4 scoring",
    "connect4 4x5",
    "othello 4x4",
    "nim 2 3 7 max 3 misere",
    "kalah 3 5",
];
const OTHER_GAMES: [&str; 2] = ["checkers", "chess"];

/// In place of a starter's `main`: minimax to depth 2, with its value and its count of nodes.
const SEARCH: &str = r#"
def search(state, depth):
    if terminal(state) or depth == 0:
        return (utility(state) if terminal(state) else 0), None, 1
    found = [(search(result(state, action), depth - 1), action) for action in actions(state)]
    (value, _, _), best = (max if state.side == "X" else min)(found, key=lambda each: each[0][0])
    return value, best, 1 + sum(each[0][2] for each in found)

for line in sys.stdin:
    state = parse(line)
    value, best, nodes = search(state, 2)
    print(name(best), "value", value if state.side == "X" else -value, "nodes", nodes, flush=True)
"#;

fn with_starter(name: &str, file: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(file, sandbox.run(&["starter", name]).out);
    sandbox
}

fn starter(sandbox: &Sandbox, name: &str, game: &str) -> String {
    let run = sandbox.run(&["starter", name, "--game", game]);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    run.out
}

/// `.ci/run` names the folder of Python 3.8.
fn oldest_python() -> String {
    let folder = env::var_os("OLDEST_PYTHON").unwrap_or_default();
    Path::new(&folder).join(PYTHON).display().to_string()
}

#[track_caller]
fn assert_succeeds(sandbox: &Sandbox, tool: &str, arguments: &[&str]) {
    let run = Run::of(sandbox.tool(tool, arguments));
    assert_eq!(run.status, 0, "{run:?}");
}

fn examine_in(sandbox: &Sandbox, game: &str, program: &[&str]) -> Json {
    let standard = "minimax depth 2 strength 0";
    let options = [
        "examine",
        "--json",
        "--game",
        game,
        "--against",
        standard,
        "--positions",
        "40",
        "--",
    ];
    let run = sandbox.run(&[&options, program].concat());
    let report = run.json().remove(0);
    assert!(report["positions"].as_u64() > Some(0), "{game}: {run:?}");
    report
}

#[track_caller]
fn assert_plays_legal_moves(sandbox: &Sandbox, game: &str, program: &[&str]) {
    let report = examine_in(sandbox, game, program);
    assert!(
        report["illegal"] == 0 && report["unanswered"] == 0,
        "{report}"
    );
}

/// Such a starter has no rules, and gives the same answer to every position.
#[track_caller]
fn assert_reads_the_position(sandbox: &Sandbox, game: &str, program: &[&str]) {
    let report = examine_in(sandbox, game, program);
    assert_eq!(report["unanswered"], 0, "{report}");
}

fn examine(sandbox: &Sandbox, program: &[&str]) -> Json {
    let options = [
        "examine",
        "--json",
        "--game",
        "classic",
        "--move-time",
        "120",
        "--",
    ];
    sandbox.run(&[&options, program].concat()).json().remove(0)
}

#[test]
fn an_unknown_starter_gets_the_list() {
    let run = Sandbox::new().run(&["starter", "cobol"]);
    assert!(run.err.contains("python, java, javascript, cs50, weiss"));
    assert_eq!(run.status, 2);
}

#[test]
#[ignore = "needs Python"]
fn the_python_starters_play_and_a_search_on_their_rules_is_right() {
    let sandbox = Sandbox::new();
    let program = [&oldest_python(), "player.py"];
    for game in [&["classic"][..], &SIMPLE_GAMES, &OTHER_GAMES].concat() {
        let printed = starter(&sandbox, "python", game);
        sandbox.write("player.py", &printed);
        assert_plays_legal_moves(&sandbox, game, &program);

        let (rules, _) = printed.split_once("def main").unwrap();
        sandbox.write("player.py", format!("{rules}{SEARCH}"));
        let report = examine_in(&sandbox, game, &program);
        assert_eq!(report["right"], report["positions"], "{report}");
        assert_eq!(report["nodes_checked"], report["positions"], "{report}");
        assert!(
            report["wrong_values"] == 0 && report["wrong_nodes"] == 0,
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn the_usual_starter_plays_on_any_board() {
    let sandbox = with_starter("python", "player.py");
    let report = examine(&sandbox, &[PYTHON, "player.py"]);
    assert_named(&report, "fixed-order", "a1 b1 c1 a2", "python");
    assert_plays_legal_moves(&sandbox, "5x6 k4", &[PYTHON, "player.py"]);
}

#[test]
#[ignore = "needs Python and mypy"]
fn the_python_files_are_fully_typed() {
    let sandbox = with_starter("cs50", "cs50.py");
    let rules = project("scripts/games/pawns.py").display().to_string();
    let program = format!(
        "rules {PYTHON} {} {rules}",
        project("src/examine/rules/adapter.py").display()
    );
    let games = [&SIMPLE_GAMES[..], &OTHER_GAMES, &[&rules, &program]].concat();
    for (number, game) in games.iter().enumerate() {
        sandbox.write(
            &format!("player{number}.py"),
            starter(&sandbox, "python", game),
        );
    }
    assert_succeeds(&sandbox, "mypy", &["--strict", "."]);
}

#[test]
#[ignore = "needs Python and Java"]
fn the_python_starter_plays_by_the_classs_own_rules() {
    let sandbox = with_starter("rules-java", "Rules.java");
    assert_succeeds(&sandbox, "javac", &["--release", "8", "Rules.java"]);
    let files = ["pawns.py", "dice_race.py", "boxes.py"];
    let paths = files.map(|file| project("scripts/games").join(file).display().to_string());
    for game in paths.iter().map(String::as_str).chain(["rules java Rules"]) {
        sandbox.write("player.py", starter(&sandbox, "python", game));
        assert_plays_legal_moves(&sandbox, game, &[&oldest_python(), "player.py"]);
    }
}

/// Its first state has `None` where later ones have an enum, an object and a named tuple.
const FILLS_IN_LATER: &str = r#"
import collections, dataclasses, enum
Side = enum.Enum("Side", "A B")
Step = collections.namedtuple("Step", "cell")

@dataclasses.dataclass
class Piece:
    owner: Side

initial_state = lambda: ([None] * 6, [None] * 6, None)
player = lambda s: Side.A if s[0].count(Side.A) == s[0].count(Side.B) else Side.B
terminal = lambda s: not actions(s)
utility = lambda s: 1 if player(s) is Side.B else -1

def actions(s):
    assert [piece and piece.owner for piece in s[1]] == s[0] and set(s[0]) <= {None, *Side}
    return [Step(cell) for cell in range(6) if not s[0][cell] and (not s[2] or abs(s[2].cell - cell) > 1)]

def result(s, step):
    marks, pieces = list(s[0]), list(s[1])
    marks[step.cell], pieces[step.cell] = player(s), Piece(player(s))
    return marks, pieces, step
"#;

#[test]
#[ignore = "needs Python"]
fn the_python_starter_gives_a_state_its_own_types() {
    let sandbox = Sandbox::new();
    sandbox.write("game.py", FILLS_IN_LATER);
    sandbox.write("player.py", starter(&sandbox, "python", "game.py"));
    assert_plays_legal_moves(&sandbox, "game.py", &[&oldest_python(), "player.py"]);
}

#[test]
#[ignore = "needs Java"]
fn the_java_starters_run_under_java_8() {
    let sandbox = Sandbox::new();
    for game in [&SIMPLE_GAMES[..], &OTHER_GAMES].concat() {
        sandbox.write("Player.java", starter(&sandbox, "java", game));
        assert_succeeds(&sandbox, "javac", &["--release", "8", "Player.java"]);
        if SIMPLE_GAMES.contains(&game) {
            assert_plays_legal_moves(&sandbox, game, &["java", "Player"]);
        } else {
            assert_reads_the_position(&sandbox, game, &["java", "Player"]);
        }
    }
}

#[test]
#[ignore = "needs Node.js, and `npm install` in tests/browser"]
fn the_javascript_starters_run_and_are_typed() {
    let sandbox = Sandbox::new();
    let mut files = Vec::new();
    for game in [&SIMPLE_GAMES[..], &OTHER_GAMES].concat() {
        let file = format!("player{}.js", files.len());
        sandbox.write(&file, starter(&sandbox, "javascript", game));
        if SIMPLE_GAMES.contains(&game) {
            assert_plays_legal_moves(&sandbox, game, &["node", &file]);
        } else {
            assert_reads_the_position(&sandbox, game, &["node", &file]);
        }
        files.push(file);
    }
    let modules = project("tests/browser/node_modules").display().to_string();
    let (tsc, types) = (
        format!("{modules}/typescript/bin/tsc"),
        format!("{modules}/@types"),
    );
    let options =
        "--allowJs --strict --noEmit --skipLibCheck --module nodenext --moduleDetection force";
    let mut arguments = vec![&tsc[..], "--typeRoots", &types];
    arguments.extend(options.split(' ').chain(files.iter().map(String::as_str)));
    assert_succeeds(&sandbox, "node", &arguments);
}

#[test]
#[ignore = "needs Python"]
fn the_cs50_adapter_takes_a_file_as_it_was_handed_in() {
    let sandbox = with_starter("cs50", "adapter.py");
    let sound = read_project("tests/players/cs50_style.py");
    let examine_file = |content: String| {
        sandbox.write("ann lee (2).py", content);
        examine(
            &sandbox,
            &[&oldest_python(), "adapter.py", "ann lee (2).py"],
        )
    };
    let from_windows = format!("\u{feff}{}", sound.replace('\n', "\r\n"));
    assert_eq!(examine_file(from_windows)["passed"], true);
    let buggy = examine_file(sound.replace(", (2, 4, 6)", ""));
    assert_named(&buggy, "missing-line", "c1 b2 a3", "cs50");
    // All that the adapter asks of numpy's arrays is `tolist`.
    let as_an_array = sound.replace("return best", "import array; return array.array('i', best)");
    assert_eq!(examine_file(as_an_array)["passed"], true);
    let crashing = examine_file(sound.replace("return best", "return bets"));
    assert!(crashing["stderr"].as_str().unwrap().contains("NameError"));
}

#[test]
#[ignore = "needs Java"]
fn the_weiss_adapter_takes_a_file_as_it_was_handed_in() {
    let sandbox = with_starter("weiss", "Adapter.java");
    assert_succeeds(&sandbox, "javac", &["--release", "8", "Adapter.java"]);
    let sound = read_project("tests/players/WeissStyle.java");
    let examine_file = |content: String| {
        sandbox.write("ann_TicTacToe.java", content);
        examine(&sandbox, &["java", "Adapter", "ann_TicTacToe.java"])
    };
    assert_eq!(
        examine_file(format!("\u{feff}package week9;\n{sound}"))["passed"],
        true
    );
    let (without_best, _) = sound.split_once("final class Best").unwrap();
    let buggy = examine_file(without_best.replace(", {2, 4, 6}", ""));
    assert_named(&buggy, "missing-line", "c1 b2 a3", "weiss");
    let as_in_the_book = sound.replace("java.util.", "weiss.util.");
    sandbox.write(
        "Helper.java",
        "import weiss.util.*;\nclass Helper { Set<Best> seen; }",
    );
    let with_a_helper = as_in_the_book.replace("private final", "Helper helper; private final");
    assert_eq!(examine_file(with_a_helper)["passed"], true);
    let broken = examine_file(sound.replace("return best;", "return best"));
    assert!(
        broken["stderr"]
            .as_str()
            .unwrap()
            .contains("does not compile")
    );
}
