//! Building the players in this folder, and examining them.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value as Json;

pub static STUDENT: LazyLock<String> = LazyLock::new(|| build("student"));
pub static UNRULY: LazyLock<String> = LazyLock::new(|| build("unruly"));

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Orders of moves, tie rules and ways to score a win, none of which should change a diagnosis.
const STYLES: [&str; 3] = [
    "numbers",
    "order=reverse ties=last pairs",
    "order=centre ties=random depth-scores",
];

fn build(player: &str) -> String {
    let program: PathBuf = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("{player}{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc
        .args([
            "--edition",
            "2024",
            "-O",
            &format!("tests/players/{player}.rs"),
            "-o",
        ])
        .arg(&program);
    assert!(rustc.status().unwrap().success());
    program.to_str().unwrap().to_owned()
}

/// The game is classic unless the options name another.
pub fn command(options: &[&str], program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
    command
        .arg("examine")
        .args(options)
        .env_remove("PYTHONUNBUFFERED");
    if !options.contains(&"--game") {
        command.args(["--game", "classic"]);
    }
    command.arg("--").arg(program).args(arguments);
    command
}

pub fn run(options: &[&str], program: &str, arguments: &str) -> Output {
    command(
        options,
        program,
        &Vec::from_iter(arguments.split_whitespace()),
    )
    .output()
    .unwrap()
}

/// The JSON answer, which must agree with the exit status.
pub fn report(options: &[&str], program: &str, arguments: &str) -> Json {
    let output = run(&[options, &["--json"]].concat(), program, arguments);
    let report: Json =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(
        output.status.code(),
        Some(if report["passed"] == true { 0 } else { 1 })
    );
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
            assert_named(&report(&[], &STUDENT, &switches), cause, advice, &switches);
        }
    }
}

/// Unwrapped, so that a phrase is found wherever the lines break.
pub fn words(bytes: &[u8]) -> String {
    Vec::from_iter(String::from_utf8_lossy(bytes).split_whitespace()).join(" ")
}
