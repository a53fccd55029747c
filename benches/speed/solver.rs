//! `solve` against the `minimax` crate, on the empty boards and on seeded random openings. The two must agree.

use serde_json::Value;

use crate::timing::{Peers, Target, commands, plywise, report, time};

/// Positions for each number of marks from 1 to 5.
const OPENINGS_EACH: u32 = 3;

/// plywise's time and the peer's on one position.
struct Times {
    ours: f64,
    peer: f64,
}

impl Times {
    fn ratio(&self) -> f64 {
        self.ours / self.peer
    }
}

pub fn run(peers: &Peers) {
    let mut all = Vec::new();
    for game in ["5x5 k4", "6x4 k4", "6x5 k4", "5x4 k3 scoring"] {
        let mut times = vec![time_both(peers, game, 0, 0)];
        for marks in 1..=5 {
            for opening in 0..OPENINGS_EACH {
                times.push(time_both(peers, game, marks, marks * 100 + opening));
            }
        }
        summarise(
            &format!("`solve` on `{game}`, {} positions", times.len()),
            &times,
        );
        all.extend(times);
    }
    summarise("All of those", &all);

    let closest = all
        .iter()
        .max_by(|one, other| one.ratio().total_cmp(&other.ratio()))
        .expect("some positions");
    report(
        "The position where the peer comes closest",
        closest.ours,
        &Target::new("the peer", closest.peer),
    );

    // The larger boards are held to the peer's time on the first of the empty boards above.
    let smaller = Target::new("the peer on `5x5 k4`", all[0].peer);
    report(
        "`solve` on `6x6 k5`",
        commands("new 6x6 k5; solve").seconds,
        &smaller,
    );
    report(
        "`solve` on `7x7 k5`",
        commands("new 7x7 k5; solve").seconds,
        &smaller.times(10.0),
    );
}

fn last_answer(output: &str) -> Value {
    output
        .lines()
        .last()
        .and_then(|line| serde_json::from_str(line).ok())
        .expect("an answer in JSON")
}

/// Solves the position after `marks` random moves with both programs.
fn time_both(peers: &Peers, game: &str, marks: u32, seed: u32) -> Times {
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
    Times {
        ours: ours.seconds,
        peer: theirs.seconds,
    }
}

fn summarise(what: &str, times: &[Times]) {
    let ours = geometric_mean(times.iter().map(|each| each.ours));
    let peer = geometric_mean(times.iter().map(|each| each.peer));
    report(
        &format!("{what}, geometric mean"),
        ours,
        &Target::new("the peer", peer).times(0.2),
    );
}

fn geometric_mean(numbers: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = numbers.len() as f64;
    let sum_of_logarithms: f64 = numbers.map(f64::ln).sum();
    (sum_of_logarithms / count).exp()
}
