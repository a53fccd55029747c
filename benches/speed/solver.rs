//! `solve` against the `minimax` crate, on the empty boards and on seeded random openings. The two must agree.

use serde_json::Value;

use crate::timing::{Peers, Target, commands, plywise, report, time};

/// Positions for each number of marks from 1 to 5.
const EACH: u32 = 3;

pub fn run(peers: &Peers) {
    let mut all = Vec::new();
    for game in ["5x5 k4", "6x4 k4", "6x5 k4", "5x4 k3 scoring"] {
        let openings =
            (1..=5).flat_map(|marks| (0..EACH).map(move |seed| (marks, marks * 100 + seed)));
        let pairs: Vec<[f64; 2]> = [(0, 0)]
            .into_iter()
            .chain(openings)
            .map(|(marks, seed)| race(peers, game, marks, seed))
            .collect();
        summarise(
            &format!("`solve` on `{game}`, {} positions", pairs.len()),
            &pairs,
        );
        all.extend(pairs);
    }
    summarise("All of those", &all);
    if let Some(&[ours, seconds]) = all
        .iter()
        .max_by(|one, other| (one[0] / one[1]).total_cmp(&(other[0] / other[1])))
    {
        report(
            "The position where the peer comes closest",
            ours,
            &Target {
                name: "the peer".into(),
                seconds,
            },
        );
    }
    let five = Target {
        name: "the peer on `5x5 k4`".into(),
        seconds: all[0][1],
    };
    report(
        "`solve` on `6x6 k5`",
        commands("new 6x6 k5; solve").seconds,
        &five,
    );
    report(
        "`solve` on `7x7 k5`",
        commands("new 7x7 k5; solve").seconds,
        &five.times(10.0),
    );
}

fn last_answer(output: &str) -> Value {
    output
        .lines()
        .last()
        .and_then(|line| serde_json::from_str(line).ok())
        .expect("an answer in JSON")
}

/// plywise's time and the peer's on one position.
fn race(peers: &Peers, game: &str, marks: u32, seed: u32) -> [f64; 2] {
    let opening = format!(
        "set search random; set seed {seed}; new {game}{}",
        "; go".repeat(marks as usize)
    );
    let state = last_answer(&time(plywise().args(["--json", "-c", &opening])).output);
    let board = state["board"].as_str().expect("a board");
    let ours = time(plywise().args(["--json", "-c", &format!("new {game}; setup {board}; solve")]));
    let theirs = peers.minimax_crate(game, board);
    assert_eq!(
        last_answer(&ours.output)["value"].to_string(),
        theirs.output.trim(),
        "{game} {board}"
    );
    [ours.seconds, theirs.seconds]
}

fn summarise(what: &str, pairs: &[[f64; 2]]) {
    let mean = |side: usize| {
        (pairs.iter().map(|pair| pair[side].ln()).sum::<f64>() / pairs.len() as f64).exp()
    };
    report(
        &format!("{what}, geometric mean"),
        mean(0),
        &Target {
            name: "the peer".into(),
            seconds: mean(1),
        }
        .times(0.2),
    );
}
