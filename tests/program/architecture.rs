//! Imports point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer may use only those before it.
const LAYERS: [&str; 12] = [
    "base",
    "search",
    "strength",
    "games",
    "player",
    "study",
    "command",
    "script",
    "workbench",
    "view",
    "session",
    "terminal",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let all = entries.flat_map(|path| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect()
}

#[test]
fn no_layer_uses_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for file in sources(&crate::harness::project("src").join(layer))
            .into_iter()
            .filter(|file| !file.ends_with("tests.rs"))
        {
            let source = fs::read_to_string(&file).unwrap();
            for later in &LAYERS[index + 1..] {
                assert!(
                    !source.contains(&format!("crate::{later}")),
                    "{} uses {later}",
                    file.display()
                );
            }
            let may_touch_files = ["session", "terminal"].contains(layer);
            assert!(
                may_touch_files || !source.contains("std::fs") && !source.contains("std::io"),
                "{} does I/O",
                file.display()
            );
        }
    }
}
