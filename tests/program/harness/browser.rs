//! The tests that are written in JavaScript, in `tests/browser`.

use std::fs;
use std::process::Command;

use super::paths::{binary, project};
use super::sandbox::Run;

/// Runs a script of `package.json`. Every test in this folder must pass.
pub fn run_browser_tests(script: &str, folder: &str) {
    let mut npm = Command::new("npm");
    npm.args(["run", script])
        .env("PLYWISE", binary())
        .current_dir(project("tests/browser"));
    let run = Run::of(npm);
    assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    // Node also succeeds when it finds no test, or skips them all.
    let mut written = 0;
    for entry in fs::read_dir(project(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.to_string_lossy().ends_with(".test.js") {
            written += fs::read_to_string(path).unwrap().matches("\ntest(").count();
        }
    }
    assert!(
        run.out.contains(&format!(" pass {written}\n")),
        "{}",
        run.out
    );
}
