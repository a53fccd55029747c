//! The web page in a real browser. The tests themselves are in `tests/browser/web`.

use crate::harness::run_browser_tests;

#[test]
#[ignore = "needs scripts/build-web, Node.js, Chromium, and `npm install` in tests/browser"]
fn chromium_plays_keeps_and_replays_on_the_page() {
    run_browser_tests("test-web", &["web/playing", "web/keeping", "web/lessons"]);
}
