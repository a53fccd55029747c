//! Each search at its slowest skill level, from the empty scoring board.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::timing::{Peers, Target, commands, report};

const DEPTHS: RangeInclusive<u32> = 1..=16;

pub fn run(peers: &Peers) {
    let [six, seven, eight] = [6, 7, 8].map(|depth| peers.plain_walk(depth));
    let average = at_each_depth("average", "basic", "show tree");
    report_slowest("`show tree` under `average`", &average, &six);
    report_typed_formula(&average);
    for (search, command, target) in [
        ("expectimax", "show tree", &eight),
        ("minimax", "show tree", &seven),
        ("alphabeta", "go", &seven),
        ("alphabeta", "show tree", &eight),
    ] {
        let times = at_each_depth(search, "basic", command);
        report_slowest(&format!("`{command}` under `{search}`"), &times, target);
    }
}

/// A figure for each depth.
type ByDepth = BTreeMap<u32, f64>;

fn at_each_depth(search: &str, strength: &str, command: &str) -> ByDepth {
    let mut times = ByDepth::new();
    for depth in DEPTHS {
        let line =
            format!("set search {search}; set strength {strength}; set depth {depth}; {command}");
        times.insert(depth, commands(&line).seconds);
    }
    times
}

fn depth_with_greatest(figure: impl Fn(u32) -> f64) -> u32 {
    DEPTHS
        .max_by(|&one, &other| figure(one).total_cmp(&figure(other)))
        .expect("some depths")
}

fn report_slowest(what: &str, times: &ByDepth, target: &Target) {
    let depth = depth_with_greatest(|depth| times[&depth]);
    report(
        &format!("{what}, slowest at depth {depth}"),
        times[&depth],
        target,
    );
}

/// A formula that a person types may take five times as long as the built-in one.
fn report_typed_formula(basic: &ByDepth) {
    let typed = at_each_depth("average", "score + threats", "show tree");
    let depth = depth_with_greatest(|depth| typed[&depth] / basic[&depth]);
    report(
        &format!("The same with `score + threats`, furthest behind at depth {depth}"),
        typed[&depth],
        &Target::new("`basic`", basic[&depth]).times(5.0),
    );
}
