//! The web page and its licence notices. The tests in a real browser are in `tests/browser/web`.

use std::fs;

use crate::harness::{Run, Sandbox, project, read_project, run_browser_tests};

#[test]
#[ignore = "needs scripts/build-web, Node.js, three browsers with their drivers, and `npm install` in tests/browser"]
fn browsers_play_keep_and_replay_on_the_page() {
    run_browser_tests("test-web");
}

#[test]
fn an_exported_page_has_the_licence_of_its_viewer() {
    let sandbox = Sandbox::new();
    sandbox.text("new tree [[3,12],[2,4]]; export tree.html");
    let page = sandbox.read("tree.html").replace("&quot;", "\"");
    assert!(page.contains(&read_project("LICENSE")));
}

/// Runs `scripts/notices.mjs` on a crate with one dependency, which has this licence in this file.
fn notices_with(licence: &str, file: &str) -> Run {
    let sandbox = Sandbox::new();
    let manifest = |name: &str, licence: &str| {
        format!(
            "package = {{ name = '{name}', version = '1.0.0', authors = ['Ada'], license = '{licence}' }}\nlib.path = 'lib.rs'\n"
        )
    };
    fs::create_dir(sandbox.path("theirs")).unwrap();
    sandbox.write(
        "Cargo.toml",
        manifest("ours", "MIT") + "dependencies.theirs.path = 'theirs'",
    );
    sandbox.write("LICENSE", "Our words");
    sandbox.write("theirs/Cargo.toml", manifest("theirs", licence));
    sandbox.write(&format!("theirs/{file}"), "Their words");
    let locked = Run::of(sandbox.tool("cargo", &["generate-lockfile", "--offline"]));
    assert_eq!(locked.status, 0, "{}", locked.err);
    let script = project("scripts/notices.mjs");
    Run::of(sandbox.tool(
        "node",
        &[script.to_str().unwrap(), "wasm32-unknown-unknown"],
    ))
}

#[test]
#[ignore = "needs Node.js"]
fn the_notices_take_only_allowed_licences() {
    for licence in [
        "MIT/Apache-2.0",
        "GPL-3.0 OR MIT",
        "(MIT OR MPL-2.0) AND Zlib",
    ] {
        let run = notices_with(licence, "COPYING");
        assert!(
            run.out.starts_with("=== ours v1.0.0 ===\n\nOur words"),
            "{run:?}"
        );
        assert!(run.out.ends_with("=== theirs v1.0.0 ===\n\nTheir words\n"));
    }
    for licence in [
        "MPL-2.0",
        "MIT AND GPL-3.0",
        "(MIT OR Zlib) AND (MPL-2.0 OR GPL-3.0)",
    ] {
        let run = notices_with(licence, "COPYING");
        assert_eq!((run.status, &*run.out), (1, ""));
        assert!(
            run.err
                .contains(&format!("theirs v1.0.0 has the licence {licence},"))
        );
    }
    let run = notices_with("MIT", "README");
    assert!(run.out.contains("Copyright (c) Ada\n\nPermission is"));
    let run = notices_with("Zlib", "README");
    assert_eq!(run.status, 1);
    assert!(run.err.contains("no text of its licence"), "{}", run.err);
}
