//! The general fast search in the larger games, and Othello's solver.

use serde_json::Value;

use crate::timing::{Peers, Target, commands, plywise, report};

const GAMES: [&str; 5] = ["connect4", "othello", "checkers", "kalah", "chess"];
/// The positions measured are the start, and those after so many random moves.
const RANDOM_PLIES: [usize; 3] = [0, 10, 20];
const NODES: f64 = 3_000_000.0;
/// Forty discs played leave 20 empty cells.
const ENDGAME_PLIES: usize = 40;
const ENDGAMES: u64 = 5;

pub fn run(peers: &Peers) {
    let [six, seven, eight] = [6, 7, 8].map(|depth| peers.plain_walk(depth));
    for game in GAMES {
        let starts = RANDOM_PLIES.map(|plies| after_moves(game, "random", plies, 1));
        let tree = slowest(starts.iter().map(|start| seconds_for_nodes(start)));
        report(
            &format!("`show tree` in `{game}`, for 3 million nodes"),
            tree,
            &seven,
        );
        let reply = slowest(
            starts
                .iter()
                .map(|start| commands(&format!("{start}; go")).seconds),
        );
        report(&format!("The default reply in `{game}`"), reply, &six);
    }
    othello_endgames(&eight);
}

fn slowest(times: impl Iterator<Item = f64>) -> f64 {
    times.fold(0.0, f64::max)
}

/// The last answer, unless a command fails.
fn answer(commands: &str) -> Option<Value> {
    let ended = plywise().args(["--json", "-c", commands]).output().ok()?;
    let output = String::from_utf8_lossy(&ended.stdout);
    let last = output.lines().last().filter(|_| ended.status.success())?;
    serde_json::from_str(last).ok()
}

/// The commands that set up a position from self-play. It is the first unfinished one from `seed` on.
fn after_moves(game: &str, search: &str, plies: usize, seed: u64) -> String {
    let start = format!("set computer none; new {game}");
    let moves = "; go".repeat(plies);
    let position = |seed: u64| {
        let settings = format!("set search {search}; set ties random; set strength improved");
        let state = answer(&format!(
            "{start}; set seed {seed}; {settings}{moves}; show board"
        ))?;
        let board = state["board"].as_str()?;
        Some(format!(
            "{start}; setup {board} {}",
            state["to_move"].as_str()?
        ))
    };
    (seed..seed + 100)
        .find_map(position)
        .expect("some game lasts so long")
}

/// The time for [`NODES`], at the rate of the first depth that visits so many.
fn seconds_for_nodes(start: &str) -> f64 {
    for depth in 4..=30 {
        let line = format!("{start}; set search alphabeta; set depth {depth}; show tree");
        let nodes = answer(&line).and_then(|tree| tree["nodes"].as_f64());
        let nodes = nodes.expect("a tree has nodes");
        if nodes >= NODES {
            return commands(&line).seconds * NODES / nodes;
        }
    }
    // A position near the end has no such tree.
    0.0
}

/// Set `PLYWISE_FFO` to the French federation's `fforum-40-59.obf` to measure their problem 40 too.
fn othello_endgames(target: &Target) {
    let solve = |start: String| commands(&format!("{start}; solve")).seconds;
    let start = |game: u64| after_moves("othello", "alphabeta", ENDGAME_PLIES, 100 * game);
    let seconds = slowest((0..ENDGAMES).map(start).map(solve));
    report(
        "`solve` in `othello` with 20 empty cells, the slowest of five",
        seconds,
        target,
    );
    if let Some(path) = std::env::var_os("PLYWISE_FFO") {
        let problems = std::fs::read_to_string(path).expect("PLYWISE_FFO names a file");
        let (board, _) = problems.split_once(';').expect("it has a problem");
        let seconds = solve(format!("new othello; setup {board}"));
        report("`solve` on FFO 40", seconds, target);
    }
}
