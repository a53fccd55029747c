//! Building the players in `tests/players`, and examining them.

use std::env;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value as Json;

use crate::harness::{Run, Sandbox, project};

pub static STUDENT: LazyLock<String> = LazyLock::new(|| build("student", "student/main.rs"));
pub static ASSORTED: LazyLock<String> = LazyLock::new(|| build("assorted", "assorted/main.rs"));
pub static CARELESS: LazyLock<String> = LazyLock::new(|| build("careless", "careless.rs"));
pub static HOMEWORK: LazyLock<String> = LazyLock::new(|| build("homework", "homework.rs"));
pub static UNRULY: LazyLock<String> = LazyLock::new(|| build("unruly", "unruly.rs"));

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Orders of moves, tie rules and ways to score a win, none of which should change a diagnosis.
const STYLES: [&str; 3] = [
    "numbers",
    "order=reverse ties=last pairs",
    "order=centre ties=random depth-scores",
];

/// Enough to name a bug, and quicker than all 4,520.
pub const SAMPLE: [&str; 2] = ["--positions", "800"];

/// Compiles a player, and returns the path of the program.
fn build(player: &str, source: &str) -> String {
    let name = format!("{player}{}", env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let status = Command::new(rustc)
        .args(["--edition", "2024", "-O"])
        .arg(project(&format!("tests/players/{source}")))
        .arg("-o")
        .arg(&program)
        .status();
    assert!(status.unwrap().success());
    program.to_str().unwrap().to_owned()
}

/// `plywise examine`, started at the top of the repository. The game is classic unless the options name another.
pub fn command(sandbox: &Sandbox, options: &[&str], program: &str, arguments: &[&str]) -> Command {
    let mut command = sandbox.command(&["examine"]);
    command.current_dir(project(""));
    command.env_remove("PYTHONUNBUFFERED");
    command.args(options);
    if !options.contains(&"--game") {
        command.args(["--game", "classic"]);
    }
    command.arg("--").arg(program).args(arguments);
    command
}

pub fn run(options: &[&str], program: &str, arguments: &str) -> Run {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    let sandbox = Sandbox::new();
    Run::of(command(&sandbox, options, program, &arguments))
}

/// The JSON answer, which must agree with the exit status.
pub fn report(options: &[&str], program: &str, arguments: &str) -> Json {
    let run = run(&[options, &["--json"]].concat(), program, arguments);
    let report: Json = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(run.status, if report["passed"] == true { 0 } else { 1 });
    report
}

pub fn causes(report: &Json) -> Vec<&str> {
    let causes = report["likely_causes"]
        .as_array()
        .unwrap_or_else(|| panic!("{report}"));
    causes
        .iter()
        .map(|each| each["cause"].as_str().unwrap())
        .collect()
}

#[track_caller]
pub fn assert_named(report: &Json, cause: &str, advice: &str, who: &str) {
    let likeliest: &Json = &report["likely_causes"][0];
    assert_eq!(
        likeliest["cause"], cause,
        "{who}: {}",
        report["likely_causes"]
    );
    assert!(
        likeliest["advice"].as_str().unwrap().contains(advice),
        "{who}: {likeliest}"
    );
}

/// Each case is the student's switches, the cause, and some words of the advice.
pub fn assert_named_in_every_style(cases: &[(&str, &str, &str)]) {
    for (bug, cause, advice) in cases {
        for switches in STYLES.map(|style| format!("{bug} {style}")) {
            assert_named(
                &report(&SAMPLE, &STUDENT, &switches),
                cause,
                advice,
                &switches,
            );
        }
    }
}

/// Unwrapped, so that a phrase is found wherever the lines break.
pub fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
