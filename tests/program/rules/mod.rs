//! The class's own game.

mod faults;
mod files;
mod forms;
mod playing;

use crate::harness::{Sandbox, read_project};

/// A sandbox that holds these files of `tests/data/rules` or `scripts/games`.
fn sandbox_with(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for name in names {
        let is_shipped = ["pawns.py", "dice_race.py", "boxes.py"].contains(name);
        let folder = if is_shipped {
            "scripts/games"
        } else {
            "tests/data/rules"
        };
        sandbox.write(name, read_project(&format!("{folder}/{name}")));
    }
    sandbox
}

/// Take one stone or two. Whoever takes the last wins.
const STONES: &str = r#"
def initial_state(): return [7, "A"]
def player(s): return s[1]
def actions(s): return [1, 2][:s[0]]
def result(s, a): return [s[0] - a, "B" if s[1] == "A" else "A"]
def terminal(s): return s[0] == 0
def utility(s): return 1 if s[1] == "B" else -1
"#;

/// A sandbox in which `game.py` is [`STONES`] with some functions replaced.
fn stones_with(changes: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game.py", format!("{STONES}{changes}\n"));
    sandbox
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}
