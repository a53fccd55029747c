//! Faulty rules: each fault has its own message, and nothing is lost.

use std::time::{Duration, Instant};

use super::{assert_says, stones_with};
use crate::harness::{Run, Sandbox};

const SEARCH: &str = "new game.py; set depth full; set search minimax; show tree";

/// Both a search and `verify` must name the fault.
#[track_caller]
fn assert_fault(changes: &str, words: &[&str]) {
    let sandbox = stones_with(changes);
    assert_says(&sandbox.refusal(SEARCH), words);
    let verified = sandbox.run(&["--json", "verify", "game.py"]);
    assert_eq!(verified.status, 1);
    assert_says(&verified.out, words);
}

const THROWS_AT_FOUR: &str = "def actions(s): return [1, 2][:s[0]] if s[0] != 4 else 1 / 0";

#[test]
#[ignore = "needs Python"]
fn an_exception_shows_its_traceback_and_the_moves() {
    assert_fault(
        THROWS_AT_FOUR,
        &["line 8, in actions", "ZeroDivisionError", "after `line "],
    );
    let run = stones_with(THROWS_AT_FOUR).pipe(&[], "new game.py; line 2 1");
    assert_says(
        &run.err,
        &[
            "after `line 2 1`",
            "\n  Traceback",
            "\n    File \"game.py\"",
        ],
    );
    assert!(!run.err.contains("<string>"), "{}", run.err);
    let broken = stones_with("def broken(:").refusal("new game.py");
    assert_says(&broken, &["line 8", "SyntaxError"]);
}

#[test]
#[ignore = "needs Python"]
fn result_may_not_change_its_argument() {
    let changes = "def result(s, a):\n s[0] -= a\n return [s[0], 'B' if s[1] == 'A' else 'A']";
    assert_fault(changes, &["`result` changes the state"]);
}

#[test]
#[ignore = "needs Python"]
fn an_unfinished_game_needs_an_action() {
    assert_fault(
        "def terminal(s): return False",
        &["not over, but there is no action"],
    );
}

#[test]
#[ignore = "needs Python"]
fn two_actions_need_two_names() {
    assert_fault(
        "def actions(s): return [1, '1']",
        &["Two actions have one name, `1`"],
    );
}

#[test]
#[ignore = "needs Python"]
fn probabilities_add_up() {
    let changes = "def chances(s): return [(1, 0.5), (2, 0.4)] if s[0] == 5 else []";
    assert_fault(changes, &["add up to 0.9"]);
}

#[test]
#[ignore = "needs Python"]
fn a_value_is_a_number() {
    for value in ["None", "'A'", "float('nan')", "float('inf')"] {
        assert_fault(
            &format!("def utility(s): return {value}"),
            &["`utility` gave", "no number"],
        );
    }
    assert_fault("def evaluate(s): return [1]", &["`evaluate` gave [1]"]);
}

#[test]
#[ignore = "needs Python"]
fn answers_may_not_change() {
    let changes = "calls = []\ndef utility(s):\n calls.append(s)\n return len(calls)";
    assert_fault(changes, &["has changed its answer", "The value was"]);
}

#[test]
#[ignore = "needs Python"]
fn a_term_has_a_short_name_and_a_whole_count() {
    assert_fault(
        "def terms(s, p): return {'a' * 33: 1}",
        &["aaaa", "32 bytes"],
    );
    assert_fault("def terms(s, p): return {'half': 0.5}", &["'half' is 0.5"]);
}

#[test]
#[ignore = "needs Python"]
fn a_crash_is_told() {
    let changes = "import os\ndef utility(s): os._exit(3)";
    assert_fault(changes, &["ended with no answer", "3"]);
}

#[test]
fn a_missing_python_or_file_is_named() {
    let sandbox = stones_with("");
    let mut command = sandbox.command(&["-c", "new game.py"]);
    command.env("PATH", sandbox.path("nothing"));
    let run = Run::of(command);
    assert_eq!(run.status, 1);
    assert_says(&run.err, &["needs Python 3.8"]);
    assert_says(
        &sandbox.refusal("new other.py"),
        &["There is no file other.py"],
    );
    let refusal = Sandbox::new().refusal("new rules no-such-program");
    assert_says(&refusal, &["no program `no-such-program`"]);
}

#[test]
#[ignore = "needs Python"]
fn printing_and_reading_do_no_harm() {
    let changes = "import os, sys\nprint('{\"error\": 1}')\nsys.stdin.read()\n\
                   def player(s):\n print(s, 'é')\n os.write(1, b'{}')\n print(s, file=sys.stderr)\n return s[1]";
    assert_eq!(stones_with(changes).last("new game.py; solve")["value"], 1);
}

const LOOPS_AT_FOUR: &str = "import os\nopen('pid', 'w').write(str(os.getpid()))\n\
                             def terminal(s):\n while s[0] == 4: pass\n return s[0] == 0";

#[test]
#[ignore = "needs Python"]
fn a_timeout_stops_an_endless_loop_and_leaves_no_child() {
    let sandbox = stones_with(LOOPS_AT_FOUR);
    let started = Instant::now();
    let run = sandbox.pipe(&["--timeout", "2"], SEARCH);
    assert!(started.elapsed() < Duration::from_secs(60));
    assert_says(&run.err, &["Timed out"]);
    if cfg!(target_os = "linux") {
        assert!(
            !std::path::Path::new("/proc")
                .join(sandbox.read("pid"))
                .exists()
        );
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn after_a_fault_or_ctrl_c_the_game_goes_on() {
    for (changes, complaint) in [
        (THROWS_AT_FOUR, "ZeroDivisionError"),
        (LOOPS_AT_FOUR, "Stopped"),
    ] {
        let sandbox = stones_with(changes);
        let mut terminal = crate::harness::Terminal::at_prompt(&sandbox);
        terminal.enter("set computer none; new game.py; 2");
        terminal.see("last move 2").prompt();
        terminal.enter("1");
        if complaint == "Stopped" {
            std::thread::sleep(Duration::from_secs(1));
            terminal.press(crate::harness::CTRL_C);
        }
        terminal.see(complaint).prompt();
        terminal.enter("2; save kept");
        if complaint == "Stopped" {
            // To save the game whole, it meets the loop again.
            terminal.see("Working").press(crate::harness::CTRL_C);
        }
        terminal.see("Saved kept.json");
        assert_eq!(
            sandbox.last("load kept")["moves"],
            serde_json::json!(["2", "2"])
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn the_rules_get_only_so_much_memory() {
    assert_fault(
        "def utility(s): return len(bytearray(2 << 30))",
        &["MemoryError"],
    );
}
