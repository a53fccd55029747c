//! Times whole plywise processes against the peers in `benches/peer`, in the same run, and prints Markdown tables.
//!
//!     cargo bench                  everything
//!     cargo bench -- solver        one part: lookahead, solver, studies or files

mod files;
mod lookahead;
mod solver;
mod studies;
mod timing;

use timing::Peers;

type Part = fn(&Peers);

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but not as a benchmark.
    if !wanted.iter().any(|argument| argument == "--bench") {
        return;
    }
    let peers = Peers::build();
    let parts: [(&str, Part); 4] = [
        ("lookahead", lookahead::run),
        ("solver", solver::run),
        ("studies", studies::run),
        ("files", files::run),
    ];
    for (name, part) in parts {
        if wanted.len() == 1 || wanted.iter().any(|argument| argument == name) {
            println!(
                "\n## {name}\n\n| Command | plywise | Target | Its time | Ratio |\n| --- | --- | --- | --- | --- |"
            );
            part(&peers);
        }
    }
}
