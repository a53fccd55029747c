//! Marking a class of 30 with two jobs, against the same with one.

use std::path::Path;

use crate::timing::{Peers, Target, plywise, report, time};

pub fn run(_: &Peers) {
    let player = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/players/negamax.py");
    let class = tempfile::tempdir().expect("a temporary folder");
    let files = Vec::from_iter((1..=30).map(|number| format!("s{number}.py")));
    for file in &files {
        std::fs::copy(&player, class.path().join(file)).expect("room for the class");
    }
    let [one, two] = ["1", "2"].map(|jobs| {
        let mut command = plywise();
        command.current_dir(class.path());
        command.args(["examine", "--game", "classic", "--csv", "--jobs", jobs]);
        time(
            command
                .arg("--each")
                .args(&files)
                .args(["--", "python3", "{}", "none"]),
        )
    });
    assert_eq!(one.output, two.output);
    report(
        "`examine --jobs 2` of 30 Python programs",
        two.seconds,
        &Target::new("`--jobs 1`", one.seconds).times(0.6),
    );
}
