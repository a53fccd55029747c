//! Many saved games, and one long script.

use std::fs;

use crate::timing::{Peers, Target, plywise, report, time};

pub fn run(peers: &Peers) {
    let folder = tempfile::tempdir().expect("a folder to work in");
    let in_folder =
        |arguments: &[&str]| time(plywise().args(arguments).current_dir(folder.path())).seconds;

    let names: Vec<String> = (0..2000).map(|game| format!("{game}.json")).collect();
    let saves: String = names
        .iter()
        .map(|name| format!("; new; save {name}"))
        .collect();
    let saved = plywise()
        .args([
            "-c",
            &format!("set search random; set computer both{saves}"),
        ])
        .current_dir(folder.path())
        .output();
    assert!(saved.is_ok_and(|saved| saved.status.success()));
    let arguments: Vec<&str> = ["replay"]
        .into_iter()
        .chain(names.iter().map(String::as_str))
        .collect();
    report(
        "`plywise replay` of 2,000 whole games",
        in_folder(&arguments),
        &peers.plain_walk(7),
    );

    let [short, long] = [10_000, 100_000].map(|steps| {
        let script = format!(
            "[{}]",
            vec![r#""b2", {"run": "undo", "note": "Again."}"#; steps / 2].join(",\n")
        );
        fs::write(folder.path().join("long.json"), script).expect("room for a script");
        in_folder(&["replay", "long.json"])
    });
    report(
        "A script of 100,000 steps, each shown",
        long,
        &Target {
            name: "10,000 steps".into(),
            seconds: short,
        }
        .times(10.0),
    );
}
