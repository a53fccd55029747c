//! `solve` in Connect Four against the `connect-four-ai` crate, on seeded positions. The two must agree.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::timing::{Peers, Target, Timed, output_with_input, plywise, report, time_with_input};

/// Openings for each number of discs.
const OPENINGS_EACH: u32 = 4;
/// The peer's time, in seconds, above which an opening counts.
const SLOW: f64 = 0.25;
const BATCH: usize = 1000;
const CELLS: i64 = 42;

pub fn run(peers: &Peers) {
    openings(peers);
    batch(peers, "middle", 20..=27);
    batch(peers, "end", 28..=36);
    let empty = solve(&[String::new()]);
    assert_eq!(scores(&empty, &[String::new()]), [1]);
    println!(
        "| `solve` on the empty 6x7 board | {:.1} s | it finishes | | |",
        empty.seconds
    );
}

/// Each opening has a process of its own, so nothing is kept from one to the next.
fn openings(peers: &Peers) {
    let mut count = 0;
    let mut ours = 0.0;
    let mut theirs = 0.0;
    for discs in 6..=11 {
        let seeds = (0..OPENINGS_EACH).map(|number| discs * 100 + number);
        for game in played(seeds, "set search random", |_| discs) {
            let (our_seconds, their_seconds) = time_both(peers, &[game]);
            if their_seconds > SLOW {
                count += 1;
                ours += our_seconds;
                theirs += their_seconds;
            }
        }
    }
    report(
        &format!("`solve` on the {count} openings that take the peer over {SLOW} s, in all"),
        ours,
        &Target::new("the peer", theirs).times(0.2),
    );
}

/// Random moves would leave a win at once nearly everywhere, so these games only avoid the worst ones.
fn batch(peers: &Peers, stage: &str, discs: RangeInclusive<u32>) {
    let player = "set search alphabeta; set depth 2; set strength 0; set ties random";
    let choices = discs.end() + 1 - discs.start();
    let mut games = played(0..5 * BATCH as u32, player, |seed| {
        discs.start() + seed % choices
    });
    games.truncate(BATCH);
    let (ours, theirs) = time_both(peers, &games);
    report(
        &format!(
            "`solve` on {} positions from the {stage} of the game",
            games.len()
        ),
        ours,
        &Target::new("the peer", theirs).times(2.0),
    );
}

/// For each seed, the first columns of a game between two such players. Shorter games are left out.
fn played(
    seeds: impl Iterator<Item = u32>,
    player: &str,
    discs: impl Fn(u32) -> u32,
) -> Vec<String> {
    let seeds: Vec<u32> = seeds.collect();
    let mut input = format!("new connect4; {player}\n");
    for seed in &seeds {
        input += &format!("set computer none; set seed {seed}; new; set computer both; new\n");
    }
    let output = output_with_input(plywise().arg("--json"), &input);
    let finished = answers(&output).filter(|answer| !answer["result"].is_null());
    let mut games: Vec<Value> = finished.map(|answer| answer["moves"].clone()).collect();
    games.dedup();
    let opening = |(moves, seed): (&Value, &u32)| {
        let moves = moves.as_array().expect("a list of moves");
        let length = discs(*seed) as usize;
        let columns = moves.iter().take(length).filter_map(Value::as_str);
        (moves.len() > length).then(|| columns.collect())
    };
    games.iter().zip(&seeds).filter_map(opening).collect()
}

fn time_both(peers: &Peers, games: &[String]) -> (f64, f64) {
    let ours = solve(games);
    let theirs = peers.connect4_crate(&(games.join("\n") + "\n"));
    let their_scores = theirs
        .output
        .lines()
        .map(|line| line.parse().expect("a score"));
    assert_eq!(scores(&ours, games), their_scores.collect::<Vec<i64>>());
    (ours.seconds, theirs.seconds)
}

fn solve(games: &[String]) -> Timed {
    let mut input = "set computer none\n".to_owned();
    for game in games {
        input += &match game.as_str() {
            "" => "new connect4; solve\n".to_owned(),
            _ => format!("new connect4; line {game}; solve\n"),
        };
    }
    time_with_input(plywise().arg("--json"), &input)
}

/// As the peer gives them: the turns that the winner had left, for the side to move.
fn scores(solved: &Timed, games: &[String]) -> Vec<i64> {
    let solutions = answers(&solved.output).filter(|answer| answer["plies"].is_i64());
    let score = |(solution, game): (Value, &String)| {
        let number = |field: &str| solution[field].as_i64().expect("a number");
        let empty_at_the_end = CELLS - game.len() as i64 - number("plies");
        number("value").signum() * (empty_at_the_end / 2 + 1)
    };
    solutions.zip(games).map(score).collect()
}

fn answers(output: &str) -> impl Iterator<Item = Value> {
    output
        .lines()
        .map(|line| serde_json::from_str(line).expect("an answer in JSON"))
}
