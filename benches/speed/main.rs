//! Times whole plywise processes against the peers in `benches/peer`, in the same run, and prints Markdown tables.
//!
//! `cargo bench -- solver` runs one part.

mod class;
mod connect4;
mod files;
mod games;
mod lookahead;
mod mates;
mod rules;
mod solver;
mod studies;
mod timing;

use timing::Peers;

type Part = fn(&Peers);

fn main() {
    let mut wanted: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but not as a benchmark.
    if !wanted.iter().any(|argument| argument == "--bench") {
        return;
    }
    wanted.retain(|argument| argument != "--bench");
    let peers = Peers::build();
    let parts: [(&str, Part); 9] = [
        ("lookahead", lookahead::run),
        ("solver", solver::run),
        ("connect4", connect4::run),
        ("games", games::run),
        ("mates", mates::run),
        ("rules", rules::run),
        ("studies", studies::run),
        ("files", files::run),
        ("class", class::run),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|argument| argument == name) {
            println!("\n## {name}\n");
            println!("| Command | plywise | Target | Its time | Ratio |");
            println!("| --- | --- | --- | --- | --- |");
            part(&peers);
        }
    }
}
