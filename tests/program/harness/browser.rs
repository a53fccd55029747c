//! The tests that are written in JavaScript, in `tests/browser`.

use std::process::Command;

use super::paths::{binary, project};
use super::sandbox::Run;

/// Runs a script of `package.json`. Every test must pass.
pub fn run_browser_tests(script: &str) {
    let mut npm = Command::new("npm");
    npm.args(["run", script])
        .env("PLYWISE", binary())
        .current_dir(project("tests/browser"));
    let run = Run::of(npm);
    assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    // Node also succeeds when it finds no test, or skips them all.
    assert!(!run.out.contains(" pass 0\n"), "{}", run.out);
    assert!(run.out.contains(" skipped 0\n"), "{}", run.out);
}
