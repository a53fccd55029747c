//! What `plywise starter` prints works with no checkout.

use serde_json::Value as Json;

use super::players::{PYTHON, assert_named};
use crate::harness::{Run, Sandbox, read_project};

fn with_starter(name: &str, file: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(file, sandbox.run(&["starter", name]).out);
    sandbox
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

#[track_caller]
fn assert_takes_the_first_empty_cell(name: &str, runner: &str, file: &str) {
    let report = examine(&with_starter(name, file), &[runner, file]);
    assert_named(&report, "fixed-order", "a1 b1 c1 a2", name);
}

#[test]
fn an_unknown_starter_gets_the_list() {
    let run = Sandbox::new().run(&["starter", "cobol"]);
    assert!(run.err.contains("python, java, javascript, cs50, weiss"));
    assert_eq!(run.status, 2);
}

#[test]
#[ignore = "needs Python"]
fn the_python_starter_runs() {
    assert_takes_the_first_empty_cell("python", PYTHON, "player.py");
}

#[test]
#[ignore = "needs Java"]
fn the_java_starter_runs() {
    assert_takes_the_first_empty_cell("java", "java", "Player.java");
}

#[test]
#[ignore = "needs Node.js"]
fn the_javascript_starter_runs() {
    assert_takes_the_first_empty_cell("javascript", "node", "player.js");
}

#[test]
#[ignore = "needs mypy"]
fn the_python_files_are_fully_typed() {
    for name in ["python", "cs50"] {
        let sandbox = with_starter(name, "printed.py");
        let run = Run::of(sandbox.tool("mypy", &["--strict", "printed.py"]));
        assert_eq!(run.status, 0, "{}", run.out);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_cs50_adapter_takes_a_file_as_it_was_handed_in() {
    let sandbox = with_starter("cs50", "adapter.py");
    let sound = read_project("tests/players/cs50_style.py");
    let examine_file = |content: String| {
        sandbox.write("ann lee (2).py", content);
        examine(&sandbox, &[PYTHON, "adapter.py", "ann lee (2).py"])
    };
    let from_windows = format!("\u{feff}{}", sound.replace('\n', "\r\n"));
    assert_eq!(examine_file(from_windows)["passed"], true);
    let buggy = examine_file(sound.replace(", (2, 4, 6)", ""));
    assert_named(&buggy, "missing-line", "c1 b2 a3", "cs50");
    let crashing = examine_file(sound.replace("return best", "return bets"));
    assert!(crashing["stderr"].as_str().unwrap().contains("NameError"));
}

#[test]
#[ignore = "needs Java"]
fn the_weiss_adapter_takes_a_file_as_it_was_handed_in() {
    let sandbox = with_starter("weiss", "Adapter.java");
    let sound = read_project("tests/players/WeissStyle.java");
    let examine_file = |content: String| {
        sandbox.write("ann_TicTacToe.java", content);
        examine(&sandbox, &["java", "Adapter.java", "ann_TicTacToe.java"])
    };
    assert_eq!(
        examine_file(format!("\u{feff}package week9;\n{sound}"))["passed"],
        true
    );
    let (without_best, _) = sound.split_once("final class Best").unwrap();
    let buggy = examine_file(without_best.replace(", {2, 4, 6}", ""));
    assert_named(&buggy, "missing-line", "c1 b2 a3", "weiss");
    let broken = examine_file(sound.replace("return best;", "return best"));
    assert!(
        broken["stderr"]
            .as_str()
            .unwrap()
            .contains("does not compile")
    );
}
