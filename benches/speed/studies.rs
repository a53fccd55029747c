//! The commands that take in the whole scoring game.

use crate::timing::{Peers, commands, report};

pub fn run(peers: &Peers) {
    let seven = peers.plain_walk(7);
    let eight = peers.plain_walk(8);
    report("`solve all`", commands("solve all").seconds, &seven);
    report(
        "`review` of a random game",
        commands("set search random; set computer both; new; review").seconds,
        &seven,
    );
    report("`count`", commands("count").seconds, &eight);
    for depth in [1, 2] {
        let seconds = commands(&format!("set ties first; set depth {depth}; accuracy")).seconds;
        report(
            &format!("`accuracy` at depth {depth}"),
            seconds,
            &eight.times(2.0),
        );
    }
}
