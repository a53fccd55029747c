//! The tests that are written in JavaScript, in `tests/browser`.

use std::process::Command;

use super::paths::{binary, project, read_project};
use super::sandbox::Run;

/// Runs a script of `package.json`. Every test in these files must pass.
pub fn run_browser_tests(script: &str, files: &[&str]) {
    let mut npm = Command::new("npm");
    npm.args(["run", script])
        .env("PLYWISE", binary())
        .current_dir(project("tests/browser"));
    let run = Run::of(npm);
    assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    // Node also succeeds when it finds no test, or skips them all.
    let mut written = 0;
    for file in files {
        let source = read_project(&format!("tests/browser/{file}.test.js"));
        written += source.matches("\ntest(").count();
    }
    assert!(
        run.out.contains(&format!(" pass {written}\n")),
        "{}",
        run.out
    );
}
