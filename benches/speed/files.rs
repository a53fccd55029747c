//! Many saved games, and one long script.

use std::fs;
use std::path::Path;

use crate::timing::{Peers, Target, plywise, report, time};

pub fn run(peers: &Peers) {
    let folder = tempfile::tempdir().expect("a folder to work in");
    let games = save_random_games(folder.path(), 2000);
    report(
        "`plywise replay` of 2,000 whole games",
        replay(folder.path(), &games),
        &peers.plain_walk(7),
    );

    let short = replay_steps(folder.path(), 10_000);
    let long = replay_steps(folder.path(), 100_000);
    report(
        "A script of 100,000 steps, each shown",
        long,
        &Target::new("10,000 steps", short).times(10.0),
    );
}

/// Returns the names of the files.
fn save_random_games(folder: &Path, count: usize) -> Vec<String> {
    let names: Vec<String> = (0..count).map(|game| format!("{game}.json")).collect();
    let mut commands = "set search random; set computer both".to_owned();
    for name in &names {
        commands += &format!("; new; save {name}");
    }
    let saved = plywise()
        .args(["-c", &commands])
        .current_dir(folder)
        .output();
    assert!(saved.expect("plywise starts").status.success());
    names
}

fn replay(folder: &Path, files: &[String]) -> f64 {
    time(plywise().arg("replay").args(files).current_dir(folder)).seconds
}

fn replay_steps(folder: &Path, steps: usize) -> f64 {
    let two_steps = r#""b2", {"run": "undo", "note": "Again."}"#;
    let script = format!("[{}]", vec![two_steps; steps / 2].join(",\n"));
    fs::write(folder.join("long.json"), script).expect("room for a script");
    replay(folder, &["long.json".to_owned()])
}
