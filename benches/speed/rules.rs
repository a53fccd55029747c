//! Searches on a class's own game, against the same search in plain Python on the same file.

use std::path::Path;
use std::process::Command;

use crate::timing::{Peers, Target, commands, report, time};

pub fn run(_: &Peers) {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (file, search, depth, factor) in [
        ("tests/data/rules/tictactoe.py", "minimax", 9, 0.2),
        ("benches/speed/rules/connect4.py", "alphabeta", 8, 4.0),
    ] {
        let file = project.join(file);
        let mut python = Command::new("python3");
        python.arg(project.join("benches/speed/rules/plain.py"));
        let plain = time(python.arg(&file).args([search, &depth.to_string()]));
        let settings = format!("set computer none; set search {search}; set depth {depth}");
        let own = commands(&format!("{settings}; new {}; show tree", file.display()));
        let name = file.file_name().unwrap_or_default().display();
        report(
            &format!("`show tree` of {name}, {search} at depth {depth}"),
            own.seconds,
            &Target::new("plain Python", plain.seconds).times(factor),
        );
    }
}
