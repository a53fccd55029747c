//! Each search at its slowest skill level, from the empty scoring board.

use crate::timing::{Peers, Target, commands, report};

pub fn run(peers: &Peers) {
    let [six, seven, eight] = [6, 7, 8].map(|depth| peers.plain_walk(depth));
    let at_each_depth = |search: &str, strength: &str, command: &str| -> Vec<f64> {
        let at = |depth: u32| {
            commands(&format!(
                "set search {search}; set strength {strength}; set depth {depth}; {command}"
            ))
            .seconds
        };
        (1..=16).map(at).collect()
    };
    let slowest = |figures: &[f64]| {
        figures
            .iter()
            .copied()
            .zip(1..)
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .unwrap_or_default()
    };
    for (search, command, target) in [
        ("average", "show tree", &six),
        ("minimax", "show tree", &seven),
        ("alphabeta", "go", &seven),
        ("alphabeta", "show tree", &eight),
    ] {
        let basic = at_each_depth(search, "basic", command);
        let (seconds, depth): (f64, usize) = slowest(&basic);
        report(
            &format!("`{command}` under `{search}`, slowest at depth {depth}"),
            seconds,
            target,
        );
        if search == "average" {
            let typed = at_each_depth(search, "score + threats", command);
            let (_, depth) = slowest(
                &typed
                    .iter()
                    .zip(&basic)
                    .map(|(typed, basic)| typed / basic)
                    .collect::<Vec<_>>(),
            );
            let target = Target {
                name: "`basic`".into(),
                seconds: basic[depth - 1],
            }
            .times(5.0);
            report(
                &format!("The same with `score + threats`, furthest behind at depth {depth}"),
                typed[depth - 1],
                &target,
            );
        }
    }
}
