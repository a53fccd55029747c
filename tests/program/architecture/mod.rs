//! The rules that keep the source in shape. Each test lists every offender. Test code is exempt.

mod circles;
mod file;
mod games;
mod source;

use std::collections::{BTreeMap, BTreeSet};

use crate::harness::{files_in, project};
pub use file::{File, Token, token_runs};
pub use source::Source;

/// Each layer may use only those before it.
const LAYERS: [&str; 17] = [
    "base",
    "search",
    "strength",
    "game",
    "fast",
    "games",
    "player",
    "explain",
    "study",
    "command",
    "script",
    "workbench",
    "view",
    "session",
    "examine",
    "terminal",
    "web",
];

/// The files and folders above `games/` that may name a game: the path in `src`, the game, and why the feature is
/// that game's alone.
const ONE_GAME_FEATURES: &[(&str, &str, &str)] = &[
    (
        "lib.rs",
        "tic_tac_toe",
        "its rules are part of the public library",
    ),
    (
        "study/accuracy/tic_tac_toe/",
        "tic_tac_toe",
        "it goes through all of the 4x4 board's positions, by their symmetries",
    ),
    (
        "study/accuracy/method.rs",
        "tic_tac_toe",
        "it hands that game to the folder above",
    ),
    (
        "study/solved_table.rs",
        "tic_tac_toe",
        "it is the table that the folder above reads",
    ),
];

/// The layers that may touch the disk, the process or the terminal.
const OUTER_LAYERS: [&str; 3] = ["examine", "terminal", "web"];

/// The modules, crates and macros that do so.
const INPUT_AND_OUTPUT: &[&str] = &[
    "std::env",
    "std::fs",
    "std::io::IsTerminal",
    "std::io::stderr",
    "std::io::stdin",
    "std::io::stdout",
    "std::net",
    "std::os",
    "std::path::absolute",
    "std::process",
    "anstream",
    "clap",
    "crossterm",
    "etcetera",
    "ratatui",
    "rustix",
    "rustyline",
    "signal_hook",
    "tempfile",
    "glob::glob",
    "glob::glob_with",
    "dbg!",
    "eprint!",
    "eprintln!",
    "print!",
    "println!",
];

/// The methods of `Path` that ask the disk.
const DISK_METHODS: [&str; 9] = [
    "canonicalize",
    "exists",
    "is_dir",
    "is_file",
    "is_symlink",
    "metadata",
    "read_dir",
    "read_link",
    "try_exists",
];

/// What is wrong in each place.
type Offenders = BTreeMap<String, BTreeSet<String>>;

fn add(offenders: &mut Offenders, place: &str, what: String) {
    offenders.entry(place.to_owned()).or_default().insert(what);
}

#[track_caller]
fn assert_none(offenders: Offenders, rule: &str) {
    let mut lines = Vec::new();
    for (place, faults) in offenders {
        lines.push(format!("  {place}: {}", Vec::from_iter(faults).join(", ")));
    }
    assert!(lines.is_empty(), "{rule}\n{}\n", lines.join("\n"));
}

/// A layer's place in [`LAYERS`].
fn rank(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|name| *name == layer)
}

#[test]
fn every_folder_is_a_layer() {
    for path in files_in(&project("src")) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let is_known = rank(name).is_some() || ["lib.rs", "main.rs"].contains(&name);
        assert!(is_known || name.starts_with('.'), "src/{name} is no layer");
    }
}

#[test]
fn no_layer_uses_a_later_one() {
    let source = Source::of_plywise();
    let mut offenders = Offenders::new();
    for (module, file) in source.files() {
        let Some(layer) = module.first() else {
            continue;
        };
        for path in file.used.iter().chain(&file.exported) {
            let item = source.resolve(module, path);
            if item
                .module
                .first()
                .is_some_and(|used| rank(used) > rank(layer))
            {
                add(&mut offenders, &file.name, item.to_string());
            }
        }
    }
    assert_none(offenders, "These use a later layer:");
}

#[test]
fn only_the_outer_layers_touch_the_disk_the_process_or_the_terminal() {
    let source = Source::of_plywise();
    let mut offenders = Offenders::new();
    for (module, file) in source.files() {
        if module
            .first()
            .is_some_and(|layer| OUTER_LAYERS.contains(&layer.as_str()))
        {
            continue;
        }
        for path in file.used.iter().chain(&file.exported) {
            let used = source.resolve(module, path).path.join("::");
            for &banned in INPUT_AND_OUTPUT {
                // A lone word such as `clap` may be a variable.
                let is_whole = used == banned && banned.contains([':', '!']);
                if is_whole || used.starts_with(&format!("{banned}::")) {
                    add(&mut offenders, &file.name, banned.to_owned());
                }
            }
        }
        for method in DISK_METHODS {
            if file.getters_called.contains(method) {
                add(&mut offenders, &file.name, format!(".{method}()"));
            }
        }
    }
    assert_none(offenders, "These do their own input or output:");
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let mut offenders = Offenders::new();
    for (import, names) in circles::imports_in_circles(&Source::of_plywise()) {
        offenders.insert(import.to_string(), names);
    }
    assert_none(offenders, "Each of these imports is part of a circle:");
}

#[test]
fn no_file_above_games_names_a_game() {
    let source = Source::of_plywise();
    let games = games::list(&source);
    assert!(
        games.len() >= 2,
        "The games were not found in `AnyPosition`."
    );

    let mut offenders = Offenders::new();
    for (module, file) in source.files() {
        if module
            .first()
            .is_some_and(|layer| rank(layer) <= rank("games"))
        {
            continue;
        }
        for game in &games {
            // A written tree is asked for by name.
            if game.name == "tree" {
                continue;
            }
            let is_allowed = ONE_GAME_FEATURES
                .iter()
                .any(|(path, name, _)| file.name.starts_with(path) && *name == game.name);
            if !is_allowed {
                for mention in game.mentions(&source, module) {
                    add(&mut offenders, &file.name, mention);
                }
            }
        }
    }
    assert_none(
        offenders,
        "These name a game, and are not in ONE_GAME_FEATURES:",
    );
}

#[test]
fn no_type_name_is_defined_twice() {
    let source = Source::of_plywise();
    let mut definitions = Offenders::new();
    for (_, file) in source.files() {
        for name in &file.types {
            add(&mut definitions, name, file.name.clone());
        }
    }
    definitions.retain(|_, files| files.len() > 1);
    assert_none(definitions, "These types share a name:");
}
