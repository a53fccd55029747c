//! Every release's answers and saved files, which later releases must keep to.

use crate::harness::{check_cases, files_in, project};

#[test]
fn every_release_gives_the_same_answers() {
    let releases = files_in(&project("tests/data/released"));
    assert!(!releases.is_empty());
    for release in releases {
        check_cases(&release.join("answers.jsonl"));
    }
}
